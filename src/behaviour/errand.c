#include "behaviour/errand.h"

#include "body/motion.h"
#include "body/senses.h"
#include "crowd/avoidance.h"

#define ARRIVED 0.15F    // radii from the goal
#define WALL_NOTICE 1.5F // radii ahead of the body at which it starts round a wall
#define PATIENCE 5.0F    // seconds without getting nearer, at 2 m/s; slower creatures get longer

void cai_errand_start(cai_sim *sim, uint32_t row, cai_point goal, uint32_t gait) {
    sim->errands[row] = (cai_errand){
        .goal = goal, .gait = gait, .nearest = cai_distance(cai_plan(goal), sim->bodies.now[row].at)};
    sim->states[row] = CAI_STATE_WALKING;
}

static void finish(cai_sim *sim, uint32_t row, uint32_t notice) {
    cai_want_to_stand(&sim->bodies, row);
    cai_notify(&sim->bodies, row, notice);
    sim->errands[row] = (cai_errand){0};
    sim->states[row] = CAI_STATE_IDLE;
}

static cai_vec2 round_walls(cai_errand *errand, cai_vec2 direction, const cai_view *room) {
    if (!room->blocked) {
        errand->detour = errand->stalled_time > 0 ? errand->detour : 0;
        return direction;
    }
    return cai_skirt_wall(room->normal, direction, &errand->detour);
}

static void decide(cai_sim *sim, uint32_t row) {
    cai_bodies *bodies = &sim->bodies;
    cai_errand *errand = &sim->errands[row];
    const cai_stance *self = &bodies->before[row];
    cai_vec2 offset = cai_sub(cai_plan(errand->goal), self->at);
    float distance = cai_length(offset);
    if (distance < ARRIVED * self->radius) {
        finish(sim, row, CAI_NOTICE_ARRIVED);
        return;
    }
    float speed = errand->gait == CAI_GAIT_RUN ? cai_run_speed(bodies, row) : cai_walk_speed(bodies, row);
    cai_vec2 direction = cai_scale(offset, 1 / distance);
    cai_view room = cai_room_ahead(bodies, row, direction, cai_min(WALL_NOTICE * self->radius, distance));
    if (speed == 0 || !room.known) {
        cai_want_to_stand(bodies, row);
        return;
    }
    if (distance < errand->nearest - 0.05F * self->radius) {
        errand->nearest = distance;
        errand->stalled_time = 0;
    } else if (!cai_has_flag(bodies, row, CAI_WAITS_FOR_RAYS)) {
        errand->stalled_time += bodies->step_seconds * cai_min(speed / (6 * self->radius), 1);
    }
    if (errand->stalled_time > PATIENCE) {
        finish(sim, row, CAI_NOTICE_STUCK);
        return;
    }
    speed = cai_min(
        speed, cai_min(cai_braking_speed(bodies, row, distance, 0), cai_curving_speed(bodies, row, offset)));
    cai_vec2 wish = cai_avoid(bodies, row, cai_scale(round_walls(errand, direction, &room), speed),
                              errand->stalled_time > 0.5F);
    cai_want(bodies, row, cai_unit_or(wish, direction), cai_length(wish));
}

void cai_errands_decide(cai_sim *sim, uint32_t first, uint32_t end) {
    for (uint32_t row = first; row < end; row++) {
        if (sim->behaviours[row] == CAI_BEHAVIOUR_DIRECTED && sim->states[row] == CAI_STATE_WALKING &&
            cai_can_act(&sim->bodies, row)) {
            decide(sim, row);
        }
    }
}
