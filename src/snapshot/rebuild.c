#include "snapshot/rebuild.h"

#include "behaviour/herd/herd.h"
#include "behaviour/walker/state.h"
#include "body/placing.h"
#include "world/creatures.h"

// It is put down where it stood, and feels its way anew. A walker finishes the turn that it was in.
static void rebuild_creature(cai_sim *sim, uint32_t row) {
    cai_bodies *bodies = &sim->bodies;
    uint8_t presence = bodies->traits[row].presence;
    bool walks = sim->behaviours[row] == CAI_BEHAVIOUR_WALKER;
    cai_walker kept = walks ? *cai_walker_of(sim, row) : (cai_walker){0};
    const cai_stance before = bodies->before[row];
    cai_retune_body(bodies, row);
    cai_teleport_creature(sim, row, cai_feet(&bodies->now[row]), bodies->now[row].heading);
    // So that a pose between two steps is as it was saved.
    bodies->before[row].at = before.at;
    bodies->before[row].z = before.z;
    bodies->before[row].heading = before.heading;
    bodies->traits[row].presence = presence;
    if (presence & CAI_IS_ABSENT) {
        cai_halt_body(bodies, row);
    }
    if (walks) {
        cai_walker_of(sim, row)->course = kept.course;
        cai_walker_of(sim, row)->goal = kept.goal;
        sim->states[row] = CAI_STATE_ROTATING;
    }
}

void cai_rebuild_caches(cai_sim *sim) {
    cai_bodies *bodies = &sim->bodies;
    for (uint32_t i = 0; i < cai_pool_size(&sim->herd_pool); i++) {
        if (cai_pool_is_live(&sim->herd_pool, i)) {
            sim->herds[i].course = sim->herds[i].heading;
            sim->herds[i].fold = sim->herds[i].trail.dropped;
            cai_herd_changed(&sim->herds[i]);
        }
    }
    for (uint32_t row = 0; row < cai_row_count(bodies); row++) {
        if (cai_is_creature(bodies, row)) {
            rebuild_creature(sim, row);
        }
    }
}
