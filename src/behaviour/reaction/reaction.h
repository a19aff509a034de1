// Chooses a reaction from what a creature perceives, and runs it.
#ifndef CAI_BEHAVIOUR_REACTION_REACTION_H
#define CAI_BEHAVIOUR_REACTION_REACTION_H

#include "behaviour/response.h"

// One thought, which does nothing unless it reacts or has cause to.
void cai_react(cai_sim *sim, uint32_t row, float seconds);

// Between steps: the host begins one.
void cai_order_reaction(cai_sim *sim, uint32_t row, uint32_t reaction, uint64_t subject, cai_point place);

// Between steps. Its behaviour has yet to be told.
void cai_end_reaction(cai_sim *sim, uint32_t row);

// Where its reaction is taking it, else where it is.
cai_point cai_reaction_destination(const cai_sim *sim, uint32_t row);

#endif
