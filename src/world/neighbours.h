// The first passes of a step, in which bodies find out who is near them.
#ifndef CAI_WORLD_NEIGHBOURS_H
#define CAI_WORLD_NEIGHBOURS_H

#include "world/world.h"

void cai_sense_neighbours(cai_world *world);

#endif
