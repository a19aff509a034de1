// Which way a member takes: straight to its place if it sees that, else along the trail, else by a route.
#ifndef CAI_BEHAVIOUR_HERD_WAYFINDING_H
#define CAI_BEHAVIOUR_HERD_WAYFINDING_H

#include "behaviour/herd/tracking.h"

// The floor under what the herd follows, which is where routes lead.
cai_point cai_lead_point(const cai_sim *sim, const cai_herd_state *herd);

// For one whose route to the lead is this long.
static inline bool cai_is_within_herd(const cai_herd_state *herd, float length) {
    return length < herd->settings.distance + herd->front + herd->back + herd->spacing;
}

// Leaves CAI_SEES_PLACE or CAI_ON_TRAIL set, or neither and the route in `route`. False if it must wait for
// rays.
bool cai_choose_way(const cai_thought *now, cai_point place, cai_way *route);

#endif
