// The plane geometry of line segments.
#ifndef CAI_ROUTE_SEGMENTS_H
#define CAI_ROUTE_SEGMENTS_H

#include "base/vector.h"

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
// both of its own ends. Most segments lie well to one side of it, which is quick to see.
static inline bool cai_bars(cai_vec2 a, cai_vec2 b, cai_vec2 line, float clearance) {
    const float side_a = cai_cross(line, a);
    const float side_b = cai_cross(line, b);
    const float length = cai_dot(line, line);
    const float band = cai_square(clearance) * length;
    if (cai_min(cai_min(cai_square(side_a), cai_square(side_b)), side_a * side_b) > band) {
        return false;
    }
    const bool straddles = (side_a > 0) != (side_b > 0);
    if (straddles && cai_parts(a, b, (cai_vec2){0, 0}, line)) {
        return true;
    }
    // An end of the segment that is not beside the line is nearest to one of the line's own ends.
    float passing = band;
    if (cai_square(side_a) < passing && cai_dot(a, line) > 0 && cai_dot(a, line) < length) {
        passing = cai_square(side_a);
    }
    if (cai_square(side_b) < passing && cai_dot(b, line) > 0 && cai_dot(b, line) < length) {
        passing = cai_square(side_b);
    }
    return passing < band && passing < 0.98F * length * cai_squared_gap(a, b, (cai_vec2){0, 0}) &&
           passing < 0.98F * length * cai_squared_gap(a, b, line);
}

#endif
