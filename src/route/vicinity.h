// The barriers round the tile that a surveyor is working on, which saves gathering them for each node.
#ifndef CAI_ROUTE_VICINITY_H
#define CAI_ROUTE_VICINITY_H

#include "route/barriers.h"

typedef struct cai_vicinity {
    bool known;
    uint32_t edition;
    cai_extent box;
    cai_barriers barriers;
    // Their bounds, to be compared four at a time.
    float low[2][CAI_NEARBY_BARRIERS], high[2][CAI_NEARBY_BARRIERS], level[CAI_NEARBY_BARRIERS];
} cai_vicinity;

// As cai_gather_barriers(), but it may list some that are a little further off.
void cai_recall_barriers(const cai_surveyor *surveyor, cai_point feet, float range, cai_barriers *nearby);

// Those within `range` metres of any lattice point of a node's tile, at the node's height.
void cai_recall_round_tile(const cai_surveyor *surveyor, uint32_t node, float range, cai_barriers *nearby);

#endif
