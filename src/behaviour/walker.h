#ifndef CAI_BEHAVIOUR_WALKER_H
#define CAI_BEHAVIOUR_WALKER_H

#include "behaviour/sim.h"

struct cai_walker {
    uint32_t random;
};

// Its row of `walkers` is zero. Between steps, so its stance is `now`.
void cai_walker_start(cai_sim *sim, uint32_t row);

// The host teleported it.
void cai_walker_displaced(cai_sim *sim, uint32_t row);

// It was carried, or the origin shifted. `turn` is (cosine, sine).
void cai_walker_carried(cai_sim *sim, uint32_t row, cai_point offset, cai_vec2 turn);

// Pass, on every step.
void cai_walkers_decide(cai_sim *sim, uint32_t first, uint32_t end);

#endif
