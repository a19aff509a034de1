// The memory of the per-row columns.
#ifndef CAI_WORLD_COLUMNS_H
#define CAI_WORLD_COLUMNS_H

#include "behaviour/sim.h"

// Lengthens all columns to at least `rows`. A column of zeros acts like none, so a failure half way changes
// nothing that shows.
bool cai_reserve_columns(cai_sim *sim, uint32_t rows);

// Shortens them to `rows`, if they are far longer, and then returns true. The neighbour grid is lost.
bool cai_shrink_columns(cai_sim *sim, uint32_t rows);

// While the pool of rows is being compacted: moves every column's items.
void cai_move_rows(cai_sim *sim);

void cai_clear_row(cai_sim *sim, uint32_t row);

// Frees everything in `sim`.
void cai_free_sim(cai_sim *sim);

#endif
