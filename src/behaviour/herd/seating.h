// Gives a new herd's members the places that are nearest to where they stand.
#ifndef CAI_BEHAVIOUR_HERD_SEATING_H
#define CAI_BEHAVIOUR_HERD_SEATING_H

#include "behaviour/herd/herd.h"

// The herd must be in shape, and have its trail.
void cai_seat_members(cai_sim *sim, cai_herd_state *herd);

#endif
