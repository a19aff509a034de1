// The learned map as a file of its own: a snapshot's header, three counts, and the maps and tiles as they lie
// in memory.
#include "api/call.h"
#include "snapshot/format.h"
#include "snapshot/route_revive.h"

#include <string.h>

#define MAGIC "CAIWAYS\n"
#define VERSION 1 // raise it when a map or a tile changes

typedef struct preamble {
    cai_snapshot_header header;
    uint32_t axes, maps, tiles, spare;
} preamble;

static uint64_t size_of(uint32_t maps, uint32_t tiles) {
    return sizeof(preamble) + (uint64_t)maps * sizeof(cai_map) + (uint64_t)tiles * sizeof(cai_tile);
}

cai_result cai_route_map_save(cai_world *world, void *buffer, uint64_t capacity, uint64_t *size) {
    CAI_ENTER(world);
    CAI_NEED(world, size);
    if (capacity > 0) {
        CAI_NEED(world, buffer);
    }
    const cai_atlas *atlas = &world->sim.routes.atlas;
    preamble first = {{.version = VERSION}, world->desc.axes, CAI_COUNT(atlas->maps), atlas->live, 0};
    *size = size_of(first.maps, first.tiles);
    if (!buffer) {
        return CAI_OK;
    }
    if (capacity < *size) {
        return cai_fail(world, CAI_ERROR_BUFFER_SIZE, "capacity is %.0f, and the map needs %.0f bytes",
                        (double)capacity, (double)*size);
    }
    memcpy(first.header.magic, MAGIC, sizeof first.header.magic);
    memcpy(buffer, &first, sizeof first);
    char *next = (char *)buffer + sizeof first;
    for (uint32_t i = 0; i < first.maps; i++, next += sizeof(cai_map)) {
        memcpy(next, &atlas->maps[i], sizeof(cai_map));
    }
    for (uint32_t i = 0; i < CAI_COUNT(atlas->tiles); i++) {
        if (atlas->tiles[i].map) {
            cai_tile tile = atlas->tiles[i];
            cai_outdate_regions(&tile); // gates name tiles by their places, which change here
            memcpy(next, &tile, sizeof tile);
            next += sizeof(cai_tile);
        }
    }
    cai_seal_snapshot(buffer, (size_t)*size);
    return CAI_OK;
}

static cai_result read_preamble(cai_world *world, const void *buffer, uint64_t size, preamble *first) {
    CAI_INSIST(world, size >= sizeof *first, "the map is truncated");
    memcpy(first, buffer, sizeof *first);
    CAI_INSIST(world, memcmp(first->header.magic, MAGIC, sizeof first->header.magic) == 0,
               "the buffer does not start with CAIWAYS, so it is not a route map");
    if (first->header.version > VERSION) {
        return cai_fail(world, CAI_ERROR_NEWER_VERSION,
                        "the map is of the newer version %u, and this library reads up to %d",
                        first->header.version, VERSION);
    }
    CAI_INSIST(world, first->header.size <= size && first->header.size == size_of(first->maps, first->tiles),
               "the map is truncated or damaged");
    CAI_INSIST(world, first->header.checksum == cai_snapshot_checksum(buffer, (size_t)first->header.size),
               "the map is damaged: its checksum is wrong");
    if (first->axes != world->desc.axes) {
        return cai_fail(world, CAI_ERROR_ARGUMENT, "the map's axes are %u, and the world's are %u",
                        first->axes, world->desc.axes);
    }
    return CAI_OK;
}

// What it holds counts as just seen.
static cai_result read_atlas(cai_world *world, const preamble *first, const char *next, cai_atlas *atlas) {
    uint32_t now = cai_step_now(&world->sim.bodies);
    CAI_TRY(cai_check_memory(world, CAI_EXTEND(&world->memory, atlas->maps, first->maps) &&
                                        CAI_EXTEND(&world->memory, atlas->tiles, first->tiles)));
    for (uint32_t i = 0; i < CAI_COUNT(atlas->maps); i++, next += sizeof(cai_map)) {
        memcpy(&atlas->maps[i], next, sizeof(cai_map));
        atlas->maps[i].used_step = now;
    }
    for (uint32_t i = 0; i < CAI_COUNT(atlas->tiles); i++, next += sizeof(cai_tile)) {
        cai_tile *tile = &atlas->tiles[i];
        memcpy(tile, next, sizeof *tile);
        tile->used_step = tile->audited_step = tile->visited_step = tile->snag_step = now;
    }
    return cai_revive_atlas(world, atlas);
}

cai_result cai_route_map_load(cai_world *world, const void *buffer, uint64_t size) {
    CAI_ENTER(world);
    CAI_NEED(world, buffer);
    preamble first;
    CAI_TRY(read_preamble(world, buffer, size, &first));
    cai_atlas atlas = {0};
    cai_result result = read_atlas(world, &first, (const char *)buffer + sizeof first, &atlas);
    if (result != CAI_OK) {
        cai_free_atlas(&atlas);
        return result;
    }
    cai_clear_routes(&world->sim.routes);
    world->sim.routes.atlas = atlas;
    return CAI_OK;
}

cai_result cai_route_map_clear(cai_world *world) {
    CAI_ENTER(world);
    cai_clear_routes(&world->sim.routes);
    return CAI_OK;
}
