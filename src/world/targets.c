#include "world/targets.h"

#include "behaviour/herd/herd.h"
#include "body/actors.h"

static void widen(cai_span *span, uint32_t index) {
    span->first = span->end > 0 ? cai_min_u32(span->first, index) : index;
    span->end = cai_max_u32(span->end, index + 1);
}

void cai_note_herd_target(cai_sim *sim, uint32_t herd) {
    cai_actor target = sim->herds[herd].settings.target;
    if (cai_find_actor(&sim->bodies, target)) {
        widen(&sim->bodies.actors[cai_pool_find(&sim->bodies.actor_pool, target.id)].herds, herd);
    }
}

void cai_note_path_target(cai_sim *sim, uint32_t path) {
    cai_actor target = sim->paths.items[path].settings.target;
    if (cai_find_actor(&sim->bodies, target)) {
        widen(&sim->bodies.actors[cai_pool_find(&sim->bodies.actor_pool, target.id)].paths, path);
    }
}

static void note_all_targets(cai_sim *sim) {
    for (uint32_t i = 0; i < cai_pool_size(&sim->herd_pool); i++) {
        cai_note_herd_target(sim, i);
    }
    for (uint32_t i = 0; i < cai_pool_size(&sim->paths.pool); i++) {
        cai_note_path_target(sim, i);
    }
    sim->targets_noted = true;
}

static void notify_all(cai_sim *sim, const uint32_t *rows) {
    for (uint32_t i = 0; i < CAI_COUNT(rows); i++) {
        cai_notify(&sim->bodies, rows[i], CAI_NOTICE_TARGET_GONE);
    }
}

void cai_forsake_target(cai_sim *sim, uint32_t actor) {
    if (!sim->targets_noted) {
        note_all_targets(sim);
    }
    const cai_actor_state *state = &sim->bodies.actors[actor];
    uint64_t id = sim->bodies.actor_pool.ids[actor];
    for (uint32_t i = state->herds.first; i < state->herds.end; i++) {
        if (sim->herds[i].settings.target.id == id) {
            notify_all(sim, sim->herds[i].rows);
            sim->herds[i].roused = true;
        }
    }
    for (uint32_t i = state->paths.first; i < state->paths.end; i++) {
        if (sim->paths.items[i].settings.target.id == id) {
            notify_all(sim, sim->paths.items[i].rows);
        }
    }
}
