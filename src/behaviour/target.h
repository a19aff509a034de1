// Finds the actor or creature that a behaviour attends to.
#ifndef CAI_BEHAVIOUR_TARGET_H
#define CAI_BEHAVIOUR_TARGET_H

#include "behaviour/sim.h"

#define CAI_CATCHING_GAP 1.2F // radii of a hunter, between it and a body that it has caught

typedef struct cai_target {
    uint32_t row;
    cai_point feet;
    cai_vec2 velocity;
} cai_target;

// During a step. False if the id is null or dead.
bool cai_find_target(const cai_sim *sim, uint64_t id, cai_target *target);

#endif
