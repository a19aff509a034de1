// Works out which of the nodes round each a body can walk to.
#ifndef CAI_ROUTE_EXITS_H
#define CAI_ROUTE_EXITS_H

#include "route/surveyor.h"

// Learns what lies round a node, and brings its place and exits up to date. False if the surveyor halts, or a
// floor has gone.
bool cai_settle_node(cai_surveyor *surveyor, uint32_t node);

// The same, for some cells of the tile whose first node is `base`. Returns those for which it succeeded.
uint64_t cai_settle_cells(cai_surveyor *surveyor, uint32_t base, uint64_t cells);

static inline bool cai_has_exit(const cai_map_cell *cell, uint32_t direction) {
    return cell->exits >> direction & 1;
}

#endif
