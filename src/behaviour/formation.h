// A herd whose members all keep their places is a formation: one disc to the neighbour search.
#ifndef CAI_BEHAVIOUR_FORMATION_H
#define CAI_BEHAVIOUR_FORMATION_H

#include "behaviour/sim.h"

// Pass, on one thread, before the bodies are filed.
void cai_form_herds(cai_sim *sim);

#endif
