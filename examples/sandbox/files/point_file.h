/* Reads routes and trips: text files with the coordinates of one or two points on each line. */
#ifndef SANDBOX_POINT_FILE_H
#define SANDBOX_POINT_FILE_H

#include "scenes/route.h"

/* One `x y z` per line, near the level's floor. */
bool route_load(sandbox_route *route, const char *path, const sandbox_level *level, failure *why);

/* A start near the floor and any goal per line, and perhaps a length, which is ignored. `ends` gets starts
 * and goals by turns. */
bool trips_load(sandbox_route *ends, const char *path, const sandbox_level *level, failure *why);

#endif
