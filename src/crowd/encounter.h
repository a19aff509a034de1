// Two bodies that are near each other, as the first of them sees it in a neighbour search.
#ifndef CAI_CROWD_ENCOUNTER_H
#define CAI_CROWD_ENCOUNTER_H

#include "crowd/crowd.h"

#define CAI_SAME_WAYPOINT 1.3F // two waypoints are one within this many times the two radii
#define CAI_GOAL_OVERLAP 0.9F  // share of its radius with which one claims the room round its goal

#define CAI_HEMMED_IN_WALKER 4.0F // a class of priority

typedef struct cai_party {
    uint32_t row;
    cai_vec2 at;
    float radius;
    bool firm; // an actor, or a creature that a modifier holds still: it gives way to nobody
    cai_intent intent;
} cai_party;

typedef struct cai_encounter {
    const cai_party *self;
    cai_party other;
    cai_vec2 offset; // to the other
    float distance;
    float touching; // the distance at which they touch
} cai_encounter;

// These fill in place, as the processor stalls on a copy of what has just been written.
static inline void cai_read_party(const cai_crowd *crowd, const cai_bodies *bodies, uint32_t row,
                                  cai_party *party) {
    const cai_stance *stance = &bodies->before[row];
    party->row = row;
    party->at = stance->at;
    party->radius = stance->radius;
    party->firm = bodies->traits[row].speed_scale == 0;
    uint32_t rank = crowd->walker_ranks[row];
    if (rank == 0 && crowd->intents) {
        party->intent = crowd->intents[row];
    } else {
        party->intent = (cai_intent){.role = CAI_ROAMS,
                                     .distance = stance->radius,
                                     .priority = rank > 1 ? CAI_HEMMED_IN_WALKER + (float)(rank - 1) : 0};
    }
    if (party->firm || party->intent.role == CAI_ROAMS) {
        party->intent.velocity = cai_scale(stance->heading, stance->speed);
    }
    if (party->firm) {
        party->intent.role = CAI_ROAMS;
        party->intent.distance = INFINITY;
    }
}

static inline void cai_read_encounter(const cai_crowd *crowd, const cai_bodies *bodies, const cai_party *self,
                                      uint32_t row, cai_encounter *meeting) {
    meeting->self = self;
    cai_read_party(crowd, bodies, row, &meeting->other);
    meeting->offset = cai_sub(meeting->other.at, self->at);
    meeting->distance = cai_length(meeting->offset);
    meeting->touching = self->radius + meeting->other.radius;
}

static inline bool cai_is_at_rest(const cai_party *party) {
    return party->intent.role <= CAI_SETTLED ||
           (party->firm && cai_dot(party->intent.velocity, party->intent.velocity) == 0);
}

static inline bool cai_travels(const cai_party *party) {
    return party->intent.role == CAI_GOES || party->intent.role == CAI_PRESSES;
}

static inline bool cai_share_waypoint(const cai_encounter *meeting) {
    return !cai_is_at_rest(&meeting->other) && meeting->other.intent.role != CAI_ROAMS &&
           cai_distance_squared(meeting->self->intent.waypoint, meeting->other.intent.waypoint) <
               cai_square(CAI_SAME_WAYPOINT * meeting->touching);
}

// Whether `one`, standing at a point, would leave `other` no room on its goal.
static inline bool cai_covers_goal(const cai_party *one, cai_vec2 point, const cai_party *other) {
    return cai_distance_squared(point, other->intent.goal) <
           cai_square(one->radius + CAI_GOAL_OVERLAP * other->radius);
}

// Whether one rests, by its own wish, where the other wants to stand.
static inline bool cai_takes_goal(const cai_party *one, const cai_party *other) {
    return cai_is_at_rest(one) && cai_covers_goal(one, one->at, other) &&
           (one->firm || cai_distance_squared(one->at, one->intent.goal) <
                             cai_square(one->intent.tolerance + one->radius));
}

// Whether one has the same goal as the other, and wants to come as near to it.
static inline bool cai_is_company(const cai_party *one, const cai_party *other) {
    return one->intent.role >= CAI_SETTLED && one->intent.role <= CAI_PRESSES &&
           one->intent.tolerance < other->intent.tolerance + other->radius &&
           cai_covers_goal(one, one->intent.goal, other);
}

static inline bool cai_is_fellow(const cai_party *one, const cai_party *other) {
    return one->intent.role == CAI_SETTLED && cai_is_company(one, other);
}

#endif
