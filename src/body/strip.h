// The strip of floor that a body's last rays showed to be free. It may move there without new rays.
#ifndef CAI_BODY_STRIP_H
#define CAI_BODY_STRIP_H

#include "base/simd.h"
#include "body/bodies.h"

// Of its length: how far a body may stray to its side, or back.
#define CAI_STRIP_WIDTH 0.3F

// A bit for each of four rows whose point is on its strip.
static inline uint32_t cai_on_strips(const cai_motion *motion, size_t row, cai_v4 at) {
    cai_v4 offset = cai_v4_sub(at, cai_v4_load(motion->felt_x + row, motion->felt_y + row));
    cai_v4 direction = cai_v4_load(motion->felt_dx + row, motion->felt_dy + row);
    cai_f4 reach = cai_f4_load(motion->felt_reach + row);
    cai_f4 along = cai_v4_dot(offset, direction);
    cai_f4 astray = cai_f4_max(cai_f4_abs(cai_v4_cross(direction, offset)), cai_f4_sub(cai_f4_all(0), along));
    return cai_lane_bits(
        cai_both(cai_f4_less(along, reach), cai_f4_less(astray, cai_f4_times(reach, CAI_STRIP_WIDTH))));
}

// The same for one row.
static inline bool cai_on_strip(const cai_motion *motion, uint32_t row, cai_vec2 at) {
    return cai_on_strips(motion, row - row % 4, cai_v4_all(at)) >> row % 4 & 1;
}

#endif
