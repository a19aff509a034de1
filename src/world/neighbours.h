// The first passes of a step, in which bodies find out who is near them.
#ifndef CAI_WORLD_NEIGHBOURS_H
#define CAI_WORLD_NEIGHBOURS_H

#include "world/world.h"

void cai_sense_neighbours(cai_world *world);

// The step of each tenth of a second in which creatures look ahead. It is half way between two searches for
// neighbours, so that no one step has both to do.
static inline uint32_t cai_look_ahead_phase(const cai_bodies *bodies) {
    return bodies->think_steps / 2;
}

#endif
