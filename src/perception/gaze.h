// Where a head looks. Idle glances follow from the seed and the time, so they need no state and cost nothing
// until they are asked for.
#ifndef CAI_PERCEPTION_GAZE_H
#define CAI_PERCEPTION_GAZE_H

#include "body/bodies.h"

// Unit vectors, for the last step and this one. Zero while the head is left to its glances.
typedef struct cai_gaze {
    cai_vec2 before, now;
} cai_gaze;

static inline bool cai_is_gazing(const cai_gaze *gaze) {
    return gaze->now.x != 0 || gaze->now.y != 0;
}

// During a step, it turns the head towards a unit vector, as far as the neck allows.
void cai_turn_head(const cai_bodies *bodies, uint32_t row, cai_gaze *gaze, cai_vec2 direction);

// During a step, it turns the head back to its glances.
void cai_release_head(const cai_bodies *bodies, uint32_t row, cai_gaze *gaze);

// As a step begins.
cai_vec2 cai_look_in_step(const cai_bodies *bodies, uint32_t row, const cai_gaze *gaze);

// Between steps. `blend` is how far from `before` towards `now`; `gaze` may be NULL.
cai_vec2 cai_look_in_pose(const cai_bodies *bodies, uint32_t row, const cai_gaze *gaze, float blend);

#endif
