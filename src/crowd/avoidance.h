// Steering among the bodies and walls that are close by. It casts no rays.
#ifndef CAI_CROWD_AVOIDANCE_H
#define CAI_CROWD_AVOIDANCE_H

#include "crowd/crowd.h"

// The velocity with which it gets out of the way of those who ask it to. `speed` is the most that it goes.
cai_vec2 cai_make_way(const cai_crowd *crowd, const cai_bodies *bodies, uint32_t row, cai_vec2 preferred,
                      float speed);

// Behind a superior that goes its way it keeps its line and slows down, as pushing past gains a crowd
// nothing.
cai_vec2 cai_queue(const cai_bodies *bodies, uint32_t row, cai_vec2 wish);

// What the walls that it has felt leave of a velocity.
cai_vec2 cai_along_walls(const cai_bodies *bodies, uint32_t row, cai_vec2 velocity);

// A velocity near the wished one that runs along felt walls, queues behind superiors, and passes the others.
cai_vec2 cai_avoid(const cai_bodies *bodies, uint32_t row, cai_vec2 wish);

// The direction along a wall that is in the way. It keeps to `side`, 1 for left or -1, and chooses if that is
// 0.
cai_vec2 cai_skirt_wall(cai_vec2 normal, cai_vec2 direction, float *side);

#endif
