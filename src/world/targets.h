// Finds the herds and paths that have an actor as their target, without looking at them all.
#ifndef CAI_WORLD_TARGETS_H
#define CAI_WORLD_TARGETS_H

#include "behaviour/sim.h"

// Call when a herd or path has been made, or given settings.
void cai_note_herd_target(cai_sim *sim, uint32_t herd);
void cai_note_path_target(cai_sim *sim, uint32_t path);

// The actor is about to be destroyed: tells the creatures that follow it.
void cai_forsake_target(cai_sim *sim, uint32_t actor);

#endif
