// What a creature makes of its nearest fellows. These are Reynolds's three rules, over a fixed number of
// neighbours, so that a flock holds together at any density.
#ifndef CAI_BEHAVIOUR_FLOCK_H
#define CAI_BEHAVIOUR_FLOCK_H

#include "behaviour/sim.h"

// All zero for one that is alone.
struct cai_flock {
    cai_vec2 cohesion;   // from it to their centre
    cai_vec2 alignment;  // their mean heading
    cai_vec2 separation; // away from those that are too near; of length 1 for one that it touches
    cai_vec2 huddle;     // while it flees: towards the cornered ones that are just ahead
};

// Whether two creatures of one species belong together.
typedef bool (*cai_fellowship_fn)(const cai_sim *sim, uint32_t row, uint32_t other);

// In the pass that has the tree. Returns the fellows that it took into account.
cai_nearest cai_sense_flock(cai_sim *sim, uint32_t row, cai_fellowship_fn are_fellows);

#endif
