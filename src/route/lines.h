// Straight lines across the map: tile by tile over level floor, and otherwise cell by cell (Amanatides and
// Woo's traversal).
#ifndef CAI_ROUTE_LINES_H
#define CAI_ROUTE_LINES_H

#include "route/barriers.h"

enum cai_line_result {
    CAI_LINE_CLEAR,
    CAI_LINE_BARRED,
    CAI_LINE_BROKEN, // no floor is known to lead all the way
};

typedef struct cai_line_walk {
    cai_surveyor *surveyor; // learns what the map lacks. NULL only reads, which any thread may
    float clearance;        // metres from barriers, unless an end is nearer
    uint32_t most_cells;    // unless 0, the line is clear if this many cells are
    float *end_z;           // unless NULL, the line may end at any height, which this receives
    cai_barrier *blocker;   // unless NULL, receives the barrier that bars the line
} cai_line_walk;

enum cai_line_result cai_walk_line(const cai_lattice *lattice, cai_point from, cai_point to,
                                   cai_line_walk walk);

// Lists the nodes that a line passes, barred or not, as far as floor leads. It learns what the map lacks.
// `nodes` is an array.
void cai_list_line(cai_surveyor *surveyor, cai_point from, cai_point to, uint32_t **nodes);

#endif
