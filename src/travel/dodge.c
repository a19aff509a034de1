#include "travel/dodge.h"

#include "body/senses.h"
#include "body/walls.h"

#define WARNING_SECONDS 1.3F
#define SLOWEST_THREAT 0.3F // m/s
#define BERTH 0.8F          // radii left between the two as they pass
#define DODGES (CAI_DODGES_LEFT | CAI_DODGES_RIGHT)

// `aside` is how far it already is to that side of the target's line.
static bool has_room(cai_bodies *bodies, uint32_t row, cai_vec2 side, float aside, float touching) {
    const cai_stance *self = &bodies->before[row];
    float needed = cai_max(touching - aside, 0) + self->radius;
    return !cai_probe(bodies, row, CAI_RAY_HERD, cai_feet(self), side, needed).blocked;
}

// The nearer side that has room for it, or none.
static uint32_t choose_side(cai_bodies *bodies, uint32_t row, cai_vec2 left, float aside, float touching,
                            bool may_cross) {
    float near = cai_sign(aside);
    if (has_room(bodies, row, cai_scale(left, near), fabsf(aside), touching)) {
        return near > 0 ? CAI_DODGES_LEFT : CAI_DODGES_RIGHT;
    }
    if (may_cross && has_room(bodies, row, cai_scale(left, -near), -fabsf(aside), touching)) {
        return near > 0 ? CAI_DODGES_RIGHT : CAI_DODGES_LEFT;
    }
    return 0;
}

// Smoothed, so that a target that shuffles is no threat. But one that was under way and has turned
// round is believed at once.
static cai_vec2 velocity_of(const cai_actor_state *target) {
    float steady = cai_length(target->steady_velocity);
    float latest = cai_length(target->velocity);
    if (steady > 3 * SLOWEST_THREAT && latest < 3 * steady) {
        return target->velocity;
    }
    return cai_limit(cai_lerp(target->velocity, target->steady_velocity, 0.7F), 2.5F * steady);
}

// A target that comes roughly its way must come straight at it, if there is no room to pass.
static bool is_in_doorway(cai_bodies *bodies, uint32_t row, cai_vec2 offset, cai_vec2 ahead, float speed,
                          float touching) {
    float distance = cai_length(offset);
    if (!cai_has_flag(bodies, row, CAI_HAS_WALLS) || speed < SLOWEST_THREAT ||
        distance > touching + speed * WARNING_SECONDS || cai_dot(offset, ahead) <= 0.6F * distance) {
        return false;
    }
    return choose_side(bodies, row, cai_scale(cai_left(offset), 1 / distance), 0, touching, true) == 0;
}

bool cai_dodge(const cai_traveller *who, const cai_actor_state *target, cai_vec2 *wish) {
    cai_bodies *bodies = who->bodies;
    const uint32_t row = who->row;

    bool reconsider =
        (float)(bodies->step % (2 * bodies->think_steps)) * bodies->step_seconds < 0.99F * who->seconds;
    const cai_stance *self = &bodies->before[row];
    const cai_stance *other = &bodies->before[target->row];
    cai_vec2 offset = cai_sub(self->at, other->at);
    cai_vec2 velocity = velocity_of(target);
    float touching = self->radius + other->radius;
    uint32_t dodging = who->trip->bits & DODGES;
    cai_mark_trip(who->trip, DODGES, false);
    if (!(bodies->traits[row].collides_with & bodies->traits[target->row].layers) ||
        cai_dot(offset, velocity) <= 0) {
        return false;
    }
    float speed = cai_length(velocity);
    cai_vec2 ahead = cai_unit_or(velocity, other->heading);
    if (is_in_doorway(bodies, row, offset, ahead, speed, touching)) {
        ahead = cai_unit_or(offset, ahead);
    }
    float along = cai_dot(offset, ahead);
    float aside = cai_cross(ahead, offset);
    float clear = touching + BERTH * self->radius;
    if (speed < SLOWEST_THREAT || along > clear + speed * WARNING_SECONDS ||
        fabsf(aside) > clear + self->radius ||
        fabsf(self->z - other->z) > bodies->traits[row].height + 0.5F * along ||
        (!dodging && cai_wall_between(bodies, row, self->at, other->at))) {
        return false;
    }
    *wish = (cai_vec2){0, 0};
    if (fabsf(aside) > clear) {
        return true;
    }
    float seconds = cai_max(along - touching, 0) / speed;
    if (!dodging || reconsider) {
        dodging = choose_side(bodies, row, cai_left(ahead), aside, touching, seconds > 0.4F);
    }
    cai_mark_trip(who->trip, dodging, true);
    float run = cai_run_speed(bodies, row);
    if (!dodging) {
        *wish = cai_scale(ahead, cai_min(speed * (1.6F - 0.5F * seconds), run));
        return true;
    }
    // When time is short it runs on ahead as it steps aside.
    float side = dodging == CAI_DODGES_LEFT ? 1 : -1;
    float sideways = cai_clamp((clear - side * aside) / cai_max(seconds - 0.4F, 0.2F),
                               0.5F * cai_walk_speed(bodies, row), run);
    float onwards = fabsf(aside) < touching ? speed * cai_clamp(1.3F - 2 * seconds, 0, 1.3F) : 0;
    *wish = cai_limit(cai_advance(cai_scale(ahead, onwards), cai_left(ahead), side * sideways), run);
    return true;
}
