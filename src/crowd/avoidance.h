// Steering round what is near, for behaviours that head for a point.
#ifndef CAI_CROWD_AVOIDANCE_H
#define CAI_CROWD_AVOIDANCE_H

#include "body/rows.h"

// A velocity near the wished one that runs along felt walls, queues behind those who go the same
// way, and passes the others. An `insistent` body shoulders through those who yield. Casts no rays.
cai_vec2 cai_avoid(const cai_bodies *bodies, uint32_t row, cai_vec2 wish, bool insistent);

// The wishes of some bodies of one chunk.
typedef struct cai_wishes {
    cai_row_list list;
    // By a row's offset in the chunk.
    cai_vec2 velocities[CAI_CHUNK_ROWS];
    bool insistent[CAI_CHUNK_ROWS];
} cai_wishes;

static inline void cai_add_wish(cai_wishes *wishes, uint32_t row, cai_vec2 velocity, bool insistent) {
    uint32_t offset = row % CAI_CHUNK_ROWS;
    wishes->list.offsets[wishes->list.count++] = (uint16_t)offset;
    wishes->velocities[offset] = velocity;
    wishes->insistent[offset] = insistent;
}

// Replaces each velocity with what cai_avoid() gives, in a quarter of the time.
void cai_avoid_together(const cai_bodies *bodies, cai_wishes *wishes);

// The direction along a wall that is in the way. It keeps to `side`, 1 for left or -1, and chooses if that is
// 0.
cai_vec2 cai_skirt_wall(cai_vec2 normal, cai_vec2 direction, float *side);

#endif
