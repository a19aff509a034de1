#include "route.h"

#include "vector.h"

#include <stdlib.h>

void route_add(sandbox_route *route, cai_vec3 point) {
    uint32_t count = route->count++;
    if ((count & (count - 1)) == 0) {
        route->points = resize_array(route->points, 2 * (size_t)count + 1, sizeof *route->points);
        route->along = resize_array(route->along, 2 * (size_t)count + 1, sizeof *route->along);
    }
    route->points[count] = point;
    route->along[count] = count ? route->along[count - 1] + vec_distance(route->points[count - 1], point) : 0;
}

void route_free(sandbox_route *route) {
    free(route->points);
    free(route->along);
    *route = (sandbox_route){0};
}

double route_length(const sandbox_route *route) {
    return route->along[route->count - 1];
}

cai_vec3 route_point_at(const sandbox_route *route, double metres) {
    uint32_t before = 0;
    uint32_t after = route->count - 1;
    if (metres >= route->along[after])
        return route->points[after];
    while (after - before > 1) {
        uint32_t middle = (before + after) / 2;
        *(route->along[middle] <= metres ? &before : &after) = middle;
    }
    double share = (metres - route->along[before]) / (route->along[after] - route->along[before]);
    return vec_mix(route->points[before], route->points[after], (float)share);
}
