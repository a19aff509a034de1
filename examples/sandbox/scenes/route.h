/* A line of points for the player to walk. */
#ifndef SANDBOX_ROUTE_H
#define SANDBOX_ROUTE_H

#include "level.h"

/* All zero is an empty route. */
typedef struct sandbox_route {
    cai_vec3 *points;
    double *along; /* Metres from the start to each point. */
    uint32_t count;
} sandbox_route;

/* Reads one `x y z` per line. Every point must be near the level's floor. */
bool route_load(sandbox_route *route, const char *path, const sandbox_level *level, failure *why);
void route_add(sandbox_route *route, cai_vec3 point);
void route_free(sandbox_route *route);

/* These two need at least one point. A distance past the end gives the last. */
double route_length(const sandbox_route *route);
cai_vec3 route_point_at(const sandbox_route *route, double metres);

#endif
