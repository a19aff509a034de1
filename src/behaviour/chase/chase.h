// The chase behaviour: keep within a stopping distance of an actor or a creature.
#ifndef CAI_BEHAVIOUR_CHASE_CHASE_H
#define CAI_BEHAVIOUR_CHASE_CHASE_H

#include "behaviour/sim.h"

typedef struct cai_chase {
    uint64_t target; // id; 0 once it is gone
    uint32_t gait;
    float stopping_distance;
    cai_point goal;     // where the target last stood
    uint32_t told;      // the cai_notice that it last raised, so that each comes once
    float landing_time; // seconds for which a target that has been in the air is not given up
} cai_chase;

static inline cai_chase *cai_chase_of(const cai_sim *sim, uint32_t row) {
    return (cai_chase *)sim->minds[CAI_BEHAVIOUR_CHASE] + row;
}

#endif
