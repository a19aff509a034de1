// How one member of a herd gets to its place and keeps it.
#ifndef CAI_BEHAVIOUR_HERD_MEMBER_H
#define CAI_BEHAVIOUR_HERD_MEMBER_H

#include "behaviour/herd/herd.h"
#include "travel/dodge.h"

enum cai_member_bit {
    CAI_SEES_PLACE = 1, // it heads straight there
    CAI_ON_TRAIL = 2,   // else it follows the trail from its `crumb`; with neither, it seeks the trail
    CAI_SETTLED = 4,
    CAI_IN_PLACE = 8,      // it settled on its place, rather than as near as it could get
    CAI_QUEUED = 16,       // it settled behind another
    CAI_PLACE_TESTED = 32, // since the herd stopped
    CAI_PLACE_FITS = 64,
    CAI_HUGS_TRAIL = 128, // something was in its way beside the trail

    CAI_CUT_OFF = 1024, // it is lost at a barrier across the trail, just after its `crumb`
    CAI_HAS_HAVEN = 2048,
    CAI_CHANGES_LEVEL = 4096, // it is going back to where the trail left its level
};

// Seconds. It goes as fast as would bring it to its place in this time.
#define CAI_CLOSING_TIME 0.5F

// For one whose place moves at `velocity`, and lies at `offset` from it.
static inline cai_vec2 cai_closing_velocity(cai_vec2 velocity, cai_vec2 offset) {
    return cai_advance(velocity, offset, 1 / CAI_CLOSING_TIME);
}

// Gives it fresh patience.
static inline void cai_member_restart(cai_member *member) {
    member->stalled_time = 0;
    member->nearest = 4.0F * CAI_MAX_COORDINATE;
}

// It was teleported, or its place or the trail is new: it must find its way again.
void cai_member_displaced(cai_sim *sim, uint32_t row);

// Its own position until the herd has had a step to lay out its places.
cai_point cai_member_destination(const cai_sim *sim, uint32_t row);

// It is exactly still, and means to stay so.
bool cai_member_rests(const cai_sim *sim, uint32_t row);

#endif
