#include "behaviour/events.h"

bool cai_reserve_events(cai_sim *sim, uint32_t count) {
    size_t needed = arrlenu(sim->events.items) + sim->events.owed + count;
    // Twice what is needed, so that a busier tick than any before seldom allocates.
    return needed <= arrcap(sim->events.items) ||
           (needed < UINT32_MAX / 2 && CAI_RESERVE(sim->memory, sim->events.items, 2 * needed + 16));
}

cai_event *cai_add_event(cai_sim *sim, uint32_t row, uint32_t type, uint32_t value) {
    const cai_bodies *bodies = &sim->bodies;
    const cai_stance *stance = &bodies->now[row];
    cai_event event = {
        .type = type,
        .value = value,
        .step = bodies->step,
        .creature = {bodies->pool.ids[row]},
        .user_data = bodies->user_data[row],
        .position = {stance->at.x, stance->at.y, stance->z},
    };
    arrput(sim->events.items, event);
    return &arrlast(sim->events.items);
}
