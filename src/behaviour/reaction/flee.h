// Fleeing: get away with the flock, watch from a safe distance, and calm down.
#ifndef CAI_BEHAVIOUR_REACTION_FLEE_H
#define CAI_BEHAVIOUR_REACTION_FLEE_H

#include "behaviour/response.h"

// In the pass that has the tree.
void cai_sense_in_flight(cai_sim *sim, uint32_t row);

// One thought. False when it is over.
bool cai_flee(const cai_reactor *it);

#endif
