// One turn of work on routes, for a creature or a query: its map, its budget, and the searches that it
// shares.
#ifndef CAI_ROUTE_PLANNER_H
#define CAI_ROUTE_PLANNER_H

#include "route/routes.h"
#include "route/vicinity.h"

#define CAI_WORK_PER_RAY 8 // visits that a budget allows for each of its rays

typedef struct cai_planner {
    cai_routes *routes;
    const cai_zones *zones;
    cai_surveyor surveyor;
    cai_vicinity vicinity;
    cai_searcher searcher;
    uint32_t changes; // to the level that its answer must allow for
    cai_point from;
} cai_planner;

cai_limits cai_limits_of(const cai_breed *breed, uint32_t mask, bool flat);

// Sets the budget for all the turns that follow, and makes room in the map.
void cai_open_planner(cai_planner *planner, cai_memory *memory, cai_bodies *bodies, uint32_t rays,
                      uint32_t kilobytes);

// `row` may be CAI_NO_INDEX. False if it halts.
bool cai_begin_turn(cai_planner *planner, const cai_limits *limits, uint32_t row, uint32_t layers,
                    cai_point from);

// Tells the others what it found changed.
void cai_end_turn(cai_planner *planner);

// Whether this turn may use a search.
bool cai_can_share(const cai_planner *planner, const cai_route_search *search, enum cai_search_kind kind);

// Marks a search as in use, and returns it.
cai_route_search *cai_use_search(cai_planner *planner, cai_route_search *search);

// In place of the one that was used longest ago, if need be. NULL if it halts.
cai_route_search *cai_new_search(cai_planner *planner, enum cai_search_kind kind, uint32_t node,
                                 cai_point source, cai_point aim);

#endif
