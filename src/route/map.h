// The learned map: a lattice of floor nodes for each size of body, kept in tiles that are made on demand.
#ifndef CAI_ROUTE_MAP_H
#define CAI_ROUTE_MAP_H

#include "base/array.h"
#include "level/volume.h"
#include "route/cell_sets.h"

#define CAI_TILE_BARRIERS 40
#define CAI_TILE_HOPS 20
#define CAI_TILE_GATES 16
#define CAI_MAX_MAPS 256
#define CAI_MAX_TILES 5000000 // more than the most memory that a world may give them
#define CAI_FURTHEST_KEY 5e7F // beyond any point of the world, and far from overflow
#define CAI_NO_NODE UINT32_MAX
#define CAI_LEVEL_UNITS 256 // of a cell's `z`, by which level floor may differ
#define CAI_NO_TILE UINT32_MAX

// In radii. Just under the root of 2, so that a body always covers the lattice point nearest to it.
#define CAI_PITCH 1.4F

// What a body can pass, in metres. Bodies with like limits share a map.
typedef struct cai_limits {
    float radius, height;
    float step, drop;
    float max_rise; // tangent of the steepest slope
    float jump_distance, jump_height, jump_drop;
    uint32_t mask;
    uint32_t flat;
} cai_limits;

typedef struct cai_map {
    cai_limits limits;
    cai_point origin; // lattice point (0, 0), at the bottom of band 0
    uint32_t used_step;
} cai_map;

// What lies between a lattice point and the next.
enum cai_edge {
    CAI_EDGE_UNKNOWN,
    CAI_EDGE_WALL,
    CAI_EDGE_LEDGE,
    CAI_EDGE_JOINED,    // this and all above: floor, which is `edge - CAI_EDGE_LEVEL` bands higher
    CAI_EDGE_LEVEL = 9, // in the same band
    CAI_EDGE_MASK = 15,
    CAI_ALL_LEVEL = CAI_EDGE_LEVEL * 0x1111, // a cell's four edges
};

enum cai_cell_flag {
    CAI_CELL_FLOOR = 1,   // a ray has found it
    CAI_CELL_PLACED = 2,  // `shift`, the next two flags and the last are up to date
    CAI_CELL_FITS = 4,    // the body has room at the node
    CAI_CELL_OPEN = 8,    // no barrier concerns a line through the cell
    CAI_CELL_EXITS = 16,  // `exits` is up to date
    CAI_CELL_HOPS = 32,   // its hops have been looked for
    CAI_CELL_SWEPT = 64,  // rays have swept a way through it for thin things
    CAI_CELL_ROOMY = 128, // the node has ample clearance
};

// A node is a cell's index among those of all tiles.
typedef struct cai_map_cell {
    uint16_t z;      // share of the band's height
    uint16_t edges;  // a cai_edge for each side, in four bits each
    int8_t shift[2]; // of the node from the lattice point, away from barriers
    uint8_t exits;   // bit n: the body can walk to the next node in compass direction n
    uint8_t flags;
} cai_map_cell;

typedef struct cai_packed_barrier {
    uint8_t from[2], to[2]; // shares of the tile's side
    uint8_t level;          // share of the band's height
    uint8_t kind;
} cai_packed_barrier;

// A way across a ledge or a gap, between a cell and another at an offset in columns and bands.
typedef struct cai_hop {
    uint8_t cell;
    int8_t offset[3];
    uint8_t out, in; // the cai_move that it takes each way
} cai_hop;

// Where a region of a tile leads to one of another tile.
typedef struct cai_gate {
    uint32_t node; // in the other tile
    uint8_t cell;  // in this one
    uint8_t region;
    int8_t x, y; // of the node, in cells from this tile's first
} cai_gate;

// A column of the lattice and a band, which is as high as the body and so holds one floor at most.
typedef struct cai_key {
    int32_t x, y, band;
} cai_key;

enum cai_relief {
    CAI_RELIEF_NONE,   // it holds no floor
    CAI_RELIEF_LEVEL,  // all its floor is at `level_z`, and no edge is unknown or leaves the band
    CAI_RELIEF_UNEVEN, // or not known to be level
};

typedef struct cai_tile {
    cai_key key;      // in tiles
    uint32_t map;     // index plus 1; 0 for a free tile
    uint64_t charted; // the cells whose regions and gates are up to date
    uint64_t crooked; // those whose regions bend so far that distances in them must be measured
    uint64_t
        steps[CAI_SIDES]; // those that can step within their region in each of the first compass directions
    uint64_t clear[2];    // along X and Y: edges at `clear_z` that one long ray has passed
    uint32_t used_step, snag_step;
    uint32_t audited_step, visited_step; // when its own barriers were checked, and those round it too
    uint16_t clear_z, level_z;
    uint16_t audit_cursor;
    uint8_t barrier_count, hop_count, gate_count;
    uint8_t changeable; // the level has been seen to change here
    uint8_t intricate;  // it has too many gates, so it is searched cell by cell
    uint8_t relief;
    uint8_t alarms;                  // audits in a row that have found a barrier gone
    uint8_t spare[3];                // in place of padding, as tiles are saved whole
    uint8_t regions[CAI_TILE_CELLS]; // the cell that names each one's region plus 1, or 0
    cai_gate gates[CAI_TILE_GATES];
    cai_map_cell cells[CAI_TILE_CELLS];
    cai_packed_barrier barriers[CAI_TILE_BARRIERS];
    cai_hop hops[CAI_TILE_HOPS];
} cai_tile;

// All maps.
typedef struct cai_atlas {
    cai_map *maps;
    cai_tile *tiles;
    uint32_t *table;    // open addressing: a tile's index plus 1
    uint32_t *borders;  // for each tile and side, the next tile of its band or CAI_NO_TILE
    uint32_t live;      // tiles
    uint32_t low_free;  // no tile before this one is free
    uint32_t edition;   // counts changes to barriers
    uint32_t renamings; // counts the regions that were split or merged
} cai_atlas;

// One map, with the measures that follow from its limits.
typedef struct cai_lattice {
    const cai_atlas *atlas;
    uint32_t map; // index
    cai_limits limits;
    cai_point origin;
    float pitch; // metres between lattice points
    float per_pitch, per_height;
    float knee; // the lowest height at which a solid is more than a step
    float head;
} cai_lattice;

cai_lattice cai_lattice_of(const cai_atlas *atlas, uint32_t map);

// Whether a body may use a map that was learned for other limits.
bool cai_limits_suit(const cai_limits *map, const cai_limits *body);

static inline uint32_t cai_first_slot(const cai_atlas *atlas, uint32_t map, cai_key key) {
    uint32_t bits = (uint32_t)key.x * 0x9E3779B1U + (uint32_t)key.y * 0x85EBCA77U +
                    (uint32_t)key.band * 0xC2B2AE3DU + map * 0x27D4EB2FU;
    return (uint32_t)((uint64_t)bits * CAI_COUNT(atlas->table) >> 32);
}

static inline uint32_t cai_find_tile(const cai_atlas *atlas, uint32_t map, cai_key key) {
    if (atlas->live == 0) {
        return CAI_NO_TILE;
    }
    uint32_t mask = CAI_COUNT(atlas->table) - 1;
    for (uint32_t slot = cai_first_slot(atlas, map, key); atlas->table[slot]; slot = (slot + 1) & mask) {
        const cai_tile *tile = &atlas->tiles[atlas->table[slot] - 1];
        if (tile->key.x == key.x && tile->key.y == key.y && tile->key.band == key.band &&
            tile->map == map + 1) {
            return atlas->table[slot] - 1;
        }
    }
    return CAI_NO_TILE;
}

// CAI_NO_TILE when memory ran out. It may move all tiles.
uint32_t cai_add_tile(cai_memory *memory, cai_atlas *atlas, uint32_t map, cai_key key, uint32_t step);

// Makes the table and the borders anew after tiles were freed or loaded. Only growing them can fail.
bool cai_index_tiles(cai_memory *memory, cai_atlas *atlas, uint32_t room);

void cai_free_atlas(cai_atlas *atlas);

static inline int32_t cai_round_down(float value) {
    float bounded = cai_clamp(value, -CAI_FURTHEST_KEY, CAI_FURTHEST_KEY);
    int32_t whole = (int32_t)bounded;
    return whole - ((float)whole > bounded);
}

static inline cai_key cai_key_at(const cai_lattice *lattice, cai_point point) {
    cai_point offset = cai_point_sub(point, lattice->origin);
    return (cai_key){cai_round_down(offset.x * lattice->per_pitch + 0.5F),
                     cai_round_down(offset.y * lattice->per_pitch + 0.5F),
                     cai_round_down(offset.z * lattice->per_height)};
}

// Rounds down, for negative columns too.
static inline int32_t cai_tile_column(int32_t column) {
    return (column - (column & (CAI_TILE_SIDE - 1))) / CAI_TILE_SIDE;
}

static inline cai_key cai_tile_key(cai_key key) {
    return (cai_key){cai_tile_column(key.x), cai_tile_column(key.y), key.band};
}

static inline uint32_t cai_cell_index(cai_key key) {
    return (uint32_t)((key.y & (CAI_TILE_SIDE - 1)) * CAI_TILE_SIDE + (key.x & (CAI_TILE_SIDE - 1)));
}

// Of the heights of two cells in one band.
static inline bool cai_is_level(uint16_t a, uint16_t b) {
    return (uint32_t)(a - b + CAI_LEVEL_UNITS) <= 2 * CAI_LEVEL_UNITS;
}

static inline cai_tile *cai_tile_of(const cai_atlas *atlas, uint32_t node) {
    return &atlas->tiles[node / CAI_TILE_CELLS];
}

static inline cai_map_cell *cai_cell_of(const cai_atlas *atlas, uint32_t node) {
    return &cai_tile_of(atlas, node)->cells[node % CAI_TILE_CELLS];
}

static inline bool cai_node_is(const cai_atlas *atlas, uint32_t node, uint32_t flags) {
    return (cai_cell_of(atlas, node)->flags & flags) != 0;
}

static inline cai_key cai_cell_key(const cai_tile *tile, uint32_t cell) {
    return (cai_key){tile->key.x * CAI_TILE_SIDE + cai_cell_x(cell),
                     tile->key.y * CAI_TILE_SIDE + cai_cell_y(cell), tile->key.band};
}

static inline cai_key cai_node_key(const cai_atlas *atlas, uint32_t node) {
    return cai_cell_key(cai_tile_of(atlas, node), node);
}

static inline enum cai_edge cai_edge_of(const cai_map_cell *cell, uint32_t side) {
    return (enum cai_edge)(cell->edges >> (4 * side) & CAI_EDGE_MASK);
}

// A bit for each side that is joined within the band.
static inline uint32_t cai_level_sides(const cai_map_cell *cell) {
    uint32_t sides = 0;
    CAI_UNROLLED
    for (uint32_t side = 0; side < CAI_SIDES; side++) {
        sides |= (uint32_t)(cai_edge_of(cell, side) == CAI_EDGE_LEVEL) << side;
    }
    return sides;
}

// Whether each of four edges is known, and none leads to another band.
static inline bool cai_is_all_flat(uint32_t edges) {
    const uint32_t flat = 1U << CAI_EDGE_WALL | 1U << CAI_EDGE_LEDGE | 1U << CAI_EDGE_LEVEL;
    return flat >> (edges & CAI_EDGE_MASK) & flat >> (edges >> 4 & CAI_EDGE_MASK) &
           flat >> (edges >> 8 & CAI_EDGE_MASK) & flat >> (edges >> 12) & 1;
}

static inline cai_vec2 cai_column_point(const cai_lattice *lattice, cai_key key) {
    return cai_advance(cai_plan(lattice->origin), (cai_vec2){(float)key.x, (float)key.y}, lattice->pitch);
}

static inline float cai_band_z(const cai_lattice *lattice, int32_t band, float share) {
    return lattice->origin.z + ((float)band + share) * lattice->limits.height;
}

// From 0 to 1.
static inline float cai_band_share(const cai_lattice *lattice, int32_t band, float z) {
    return cai_clamp((z - lattice->origin.z) * lattice->per_height - (float)band, 0, 1);
}

static inline float cai_tile_z(const cai_lattice *lattice, const cai_tile *tile, uint16_t z) {
    return cai_band_z(lattice, tile->key.band, (float)z * (1.0F / UINT16_MAX));
}

static inline float cai_node_z(const cai_lattice *lattice, uint32_t node) {
    return cai_tile_z(lattice, cai_tile_of(lattice->atlas, node), cai_cell_of(lattice->atlas, node)->z);
}

static inline cai_point cai_lattice_point(const cai_lattice *lattice, uint32_t node) {
    return cai_lift(cai_column_point(lattice, cai_node_key(lattice->atlas, node)), cai_node_z(lattice, node));
}

// Metres in one unit of a cell's `shift`.
static inline float cai_shift_unit(const cai_lattice *lattice) {
    return lattice->pitch * (0.5F / INT8_MAX);
}

// Of its node.
static inline cai_point cai_cell_point(const cai_lattice *lattice, const cai_tile *tile, uint32_t index) {
    const cai_map_cell *cell = &tile->cells[index];
    return cai_lift(cai_advance(cai_column_point(lattice, cai_cell_key(tile, index)),
                                (cai_vec2){cell->shift[0], cell->shift[1]}, cai_shift_unit(lattice)),
                    cai_tile_z(lattice, tile, cell->z));
}

static inline cai_point cai_node_point(const cai_lattice *lattice, uint32_t node) {
    return cai_cell_point(lattice, cai_tile_of(lattice->atlas, node), node % CAI_TILE_CELLS);
}

// These give CAI_NO_NODE where no floor is known.
static inline uint32_t cai_node_at(const cai_lattice *lattice, cai_key key) {
    uint32_t tile = cai_find_tile(lattice->atlas, lattice->map, cai_tile_key(key));
    uint32_t node = tile * CAI_TILE_CELLS + cai_cell_index(key);
    return tile != CAI_NO_TILE && cai_node_is(lattice->atlas, node, CAI_CELL_FLOOR) ? node : CAI_NO_NODE;
}

uint32_t cai_node_in_column(const cai_lattice *lattice, cai_point point, float tolerance);

// The floor in a point's column that is nearest to its height, within `tolerance`.
static inline uint32_t cai_node_near(const cai_lattice *lattice, cai_point point, float tolerance) {
    // Floors are a body's height apart, so one that is close is the nearest.
    uint32_t node = cai_node_at(lattice, cai_key_at(lattice, point));
    bool close = node != CAI_NO_NODE &&
                 fabsf(cai_node_z(lattice, node) - point.z) <= cai_min(tolerance, lattice->head / 4);
    return close ? node : cai_node_in_column(lattice, point, tolerance);
}

uint32_t cai_node_beyond(const cai_lattice *lattice, uint32_t node, uint32_t side);

// The next cell in the same band, whether or not it has floor. CAI_NO_NODE if it has no tile.
static inline uint32_t cai_node_beside(const cai_atlas *atlas, uint32_t node, uint32_t side) {
    static const int32_t strides[CAI_SIDES] = {1, CAI_TILE_SIDE, -1, -CAI_TILE_SIDE};
    const uint32_t stride = (uint32_t)strides[side];
    if (!(cai_rim(2 * side) >> node % CAI_TILE_CELLS & 1)) {
        return node + stride;
    }
    const uint32_t tile = atlas->borders[node / CAI_TILE_CELLS * CAI_SIDES + side];
    return tile == CAI_NO_TILE ? CAI_NO_NODE
                               : tile * CAI_TILE_CELLS + node % CAI_TILE_CELLS - (CAI_TILE_SIDE - 1) * stride;
}

// Across a joined edge.
static CAI_INLINED uint32_t cai_neighbour(const cai_lattice *lattice, uint32_t node, uint32_t side) {
    enum cai_edge edge = cai_edge_of(cai_cell_of(lattice->atlas, node), side);
    if (edge != CAI_EDGE_LEVEL) {
        return edge < CAI_EDGE_JOINED ? CAI_NO_NODE : cai_node_beyond(lattice, node, side);
    }
    const uint32_t next = cai_node_beside(lattice->atlas, node, side);
    bool known = (next ^ node) < CAI_TILE_CELLS ||
                 (next != CAI_NO_NODE && cai_node_is(lattice->atlas, next, CAI_CELL_FLOOR));
    return known ? next : CAI_NO_NODE;
}

// The next node in a compass direction, by joined edges.
uint32_t cai_next_node(const cai_lattice *lattice, uint32_t node, uint32_t direction);

// The cells from `low` to `high`, both included.
typedef struct cai_block {
    cai_key low, high;
} cai_block;

static inline bool cai_block_holds(const cai_block *block, cai_key key) {
    return key.x >= block->low.x && key.x <= block->high.x && key.y >= block->low.y &&
           key.y <= block->high.y && key.band >= block->low.band && key.band <= block->high.band;
}

// The least that holds a block and a cell.
cai_block cai_extend_block(cai_block block, cai_key key);

// Of a tile that the block reaches.
uint64_t cai_cells_in_block(const cai_tile *tile, const cai_block *block);

// Those that an extent touches when it is widened by `margin` metres and heightened by `rise`.
static inline cai_block cai_block_of(const cai_lattice *lattice, cai_extent extent, float margin,
                                     float rise) {
    cai_point more = {margin, margin, rise};
    return (cai_block){cai_key_at(lattice, cai_point_sub(extent.low, more)),
                       cai_key_at(lattice, cai_point_add(extent.high, more))};
}

// From its first lattice point to its last, and over its band.
cai_extent cai_tile_extent(const cai_lattice *lattice, const cai_tile *tile);

static inline void cai_outdate_regions(cai_tile *tile) {
    tile->charted = tile->steps[0] = tile->steps[1] = tile->steps[2] = tile->steps[3] = 0;
    tile->gate_count = 0;
}

static inline void cai_outdate_cell(cai_tile *tile, uint32_t cell, uint32_t flags) {
    tile->cells[cell].flags &= (uint8_t)~flags;
    if (tile->charted >> cell & 1) {
        cai_outdate_regions(tile);
    }
}

typedef void (*cai_tile_visitor)(void *context, cai_tile *tile);

// Its cost grows with the block, up to that of all tiles.
void cai_visit_tiles(const cai_lattice *lattice, cai_block block, cai_tile_visitor visit, void *context);

// Clears some flags of the cells in a block, and their edges if asked.
void cai_outdate_cells(const cai_lattice *lattice, cai_block block, uint32_t flags, bool edges);

#endif
