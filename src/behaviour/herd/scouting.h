// How a herd keeps its trail: lays it after its lead, shortens it, and measures the room beside it. The rays
// are cast in the name of its first member.
#ifndef CAI_BEHAVIOUR_HERD_SCOUTING_H
#define CAI_BEHAVIOUR_HERD_SCOUTING_H

#include "behaviour/herd/herd.h"

// Whether one line of rays shows floor and no wall from one point to the other.
bool cai_herd_can_reach(cai_sim *sim, const cai_herd_state *herd, cai_point from, cai_point to);

// The same, with a line along each side of a member as well.
bool cai_herd_can_walk(cai_sim *sim, const cai_herd_state *herd, cai_point from, cai_point to);

// A new trail runs straight to the lead, from the members' side and as far as the level allows. False for
// want of a ray.
bool cai_begin_trail(cai_sim *sim, cai_herd_state *herd, const cai_lead *lead);

// The floor under a lead that jumps, or its last height over a gap.
cai_point cai_ground_lead(cai_sim *sim, cai_herd_state *herd, cai_point feet);

static inline void cai_lay_trail(cai_herd_state *herd, cai_point to) {
    herd->progress = cai_max(herd->progress - cai_extend_trail(&herd->trail, to), 0);
}

// Ends the trail at the first crumb ahead of the centre.
void cai_cut_trail_ahead(cai_sim *sim, cai_herd_state *herd);

// When the lead has doubled back or circled, the herd need not walk the detour.
void cai_cut_detour(cai_sim *sim, cai_herd_state *herd, cai_point lead, float leash);

// Measures new crumbs, and sets `open` and `tight`.
void cai_survey_trail(cai_sim *sim, cai_herd_state *herd);

// Whether the lead has gone straight up or down to another storey, as by a lift or a ladder.
bool cai_is_cut_off(const cai_sim *sim, const cai_herd_state *herd, cai_point lead);

// Now and then a herd at rest tries one place that did not fit.
void cai_watch_places(cai_sim *sim, cai_herd_state *herd, float seconds);

#endif
