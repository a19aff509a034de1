// The virtual object of a herd: it follows the target's trail at a safe distance, and gives way.
#ifndef CAI_BEHAVIOUR_HERD_CENTRE_H
#define CAI_BEHAVIOUR_HERD_CENTRE_H

#include "behaviour/herd/herd.h"

// Pass over herds, on every step and on the ticking thread. Each thinks ten times a second.
void cai_herds_advance(cai_sim *sim, uint32_t first, uint32_t end);

#endif
