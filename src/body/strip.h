// The strip of floor that a body's last rays showed to be free. It may move there without new rays.
#ifndef CAI_BODY_STRIP_H
#define CAI_BODY_STRIP_H

#include "base/simd.h"
#include "body/bodies.h"

// In radii. A strip is shorter than a radius, so a wall that appears clear of the body is felt before the
// centre gets there.
#define CAI_STRIP_LENGTH 0.9F

// Of its length: how far a body may stray to its side, or back.
#define CAI_STRIP_WIDTH 0.3F

// Marks those of four rows whose point is on its strip.
static inline cai_mask4 cai_on_strips(const cai_motion *motion, size_t row, cai_v4 at) {
    cai_v4 offset = cai_v4_sub(at, cai_v4_load(motion->felt_x + row, motion->felt_y + row));
    cai_v4 direction = cai_v4_load(motion->felt_dx + row, motion->felt_dy + row);
    cai_f4 reach = cai_f4_load(motion->felt_reach + row);
    cai_f4 along = cai_v4_dot(offset, direction);
    cai_f4 astray = cai_f4_max(cai_f4_abs(cai_v4_cross(direction, offset)), cai_f4_sub(cai_f4_all(0), along));
    return cai_both(cai_f4_less(along, reach), cai_f4_less(astray, cai_f4_times(reach, CAI_STRIP_WIDTH)));
}

// The same for one row.
static inline bool cai_on_strip(const cai_motion *motion, uint32_t row, cai_vec2 at) {
    return cai_lane_bits(cai_on_strips(motion, row - row % 4, cai_v4_all(at))) >> row % 4 & 1;
}

// Level rays, one in each lane.
typedef struct cai_four_rays {
    float origin_x[4], origin_y[4], direction_x[4], direction_y[4], range[4];
} cai_four_rays;

#define CAI_MOST_AIMS 4

// The wall rays that four bodies need for new strips along their moves. The first runs along the move.
typedef struct cai_aims {
    cai_four_rays rays[CAI_MOST_AIMS];
    float length[4];         // of the move; 0 for a body that needs no strip
    uint32_t turning, tight; // bits of the lanes that need a third ray, and a fourth
    bool far_out;            // one of them is over half way to the world's end
} cai_aims;

void cai_aim_strips(const cai_bodies *bodies, const uint32_t rows[4], cai_aims *aims);

// One that needs a ray needs those before it too.
static inline bool cai_needs_ray(const cai_aims *aims, size_t lane, size_t index) {
    return index < 2 || ((index == 2 ? aims->turning : aims->tight) >> lane & 1);
}

// When its rays have been cast.
static inline void cai_claim_strip(cai_bodies *bodies, size_t row, const cai_aims *aims, size_t lane) {
    const cai_four_rays *centre = &aims->rays[0];
    bodies->flags[row] ^= CAI_SWEEPS_LEFT;
    bodies->motion.felt_x[row] = centre->origin_x[lane];
    bodies->motion.felt_y[row] = centre->origin_y[lane];
    bodies->motion.felt_dx[row] = centre->direction_x[lane];
    bodies->motion.felt_dy[row] = centre->direction_y[lane];
    bodies->motion.felt_reach[row] = CAI_STRIP_LENGTH * bodies->before[row].radius;
}

#endif
