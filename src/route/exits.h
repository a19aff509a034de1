// Shifts each node clear of barriers, and works out which of those round it a body can walk to.
#ifndef CAI_ROUTE_EXITS_H
#define CAI_ROUTE_EXITS_H

#include "route/surveyor.h"

// Shifts a node clear of the barriers that are known.
void cai_place_node(const cai_surveyor *surveyor, uint32_t node);

// Learns what lies round a node, and brings its place and exits up to date. False if the surveyor halts, or a
// floor has gone.
bool cai_settle_node(cai_surveyor *surveyor, uint32_t node);

static inline bool cai_has_exit(const cai_map_cell *cell, uint32_t direction) {
    return cell->exits >> direction & 1;
}

#endif
