#include "route/lines.h"

#include "route/survey.h"

#include <stdlib.h>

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
    cai_nearby nearby;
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
        cai_place_node(&surveyor->lattice, node);
    }
    if (nodes) {
        if (!cai_make_room(surveyor, nodes, sizeof node, CAI_COUNT(*nodes) + 1)) {
            return false;
        }
        arrput(*nodes, node);
    }
    return true;
}

static enum cai_line_result arrive(const cai_lattice *lattice, uint32_t node, cai_point to, float *end_z) {
    float z = cai_lattice_point(lattice, node).z;
    if (end_z) {
        *end_z = z;
    }
    return end_z || fabsf(z - to.z) <= cai_waist(lattice) ? CAI_LINE_CLEAR : CAI_LINE_BROKEN;
}

enum cai_line_result cai_walk_line(const cai_lattice *lattice, cai_point from, cai_point to,
                                   cai_line_walk walk) {
    const cai_atlas *atlas = lattice->atlas;
    cai_key first = cai_key_at(lattice, from);
    cai_key last = cai_key_at(lattice, to);
    cai_vec2 start = cai_scale(cai_sub(cai_plan(from), cai_column_point(lattice, first)), lattice->per_pitch);
    axis x = start_axis(start.x, (to.x - from.x) * lattice->per_pitch, last.x - first.x, 0);
    axis y = start_axis(start.y, (to.y - from.y) * lattice->per_pitch, last.y - first.y, 1);
    enum cai_line_result result = CAI_LINE_BROKEN;
    stretch near = {0};
    uint32_t node = cai_node_near(lattice, from, cai_waist(lattice));
    for (uint32_t cells = 1; node != CAI_NO_NODE; cells++) {
        if (walk.surveyor && !learn(walk.surveyor, node, walk.nodes)) {
            break;
        }
        bool open = cai_node_is(atlas, node, CAI_CELL_OPEN);
        if (near.count > 0 &&
            (open || near.count == LONGEST_STRETCH || !is_as_high(atlas, near.first, node)) &&
            is_barred_on(lattice, &near, from, to, walk.clearance)) {
            return CAI_LINE_BARRED;
        }
        if (!open) {
            near = (stretch){near.count > 0 ? near.first : node, node, near.count + 1};
        }
        if (x.left + y.left == 0 || cells == walk.most_cells) {
            result = cells == walk.most_cells ? CAI_LINE_CLEAR : arrive(lattice, node, to, walk.end_z);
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
