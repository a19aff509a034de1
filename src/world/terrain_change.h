// The host has moved its whole level, or changed a part of it.
#ifndef CAI_WORLD_TERRAIN_CHANGE_H
#define CAI_WORLD_TERRAIN_CHANGE_H

#include "behaviour/sim.h"

// Whether all would stay within CAI_MAX_COORDINATE.
bool cai_can_shift(const cai_sim *sim, cai_point offset);
void cai_shift_sim(cai_sim *sim, cai_point offset);

void cai_announce_change(cai_sim *sim, cai_point low, cai_point high);

#endif
