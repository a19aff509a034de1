#include "behaviour/cruise.h"

#define DISTRACTIONS (CAI_HAS_NEIGHBOURS | CAI_HAS_WALLS)

// What the members of one herd share.
typedef struct course {
    uint32_t herd;
    uint32_t cue; // more than any member has heard, if none can cruise
    cai_vec2 centre, facing, velocity;
    cai_vec2 target, target_velocity;
    float reach_squared; // a member that is further from its place looks whether it can get there
} course;

static inline course course_of(const cai_sim *sim, uint32_t index) {
    const cai_herd_state *herd = &sim->herds[index];
    if (!herd->moving || !herd->open || herd->cue_kind == CAI_CUE_STOP ||
        herd->settings.pattern == CAI_PATTERN_COLUMN) {
        return (course){.herd = index, .cue = UINT32_MAX};
    }
    const cai_actor_state *target = &sim->bodies.actors[cai_id_index(herd->followed)];
    return (course){index,
                    herd->cue,
                    cai_plan(herd->centre),
                    cai_scale(herd->facing, herd->spacing),
                    herd->velocity,
                    cai_plan(target->goal),
                    target->velocity,
                    cai_square(2 * herd->spacing)};
}

uint32_t cai_cruise(cai_sim *sim, uint32_t first, uint32_t end) {
    const cai_bodies *bodies = &sim->bodies;
    const uint16_t *flags = bodies->flags;
    const uint8_t *behaviours = sim->behaviours;
    const uint8_t *states = sim->states;
    const cai_traits *traits = &bodies->traits[first];
    const cai_stance *self = &bodies->before[first];
    cai_member *member = &sim->members[first];
    course way = {.herd = CAI_NO_INDEX};
    uint32_t thinkers = 0;
    for (size_t row = first; row < end; row++, traits++, self++, member++) {
        if ((flags[row] & (CAI_RESTLESS | CAI_FALLING)) != CAI_RESTLESS ||
            behaviours[row] != CAI_BEHAVIOUR_HERD || (traits->presence & CAI_IS_ABSENT)) {
            continue;
        }
        if ((flags[row] & (CAI_AWAKE | DISTRACTIONS)) == CAI_AWAKE && states[row] == CAI_STATE_FOLLOWING) {
            if (member->herd != way.herd) {
                way = course_of(sim, member->herd);
            }
            cai_vec2 offset = cai_add(cai_sub(way.centre, self->at), cai_rotate(member->offset, way.facing));
            cai_vec2 wish = cai_closing_velocity(way.velocity, offset);
            float speed = cai_length(wish);
            if (member->cue == way.cue && member->delay_left <= 0 &&
                (member->bits & (CAI_SEES_PLACE | CAI_SETTLED)) == CAI_SEES_PLACE &&
                cai_dot(offset, offset) < way.reach_squared && speed > self->radius &&
                self->speed > 0.3F * speed &&
                cai_dot(cai_sub(self->at, way.target), way.target_velocity) <= 0) {
                cai_vec2 direction = cai_scale(wish, 1 / speed);
                member->stalled_time = 0;
                bodies->motion.want_x[row] = direction.x;
                bodies->motion.want_y[row] = direction.y;
                bodies->motion.want_speed[row] =
                    cai_min(speed, bodies->breeds[traits->species].tuning.run_speed * traits->speed_scale);
                continue;
            }
        }
        thinkers |= 1U << (row - first);
    }
    return thinkers;
}
