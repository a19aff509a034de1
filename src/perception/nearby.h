// Lists the creatures near a point, between ticks.
#ifndef CAI_PERCEPTION_NEARBY_H
#define CAI_PERCEPTION_NEARBY_H

#include "base/heap.h"
#include "perception/body_tree.h"

// Scratch, never saved.
typedef struct cai_nearby {
    cai_body_tree tree; // a step uses it too
    cai_ranked *found;  // a heap of rows, ranked by distance
    uint32_t queries;   // since a creature last came, went, moved or changed its layers
} cai_nearby;

static inline void cai_outdate_nearby(cai_nearby *nearby) {
    nearby->queries = 0;
}

// Fills `found` with the creatures that have any of `marks`. The tree's columns must exist, and `found` must
// have room for every row.
void cai_find_nearby(cai_nearby *nearby, const cai_bodies *bodies, cai_point centre, float range,
                     uint64_t marks);

#endif
