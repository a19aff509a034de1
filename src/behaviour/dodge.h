// How a member gets out of the way of a target that walks at it.
#ifndef CAI_BEHAVIOUR_DODGE_H
#define CAI_BEHAVIOUR_DODGE_H

#include "behaviour/member.h"

// False if the target is no threat. Else `wish` is the velocity to dodge with, or zero to let it pass.
bool cai_dodge(cai_sim *sim, uint32_t row, const cai_actor_state *target, cai_vec2 *wish);

#endif
