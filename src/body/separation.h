// Cuts a body's move down to what its neighbours and the walls that it knows allow.
#ifndef CAI_BODY_SEPARATION_H
#define CAI_BODY_SEPARATION_H

#include "body/bodies.h"

// A remembered wall that is about to stop the body, where no ray has shown it to be.
typedef struct cai_doubt {
    uint32_t wall; // CAI_NO_INDEX for none
    float fraction;
} cai_doubt;

// Sets anew where the body ends this step, when more walls are known.
cai_doubt cai_resolve_move(cai_bodies *bodies, uint32_t row);

// Pass, over rows that have no flags but those `present`. A body that is left with a doubt must feel.
void cai_separate_bodies(cai_bodies *bodies, uint32_t first, uint32_t end, uint32_t present);

#endif
