// Who is near whom. Ten times a second each body lists those that it may soon touch; one that does
// not yield also lists all within its look-ahead and a radius.
#ifndef CAI_BODY_NEIGHBOURS_H
#define CAI_BODY_NEIGHBOURS_H

#include "body/bodies.h"

bool cai_reserve_grid(cai_memory *memory, cai_grid *grid, uint32_t rows);
void cai_free_grid(cai_grid *grid);

// Passes: the first on one thread, then the second.
void cai_file_bodies(cai_bodies *bodies);
void cai_find_neighbours(cai_bodies *bodies, uint32_t first, uint32_t end);

// A listed neighbour may since have been destroyed or stopped.
static inline bool cai_is_solid(const cai_bodies *bodies, uint32_t row) {
    return bodies->traits[row].layers != 0 && !(bodies->traits[row].presence & CAI_IS_ABSENT);
}

typedef struct cai_encounter {
    uint32_t row;   // CAI_NO_INDEX for nobody
    float distance; // that the body can go before they touch, else the range
} cai_encounter;

// The first creature or actor that the body would touch, going along a direction.
cai_encounter cai_body_ahead(const cai_bodies *bodies, uint32_t row, cai_vec2 direction, float range);

#endif
