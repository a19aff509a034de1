#include "base/fence.h"

#define PARALLEL 1e-4F // sine of the angle between two rails that are taken never to meet
#define MOST_RETRIES 2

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

// The rail that a vector passes furthest. Returns by how much, as a negative number, or 0 if it passes none.
static inline cai_f4 find_worst(const cai_fence *fence, cai_v4 vector, cai_v4 *normal) {
    cai_f4 least = cai_f4_all(0);
    *normal = (cai_v4){least, least};
    for (const cai_rail *rail = fence->rails; rail < fence->rails + fence->count; rail++) {
        cai_f4 spare = cai_f4_add(cai_v4_dot(normal_of(rail), vector), cai_f4_load(rail->slack));
        *normal = cai_v4_select(cai_f4_less(spare, least), normal_of(rail), *normal);
        least = cai_f4_min(least, spare);
    }
    return least;
}

// Moves a point along the rail that it lies on until it is within the others. Returns the lanes in which they
// hide all of that rail; the point then lies between the two that do.
static inline cai_mask4 slide(const cai_fence *fence, cai_v4 normal, cai_v4 *point) {
    const cai_f4 endless = cai_f4_all(CAI_NO_LIMIT);
    cai_f4 rightwards = endless;
    cai_f4 high = endless;
    for (const cai_rail *rail = fence->rails; fence->count > 1 && rail < fence->rails + fence->count;
         rail++) {
        cai_f4 rate = cai_v4_cross(normal_of(rail), normal);
        cai_f4 spare = cai_f4_add(cai_v4_dot(normal_of(rail), *point), cai_f4_load(rail->slack));
        cai_f4 room = cai_f4_div(spare, cai_f4_max(cai_f4_abs(rate), cai_f4_all(PARALLEL)));
        high = cai_f4_min(high, cai_f4_add(cai_f4_only(cai_f4_below(rate, PARALLEL), endless), room));
        rightwards =
            cai_f4_min(rightwards, cai_f4_add(cai_f4_only(cai_f4_above(rate, -PARALLEL), endless), room));
    }
    cai_f4 low = cai_f4_sub(cai_f4_all(0), rightwards);
    cai_mask4 hidden = cai_f4_less(high, low);
    cai_f4 nearest = cai_f4_min(cai_f4_max(low, cai_f4_all(0)), high);
    *point = cai_v4_sidestep(*point, normal,
                             cai_f4_select(hidden, cai_f4_times(cai_f4_add(low, high), 0.5F), nearest));
    return hidden;
}

// For a point that lies on a hidden rail: it tries the rails that hide it in turn.
static cai_v4 try_other_rails(const cai_fence *fence, cai_v4 wish, cai_v4 point, cai_mask4 hidden) {
    const cai_f4 squared_length = cai_f4_add(cai_v4_dot(wish, wish), cai_f4_all(1e-20F));
    for (int tries = 0; tries < MOST_RETRIES && cai_lane_bits(hidden) != 0; tries++) {
        cai_v4 normal;
        cai_v4 near = cai_v4_limit(point, squared_length);
        cai_f4 spare = find_worst(fence, near, &normal);
        cai_v4 foot = cai_v4_sub(
            wish, cai_v4_scale(normal, cai_f4_add(cai_v4_dot(normal, cai_v4_sub(wish, near)), spare)));
        foot = cai_v4_select(cai_f4_below(spare, 0), foot, near);
        cai_mask4 still_hidden = slide(fence, normal, &foot);
        point = cai_v4_select(hidden, foot, point);
        hidden = cai_both(hidden, still_hidden);
    }
    return cai_v4_select(hidden, draw_in(fence, cai_v4_limit(point, squared_length)), point);
}

// The nearest vector lies on the rail that the wish passes furthest, unless the others hide all of that rail.
void cai_fence_in(const cai_fence *fence, cai_v4 *vector) {
    const cai_v4 wish = *vector;
    cai_v4 normal;
    cai_f4 spare = find_worst(fence, wish, &normal);
    if (cai_lane_bits(cai_f4_below(spare, 0)) == 0) {
        return;
    }
    *vector = cai_v4_sub(wish, cai_v4_scale(normal, spare));
    cai_mask4 hidden = slide(fence, normal, vector);
    if (cai_lane_bits(hidden) != 0) {
        *vector = try_other_rails(fence, wish, *vector, hidden);
    }
}
