#include "route/map.h"

#include <string.h>

#define LIKE_SIZE 1.08F   // a map serves bodies that are smaller, or nimbler, by up to this factor
#define KNEE_MARGIN 0.05F // radii above a step
#define HEAD 0.98F        // of the height
#define SLOTS_PER_TILE 4U // or more, as many look-ups are for tiles that are not there
#define SMALLEST_TABLE 64U

cai_lattice cai_lattice_of(const cai_atlas *atlas, uint32_t map) {
    const cai_limits *limits = &atlas->maps[map].limits;
    float head = HEAD * limits->height;
    return (cai_lattice){
        .atlas = atlas,
        .map = map,
        .limits = *limits,
        .origin = atlas->maps[map].origin,
        .pitch = CAI_PITCH * limits->radius,
        .per_pitch = 1 / (CAI_PITCH * limits->radius),
        .per_height = 1 / limits->height,
        .knee = cai_min(limits->step + KNEE_MARGIN * limits->radius, (limits->step + head) / 2),
        .head = head,
    };
}

static bool is_just_above(float value, float least) {
    return value >= least && value <= least * LIKE_SIZE;
}

bool cai_limits_suit(const cai_limits *map, const cai_limits *body) {
    return map->mask == body->mask && map->flat == body->flat && is_just_above(map->radius, body->radius) &&
           is_just_above(map->height, body->height) && is_just_above(body->step, map->step) &&
           is_just_above(body->drop, map->drop) && is_just_above(body->max_rise, map->max_rise) &&
           is_just_above(body->jump_distance, map->jump_distance) &&
           is_just_above(body->jump_height, map->jump_height) &&
           is_just_above(body->jump_drop, map->jump_drop);
}

static void enter_tile(cai_atlas *atlas, uint32_t index) {
    uint32_t slot = cai_first_slot(atlas, atlas->tiles[index].map - 1, atlas->tiles[index].key);
    while (atlas->table[slot]) {
        slot = (slot + 1) & (CAI_COUNT(atlas->table) - 1);
    }
    atlas->table[slot] = index + 1;
    atlas->live++;
    const cai_tile *tile = &atlas->tiles[index];
    for (uint32_t side = 0; side < CAI_SIDES; side++) {
        const int8_t *way = cai_compass[2 * side];
        uint32_t next = cai_find_tile(atlas, tile->map - 1,
                                      (cai_key){tile->key.x + way[0], tile->key.y + way[1], tile->key.band});
        atlas->borders[index * CAI_SIDES + side] = next;
        if (next != CAI_NO_TILE) {
            atlas->borders[next * CAI_SIDES + (side + 2) % CAI_SIDES] = index;
        }
    }
}

bool cai_index_tiles(cai_memory *memory, cai_atlas *atlas, uint32_t room) {
    uint32_t size = cai_max_u32(CAI_COUNT(atlas->table), room ? SMALLEST_TABLE : 0);
    while (size < SLOTS_PER_TILE * room) {
        size *= 2;
    }
    if (!CAI_EXTEND(memory, atlas->borders, size / SLOTS_PER_TILE * CAI_SIDES) ||
        !CAI_EXTEND(memory, atlas->table, size)) {
        return false;
    }
    if (atlas->table) {
        memset(atlas->table, 0, size * sizeof *atlas->table);
    }
    atlas->live = atlas->low_free = 0;
    for (uint32_t i = 0; atlas->table && i < CAI_COUNT(atlas->tiles); i++) {
        if (atlas->tiles[i].map) {
            enter_tile(atlas, i);
        }
    }
    return true;
}

uint32_t cai_add_tile(cai_memory *memory, cai_atlas *atlas, uint32_t map, cai_key key, uint32_t step) {
    if (SLOTS_PER_TILE * (atlas->live + 1) > CAI_COUNT(atlas->table) &&
        !cai_index_tiles(memory, atlas, atlas->live + 1)) {
        return CAI_NO_TILE;
    }
    while (atlas->low_free < CAI_COUNT(atlas->tiles) && atlas->tiles[atlas->low_free].map) {
        atlas->low_free++;
    }
    uint32_t index = atlas->low_free;
    if (!CAI_EXTEND(memory, atlas->tiles, index + 1)) {
        return CAI_NO_TILE;
    }
    atlas->tiles[index] =
        (cai_tile){.key = key, .map = map + 1, .used_step = step, .audited_step = step, .visited_step = step};
    enter_tile(atlas, index);
    return index;
}

void cai_free_atlas(cai_atlas *atlas) {
    arrfree(atlas->maps);
    arrfree(atlas->tiles);
    arrfree(atlas->table);
    arrfree(atlas->borders);
    *atlas = (cai_atlas){0};
}

uint32_t cai_node_beyond(const cai_lattice *lattice, uint32_t node, uint32_t side) {
    const int8_t *way = cai_compass[2 * side];
    int32_t bands = (int32_t)cai_edge_of(cai_cell_of(lattice->atlas, node), side) - CAI_EDGE_LEVEL;
    cai_key key = cai_node_key(lattice->atlas, node);
    return cai_node_at(lattice, (cai_key){key.x + way[0], key.y + way[1], key.band + bands});
}

uint32_t cai_next_node(const cai_lattice *lattice, uint32_t node, uint32_t direction) {
    uint32_t sides[] = {direction / 2, (direction / 2 + 1) % CAI_SIDES};
    if (direction % 2 == 0) {
        return cai_neighbour(lattice, node, sides[0]);
    }
    for (int i = 0; i < 2; i++) {
        uint32_t corner = cai_neighbour(lattice, node, sides[i]);
        uint32_t next = corner == CAI_NO_NODE ? corner : cai_neighbour(lattice, corner, sides[1 - i]);
        if (next != CAI_NO_NODE) {
            return next;
        }
    }
    return CAI_NO_NODE;
}

uint32_t cai_node_in_column(const cai_lattice *lattice, cai_point point, float tolerance) {
    cai_key key = cai_key_at(lattice, cai_lift(cai_plan(point), point.z - tolerance));
    int32_t top = cai_round_down((point.z + tolerance - lattice->origin.z) * lattice->per_height);
    uint32_t nearest = CAI_NO_NODE;
    for (; key.band <= top; key.band++) {
        uint32_t node = cai_node_at(lattice, key);
        float off = node == CAI_NO_NODE ? INFINITY : fabsf(cai_node_z(lattice, node) - point.z);
        if (off <= tolerance) {
            tolerance = off;
            nearest = node;
        }
    }
    return nearest;
}

cai_extent cai_tile_extent(const cai_lattice *lattice, const cai_tile *tile) {
    cai_key low = {tile->key.x * CAI_TILE_SIDE, tile->key.y * CAI_TILE_SIDE, 0};
    cai_key high = {low.x + CAI_TILE_SIDE - 1, low.y + CAI_TILE_SIDE - 1, 0};
    return (cai_extent){cai_lift(cai_column_point(lattice, low), cai_band_z(lattice, tile->key.band, 0)),
                        cai_lift(cai_column_point(lattice, high), cai_band_z(lattice, tile->key.band, 1))};
}

void cai_visit_tiles(const cai_lattice *lattice, cai_block block, cai_tile_visitor visit, void *context) {
    const cai_atlas *atlas = lattice->atlas;
    cai_key low = cai_tile_key(block.low);
    cai_key high = cai_tile_key(block.high);
    float keys =
        (float)(high.x - low.x + 1) * (float)(high.y - low.y + 1) * (float)(high.band - low.band + 1);
    if (keys > (float)(CAI_COUNT(atlas->tiles) + CAI_TILE_CELLS)) {
        for (cai_tile *tile = atlas->tiles; tile && tile < atlas->tiles + CAI_COUNT(atlas->tiles); tile++) {
            if (tile->map == lattice->map + 1 && cai_block_holds(&(cai_block){low, high}, tile->key)) {
                visit(context, tile);
            }
        }
        return;
    }
    for (int32_t band = low.band; band <= high.band; band++) {
        for (int32_t y = low.y; y <= high.y; y++) {
            for (int32_t x = low.x; x <= high.x; x++) {
                uint32_t tile = cai_find_tile(atlas, lattice->map, (cai_key){x, y, band});
                if (tile != CAI_NO_TILE) {
                    visit(context, &atlas->tiles[tile]);
                }
            }
        }
    }
}

typedef struct outdating {
    cai_block block;
    uint32_t flags;
    bool edges;
} outdating;

static uint32_t within_tile(int32_t column) {
    return column < 0 ? 0 : cai_min_u32((uint32_t)column, CAI_TILE_SIDE - 1);
}

uint64_t cai_cells_in_block(const cai_tile *tile, const cai_block *block) {
    const cai_key first = cai_cell_key(tile, 0);
    const uint32_t columns =
        (2U << within_tile(block->high.x - first.x)) - (1U << within_tile(block->low.x - first.x));
    const uint32_t above = CAI_TILE_SIDE - 1 - within_tile(block->high.y - first.y);
    return columns * CAI_FIRST_COLUMN & UINT64_MAX << within_tile(block->low.y - first.y) * CAI_TILE_SIDE &
           UINT64_MAX >> above * CAI_TILE_SIDE;
}

static void take_in(int32_t *low, int32_t *high, int32_t value) {
    *low = value < *low ? value : *low;
    *high = value > *high ? value : *high;
}

cai_block cai_extend_block(cai_block block, cai_key key) {
    take_in(&block.low.x, &block.high.x, key.x);
    take_in(&block.low.y, &block.high.y, key.y);
    take_in(&block.low.band, &block.high.band, key.band);
    return block;
}

static void outdate_tile(void *context, cai_tile *tile) {
    const outdating *job = context;
    const uint64_t cells = cai_cells_in_block(tile, &job->block);
    for (uint64_t rest = cells; rest != 0; rest &= rest - 1) {
        cai_map_cell *cell = &tile->cells[cai_first_cell(rest)];
        cell->flags &= (uint8_t)~job->flags;
        cell->edges = job->edges ? 0 : cell->edges;
    }
    if (tile->charted & cells) {
        cai_outdate_regions(tile);
    }
    if (job->edges) {
        tile->clear[0] = tile->clear[1] = 0;
        tile->relief = tile->relief == CAI_RELIEF_NONE ? CAI_RELIEF_NONE : CAI_RELIEF_UNEVEN;
    }
}

void cai_outdate_cells(const cai_lattice *lattice, cai_block block, uint32_t flags, bool edges) {
    cai_visit_tiles(lattice, block, outdate_tile, &(outdating){block, flags, edges});
}
