// What zones add to the cost of a way.
#ifndef CAI_ROUTE_TOLLS_H
#define CAI_ROUTE_TOLLS_H

#include "level/zones.h"
#include "route/map.h"

typedef struct cai_tolls {
    const cai_zones *zones; // NULL if none bears on routes
    uint32_t layers;
    bool escapes; // it starts in a closed zone, so such zones are only dear
} cai_tolls;

cai_tolls cai_tolls_at(const cai_zones *zones, uint32_t layers, const cai_limits *limits, cai_point feet);

// Whether any line within an extent of floor may pay a toll.
bool cai_has_tolls(const cai_tolls *tolls, const cai_limits *limits, cai_extent floors);

// Metres that a straight line costs beyond its length; infinite if it is closed.
float cai_toll(const cai_tolls *tolls, const cai_limits *limits, cai_point from, cai_point to);

#endif
