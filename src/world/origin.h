// Moves everything in a world by one offset, for a host that has moved its origin.
#ifndef CAI_WORLD_ORIGIN_H
#define CAI_WORLD_ORIGIN_H

#include "behaviour/sim.h"

// False if that would put something out of the range of coordinates.
bool cai_can_shift(const cai_sim *sim, cai_point offset);
void cai_shift_sim(cai_sim *sim, cai_point offset);

#endif
