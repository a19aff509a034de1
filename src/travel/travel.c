#include "travel/travel.h"

#include "base/trig.h"
#include "body/motion.h"
#include "body/senses.h"
#include "crowd/avoidance.h"
#include "crowd/priority.h"
#include "travel/steering.h"

// In radii.
#define PASSING 1.0F  // from a goal that it passes
#define PROGRESS 0.5F // gained on its way
#define NEAR_ENOUGH 0.4F
#define NEARLY_THERE 5.0F
#define DEEPEST_SETBACK 8.0F  // that it must make up before it counts as making progress
#define FURTHEST_ASTRAY 18.0F // from a goal that moves, where it cuts through a stream rather than swerve on
#define WIDEST_DETOUR 5.0F

// In seconds without progress.
#define GATHERING_TIME 0.55F // beside a fellow, after which it has arrived
#define CLOSING_UP_TIME 0.3F // the same, for one that only queues behind its fellows
#define CIRCLING_TIME 0.6F   // after which it stops trying to go round them
#define QUEUEING_TIME 0.4F
#define HESITATION 0.6F // before it tries to go round what stands in its way
#define PRESSING_TIME 0.94F
#define CROWDED_TIME 2.0F // nearly there, with bodies in the way
#define PATIENCE 5.0F

// Those seconds count more slowly for one that waits its turn, and for one that is slower than these.
#define QUEUEING_RATE 0.1F
#define BRISK_SPEED 4.0F // radii a second
#define BRISK_TURN 4.0F  // radians a second

#define LONGEST_CIRCLING 4.0F // radians that it could have gone round a goal, before it stops trying
#define LINE_SLACK 5.0F       // a swerve of its pace over this halves its pull into line
#define CLOSING_TIME 0.5F     // seconds in which it closes on a goal that moves

const cai_column cai_travel_columns[] = {CAI_LAZY_COLUMN(cai_travel, trips), {0}};

static bool stands_still(const cai_goal *goal) {
    return cai_equal(goal->velocity, (cai_vec2){0, 0});
}

static void watch_progress(const cai_traveller *who, cai_vec2 direction, float speed) {
    cai_trip *trip = who->trip;
    const cai_stance *self = cai_stance_of(who);
    float deepest = (cai_has_superiors(who) ? 1 : DEEPEST_SETBACK) * self->radius;
    trip->gain = cai_max(trip->gain + cai_dot(cai_sub(self->at, trip->mark), direction), -deepest);
    trip->mark = self->at;
    if (cai_is_left_alone(who)) {
        trip->stall_time = 0;
    }
    cai_mark_trip(trip, CAI_TRIP_JOSTLED, cai_has_flag(who->bodies, who->row, CAI_HAS_NEIGHBOURS));
    if (trip->gain > PROGRESS * self->radius) {
        trip->gain = trip->stall_time = 0;
        trip->detour = 0;
        cai_mark_trip(trip, CAI_TRIP_GATHERING, false);
    } else if (!cai_has_flag(who->bodies, who->row, CAI_WAITS_FOR_RAYS)) {
        float turning = cai_tuning(who->bodies, who->row)->turn_rate / BRISK_TURN;
        float rate = cai_min(cai_min(speed / (BRISK_SPEED * self->radius), turning), 1);
        bool queues = cai_has_superiors(who) && trip->stall_time > QUEUEING_TIME &&
                      !(cai_traffic_of(who)->bits & CAI_BESIDE_FELLOW);
        bool jammed = (cai_traffic_of(who)->bits & CAI_AMONG_MOVERS) && trip->stall_time > CROWDED_TIME;
        trip->stall_time += who->seconds * rate * (queues || jammed ? QUEUEING_RATE : 1);
    }
}

static bool circles(const cai_traveller *who) {
    return (cai_traffic_of(who)->bits & CAI_GOES_ROUND) && who->trip->circled < LONGEST_CIRCLING;
}

static bool goes_past(const cai_traveller *who) {
    return (cai_traffic_of(who)->bits & CAI_GOES_PAST) && who->trip->circled < LONGEST_CIRCLING;
}

// Whether bodies keep it from getting any nearer. Time spent in a queue before it reached them does not
// count.
static bool has_gathered(const cai_traveller *who, float distance) {
    cai_trip *trip = who->trip;
    uint32_t bits = cai_traffic_of(who)->bits;
    if ((bits & CAI_BESIDE_FELLOW) && !(trip->bits & CAI_TRIP_GATHERING)) {
        trip->bits |= CAI_TRIP_GATHERING;
        trip->stall_time = trip->gain = 0;
    }
    if (bits & CAI_BESIDE_GOAL) {
        return true;
    }

    if (goes_past(who) && trip->stall_time > GATHERING_TIME && !cai_has_superiors(who)) {
        // A wall is in its way. That will do within the gathering.
        if (cai_distance(cai_stance_of(who)->at, cai_plan(trip->goal)) <
            cai_length(cai_traffic_of(who)->place)) {
            return true;
        }
        trip->circled = LONGEST_CIRCLING;
    }
    if (circles(who) && trip->stall_time > CIRCLING_TIME) {
        trip->circled = LONGEST_CIRCLING;
    }
    if (bits & CAI_BESIDE_FELLOW) {
        const bool queues = who->crowd->intents[who->row].bits & CAI_QUEUES;
        return !circles(who) && trip->stall_time > (queues ? CLOSING_UP_TIME : GATHERING_TIME);
    }
    return trip->stall_time > CROWDED_TIME && cai_has_flag(who->bodies, who->row, CAI_HAS_NEIGHBOURS) &&
           !(bits & CAI_AMONG_MOVERS) && distance < NEARLY_THERE * cai_stance_of(who)->radius;
}

// Round a post or crate that a behaviour's own way does not know of. It tries the other side if the first
// leads too far off.
static cai_vec2 skirt(const cai_traveller *who, cai_vec2 waypoint, cai_vec2 velocity) {
    cai_trip *trip = who->trip;
    const cai_stance *self = cai_stance_of(who);
    if (trip->stall_time < HESITATION || trip->stall_time > PATIENCE) {
        return velocity;
    }
    cai_vec2 direction = cai_unit_or(velocity, self->heading);
    cai_view room = cai_room_ahead(who->bodies, who->row, direction, self->radius);
    if (!room.known || !room.blocked) {
        return velocity;
    }
    float astray = cai_cross(room.normal, cai_sub(self->at, waypoint));
    float side = fabsf(astray) > WIDEST_DETOUR * self->radius ? cai_sign(astray) : (float)trip->detour;
    direction = cai_skirt_wall(room.normal, direction, &side);
    trip->detour = (int8_t)side;
    return cai_scale(direction, cai_min(cai_length(velocity), cai_walk_speed(who->bodies, who->row)));
}

// Where others share its goal, the crowd layer may know a better place to make for.
static cai_way way_to_place(const cai_traveller *who, cai_way way, float speed) {
    const cai_stance *self = cai_stance_of(who);
    if (circles(who)) {
        who->trip->circled += who->seconds * speed / cai_max(way.length, self->radius);
        way.waypoint = cai_add(cai_plan(way.end), cai_traffic_of(who)->place);
    } else if (goes_past(who)) {
        way.waypoint = cai_add(cai_plan(way.end), cai_traffic_of(who)->place);
        way.length = cai_distance(self->at, way.waypoint);
    }
    return way;
}

// The further it is from its goal along an axis, the less it swerves further off that way.
static cai_vec2 rein_in(const cai_traveller *who, cai_vec2 swerve, cai_vec2 closing, cai_vec2 axis) {
    const float away = cai_dot(swerve, axis);
    const float astray = -cai_sign(away) * cai_dot(closing, axis) * CLOSING_TIME;
    return cai_advance(swerve, axis,
                       -away * cai_clamp(astray / (FURTHEST_ASTRAY * cai_stance_of(who)->radius), 0, 1));
}

// While it swerves round others it is slow to come back into line, or it would only meet them again.
static cai_vec2 keep_pace(const cai_traveller *who, const cai_goal *goal, cai_vec2 closing) {
    cai_vec2 *swerve = &cai_traffic_of(who)->swerve;
    if (!cai_equal(*swerve, (cai_vec2){0, 0})) {
        const cai_vec2 forward = cai_unit_or(goal->velocity, cai_stance_of(who)->heading);
        const cai_vec2 left = cai_left(forward);
        *swerve = rein_in(who, rein_in(who, *swerve, closing, left), closing, forward);
        float slack = LINE_SLACK * cai_length(*swerve);
        closing = cai_advance(closing, left,
                              -cai_dot(closing, left) * slack / (slack + cai_length(goal->velocity)));
    }
    return cai_limit(cai_add(goal->velocity, closing), goal->speed);
}

static cai_vec2 preferred_velocity(const cai_traveller *who, const cai_goal *goal, const cai_way *way) {
    const cai_stance *self = cai_stance_of(who);
    cai_vec2 offset = cai_sub(way->waypoint, self->at);
    cai_vec2 direction = cai_unit_or(offset, self->heading);
    float distance = way->length - goal->tolerance;
    if (stands_still(goal)) {
        float speed = goal->passes ? cai_curving_speed(who->bodies, who->row, offset)
                                   : cai_approach_speed(who, offset, distance);
        return cai_scale(direction, cai_min(goal->speed, speed));
    }
    if (cai_equal(way->waypoint, cai_plan(goal->point))) {
        return keep_pace(who, goal, cai_scale(direction, distance / CLOSING_TIME));
    }
    return cai_scale(direction,
                     cai_clamp(cai_length(goal->velocity) + distance / CLOSING_TIME, 0, goal->speed));
}

// From 0 to 1. Those in a narrow passage come before those outside, who have room to step aside. One that is
// held up loses that, or two could swap ranks for ever.
static float rank_of(const cai_traveller *who, const cai_goal *goal, const cai_way *way, cai_vec2 direction) {
    if (goal->priority >= 1) {
        return 1;
    }
    const float share = goal->priority > 0 ? goal->priority : 1 / (1 + cai_max(way->length, 0));
    const bool passing = who->trip->stall_time <= PRESSING_TIME &&
                         cai_has_flag(who->bodies, who->row, CAI_HAS_NEIGHBOURS) &&
                         cai_is_in_narrows(who->bodies, who->row, direction);
    return 0.5F * (share + (float)passing);
}

static inline enum cai_progress go(const cai_traveller *who, const cai_goal *goal, const cai_way *way,
                                   cai_intent intent) {
    bool stops = stands_still(goal);
    intent.velocity = preferred_velocity(who, goal, way);
    const cai_vec2 direction = cai_unit_or(intent.velocity, cai_stance_of(who)->heading);
    intent.distance = stops && !goal->passes ? cai_max(way->length - goal->tolerance, 0) : CAI_MAX_COORDINATE;
    intent.priority = CAI_TRAVELLING + rank_of(who, goal, way, direction);
    intent.role = goal->insists || who->trip->stall_time > PRESSING_TIME ? CAI_PRESSES : CAI_GOES;
    intent.lane = cai_lane_of(who);
    intent.bits |= stops && !goal->passes && goes_past(who) ? CAI_LEAVES_ROOM : 0;
    watch_progress(who, direction, stops ? goal->speed : cai_length(intent.velocity));
    if (goal->way) {
        intent.velocity = skirt(who, way->waypoint, intent.velocity);
    }
    const cai_vec2 former = cai_wanted_velocity(who->bodies, who->row);
    cai_steer(who, intent);
    if (goal->coasts) {
        cai_coast_if_steady(who, former);
    }
    return who->trip->stall_time > PATIENCE ? CAI_STALLED : CAI_UNDER_WAY;
}

static enum cai_progress arrive(const cai_traveller *who, const cai_goal *goal, const cai_way *way) {
    cai_trip *trip = who->trip;
    bool falls_short = way->status == CAI_WAY_PARTIAL;
    who->crowd->intents[who->row].tolerance = goal->tolerance;
    trip->bits = CAI_TRIP_SETTLED;
    bool chosen = way->length <= 0 || goes_past(who);
    // One that had to make do with less would else set off again at once, for ever.
    bool on_the_point = way->length < goal->tolerance + CAI_ON_THE_POINT * cai_stance_of(who)->radius;
    cai_mark_trip(trip, CAI_TRIP_AT_GOAL, on_the_point && !chosen);
    cai_mark_trip(trip, CAI_TRIP_SHORT, falls_short);
    trip->retries = chosen ? CAI_MOST_RETRIES : trip->retries;
    if (!falls_short && !goal->way) {
        cai_drop_way(who);
    }
    cai_rest(who);
    return falls_short ? CAI_NO_WAY : CAI_ARRIVED;
}

static void set_out(const cai_traveller *who, const cai_goal *goal, const cai_way *way) {
    cai_trip *trip = who->trip;
    const cai_stance *self = cai_stance_of(who);
    bool going = trip->bits & CAI_TRIP_GOING;
    // What the neighbour search found is about the goal that it had then.
    if (!going || cai_distance(cai_plan(trip->goal), cai_plan(way->end)) >= self->radius) {
        cai_traffic_of(who)->bits &= CAI_AMONG_MOVERS;
        trip->circled = 0;
    }
    if (!going) {
        *trip = (cai_trip){.mark = self->at, .retries = trip->retries, .bits = CAI_TRIP_GOING};
    }
    trip->goal = way->status == CAI_WAY_PARTIAL ? way->end : goal->point;
}

static bool stays_settled(const cai_traveller *who, const cai_goal *goal, cai_point point) {
    return stands_still(goal) && cai_stays_settled(who, point, goal->tolerance);
}

// How near to its goal is near enough. One that is jostled there would else shuffle about for long.
static float margin_of(const cai_traveller *who, const cai_goal *goal) {
    float radii = who->trip->stall_time > HESITATION ? NEAR_ENOUGH : CAI_ON_THE_POINT;
    return (goal->passes || goes_past(who) ? PASSING : radii) * cai_stance_of(who)->radius;
}

enum cai_progress cai_travel_to(const cai_traveller *who, const cai_goal *goal) {
    bool was_short = who->trip->bits & CAI_TRIP_SHORT;
    if (!was_short && stays_settled(who, goal, goal->point)) {
        cai_rest(who);
        return CAI_ARRIVED;
    }
    cai_way way = goal->way ? *goal->way : cai_find_way(who, goal->point);
    if (way.status == CAI_WAY_PARTIAL && !goal->way) {
        // The tolerance counts from the goal, which may be the middle of a barrel.
        float gap = cai_point_distance(way.end, goal->point);
        way.length += cai_min(gap, goal->tolerance);
        if (gap < goal->tolerance) { // the way may end on its far side, but the near side will do
            way.length = cai_max(way.length - CAI_PI * gap,
                                 cai_distance(cai_stance_of(who)->at, cai_plan(goal->point)));
        }
        way.status = gap < goal->tolerance ? CAI_WAY_COMPLETE : CAI_WAY_PARTIAL;
    }
    if (was_short && (way.status == CAI_WAY_PENDING ||
                      (way.status == CAI_WAY_PARTIAL && stays_settled(who, goal, way.end)))) {
        cai_rest(who);
        return CAI_NO_WAY;
    }
    set_out(who, goal, &way);
    cai_intent intent = {
        .waypoint = way.waypoint,
        .goal = cai_plan(way.end),
        .tolerance = goal->tolerance,
        .role = CAI_RESTS,
        .bits = (uint8_t)((goal->queues ? CAI_QUEUES : 0) | (goal->keeps_line ? CAI_KEEPS_LINE : 0))};
    if (stands_still(goal) && !goal->passes) {
        way = way_to_place(who, way, goal->speed);
    }
    bool there = way.length < goal->tolerance + margin_of(who, goal);
    bool ends = stands_still(goal) && (there || has_gathered(who, way.length - goal->tolerance));
    if (goal->speed == 0 || way.status == CAI_WAY_PENDING || (ends && way.status == CAI_WAY_PRESUMED)) {
        cai_stand(who, intent);
        return CAI_UNDER_WAY;
    }
    return ends ? arrive(who, goal, &way) : go(who, goal, &way, intent);
}

void cai_travel_at(const cai_traveller *who, cai_vec2 velocity) {
    who->trip->bits &= CAI_DODGES_LEFT | CAI_DODGES_RIGHT;
    if (cai_equal(velocity, (cai_vec2){0, 0})) {
        cai_rest(who);
        return;
    }
    cai_vec2 ahead = cai_add(cai_stance_of(who)->at, velocity);
    cai_steer(who, (cai_intent){.velocity = velocity,
                                .waypoint = ahead,
                                .goal = ahead,
                                .distance = cai_length(velocity),
                                .priority = CAI_TRAVELLING + 1,
                                .role = CAI_GOES});
}

void cai_carry_on(const cai_traveller *who) {
    const cai_intent *intent = &who->crowd->intents[who->row];
    if (intent->role == CAI_GOES) {
        cai_steer_as_intended(who);
    } else {
        cai_rest(who);
    }
}

void cai_settle(const cai_traveller *who) {
    who->trip->bits = CAI_TRIP_SETTLED;
    who->trip->retries = CAI_MOST_RETRIES;
    cai_drop_way(who);
    cai_rest(who);
}

void cai_forget_trip(const cai_traveller *who) {
    cai_drop_way(who);
    *who->trip = (cai_trip){0};
    who->crowd->intents[who->row] = (cai_intent){0};
    cai_rouse(who->bodies, who->row);
}

void cai_carry_trip(cai_trip *trip, cai_point offset) {
    trip->mark = cai_add(trip->mark, cai_plan(offset));
}

void cai_shift_trip(cai_trip *trip, cai_point offset) {
    cai_carry_trip(trip, offset);
    trip->goal = cai_point_add(trip->goal, offset);
}
