// The walker's state machine: it goes straight, and turns at obstacles.
#ifndef CAI_BEHAVIOUR_WALKER_MACHINE_H
#define CAI_BEHAVIOUR_WALKER_MACHINE_H

#include "behaviour/walker/state.h"

// Forgets all but its chance, and sets off the way that it faces. Between steps.
void cai_reset_walker(cai_sim *sim, uint32_t row);

// Returns its next cai_state.
uint8_t cai_walker_think(cai_sim *sim, uint32_t row, float seconds);

#endif
