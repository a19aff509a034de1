// Finds the entries of the grid that some moving discs will soon touch, if all keep their velocities.
//
// It works in short loops without branches, as which entries are near cannot be predicted: the discs queue
// windows of entries, the windows are tested, and the hits go to the caller in the order of their windows.
#ifndef CAI_BODY_SEARCH_H
#define CAI_BODY_SEARCH_H

#include "body/bodies.h"

#define CAI_SEARCH_SECONDS 0.35F // how soon
#define CAI_SEARCH_DISCS 32
#define CAI_SEARCH_WINDOWS 128
#define CAI_WINDOW_ENTRIES 8

typedef struct cai_window {
    uint32_t first; // entry
    uint16_t disc;
    uint16_t length; // at least 1; those past CAI_WINDOW_ENTRIES are in the next window
} cai_window;

typedef struct cai_search cai_search;

// A disc hits an entry at most once.
typedef void (*cai_hits_fn)(cai_search *search, const uint16_t *hits, uint32_t count);

struct cai_search {
    const cai_grid *grid;
    cai_hits_fn take_hits;
    uint32_t chance;     // picks the parts that it reads of runs that are too long
    uint32_t overflowed; // a bit for each disc for which it has left entries out

    cai_disc discs[CAI_SEARCH_DISCS];
    cai_window windows[CAI_SEARCH_WINDOWS];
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
    return search->windows[hit / CAI_WINDOW_ENTRIES].disc;
}

static inline uint32_t cai_row_of_hit(const cai_search *search, uint32_t hit) {
    return search->grid->row[search->windows[hit / CAI_WINDOW_ENTRIES].first + hit % CAI_WINDOW_ENTRIES];
}

#endif
