// Makes the creatures near an announced change of the level look again.
#ifndef CAI_WORLD_ANNOUNCE_H
#define CAI_WORLD_ANNOUNCE_H

#include "behaviour/sim.h"

void cai_announce_change(cai_sim *sim, cai_extent box);

// Call it before a step, and before the origin shifts.
void cai_deliver_changes(cai_sim *sim);

#endif
