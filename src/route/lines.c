#include "route/lines.h"

#include "route/barriers.h"
#include "route/exits.h"
#include "route/survey.h"

#include <stdlib.h>

#define MOST_TILES 256.0F // along a line; beyond the known floor nothing else would end the walk
#define ROUNDING 0.05F    // pitches
#define LONGEST_STRETCH 6 // cells

// A line's progress over the cell borders of one axis.
typedef struct axis {
    uint32_t left; // borders
    uint32_t side;
    float next, gap; // in shares of the line
} axis;

static axis start_axis(float start, float change, int32_t cells, uint32_t side) {
    float gap = 1 / cai_max(fabsf(change), 1e-9F);
    return (axis){(uint32_t)abs(cells), cells < 0 ? side + 2 : side,
                  (0.5F - cai_sign((float)cells) * start) * gap, gap};
}

// Cells in a row that are near barriers and at one height. Their barriers are gathered together.
typedef struct stretch {
    uint32_t first, last, count;
} stretch;

static bool is_barred_on(const cai_lattice *lattice, stretch *cells, cai_point from, cai_point to,
                         float clearance) {
    cai_point a = cai_lattice_point(lattice, cells->first);
    cai_point b = cai_lattice_point(lattice, cells->last);
    cai_barriers nearby;
    cai_gather_in_extent(lattice, cai_join_extents((cai_extent){a, a}, (cai_extent){b, b}),
                         lattice->pitch / 2 + clearance, &nearby);
    cells->count = 0;
    return cai_is_barred(&nearby, cai_plan(from), cai_plan(to), clearance);
}

static bool is_as_high(const cai_atlas *atlas, uint32_t a, uint32_t b) {
    return cai_cell_of(atlas, a)->z == cai_cell_of(atlas, b)->z &&
           cai_tile_of(atlas, a)->key.band == cai_tile_of(atlas, b)->key.band;
}

static bool learn(cai_surveyor *surveyor, uint32_t node, uint32_t **nodes) {
    if (!cai_node_is(surveyor->atlas, node, CAI_CELL_EXITS)) {
        if (!cai_survey_node(surveyor, node)) {
            return false;
        }
        cai_place_node(surveyor, node);
    }
    if (nodes) {
        if (CAI_COUNT(*nodes) == arrcap(*nodes) &&
            !cai_make_room(surveyor, nodes, sizeof node, CAI_COUNT(*nodes) + 1)) {
            return false;
        }
        arrput(*nodes, node);
    }
    return true;
}

static enum cai_line_result arrive(const cai_lattice *lattice, float z, cai_point to, float *end_z) {
    if (end_z) {
        *end_z = z;
    }
    return end_z || fabsf(z - to.z) <= cai_waist(lattice) ? CAI_LINE_CLEAR : CAI_LINE_BROKEN;
}

typedef struct level_line {
    const cai_lattice *lattice;
    cai_point from;
    cai_vec2 to;
    float clearance;
    int32_t band, low_band, high_band; // of the floor, and of the barriers that bear on it
} level_line;

static inline enum cai_line_result cross_tile(const level_line *line, int32_t x, int32_t y) {
    const cai_lattice *lattice = line->lattice;
    for (int32_t band = line->low_band; band <= line->high_band; band++) {
        uint32_t index = cai_find_tile(lattice->atlas, lattice->map, (cai_key){x, y, band});
        if (index == CAI_NO_TILE) {
            continue;
        }
        const cai_tile *tile = &lattice->atlas->tiles[index];
        if (band == line->band && tile->relief != CAI_RELIEF_NONE &&
            (tile->relief != CAI_RELIEF_LEVEL ||
             fabsf(cai_tile_z(lattice, tile, tile->level_z) - line->from.z) >
                 CAI_LEVEL_TOLERANCE * lattice->limits.height)) {
            return CAI_LINE_BROKEN;
        }
        if (tile->barrier_count > 0 &&
            cai_is_barred_in(lattice, tile, line->from, line->to, line->clearance)) {
            return CAI_LINE_BARRED;
        }
    }
    return CAI_LINE_CLEAR;
}

// From the corner of tile (0, 0).
static cai_vec2 in_tiles(const cai_lattice *lattice, cai_vec2 point) {
    const float half_cell = 0.5F / CAI_TILE_SIDE;
    return cai_advance((cai_vec2){half_cell, half_cell}, cai_sub(point, cai_plan(lattice->origin)),
                       lattice->per_pitch / CAI_TILE_SIDE);
}

// Level floor that is all known ends only at barriers, so those decide alone. Broken if the line leaves such
// floor before it meets one.
static enum cai_line_result walk_tiles(const cai_lattice *lattice, int32_t band, cai_point from, cai_vec2 to,
                                       float clearance) {
    const float height = (from.z - lattice->origin.z) * lattice->per_height;
    const float reach = cai_level_reach(lattice) * lattice->per_height;
    const level_line line = {
        lattice, from, to, clearance, band, cai_round_down(height - reach), cai_round_down(height + reach)};
    const cai_vec2 start = in_tiles(lattice, cai_plan(from));
    const cai_vec2 change = cai_sub(in_tiles(lattice, to), start);
    if (!(fabsf(change.x) + fabsf(change.y) < MOST_TILES)) {
        return CAI_LINE_BROKEN;
    }
    const float margin = (clearance * lattice->per_pitch + ROUNDING) / CAI_TILE_SIDE;
    const int32_t step_x = change.x < 0 ? -1 : 1;
    const int32_t step_y = change.y < 0 ? -1 : 1;
    const float margin_x = (float)step_x * margin;
    const float margin_y = (float)step_y * margin;
    const float per_y = 1 / cai_max(fabsf(change.y), 1e-6F);
    const int32_t last_y = cai_round_down(start.y + change.y + margin_y);
    for (int32_t y = cai_round_down(start.y - margin_y); y != last_y + step_y; y += step_y) {
        // The shares of the line between which it is near this row.
        float middle = (float)step_y * ((float)y + 0.5F - start.y);
        float enters = cai_clamp((middle - 0.5F - margin) * per_y, 0, 1);
        float leaves = cai_clamp((middle + 0.5F + margin) * per_y, 0, 1);
        int32_t last_x = cai_round_down(start.x + leaves * change.x + margin_x);
        for (int32_t x = cai_round_down(start.x + enters * change.x - margin_x); x != last_x + step_x;
             x += step_x) {
            enum cai_line_result result = cross_tile(&line, x, y);
            if (result != CAI_LINE_CLEAR) {
                return result;
            }
        }
    }
    return CAI_LINE_CLEAR;
}

static enum cai_line_result walk_cells(const cai_lattice *lattice, uint32_t node, cai_point from,
                                       cai_point to, cai_line_walk walk) {
    const cai_atlas *atlas = lattice->atlas;
    cai_key first = cai_key_at(lattice, from);
    cai_key last = cai_key_at(lattice, to);
    cai_vec2 start = cai_scale(cai_sub(cai_plan(from), cai_column_point(lattice, first)), lattice->per_pitch);
    axis x = start_axis(start.x, (to.x - from.x) * lattice->per_pitch, last.x - first.x, 0);
    axis y = start_axis(start.y, (to.y - from.y) * lattice->per_pitch, last.y - first.y, 1);
    enum cai_line_result result = CAI_LINE_BROKEN;
    stretch near = {0};
    for (uint32_t cells = 1; node != CAI_NO_NODE; cells++) {
        if (walk.surveyor && !learn(walk.surveyor, node, walk.nodes)) {
            break;
        }
        bool open = walk.nodes || cai_node_is(atlas, node, CAI_CELL_OPEN);
        if (near.count > 0 &&
            (open || near.count == LONGEST_STRETCH || !is_as_high(atlas, near.first, node)) &&
            is_barred_on(lattice, &near, from, to, walk.clearance)) {
            return CAI_LINE_BARRED;
        }
        if (!open) {
            near = (stretch){near.count > 0 ? near.first : node, node, near.count + 1};
        }
        if (x.left + y.left == 0 || cells == walk.most_cells) {
            result = cells == walk.most_cells ? CAI_LINE_CLEAR
                                              : arrive(lattice, cai_node_z(lattice, node), to, walk.end_z);
            break;
        }
        axis *crossed = y.left == 0 || (x.left > 0 && x.next <= y.next) ? &x : &y;
        crossed->left--;
        crossed->next += crossed->gap;
        node = cai_neighbour(lattice, node, crossed->side);
    }
    return near.count > 0 && is_barred_on(lattice, &near, from, to, walk.clearance) ? CAI_LINE_BARRED
                                                                                    : result;
}

enum cai_line_result cai_walk_line(const cai_lattice *lattice, cai_point from, cai_point to,
                                   cai_line_walk walk) {
    uint32_t node = cai_node_near(lattice, from, cai_waist(lattice));
    if (node == CAI_NO_NODE) {
        return CAI_LINE_BROKEN;
    }
    const cai_tile *tile = cai_tile_of(lattice->atlas, node);
    if (tile->relief == CAI_RELIEF_LEVEL && !walk.nodes) {
        cai_point start = cai_lift(cai_plan(from), cai_node_z(lattice, node));
        cai_vec2 end = walk.most_cells
                           ? cai_add(cai_plan(from), cai_limit(cai_plan(cai_point_sub(to, from)),
                                                               (float)walk.most_cells * lattice->pitch))
                           : cai_plan(to);
        enum cai_line_result result = walk_tiles(lattice, tile->key.band, start, end, walk.clearance);
        if (result == CAI_LINE_BARRED || (result == CAI_LINE_CLEAR && walk.most_cells)) {
            return result;
        }
        if (result == CAI_LINE_CLEAR &&
            cai_node_at(lattice, cai_key_at(lattice, cai_lift(end, start.z))) != CAI_NO_NODE) {
            return arrive(lattice, start.z, to, walk.end_z);
        }
    }
    return walk_cells(lattice, node, from, to, walk);
}
