// The directed behaviour: stand, or go to the host's point.
#ifndef CAI_BEHAVIOUR_DIRECTED_DIRECTED_H
#define CAI_BEHAVIOUR_DIRECTED_DIRECTED_H

#include "behaviour/sim.h"

// In use while the state is CAI_STATE_WALKING.
typedef struct cai_errand {
    cai_point goal;
    uint32_t gait;
    float stopping_distance;
} cai_errand;

// The creature is directed already, and has a mind.
void cai_start_errand(cai_sim *sim, uint32_t row, cai_errand errand);

#endif
