// A goal that moves seldom changes how the way to it starts. This finds the part of a former way that is
// still good, which then need not be pulled straight and swept again.
#ifndef CAI_ROUTE_PURSUIT_H
#define CAI_ROUTE_PURSUIT_H

#include "route/corridor.h"
#include "route/search.h"

// How many corners of `former` lead along the way that a search from the goal has found from `visit`, or 0 if
// too few do. `*beyond` then receives the metres from the last of them to the goal.
uint32_t cai_corners_to_keep(const cai_searcher *searcher, const cai_route_search *search, uint32_t visit,
                             const cai_corridor *former, cai_point feet, float *beyond);

#endif
