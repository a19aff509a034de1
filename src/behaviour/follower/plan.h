// How one follower gets to its place in a queue, and what state that puts it in.
#ifndef CAI_BEHAVIOUR_FOLLOWER_PLAN_H
#define CAI_BEHAVIOUR_FOLLOWER_PLAN_H

#include "behaviour/follower/follower.h"

#define CAI_LOOK_AHEAD_RADII 2.2F
#define CAI_LOOK_AHEAD_SECONDS 0.12F

typedef struct cai_orders {
    enum cai_aim aim;
    float keep;       // distance to keep from the source of the path's spread
    uint32_t barrier; // the closed link that keeps it from its aim, or CAI_NO_INDEX
} cai_orders;

// How far along the path it looks for the point to steer for.
static inline float cai_look_ahead_distance(const cai_stance *self) {
    return cai_max(CAI_LOOK_AHEAD_RADII * self->radius, CAI_LOOK_AHEAD_SECONDS * self->speed);
}

void cai_plan_follower(cai_sim *sim, uint32_t row, const cai_orders *orders);

// It has nowhere to go.
void cai_stand_follower(cai_sim *sim, uint32_t row);

#endif
