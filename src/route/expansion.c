#include "route/expansion.h"

#include "route/charting.h"
#include "route/exits.h"
#include "route/hops.h"
#include "route/locating.h"

#include <float.h>

#define WEIGHT 1.1F   // of the estimate: ways may be this much longer than the shortest, for far fewer visits
#define HOP_COST 3.0F // pitches, so that it does not hop to save a stride

static float octile(float x, float y) {
    return cai_max(fabsf(x), fabsf(y)) + (CAI_ROOT_2 - 1) * cai_min(fabsf(x), fabsf(y));
}

cai_expander cai_expander_of(cai_searcher *searcher, cai_route_search *search) {
    const cai_lattice *lattice = &searcher->surveyor->lattice;
    const cai_point offset = cai_point_sub(search->aim, lattice->origin);
    const float weight = cai_floods(search) ? 0 : WEIGHT;
    return (cai_expander){
        searcher,
        search,
        {offset.x * lattice->per_pitch, offset.y * lattice->per_pitch, offset.z * lattice->per_height - 0.5F},
        weight * lattice->pitch,
        weight * lattice->limits.height,
        cai_floods(search) ? search->range : FLT_MAX,
        search->kind != CAI_SEARCH_FLOOD && !searcher->tolls.zones};
}

static float estimate_by_links(const cai_expander *job, cai_key key) {
    const cai_lattice *lattice = &job->searcher->surveyor->lattice;
    const cai_route_search *search = job->search;
    const cai_point at = cai_lift(cai_column_point(lattice, key), cai_band_z(lattice, key.band, 0.5F));
    const bool back = search->kind == CAI_SEARCH_BACK;
    return WEIGHT * cai_cost_by_link(job->searcher->links, search->layers, back ? search->aim : at,
                                     back ? at : search->aim);
}

static inline float estimate(const cai_expander *job, cai_key key) {
    const float left =
        cai_max(job->per_band * (fabsf((float)key.band - job->aim.z) - 1),
                job->per_column * octile((float)key.x - job->aim.x, (float)key.y - job->aim.y));
    return job->searcher->links && left > 0 ? cai_min(left, estimate_by_links(job, key)) : left;
}

uint32_t cai_rank_anew(const cai_expander *job) {
    cai_route_search *search = job->search;
    const cai_atlas *atlas = job->searcher->surveyor->atlas;
    uint64_t *heap = search->heap;
    uint32_t count = 0;
    for (uint32_t i = 0, turns = CAI_COUNT(heap); i < turns; i++) {
        if (cai_is_current_turn(search, heap[i])) {
            // So that it is kept once.
            cai_set_visit_state(&search->visits[cai_visit_of_turn(heap[i])], CAI_VISIT_CLOSED);
            heap[count++] = heap[i];
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t index = cai_visit_of_turn(heap[i]);
        cai_search_visit *visit = &search->visits[index];
        cai_set_visit_state(visit, CAI_VISIT_OPEN);
        visit->rank = visit->cost + estimate(job, cai_node_key(atlas, visit->node));
        cai_raise_turn(heap, i, cai_turn_of(visit, index));
    }
    cai_array_set_count(heap, count);
    return count;
}

static bool is_tolled(const cai_searcher *searcher, const cai_tile *tile) {
    const cai_lattice *lattice = &searcher->surveyor->lattice;
    return cai_has_tolls(&searcher->tolls, &lattice->limits,
                         cai_widen_extent(cai_tile_extent(lattice, tile), 2 * lattice->pitch));
}

// Tolls differ from node to node, so the tiles that zones reach are not searched by regions.
static inline bool goes_by_regions(const cai_expander *job, const cai_tile *tile) {
    return !tile->intricate &&
           (job->by_regions || (job->search->kind != CAI_SEARCH_FLOOD && !is_tolled(job->searcher, tile)));
}

// A node stands for itself while its region is not known. So does each entry into a crooked region, as the
// first may be far from the best.
static inline uint32_t place_of(const cai_expander *job, const cai_tile *tile, uint32_t node) {
    const uint32_t cell = node % CAI_TILE_CELLS;
    return tile->regions[cell] && !(tile->crooked >> cell & 1) && goes_by_regions(job, tile)
               ? 2 * (node - cell + tile->regions[cell]) - 1
               : 2 * node;
}

static inline bool is_open_to_offers(const cai_route_search *search, const uint32_t *slot) {
    return *slot == 0 || cai_visit_state(&search->visits[*slot - 1]) == CAI_VISIT_OPEN;
}

// `key` is that of the visit's node.
static CAI_INLINED void bid(const cai_expander *job, uint32_t *slot, cai_key key, cai_search_visit visit) {
    cai_route_search *search = job->search;
    if (!(visit.cost <= job->furthest)) {
        return;
    }
    visit.rank = visit.cost + estimate(job, key);
    if (*slot == 0) {
        *slot = (uint32_t)++stbds_header(search->visits)->length;
    } else if (visit.rank >= search->visits[*slot - 1].rank) {
        return;
    }
    const uint32_t index = *slot - 1;
    search->visits[index] = visit;
    cai_queue_visit(search, index);
}

void cai_offer_visit(const cai_expander *job, cai_search_visit visit) {
    cai_surveyor *surveyor = job->searcher->surveyor;
    uint32_t *slot =
        cai_make_room_for_visits(surveyor, job->search, 1) ? cai_visit_slot(job->search, visit.place) : NULL;
    if (slot && is_open_to_offers(job->search, slot)) {
        bid(job, slot, cai_node_key(surveyor->atlas, visit.node), visit);
    }
}

// The visit whose turn it is.
typedef struct expansion {
    const cai_expander *job;
    uint32_t index;
    cai_search_visit visit;
    uint32_t area;          // the place that it spreads over: its own, or the crooked region that it enters
    const cai_rings *rings; // from its node in such a region, else NULL
} expansion;

// By way of a cell of the tile, to a point at or beside that cell.
static inline float metres_from_entry(const expansion *from, uint32_t via, int32_t x, int32_t y) {
    uint32_t cell = from->visit.node % CAI_TILE_CELLS;
    float pitches =
        octile((float)(x - (int32_t)(cell % CAI_TILE_SIDE)), (float)(y - (int32_t)(cell / CAI_TILE_SIDE)));
    pitches += from->rings ? (float)cai_detour_to(from->rings, via % CAI_TILE_CELLS) : 0;
    return pitches * from->job->searcher->surveyor->lattice.pitch;
}

static void offer_move(const expansion *from, uint32_t via, uint32_t node, float cost, uint32_t move) {
    cai_searcher *searcher = from->job->searcher;
    const cai_lattice *lattice = &searcher->surveyor->lattice;
    if (searcher->tolls.zones && move < CAI_MOVE_LINK) {
        cost += cai_toll(&searcher->tolls, &lattice->limits, cai_node_point(lattice, via),
                         cai_node_point(lattice, node));
    }
    cost += metres_from_entry(from, via, (int32_t)(via % CAI_TILE_SIDE),
                              (int32_t)(via / CAI_TILE_SIDE % CAI_TILE_SIDE));
    cai_offer_visit(
        from->job, (cai_search_visit){place_of(from->job, cai_tile_of(lattice->atlas, node), node), node, via,
                                      from->index, from->visit.cost + cost, 0, move * CAI_VISIT_STATES});
}

static void offer_hops(const expansion *from) {
    const cai_lattice *lattice = &from->job->searcher->surveyor->lattice;
    const cai_tile *tile = cai_tile_of(lattice->atlas, from->visit.node);
    for (const cai_hop *hop = tile->hops; hop < tile->hops + tile->hop_count; hop++) {
        uint32_t node = from->visit.node - from->visit.node % CAI_TILE_CELLS + hop->cell % CAI_TILE_CELLS;
        uint32_t move = from->job->search->kind == CAI_SEARCH_BACK ? hop->in : hop->out;
        bool usable = move != CAI_MOVE_WALK && cai_place_holds(lattice->atlas, from->area, node);
        uint32_t end = usable ? cai_hop_end(lattice, node, hop) : CAI_NO_NODE;
        if (end != CAI_NO_NODE) {
            float length =
                cai_point_distance(cai_lattice_point(lattice, node), cai_lattice_point(lattice, end));
            offer_move(from, node, end, length + HOP_COST * lattice->pitch, move);
        }
    }
}

static void offer_links(const expansion *from) {
    const cai_route_link *links = from->job->searcher->links;
    cai_surveyor *surveyor = from->job->searcher->surveyor;
    const cai_lattice *lattice = &surveyor->lattice;
    cai_point at = cai_lattice_point(lattice, from->visit.node);
    float reach = (from->area % 2 ? CAI_TILE_SIDE + 1 : 2) * lattice->pitch;
    for (const cai_route_link *link = links; link < links + CAI_COUNT(links); link++) {
        for (uint32_t way = 0; way <= link->two_way && (link->layers & from->job->search->layers); way++) {
            uint32_t near = way ^ (from->job->search->kind == CAI_SEARCH_BACK);
            cai_point offset = cai_point_sub(link->ends[near], at);
            if (fabsf(offset.x) > reach || fabsf(offset.y) > reach ||
                (!lattice->limits.flat && fabsf(offset.z) > 3 * lattice->head)) {
                continue;
            }
            uint32_t via = cai_locate_point(surveyor, link->ends[near]);
            uint32_t far = via != CAI_NO_NODE && cai_place_holds(lattice->atlas, from->area, via)
                               ? cai_locate_point(surveyor, link->ends[1 - near])
                               : CAI_NO_NODE;
            if (far != CAI_NO_NODE) {
                offer_move(from, via, far, cai_link_cost(link), CAI_MOVE_LINK + link->id);
            }
        }
    }
}

static void offer_exits(const expansion *from) {
    const cai_lattice *lattice = &from->job->searcher->surveyor->lattice;
    uint32_t node = from->visit.node;
    uint32_t exits = cai_cell_of(lattice->atlas, node)->exits;
    for (uint32_t i = 0; i < CAI_COMPASS; i++) {
        uint32_t next = exits >> i & 1 ? cai_next_node(lattice, node, i) : CAI_NO_NODE;
        if (next != CAI_NO_NODE) {
            offer_move(from, node, next, i % 2 ? CAI_ROOT_2 * lattice->pitch : lattice->pitch, CAI_MOVE_WALK);
        }
    }
}

static void offer_gates(const expansion *from, const cai_tile *tile) {
    const cai_expander *job = from->job;
    cai_route_search *search = job->search;
    if (!cai_make_room_for_visits(job->searcher->surveyor, search, CAI_TILE_GATES)) {
        return;
    }
    const cai_tile *tiles = job->searcher->surveyor->atlas->tiles;
    const uint32_t cell = from->visit.node % CAI_TILE_CELLS;
    const uint32_t region = tile->regions[cell];
    const uint32_t size = CAI_COUNT(search->table);
    const cai_key first = cai_cell_key(tile, 0);
    for (const cai_gate *gate = tile->gates, *end = gate + tile->gate_count; gate < end; gate++) {
        if (gate->region != region || gate->node == from->visit.via) {
            continue;
        }
        const cai_tile *next = &tiles[gate->node / CAI_TILE_CELLS];
        const uint32_t place = place_of(job, next, gate->node);
        uint32_t *slot = cai_find_slot(search->table, size, search->visits, place);
        if (is_open_to_offers(search, slot)) {
            bid(job, slot, (cai_key){first.x + gate->x, first.y + gate->y, next->key.band},
                (cai_search_visit){place, gate->node, from->visit.node - cell + gate->cell, from->index,
                                   from->visit.cost + metres_from_entry(from, gate->cell, gate->x, gate->y),
                                   0, 0});
        }
    }
}

// The first entry into a crooked region closes it, unless a later one may be nearer to the node `wanted`.
// Returns the region's visit if that is new.
static uint32_t close_crooked(const expansion *from, uint32_t wanted) {
    cai_route_search *search = from->job->search;
    if (wanted != CAI_NO_NODE && wanted != from->visit.node &&
        cai_place_holds(from->job->searcher->surveyor->atlas, from->area, wanted)) {
        offer_move(from, wanted, wanted, 0, CAI_MOVE_WALK);
        return CAI_NO_VISIT;
    }
    if (*cai_visit_slot(search, from->area) ||
        !cai_make_room_for_visits(from->job->searcher->surveyor, search, 1)) {
        return CAI_NO_VISIT;
    }
    cai_search_visit whole = from->visit;
    whole.place = from->area;
    cai_set_visit_state(&whole, CAI_VISIT_CLOSED);
    *cai_visit_slot(search, from->area) = CAI_COUNT(search->visits) + 1;
    arrput(search->visits, whole);
    return CAI_COUNT(search->visits) - 1;
}

uint32_t cai_expand_visit(const cai_expander *job, uint32_t index, uint32_t wanted) {
    cai_surveyor *surveyor = job->searcher->surveyor;
    expansion from = {job, index, job->search->visits[index], 0, NULL};
    const uint32_t node = from.visit.node;
    cai_tile_of(surveyor->atlas, node)->used_step = cai_step_now(surveyor->bodies);
    bool whole = goes_by_regions(job, cai_tile_of(surveyor->atlas, node)) &&
                 (cai_is_charted(surveyor->atlas, node) || cai_chart_region(surveyor, node));
    if (surveyor->halt || (!whole && !(cai_settle_node(surveyor, node) && cai_find_hops(surveyor, node)))) {
        return CAI_NO_VISIT;
    }
    bool crooked = whole && cai_is_crooked(surveyor->atlas, node);
    from.area = whole ? 2 * cai_region_of(surveyor->atlas, node) + 1 : 2 * node;
    if (from.visit.place != (crooked ? 2 * node : from.area)) {
        from.visit.place = crooked ? 2 * node : from.area;
        cai_set_visit_state(&from.visit, CAI_VISIT_OPEN);
        cai_offer_visit(job, from.visit);
        return CAI_NO_VISIT;
    }
    cai_rings rings;
    if (crooked) {
        cai_measure_region(cai_tile_of(surveyor->atlas, node), node % CAI_TILE_CELLS, &rings);
        from.rings = &rings;
    }
    if (job->searcher->links) {
        offer_links(&from);
    }
    if (whole) {
        offer_gates(&from, cai_tile_of(surveyor->atlas, node));
    } else {
        offer_exits(&from);
    }
    offer_hops(&from);
    return crooked && !surveyor->halt ? close_crooked(&from, wanted) : from.index;
}
