// Weighted A* on the map, which it learns as it goes. It visits whole regions, and single nodes only where it
// must. A search runs in slices, and can be aimed anew: one from a goal serves all who want to go there
// (Silver's Reverse Resumable A*).
#ifndef CAI_ROUTE_SEARCH_H
#define CAI_ROUTE_SEARCH_H

#include "base/heap.h"
#include "route/links.h"
#include "route/surveyor.h"
#include "route/tolls.h"

#define CAI_NO_VISIT UINT32_MAX
#define CAI_VISITS_PER_TILE 8 // that searches may hold, for each tile that the map may

enum cai_search_kind {
    CAI_SEARCH_BACK,  // from a goal, towards whoever asks
    CAI_SEARCH_SCOUT, // from a creature, for the point nearest to a goal that it may not reach
    CAI_SEARCH_FLOOD, // from a point, to each node within a range
    CAI_SEARCH_LEARN, // the same, by regions
};

enum cai_outcome {
    CAI_SEARCH_OPEN,
    CAI_SEARCH_EXHAUSTED, // it has reached all that it can
    CAI_SEARCH_ABANDONED, // it grew too large
};

enum cai_search_state {
    CAI_VISIT_OPEN,
    CAI_VISIT_DEFERRED, // the host had no answer there
    CAI_VISIT_CLOSED,
};

typedef struct cai_search_visit {
    uint32_t place;  // twice a node, or twice the name of a region plus 1
    uint32_t node;   // at which it enters that place
    uint32_t via;    // the node at which it leaves the parent's
    uint32_t parent; // 0 for the first, which is the source's
    float cost;      // metres from the source
    float rank;      // the same, plus the estimate of what is left
    uint32_t bits; // a cai_search_state in the lowest two, and above them the cai_move from or to the parent
} cai_search_visit;

#define CAI_VISIT_STATES 4

typedef struct cai_route_search {
    cai_search_visit *visits;
    cai_ranked *heap; // these two follow from the visits
    uint32_t *table;

    uint32_t kind, outcome;
    uint32_t map, layers, escapes;
    cai_point source, aim;
    float range;            // of a flood
    uint32_t cells;         // in the places that it has closed
    uint32_t nearest;       // of a scout: the closed node that is nearest to the aim
    uint32_t nearest_cells; // and `cells` when it found that
    uint32_t tiles_made;
    uint32_t aimed_effort;       // what it had spent when it was last aimed at someone else
    uint32_t edition, renamings; // of the atlas when it began
    uint32_t outdated;           // number of the first change to the level since then, or 0
    uint32_t used_step, used_turn, deferred_step;
    uint32_t vouched_step, vouched_visits; // when the barriers round it were last audited, and how far
} cai_route_search;

// All that a search needs from outside.
typedef struct cai_searcher {
    cai_surveyor *surveyor;
    const cai_route_link *links;
    uint32_t layers;
    cai_tolls tolls;
} cai_searcher;

// Its settings must be filled in. False if memory runs out.
bool cai_seed_search(cai_searcher *searcher, cai_route_search *search, uint32_t node);

static inline bool cai_is_searching(const cai_route_search *search) {
    return CAI_COUNT(search->visits) > 0;
}

// It keeps small arrays for the next search, so that a steady game does not allocate.
void cai_end_search(cai_route_search *search);

void cai_free_search(cai_route_search *search);

// Makes the heap and the table from the visits. False if memory runs out.
bool cai_index_search(cai_memory *memory, cai_route_search *search);

void cai_aim_search(const cai_searcher *searcher, cai_route_search *search, cai_point aim);

// The visit that has closed a node or its region, or CAI_NO_VISIT.
uint32_t cai_closed_visit(const cai_atlas *atlas, const cai_route_search *search, uint32_t node);

// What it has cost so far, in visits. Learning a tile counts for many.
static inline uint32_t cai_search_effort(const cai_route_search *search) {
    return CAI_COUNT(search->visits) + CAI_TILE_CELLS / 2 * search->tiles_made;
}

// Closes up to `most` visits. It stops early at the node `wanted`, at its outcome, or when the surveyor
// halts.
void cai_advance_search(cai_searcher *searcher, cai_route_search *search, uint32_t wanted, uint32_t most);

// Audits the tiles in which an opening could shorten the way from a visit. False if that found a change, or
// halted.
bool cai_vouch_for_way(cai_searcher *searcher, const cai_route_search *search, uint32_t visit);

// Audits the tiles that it has visited, so that a failure can be trusted. False if that found a change, or
// halted.
bool cai_vouch_for_search(cai_searcher *searcher, cai_route_search *search);

#endif
