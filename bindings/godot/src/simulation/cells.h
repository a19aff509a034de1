/* Finds the edits to a GridMap or TileMapLayer, of which the engine sends no word. */
#ifndef SIMULATION_CELLS_H
#define SIMULATION_CELLS_H

#include "glue/space.h"

/* One record of either node's stored data. */
typedef struct cell {
    int16_t at[2];
    int16_t rest[4]; /* A GridMap's z, and then what the cell holds. */
} cell;

typedef struct cell_map {
    cell *cells;   /* As last read. */
    gd_box bounds; /* Of all cells that it has had, in the node's own space. */
} cell_map;

/* Reads the cells again. Appends to the array `*edits` boxes, in the node's own space, that cover all that
 * differ. */
void read_cells(const gd_space *space, gd_object node, cell_map *map, gd_box **edits);

#endif
