// Walls that come at a body, because they move or because it is carried, push it away.
#ifndef CAI_BODY_PUSHING_H
#define CAI_BODY_PUSHING_H

#include "body/bodies.h"

typedef struct cai_pressure {
    bool lasts;      // the walls must be measured again in the next step
    bool free;       // none is far in the body
    bool squeezed;   // one is, and others leave it no way back
    cai_vec2 normal; // of the deepest
} cai_pressure;

// Measures the walls that may have moved, moves the body out of them, and tells the host of bumps.
cai_pressure cai_yield_to_walls(cai_bodies *bodies, uint32_t row, cai_ride *ride);

// Takes back the part of a carry by the host that took the body's centre through a wall. False for want of a
// ray.
bool cai_check_long_carry(cai_bodies *bodies, uint32_t row, cai_ride *ride);

#endif
