#include "route/lines.h"

#include "route/placing.h"
#include "route/survey.h"

#include <stdlib.h>

#define MOST_TILES 256.0F // along a line; beyond the known floor nothing else would end the walk
#define BASE_TILES 260
#define KEPT_SUSPECTS 8
#define TRAVERSAL_UNITS 65536.0F // in a metre
#define MOST_UNITS 1e10F         // which no sum over a line overflows
#define ROUNDING 0.05F           // pitches

typedef struct line {
    const cai_lattice *lattice;
    cai_vec2 from, to;
    float clearance;
    cai_barrier *blocker;

    // In tiles, from the corner of tile (0, 0).
    cai_vec2 start, change;
    float margin;
    cai_f4 per_x, per_y,
        beyond; // how far a point lies beyond each side of the strip round it, from its start
} line;

static inline line line_of(const cai_lattice *lattice, cai_vec2 from, cai_vec2 to,
                           const cai_line_walk *walk) {
    const float half_cell = 0.5F / CAI_TILE_SIDE;
    const float per_tile = lattice->per_pitch / CAI_TILE_SIDE;
    const cai_vec2 change = cai_scale(cai_sub(to, from), per_tile);
    const float length = cai_length(change);
    const float margin = walk->clearance * per_tile + ROUNDING / CAI_TILE_SIDE;
    const float width = margin * length;
    return (line){
        lattice,
        from,
        to,
        walk->clearance,
        walk->blocker,
        cai_advance((cai_vec2){half_cell, half_cell}, cai_sub(from, cai_plan(lattice->origin)), per_tile),
        change,
        margin,
        cai_f4_of(change.x, -change.x, -change.y, change.y),
        cai_f4_of(change.y, -change.y, change.x, -change.x),
        cai_f4_of(-cai_square(length) - width, -width, -width, -width)};
}

// A bit for each of a tile's barriers that reaches into the strip round a line. Few do, so it does not
// branch.
static inline uint64_t barriers_near(const line *way, const cai_tile *tile) {
    const cai_vec2 offset = cai_sub((cai_vec2){(float)tile->key.x, (float)tile->key.y}, way->start);
    const cai_f4 at_corner = cai_f4_add(
        cai_f4_add(cai_f4_times(way->per_x, offset.x), cai_f4_times(way->per_y, offset.y)), way->beyond);
    const cai_f4 per_x = cai_f4_times(way->per_x, 1 / CAI_TILE_UNITS);
    const cai_f4 per_y = cai_f4_times(way->per_y, 1 / CAI_TILE_UNITS);
    uint64_t near = 0;
    for (uint32_t i = tile->barrier_count; i-- > 0;) {
        const cai_packed_barrier *packed = &tile->barriers[i];
        const cai_f4 from =
            cai_f4_add(cai_f4_times(per_x, packed->from[0]), cai_f4_times(per_y, packed->from[1]));
        const cai_f4 to = cai_f4_add(cai_f4_times(per_x, packed->to[0]), cai_f4_times(per_y, packed->to[1]));
        near = 2 * near + (cai_lane_bits(cai_f4_above(cai_f4_add(at_corner, cai_f4_min(from, to)), 0)) == 0);
    }
    return near;
}

static bool stops_feet(const line *way, const cai_barrier *barrier, float z) {
    const bool stops = fabsf(barrier->level - z) <= cai_level_reach(way->lattice);
    if (stops && way->blocker) {
        *way->blocker = *barrier;
    }
    return stops;
}

static enum cai_line_result arrive(const cai_lattice *lattice, float z, cai_point to, float *end_z) {
    if (end_z) {
        *end_z = z;
    }
    return end_z || fabsf(z - to.z) <= cai_waist(lattice) ? CAI_LINE_CLEAR : CAI_LINE_BROKEN;
}

// The height of some feet, and the bands of the barriers that bear on them.
typedef struct storey {
    float z;
    int32_t low_band, high_band;
} storey;

static inline storey storey_at(const cai_lattice *lattice, float z) {
    const float height = (z - lattice->origin.z) * lattice->per_height;
    const float reach = cai_level_reach(lattice) * lattice->per_height;
    return (storey){z, cai_round_down(height - reach), cai_round_down(height + reach)};
}

// `floor` is the tile that would hold the floor.
static inline enum cai_line_result cross_tile(const line *way, const storey *feet, cai_key floor) {
    const cai_lattice *lattice = way->lattice;
    for (int32_t band = feet->low_band; band <= feet->high_band; band++) {
        uint32_t index = cai_find_tile(lattice->atlas, lattice->map, (cai_key){floor.x, floor.y, band});
        if (index == CAI_NO_TILE) {
            continue;
        }
        const cai_tile *tile = &lattice->atlas->tiles[index];
        if (band == floor.band && tile->relief != CAI_RELIEF_NONE &&
            (tile->relief != CAI_RELIEF_LEVEL || fabsf(cai_tile_z(lattice, tile, tile->level_z) - feet->z) >
                                                     CAI_LEVEL_TOLERANCE * lattice->limits.height)) {
            return CAI_LINE_BROKEN;
        }
        for (uint64_t rest = barriers_near(way, tile); rest != 0; rest &= rest - 1) {
            const cai_barrier barrier = cai_unpack_barrier(lattice, tile, cai_first_cell(rest));
            if (cai_is_barred_by(&barrier, way->from, way->to, way->clearance) &&
                stops_feet(way, &barrier, feet->z)) {
                return CAI_LINE_BARRED;
            }
        }
    }
    return CAI_LINE_CLEAR;
}

// Level floor that is all known ends only at barriers, so those decide alone. Broken if the line leaves such
// floor before it meets one.
static enum cai_line_result walk_tiles(const line *way, int32_t band, float z) {
    const storey feet = storey_at(way->lattice, z);
    // From a tile so far down both axes that cutting a coordinate short rounds it down.
    const cai_key base = {cai_round_down(way->start.x) - BASE_TILES,
                          cai_round_down(way->start.y) - BASE_TILES, band};
    const cai_vec2 start = cai_sub(way->start, (cai_vec2){(float)base.x, (float)base.y});
    const cai_vec2 change = way->change;
    if (!(fabsf(change.x) + fabsf(change.y) < MOST_TILES)) {
        return CAI_LINE_BROKEN;
    }
    const float margin = way->margin;
    const int32_t step_x = change.x < 0 ? -1 : 1;
    const int32_t step_y = change.y < 0 ? -1 : 1;
    const float margin_x = (float)step_x * margin;
    const float margin_y = (float)step_y * margin;
    const float per_y = 1 / cai_max(fabsf(change.y), 1e-6F);
    const int32_t last_y = (int32_t)(start.y + change.y + margin_y);
    for (int32_t y = (int32_t)(start.y - margin_y); y != last_y + step_y; y += step_y) {
        // The shares of the line between which it is near this row.
        float middle = (float)step_y * ((float)y + 0.5F - start.y);
        float enters = cai_clamp((middle - 0.5F - margin) * per_y, 0, 1);
        float leaves = cai_clamp((middle + 0.5F + margin) * per_y, 0, 1);
        int32_t last_x = (int32_t)(start.x + leaves * change.x + margin_x);
        for (int32_t x = (int32_t)(start.x + enters * change.x - margin_x); x != last_x + step_x;
             x += step_x) {
            enum cai_line_result result = cross_tile(way, &feet, (cai_key){base.x + x, base.y + y, band});
            if (result != CAI_LINE_CLEAR) {
                return result;
            }
        }
    }
    return CAI_LINE_CLEAR;
}

// A line's progress over the borders of cells, in whole numbers so that it takes no branch.
typedef struct traversal {
    uint32_t left[2], sides[2]; // borders, and the side of a cell at which they lie, on each axis
    int64_t gaps[2];            // between the borders of each
    int64_t lead;               // by which the next on the first axis comes after that on the second
} traversal;

static inline int64_t whole(float units) {
    return (int64_t)cai_clamp(units, -MOST_UNITS, MOST_UNITS);
}

static inline traversal start_traversal(const cai_lattice *lattice, cai_point from, cai_point to) {
    const cai_key first = cai_key_at(lattice, from);
    const cai_key last = cai_key_at(lattice, to);
    const cai_vec2 start =
        cai_scale(cai_sub(cai_plan(from), cai_column_point(lattice, first)), lattice->per_pitch);
    const float gap_x = fabsf(to.y - from.y) * TRAVERSAL_UNITS;
    const float gap_y = fabsf(to.x - from.x) * TRAVERSAL_UNITS;
    const float lead = cai_clamp(0.5F - cai_sign(to.x - from.x) * start.x, 0, 1) * gap_x -
                       cai_clamp(0.5F - cai_sign(to.y - from.y) * start.y, 0, 1) * gap_y;
    return (traversal){{(uint32_t)abs(last.x - first.x), (uint32_t)abs(last.y - first.y)},
                       {last.x < first.x ? 2 : 0, last.y < first.y ? 3 : 1},
                       {whole(gap_x), whole(gap_y)},
                       whole(lead)};
}

static inline bool has_ended(const traversal *cells) {
    return (cells->left[0] | cells->left[1]) == 0;
}

// The side by which it leaves its cell.
static inline uint32_t next_side(traversal *cells) {
    const bool along_x = (cells->left[1] == 0) | ((cells->left[0] > 0) & (cells->lead <= 0));
    cells->left[0] -= along_x;
    cells->left[1] -= !along_x;
    cells->lead += (int64_t)along_x * (cells->gaps[0] + cells->gaps[1]) - cells->gaps[1];
    return cells->sides[1] + along_x * (cells->sides[0] - cells->sides[1]);
}

static inline bool learn(cai_surveyor *surveyor, uint32_t node) {
    if (cai_node_is(surveyor->atlas, node, CAI_CELL_EXITS)) {
        return true;
    }
    if (!cai_survey_node(surveyor, node)) {
        return false;
    }
    cai_place_node(surveyor, node);
    return true;
}

// The barriers of some tiles that would bar a line, if it passed them at their height. There are seldom any.
typedef struct suspects {
    cai_block tiles;
    uint32_t edition;
    cai_barriers found;
} suspects;

static void forget_suspects(const cai_lattice *lattice, suspects *near) {
    near->tiles = (cai_block){.low = {.x = 1}}; // none
    near->edition = lattice->atlas->edition;
    near->found.count = 0;
}

static void add_suspects(const line *way, const cai_tile *tile, cai_barriers *found) {
    for (uint64_t rest = barriers_near(way, tile); rest != 0 && found->count < CAI_NEARBY_BARRIERS;
         rest &= rest - 1) {
        cai_barrier *barrier = &found->items[found->count];
        *barrier = cai_unpack_barrier(way->lattice, tile, cai_first_cell(rest));
        found->count += cai_is_barred_by(barrier, way->from, way->to, way->clearance);
    }
}

// It keeps those that it has while they are few, and then need not look at their tiles again.
static void find_suspects(const line *way, cai_block tiles, suspects *near) {
    const cai_lattice *lattice = way->lattice;
    if (near->edition != lattice->atlas->edition || near->found.count > KEPT_SUSPECTS) {
        forget_suspects(lattice, near);
    }
    for (cai_key key = tiles.low; key.band <= tiles.high.band; key.band++) {
        for (key.y = tiles.low.y; key.y <= tiles.high.y; key.y++) {
            for (key.x = tiles.low.x; key.x <= tiles.high.x; key.x++) {
                const uint32_t index = cai_block_holds(&near->tiles, key)
                                           ? CAI_NO_TILE
                                           : cai_find_tile(lattice->atlas, lattice->map, key);
                if (index != CAI_NO_TILE && lattice->atlas->tiles[index].barrier_count > 0) {
                    add_suspects(way, &lattice->atlas->tiles[index], &near->found);
                }
            }
        }
    }
    near->tiles = tiles;
}

static bool is_barred_at(const line *way, uint32_t node, suspects *near) {
    const cai_lattice *lattice = way->lattice;
    const cai_key key = cai_node_key(lattice->atlas, node);
    const storey feet = storey_at(lattice, cai_node_z(lattice, node));
    const int32_t cells = (int32_t)(way->clearance * lattice->per_pitch) + 1;
    const cai_block tiles = {cai_tile_key((cai_key){key.x - cells, key.y - cells, feet.low_band}),
                             cai_tile_key((cai_key){key.x + cells, key.y + cells, feet.high_band})};
    if (near->edition != lattice->atlas->edition || !cai_block_holds(&near->tiles, tiles.low) ||
        !cai_block_holds(&near->tiles, tiles.high)) {
        find_suspects(way, tiles, near);
    }
    const cai_vec2 at = cai_column_point(lattice, key);
    const float range = lattice->pitch / 2 + way->clearance;
    for (const cai_barrier *barrier = near->found.items; barrier < near->found.items + near->found.count;
         barrier++) {
        const cai_vec2 from = cai_sub(barrier->from, at);
        const cai_vec2 to = cai_sub(barrier->to, at);
        if (cai_max(cai_min(from.x, to.x), cai_min(from.y, to.y)) <= range &&
            cai_min(cai_max(from.x, to.x), cai_max(from.y, to.y)) >= -range &&
            stops_feet(way, barrier, feet.z)) {
            return true;
        }
    }
    return false;
}

static enum cai_line_result walk_cells(const cai_lattice *lattice, uint32_t node, cai_point from,
                                       cai_point to, const cai_line_walk *walk) {
    const line way = line_of(lattice, cai_plan(from), cai_plan(to), walk);
    traversal cells = start_traversal(lattice, from, to);
    suspects near;
    forget_suspects(lattice, &near);
    for (uint32_t count = 1; node != CAI_NO_NODE && (!walk->surveyor || learn(walk->surveyor, node));
         count++) {
        if (!cai_node_is(lattice->atlas, node, CAI_CELL_OPEN) && is_barred_at(&way, node, &near)) {
            return CAI_LINE_BARRED;
        }
        if (count == walk->most_cells) {
            return CAI_LINE_CLEAR;
        }
        if (has_ended(&cells)) {
            return arrive(lattice, cai_node_z(lattice, node), to, walk->end_z);
        }
        node = cai_neighbour(lattice, node, next_side(&cells));
    }
    return CAI_LINE_BROKEN;
}

enum cai_line_result cai_walk_line(const cai_lattice *lattice, cai_point from, cai_point to,
                                   cai_line_walk walk) {
    uint32_t node = cai_node_near(lattice, from, cai_waist(lattice));
    if (node == CAI_NO_NODE) {
        return CAI_LINE_BROKEN;
    }
    const cai_tile *tile = cai_tile_of(lattice->atlas, node);
    if (tile->relief == CAI_RELIEF_LEVEL) {
        cai_point start = cai_lift(cai_plan(from), cai_node_z(lattice, node));
        cai_vec2 end = walk.most_cells
                           ? cai_add(cai_plan(from), cai_limit(cai_plan(cai_point_sub(to, from)),
                                                               (float)walk.most_cells * lattice->pitch))
                           : cai_plan(to);
        const line way = line_of(lattice, cai_plan(from), end, &walk);
        enum cai_line_result result = walk_tiles(&way, tile->key.band, start.z);
        if (result == CAI_LINE_BARRED || (result == CAI_LINE_CLEAR && walk.most_cells)) {
            return result;
        }
        if (result == CAI_LINE_CLEAR &&
            cai_node_at(lattice, cai_key_at(lattice, cai_lift(end, start.z))) != CAI_NO_NODE) {
            return arrive(lattice, start.z, to, walk.end_z);
        }
    }
    return walk_cells(lattice, node, from, to, &walk);
}

void cai_list_line(cai_surveyor *surveyor, cai_point from, cai_point to, uint32_t **nodes) {
    const cai_lattice *lattice = &surveyor->lattice;
    traversal cells = start_traversal(lattice, from, to);
    uint32_t count = 0;
    for (uint32_t node = cai_node_near(lattice, from, cai_waist(lattice));
         node != CAI_NO_NODE && learn(surveyor, node);
         node = has_ended(&cells) ? CAI_NO_NODE : cai_neighbour(lattice, node, next_side(&cells))) {
        if (count == arrcap(*nodes) &&
            !cai_make_room(surveyor, nodes, sizeof node, 2 * count + CAI_TILE_CELLS)) {
            break;
        }
        (*nodes)[count++] = node;
    }
    cai_array_set_count(*nodes, count);
}
