/* One physics frame of a simulation: from the nodes to the library, and back. */
#ifndef SIMULATION_TICK_H
#define SIMULATION_TICK_H

#include "simulation/simulation.h"

/* Runs no script, so nothing is freed meanwhile. The tick's signals follow later in the same frame. */
void simulation_tick(simulation *sim, float seconds, gd_object ray_node, uint32_t mask);

void simulation_read_nodes(simulation *sim);
void simulation_show_poses(simulation *sim);

/* Tells each member that its node's position is out of date. */
void simulation_displace(simulation *sim);

#endif
