// Keeps a world as cheap and as small as what is in it now, however much it once held.
#ifndef CAI_WORLD_COMPACT_H
#define CAI_WORLD_COMPACT_H

#include "world/world.h"

// Closes the gaps in sparse pools, and gives back spare memory. Objects keep their ids and their order. Call
// it just before a search for neighbours, with no announced change waiting. It cannot fail.
void cai_compact_world(cai_world *world);

#endif
