// Those that share a goal, and are near it or have settled for it. Counted anew for each neighbour search.
#ifndef CAI_CROWD_COMPANY_H
#define CAI_CROWD_COMPANY_H

#include "crowd/crowd.h"

// On the ticking thread, so that the sums have one order.
void cai_count_companies(cai_crowd *crowd, const cai_bodies *bodies);

// NULL if there is none, or there were too many others. They then settle where they meet their fellows.
const cai_company *cai_company_at(const cai_crowd *crowd, cai_vec2 goal);

#endif
