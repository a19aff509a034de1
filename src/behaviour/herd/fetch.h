// Puts lost members down on free floor near their herd.
#ifndef CAI_BEHAVIOUR_HERD_FETCH_H
#define CAI_BEHAVIOUR_HERD_FETCH_H

#include "behaviour/herd/herd.h"

// Fetches a few each time. On the ticking thread.
void cai_fetch_lost(cai_sim *sim, cai_herd_state *herd);

#endif
