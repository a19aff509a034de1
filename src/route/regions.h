// The coarse level of the map, as in hierarchical A* (Botea and others). A region is a set of cells that are
// connected within one tile, and its gates lead to those of other tiles.
#ifndef CAI_ROUTE_REGIONS_H
#define CAI_ROUTE_REGIONS_H

#include "route/map.h"

// A region is named by one of its nodes, and keeps that name when it is learned anew. CAI_NO_NODE for a node
// that has never been in one.
static inline uint32_t cai_region_of(const cai_atlas *atlas, uint32_t node) {
    uint32_t label = cai_tile_of(atlas, node)->regions[node % CAI_TILE_CELLS];
    return label ? node - node % CAI_TILE_CELLS + label - 1 : CAI_NO_NODE;
}

static inline bool cai_is_charted(const cai_atlas *atlas, uint32_t node) {
    return cai_tile_of(atlas, node)->charted >> node % CAI_TILE_CELLS & 1;
}

static inline bool cai_is_crooked(const cai_atlas *atlas, uint32_t node) {
    return cai_tile_of(atlas, node)->crooked >> node % CAI_TILE_CELLS & 1;
}

// The cells of a region that lie within each number of steps from one of them.
typedef struct cai_rings {
    uint32_t centre, count;
    uint64_t within[CAI_TILE_CELLS];
} cai_rings;

void cai_measure_region(const cai_tile *tile, uint32_t cell, cai_rings *rings);

// How many more steps the walk to a cell takes than a straight one would.
uint32_t cai_detour_to(const cai_rings *rings, uint32_t cell);

// Lists the nodes of a walk within a charted region, both ends included. Returns how many, or 0 if there is
// no such walk.
uint32_t cai_cross_region(const cai_atlas *atlas, uint32_t from, uint32_t to, uint32_t nodes[CAI_TILE_CELLS]);

#endif
