// How a member finds its way without a map: straight to its place where it can, else by the trail.
#ifndef CAI_BEHAVIOUR_WAYFINDING_H
#define CAI_BEHAVIOUR_WAYFINDING_H

#include "behaviour/member.h"

typedef struct cai_way {
    cai_vec2 direction; // in which to go now
    float distance;     // still to go; negative when it is past its place on the trail
} cai_way;

// Its place where there is room for the whole pattern.
cai_point cai_open_place(const cai_herd_state *herd, const cai_member *member);

// Its place in the pattern as that is bent along the trail, and narrowed to the room there.
cai_point cai_trail_place(const cai_herd_state *herd, const cai_member *member, float radius);

// Updates CAI_SEES_PLACE, with a few rays now and then.
void cai_look_for_place(cai_sim *sim, uint32_t row, const cai_herd_state *herd);

// Tries one crumb, and sets CAI_ON_TRAIL if it can walk there. Returns the way to the nearest crumb.
cai_way cai_look_for_trail(cai_sim *sim, uint32_t row, const cai_herd_state *herd);

// Moves its crumb on. Clears CAI_ON_TRAIL if it has lost the trail.
cai_way cai_follow_trail(cai_sim *sim, uint32_t row, const cai_herd_state *herd);

#endif
