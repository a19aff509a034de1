#include "travel/travel.h"

#include "base/trig.h"
#include "body/motion.h"
#include "body/senses.h"
#include "crowd/avoidance.h"
#include "crowd/priority.h"
#include "travel/steering.h"

// In radii.
#define ON_THE_POINT 0.15F
#define PASSING 1.0F     // from a goal that it passes
#define PROGRESS 0.5F    // gained on its way
#define GOAL_MOVED 0.45F // before one that has settled on its goal sets off again
#define OUT_OF_PLACE 0.45F
#define NEARLY_THERE 5.0F
#define DEEPEST_SETBACK 8.0F // that it must make up before it counts as making progress
#define WIDEST_DETOUR 5.0F

// In seconds without progress.
#define GATHERING_TIME 0.4F // beside a fellow, after which it has arrived
#define QUEUEING_TIME 0.4F
#define CROWDED_TIME 2.0F // nearly there, with bodies in the way
#define HESITATION 0.6F   // before it tries to go round what stands in its way
#define RETURNING_TIME 1.0F
#define PATIENCE 5.0F

#define MOST_RETRIES 2
#define QUEUEING_RATE 0.1F // at which those count while it waits its turn
#define CLOSING_TIME 0.5F  // seconds in which it closes on a goal that moves

const cai_column cai_travel_columns[] = {CAI_COLUMN(cai_travel, trips), {0}};

static const cai_stance *stance_of(const cai_traveller *who) {
    return &who->bodies->before[who->row];
}

static const cai_neighbours *neighbours_of(const cai_traveller *who) {
    return &who->bodies->neighbours[who->row];
}

// The top speed at which it can stop on a point at `offset`, with this much of its way left.
static float approach_speed(const cai_traveller *who, cai_vec2 offset, float distance) {
    float braking = cai_braking_speed(who->bodies, who->row, distance, 0);
    return cai_min(cai_min(braking, distance / (who->seconds + who->bodies->step_seconds)),
                   cai_curving_speed(who->bodies, who->row, offset));
}

static void step_back(const cai_traveller *who, cai_intent intent) {
    cai_trip *trip = who->trip;
    const cai_stance *self = stance_of(who);
    cai_vec2 offset = cai_sub(trip->mark, self->at);
    float distance = cai_length(offset);
    bool returning = who->crowd->intents[who->row].role == CAI_RETURNS;
    float speed = cai_min(cai_walk_speed(who->bodies, who->row), approach_speed(who, offset, distance));
    trip->gain = returning ? trip->gain : distance;
    trip->stall_time =
        distance < trip->gain - 0.2F * self->radius || !returning ? 0 : trip->stall_time + who->seconds;
    trip->gain = trip->stall_time == 0 ? distance : trip->gain;
    if (distance < (returning ? ON_THE_POINT : OUT_OF_PLACE) * self->radius ||
        trip->stall_time > RETURNING_TIME || speed == 0) {
        trip->bits &=
            ~(uint32_t)(CAI_TRIP_DISPLACED | (distance < OUT_OF_PLACE * self->radius ? 0 : CAI_TRIP_AT_GOAL));
        cai_stand(who, intent);
        return;
    }
    cai_steer(who, (cai_intent){.velocity = cai_scale(offset, speed / distance),
                                .waypoint = trip->mark,
                                .goal = trip->mark,
                                .distance = distance,
                                .role = CAI_RETURNS});
}

static void rest(const cai_traveller *who, cai_intent intent) {
    cai_trip *trip = who->trip;
    const cai_neighbours *neighbours = neighbours_of(who);
    if (neighbours->superiors != 0 && !(trip->bits & CAI_TRIP_DISPLACED)) {
        trip->bits |= CAI_TRIP_DISPLACED;
        trip->mark = stance_of(who)->at;
    }
    if (cai_is_asked(who)) {
        cai_steer(who, intent);
    } else if ((trip->bits & CAI_TRIP_DISPLACED) && neighbours->superiors == 0 &&
               who->crowd->traffic[who->row].asked_time == 0) {
        step_back(who, intent);
    } else {
        cai_stand(who, intent);
    }
}

void cai_rest(const cai_traveller *who) {
    cai_trip *trip = who->trip;
    if (trip->bits & CAI_TRIP_GOING) {
        trip->bits = 0;
    }
    cai_intent intent = {.goal = trip->bits & CAI_TRIP_DISPLACED ? trip->mark : stance_of(who)->at,
                         .role = CAI_RESTS};
    if (trip->bits & CAI_TRIP_SETTLED) {
        intent = (cai_intent){.waypoint = who->crowd->intents[who->row].waypoint,
                              .goal = cai_plan(trip->goal),
                              .tolerance = who->crowd->intents[who->row].tolerance,
                              .role = CAI_SETTLED};
    }
    rest(who, intent);
}

void cai_settle(const cai_traveller *who) {
    who->trip->bits = CAI_TRIP_SETTLED;
    who->trip->retries = MOST_RETRIES;
    cai_drop_way(who);
    cai_rest(who);
}

void cai_travel_at(const cai_traveller *who, cai_vec2 velocity) {
    const cai_stance *self = stance_of(who);
    who->trip->bits &= CAI_DODGES_LEFT | CAI_DODGES_RIGHT;
    if (cai_equal(velocity, (cai_vec2){0, 0})) {
        cai_rest(who);
        return;
    }
    cai_steer(who, (cai_intent){.velocity = velocity,
                                .waypoint = cai_add(self->at, velocity),
                                .goal = cai_add(self->at, velocity),
                                .distance = cai_length(velocity),
                                .priority = CAI_TRAVELLING + 1,
                                .role = CAI_GOES});
}

void cai_carry_on(const cai_traveller *who) {
    const cai_intent *intent = &who->crowd->intents[who->row];
    if (intent->role == CAI_GOES) {
        cai_steer(who, *intent);
    } else {
        cai_rest(who);
    }
}

// It settled short of its goal, for bodies that are there no more.
static bool may_retry(const cai_traveller *who) {
    return (who->trip->bits & (CAI_TRIP_SETTLED | CAI_TRIP_AT_GOAL)) == CAI_TRIP_SETTLED &&
           who->trip->retries < MOST_RETRIES &&
           !(who->crowd->traffic[who->row].bits & (CAI_BESIDE_GOAL | CAI_BESIDE_FELLOW));
}

static bool stays_settled(const cai_traveller *who, const cai_goal *goal, cai_point point) {
    const cai_trip *trip = who->trip;
    const cai_stance *self = stance_of(who);
    float distance = cai_distance(self->at, cai_plan(point));
    float settled_at = cai_distance(self->at, cai_plan(trip->goal));
    float moved = cai_distance(cai_plan(point), cai_plan(trip->goal));
    if (!(trip->bits & CAI_TRIP_SETTLED) || !cai_equal(goal->velocity, (cai_vec2){0, 0}) ||
        fabsf(point.z - trip->goal.z) > who->bodies->traits[who->row].height ||
        goal->tolerance < who->crowd->intents[who->row].tolerance) {
        return false;
    }
    // The further off it settled, the less a move of the goal matters.
    bool pushed_off = (trip->bits & (CAI_TRIP_AT_GOAL | CAI_TRIP_DISPLACED)) == CAI_TRIP_AT_GOAL &&
                      distance > goal->tolerance + OUT_OF_PLACE * self->radius && self->speed == 0;
    if (moved >= cai_max(GOAL_MOVED * self->radius, 0.2F * settled_at)) {
        who->trip->retries = 0;
        return false;
    }
    bool retries = may_retry(who) && !(trip->bits & CAI_TRIP_DISPLACED) && self->speed == 0;
    who->trip->retries += retries;
    return !pushed_off && !retries;
}

static void watch_progress(const cai_traveller *who, cai_vec2 direction, float speed) {
    cai_trip *trip = who->trip;
    const cai_stance *self = stance_of(who);
    trip->gain = cai_max(trip->gain + cai_dot(cai_sub(self->at, trip->mark), direction),
                         -(cai_is_asked(who) ? 1 : DEEPEST_SETBACK) * self->radius);
    trip->mark = self->at;
    if (trip->gain > PROGRESS * self->radius) {
        trip->gain = trip->stall_time = 0;
        trip->bits &= ~(uint32_t)CAI_TRIP_GATHERING;
        trip->detour = who->crowd->traffic[who->row].gathered > 0 ? trip->detour : 0;
    } else if (!cai_has_flag(who->bodies, who->row, CAI_WAITS_FOR_RAYS)) {
        // Slow walking and slow turning both get longer.
        float rate =
            cai_min(cai_min(speed / (4 * self->radius), cai_tuning(who->bodies, who->row)->turn_rate / 4), 1);
        bool queues = neighbours_of(who)->superiors != 0 && trip->stall_time > QUEUEING_TIME &&
                      !(who->crowd->traffic[who->row].bits & CAI_BESIDE_FELLOW);
        trip->stall_time += who->seconds * rate * (queues ? QUEUEING_RATE : 1);
    }
}

// Whether bodies keep it from getting any nearer.
static bool has_gathered(const cai_traveller *who, float distance) {
    uint32_t bits = who->crowd->traffic[who->row].bits;
    float stall_time = who->trip->stall_time;
    bool crowded = neighbours_of(who)->listed != 0 && !(bits & CAI_AMONG_MOVERS) &&
                   distance < NEARLY_THERE * stance_of(who)->radius;
    return (bits & CAI_BESIDE_GOAL) ||
           ((bits & CAI_BESIDE_FELLOW) &&
            stall_time > cai_min(GATHERING_TIME + 0.07F * distance / stance_of(who)->radius, 1.2F)) ||
           (crowded && stall_time > CROWDED_TIME);
}

// Round a post or crate that its way does not know of, trying the other side if the first leads too far off.
static cai_vec2 skirt(const cai_traveller *who, cai_vec2 waypoint, cai_vec2 velocity) {
    cai_trip *trip = who->trip;
    const cai_stance *self = stance_of(who);
    if (trip->stall_time < HESITATION || trip->stall_time > PATIENCE) {
        return velocity;
    }
    cai_vec2 direction = cai_unit_or(velocity, self->heading);
    cai_view room = cai_room_ahead(who->bodies, who->row, direction, self->radius);
    if (!room.known || !room.blocked) {
        return velocity;
    }
    cai_vec2 astray = cai_sub(self->at, waypoint);
    if (fabsf(cai_cross(room.normal, astray)) > WIDEST_DETOUR * self->radius) {
        trip->detour = cai_sign(cai_cross(room.normal, astray));
    }
    float speed = cai_min(cai_length(velocity), cai_walk_speed(who->bodies, who->row));
    return cai_scale(cai_skirt_wall(room.normal, direction, &trip->detour), speed);
}

// Along the edge of those who have gathered already, so that they come to surround the goal rather than trail
// off.
static cai_vec2 go_round_fellows(const cai_traveller *who, cai_vec2 velocity, float distance) {
    const cai_traffic *traffic = &who->crowd->traffic[who->row];
    float sine = cai_min((traffic->gathered + 0 * stance_of(who)->radius) / cai_max(distance, 1e-3F), 1);
    if (who->trip->detour == 0) {
        who->trip->detour = -cai_sign(traffic->lean);
    }
    return cai_rotate(
        velocity, cai_direction(1.1F * (traffic->bits & CAI_BESIDE_FELLOW ? 1 : sine) * who->trip->detour));
}

static cai_vec2 preferred_velocity(const cai_traveller *who, const cai_goal *goal, const cai_way *way) {
    const cai_stance *self = stance_of(who);
    cai_vec2 offset = cai_sub(way->waypoint, self->at);
    cai_vec2 direction = cai_unit_or(offset, self->heading);
    float distance = way->length - goal->tolerance;
    if (cai_equal(goal->velocity, (cai_vec2){0, 0})) {
        float speed = goal->passes ? cai_curving_speed(who->bodies, who->row, offset)
                                   : approach_speed(who, offset, distance);
        return cai_scale(direction, cai_min(goal->speed, speed));
    }
    if (cai_equal(way->waypoint, cai_plan(goal->point))) {
        return cai_limit(cai_advance(goal->velocity, direction, distance / CLOSING_TIME), goal->speed);
    }
    return cai_scale(direction,
                     cai_clamp(cai_length(goal->velocity) + distance / CLOSING_TIME, 0, goal->speed));
}

enum cai_progress cai_travel_to(const cai_traveller *who, const cai_goal *goal) {
    cai_trip *trip = who->trip;
    const cai_stance *self = stance_of(who);
    bool was_short = trip->bits & CAI_TRIP_SHORT;
    if (!was_short && stays_settled(who, goal, goal->point)) {
        cai_rest(who);
        return CAI_ARRIVED;
    }
    cai_way way = goal->way ? *goal->way : cai_find_way(who, goal->point);
    bool falls_short = way.status == CAI_WAY_PARTIAL;
    if (was_short && (way.status == CAI_WAY_PENDING || (falls_short && stays_settled(who, goal, way.end)))) {
        cai_rest(who);
        return CAI_NO_WAY;
    }
    // What the search found is about the goal that it had then.
    bool same_goal =
        (trip->bits & CAI_TRIP_GOING) && cai_distance(cai_plan(trip->goal), cai_plan(way.end)) < self->radius;
    if (!same_goal) {
        who->crowd->traffic[who->row].bits &= CAI_AMONG_MOVERS;
    }
    if (!(trip->bits & CAI_TRIP_GOING)) {
        *trip = (cai_trip){.mark = self->at, .retries = trip->retries, .bits = CAI_TRIP_GOING};
    }
    trip->goal = falls_short ? way.end : goal->point;
    cai_intent intent = {
        .waypoint = way.waypoint, .goal = cai_plan(way.end), .tolerance = goal->tolerance, .role = CAI_RESTS};
    if (goal->speed == 0 || way.status == CAI_WAY_PENDING) {
        cai_stand(who, intent);
        return CAI_UNDER_WAY;
    }
    if ((who->crowd->traffic[who->row].bits & CAI_BESIDE_FELLOW) && !(trip->bits & CAI_TRIP_GATHERING)) {
        trip->bits |= CAI_TRIP_GATHERING;
        trip->stall_time = trip->gain = 0;
    }
    bool stops = cai_equal(goal->velocity, (cai_vec2){0, 0});
    bool there = way.length < goal->tolerance + (goal->passes ? PASSING : ON_THE_POINT) * self->radius;
    if (stops && (there || has_gathered(who, way.length - goal->tolerance))) {
        if (way.status == CAI_WAY_PRESUMED) {
            cai_stand(who, intent);
            return CAI_UNDER_WAY;
        }
        who->crowd->intents[who->row].tolerance = goal->tolerance;
        trip->bits = CAI_TRIP_SETTLED | (there && way.length > 0 ? CAI_TRIP_AT_GOAL : 0) |
                     (falls_short ? CAI_TRIP_SHORT : 0);
        trip->retries = way.length > 0 ? trip->retries : MOST_RETRIES;
        if (!falls_short && !goal->way) {
            cai_drop_way(who);
        }
        cai_rest(who);
        return falls_short ? CAI_NO_WAY : CAI_ARRIVED;
    }
    intent.velocity = preferred_velocity(who, goal, &way);
    intent.distance = stops && !goal->passes ? cai_max(way.length - goal->tolerance, 0) : CAI_MAX_COORDINATE;
    intent.priority =
        CAI_TRAVELLING + (goal->priority > 0 ? goal->priority : 1 / (1 + cai_max(way.length, 0)));
    intent.role = trip->stall_time > 0.94F ? CAI_PRESSES : CAI_GOES;
    watch_progress(who, cai_unit_or(intent.velocity, self->heading),
                   stops ? goal->speed : cai_length(intent.velocity));
    intent.velocity = goal->way ? skirt(who, way.waypoint, intent.velocity) : intent.velocity;
    if (stops && who->crowd->traffic[who->row].gathered > 0) {
        intent.velocity = go_round_fellows(who, intent.velocity, way.length);
    }
    cai_steer(who, intent);
    return trip->stall_time > PATIENCE ? CAI_STALLED : CAI_UNDER_WAY;
}

void cai_doze(const cai_traveller *who) {
    bool calm = !(who->trip->bits & CAI_TRIP_DISPLACED) && neighbours_of(who)->superiors == 0;
    cai_set_flag(who->bodies, who->row, CAI_RESTLESS, !calm);
}

void cai_forget_trip(const cai_traveller *who) {
    cai_drop_way(who);
    *who->trip = (cai_trip){0};
    who->crowd->intents[who->row] = (cai_intent){0};
    cai_set_flag(who->bodies, who->row, CAI_RESTLESS, true);
}

void cai_carry_trip(cai_trip *trip, cai_point offset) {
    trip->mark = cai_add(trip->mark, cai_plan(offset));
}

void cai_shift_trip(cai_trip *trip, cai_point offset) {
    cai_carry_trip(trip, offset);
    trip->goal = cai_point_add(trip->goal, offset);
}
