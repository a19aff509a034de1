// The rays that a body casts for its own safety. No move stands until they have covered it.
#ifndef CAI_BODY_FEELERS_H
#define CAI_BODY_FEELERS_H

#include "body/bodies.h"

// Pass.
void cai_feel_moves(cai_bodies *bodies, uint32_t first, uint32_t end);

#endif
