// Cuts a body's move down to what its neighbours and the walls that it knows allow.
#ifndef CAI_BODY_SEPARATION_H
#define CAI_BODY_SEPARATION_H

#include "body/bodies.h"

// Of the felt strip's length: how far a body may stray to its side, or back.
#define CAI_STRIP_WIDTH 0.3F

// Whether rays have shown the floor at this point to be free.
static inline bool cai_has_felt(const cai_motion *motion, uint32_t row, cai_vec2 at) {
    cai_vec2 offset = {at.x - motion->felt_x[row], at.y - motion->felt_y[row]};
    cai_vec2 direction = {motion->felt_dx[row], motion->felt_dy[row]};
    float along = cai_dot(offset, direction);
    float astray = cai_max(fabsf(cai_cross(direction, offset)), -along);
    return along < motion->felt_reach[row] && astray < CAI_STRIP_WIDTH * motion->felt_reach[row];
}

// A remembered wall that is about to stop the body, where no ray has shown it to be.
typedef struct cai_doubt {
    uint32_t wall; // CAI_NO_INDEX for none
    float fraction;
} cai_doubt;

// Sets where the body ends this step. It may be called again when more walls are known.
cai_doubt cai_resolve_move(cai_bodies *bodies, uint32_t row);

// Pass.
void cai_separate_bodies(cai_bodies *bodies, uint32_t first, uint32_t end);

#endif
