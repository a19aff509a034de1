// The plane geometry of line segments.
#ifndef CAI_ROUTE_SEGMENTS_H
#define CAI_ROUTE_SEGMENTS_H

#include "base/simd.h"

#include <float.h>

static inline cai_vec2 cai_nearest_on_segment(cai_vec2 from, cai_vec2 to, cai_vec2 point) {
    cai_vec2 along = cai_sub(to, from);
    float ahead = cai_dot(cai_sub(point, from), along);
    float squared = cai_dot(along, along);
    return cai_advance(from, along, cai_clamp(ahead, 0, squared) / cai_max(squared, FLT_MIN));
}

static inline float cai_squared_gap(cai_vec2 from, cai_vec2 to, cai_vec2 point) {
    return cai_distance_squared(cai_nearest_on_segment(from, to, point), point);
}

// Whether two points lie on opposite sides of a line.
static inline bool cai_parts(cai_vec2 from, cai_vec2 to, cai_vec2 a, cai_vec2 b) {
    cai_vec2 along = cai_sub(to, from);
    return (cai_cross(along, cai_sub(a, from)) > 0) != (cai_cross(along, cai_sub(b, from)) > 0);
}

// Whether `line`, from the origin, passes nearer to the segment from `a` to `b` than `clearance`, and than
// both of its own ends. The lanes hold each of the four ends against the other segment, so it takes no
// branch.
static inline bool cai_bars(cai_vec2 a, cai_vec2 b, cai_vec2 line, float clearance) {
    const cai_vec2 side = cai_sub(b, a);
    const cai_v4 along = {cai_f4_of(line.x, line.x, side.x, side.x),
                          cai_f4_of(line.y, line.y, side.y, side.y)};
    const cai_v4 ends = {cai_f4_of(a.x, b.x, -a.x, line.x - a.x), cai_f4_of(a.y, b.y, -a.y, line.y - a.y)};
    const uint32_t left = cai_lane_bits(cai_f4_above(cai_v4_cross(along, ends), 0));
    const cai_f4 squared = cai_v4_dot(along, along);
    const cai_f4 ahead = cai_f4_min(cai_f4_max(cai_v4_dot(ends, along), cai_f4_all(0)), squared);
    const cai_v4 gap =
        cai_v4_sub(ends, cai_v4_scale(along, cai_f4_div(ahead, cai_f4_max(squared, cai_f4_all(FLT_MIN)))));
    float gaps[4];
    cai_f4_store(gaps, cai_v4_dot(gap, gap));
    const bool crosses = ((left ^ left >> 1) & 5) == 5;
    return crosses |
           (cai_min(gaps[0], gaps[1]) < cai_min(cai_square(clearance), 0.98F * cai_min(gaps[2], gaps[3])));
}

#endif
