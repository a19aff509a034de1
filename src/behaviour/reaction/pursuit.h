// Chasing and investigating: go there, look round, and come back.
#ifndef CAI_BEHAVIOUR_REACTION_PURSUIT_H
#define CAI_BEHAVIOUR_REACTION_PURSUIT_H

#include "behaviour/response.h"

// One thought. False when it is over.
bool cai_pursue(const cai_reactor *it);

#endif
