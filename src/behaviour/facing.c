#include "behaviour/facing.h"

#include "behaviour/target.h"
#include "body/motion.h"

// Cosine of the angle that it leaves to its neck, so that a moving target does not keep it shuffling.
#define NEARLY_AHEAD 0.94F

void cai_turn_if_standing(cai_bodies *bodies, uint32_t row, cai_vec2 direction) {
    // While it still brakes, a turn would take it off its spot.
    if (bodies->motion.want_speed[row] == 0 && bodies->motion.drive[row] == 0 &&
        cai_dot(direction, direction) > 0) {
        cai_want(bodies, row, direction, 0);
    }
}

// False if it attends to nothing.
static bool find_point(const cai_sim *sim, cai_facing *facing, cai_vec2 *point) {
    if (facing->bits) {
        *point = facing->bits & CAI_FACES_FOCUS ? facing->focus : cai_plan(facing->point);
        return true;
    }
    cai_target target;
    if (facing->target == 0 || !cai_find_target(sim, facing->target, &target)) {
        facing->target = 0;
        return false;
    }
    *point = cai_plan(target.feet);
    return true;
}

void cai_face(cai_sim *sim, uint32_t row, bool idle) {
    cai_bodies *bodies = &sim->bodies;
    cai_facing *facing = &sim->life.facings[row];
    const cai_stance *self = &bodies->before[row];
    cai_vec2 point;
    if (!find_point(sim, facing, &point) || cai_distance(point, self->at) < self->radius / 2) {
        cai_release_head(bodies, row, &facing->gaze);
        return;
    }
    cai_vec2 direction = cai_unit_or(cai_sub(point, self->at), self->heading);
    cai_turn_head(bodies, row, &facing->gaze, direction);
    bool neck_will_do = (facing->bits & CAI_FACES_FOCUS) &&
                        cai_dot(direction, cai_wanted_direction(bodies, row)) > NEARLY_AHEAD;
    if (idle && !neck_will_do) {
        cai_turn_if_standing(bodies, row, direction);
    }
}
