// Who is near whom. Ten times a second each body lists those that it may soon touch; one that does
// not yield also lists all within its look-ahead and a radius.
#ifndef CAI_BODY_NEIGHBOURS_H
#define CAI_BODY_NEIGHBOURS_H

#include "body/bodies.h"

// In radii: a yielding body is eased away from one that takes precedence and comes this near.
#define CAI_PERSONAL_SPACE 0.3F

// Pass, after cai_file_bodies().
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
