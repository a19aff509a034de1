#include "behaviour/follower.h"

#include "body/avoidance.h"
#include "body/motion.h"
#include "level/path_search.h"

bool cai_follower_reserve(cai_sim *sim, uint32_t path) {
    cai_path_state *state = &sim->paths.items[path];
    uint32_t count = CAI_COUNT(state->rows) + 1;
    return CAI_RESERVE(sim->memory, state->rows, count) && CAI_RESERVE(sim->memory, state->by_part, count) &&
           CAI_RESERVE(sim->memory, state->queue, count);
}

void cai_follower_start(cai_sim *sim, uint32_t row, uint32_t path) {
    cai_path_state *state = &sim->paths.items[path];
    sim->followers[row] =
        (cai_follower){.path = path, .slot = CAI_COUNT(state->rows), .bits = CAI_FOLLOWER_RESTS};
    arrput(state->rows, row);
    sim->states[row] = CAI_STATE_IDLE;
    cai_follower_displaced(sim, row);
}

void cai_follower_leave(cai_sim *sim, uint32_t row) {
    const cai_follower *follower = &sim->followers[row];
    cai_path_state *path = &sim->paths.items[follower->path];
    uint32_t last = arrpop(path->rows);
    path->rows[follower->slot] = last;
    sim->followers[last].slot = follower->slot;
    path->calm = false;
}

void cai_follower_displaced(cai_sim *sim, uint32_t row) {
    cai_follower *follower = &sim->followers[row];
    cai_path_state *path = &sim->paths.items[follower->path];
    cai_refresh_path(path);
    path->calm = false;
    follower->located_at = follower->destination = cai_feet(&sim->bodies.now[row]);
    follower->spot = cai_nearest_spot(path, CAI_NO_INDEX, follower->located_at).spot;
    follower->seen = follower->last_spot = follower->spot;
    follower->link = path->chart.legs[follower->spot.leg].link;
    follower->speed = 0;
    cai_follower_mark(follower, CAI_FOLLOWER_HAS_SEEN | CAI_FOLLOWER_HAS_PLAN, false);
}

cai_point cai_follower_destination(const cai_sim *sim, uint32_t row) {
    return sim->followers[row].destination;
}

static void decide(cai_sim *sim, uint32_t row) {
    cai_bodies *bodies = &sim->bodies;
    const cai_follower *follower = &sim->followers[row];
    const cai_stance *self = &bodies->before[row];
    if (follower->speed == 0) {
        cai_want_to_stand(bodies, row);
        return;
    }
    cai_vec2 offset = cai_sub(follower->lure, self->at);
    cai_vec2 direction = cai_unit_or(offset, self->heading);
    float speed = cai_min(follower->speed, cai_curving_speed(bodies, row, offset));
    cai_vec2 wish = cai_avoid(bodies, row, cai_scale(direction, speed), follower->stalled_time > 0.5F);
    cai_want(bodies, row, cai_unit_or(wish, direction), cai_length(wish));
}

void cai_followers_decide(cai_sim *sim, uint32_t first, uint32_t end) {
    for (uint32_t row = first; row < end; row++) {
        if (sim->behaviours[row] == CAI_BEHAVIOUR_FOLLOWER && cai_can_act(&sim->bodies, row)) {
            decide(sim, row);
        }
    }
}

static void shift_follower(cai_follower *follower, cai_point offset) {
    follower->located_at = cai_point_add(follower->located_at, offset);
    follower->destination = cai_point_add(follower->destination, offset);
    follower->stalled_at = cai_add(follower->stalled_at, cai_plan(offset));
    follower->lure = cai_add(follower->lure, cai_plan(offset));
}

void cai_shift_paths(cai_sim *sim, cai_point offset) {
    for (uint32_t index = 0; index < cai_pool_size(&sim->paths.pool); index++) {
        cai_path_state *path = &sim->paths.items[index];
        if (!cai_pool_is_live(&sim->paths.pool, index)) {
            continue;
        }
        for (uint32_t i = 0; i < CAI_COUNT(path->nodes); i++) {
            path->nodes[i] = cai_point_add(path->nodes[i], offset);
        }
        for (uint32_t i = 0; i < CAI_COUNT(path->rows); i++) {
            shift_follower(&sim->followers[path->rows[i]], offset);
        }
        path->target_at = cai_point_add(path->target_at, offset);
        path->mark = cai_point_add(path->mark, offset);
        cai_path_changed(path);
    }
}

void cai_free_paths(cai_paths *paths) {
    for (uint32_t i = 0; i < CAI_COUNT(paths->items); i++) {
        cai_free_path(&paths->items[i]);
    }
    arrfree(paths->items);
    arrfree(paths->pool.ids);
}
