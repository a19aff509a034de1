// The links that the host declares, such as ladders and teleporters.
#ifndef CAI_ROUTE_LINKS_H
#define CAI_ROUTE_LINKS_H

#include "base/array.h"
#include "base/vector.h"

typedef struct cai_route_link {
    uint64_t rider; // the creature that took it last
    uint32_t id;
    cai_point ends[2];
    float cost; // metres; 0 for the distance between its ends
    uint32_t layers;
    uint32_t two_way, teleports;
    uint32_t left_step;   // when its rider was put down
    uint32_t wanted_step; // when someone last was on it, or waited at its start
} cai_route_link;

// `links` is an array in the order of the ids. Returns where the id is, or belongs.
uint32_t cai_link_place(const cai_route_link *links, uint32_t id);

// NULL if there is none.
cai_route_link *cai_find_link(cai_route_link *links, uint32_t id);

float cai_link_cost(const cai_route_link *link);

// The least that a way by one link may cost; infinite if no link is cheaper than its length.
float cai_cost_by_link(const cai_route_link *links, uint32_t layers, cai_point from, cai_point to);

#endif
