// Straight lines across the map: tile by tile over level floor, and otherwise cell by cell (Amanatides and
// Woo's traversal).
#ifndef CAI_ROUTE_LINES_H
#define CAI_ROUTE_LINES_H

#include "route/surveyor.h"

enum cai_line_result {
    CAI_LINE_CLEAR,
    CAI_LINE_BARRED,
    CAI_LINE_BROKEN, // no floor is known to lead all the way
};

typedef struct cai_line_walk {
    cai_surveyor *surveyor; // learns what the map lacks. NULL only reads, which any thread may
    float clearance;        // metres from barriers, unless an end is nearer
    uint32_t *
        *nodes; // unless NULL, an array that receives the nodes passed, barred or not. Needs the surveyor
    uint32_t most_cells; // unless 0, the line is clear if this many cells are
    float *end_z;        // unless NULL, the line may end at any height, which this receives
} cai_line_walk;

enum cai_line_result cai_walk_line(const cai_lattice *lattice, cai_point from, cai_point to,
                                   cai_line_walk walk);

#endif
