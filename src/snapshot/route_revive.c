#include "snapshot/route_revive.h"

#include "travel/link.h"

#define FURTHEST_TILE (1 << 24)

// False for NaN too.
static bool is_between(float value, float low, float high) {
    return value >= low && value <= high;
}

// The ranges are those of a species, with room for rounding.
static bool is_sound_map(const cai_map *map) {
    const cai_limits *limits = &map->limits;
    return is_between(limits->radius, 0.019F, 21) && is_between(limits->height, 0.019F, 101) &&
           is_between(limits->step, 0, 0.81F * limits->height) && is_between(limits->drop, 0, 101) &&
           is_between(limits->max_rise, 0, 6) && is_between(limits->jump_distance, 0, 101) &&
           is_between(limits->jump_height, 0, 101) && is_between(limits->jump_drop, 0, 101) &&
           limits->flat <= 1 && cai_is_within_world(cai_point_scale(map->origin, 0.99F));
}

static bool is_on_map(const cai_atlas *atlas, uint32_t node, uint32_t map) {
    return node / CAI_TILE_CELLS < CAI_COUNT(atlas->tiles) && cai_tile_of(atlas, node)->map == map;
}

static bool has_sound_regions(const cai_atlas *atlas, const cai_tile *tile) {
    bool sound = tile->gate_count <= CAI_TILE_GATES;
    for (uint32_t i = 0; sound && i < tile->gate_count; i++) {
        sound = tile->gates[i].cell < CAI_TILE_CELLS && is_on_map(atlas, tile->gates[i].node, tile->map);
    }
    for (uint32_t i = 0; i < CAI_TILE_CELLS; i++) {
        sound &= tile->regions[i] <= CAI_TILE_CELLS && tile->regions[i] >= (tile->charted >> i & 1);
    }
    return sound;
}

static bool is_sound_tile(const cai_tile *tile, uint32_t maps) {
    const int32_t key[] = {tile->key.x, tile->key.y, tile->key.band};
    bool sound =
        tile->map <= maps && tile->barrier_count <= CAI_TILE_BARRIERS && tile->hop_count <= CAI_TILE_HOPS;
    for (int i = 0; i < 3; i++) {
        sound = sound && key[i] > -FURTHEST_TILE && key[i] < FURTHEST_TILE;
    }
    for (uint32_t i = 0; sound && i < tile->hop_count; i++) {
        sound = tile->hops[i].out <= CAI_MOVE_JUMP && tile->hops[i].in <= CAI_MOVE_JUMP;
    }
    return sound;
}

cai_result cai_revive_atlas(cai_world *world, cai_atlas *atlas) {
    uint32_t maps = CAI_COUNT(atlas->maps);
    CAI_INSIST(world, maps <= CAI_MAX_MAPS && CAI_COUNT(atlas->tiles) <= CAI_MAX_TILES,
               "the route map is too large");
    for (uint32_t i = 0; i < maps; i++) {
        CAI_INSIST(world, is_sound_map(&atlas->maps[i]), "a route map is for an impossible body");
    }
    for (uint32_t i = 0; i < CAI_COUNT(atlas->tiles); i++) {
        CAI_INSIST(world, is_sound_tile(&atlas->tiles[i], maps) && has_sound_regions(atlas, &atlas->tiles[i]),
                   "a tile of the route map is out of range");
    }
    return cai_check_memory(world, cai_index_tiles(world->sim.memory, atlas, CAI_COUNT(atlas->tiles)));
}

static cai_result revive_search(cai_world *world, cai_route_search *search) {
    const cai_routes *routes = &world->sim.routes;
    const cai_atlas *atlas = &routes->atlas;
    uint32_t count = CAI_COUNT(search->visits);
    CAI_INSIST(world,
               search->map < CAI_COUNT(atlas->maps) && is_on_map(atlas, search->nearest, search->map + 1) &&
                   search->vouched_visits <= count,
               "a route search is out of range");
    for (const cai_search_visit *visit = search->visits; visit < search->visits + count; visit++) {
        CAI_INSIST(world,
                   is_on_map(atlas, visit->node, search->map + 1) &&
                       is_on_map(atlas, visit->via, search->map + 1) && visit->parent < count,
                   "a route search is off its map");
    }
    return cai_check_memory(world, cai_index_search(world->sim.memory, search));
}

static bool is_sound_corridor(const cai_corridor *corridor) {
    bool sound =
        corridor->next > 0 && corridor->next < corridor->count && corridor->crossing <= CAI_STAGE_RIDING;
    for (uint32_t i = 0; i < CAI_CORRIDOR_CORNERS; i++) {
        sound = sound && cai_is_within_world(cai_point_scale(corridor->corners[i].point, 1e-4F));
    }
    return sound;
}

cai_result cai_revive_routes(cai_world *world) {
    cai_routes *routes = &world->sim.routes;
    CAI_TRY(cai_revive_atlas(world, &routes->atlas));
    for (uint32_t i = 1; i < CAI_COUNT(routes->links); i++) {
        CAI_INSIST(world, routes->links[i - 1].id < routes->links[i].id, "route links are out of order");
    }
    CAI_INSIST(world, !routes->searches || CAI_COUNT(routes->searches) == CAI_MAX_SEARCHES,
               "route searches are missing");
    for (uint32_t i = 0; i < CAI_COUNT(routes->searches); i++) {
        CAI_TRY(cai_is_searching(&routes->searches[i]) ? revive_search(world, &routes->searches[i]) : CAI_OK);
    }
    CAI_INSIST(world, routes->wayfarers || !routes->corridors, "ways belong to nobody");
    for (uint32_t i = 0; i < CAI_COUNT(routes->corridors); i++) {
        CAI_INSIST(world, is_sound_corridor(&routes->corridors[i]), "a way is out of range");
    }
    for (uint32_t row = 0; row < CAI_COUNT(routes->wayfarers); row++) {
        uint32_t number = routes->wayfarers[row].corridor;
        CAI_INSIST(world,
                   number == 0 || (number <= CAI_COUNT(routes->corridors) &&
                                   cai_pool_find(&world->sim.bodies.pool,
                                                 routes->corridors[number - 1].creature) == row),
                   "a creature has another's way");
    }
    return CAI_OK;
}
