#include "travel/steering.h"

#include "body/motion.h"
#include "body/senses.h"
#include "crowd/avoidance.h"
#include "crowd/priority.h"

#define CORNERED_SECONDS TUNE(CORNERED, 1.5) // for which it cannot make way, before it goes first instead
#define FIRST_SECONDS TUNE(FIRST, 4.0)
#define WIDEST_SWERVE TUNE(WIDEST, 1.63) // as a share of its preferred speed

// One that cannot make way has the asker make way instead, which gets two out of a dead end.
static float priority_of(const cai_traveller *who, const cai_intent *intent) {
    const cai_stance *self = &who->bodies->before[who->row];
    float *time = &who->trip->cornered_time;
    if (*time > 0) {
        *time = cai_max(*time - who->seconds, 0);
    } else if (cai_is_asked(who) && self->speed < 0.3F * self->radius && intent->role >= CAI_GOES) {
        *time = *time < -CORNERED_SECONDS ? FIRST_SECONDS : *time - who->seconds;
    } else {
        *time = cai_min(*time + who->seconds, 0);
    }
    // The last to be cornered comes first, so that a knot is tried in another order each time.
    return *time > 0 ? CAI_CORNERED + cai_min(*time / FIRST_SECONDS, 1) : intent->priority;
}

void cai_stand(const cai_traveller *who, cai_intent intent) {
    who->crowd->intents[who->row] = intent;
    cai_want_to_stand(who->bodies, who->row);
}

void cai_steer(const cai_traveller *who, cai_intent intent) {
    cai_bodies *bodies = who->bodies;
    const uint32_t row = who->row;
    const cai_stance *self = &bodies->before[row];
    const cai_traffic *traffic = &who->crowd->traffic[row];
    float speed = cai_length(intent.velocity);
    cai_vec2 wish = intent.velocity;
    if (!cai_equal(traffic->swerve, (cai_vec2){0, 0})) {
        wish = cai_limit(cai_add(wish, cai_limit(traffic->swerve, WIDEST_SWERVE * speed)), speed);
        wish = cai_lerp(wish, cai_scale(cai_unit_or(wish, wish), speed), TUNE(KEEPV, 0.41));
    }
    intent.swerve = cai_sub(wish, intent.velocity);
    intent.priority = priority_of(who, &intent);
    float walk_speed = cai_walk_speed(bodies, row);
    if (cai_is_asked(who) && walk_speed > 0) {
        wish = cai_make_way(who->crowd, bodies, row, wish, walk_speed);
        if (cai_dot(wish, intent.velocity) <= 0 && traffic->asked_time > TUNE(ONWARD, 0.25)) {
            intent.role = CAI_MAKES_WAY;
            intent.velocity = wish;
            intent.swerve = (cai_vec2){0, 0};
            intent.distance = 2 * self->radius;
            intent.priority = cai_max(intent.priority, traffic->inherited);
        }
    }
    who->crowd->intents[row] = intent;
    cai_vec2 direction = cai_unit_or(wish, self->heading);
    if (cai_has_flag(bodies, row, CAI_HAS_WALLS)) {
        // So that it does not swerve round a wall that is only a guess.
        cai_room_ahead(bodies, row, direction, 0.2F * speed + 0.3F * self->radius);
    }
    cai_vec2 velocity = cai_avoid(bodies, row,
                                  (traffic->bits & CAI_IN_QUEUE) && traffic->gathered <= TUNE(GQ, 0)
                                      ? cai_queue(bodies, row, wish)
                                      : wish);
    if (cai_has_flag(bodies, row, CAI_HAS_NEIGHBOURS) && self->speed > 0) {
        float share = who->seconds / (who->seconds + TUNE(SMOOTH, 0.15));
        cai_vec2 former = cai_scale(cai_wanted_direction(bodies, row), bodies->motion.want_speed[row]);
        velocity = cai_limit(cai_lerp(former, velocity, share), cai_length(velocity));
    }
    // In a crowd it would never be still if it heeded every slight wish.
    float allowed = cai_length(velocity);
    if (allowed > cai_min(TUNE(SLIGHT, 0.1) * self->radius, 0.5F * speed)) {
        cai_want(bodies, row, cai_scale(velocity, 1 / allowed), allowed);
    } else {
        cai_want(bodies, row, direction, 0);
    }
}
