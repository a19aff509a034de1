// A herd goes with the floor that most of its members ride, so that on a raft it is at rest.
#ifndef CAI_BEHAVIOUR_HERD_CARRY_H
#define CAI_BEHAVIOUR_HERD_CARRY_H

#include "behaviour/herd/herd.h"

// On every step while the level moves. Unless the herd `thinks` or was carried, it looks at one member only.
void cai_carry_herd(cai_sim *sim, cai_herd_state *herd, bool thinks);

// The origin shifted.
void cai_herd_shift(cai_herd_state *herd, cai_point offset);

#endif
