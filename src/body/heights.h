// Sets each body's height and tilt by the floor that it has felt, or by its flight.
#ifndef CAI_BODY_HEIGHTS_H
#define CAI_BODY_HEIGHTS_H

#include "body/bodies.h"

// Pass, once the moves stand.
void cai_ground_bodies(cai_bodies *bodies, uint32_t first, uint32_t end);

#endif
