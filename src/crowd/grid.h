// A grid of all bodies that can meet, wrapped round into a table of buckets. Cells that lie side by side
// along X have buckets side by side, so that a search reads a few unbroken runs of entries.
#ifndef CAI_CROWD_GRID_H
#define CAI_CROWD_GRID_H

#include "crowd/crowd.h"

// Seconds that a list of neighbours must last.
#define CAI_LIST_SECONDS 0.1F

bool cai_reserve_grid(cai_memory *memory, cai_grid *grid, uint32_t rows);
void cai_free_grid(cai_grid *grid);

// The passes that file bodies, in their order. A formation is filed in place of its members. Those that take
// a range take a whole chunk, of rows and then of entries, on any thread.
void cai_plan_grid(cai_crowd *crowd, cai_bodies *bodies);
void cai_locate_bodies(cai_crowd *crowd, cai_bodies *bodies, uint32_t first, uint32_t end);
void cai_sort_grid(cai_crowd *crowd, cai_bodies *bodies);
void cai_copy_bodies(cai_crowd *crowd, cai_bodies *bodies, uint32_t first, uint32_t end);

// The widest gap at which a body looks for another, given the sum of their speeds.
static inline float cai_search_gap(float radius, float speeds) {
    return cai_max(2.5F * radius, speeds * CAI_LIST_SECONDS + 0.5F * radius);
}

static inline bool cai_is_empty(const cai_grid *grid, const cai_tier *tier) {
    return grid->starts[tier->first_bucket + tier->buckets] == grid->starts[tier->first_bucket];
}

// The offset keeps the numbers positive.
static inline uint32_t cai_cell(const cai_tier *tier, float coordinate) {
    return (uint32_t)(int32_t)(coordinate * tier->cells_per_metre + 1048576);
}

// Counted from the tier's first.
static inline uint32_t cai_bucket(const cai_tier *tier, uint32_t cell_x, uint32_t cell_y) {
    return (cell_y * tier->pitch + cell_x) & (tier->buckets - 1);
}

#endif
