// The memory of the per-row columns.
#ifndef CAI_WORLD_COLUMNS_H
#define CAI_WORLD_COLUMNS_H

#include "behaviour/sim.h"

// The columns that exist only once they are needed.
enum cai_optional_column {
    CAI_NEED_WALKERS = 1,
    CAI_NEED_FOLLOWERS = 2,
    CAI_NEED_MEMBERS = 4,
    CAI_NEED_ERRANDS = 8,
    CAI_NEED_INFLUENCES = 16,
    CAI_NEED_FOOTINGS = 32,
    CAI_NEED_HANDLING = 64,
};

// Lengthens all columns to at least `rows`, and brings the `needed` optional ones into being.
// A column of zeros acts like none, so a failure half way changes nothing that shows.
bool cai_reserve_columns(cai_sim *sim, uint32_t rows, uint32_t needed);

void cai_clear_row(cai_sim *sim, uint32_t row);

// Frees everything in `sim`.
void cai_free_sim(cai_sim *sim);

#endif
