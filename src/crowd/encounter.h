// Two bodies that are near each other, as the first of them sees it in a neighbour search.
#ifndef CAI_CROWD_ENCOUNTER_H
#define CAI_CROWD_ENCOUNTER_H

#include "crowd/crowd.h"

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

static inline cai_party cai_party_of(const cai_crowd *crowd, const cai_bodies *bodies, uint32_t row) {
    const cai_stance *stance = &bodies->before[row];
    cai_party party = {row, stance->at, stance->radius, bodies->traits[row].speed_scale == 0,
                       crowd->intents[row]};
    if (party.firm || party.intent.role == CAI_ROAMS) {
        party.intent.velocity = cai_scale(stance->heading, stance->speed);
    }
    if (party.firm) {
        party.intent.role = CAI_ROAMS;
        party.intent.distance = INFINITY;
    }
    return party;
}

static inline bool cai_is_at_rest(const cai_party *party) {
    return party->intent.role <= CAI_SETTLED ||
           (party->firm && cai_dot(party->intent.velocity, party->intent.velocity) == 0);
}

static inline bool cai_share_waypoint(const cai_encounter *meeting) {
    return !cai_is_at_rest(&meeting->other) && meeting->other.intent.role != CAI_ROAMS &&
           cai_distance_squared(meeting->self->intent.waypoint, meeting->other.intent.waypoint) <
               cai_square(TUNE(SHAREW, 1.31) * meeting->touching);
}

// Whether one rests where the other wants to stand.
static inline bool cai_takes_goal(const cai_party *one, const cai_party *other) {
    bool content = one->firm || cai_distance_squared(one->at, one->intent.goal) <
                                    cai_square(one->intent.tolerance + one->radius);
    return cai_is_at_rest(one) && content &&
           cai_distance_squared(one->at, other->intent.goal) < cai_square(one->radius + 0.9F * other->radius);
}

// Whether one has settled for the goal that the other is going to, and wanted to come as near to it.
static inline bool cai_is_fellow(const cai_party *one, const cai_party *other) {
    return one->intent.role == CAI_SETTLED &&
           one->intent.tolerance < other->intent.tolerance + other->radius &&
           cai_distance_squared(one->intent.goal, other->intent.goal) <
               cai_square(one->radius + 0.9F * other->radius);
}

#endif
