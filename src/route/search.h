// Weighted A* on the map, which it learns as it goes. It visits whole regions, and single nodes only where it
// must. A search runs in slices, and can be aimed anew: one from a goal serves all who want to go there
// (Silver's Reverse Resumable A*).
#ifndef CAI_ROUTE_SEARCH_H
#define CAI_ROUTE_SEARCH_H

#include "route/expansion.h"

// Its settings must be filled in. False if memory runs out.
bool cai_seed_search(cai_searcher *searcher, cai_route_search *search, uint32_t node);

void cai_aim_search(cai_searcher *searcher, cai_route_search *search, cai_point aim);

// Closes up to `most` visits. It stops early at the node `wanted`, at its outcome, or when the surveyor
// halts.
void cai_advance_search(cai_searcher *searcher, cai_route_search *search, uint32_t wanted, uint32_t most);

#endif
