#include "route/search.h"

#include "route/charting.h"
#include "route/exits.h"
#include "route/hops.h"
#include "route/locating.h"

#define WEIGHT 1.1F // of the estimate: ways may be this much longer than the shortest, for far fewer visits
#define REGION_CELLS 48 // that a region counts for
#define ROOT_2 1.41421356F
#define GAIN_PER_METRE 0.02F // by which a scout's point must be nearer, for each metre more of walking to it
#define HOP_COST 3.0F        // pitches, so that it does not hop to save a stride
#define RETRY_SECONDS 0.25F  // before it asks again where the host had no answer

// A search is abandoned at its most visits, or when it has made this share of the tiles that the map may
// hold, or closed twice as many regions.
#define MOST_TILES_DIVISOR 3
// And sooner, once it has closed this many cells and only wild detours are left.
#define AMPLE_CELLS 60000
#define WILD_FACTOR 5.0F
#define WILD_PITCHES 200.0F

static bool floods(const cai_route_search *search) {
    return search->kind >= CAI_SEARCH_FLOOD;
}

static float octile(float x, float y) {
    return cai_max(fabsf(x), fabsf(y)) + (ROOT_2 - 1) * cai_min(fabsf(x), fabsf(y));
}

static inline float estimate(const cai_searcher *searcher, const cai_route_search *search, uint32_t node) {
    if (floods(search)) {
        return 0;
    }
    const cai_lattice *lattice = &searcher->surveyor->lattice;
    cai_key key = cai_node_key(lattice->atlas, node);
    cai_point at = cai_lift(cai_column_point(lattice, key), cai_band_z(lattice, key.band, 0.5F));
    float left = cai_max(octile(at.x - search->aim.x, at.y - search->aim.y),
                         fabsf(at.z - search->aim.z) - lattice->head);
    if (searcher->links) {
        bool back = search->kind == CAI_SEARCH_BACK;
        left = cai_min(left, cai_cost_by_link(searcher->links, search->layers, back ? search->aim : at,
                                              back ? at : search->aim));
    }
    return WEIGHT * left;
}

static bool is_tolled(const cai_searcher *searcher, const cai_tile *tile) {
    const cai_lattice *lattice = &searcher->surveyor->lattice;
    return cai_has_tolls(&searcher->tolls, &lattice->limits,
                         cai_widen_extent(cai_tile_extent(lattice, tile), 2 * lattice->pitch));
}

// Tolls differ from node to node, so the tiles that zones reach are not searched by regions.
static inline bool goes_by_regions(const cai_searcher *searcher, const cai_route_search *search,
                                   uint32_t node) {
    const cai_tile *tile = cai_tile_of(searcher->surveyor->atlas, node);
    return search->kind != CAI_SEARCH_FLOOD && !tile->intricate &&
           !(searcher->tolls.zones && is_tolled(searcher, tile));
}

// A node stands for itself while its region is not known. So does each entry into a crooked region, as the
// first may be far from the best.
static inline uint32_t place_of(const cai_searcher *searcher, const cai_route_search *search, uint32_t node) {
    uint32_t region = cai_region_of(searcher->surveyor->atlas, node);
    return region != CAI_NO_NODE && !cai_is_crooked(searcher->surveyor->atlas, node) &&
                   goes_by_regions(searcher, search, node)
               ? 2 * region + 1
               : 2 * node;
}

static inline bool is_open_to_offers(const cai_route_search *search, const uint32_t *slot) {
    return *slot == 0 || cai_visit_state(&search->visits[*slot - 1]) == CAI_VISIT_OPEN;
}

static inline void bid(const cai_searcher *searcher, cai_route_search *search, uint32_t *slot,
                       cai_search_visit visit) {
    if (!(visit.cost < INFINITY) || (floods(search) && visit.cost > search->range)) {
        return;
    }
    visit.rank = visit.cost + estimate(searcher, search, visit.node);
    if (*slot == 0) {
        *slot = CAI_COUNT(search->visits) + 1;
        cai_array_set_count(search->visits, *slot);
    } else if (visit.rank >= search->visits[*slot - 1].rank) {
        return;
    }
    search->visits[*slot - 1] = visit;
    cai_queue_visit(search, *slot - 1);
}

static void offer(cai_searcher *searcher, cai_route_search *search, cai_search_visit visit) {
    uint32_t *slot =
        cai_make_room_for_visits(searcher->surveyor, search, 1) ? cai_visit_slot(search, visit.place) : NULL;
    if (slot && is_open_to_offers(search, slot)) {
        bid(searcher, search, slot, visit);
    }
}

bool cai_seed_search(cai_searcher *searcher, cai_route_search *search, uint32_t node) {
    search->nearest = node;
    offer(searcher, search, (cai_search_visit){.place = 2 * node, .node = node, .via = node});
    return cai_is_searching(search);
}

void cai_aim_search(const cai_searcher *searcher, cai_route_search *search, cai_point aim) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < CAI_COUNT(search->heap); i++) {
        if (cai_is_current_turn(search, search->heap[i])) {
            // So that it is kept once.
            cai_set_visit_state(&search->visits[cai_visit_of_turn(search->heap[i])], CAI_VISIT_CLOSED);
            search->heap[count++] = search->heap[i];
        }
    }
    search->aim = aim;
    search->deferred_step = 0;
    cai_array_set_count(search->heap, 0);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t index = cai_visit_of_turn(search->heap[i]);
        cai_search_visit *visit = &search->visits[index];
        cai_set_visit_state(visit, CAI_VISIT_OPEN);
        visit->rank = visit->cost + estimate(searcher, search, visit->node);
        cai_queue_visit(search, index);
    }
    searcher->surveyor->work_left -= count / CAI_SIDES;
}

// The visit whose turn it is.
typedef struct expansion {
    cai_searcher *searcher;
    cai_route_search *search;
    uint32_t index;
    cai_search_visit visit;
    uint32_t area;          // the place that it spreads over: its own, or the crooked region that it enters
    const cai_rings *rings; // from its node in such a region, else NULL
} expansion;

static bool holds(const cai_atlas *atlas, uint32_t place, uint32_t node) {
    return place / 2 == (place % 2 ? cai_region_of(atlas, node) : node);
}

// By way of a cell of the tile, to a point at or beside that cell.
static inline float metres_from_entry(const expansion *from, uint32_t via, int32_t x, int32_t y) {
    uint32_t cell = from->visit.node % CAI_TILE_CELLS;
    float pitches =
        octile((float)(x - (int32_t)(cell % CAI_TILE_SIDE)), (float)(y - (int32_t)(cell / CAI_TILE_SIDE)));
    pitches += from->rings ? (float)cai_detour_to(from->rings, via % CAI_TILE_CELLS) : 0;
    return pitches * from->searcher->surveyor->lattice.pitch;
}

static void offer_move(const expansion *from, uint32_t via, uint32_t node, float cost, uint32_t move) {
    cai_searcher *searcher = from->searcher;
    const cai_lattice *lattice = &searcher->surveyor->lattice;
    if (searcher->tolls.zones && move < CAI_MOVE_LINK) {
        cost += cai_toll(&searcher->tolls, &lattice->limits, cai_node_point(lattice, via),
                         cai_node_point(lattice, node));
    }
    cost += metres_from_entry(from, via, (int32_t)(via % CAI_TILE_SIDE),
                              (int32_t)(via / CAI_TILE_SIDE % CAI_TILE_SIDE));
    offer(searcher, from->search,
          (cai_search_visit){place_of(searcher, from->search, node), node, via, from->index,
                             from->visit.cost + cost, 0, move * CAI_VISIT_STATES});
}

static void offer_hops(const expansion *from) {
    const cai_lattice *lattice = &from->searcher->surveyor->lattice;
    const cai_tile *tile = cai_tile_of(lattice->atlas, from->visit.node);
    for (const cai_hop *hop = tile->hops; hop < tile->hops + tile->hop_count; hop++) {
        uint32_t node = from->visit.node - from->visit.node % CAI_TILE_CELLS + hop->cell % CAI_TILE_CELLS;
        uint32_t move = from->search->kind == CAI_SEARCH_BACK ? hop->in : hop->out;
        bool usable = move != CAI_MOVE_WALK && holds(lattice->atlas, from->area, node);
        uint32_t end = usable ? cai_hop_end(lattice, node, hop) : CAI_NO_NODE;
        if (end != CAI_NO_NODE) {
            float length =
                cai_point_distance(cai_lattice_point(lattice, node), cai_lattice_point(lattice, end));
            offer_move(from, node, end, length + HOP_COST * lattice->pitch, move);
        }
    }
}

static void offer_links(const expansion *from) {
    const cai_route_link *links = from->searcher->links;
    cai_surveyor *surveyor = from->searcher->surveyor;
    const cai_lattice *lattice = &surveyor->lattice;
    cai_point at = cai_lattice_point(lattice, from->visit.node);
    float reach = (from->area % 2 ? CAI_TILE_SIDE + 1 : 2) * lattice->pitch;
    for (const cai_route_link *link = links; link < links + CAI_COUNT(links); link++) {
        for (uint32_t way = 0; way <= link->two_way && (link->layers & from->search->layers); way++) {
            uint32_t near = way ^ (from->search->kind == CAI_SEARCH_BACK);
            cai_point offset = cai_point_sub(link->ends[near], at);
            if (fabsf(offset.x) > reach || fabsf(offset.y) > reach ||
                (!lattice->limits.flat && fabsf(offset.z) > 3 * lattice->head)) {
                continue;
            }
            uint32_t via = cai_locate_point(surveyor, link->ends[near]);
            uint32_t far = via != CAI_NO_NODE && holds(lattice->atlas, from->area, via)
                               ? cai_locate_point(surveyor, link->ends[1 - near])
                               : CAI_NO_NODE;
            if (far != CAI_NO_NODE) {
                offer_move(from, via, far, cai_link_cost(link), CAI_MOVE_LINK + link->id);
            }
        }
    }
}

static void offer_exits(const expansion *from) {
    const cai_lattice *lattice = &from->searcher->surveyor->lattice;
    uint32_t node = from->visit.node;
    uint32_t exits = cai_cell_of(lattice->atlas, node)->exits;
    for (uint32_t i = 0; i < CAI_COMPASS; i++) {
        uint32_t next = exits >> i & 1 ? cai_next_node(lattice, node, i) : CAI_NO_NODE;
        if (next != CAI_NO_NODE) {
            offer_move(from, node, next, i % 2 ? ROOT_2 * lattice->pitch : lattice->pitch, CAI_MOVE_WALK);
        }
    }
}

static void offer_gates(const expansion *from) {
    const cai_searcher *searcher = from->searcher;
    cai_route_search *search = from->search;
    const cai_tile *tile = cai_tile_of(searcher->surveyor->atlas, from->visit.node);
    const uint32_t cell = from->visit.node % CAI_TILE_CELLS;
    if (!cai_make_room_for_visits(searcher->surveyor, search, CAI_TILE_GATES)) {
        return;
    }
    uint32_t *table = search->table;
    const uint32_t size = CAI_COUNT(table);
    const cai_search_visit *visits = search->visits;
    uint32_t gates = 0;
    for (uint32_t i = 0; i < tile->gate_count; i++) {
        gates |= (uint32_t)((tile->gates[i].region == tile->regions[cell]) &
                            (tile->gates[i].node != from->visit.via))
                 << i;
    }
    for (; gates != 0; gates &= gates - 1) {
        const cai_gate *gate = &tile->gates[cai_lowest_bit(gates)];
        const uint32_t place = place_of(searcher, search, gate->node);
        uint32_t *slot = cai_find_slot(table, size, visits, place);
        if (is_open_to_offers(search, slot)) {
            bid(searcher, search, slot,
                (cai_search_visit){place, gate->node, from->visit.node - cell + gate->cell, from->index,
                                   from->visit.cost + metres_from_entry(from, gate->cell, gate->x, gate->y),
                                   0, 0});
        }
    }
}

// The first entry into a crooked region closes it, unless a later one may be nearer to the node `wanted`.
// Returns the region's visit if that is new.
static uint32_t close_crooked(const expansion *from, uint32_t wanted) {
    cai_route_search *search = from->search;
    if (wanted != CAI_NO_NODE && wanted != from->visit.node &&
        holds(from->searcher->surveyor->atlas, from->area, wanted)) {
        offer_move(from, wanted, wanted, 0, CAI_MOVE_WALK);
        return CAI_NO_VISIT;
    }
    if (*cai_visit_slot(search, from->area) ||
        !cai_make_room_for_visits(from->searcher->surveyor, search, 1)) {
        return CAI_NO_VISIT;
    }
    cai_search_visit whole = from->visit;
    whole.place = from->area;
    cai_set_visit_state(&whole, CAI_VISIT_CLOSED);
    *cai_visit_slot(search, from->area) = CAI_COUNT(search->visits) + 1;
    arrput(search->visits, whole);
    return CAI_COUNT(search->visits) - 1;
}

// Returns the visit of the floor that it adds to the search, if any. One whose place turns out to be another
// is offered anew, under that name.
static uint32_t expand(expansion from, uint32_t wanted) {
    cai_surveyor *surveyor = from.searcher->surveyor;
    const uint32_t node = from.visit.node;
    cai_tile_of(surveyor->atlas, node)->used_step = cai_step_now(surveyor->bodies);
    bool whole = goes_by_regions(from.searcher, from.search, node) &&
                 (cai_is_charted(surveyor->atlas, node) || cai_chart_region(surveyor, node));
    if (surveyor->halt || (!whole && !(cai_settle_node(surveyor, node) && cai_find_hops(surveyor, node)))) {
        return CAI_NO_VISIT;
    }
    bool crooked = whole && cai_is_crooked(surveyor->atlas, node);
    from.area = whole ? 2 * cai_region_of(surveyor->atlas, node) + 1 : 2 * node;
    if (from.visit.place != (crooked ? 2 * node : from.area)) {
        from.visit.place = crooked ? 2 * node : from.area;
        cai_set_visit_state(&from.visit, CAI_VISIT_OPEN);
        offer(from.searcher, from.search, from.visit);
        return CAI_NO_VISIT;
    }
    cai_rings rings;
    if (crooked) {
        cai_measure_region(cai_tile_of(surveyor->atlas, node), node % CAI_TILE_CELLS, &rings);
        from.rings = &rings;
    }
    if (from.searcher->links) {
        offer_links(&from);
    }
    if (whole) {
        offer_gates(&from);
    } else {
        offer_exits(&from);
    }
    offer_hops(&from);
    return crooked && !surveyor->halt ? close_crooked(&from, wanted) : from.index;
}

static bool is_too_large(const cai_surveyor *surveyor, const cai_route_search *search, float next_rank) {
    uint32_t visits = CAI_COUNT(search->visits);
    bool wild = search->cells > AMPLE_CELLS && !floods(search) &&
                next_rank > WILD_FACTOR * cai_point_distance(search->source, search->aim) +
                                WILD_PITCHES * surveyor->lattice.pitch;
    return wild || visits / CAI_VISITS_PER_TILE > surveyor->most_tiles ||
           search->tiles_made > surveyor->most_tiles / MOST_TILES_DIVISOR ||
           search->cells / REGION_CELLS > 2 * surveyor->most_tiles / MOST_TILES_DIVISOR;
}

static void note_nearest(const cai_lattice *lattice, cai_route_search *search, uint32_t index) {
    const cai_search_visit *visit = &search->visits[index];
    uint32_t former = cai_closed_visit(lattice->atlas, search, search->nearest);
    float further = former == CAI_NO_VISIT ? 0 : visit->cost - search->visits[former].cost;
    float least = cai_point_distance(cai_node_point(lattice, search->nearest), search->aim) -
                  cai_clamp(GAIN_PER_METRE * further, 0, lattice->pitch);
    float reach = CAI_TILE_SIDE * ROOT_2 * lattice->pitch + lattice->limits.height;
    if (cai_point_distance(cai_lattice_point(lattice, visit->node), search->aim) - reach > least) {
        return;
    }
    uint32_t first = visit->place % 2 ? visit->node - visit->node % CAI_TILE_CELLS : visit->node;
    for (uint32_t node = first; node < first + (visit->place % 2 ? CAI_TILE_CELLS : 1); node++) {
        float distance =
            holds(lattice->atlas, visit->place, node) && cai_node_is(lattice->atlas, node, CAI_CELL_FITS)
                ? cai_point_distance(cai_node_point(lattice, node), search->aim)
                : INFINITY;
        if (distance < least) {
            least = distance;
            search->nearest = node;
            search->nearest_cells = search->cells;
        }
    }
}

// False if it can do no more in this step.
static bool close_next(cai_searcher *searcher, cai_route_search *search, uint32_t wanted) {
    cai_surveyor *surveyor = searcher->surveyor;
    const uint32_t index = cai_visit_of_turn(search->heap[0]);
    cai_drop_first_turn(search->heap);
    uint32_t tiles = surveyor->atlas->live;
    uint32_t added = expand((expansion){searcher, search, index, search->visits[index], 0, NULL}, wanted);
    search->tiles_made += surveyor->atlas->live - tiles;
    surveyor->work_left--;
    cai_search_visit *visit = &search->visits[index];
    if (!surveyor->halt) {
        cai_set_visit_state(visit, CAI_VISIT_CLOSED);
        if (added != CAI_NO_VISIT) {
            search->cells += search->visits[added].place % 2 ? REGION_CELLS : 1;
        }
        if (added != CAI_NO_VISIT && search->kind == CAI_SEARCH_SCOUT) {
            note_nearest(&surveyor->lattice, search, added);
        }
        return true;
    }
    if (surveyor->halt == CAI_HALT_UNANSWERED && cai_visit_state(visit) == CAI_VISIT_OPEN) {
        surveyor->halt = CAI_RUNNING;
        cai_set_visit_state(visit, CAI_VISIT_DEFERRED);
        search->deferred_step =
            search->deferred_step ? search->deferred_step : cai_step_now(surveyor->bodies) | 1;
    }
    cai_queue_visit(search, index);
    return !surveyor->halt;
}

void cai_advance_search(cai_searcher *searcher, cai_route_search *search, uint32_t wanted, uint32_t most) {
    cai_surveyor *surveyor = searcher->surveyor;
    if (search->deferred_step &&
        cai_seconds_since(surveyor->bodies, search->deferred_step - 1) > RETRY_SECONDS) {
        cai_aim_search(searcher, search, search->aim);
    }
    for (uint32_t closed = 0; closed < most && search->outcome == CAI_SEARCH_OPEN; closed++) {
        while (CAI_COUNT(search->heap) > 0 && !cai_is_current_turn(search, search->heap[0])) {
            cai_drop_first_turn(search->heap);
        }
        const cai_search_visit *next =
            CAI_COUNT(search->heap) > 0 ? &search->visits[cai_visit_of_turn(search->heap[0])] : NULL;
        if (!next || is_too_large(surveyor, search, next->rank)) {
            search->outcome = next ? CAI_SEARCH_ABANDONED : CAI_SEARCH_EXHAUSTED;
            return;
        }
        const uint32_t place = next->place;
        if (!cai_may_work(surveyor) || !close_next(searcher, search, wanted) ||
            (wanted != CAI_NO_NODE && holds(surveyor->atlas, place, wanted))) {
            return;
        }
    }
}
