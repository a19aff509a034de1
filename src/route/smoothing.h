// Turns the nodes that a search found into the few corners of a straight way (string pulling).
#ifndef CAI_ROUTE_SMOOTHING_H
#define CAI_ROUTE_SMOOTHING_H

#include "route/corridor.h"
#include "route/search.h"

// Arrays that last for one call.
typedef struct cai_scratch {
    cai_corner *trail, *corners;
    uint32_t *nodes;
} cai_scratch;

typedef struct cai_way_ends {
    cai_point from, to;
    uint32_t node, visit;  // at the end that is not the search's source
    uint32_t most_corners; // at least 4
} cai_way_ends;

// Fills `scratch->corners`, and `*beyond` with the metres that they leave out. False if the surveyor halts,
// or the way meets a barrier that the search did not know.
bool cai_smooth_way(cai_searcher *searcher, const cai_route_search *search, cai_way_ends ends,
                    cai_scratch *scratch, float *beyond);

#endif
