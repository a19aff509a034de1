// What a body makes of colliders that the host names or moves.
#ifndef CAI_BODY_SURFACES_H
#define CAI_BODY_SURFACES_H

#include "body/bodies.h"

// In doubts.
#define CAI_ABOARD_DOUBTS 2
#define CAI_WARY_DOUBTS 20
#define CAI_TOUCHING_DOUBTS 3

// For every hit of a body's own rays. A body that meets something movable starts to watch it.
static inline void cai_heed_surface(cai_bodies *bodies, uint32_t row, const cai_surface *surface,
                                    bool floor) {
    if (surface->collider == 0 && !surface->movable && !bodies->level_moves) {
        return;
    }
    if (surface->movable || !bodies->level_moves) {
        cai_set_flag(bodies, row, CAI_WATCHFUL, true);
    }
    if (!bodies->level_moves) {
        cai_notify(bodies, row, CAI_NOTICE_LEVEL_MOVES);
        return;
    }
    cai_ride *ride = &bodies->rides[row];
    if (surface->movable) {
        ride->wary = CAI_WARY_DOUBTS;
        ride->aboard = floor ? CAI_ABOARD_DOUBTS : ride->aboard;
    }
    // It may be about to stand on another collider.
    if (floor && surface->collider != ride->floor) {
        cai_set_flag(bodies, row, CAI_WATCHFUL, true);
    }
}

#endif
