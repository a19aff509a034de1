// Straight limits on a plane vector, such as a body's move, and the nearest vector within them all.
// A fence holds four such problems side by side.
#ifndef CAI_BASE_FENCE_H
#define CAI_BASE_FENCE_H

#include "base/simd.h"

#define CAI_MAX_RAILS 12

// The slack of a rail that limits nothing.
#define CAI_NO_LIMIT 1e9F

// A vector may go at most `slack` against the normal. Slack is never negative, so zero is always allowed.
typedef struct cai_rail {
    float normal_x[4], normal_y[4], slack[4];
} cai_rail;

typedef struct cai_fence {
    cai_rail rails[CAI_MAX_RAILS];
    uint32_t count;
} cai_fence;

static inline void cai_store_rails(cai_rail *rail, cai_v4 normal, cai_f4 slack) {
    cai_f4_store(rail->normal_x, normal.x);
    cai_f4_store(rail->normal_y, normal.y);
    cai_f4_store(rail->slack, slack);
}

// The same rail in every lane.
static inline void cai_add_rail(cai_fence *fence, cai_vec2 normal, float slack) {
    cai_store_rails(&fence->rails[fence->count++], cai_v4_all(normal), cai_f4_all(cai_max(slack, 0)));
}

// In one lane. `index` may be that of the next rail, which then limits no other lane.
static inline void cai_set_rail(cai_fence *fence, uint32_t index, uint32_t lane, cai_vec2 normal,
                                float slack) {
    if (index == fence->count) {
        cai_add_rail(fence, normal, CAI_NO_LIMIT);
    }
    cai_rail *rail = &fence->rails[index];
    rail->normal_x[lane] = normal.x;
    rail->normal_y[lane] = normal.y;
    rail->slack[lane] = cai_max(slack, 0);
}

// Each vector becomes the nearest that is within its rails, or in a tight corner one near that. One that is
// within them keeps its value.
void cai_fence_in(const cai_fence *fence, cai_v4 *vector);

#endif
