// When a member of a herd that stands stops trying to get any nearer, and when it tries again.
//
// Each cai_settles_ function returns true if the member has settled, and so is idle.
#ifndef CAI_BEHAVIOUR_HERD_SETTLING_H
#define CAI_BEHAVIOUR_HERD_SETTLING_H

#include "behaviour/herd/thought.h"
#include "behaviour/herd/wayfinding.h"

// In radii: how far from its place it may be pushed and stay.
#define CAI_OUT_OF_PLACE 0.45F

// It sees its place at `offset`.
bool cai_settles_at_place(const cai_thought *now, cai_vec2 offset, float distance);

// It has come as far along the trail as it should.
bool cai_settles_at_trails_end(const cai_thought *now);

// It is held up on the trail, with its place in a spot that has no room for it.
bool cai_settles_in_queue(const cai_thought *now, cai_trail_way way);

// It is held up on the trail, and out of patience.
bool cai_settles_on_the_way(const cai_thought *now, cai_trail_way way);

// However the crowd churns, a herd that stands comes to rest.
bool cai_settles_after_fuss(const cai_thought *now);

// Unsettles it if not.
bool cai_stays_settled(const cai_thought *now);

void cai_unsettle(cai_member *member);

#endif
