#include "route/pursuit.h"

#include "route/barriers.h"
#include "route/regions.h"

// In pitches.
#define NEAR_GOAL (2.0F * CAI_TILE_SIDE) // within which corners depend on just where the goal is
#define SLACK                                                                                                \
    (1.0F * CAI_TILE_SIDE) // by which the former way may seem longer, as a visit is not at its corner

// From a visit towards the goal, the first that lies in a region. NULL if none does.
static const cai_search_visit *visit_in(const cai_atlas *atlas, const cai_route_search *search,
                                        uint32_t visit, uint32_t region) {
    for (uint32_t left = CAI_COUNT(search->visits); visit != 0 && left > 0; left--) {
        const cai_search_visit *next = &search->visits[visit];
        if ((next->node ^ region) < CAI_TILE_CELLS && cai_region_of(atlas, next->node) == region) {
            return next;
        }
        visit = next->parent;
    }
    return NULL;
}

uint32_t cai_corners_to_keep(const cai_searcher *searcher, const cai_route_search *search, uint32_t visit,
                             const cai_corridor *former, cai_point feet, float *beyond) {
    const cai_lattice *lattice = &searcher->surveyor->lattice;
    if (searcher->tolls.zones || former->map != lattice->map) {
        return 0;
    }
    float walk = cai_corridor_left(former, feet) - former->beyond;
    for (uint32_t last = former->count - 1; last >= former->next + CAI_CORNERS_LEFT; last--) {
        const cai_point corner = former->corners[last].point;
        const uint32_t node = cai_node_near(lattice, corner, cai_waist(lattice));
        const uint32_t region = node == CAI_NO_NODE ? node : cai_region_of(lattice->atlas, node);
        const cai_search_visit *met =
            region == CAI_NO_NODE ? NULL : visit_in(lattice->atlas, search, visit, region);
        // The last corner of a whole way moves with the goal, so it may lie behind a wall.
        const bool stands = last + 1 < former->count || former->beyond > 0;
        if (met && stands && met->cost > NEAR_GOAL * lattice->pitch &&
            walk < search->visits[visit].cost - met->cost + SLACK * lattice->pitch) {
            *beyond = met->cost + cai_point_distance(corner, cai_lattice_point(lattice, met->node));
            return last + 1;
        }
        walk -= cai_distance(cai_plan(corner), cai_plan(former->corners[last - 1].point));
    }
    return 0;
}
