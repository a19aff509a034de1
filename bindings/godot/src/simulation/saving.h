/* A saved state is a Dictionary: "version", the library's "snapshot", and "nodes", which holds for each
 * node's path its "class", the "ids" of its objects in the snapshot, and its "properties" other than
 * resources. "targets" holds the actor of each plain node that is a target. */
#ifndef SIMULATION_SAVING_H
#define SIMULATION_SAVING_H

#include "simulation/simulation.h"

gd_value simulation_save(simulation *sim);

/* Returns one of the engine's Error codes, and reports the cause of any but OK. */
int64_t simulation_load(simulation *sim, gd_value state);

#endif
