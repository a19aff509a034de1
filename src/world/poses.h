// What the host sees of its creatures, in its own axes and units.
#ifndef CAI_WORLD_POSES_H
#define CAI_WORLD_POSES_H

#include "world/world.h"

#define CAI_POSE_BATCH 128 // poses that stay in the cache from one loop to the next

// Of the creatures among at most CAI_POSE_BATCH rows. Returns how many.
uint32_t cai_write_poses(const cai_world *world, uint32_t first, uint32_t end, cai_pose *poses);

#endif
