// Avoidance ahead of time. Each meeting that lies ahead asks for the least change of velocity that would
// clear it, as in a velocity obstacle. All lean to their right, and against a stream they fall in with those
// beside them, so that lanes form before bodies touch.
#ifndef CAI_CROWD_ANTICIPATION_H
#define CAI_CROWD_ANTICIPATION_H

#include "crowd/encounter.h"
#include "crowd/search.h"

#define CAI_CLEAR_SEARCHES 4U // on a clear course it looks ahead after one of this many

// From 0 beside a wall to 1 well clear of any.
float cai_openness(const cai_bodies *bodies, uint32_t row);

static inline bool cai_looks_ahead(const cai_intent *intent) {
    return intent->role >= CAI_GOES && intent->role <= CAI_RETURNS;
}

// In this tenth of a second.
static inline bool cai_is_due_to_look_ahead(const cai_crowd *crowd, const cai_bodies *bodies, uint32_t row) {
    uint32_t turn = (uint32_t)(bodies->step / bodies->think_steps) + row;
    return crowd->intents && crowd->traffic && cai_looks_ahead(&crowd->intents[row]) &&
           (!(crowd->traffic[row].bits & CAI_COURSE_CLEAR) || turn % CAI_CLEAR_SEARCHES == 0);
}

// Pass, after the grid is filled: sets the swerves of those that are due.
void cai_look_ahead(cai_crowd *crowd, const cai_bodies *bodies, uint32_t first, uint32_t end);

// What is left of a swerve after a tenth of a second in which nothing calls for it.
cai_vec2 cai_fade_swerve(cai_vec2 former);

#endif
