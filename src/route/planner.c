#include "route/planner.h"

#include "route/upkeep.h"

// Of a pitch: where a new lattice lies from its first user, so that its lines miss the planes of tidy levels.
#define LATTICE_OFFSET ((cai_vec2){0.13F, 0.29F})
#define TURN_SEARCHES 3 // that one turn may use at once
#define SAME_PLANE 0.1F // of the height, within which bodies of a flat world share a map

cai_limits cai_limits_of(const cai_breed *breed, uint32_t mask, bool flat) {
    const cai_species_desc *tuning = &breed->tuning;
    return (cai_limits){tuning->radius,
                        tuning->height,
                        tuning->step_height,
                        tuning->max_drop,
                        breed->max_rise,
                        tuning->jump_distance,
                        tuning->jump_height,
                        tuning->jump_drop,
                        mask,
                        flat};
}

static void drop_broken_searches(cai_routes *routes) {
    for (uint32_t i = 0; i < CAI_COUNT(routes->searches); i++) {
        const cai_search_visit *visits = routes->searches[i].visits;
        for (uint32_t visit = 0; visit < CAI_COUNT(visits); visit++) {
            if (!cai_tile_of(&routes->atlas, visits[visit].node)->map) {
                cai_end_search(&routes->searches[i]);
                break;
            }
        }
    }
}

static void stamp_latest_searches(const cai_routes *routes, uint32_t step) {
    for (uint32_t slot = 0; slot < CAI_COUNT(routes->searches); slot++) {
        const cai_route_search *search = &routes->searches[slot];
        for (uint32_t i = 0;
             routes->turns - search->used_turn < TURN_SEARCHES && i < CAI_COUNT(search->visits); i++) {
            cai_tile_of(&routes->atlas, search->visits[i].node)->used_step = step;
        }
    }
}

// The tiles of the latest searches count as the youngest, or those could never finish in a full map.
static void make_room_in_map(cai_routes *routes, cai_memory *memory, uint32_t keep, uint32_t now) {
    stamp_latest_searches(routes, now + 1);
    cai_evict_tiles(memory, &routes->atlas, keep, now + 1);
    stamp_latest_searches(routes, now);
    drop_broken_searches(routes);
}

void cai_open_planner(cai_planner *planner, cai_memory *memory, cai_bodies *bodies, uint32_t rays,
                      uint32_t kilobytes) {
    cai_atlas *atlas = &planner->routes->atlas;
    // The array may have room to spare, and has its table and borders.
    uint32_t most =
        (uint32_t)((uint64_t)kilobytes * 1024 / (sizeof(cai_tile) * 9 / 8 + 4 * sizeof *atlas->table));
    if (atlas->live > most - most / 16) {
        make_room_in_map(planner->routes, memory, most - most / 4, cai_step_now(bodies));
    }
    planner->surveyor = (cai_surveyor){.atlas = atlas,
                                       .memory = memory,
                                       .bodies = bodies,
                                       .vicinity = &planner->vicinity,
                                       .most_tiles = most,
                                       .rays_left = rays,
                                       .work_left = (int64_t)rays * CAI_WORK_PER_RAY};
}

static uint32_t choose_map(cai_planner *planner, const cai_limits *limits, cai_point from) {
    cai_surveyor *surveyor = &planner->surveyor;
    cai_atlas *atlas = surveyor->atlas;
    uint32_t now = cai_step_now(surveyor->bodies);
    uint32_t oldest = 0;
    for (uint32_t i = 0; i < CAI_COUNT(atlas->maps); i++) {
        const cai_map *map = &atlas->maps[i];
        float off_plane = fabsf(map->origin.z + map->limits.height / 2 - from.z);
        if (cai_limits_suit(&map->limits, limits) &&
            (!limits->flat || off_plane <= SAME_PLANE * limits->height)) {
            return i;
        }
        oldest = now - map->used_step > now - atlas->maps[oldest].used_step ? i : oldest;
    }
    uint32_t index = CAI_COUNT(atlas->maps);
    if (index == CAI_MAX_MAPS) {
        index = oldest;
        cai_evict_map(surveyor->memory, atlas, index);
        drop_broken_searches(planner->routes);
    } else if (!CAI_EXTEND(surveyor->memory, atlas->maps, index + 1)) {
        return CAI_NO_INDEX;
    }
    cai_vec2 origin = cai_advance(cai_plan(from), LATTICE_OFFSET, CAI_PITCH * limits->radius);
    atlas->maps[index] = (cai_map){*limits, cai_lift(origin, from.z - limits->height / 2), now};
    return index;
}

bool cai_begin_turn(cai_planner *planner, const cai_limits *limits, uint32_t row, uint32_t layers,
                    cai_point from) {
    cai_surveyor *surveyor = &planner->surveyor;
    surveyor->halt = CAI_RUNNING;
    surveyor->row = row;
    planner->vicinity.known = false;
    uint32_t map = choose_map(planner, limits, from);
    if (map == CAI_NO_INDEX) {
        surveyor->halt = CAI_HALT_MEMORY;
        return false;
    }
    surveyor->atlas->maps[map].used_step = cai_step_now(surveyor->bodies);
    surveyor->lattice = cai_lattice_of(surveyor->atlas, map);
    if (!cai_may_work(surveyor)) {
        return false;
    }
    // A body's height trails its floor's on stairs, and its centre may overhang a ledge.
    cai_plumb floor =
        row == CAI_NO_INDEX || limits->flat
            ? cai_floor_of(surveyor, from)
            : cai_plumb_floor(surveyor, from, surveyor->lattice.knee, cai_max(limits->step, limits->drop));
    planner->from = floor.found ? floor.point : from;
    const cai_route_link *links = CAI_COUNT(planner->routes->links) > 0 ? planner->routes->links : NULL;
    cai_tolls tolls = cai_tolls_at(planner->zones, layers, limits, planner->from);
    planner->searcher = (cai_searcher){surveyor, links, links || tolls.zones ? layers : 0, tolls};
    planner->changes = planner->routes->changes;
    return !surveyor->halt;
}

void cai_end_turn(cai_planner *planner) {
    if (planner->surveyor.changed) {
        cai_routes_note_change(planner->routes, planner->surveyor.change);
    }
    planner->surveyor.changed = false;
}

// A search that a change has outdated still serves those who asked before it, or a level that keeps changing
// would let no long search finish.
bool cai_can_share(const cai_planner *planner, const cai_route_search *search, enum cai_search_kind kind) {
    return cai_is_searching(search) && search->kind == kind && search->map == planner->surveyor.lattice.map &&
           search->layers == planner->searcher.layers && search->escapes == planner->searcher.tolls.escapes &&
           (!search->outdated ||
            planner->routes->changes - planner->changes > planner->routes->changes - search->outdated);
}

cai_route_search *cai_use_search(cai_planner *planner, cai_route_search *search) {
    search->used_step = cai_step_now(planner->surveyor.bodies);
    search->used_turn = ++planner->routes->turns;
    return search;
}

// A free search, made by dropping those that were used longest ago. The last few belong to this turn, and
// stay.
static cai_route_search *make_room(cai_planner *planner) {
    cai_routes *routes = planner->routes;
    for (;;) {
        cai_route_search *spare = NULL;
        cai_route_search *oldest = NULL;
        uint32_t live = 0;
        uint64_t visits = 0;
        for (cai_route_search *search = routes->searches; search < routes->searches + CAI_MAX_SEARCHES;
             search++) {
            visits += CAI_COUNT(search->visits);
            live += cai_is_searching(search);
            if (!cai_is_searching(search)) {
                spare = spare ? spare : search;
            } else if (!oldest || routes->turns - search->used_turn > routes->turns - oldest->used_turn) {
                oldest = search;
            }
        }
        if (live <= TURN_SEARCHES ||
            (spare && visits / CAI_VISITS_PER_TILE <= planner->surveyor.most_tiles)) {
            return spare;
        }
        cai_end_search(oldest);
    }
}

cai_route_search *cai_new_search(cai_planner *planner, enum cai_search_kind kind, uint32_t node,
                                 cai_point source, cai_point aim) {
    cai_surveyor *surveyor = &planner->surveyor;
    if (!CAI_EXTEND(surveyor->memory, planner->routes->searches, CAI_MAX_SEARCHES)) {
        surveyor->halt = CAI_HALT_MEMORY;
        return NULL;
    }
    cai_route_search *search = make_room(planner);
    *search = (cai_route_search){.visits = search->visits,
                                 .heap = search->heap,
                                 .table = search->table,
                                 .kind = kind,
                                 .map = surveyor->lattice.map,
                                 .layers = planner->searcher.layers,
                                 .escapes = planner->searcher.tolls.escapes,
                                 .source = source,
                                 .aim = aim,
                                 .edition = surveyor->atlas->edition,
                                 .renamings = surveyor->atlas->renamings};
    if (!cai_seed_search(&planner->searcher, search, node)) {
        cai_end_search(search);
        return NULL;
    }
    return cai_use_search(planner, search);
}
