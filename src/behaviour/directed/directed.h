// The directed behaviour: stand, or go to the host's point.
#ifndef CAI_BEHAVIOUR_DIRECTED_DIRECTED_H
#define CAI_BEHAVIOUR_DIRECTED_DIRECTED_H

#include "behaviour/sim.h"

// The last that it was given. It is on it while its state is CAI_STATE_WALKING.
typedef struct cai_errand {
    cai_point goal;
    uint32_t gait;
    float stopping_distance;
    uint32_t step; // at which it was given
    uint32_t told; // the notice that ended it, which an order that is only repeated does not raise again
    bool repeated; // the host gives it again and again, rather than wait for its end
} cai_errand;

// The creature is directed already, and has a mind.
void cai_start_errand(cai_sim *sim, uint32_t row, cai_errand errand);

#endif
