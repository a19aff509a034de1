// The centre of a herd: it follows the trail at a safe distance from the lead, and gives way.
#ifndef CAI_BEHAVIOUR_HERD_CENTRE_H
#define CAI_BEHAVIOUR_HERD_CENTRE_H

#include "behaviour/herd/herd.h"

#define CAI_FOLLOW_SECONDS 0.5F // the centre goes as fast as would take up its slack in this time

// Where it will be when the herd next thinks.
static inline cai_point cai_planned_centre(const cai_herd_state *herd) {
    return cai_point_add(cai_trail_point(&herd->trail, herd->progress), cai_lift(herd->shift, 0));
}

// From the centre to where the lead belongs.
float cai_leash_of(const cai_herd_state *herd, const cai_lead *lead);

// Plans its next `seconds`, and gives members their cues.
void cai_move_centre(cai_sim *sim, cai_herd_state *herd, const cai_lead *lead, float seconds);

#endif
