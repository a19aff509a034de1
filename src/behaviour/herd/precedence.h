// The right of way among a herd's members.
#ifndef CAI_BEHAVIOUR_HERD_PRECEDENCE_H
#define CAI_BEHAVIOUR_HERD_PRECEDENCE_H

#include "behaviour/herd/member.h"

// Highest for whoever is nearest the target, by the way that it must go; 0 at rest.
float cai_member_precedence(const cai_sim *sim, uint32_t row);

#endif
