// The world's part in routes: the pass that answers creatures after each step, and rides on links.
#ifndef CAI_WORLD_ROUTING_H
#define CAI_WORLD_ROUTING_H

#include "world/world.h"

void cai_route_creatures(cai_world *world);

// Puts a creature that rides a link down at its far end.
void cai_end_ride(cai_sim *sim, uint32_t row);

#endif
