// Points that are chosen among all that can be reached: a refuge from a threat, or a random spot.
#ifndef CAI_ROUTE_QUESTS_H
#define CAI_ROUTE_QUESTS_H

#include "route/plan.h"

// Learns all that is within `range` metres of walking from the turn's start. NULL while it is not done; also,
// with no halt, if the start is on no floor.
cai_route_search *cai_flood(cai_planner *planner, enum cai_search_kind kind, float range);

// Only a plan's answer and end count here, and `beyond` is the length of the way to it.

// Partial if no point is much further from the threat.
cai_route_plan cai_plan_refuge(cai_planner *planner, cai_point threat, float range);

// A point within `range` metres of walking. Each is as likely as any other.
cai_route_plan cai_plan_random(cai_planner *planner, float range, uint32_t draw);

#endif
