#include "route/routes.h"

#include "route/upkeep.h"

const cai_column cai_route_columns[] = {
    CAI_COLUMN(cai_routes, asks), CAI_LAZY_COLUMN(cai_routes, wayfarers), {0}};

static void remember_change(cai_routes *routes, cai_extent extent) {
    routes->recent[routes->changes++ % CAI_CHANGES_KEPT] = extent;
}

void cai_routes_note_change(cai_routes *routes, cai_extent extent) {
    remember_change(routes, extent);
    for (uint32_t i = 0; i < CAI_COUNT(routes->searches); i++) {
        cai_route_search *search = &routes->searches[i];
        if (cai_is_searching(search) && !search->outdated) {
            search->outdated = routes->changes;
        }
    }
}

void cai_change_routes(cai_routes *routes, cai_extent extent, uint32_t step) {
    if (cai_forget_extent(&routes->atlas, extent, step)) {
        cai_routes_note_change(routes, extent);
    } else if (routes->wayfarers) {
        remember_change(routes, extent); // for ways in plain sight, which are on no map
    }
}

void cai_drop_searches(cai_routes *routes) {
    for (uint32_t i = 0; i < CAI_COUNT(routes->searches); i++) {
        cai_end_search(&routes->searches[i]);
    }
}

void cai_outdate_ways(cai_routes *routes) {
    cai_point corner = {CAI_MAX_COORDINATE, CAI_MAX_COORDINATE, CAI_MAX_COORDINATE};
    cai_drop_searches(routes);
    remember_change(routes, (cai_extent){cai_point_scale(corner, -1), corner});
}

void cai_clear_routes(cai_routes *routes) {
    cai_outdate_ways(routes);
    cai_free_atlas(&routes->atlas);
}

static void shift(cai_point *point, cai_point offset) {
    *point = cai_point_add(*point, offset);
}

void cai_shift_routes(cai_routes *routes, cai_point offset) {
    cai_drop_searches(routes);
    for (uint32_t i = 0; i < CAI_CHANGES_KEPT; i++) {
        shift(&routes->recent[i].low, offset);
        shift(&routes->recent[i].high, offset);
    }
    for (uint32_t i = 0; i < CAI_COUNT(routes->links); i++) {
        shift(&routes->links[i].ends[0], offset);
        shift(&routes->links[i].ends[1], offset);
    }
    for (uint32_t i = 0; i < CAI_COUNT(routes->corridors); i++) {
        cai_corridor *corridor = &routes->corridors[i];
        corridor->looked_from = cai_add(corridor->looked_from, cai_plan(offset));
        corridor->is_blocked = false;
        for (uint32_t corner = 0; corner < corridor->count; corner++) {
            shift(&corridor->corners[corner].point, offset);
        }
    }
    for (uint32_t row = 0; row < CAI_COUNT(routes->wayfarers); row++) {
        cai_wayfarer *wayfarer = &routes->wayfarers[row];
        if (wayfarer->answer != CAI_ANSWER_NONE) {
            shift(&wayfarer->goal, offset);
            shift(&wayfarer->asked, offset);
            shift(&wayfarer->planned, offset);
            shift(&wayfarer->end, offset);
        }
        if (wayfarer->refuge.answer != CAI_ANSWER_NONE) {
            shift(&wayfarer->refuge.point, offset);
        }
    }
    bool within = true;
    for (uint32_t i = 0; i < CAI_COUNT(routes->atlas.maps); i++) {
        shift(&routes->atlas.maps[i].origin, offset);
        within = within && cai_is_within_world(routes->atlas.maps[i].origin);
    }
    if (!within) {
        cai_clear_routes(routes); // a lattice far from its origin would be imprecise
    }
}

void cai_free_routes(cai_routes *routes) {
    for (uint32_t i = 0; i < CAI_COUNT(routes->searches); i++) {
        cai_free_search(&routes->searches[i]);
    }
    cai_free_atlas(&routes->atlas);
    arrfree(routes->searches);
    arrfree(routes->corridors);
    arrfree(routes->links);
    arrfree(routes->scratch.trail);
    arrfree(routes->scratch.corners);
    arrfree(routes->scratch.nodes);
    arrfree(routes->queue);
}

uint32_t cai_read_way(const cai_routes *routes, uint32_t row, cai_point feet,
                      cai_corner corners[CAI_CORRIDOR_CORNERS + 1]) {
    if (!routes->wayfarers || routes->wayfarers[row].answer < CAI_ANSWER_IN_SIGHT) {
        return 0;
    }
    const cai_corridor *corridor = cai_corridor_of(routes, row);
    corners[0] = (cai_corner){feet, CAI_MOVE_WALK};
    if (!corridor) {
        corners[1] = (cai_corner){cai_way_end(&routes->wayfarers[row]), CAI_MOVE_WALK};
        return 2;
    }
    corners[1] = (cai_corner){cai_corridor_aim(corridor),
                              corridor->crossing ? corridor->corners[corridor->next].move : CAI_MOVE_WALK};
    uint32_t count = 2;
    for (uint32_t i = corridor->next + 1; i < corridor->count; i++) {
        corners[count++] = corridor->corners[i];
    }
    return count;
}
