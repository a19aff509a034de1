// How a member or follower gets out of the way of a target that walks at it.
#ifndef CAI_TRAVEL_DODGE_H
#define CAI_TRAVEL_DODGE_H

#include "body/bodies.h"

#define CAI_DODGES_LEFT 256
#define CAI_DODGES_RIGHT 512

// False if the target is no threat. Else `wish` is the velocity to dodge with, or zero to let it pass.
// `bits` keeps the side that it chose, as CAI_DODGES_LEFT or _RIGHT; to `reconsider` that costs rays.
bool cai_dodge(cai_bodies *bodies, uint32_t row, const cai_actor_state *target, uint16_t *bits,
               bool reconsider, cai_vec2 *wish);

#endif
