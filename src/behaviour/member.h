// How one member of a herd gets to its place and keeps it.
#ifndef CAI_BEHAVIOUR_MEMBER_H
#define CAI_BEHAVIOUR_MEMBER_H

#include "behaviour/herd.h"

// It was teleported, or its place or the trail is new: it must find its way again.
void cai_member_displaced(cai_sim *sim, uint32_t row);

// The herd must be in shape: see cai_herd_reshape().
cai_point cai_member_destination(const cai_sim *sim, uint32_t row);

// Pass, on every step; each member decides ten times a second.
void cai_members_decide(cai_sim *sim, uint32_t first, uint32_t end);

#endif
