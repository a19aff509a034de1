// What a search keeps: its visits, a table to find them by their place, and a queue of those that are open.
#ifndef CAI_ROUTE_VISITS_H
#define CAI_ROUTE_VISITS_H

#include "base/random.h"
#include "route/surveyor.h"

#include <string.h>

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
    uint64_t *heap; // of turns. These two follow from the visits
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
    uint32_t checked_step, checked_visits; // the same, for short cuts
} cai_route_search;

static inline bool cai_floods(const cai_route_search *search) {
    return search->kind >= CAI_SEARCH_FLOOD;
}

static inline bool cai_is_searching(const cai_route_search *search) {
    return CAI_COUNT(search->visits) > 0;
}

// It keeps small arrays for the next search, so that a steady game does not allocate.
void cai_end_search(cai_route_search *search);

void cai_free_search(cai_route_search *search);

// Makes the heap and the table from the visits. False if memory runs out.
bool cai_index_search(cai_memory *memory, cai_route_search *search);

// The visit that has closed a node or its region, or CAI_NO_VISIT.
uint32_t cai_closed_visit(const cai_atlas *atlas, const cai_route_search *search, uint32_t node);

// What it has cost so far, in visits. Learning a tile counts for many.
static inline uint32_t cai_search_effort(const cai_route_search *search) {
    return CAI_COUNT(search->visits) + CAI_TILE_CELLS / 2 * search->tiles_made;
}

static inline enum cai_search_state cai_visit_state(const cai_search_visit *visit) {
    return (enum cai_search_state)(visit->bits % CAI_VISIT_STATES);
}

static inline void cai_set_visit_state(cai_search_visit *visit, enum cai_search_state state) {
    visit->bits = visit->bits - visit->bits % CAI_VISIT_STATES + state;
}

// A visit's turn orders it by state, rank and index in one number, as ranks are never negative. Much of a
// search's time goes into its heap, and this one moves an entry without a branch.
static inline uint64_t cai_turn_of(const cai_search_visit *visit, uint32_t index) {
    uint32_t rank = 0;
    memcpy(&rank, &visit->rank, sizeof rank);
    return (uint64_t)cai_visit_state(visit) << 62 | (uint64_t)(rank & INT32_MAX) << 31 | index;
}

static inline uint32_t cai_visit_of_turn(uint64_t turn) {
    return (uint32_t)turn & INT32_MAX;
}

static inline void cai_raise_turn(uint64_t *heap, size_t at, uint64_t turn) {
    for (; at > 0 && turn < heap[(at - 1) / 2]; at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = turn;
}

// The heap must have room.
static inline void cai_queue_visit(cai_route_search *search, uint32_t index) {
    cai_raise_turn(search->heap, stbds_header(search->heap)->length++,
                   cai_turn_of(&search->visits[index], index));
}

// The gap sinks to the bottom, where the last entry most likely belongs.
static inline void cai_drop_first_turn(uint64_t *heap) {
    const size_t count = --stbds_header(heap)->length;
    const uint64_t last = heap[count];
    size_t at = 0;
    for (size_t child = 1; child + 1 < count; child = 2 * at + 1) {
        const uint64_t left = heap[child];
        const uint64_t right = heap[child + 1];
        heap[at] = right < left ? right : left;
        at = child + (right < left);
    }
    if (2 * at + 2 == count) {
        heap[at] = heap[count - 1];
        at = count - 1;
    }
    cai_raise_turn(heap, at, last);
}

// The heap also holds turns that better ones have replaced.
static inline bool cai_is_current_turn(const cai_route_search *search, uint64_t turn) {
    return turn == cai_turn_of(&search->visits[cai_visit_of_turn(turn)], cai_visit_of_turn(turn));
}

// The slot of a table that holds a place's visit plus 1, or else 0.
static inline uint32_t *cai_find_slot(uint32_t *table, uint32_t size, const cai_search_visit *visits,
                                      uint32_t place) {
    uint32_t slot = (uint32_t)((uint64_t)(place * CAI_GOLDEN) * size >> 32);
    while (table[slot] && visits[table[slot] - 1].place != place) {
        slot = (slot + 1) & (size - 1);
    }
    return &table[slot];
}

static inline uint32_t *cai_visit_slot(const cai_route_search *search, uint32_t place) {
    return cai_find_slot(search->table, CAI_COUNT(search->table), search->visits, place);
}

bool cai_grow_search(cai_surveyor *surveyor, cai_route_search *search, uint32_t more);

// For `more` visits. False if memory runs out, which halts the surveyor.
static inline bool cai_make_room_for_visits(cai_surveyor *surveyor, cai_route_search *search, uint32_t more) {
    uint32_t visits = CAI_COUNT(search->visits) + more;
    return (visits <= arrcap(search->visits) && CAI_COUNT(search->heap) + more < arrcap(search->heap) &&
            2 * visits <= CAI_COUNT(search->table)) ||
           cai_grow_search(surveyor, search, more);
}

#endif
