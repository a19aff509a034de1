/* Hears of the nodes in the scene tree that matter to creatures, though they are not ours. */
#ifndef SIMULATION_TREE_H
#define SIMULATION_TREE_H

#include "simulation/simulation.h"

/* Goes through the tree that a node is in, and then through each node that enters it. */
void watch_tree(simulation *sim, gd_object node);
void unwatch_tree(simulation *sim);

/* Whether another peer decides what this MultiplayerSynchronizer carries. */
bool is_receiving(gd_id synchronizer);

#endif
