// The strip of floor that a body's last rays showed to be free. It may move there without new rays.
#ifndef CAI_BODY_STRIP_H
#define CAI_BODY_STRIP_H

#include "base/simd.h"
#include "body/bodies.h"

// In radii. A strip is shorter than a radius, so a wall that appears clear of the body is felt before the
// centre gets there.
#define CAI_STRIP_LENGTH 0.9F
#define CAI_SHORT_STRIP_LENGTH 0.65F

// Of its length: how far a body may stray to its side, or back. Shape casts are few, so it can be less.
#define CAI_STRIP_WIDTH 0.3F
#define CAI_SWEPT_STRIP_WIDTH 0.05F

// Among clutter a body may stray less, so its strips are shorter.
static inline float cai_strip_length(const cai_bodies *bodies, uint32_t row) {
    return (bodies->lanes[row].clutter > 0 ? CAI_SHORT_STRIP_LENGTH : CAI_STRIP_LENGTH) *
           bodies->before[row].radius;
}

static inline float cai_strip_width(const cai_bodies *bodies) {
    return bodies->caster.shape_cast ? CAI_SWEPT_STRIP_WIDTH : CAI_STRIP_WIDTH;
}

// Marks those of four rows whose point is on its strip.
static inline cai_mask4 cai_on_strips(const cai_motion *motion, size_t row, cai_v4 at, float width) {
    cai_v4 offset = cai_v4_sub(at, cai_v4_load(motion->felt_x + row, motion->felt_y + row));
    cai_v4 direction = cai_v4_load(motion->felt_dx + row, motion->felt_dy + row);
    cai_f4 reach = cai_f4_load(motion->felt_reach + row);
    cai_f4 along = cai_v4_dot(offset, direction);
    cai_f4 left = cai_v4_cross(direction, offset);
    cai_mask4 within_ends =
        cai_both(cai_f4_less(along, reach), cai_f4_less(cai_f4_times(reach, -width), along));
    cai_mask4 within_sides =
        cai_both(cai_f4_less(left, cai_f4_load(motion->felt_left + row)),
                 cai_f4_above(cai_f4_add(left, cai_f4_load(motion->felt_right + row)), 0));
    return cai_both(within_ends, within_sides);
}

// The same for one row.
static inline bool cai_on_strip(const cai_bodies *bodies, uint32_t row, cai_vec2 at) {
    cai_mask4 on = cai_on_strips(&bodies->motion, row - row % 4, cai_v4_all(at), cai_strip_width(bodies));
    return cai_lane_bits(on) >> row % 4 & 1;
}

static inline cai_vec2 cai_strip_start(const cai_bodies *bodies, uint32_t row) {
    return (cai_vec2){bodies->motion.felt_x[row], bodies->motion.felt_y[row]};
}

static inline cai_vec2 cai_strip_direction(const cai_bodies *bodies, uint32_t row) {
    return (cai_vec2){bodies->motion.felt_dx[row], bodies->motion.felt_dy[row]};
}

// How far a point is along the strip, and to its left.
static inline cai_vec2 cai_along_strip(const cai_bodies *bodies, uint32_t row, cai_vec2 at) {
    cai_vec2 offset = cai_sub(at, cai_strip_start(bodies, row));
    cai_vec2 direction = cai_strip_direction(bodies, row);
    return (cai_vec2){cai_dot(direction, offset), cai_cross(direction, offset)};
}

static inline void cai_lay_strip(cai_bodies *bodies, uint32_t row, cai_vec2 start, cai_vec2 direction) {
    bodies->motion.felt_x[row] = start.x;
    bodies->motion.felt_y[row] = start.y;
    bodies->motion.felt_dx[row] = direction.x;
    bodies->motion.felt_dy[row] = direction.y;
}

// Its next move needs a new lane. A way out of a solid is kept.
static inline void cai_close_lane(cai_bodies *bodies, uint32_t row) {
    bodies->motion.felt_reach[row] = 0;
    if (!(bodies->lanes[row].bits & CAI_ESCAPING)) {
        bodies->lanes[row].clear = 0;
    }
}

#endif
