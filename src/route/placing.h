// Shifts each node from its lattice point to where a body has room.
#ifndef CAI_ROUTE_PLACING_H
#define CAI_ROUTE_PLACING_H

#include "route/barriers.h"

#define CAI_ROOMY 1.45F                // radii of clearance of a roomy node
#define CAI_PITCH_UNITS (2 * INT8_MAX) // of a shift

// By the barriers that are known.
void cai_place_node(const cai_surveyor *surveyor, uint32_t node);

// For a cell that is known to lie further than the open range from all barriers.
static inline void cai_place_in_the_open(cai_map_cell *cell) {
    cell->shift[0] = cell->shift[1] = 0;
    cell->flags |= CAI_CELL_PLACED | CAI_CELL_FITS | CAI_CELL_OPEN | CAI_CELL_ROOMY;
}

#endif
