// Turns the host's time into fixed steps.
#ifndef CAI_WORLD_TICK_H
#define CAI_WORLD_TICK_H

#include "world/world.h"

// False when memory ran out.
bool cai_advance_world(cai_world *world, float seconds);

#endif
