#include "snapshot/upgrade.h"

// Bits as format 1 had them.
#define IN_FORMATION_1 32768U

static void upgrade_creature_1(cai_sim *sim, uint32_t row) {
    cai_set_flag(&sim->bodies, row, IN_FORMATION_1, false);
    cai_set_flag(&sim->bodies, row, CAI_RESTLESS, true);
}

void cai_upgrade(cai_sim *sim, uint32_t version) {
    for (uint32_t row = 0; version <= 1 && row < cai_row_count(&sim->bodies); row++) {
        if (cai_is_creature(&sim->bodies, row)) {
            upgrade_creature_1(sim, row);
        }
    }
}
