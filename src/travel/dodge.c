#include "travel/dodge.h"

#include "body/riding.h"
#include "body/senses.h"
#include "body/walls.h"

// In seconds before the two would touch.
#define WARNING_SECONDS 1.3F
#define WALLED_WARNING 2.2F // a doorway full of others takes longer to clear
#define LAST_MOMENT 0.4F // by which it means to be aside. Later than that it does not cross the target's line
#define LEAST_SECONDS 0.2F

// In metres a second.
#define SLOWEST_THREAT 0.3F
#define UNDER_WAY 0.9F

// Times the target's steady speed.
#define BELIEVABLE 3.0F // a speed that is believed at once
#define FASTEST_GUESS 2.5F
#define STEADINESS 0.7F // share of the steady velocity in a guess

// Times the target's speed, at the moment of touching, and less by the second for each second left.
#define FLEEING 1.6F // with no room at its side
#define FLEEING_EASE 0.5F
#define RUNNING_ON 1.3F // as it steps aside
#define RUNNING_ON_EASE 2.0F

#define BERTH 0.8F             // radii left between the two as they pass
#define ROUGHLY_AT_IT 0.6F     // cosine
#define STEEPEST_APPROACH 0.5F // rise for each metre, beyond which the target is on another storey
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

// Over the creature's floor, and smoothed, so that a target that shuffles is no threat. But one that was
// under way and has turned round is believed at once.
static cai_vec2 velocity_of(const cai_actor_state *target, cai_vec2 floor) {
    cai_vec2 latest = cai_sub(target->velocity, floor);
    cai_vec2 steady = cai_sub(target->steady_velocity, floor);
    float speed = cai_length(steady);
    if (speed > UNDER_WAY && cai_length(latest) < BELIEVABLE * speed) {
        return latest;
    }
    return cai_limit(cai_lerp(latest, steady, STEADINESS), FASTEST_GUESS * speed);
}

// A target that comes roughly its way must come straight at it, if there is no room to pass.
static bool is_in_doorway(cai_bodies *bodies, uint32_t row, cai_vec2 offset, cai_vec2 ahead, float speed,
                          float touching) {
    float distance = cai_length(offset);
    if (!cai_has_flag(bodies, row, CAI_HAS_WALLS) || speed < SLOWEST_THREAT ||
        distance > touching + speed * WALLED_WARNING || cai_dot(offset, ahead) <= ROUGHLY_AT_IT * distance) {
        return false;
    }
    return choose_side(bodies, row, cai_scale(cai_left(offset), 1 / distance), 0, touching, true) == 0;
}

// The target's course, as the creature sees it.
typedef struct threat {
    cai_vec2 ahead;
    float speed;
    float along, aside;    // of the creature, from the target
    float touching, clear; // how far aside it must be to miss the target, and to leave a berth
} threat;

static bool sense_threat(const cai_traveller *who, const cai_actor_state *target, bool dodging,
                         threat *found) {
    cai_bodies *bodies = who->bodies;
    const uint32_t row = who->row;
    if (!cai_collides_with(bodies, row, target->row)) {
        return false;
    }
    const cai_stance *self = &bodies->before[row];
    const cai_stance *other = &bodies->before[target->row];
    cai_vec2 offset = cai_sub(self->at, other->at);
    cai_vec2 velocity = velocity_of(target, cai_drift_velocity(bodies, row));
    if (cai_dot(offset, velocity) <= 0) {
        return false;
    }
    float touching = self->radius + other->radius;
    float speed = cai_length(velocity);
    cai_vec2 ahead = cai_unit_or(velocity, other->heading);
    if (is_in_doorway(bodies, row, offset, ahead, speed, touching)) {
        ahead = cai_unit_or(offset, ahead);
    }
    *found = (threat){ahead,
                      speed,
                      cai_dot(offset, ahead),
                      cai_cross(ahead, offset),
                      touching,
                      touching + BERTH * self->radius};
    const float warning = cai_has_flag(bodies, row, CAI_HAS_WALLS) ? WALLED_WARNING : WARNING_SECONDS;
    return speed >= SLOWEST_THREAT && found->along <= found->clear + speed * warning &&
           fabsf(found->aside) <= found->clear + self->radius &&
           fabsf(self->z - other->z) <= bodies->traits[row].height + STEEPEST_APPROACH * found->along &&
           (dodging || !cai_wall_between(bodies, row, self->at, other->at));
}

// When time is short it runs on ahead as it steps aside.
static cai_vec2 evade(const cai_traveller *who, const threat *coming, float seconds) {
    float run = cai_run_speed(who->bodies, who->row);
    if (!cai_steps_aside(who->trip)) {
        return cai_scale(coming->ahead, cai_min(coming->speed * (FLEEING - FLEEING_EASE * seconds), run));
    }
    float side = who->trip->bits & CAI_DODGES_LEFT ? 1 : -1;
    float sideways = (coming->clear - side * coming->aside) / cai_max(seconds - LAST_MOMENT, LEAST_SECONDS);
    sideways = cai_clamp(sideways, cai_walk_speed(who->bodies, who->row) / 2, run);
    float onwards = fabsf(coming->aside) < coming->touching
                        ? coming->speed * cai_max(RUNNING_ON - RUNNING_ON_EASE * seconds, 0)
                        : 0;
    return cai_limit(cai_advance(cai_scale(coming->ahead, onwards), cai_left(coming->ahead), side * sideways),
                     run);
}

// Five times a second, however often it thinks.
static bool is_due_to_reconsider(const cai_traveller *who) {
    const cai_bodies *bodies = who->bodies;
    float steps = (float)(bodies->step % (2 * (uint64_t)bodies->think_steps));
    return (steps + 0.5F) * bodies->step_seconds < who->seconds;
}

bool cai_dodge(const cai_traveller *who, const cai_actor_state *target, cai_vec2 *wish) {
    uint32_t side = who->trip->bits & DODGES;
    cai_end_dodge(who->trip);
    threat coming;
    if (!sense_threat(who, target, side != 0, &coming)) {
        return false;
    }
    *wish = (cai_vec2){0, 0};
    if (fabsf(coming.aside) <= coming.clear) {
        float seconds = cai_max(coming.along - coming.touching, 0) / coming.speed;
        if (!side || is_due_to_reconsider(who)) {
            side = choose_side(who->bodies, who->row, cai_left(coming.ahead), coming.aside, coming.touching,
                               seconds > LAST_MOMENT);
        }
        cai_mark_trip(who->trip, side, true);
        *wish = evade(who, &coming, seconds);
    }
    return true;
}
