// Ten times a second each creature lists the bodies that it may soon touch, and settles the right of way with
// each.
#ifndef CAI_CROWD_LISTING_H
#define CAI_CROWD_LISTING_H

#include "crowd/crowd.h"
#include "crowd/search.h"

// The gap within which it lists another, whatever their velocities.
float cai_listing_margin(const cai_crowd *crowd, const cai_bodies *bodies, uint32_t row);

// Pass, after the grid is filled.
void cai_list_neighbours(cai_crowd *crowd, cai_bodies *bodies, uint32_t first, uint32_t end);

// Pass, when a body has gone or become firm between two searches.
void cai_review_neighbours(cai_bodies *bodies, uint32_t first, uint32_t end);

#endif
