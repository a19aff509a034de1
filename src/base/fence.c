#include "base/fence.h"

#define PARALLEL 1e-4F // sine of the angle between two rails that are taken never to meet

static inline cai_v4 normal_of(const cai_rail *rail) {
    return cai_v4_load(rail->normal_x, rail->normal_y);
}

// The point on one rail that is nearest to the wish and within the rails before it.
static inline cai_v4 slide(const cai_fence *fence, const cai_rail *rail, cai_v4 wish) {
    cai_v4 normal = normal_of(rail);
    cai_v4 base = cai_v4_scale(normal, cai_f4_sub(cai_f4_all(0), cai_f4_load(rail->slack)));
    cai_f4 distance = cai_v4_cross(normal, wish);
    for (const cai_rail *other = fence->rails; other < rail; other++) {
        cai_f4 rate = cai_v4_cross(normal_of(other), normal);
        cai_f4 spare = cai_f4_add(cai_f4_load(other->slack), cai_v4_dot(base, normal_of(other)));
        cai_mask4 meets = cai_f4_above(cai_f4_abs(rate), PARALLEL);
        cai_mask4 beyond = cai_both(cai_f4_less(spare, cai_f4_mul(rate, distance)), meets);
        cai_f4 corner = cai_f4_div(spare, cai_f4_select(meets, rate, cai_f4_all(1)));
        distance = cai_f4_select(beyond, corner, distance);
    }
    return cai_v4_sidestep(base, normal, distance);
}

void cai_fence_in(const cai_fence *fence, cai_v4 *wish) {
    const cai_v4 wished = *wish;
    cai_v4 best = wished;
    for (const cai_rail *rail = fence->rails; rail < fence->rails + fence->count; rail++) {
        cai_f4 spare = cai_f4_add(cai_v4_dot(best, normal_of(rail)), cai_f4_load(rail->slack));
        cai_mask4 beyond = cai_f4_below(spare, 0);
        if (cai_lane_bits(beyond) != 0) {
            best = cai_v4_select(beyond, slide(fence, rail, wished), best);
        }
    }
    // Nearly parallel rails meet far away, and rounding must not send the body there.
    *wish = cai_v4_limit(best, cai_f4_add(cai_v4_dot(wished, wished), cai_f4_all(1e-20F)));
}
