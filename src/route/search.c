#include "route/search.h"

#include "base/random.h"
#include "route/hops.h"
#include "route/survey.h"
#include "route/upkeep.h"

#include <string.h>

#define WEIGHT 1.1F // of the estimate: ways may be this much longer than the shortest, for far fewer visits
#define ROOT_2 1.41421356F
#define HOP_COST 3.0F // pitches, so that it does not hop to save a stride
#define SMALLEST_TABLE 256U
#define RETRY_SECONDS 0.25F // before it asks again where the host had no answer

// A search is abandoned at its most visits, or when it has made this share of the tiles that the map may
// hold.
#define MOST_TILES_DIVISOR 3
// And sooner, once it has this many visits and only wild detours are left.
#define AMPLE_VISITS 60000
#define WILD_FACTOR 5.0F
#define WILD_PITCHES 200.0F

// A failure is trusted for this long, or for longer if the audit is large.
#define VOUCH_SECONDS 1.5F
#define VOUCH_VISITS_PER_SECOND 3000.0F

static enum cai_search_state state_of(const cai_search_visit *visit) {
    return (enum cai_search_state)(visit->bits % CAI_VISIT_STATES);
}

static void set_state(cai_search_visit *visit, enum cai_search_state state) {
    visit->bits = visit->bits - visit->bits % CAI_VISIT_STATES + state;
}

static float estimate(const cai_lattice *lattice, const cai_route_link *links, const cai_route_search *search,
                      uint32_t node) {
    if (search->kind == CAI_SEARCH_FLOOD) {
        return 0;
    }
    // From the column and the band alone, which never change, so that the heap can be made anew.
    cai_key key = cai_node_key(lattice->atlas, node);
    cai_point at = cai_lift(cai_column_point(lattice, key), cai_band_z(lattice, key.band, 0.5F));
    float x = fabsf(at.x - search->aim.x);
    float y = fabsf(at.y - search->aim.y);
    float left =
        cai_max(cai_max(x, y) + (ROOT_2 - 1) * cai_min(x, y), fabsf(at.z - search->aim.z) - lattice->head);
    if (links) {
        bool back = search->kind == CAI_SEARCH_BACK;
        left = cai_min(
            left, cai_cost_by_link(links, search->layers, back ? search->aim : at, back ? at : search->aim));
    }
    return WEIGHT * left;
}

static cai_ranked rank(const cai_lattice *lattice, const cai_route_link *links,
                       const cai_route_search *search, uint32_t index) {
    const cai_search_visit *visit = &search->visits[index];
    return (cai_ranked){state_of(visit), visit->cost + estimate(lattice, links, search, visit->node), index};
}

// The slot that holds a node's visit plus 1, or else 0.
static uint32_t *slot_of(const cai_route_search *search, uint32_t node) {
    uint32_t mask = CAI_COUNT(search->table) - 1;
    uint32_t slot = (node * CAI_GOLDEN >> 7) & mask;
    while (search->table[slot] && search->visits[search->table[slot] - 1].node != node) {
        slot = (slot + 1) & mask;
    }
    return &search->table[slot];
}

static bool fill_table(cai_memory *memory, cai_route_search *search) {
    uint32_t size = cai_max_u32(CAI_COUNT(search->table), SMALLEST_TABLE);
    while (size < 3 * CAI_COUNT(search->visits)) {
        size *= 2;
    }
    if (!CAI_EXTEND(memory, search->table, size)) {
        return false;
    }
    memset(search->table, 0, size * sizeof *search->table);
    for (uint32_t i = 0; i < CAI_COUNT(search->visits); i++) {
        *slot_of(search, search->visits[i].node) = i + 1;
    }
    return true;
}

bool cai_index_search(cai_memory *memory, const cai_lattice *lattice, const cai_route_link *links,
                      cai_route_search *search) {
    for (uint32_t i = 0; i < CAI_COUNT(search->visits); i++) {
        if (state_of(&search->visits[i]) != CAI_VISIT_CLOSED) {
            if (!CAI_RESERVE(memory, search->heap, CAI_COUNT(search->heap) + 1)) {
                return false;
            }
            cai_heap_push(search->heap, rank(lattice, links, search, i));
        }
    }
    return fill_table(memory, search);
}

// Doubling, as a search grows fast and does not last.
static bool make_room(cai_surveyor *surveyor, cai_route_search *search) {
    uint32_t visits = CAI_COUNT(search->visits) + 1;
    uint32_t open = CAI_COUNT(search->heap) + 2; // one more, to put back the visit that is being expanded
    if ((visits > arrcap(search->visits) &&
         !cai_make_room(surveyor, &search->visits, sizeof(cai_search_visit), 2 * visits)) ||
        (open > arrcap(search->heap) &&
         !cai_make_room(surveyor, &search->heap, sizeof(cai_ranked), 2 * open))) {
        return false;
    }
    if (2 * visits > CAI_COUNT(search->table) && !fill_table(surveyor->memory, search)) {
        surveyor->halt = CAI_HALT_MEMORY;
    }
    return surveyor->halt != CAI_HALT_MEMORY;
}

static void offer(cai_searcher *searcher, cai_route_search *search, cai_search_visit visit) {
    if (!(visit.cost < INFINITY) || (search->kind == CAI_SEARCH_FLOOD && visit.cost > search->range) ||
        !make_room(searcher->surveyor, search)) {
        return;
    }
    uint32_t *slot = slot_of(search, visit.node);
    if (*slot == 0) {
        arrput(search->visits, visit);
        *slot = CAI_COUNT(search->visits);
    } else if (state_of(&search->visits[*slot - 1]) == CAI_VISIT_OPEN &&
               visit.cost < search->visits[*slot - 1].cost) {
        search->visits[*slot - 1] = visit;
    } else {
        return;
    }
    cai_heap_push(search->heap, rank(&searcher->surveyor->lattice, searcher->links, search, *slot - 1));
}

bool cai_seed_search(cai_searcher *searcher, cai_route_search *search, uint32_t node) {
    offer(searcher, search, (cai_search_visit){.node = node});
    return CAI_COUNT(search->visits) > 0;
}

void cai_free_search(cai_route_search *search) {
    arrfree(search->visits);
    arrfree(search->heap);
    arrfree(search->table);
    *search = (cai_route_search){0};
}

// The heap also holds entries that better ones have replaced.
static bool is_current(const cai_searcher *searcher, const cai_route_search *search, cai_ranked entry) {
    if (state_of(&search->visits[entry.item]) != entry.group) {
        return false;
    }
    return entry.rank == rank(&searcher->surveyor->lattice, searcher->links, search, entry.item).rank;
}

void cai_aim_search(const cai_searcher *searcher, cai_route_search *search, cai_point aim) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < CAI_COUNT(search->heap); i++) {
        if (is_current(searcher, search, search->heap[i])) {
            set_state(&search->visits[search->heap[i].item], CAI_VISIT_CLOSED); // so that it is kept once
            search->heap[count++] = search->heap[i];
        }
    }
    search->aim = aim;
    search->deferred_step = 0;
    cai_array_set_count(search->heap, 0);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t index = search->heap[i].item;
        set_state(&search->visits[index], CAI_VISIT_OPEN);
        cai_heap_push(search->heap, rank(&searcher->surveyor->lattice, searcher->links, search, index));
    }
    searcher->surveyor->work_left -= count / CAI_COMPASS;
}

uint32_t cai_closed_visit(const cai_route_search *search, uint32_t node) {
    uint32_t entry = *slot_of(search, node);
    return entry && state_of(&search->visits[entry - 1]) == CAI_VISIT_CLOSED ? entry - 1 : CAI_NO_VISIT;
}

static void offer_move(cai_searcher *searcher, cai_route_search *search, uint32_t parent, uint32_t node,
                       float cost, uint32_t move) {
    const cai_lattice *lattice = &searcher->surveyor->lattice;
    if (searcher->tolls.zones && move < CAI_MOVE_LINK) {
        cost += cai_toll(&searcher->tolls, &lattice->limits,
                         cai_node_point(lattice, search->visits[parent].node), cai_node_point(lattice, node));
    }
    offer(searcher, search,
          (cai_search_visit){node, parent, search->visits[parent].cost + cost, move * CAI_VISIT_STATES});
}

static void offer_hops(cai_searcher *searcher, cai_route_search *search, uint32_t index) {
    const cai_lattice *lattice = &searcher->surveyor->lattice;
    uint32_t node = search->visits[index].node;
    const cai_tile *tile = cai_tile_of(lattice->atlas, node);
    for (const cai_hop *hop = tile->hops; hop < tile->hops + tile->hop_count; hop++) {
        uint32_t move = search->kind == CAI_SEARCH_BACK ? hop->in : hop->out;
        bool usable = hop->cell == node % CAI_TILE_CELLS && move != CAI_MOVE_WALK;
        uint32_t end = usable ? cai_hop_end(lattice, node, hop) : CAI_NO_NODE;
        if (end != CAI_NO_NODE) {
            float length =
                cai_point_distance(cai_lattice_point(lattice, node), cai_lattice_point(lattice, end));
            offer_move(searcher, search, index, end, length + HOP_COST * lattice->pitch, move);
        }
    }
}

static void offer_links(cai_searcher *searcher, cai_route_search *search, uint32_t index) {
    cai_surveyor *surveyor = searcher->surveyor;
    uint32_t node = search->visits[index].node;
    cai_point at = cai_lattice_point(&surveyor->lattice, node);
    float reach = 2 * surveyor->lattice.pitch;
    for (uint32_t i = 0; i < CAI_COUNT(searcher->links); i++) {
        const cai_route_link *link = &searcher->links[i];
        for (uint32_t way = 0; way <= link->two_way && (link->layers & search->layers); way++) {
            uint32_t near = way ^ (search->kind == CAI_SEARCH_BACK);
            cai_point offset = cai_point_sub(link->ends[near], at);
            if (fabsf(offset.x) > reach || fabsf(offset.y) > reach ||
                (!surveyor->lattice.limits.flat && fabsf(offset.z) > 2 * surveyor->lattice.head) ||
                cai_locate_point(surveyor, link->ends[near]) != node) {
                continue;
            }
            uint32_t far = cai_locate_point(surveyor, link->ends[1 - near]);
            if (far != CAI_NO_NODE) {
                offer_move(searcher, search, index, far, cai_link_cost(link), CAI_MOVE_LINK + link->id);
            }
        }
    }
}

static bool is_inland(const cai_atlas *atlas, uint32_t node) {
    return cai_node_is(atlas, node, CAI_CELL_EXITS) && cai_cell_of(atlas, node)->exits == UINT8_MAX;
}

static void expand(cai_searcher *searcher, cai_route_search *search, uint32_t index) {
    cai_surveyor *surveyor = searcher->surveyor;
    const cai_lattice *lattice = &surveyor->lattice;
    uint32_t node = search->visits[index].node;
    cai_tile_of(surveyor->atlas, node)->used_step = cai_step_now(surveyor->bodies);
    if (cai_node_is(surveyor->atlas, node, CAI_CELL_EXITS) && !is_inland(surveyor->atlas, node)) {
        cai_audit_near(surveyor, cai_lattice_point(lattice, node), CAI_TRUSTED_SECONDS);
    }
    if (surveyor->halt || !cai_settle_node(surveyor, node) || !cai_find_hops(surveyor, node)) {
        return;
    }
    offer_links(searcher, search, index);
    if (surveyor->halt) {
        return;
    }
    uint32_t exits = cai_cell_of(surveyor->atlas, node)->exits;
    for (uint32_t i = 0; i < CAI_COMPASS; i++) {
        uint32_t next = exits >> i & 1 ? cai_next_node(lattice, node, i) : CAI_NO_NODE;
        if (next != CAI_NO_NODE) {
            offer_move(searcher, search, index, next, i % 2 ? ROOT_2 * lattice->pitch : lattice->pitch,
                       CAI_MOVE_WALK);
        }
    }
    if (exits != UINT8_MAX) {
        offer_hops(searcher, search, index);
    }
}

static bool is_too_large(const cai_surveyor *surveyor, const cai_route_search *search, float next_rank) {
    uint32_t visits = CAI_COUNT(search->visits);
    bool wild = visits > AMPLE_VISITS && search->kind != CAI_SEARCH_FLOOD &&
                next_rank > WILD_FACTOR * cai_point_distance(search->source, search->aim) +
                                WILD_PITCHES * surveyor->lattice.pitch;
    return wild || visits / CAI_VISITS_PER_TILE > surveyor->most_tiles ||
           search->tiles_made > surveyor->most_tiles / MOST_TILES_DIVISOR;
}

static void note_nearest(const cai_lattice *lattice, cai_route_search *search, uint32_t index) {
    float distance = cai_point_distance(cai_node_point(lattice, search->visits[index].node), search->aim);
    search->patience++;
    if (distance <
        cai_point_distance(cai_node_point(lattice, search->visits[search->nearest].node), search->aim) -
            0.01F * lattice->pitch) {
        search->nearest = index;
        search->patience = 0;
    }
}

// False if it can do no more in this step.
static bool close_next(cai_searcher *searcher, cai_route_search *search) {
    cai_surveyor *surveyor = searcher->surveyor;
    cai_ranked entry = cai_heap_pop(search->heap);
    uint32_t tiles = surveyor->atlas->live;
    expand(searcher, search, entry.item);
    search->tiles_made += surveyor->atlas->live - tiles;
    surveyor->work_left--;
    cai_search_visit *visit = &search->visits[entry.item];
    if (!surveyor->halt) {
        set_state(visit, CAI_VISIT_CLOSED);
        if (search->kind == CAI_SEARCH_SCOUT) {
            note_nearest(&surveyor->lattice, search, entry.item);
        }
        return true;
    }
    if (surveyor->halt == CAI_HALT_UNANSWERED && entry.group == CAI_VISIT_OPEN) {
        surveyor->halt = CAI_RUNNING;
        set_state(visit, CAI_VISIT_DEFERRED);
        search->deferred_step =
            search->deferred_step ? search->deferred_step : cai_step_now(surveyor->bodies) | 1;
    }
    cai_heap_push(search->heap, rank(&surveyor->lattice, searcher->links, search, entry.item));
    return !surveyor->halt;
}

void cai_advance_search(cai_searcher *searcher, cai_route_search *search, uint32_t wanted, uint32_t most) {
    cai_surveyor *surveyor = searcher->surveyor;
    if (search->deferred_step &&
        cai_seconds_since(surveyor->bodies, search->deferred_step - 1) > RETRY_SECONDS) {
        cai_aim_search(searcher, search, search->aim);
    }
    for (uint32_t closed = 0; closed < most && search->outcome == CAI_SEARCH_OPEN; closed++) {
        while (CAI_COUNT(search->heap) > 0 && !is_current(searcher, search, search->heap[0])) {
            cai_heap_pop(search->heap);
        }
        if (CAI_COUNT(search->heap) == 0 || is_too_large(surveyor, search, search->heap[0].rank)) {
            search->outcome = CAI_COUNT(search->heap) == 0 ? CAI_SEARCH_EXHAUSTED : CAI_SEARCH_ABANDONED;
            return;
        }
        uint32_t node = search->visits[search->heap[0].item].node;
        if (!cai_may_work(surveyor) || !close_next(searcher, search) || node == wanted) {
            return;
        }
    }
}

bool cai_vouch_for_search(cai_searcher *searcher, cai_route_search *search) {
    cai_surveyor *surveyor = searcher->surveyor;
    uint32_t count = CAI_COUNT(search->visits);
    float trusted = cai_max(VOUCH_SECONDS, (float)count / VOUCH_VISITS_PER_SECOND);
    if (search->vouched_visits == count &&
        cai_seconds_since(surveyor->bodies, search->vouched_step) > VOUCH_SECONDS) {
        search->vouched_visits = 0;
    }
    if (search->vouched_visits == 0) {
        surveyor->work_left -= count / CAI_TILE_CELLS;
    }
    for (; search->vouched_visits < count; search->vouched_visits++) {
        uint32_t node = search->visits[search->vouched_visits].node;
        search->vouched_step = cai_step_now(surveyor->bodies);
        bool changed = !is_inland(surveyor->atlas, node) &&
                       cai_audit_near(surveyor, cai_lattice_point(&surveyor->lattice, node), trusted);
        if (changed || surveyor->halt) {
            return false;
        }
    }
    return true;
}
