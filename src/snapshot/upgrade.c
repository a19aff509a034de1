#include "snapshot/upgrade.h"

#include "api/call.h"
#include "body/placing.h"

// Bits as format 1 had them.
#define SWEEPS_LEFT_1 8192U
#define IN_FORMATION_1 32768U

// Release 1.0 felt for walls at one height only, and had no crowd layer.
static void upgrade_creature_1(cai_sim *sim, uint32_t row) {
    cai_set_flag(&sim->bodies, row, SWEEPS_LEFT_1 | IN_FORMATION_1, false);
    cai_set_flag(&sim->bodies, row, CAI_RESTLESS, true);
    cai_alert_body(&sim->bodies, row);
    if (sim->behaviours[row] == CAI_BEHAVIOUR_WALKER) {
        sim->crowd.walker_ranks[row] = 1;
    }
}

// In format 1 an id's low bits were its slot, and its high bits counted the slot's uses, also while it was
// free.
static void upgrade_pool_1(cai_pool *pool) {
    for (uint32_t i = 0; i < cai_pool_size(pool); i++) {
        uint64_t beyond = (cai_id_serial(pool->ids[i]) & ~(uint64_t)CAI_ID_LOW_MASK) + i + 1;
        pool->issued = beyond > pool->issued ? beyond : pool->issued;
        if (!cai_pool_is_live(pool, i)) {
            pool->ids[i] &= CAI_ID_LOW_MASK;
        }
    }
}

void cai_upgrade_ids(cai_sim *sim, uint32_t version) {
    for (uint32_t kind = CAI_KIND_CREATURE; version <= 1 && kind <= CAI_KIND_HERD; kind++) {
        upgrade_pool_1((cai_pool *)cai_pool_of(sim, kind));
    }
}

void cai_upgrade(cai_sim *sim, uint32_t version) {
    for (uint32_t row = 0; version <= 1 && row < cai_row_count(&sim->bodies); row++) {
        if (cai_is_creature(&sim->bodies, row)) {
            upgrade_creature_1(sim, row);
        }
    }
}
