// The serial pass: answers the creatures that have asked for a way, the nearest first, within a budget.
#ifndef CAI_ROUTE_SERVICE_H
#define CAI_ROUTE_SERVICE_H

#include "route/planner.h"

// `planner` has its routes and zones. When memory runs out, creatures wait and ask again.
void cai_serve_routes(cai_planner *planner, cai_memory *memory, cai_bodies *bodies, uint32_t rays,
                      uint32_t kilobytes);

#endif
