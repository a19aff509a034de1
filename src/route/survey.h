// Grows the lattice: learns each node's edges by rays, shifts it clear of barriers, and works out its exits.
#ifndef CAI_ROUTE_SURVEY_H
#define CAI_ROUTE_SURVEY_H

#include "route/barriers.h"

// Learns the edges that a node lacks. False if the surveyor halts, or the node's floor has gone.
bool cai_survey_node(cai_surveyor *surveyor, uint32_t node);

// Shifts a node clear of the barriers that are known.
void cai_place_node(const cai_surveyor *surveyor, uint32_t node);

// Learns what lies round a node, and brings its place and exits up to date. False as above.
bool cai_settle_node(cai_surveyor *surveyor, uint32_t node);

// The next node in a compass direction, by joined edges.
uint32_t cai_next_node(const cai_lattice *lattice, uint32_t node, uint32_t direction);

// The nearest node with room for the body, that can be walked to from feet on a floor. CAI_NO_NODE if none.
uint32_t cai_locate(cai_surveyor *surveyor, cai_point feet);

// The same, for the floor of any point.
uint32_t cai_locate_point(cai_surveyor *surveyor, cai_point point);

#endif
