// How a member gets on to its herd's trail, and follows it.
#ifndef CAI_BEHAVIOUR_HERD_TRACKING_H
#define CAI_BEHAVIOUR_HERD_TRACKING_H

#include "behaviour/herd/places.h"

#define CAI_HESITATION 0.5F // seconds without progress, after which a member checks its way by rays

// One member, as it thinks.
typedef struct cai_thought {
    cai_sim *sim;
    cai_traveller who;
    cai_member *member;
    const cai_herd_state *herd;
    const cai_stance *self;
} cai_thought;

static inline uint8_t cai_state_of(const cai_thought *now) {
    return now->sim->states[now->who.row];
}

// Whether it can walk straight to a point, and would come out within `leeway` of that point's height.
bool cai_sees(const cai_thought *now, cai_point point, float leeway);

// Sets CAI_ON_TRAIL if it can walk straight to the nearest crumb, and that is within range.
void cai_look_for_trail(const cai_thought *now, float range);

// Now and then, while it is held up: whether the trail is barred, or out of its sight.
bool cai_trail_fails(const cai_thought *now);

// Moves its crumb on. The length is negative when it is past its station.
cai_way cai_follow_trail(const cai_thought *now);

#endif
