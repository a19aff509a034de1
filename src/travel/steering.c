#include "travel/steering.h"

#include "body/motion.h"
#include "body/senses.h"
#include "crowd/avoidance.h"
#include "crowd/priority.h"

// In seconds.
#define CORNERED_SECONDS 1.5F // for which it cannot make way, before it goes first instead
#define FIRST_SECONDS 4.0F    // for which it then does, not counting those in which it drives others back
#define TURNING_BACK 0.25F    // of being asked, after which it asks those behind it in turn
#define SMOOTHING 0.18F       // of its wishes among others
#define SWERVE_SMOOTHING 0.3F // and while it swerves
#define WALL_WARNING 0.2F

// In radii a second.
#define CANNOT_MOVE 0.3F
#define SLIGHT_WISH 0.1F

#define LAST_STRETCH 2.0F // radii from its goal within which it does not swerve, and at twice as far freely

#define FULL_SMOOTHING 16.0F // radii from its goal
#define WALL_MARGIN 0.3F     // radii
#define WIDEST_SWERVE 1.63F  // as a share of its preferred speed
#define KEPT_SPEED 0.3F      // share of what a swerve would cost it

// Coasting.
#define STEADY 0.06F   // share of its preferred speed by which a thought may change its velocity
#define UNSTEADY 0.12F // the same, beyond which it skips no thought
#define MOST_SKIPS 3

// One that cannot make way has the asker make way instead, which gets two out of a dead end.
static float priority_of(const cai_traveller *who, const cai_intent *intent) {
    const cai_stance *self = &who->bodies->before[who->row];
    float *time = &who->trip->cornered_time;
    if (*time > 0) {
        bool drives_others =
            who->bodies->neighbours[who->row].inferiors != 0 && self->speed > CANNOT_MOVE * self->radius;
        *time = cai_max(*time - (drives_others ? 0 : who->seconds), 0);
    } else if (cai_is_asked(who) && self->speed < CANNOT_MOVE * self->radius && intent->role >= CAI_GOES) {
        *time = *time < -CORNERED_SECONDS ? FIRST_SECONDS : *time - who->seconds;
    } else {
        *time = cai_min(*time + who->seconds, 0);
    }
    // The last to be cornered comes first, so that a knot is tried in another order each time.
    return *time > 0 ? CAI_CORNERED + cai_min(*time / FIRST_SECONDS, 1) : intent->priority;
}

static cai_vec2 swerved(cai_vec2 preferred, cai_vec2 swerve) {
    if (cai_equal(swerve, (cai_vec2){0, 0})) {
        return preferred;
    }
    float speed = cai_length(preferred);
    cai_vec2 wish = cai_limit(cai_add(preferred, cai_limit(swerve, WIDEST_SWERVE * speed)), speed);
    return cai_lerp(wish, cai_scale(cai_unit_or(wish, wish), speed), KEPT_SPEED);
}

// One that has to give up ground does so with the asker's priority.
static cai_vec2 make_way(const cai_traveller *who, cai_intent *intent, cai_vec2 wish) {
    const cai_traffic *traffic = &who->crowd->traffic[who->row];
    float speed = cai_walk_speed(who->bodies, who->row);
    if (speed == 0) {
        return wish;
    }
    wish = cai_make_way(who->crowd, who->bodies, who->row, wish, speed);
    if (cai_dot(wish, intent->velocity) <= 0 && traffic->asked_time > TURNING_BACK) {
        intent->role = CAI_MAKES_WAY;
        intent->velocity = cai_along_walls(who->bodies, who->row, wish);
        intent->swerve = (cai_vec2){0, 0};
        intent->distance = 2 * who->bodies->before[who->row].radius;
        intent->priority = cai_max(intent->priority, traffic->inherited);
    }
    return wish;
}

// It steadies its direction, but changes speed at once, or a queue would be slow to set off.
static cai_vec2 smoothed(const cai_traveller *who, cai_vec2 velocity) {
    cai_vec2 former = cai_wanted_velocity(who->bodies, who->row);
    float seconds = cai_equal(cai_traffic_of(who)->swerve, (cai_vec2){0, 0}) ? SMOOTHING : SWERVE_SMOOTHING;
    // Near its goal that would make it overshoot.
    seconds *=
        cai_min(who->crowd->intents[who->row].distance / (FULL_SMOOTHING * cai_stance_of(who)->radius), 1);
    cai_vec2 mix = cai_lerp(former, velocity, who->seconds / (who->seconds + seconds));
    cai_vec2 direction = cai_unit_or(mix, velocity);
    return cai_scale(direction,
                     cai_clamp(cai_length(mix), cai_dot(direction, velocity), cai_length(velocity)));
}

float cai_approach_speed(const cai_traveller *who, cai_vec2 offset, float distance) {
    float braking = cai_braking_speed(who->bodies, who->row, distance, 0);
    return cai_min(cai_min(braking, distance / (who->seconds + who->bodies->step_seconds)),
                   cai_curving_speed(who->bodies, who->row, offset));
}

void cai_coast_if_steady(const cai_traveller *who, cai_vec2 former) {
    const cai_intent *intent = &who->crowd->intents[who->row];
    const float squared_speed = cai_dot(intent->velocity, intent->velocity);
    const float change = cai_distance_squared(cai_wanted_velocity(who->bodies, who->row), former);
    if (change < cai_square(UNSTEADY) * squared_speed && cai_traffic_of(who)->asked_time == 0 &&
        intent->role == CAI_GOES) {
        who->bodies->coasts[who->row].left = change < cai_square(STEADY) * squared_speed ? MOST_SKIPS : 1;
    }
}

void cai_stand(const cai_traveller *who, cai_intent intent) {
    who->crowd->intents[who->row] = intent;
    who->crowd->walker_ranks[who->row] = 0;
    cai_want_to_stand(who->bodies, who->row);
}

void cai_steer_as_intended(const cai_traveller *who) {
    cai_bodies *bodies = who->bodies;
    const uint32_t row = who->row;
    const cai_stance *self = &bodies->before[row];
    const cai_traffic *traffic = &who->crowd->traffic[row];
    cai_intent *intent = &who->crowd->intents[row];
    who->crowd->walker_ranks[row] = 0; // a walker travels while it reacts
    float speed = cai_length(intent->velocity);
    // Swerves that get it nowhere are given up.
    float trust = cai_clamp(2 * (1 - who->trip->stall_time / CAI_LONGEST_SWERVE), 0, 1);
    // Nor does it keep a berth from those who stand round its goal, or it would circle that.
    trust *= cai_clamp(intent->distance / (LAST_STRETCH * self->radius) - 1, 0, 1);
    // In a queue it swerves only as fast as it moves, or a knot beside a door would hold itself there.
    if ((traffic->bits & CAI_IN_QUEUE) && self->speed < speed) {
        trust *= self->speed / speed;
    }
    cai_vec2 wish = swerved(intent->velocity, cai_scale(traffic->swerve, trust));
    intent->swerve = cai_sub(wish, intent->velocity);
    intent->priority = priority_of(who, intent);
    if (cai_is_asked(who)) {
        wish = make_way(who, intent, wish);
    }
    cai_vec2 direction = cai_unit_or(wish, self->heading);
    if (cai_has_flag(bodies, row, CAI_HAS_WALLS)) {
        // So that it does not swerve round a wall that is only a guess.
        cai_room_ahead(bodies, row, direction, WALL_WARNING * speed + WALL_MARGIN * self->radius);
    }
    if ((traffic->bits & (CAI_IN_QUEUE | CAI_GOES_PAST | CAI_GOES_ROUND)) == CAI_IN_QUEUE) {
        wish = cai_queue(bodies, row, wish);
    }
    cai_vec2 velocity = cai_avoid(bodies, row, wish);
    // A player does not wait, so it gets out of one's way at once.
    bool hurries = (who->trip->bits & (CAI_DODGES_LEFT | CAI_DODGES_RIGHT)) ||
                   traffic->inherited > CAI_ACTOR_PRIORITY / 2;
    if (cai_has_flag(bodies, row, CAI_HAS_NEIGHBOURS) && self->speed > 0 && !hurries) {
        velocity = smoothed(who, velocity);
    }
    // In a crowd it would never be still if it heeded every slight wish.
    float allowed = cai_length(velocity);
    if (allowed > cai_min(SLIGHT_WISH * self->radius, 0.5F * speed)) {
        cai_want(bodies, row, cai_scale(velocity, 1 / allowed), allowed);
    } else {
        cai_want(bodies, row, direction, 0);
    }
}
