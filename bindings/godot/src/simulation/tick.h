/* One physics frame of a simulation: from the nodes to the library, and back. */
#ifndef SIMULATION_TICK_H
#define SIMULATION_TICK_H

#include "simulation/simulation.h"

/* Runs no script, so nothing is freed meanwhile. The tick's signals follow later in the same frame. */
void simulation_tick(simulation *sim, float seconds);

void simulation_set_step_factor(simulation *sim, uint32_t factor);

void simulation_read_nodes(simulation *sim);
void simulation_show_poses(simulation *sim);

/* After a load or a shift: each member's position is out of date, and what the library knows of the level is
 * not. */
void simulation_displace(simulation *sim);

#endif
