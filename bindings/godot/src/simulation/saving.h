/* A saved state is a Dictionary: "version", the library's "snapshot", and "nodes", which holds for each
 * node's path its "class", the "ids" of its objects in the snapshot, and its "properties" other than
 * resources. "targets" holds the actor of each plain node that is a target, and "crossings" the creatures
 * that are on route links. */
#ifndef SIMULATION_SAVING_H
#define SIMULATION_SAVING_H

#include "simulation/simulation.h"

/* Of the engine's Error codes. */
enum {
    ERR_UNCONFIGURED = 3,
    ERR_FILE_UNRECOGNIZED = 15,
    ERR_FILE_CORRUPT = 16,
    ERR_INVALID_DATA = 30
};

/* The Error for what the library says of saved bytes. A failure is reported as the member's. */
int64_t error_of_load(member *self, cai_result result);

gd_value simulation_save(simulation *sim);

/* Returns one of the engine's Error codes, and reports the cause of any but OK. */
int64_t simulation_load(simulation *sim, gd_value state);

#endif
