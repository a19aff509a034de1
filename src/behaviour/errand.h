// The directed behaviour: stand, or go to the host's point.
#ifndef CAI_BEHAVIOUR_ERRAND_H
#define CAI_BEHAVIOUR_ERRAND_H

#include "behaviour/sim.h"

// In use while the state is CAI_STATE_WALKING.
struct cai_errand {
    cai_point goal;
    uint32_t gait;
    float nearest;      // its least distance from the goal so far
    float stalled_time; // since it last got nearer
    float detour;       // 1 or -1 while it keeps to the left or right round a wall, else 0
};

// The creature is directed already, and the `errands` column exists.
void cai_errand_start(cai_sim *sim, uint32_t row, cai_point goal, uint32_t gait);

// Pass, on every step.
void cai_errands_decide(cai_sim *sim, uint32_t first, uint32_t end);

#endif
