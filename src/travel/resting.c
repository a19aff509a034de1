#include "travel/resting.h"

#include "body/motion.h"
#include "travel/steering.h"

// In radii.
#define OUT_OF_PLACE 0.24F
#define FAR_OUT 2.5F
#define GOAL_MOVED 0.2F // before one that has settled on its goal sets off again
#define AS_GOOD 3.0F    // from where it settled short of its goal, a spot is as good
#define PROGRESS 0.2F   // as it steps back

#define GOAL_MOVED_SHARE 0.2F // of how far off it settled, if that is more
#define RETURNING_TIME 0.5F   // seconds without progress, after which it stays where it is

static bool has_settled_short(const cai_trip *trip) {
    return (trip->bits & (CAI_TRIP_SETTLED | CAI_TRIP_AT_GOAL)) == CAI_TRIP_SETTLED;
}

bool cai_may_retry(const cai_trip *trip, const cai_traffic *traffic) {
    return has_settled_short(trip) && trip->retries < CAI_MOST_RETRIES &&
           !(traffic->bits & (CAI_BESIDE_GOAL | CAI_BESIDE_FELLOW));
}

static bool is_returning(const cai_traveller *who) {
    return who->crowd->intents[who->row].role == CAI_RETURNS;
}

// The trip's `gain` is the nearest that it has come.
static bool watch_return(const cai_traveller *who, float distance, bool returning) {
    cai_trip *trip = who->trip;
    trip->stall_time += who->seconds;
    if (!returning || distance < trip->gain - PROGRESS * cai_stance_of(who)->radius) {
        trip->gain = distance;
        trip->stall_time = 0;
    }
    return trip->stall_time <= RETURNING_TIME;
}

static void step_back(const cai_traveller *who, cai_intent resting) {
    cai_trip *trip = who->trip;
    const cai_stance *self = cai_stance_of(who);
    cai_vec2 offset = cai_sub(trip->mark, self->at);
    float distance = cai_length(offset);
    bool returning = is_returning(who);
    float speed = cai_min(cai_walk_speed(who->bodies, who->row), cai_approach_speed(who, offset, distance));
    bool there = distance < (returning ? CAI_ON_THE_POINT : OUT_OF_PLACE) * self->radius ||
                 (has_settled_short(trip) && distance < AS_GOOD * self->radius);
    if (!watch_return(who, distance, returning) || there || speed == 0) {
        bool in_place = distance < OUT_OF_PLACE * self->radius;
        cai_mark_trip(trip, CAI_TRIP_DISPLACED | (in_place ? 0 : CAI_TRIP_AT_GOAL), false);
        cai_stand(who, resting);
        return;
    }
    cai_steer(who, (cai_intent){.velocity = cai_scale(offset, speed / distance),
                                .waypoint = trip->mark,
                                .goal = trip->mark,
                                .tolerance = resting.tolerance,
                                .distance = distance,
                                .role = CAI_RETURNS});
}

static cai_intent resting_intent(const cai_traveller *who) {
    const cai_trip *trip = who->trip;
    const cai_intent *former = &who->crowd->intents[who->row];
    if (cai_has_settled(trip)) {
        return (cai_intent){.waypoint = former->waypoint,
                            .goal = cai_plan(trip->goal),
                            .tolerance = former->tolerance,
                            .role = CAI_SETTLED};
    }
    return (cai_intent){.goal = trip->bits & CAI_TRIP_DISPLACED ? trip->mark : cai_stance_of(who)->at,
                        .role = CAI_RESTS};
}

void cai_rest(const cai_traveller *who) {
    cai_trip *trip = who->trip;
    if (trip->bits & CAI_TRIP_GOING) {
        trip->bits = 0;
    }
    if (cai_has_superiors(who) && !(trip->bits & CAI_TRIP_DISPLACED)) {
        trip->bits |= CAI_TRIP_DISPLACED;
        bool is_on_goal =
            (trip->bits & CAI_TRIP_AT_GOAL) && who->crowd->intents[who->row].tolerance == 0 &&
            cai_distance(cai_stance_of(who)->at, cai_plan(trip->goal)) < cai_stance_of(who)->radius;
        trip->mark = is_on_goal ? cai_plan(trip->goal) : cai_stance_of(who)->at;
    }
    cai_intent intent = resting_intent(who);
    if (cai_is_asked(who)) {
        cai_steer(who, intent);
    } else if ((trip->bits & CAI_TRIP_DISPLACED) && (is_returning(who) || !cai_has_superiors(who)) &&
               cai_traffic_of(who)->asked_time == 0) {
        step_back(who, intent);
    } else {
        cai_stand(who, intent);
    }
}

void cai_doze(const cai_traveller *who) {
    cai_set_flag(who->bodies, who->row, CAI_RESTLESS,
                 (who->trip->bits & CAI_TRIP_DISPLACED) || cai_has_superiors(who));
}

bool cai_stays_settled(const cai_traveller *who, cai_point point, float tolerance) {
    cai_trip *trip = who->trip;
    const cai_stance *self = cai_stance_of(who);
    if (!cai_has_settled(trip) || fabsf(point.z - trip->goal.z) > who->bodies->traits[who->row].height ||
        tolerance < who->crowd->intents[who->row].tolerance) {
        return false;
    }
    float settled_at = cai_distance(self->at, cai_plan(trip->goal));
    if (cai_distance(cai_plan(point), cai_plan(trip->goal)) >=
        cai_max(GOAL_MOVED * self->radius, GOAL_MOVED_SHARE * settled_at)) {
        trip->retries = 0;
        return false;
    }
    // To step back it asks nobody to move, and from far off that takes too long.
    if ((trip->bits & CAI_TRIP_AT_GOAL) && settled_at > tolerance + FAR_OUT * self->radius &&
        !cai_is_asked(who)) {
        return false;
    }
    if ((trip->bits & CAI_TRIP_DISPLACED) || self->speed > 0) {
        return true;
    }
    if (trip->bits & CAI_TRIP_AT_GOAL) {
        return cai_distance(self->at, cai_plan(point)) <= tolerance + OUT_OF_PLACE * self->radius;
    }
    if (!cai_may_retry(trip, cai_traffic_of(who))) {
        return true;
    }
    trip->retries++;
    return false;
}
