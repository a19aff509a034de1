// Moving a creature by other means than its legs.
#ifndef CAI_BEHAVIOUR_DISPLACE_H
#define CAI_BEHAVIOUR_DISPLACE_H

#include "behaviour/sim.h"

// All of a teleport but what its behaviour has to do.
void cai_put_down(cai_sim *sim, uint32_t row, cai_point feet, cai_vec2 heading);

#endif
