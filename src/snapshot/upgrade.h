// Brings what an earlier format held up to date.
#ifndef CAI_SNAPSHOT_UPGRADE_H
#define CAI_SNAPSHOT_UPGRADE_H

#include "behaviour/sim.h"

// Of a world that has been revived from a snapshot of this version.
void cai_upgrade(cai_sim *sim, uint32_t version);

// The part that must come before cai_revive().
void cai_upgrade_ids(cai_sim *sim, uint32_t version);

#endif
