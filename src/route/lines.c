#include "route/lines.h"

#include "route/survey.h"

#include <stdlib.h>

#define HALF_DIAGONAL 0.71F // of a cell, in pitches

// A line's progress over the cell borders of one axis.
typedef struct axis {
    uint32_t left; // borders
    uint32_t side;
    float next, gap; // in shares of the line
} axis;

static axis start_axis(float start, float change, float pitch, int32_t cells, uint32_t side) {
    float gap = pitch / cai_max(fabsf(change), 1e-9F);
    return (axis){(uint32_t)abs(cells), cells < 0 ? side + 2 : side,
                  (0.5F - cai_sign((float)cells) * start / pitch) * gap, gap};
}

static enum cai_line_result visit(const cai_lattice *lattice, uint32_t node, cai_vec2 from, cai_vec2 to,
                                  const cai_line_walk *walk) {
    cai_surveyor *surveyor = walk->surveyor;
    if (surveyor && !cai_node_is(lattice->atlas, node, CAI_CELL_EXITS)) {
        if (!cai_survey_node(surveyor, node)) {
            return CAI_LINE_BROKEN;
        }
        cai_place_node(lattice, node);
    }
    if (surveyor && walk->nodes) {
        if (!cai_make_room(surveyor, walk->nodes, sizeof node, CAI_COUNT(*walk->nodes) + 1)) {
            return CAI_LINE_BROKEN;
        }
        arrput(*walk->nodes, node);
    }
    if (cai_node_is(lattice->atlas, node, CAI_CELL_OPEN)) {
        return CAI_LINE_CLEAR;
    }
    cai_nearby nearby;
    cai_gather_barriers(lattice, cai_lattice_point(lattice, node),
                        cai_max(HALF_DIAGONAL * lattice->pitch + walk->clearance, lattice->pitch), &nearby);
    return cai_is_barred(&nearby, from, to, walk->clearance) ? CAI_LINE_BARRED : CAI_LINE_CLEAR;
}

enum cai_line_result cai_walk_line(const cai_lattice *lattice, cai_point from, cai_point to,
                                   cai_line_walk walk) {
    cai_key first = cai_key_at(lattice, from);
    cai_key last = cai_key_at(lattice, to);
    cai_vec2 start = cai_sub(cai_plan(from), cai_column_point(lattice, first));
    axis x = start_axis(start.x, to.x - from.x, lattice->pitch, last.x - first.x, 0);
    axis y = start_axis(start.y, to.y - from.y, lattice->pitch, last.y - first.y, 1);
    float same_floor = cai_waist(lattice);
    uint32_t node = cai_node_near(lattice, from, same_floor);
    for (uint32_t cells = 1; node != CAI_NO_NODE; cells++) {
        enum cai_line_result result = visit(lattice, node, cai_plan(from), cai_plan(to), &walk);
        if (result != CAI_LINE_CLEAR || cells == walk.most_cells) {
            return result;
        }
        if (x.left + y.left == 0) {
            return fabsf(cai_lattice_point(lattice, node).z - to.z) <= same_floor ? result : CAI_LINE_BROKEN;
        }
        axis *crossed = y.left == 0 || (x.left > 0 && x.next <= y.next) ? &x : &y;
        crossed->left--;
        crossed->next += crossed->gap;
        node = cai_neighbour(lattice, node, crossed->side);
    }
    return CAI_LINE_BROKEN;
}
