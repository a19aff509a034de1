// How one member of a herd gets to its place and keeps it.
#ifndef CAI_BEHAVIOUR_HERD_MEMBER_H
#define CAI_BEHAVIOUR_HERD_MEMBER_H

#include "behaviour/herd/herd.h"

// Its own position until the herd has had a step to lay out its places.
cai_point cai_member_destination(const cai_sim *sim, uint32_t row);

// It is exactly still, and means to stay so.
bool cai_member_rests(const cai_sim *sim, uint32_t row);

#endif
