// The roam behaviour: graze near a home, leaning towards the flock.
#ifndef CAI_BEHAVIOUR_ROAM_ROAM_H
#define CAI_BEHAVIOUR_ROAM_ROAM_H

#include "behaviour/grazing.h"
#include "behaviour/sim.h"

typedef struct cai_roamer {
    uint64_t zone; // id, or 0
    cai_point home;
    float radius, pause, pace, flocking;
    uint32_t group;
    cai_grazing grazing;
} cai_roamer;

static inline cai_roamer *cai_roamer_of(const cai_sim *sim, uint32_t row) {
    return (cai_roamer *)sim->minds[CAI_BEHAVIOUR_ROAM] + row;
}

// In the pass that has the tree. It looks at its flock if it is about to choose a walk.
void cai_sense_as_roamer(cai_sim *sim, uint32_t row, float seconds);

#endif
