/* A line of points, such as the player walks. */
#ifndef SANDBOX_ROUTE_H
#define SANDBOX_ROUTE_H

#include "level.h"

/* All zero is an empty route. */
typedef struct sandbox_route {
    cai_vec3 *points;
    double *along; /* Metres from the start to each point. */
    uint32_t count;
} sandbox_route;

void route_add(sandbox_route *route, cai_vec3 point);
void route_free(sandbox_route *route);

/* These two need at least one point. A distance past the end gives the last. */
double route_length(const sandbox_route *route);
cai_vec3 route_point_at(const sandbox_route *route, double metres);

#endif
