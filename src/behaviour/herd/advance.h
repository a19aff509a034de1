// The pass over herds, which comes before their members think.
#ifndef CAI_BEHAVIOUR_HERD_ADVANCE_H
#define CAI_BEHAVIOUR_HERD_ADVANCE_H

#include "behaviour/herd/herd.h"

// On every step. Each herd thinks ten times a second. It writes only itself and the rows of its members,
// unless it fetches some.
void cai_herds_advance(cai_sim *sim, uint32_t first, uint32_t end);

#endif
