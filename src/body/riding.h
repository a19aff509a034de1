// Bodies in a level that moves. A watchful body rides its floor, is pushed by walls, and leaves solids.
#ifndef CAI_BODY_RIDING_H
#define CAI_BODY_RIDING_H

#include "body/bodies.h"

// Whether the host has carried it for this tick. Its floor then does not carry it as well.
static inline bool cai_host_carries(const cai_bodies *bodies, const cai_ride *ride) {
    return ride->carried_at == (uint32_t)bodies->tick_step + 1;
}

// How far it was carried in its last step, by its floor or by the host.
static inline cai_point cai_drift_of(const cai_bodies *bodies, uint32_t row) {
    return bodies->level_moves ? bodies->rides[row].drift : (cai_point){0, 0, 0};
}

// The same as a level velocity.
static inline cai_vec2 cai_drift_velocity(const cai_bodies *bodies, uint32_t row) {
    return bodies->level_moves && cai_has_flag(bodies, row, CAI_WATCHFUL)
               ? cai_scale(cai_plan(bodies->rides[row].drift), 1 / bodies->step_seconds)
               : (cai_vec2){0, 0};
}

// After the pass: whether its floor carried it in this step.
static inline bool cai_has_ridden(const cai_bodies *bodies, uint32_t row) {
    const cai_ride *ride = &bodies->rides[row];
    return cai_has_flag(bodies, row, CAI_WATCHFUL) && !cai_host_carries(bodies, ride) &&
           (cai_point_dot(ride->drift, ride->drift) > 0 || ride->turn != 0);
}

// Pass, once the bodies' own moves stand.
void cai_follow_level(cai_bodies *bodies, uint32_t first, uint32_t end);

#endif
