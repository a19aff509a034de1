#include "route/search.h"

#define REGION_CELLS 48      // that a region counts for
#define GAIN_PER_METRE 0.02F // by which a scout's point must be nearer, for each metre more of walking to it
#define RETRY_SECONDS 0.25F  // before it asks again where the host had no answer

// A search is abandoned at its most visits, or when it has made this share of the tiles that the map may
// hold, or closed twice as many regions.
#define MOST_TILES_DIVISOR 3
// And sooner, once it has closed this many cells and only wild detours are left.
#define AMPLE_CELLS 60000
#define WILD_FACTOR 5.0F
#define WILD_PITCHES 200.0F

bool cai_seed_search(cai_searcher *searcher, cai_route_search *search, uint32_t node) {
    search->nearest = node;
    const cai_expander job = cai_expander_of(searcher, search);
    cai_offer_visit(&job, (cai_search_visit){.place = 2 * node, .node = node, .via = node});
    return cai_is_searching(search);
}

void cai_aim_search(cai_searcher *searcher, cai_route_search *search, cai_point aim) {
    search->aim = aim;
    search->deferred_step = 0;
    const cai_expander job = cai_expander_of(searcher, search);
    const uint32_t count = cai_rank_anew(&job);
    searcher->surveyor->work_left -= count / CAI_SIDES;
}

static bool is_too_large(const cai_surveyor *surveyor, const cai_route_search *search, float next_rank) {
    uint32_t visits = CAI_COUNT(search->visits);
    bool wild = search->cells > AMPLE_CELLS && !cai_floods(search) &&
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
    float reach = CAI_TILE_SIDE * CAI_ROOT_2 * lattice->pitch + lattice->limits.height;
    if (cai_point_distance(cai_lattice_point(lattice, visit->node), search->aim) - reach > least) {
        return;
    }
    uint32_t first = visit->place % 2 ? visit->node - visit->node % CAI_TILE_CELLS : visit->node;
    for (uint32_t node = first; node < first + (visit->place % 2 ? CAI_TILE_CELLS : 1); node++) {
        float distance = cai_place_holds(lattice->atlas, visit->place, node) &&
                                 cai_node_is(lattice->atlas, node, CAI_CELL_FITS)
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
static bool close_next(const cai_expander *job, uint32_t wanted) {
    cai_surveyor *surveyor = job->searcher->surveyor;
    cai_route_search *search = job->search;
    const uint32_t index = cai_visit_of_turn(search->heap[0]);
    cai_drop_first_turn(search->heap);
    uint32_t tiles = surveyor->atlas->live;
    uint32_t added = cai_expand_visit(job, index, wanted);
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
    const cai_expander job = cai_expander_of(searcher, search);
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
        if (!cai_may_work(surveyor) || !close_next(&job, wanted) ||
            (wanted != CAI_NO_NODE && cai_place_holds(surveyor->atlas, place, wanted))) {
            return;
        }
    }
}
