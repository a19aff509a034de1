// Checks by rays that the barriers which shaped a search are still there, as changes may go unannounced.
#ifndef CAI_ROUTE_VOUCHING_H
#define CAI_ROUTE_VOUCHING_H

#include "route/search.h"

// Audits the tiles in which an opening could shorten the way from a visit. False if that found a change, or
// halted.
bool cai_vouch_for_way(cai_searcher *searcher, cai_route_search *search, uint32_t visit);

// Audits the tiles that it has visited, so that a failure can be trusted. False if that found a change, or
// halted.
bool cai_vouch_for_search(cai_searcher *searcher, cai_route_search *search);

#endif
