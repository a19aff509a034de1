// Avoidance ahead of time. Each meeting that lies ahead asks for the least change of velocity that would
// clear it, as in a velocity obstacle. All lean to their right, and against a stream they fall in with those
// beside them, so that lanes form before bodies touch.
#ifndef CAI_CROWD_ANTICIPATION_H
#define CAI_CROWD_ANTICIPATION_H

#include "crowd/encounter.h"
#include "crowd/search.h"

// Tenths of a second from one look ahead to the next.
#define CAI_LOOK_PERIOD 3U
#define CAI_CLEAR_LOOK_PERIOD 6U // on a clear course

// From 0 beside a wall to 1 well clear of any.
float cai_openness(const cai_bodies *bodies, uint32_t row);

static inline bool cai_looks_ahead(const cai_intent *intent) {
    return intent->role >= CAI_GOES && intent->role <= CAI_RETURNS && !(intent->bits & CAI_KEEPS_LINE);
}

// Pass, after the grid is filled: sets the swerves of those that are due.
void cai_look_ahead(cai_crowd *crowd, cai_bodies *bodies, uint32_t first, uint32_t end);

// What is left of a swerve after a look at which nothing calls for it.
cai_vec2 cai_fade_swerve(cai_vec2 former);

#endif
