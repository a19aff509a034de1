// Finds the entries of the grid that some moving discs will soon touch, if all keep their velocities.
//
// It works in short loops without branches, as which entries are near cannot be predicted: the discs queue
// windows of entries, the windows are tested, and the hits go to the caller in the order of their windows.
#ifndef CAI_CROWD_SEARCH_H
#define CAI_CROWD_SEARCH_H

#include "crowd/crowd.h"

#define CAI_SEARCH_SECONDS 0.35F // how soon
#define CAI_SEARCH_DISCS 32
#define CAI_SEARCH_WINDOWS 256

// A window is up to four entries for one disc to test. From its low bits up it holds the first entry, the
// disc, and how many entries of the run are left, or 15 if more.
#define CAI_WINDOW_DISC_SHIFT 23
#define CAI_WINDOW_LEFT_SHIFT 28
_Static_assert(CAI_MAX_CREATURES < 1 << (CAI_WINDOW_DISC_SHIFT - 1), "an entry fits a window");

typedef struct cai_search cai_search;

// A disc hits an entry at most once.
typedef void (*cai_hits_fn)(cai_search *search, const uint16_t *hits, uint32_t count);

struct cai_search {
    const cai_grid *grid;
    cai_hits_fn take_hits;
    uint32_t chance;     // picks the parts that it reads of runs that are too long
    uint32_t overflowed; // a bit for each disc for which it has left entries out

    cai_disc discs[CAI_SEARCH_DISCS];
    uint32_t windows[CAI_SEARCH_WINDOWS];
};

static inline void cai_start_search(cai_search *search, const cai_grid *grid, cai_hits_fn take_hits,
                                    uint32_t chance) {
    search->grid = grid;
    search->take_hits = take_hits;
    search->chance = chance;
    search->overflowed = 0;
}

// For the first `count` discs. Each looks at least its range along each axis, from centre to centre.
void cai_search_tier(cai_search *search, const cai_tier *tier, const float *ranges, uint32_t count);

static inline uint32_t cai_disc_of_hit(const cai_search *search, uint32_t hit) {
    return (search->windows[hit / 4] >> CAI_WINDOW_DISC_SHIFT) % CAI_SEARCH_DISCS;
}

static inline uint32_t cai_row_of_hit(const cai_search *search, uint32_t hit) {
    return search->grid->row[search->windows[hit / 4] % (1U << CAI_WINDOW_DISC_SHIFT) + hit % 4];
}

#endif
