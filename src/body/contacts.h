// What their neighbours do to the moves of four bodies: they limit them, and they shove them aside.
#ifndef CAI_BODY_CONTACTS_H
#define CAI_BODY_CONTACTS_H

#include "base/fence.h"
#include "body/bodies.h"

#define CAI_MOVES_BATCH 8 // groups of four

// One body in each lane.
typedef struct cai_moves {
    cai_v4 from;
    cai_f4 radius;
    cai_v4 own;              // what its legs make in this step
    cai_v4 shove;            // what others add to that
    cai_f4 pace;             // metres in this step for each m/s of shoving, by its size
    cai_v4 heading, allowed; // the latter is its move in the end
    cai_f4 drive;
    cai_fence fence;
    const uint32_t *rows;
} cai_moves;

// Of at most CAI_MOVES_BATCH groups. Each takes as long as its body with the most neighbours needs.
void cai_mind_neighbours(const cai_bodies *bodies, cai_moves *batch, size_t count);

#endif
