// Finds the way from a turn's start to a goal, or as near to it as can be. Each call goes on where the last
// one halted, as all progress is in the map and the searches.
#ifndef CAI_ROUTE_PLAN_H
#define CAI_ROUTE_PLAN_H

#include "route/planner.h"

typedef struct cai_route_plan {
    enum cai_answer answer; // pending if it halted. If complete or partial, the corners are in the scratch
    cai_point end;
    float beyond;  // metres from the last corner to the end
    uint32_t kept; // unless 0, the corners are this many of the former way's, and not in the scratch
} cai_route_plan;

// In sight, or partial for a goal in the air over floor that is. Otherwise pending.
cai_route_plan cai_plan_by_sight(cai_planner *planner, cai_point goal, bool thorough);

typedef struct cai_route_request {
    cai_point goal;
    float length; // a guess at that of the way, or 0. The longer the way, the further off a goal whose search
                  // it shares
    uint32_t most_corners;
    const cai_corridor *former; // unless NULL, a way to where the goal was, on a level that has not changed
} cai_route_request;

cai_route_plan cai_plan_by_search(cai_planner *planner, cai_route_request request);

#endif
