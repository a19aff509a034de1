// Draws the simulation as lines.
#ifndef CAI_WORLD_DEBUG_H
#define CAI_WORLD_DEBUG_H

#include "behaviour/sim.h"

// Takes one line, in our axes and in metres.
typedef void (*cai_line_fn)(void *user, cai_point from, cai_point to, uint32_t layer, uint32_t colour);

// `layers` has bits of cai_debug_layer.
void cai_draw_sim(const cai_sim *sim, uint32_t layers, cai_line_fn take, void *user);

#endif
