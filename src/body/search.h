// Finds the entries of the grid that a moving disc will soon touch, if all keep their velocities.
#ifndef CAI_BODY_SEARCH_H
#define CAI_BODY_SEARCH_H

#include "body/bodies.h"

#define CAI_SEARCH_SECONDS 0.35F // how soon
#define CAI_MOST_FOUND 128

typedef struct cai_search {
    cai_disc disc;
    uint32_t chance; // picks the part that it reads of a run that is too long
    bool overflowed; // it has left some out
    uint32_t count;
    uint32_t rows[CAI_MOST_FOUND]; // each at most once
} cai_search;

static inline void cai_start_search(cai_search *search, cai_disc disc, uint32_t chance) {
    search->disc = disc;
    search->chance = chance;
    search->overflowed = false;
    search->count = 0;
}

// Adds what it finds in one tier. It looks at least `range` far along each axis, from centre to centre.
void cai_search_tier(const cai_grid *grid, const cai_tier *tier, float range, cai_search *search);

#endif
