// Steering round what is near, for behaviours that head for a point.
#ifndef CAI_BODY_AVOIDANCE_H
#define CAI_BODY_AVOIDANCE_H

#include "body/bodies.h"

// A velocity near the wished one that runs along felt walls, queues behind those who go the same
// way, and passes the others. An `insistent` body shoulders through those who yield. Casts no rays.
cai_vec2 cai_avoid(const cai_bodies *bodies, uint32_t row, cai_vec2 wish, bool insistent);

// The direction along a wall that is in the way. It keeps to `side`, 1 for left or -1, and chooses if that is
// 0.
cai_vec2 cai_skirt_wall(cai_vec2 normal, cai_vec2 direction, float *side);

#endif
