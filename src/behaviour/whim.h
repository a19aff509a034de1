// Random choices that need no state: they follow from a creature's seed and the step.
#ifndef CAI_BEHAVIOUR_WHIM_H
#define CAI_BEHAVIOUR_WHIM_H

#include "body/bodies.h"

// One for each choice that a creature may make within a step.
enum cai_whim {
    CAI_WHIM_PAUSE,
    CAI_WHIM_TURN,
    CAI_WHIM_STRIDE,
    CAI_WHIM_PACE,
    CAI_WHIM_DELAY,
    CAI_WHIM_CALM,
};

// From 0 up to 1.
static inline float cai_whim(const cai_bodies *bodies, uint32_t row, enum cai_whim whim) {
    uint32_t moment = cai_scramble((uint32_t)bodies->step) + (uint32_t)whim * CAI_GOLDEN;
    return cai_fraction_of(cai_scramble(cai_scramble(bodies->traits[row].seed) ^ moment));
}

#endif
