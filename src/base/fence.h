// Straight limits on a plane vector, such as a body's move, and the nearest vector within them all.
#ifndef CAI_BASE_FENCE_H
#define CAI_BASE_FENCE_H

#include "base/vector.h"

#define CAI_MAX_RAILS 16

// A vector may go at most `slack` against `normal`. Slack is never negative, so zero is always allowed.
typedef struct cai_rail {
    cai_vec2 normal;
    float slack;
} cai_rail;

typedef struct cai_fence {
    uint32_t count;
    cai_rail rails[CAI_MAX_RAILS];
} cai_fence;

static inline void cai_add_rail(cai_fence *fence, cai_vec2 normal, float slack) {
    fence->rails[fence->count++] = (cai_rail){normal, cai_max(slack, 0)};
}

cai_vec2 cai_fence_in(const cai_fence *fence, cai_vec2 wish);

#endif
