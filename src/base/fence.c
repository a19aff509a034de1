#include "base/fence.h"

// The point on one rail that is nearest to the wish and within the rails before it.
static cai_vec2 slide(const cai_fence *fence, uint32_t index, cai_vec2 wish) {
    const cai_rail *rail = &fence->rails[index];
    cai_vec2 base = cai_scale(rail->normal, -rail->slack);
    cai_vec2 along = cai_left(rail->normal);
    float distance = cai_dot(wish, along);
    for (uint32_t i = 0; i < index; i++) {
        const cai_rail *other = &fence->rails[i];
        float rate = cai_dot(along, other->normal);
        float spare = other->slack + cai_dot(base, other->normal);
        if (spare + rate * distance < 0 && fabsf(rate) > 1e-4F) {
            distance = -spare / rate;
        }
    }
    // Nearly parallel rails meet far away, and rounding must not send the body there.
    return cai_limit(cai_advance(base, along, distance), cai_length(wish));
}

cai_vec2 cai_fence_in(const cai_fence *fence, cai_vec2 wish) {
    cai_vec2 best = wish;
    for (uint32_t i = 0; i < fence->count; i++) {
        if (cai_dot(best, fence->rails[i].normal) < -fence->rails[i].slack) {
            best = slide(fence, i, wish);
        }
    }
    return best;
}
