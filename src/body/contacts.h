// What their neighbours do to the moves of four bodies: they limit them, and they shove them aside.
#ifndef CAI_BODY_CONTACTS_H
#define CAI_BODY_CONTACTS_H

#include "base/fence.h"
#include "body/bodies.h"

// One body in each lane.
typedef struct cai_moves {
    const uint32_t *rows;
    cai_v4 from;
    cai_f4 radius;
    cai_v4 own;   // what its legs make in this step
    cai_v4 shove; // what others add to that
    cai_f4 pace;  // metres in this step for each m/s of shoving, by its size
    cai_fence fence;
} cai_moves;

// It takes as long as the body with the most neighbours needs.
void cai_mind_neighbours(const cai_bodies *bodies, cai_moves *moves);

#endif
