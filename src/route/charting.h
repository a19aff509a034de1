// Learns a tile's regions and their gates.
#ifndef CAI_ROUTE_CHARTING_H
#define CAI_ROUTE_CHARTING_H

#include "route/regions.h"
#include "route/surveyor.h"

// Learns the whole of a node's region, with its gates and hops. False if that cannot be done: the surveyor
// halts, the floor has gone, the host has no answer for a part, or the tile has too many gates.
bool cai_chart_region(cai_surveyor *surveyor, uint32_t node);

#endif
