// Moving a creature by other means than its legs.
#ifndef CAI_BEHAVIOUR_DISPLACE_H
#define CAI_BEHAVIOUR_DISPLACE_H

#include "behaviour/sim.h"

void cai_teleport_creature(cai_sim *sim, uint32_t row, cai_point feet, cai_vec2 heading);

// `turn` is (cosine, sine).
void cai_carry_creature(cai_sim *sim, uint32_t row, cai_point offset, cai_vec2 turn);

#endif
