#include "route/vouching.h"

#include "route/upkeep.h"

// It looks for unannounced openings only where they could make a way shorter than this share of its length.
#define SHORT_CUT 0.85F
#define CHECK_SECONDS 0.25F // for which what one has checked serves all who share its search

// A failure is trusted for this long, or for longer if the audit is large.
#define VOUCH_SECONDS 1.5F
#define VOUCH_CELLS_PER_SECOND 3000.0F

bool cai_vouch_for_way(cai_searcher *searcher, cai_route_search *search, uint32_t visit) {
    cai_surveyor *surveyor = searcher->surveyor;
    const float trusted = cai_max(CAI_TRUSTED_SECONDS, (float)search->cells / VOUCH_CELLS_PER_SECOND);
    const float worthwhile = SHORT_CUT * search->visits[visit].rank;
    if (cai_seconds_since(surveyor->bodies, search->checked_step) > CHECK_SECONDS) {
        search->checked_step = cai_step_now(surveyor->bodies);
        search->checked_visits = 0;
    }
    const uint32_t first = cai_min_u32(search->checked_visits, visit);
    for (const cai_search_visit *next = search->visits + first; next < search->visits + visit; next++) {
        cai_tile *tile = cai_tile_of(surveyor->atlas, next->node);
        if (cai_seconds_since(surveyor->bodies, tile->visited_step) > CAI_CHANGEABLE_SECONDS &&
            (cai_audit_round_tile(surveyor, tile, next->rank < worthwhile ? trusted : INFINITY) ||
             surveyor->halt)) {
            return false;
        }
    }
    search->checked_visits = cai_max_u32(search->checked_visits, visit);
    surveyor->work_left -= (visit - first) / CAI_TILE_CELLS;
    return true;
}

bool cai_vouch_for_search(cai_searcher *searcher, cai_route_search *search) {
    cai_surveyor *surveyor = searcher->surveyor;
    uint32_t count = CAI_COUNT(search->visits);
    float trusted = cai_max(VOUCH_SECONDS, (float)search->cells / VOUCH_CELLS_PER_SECOND);
    if (search->vouched_visits == count &&
        cai_seconds_since(surveyor->bodies, search->vouched_step) > VOUCH_SECONDS) {
        search->vouched_visits = 0;
    }
    if (search->vouched_visits == 0) {
        surveyor->work_left -= count / CAI_SIDES;
    }
    for (; search->vouched_visits < count; search->vouched_visits++) {
        const cai_search_visit *visit = &search->visits[search->vouched_visits];
        search->vouched_step = cai_step_now(surveyor->bodies);
        bool changed = cai_audit_round_tile(surveyor, cai_tile_of(surveyor->atlas, visit->node), trusted);
        if (changed || surveyor->halt) {
            return false;
        }
    }
    return true;
}
