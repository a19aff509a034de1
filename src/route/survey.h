// Grows the lattice: finds the floor at each node, and learns its edges by rays.
#ifndef CAI_ROUTE_SURVEY_H
#define CAI_ROUTE_SURVEY_H

#include "route/surveyor.h"

#define CAI_SAME_FLOOR 0.02F // of the height

// Finds or makes the node of a floor. CAI_NO_NODE if the surveyor halts.
uint32_t cai_add_node(cai_surveyor *surveyor, cai_point floor);

bool cai_learn_edges(cai_surveyor *surveyor, uint32_t node);

// Learns the edges that a node lacks. False if the surveyor halts, or the node's floor has gone.
static inline bool cai_survey_node(cai_surveyor *surveyor, uint32_t node) {
    // Whatever forgets a node also forgets the level edges that led to it.
    const uint32_t edges = cai_cell_of(surveyor->atlas, node)->edges;
    return edges == CAI_ALL_LEVEL || cai_is_all_flat(edges) ? !surveyor->halt
                                                            : cai_learn_edges(surveyor, node);
}

// The cells of a tile that edges join to one another.
typedef struct cai_tile_patch {
    uint64_t cells;
    uint64_t climbs; // those with an edge that leaves the band
} cai_tile_patch;

// Surveys a node's patch, and the nodes next to that. It stops short if the surveyor halts.
cai_tile_patch cai_survey_patch(cai_surveyor *surveyor, uint32_t node);

#endif
