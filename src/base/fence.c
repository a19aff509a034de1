#include "base/fence.h"

#define PARALLEL 1e-4F // sine of the angle between two rails that are taken never to meet

static inline cai_v4 normal_of(const cai_rail *rail) {
    return cai_v4_load(rail->normal_x, rail->normal_y);
}

// Draws a vector towards zero until it is within every rail.
static cai_v4 draw_in(const cai_fence *fence, cai_v4 vector) {
    cai_f4 share = cai_f4_all(1);
    for (const cai_rail *rail = fence->rails; rail < fence->rails + fence->count; rail++) {
        cai_f4 against = cai_f4_sub(cai_f4_all(0), cai_v4_dot(vector, normal_of(rail)));
        cai_f4 most = cai_f4_div(cai_f4_load(rail->slack), cai_f4_max(against, cai_f4_all(1e-20F)));
        share = cai_f4_select(cai_f4_above(against, 0), cai_f4_min(share, most), share);
    }
    return cai_v4_scale(vector, share);
}

// The nearest vector lies on the rail that the wish passes furthest, unless the others hide all of that rail.
void cai_fence_in(const cai_fence *fence, cai_v4 *vector) {
    const cai_rail *end = fence->rails + fence->count;
    const cai_v4 wish = *vector;
    cai_f4 least = cai_f4_all(0);
    cai_v4 normal = {least, least};
    for (const cai_rail *rail = fence->rails; rail < end; rail++) {
        cai_f4 spare = cai_f4_add(cai_v4_dot(normal_of(rail), wish), cai_f4_load(rail->slack));
        normal = cai_v4_select(cai_f4_less(spare, least), normal_of(rail), normal);
        least = cai_f4_min(least, spare);
    }
    if (cai_lane_bits(cai_f4_below(least, 0)) == 0) {
        return;
    }
    cai_v4 foot = cai_v4_sub(wish, cai_v4_scale(normal, least));

    // How endless it must move from there along the rail, to the left, to be within the others.
    const cai_f4 endless = cai_f4_all(CAI_NO_LIMIT);
    cai_f4 rightwards = endless;
    cai_f4 high = endless;
    for (const cai_rail *rail = fence->rails; fence->count > 1 && rail < end; rail++) {
        cai_f4 rate = cai_v4_cross(normal_of(rail), normal);
        cai_f4 spare = cai_f4_add(cai_v4_dot(normal_of(rail), foot), cai_f4_load(rail->slack));
        cai_f4 room = cai_f4_div(spare, cai_f4_max(cai_f4_abs(rate), cai_f4_all(PARALLEL)));
        high = cai_f4_min(high, cai_f4_add(cai_f4_only(cai_f4_below(rate, PARALLEL), endless), room));
        rightwards =
            cai_f4_min(rightwards, cai_f4_add(cai_f4_only(cai_f4_above(rate, -PARALLEL), endless), room));
    }
    cai_f4 low = cai_f4_sub(cai_f4_all(0), rightwards);
    *vector = cai_v4_sidestep(foot, normal, cai_f4_min(cai_f4_max(low, cai_f4_all(0)), high));
    cai_mask4 hidden = cai_f4_less(high, low);
    if (cai_lane_bits(hidden) != 0) {
        cai_v4 between = cai_v4_sidestep(foot, normal, cai_f4_times(cai_f4_add(low, high), 0.5F));
        between = cai_v4_limit(between, cai_f4_add(cai_v4_dot(wish, wish), cai_f4_all(1e-20F)));
        *vector = cai_v4_select(hidden, draw_in(fence, between), *vector);
    }
}
