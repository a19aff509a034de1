#include "route/exits.h"

#include "route/placing.h"
#include "route/survey.h"
#include "route/vicinity.h"

#define EXIT_RANGE 2.8F // pitches from a lattice point within which barriers bear on its exits
#define WINDOW (CAI_TILE_SIDE + 2)

static bool are_level(const cai_atlas *atlas, uint32_t a, uint32_t b) {
    return cai_is_level(cai_cell_of(atlas, a)->z, cai_cell_of(atlas, b)->z) &&
           cai_tile_of(atlas, a)->key.band == cai_tile_of(atlas, b)->key.band;
}

// Whether the step between two level nodes that fit is known to be clear without a look at any barrier: it
// has been tested the other way, or it is too short to graze what its ends keep away from.
static inline bool is_plainly_clear(const cai_map_cell *from, const cai_map_cell *to, uint32_t direction) {
    const float unit = CAI_PITCH / CAI_PITCH_UNITS; // in radii
    const int32_t from_open =
        (int32_t)((cai_square(CAI_OPEN_RANGE * CAI_PITCH) - cai_square(CAI_FIT)) / cai_square(unit));
    const int32_t between_roomy =
        (int32_t)(4 * (cai_square(CAI_ROOMY) - cai_square(CAI_FIT)) / cai_square(unit));
    const int32_t x = cai_compass[direction][0] * CAI_PITCH_UNITS + to->shift[0] - from->shift[0];
    const int32_t y = cai_compass[direction][1] * CAI_PITCH_UNITS + to->shift[1] - from->shift[1];
    const int32_t squared = x * x + y * y;
    return ((from->flags & to->flags & CAI_CELL_ROOMY) && squared < between_roomy) ||
           (((from->flags | to->flags) & CAI_CELL_OPEN) && squared < from_open) ||
           ((to->flags & CAI_CELL_EXITS) && cai_has_exit(to, cai_opposite(direction)));
}

// Of some directions, those in which the body passes. The barriers at the height of each end count, so that
// an exit is the same both ways.
static uint32_t test_exits(const cai_surveyor *surveyor, uint32_t node, const uint32_t around[CAI_COMPASS],
                           uint32_t directions) {
    const cai_lattice *lattice = &surveyor->lattice;
    const float clearance = CAI_FIT * lattice->limits.radius;
    const cai_vec2 from = cai_plan(cai_node_point(lattice, node));
    cai_barriers nearby;
    cai_recall_barriers(surveyor, cai_lattice_point(lattice, node), EXIT_RANGE * lattice->pitch, &nearby);
    uint32_t exits = 0;
    for (; directions != 0; directions &= directions - 1) {
        const uint32_t i = cai_lowest_bit(directions);
        const cai_point to = cai_node_point(lattice, around[i]);
        bool passes = cai_has_passage(&nearby, from, cai_plan(to), clearance);
        if (passes && !are_level(lattice->atlas, node, around[i]) &&
            !cai_node_is(lattice->atlas, around[i], CAI_CELL_OPEN)) {
            cai_barriers there;
            cai_gather_barriers(lattice, to, EXIT_RANGE * lattice->pitch, &there);
            passes = cai_has_passage(&there, from, cai_plan(to), clearance);
        }
        exits |= (uint32_t)passes << i;
    }
    return exits;
}

// Finds and surveys the nodes round one, the sides first, as the corners are found through them.
static bool survey_round(cai_surveyor *surveyor, uint32_t node, uint32_t around[CAI_COMPASS]) {
    const cai_lattice *lattice = &surveyor->lattice;
    if (!cai_survey_node(surveyor, node)) {
        return false;
    }
    CAI_UNROLLED
    for (uint32_t side = 0; side < CAI_SIDES; side++) {
        around[2 * side] = cai_neighbour(lattice, node, side);
        if (around[2 * side] != CAI_NO_NODE && !cai_survey_node(surveyor, around[2 * side])) {
            return false;
        }
    }
    CAI_UNROLLED
    for (uint32_t side = 0; side < CAI_SIDES; side++) {
        uint32_t next = (side + 1) % CAI_SIDES;
        uint32_t corner =
            around[2 * side] == CAI_NO_NODE ? CAI_NO_NODE : cai_neighbour(lattice, around[2 * side], next);
        if (corner == CAI_NO_NODE && around[2 * next] != CAI_NO_NODE) {
            corner = cai_neighbour(lattice, around[2 * next], side);
        }
        around[2 * side + 1] = corner;
        if (corner != CAI_NO_NODE && !cai_survey_node(surveyor, corner)) {
            return false;
        }
    }
    return true;
}

// The placed nodes round one.
typedef struct ring {
    uint32_t joined, in_band; // bits by direction
    uint32_t nodes[CAI_COMPASS];
    const cai_map_cell *cells[CAI_COMPASS];
} ring;

static CAI_INLINED void find_exits(cai_surveyor *surveyor, uint32_t node, cai_map_cell *cell,
                                   const ring *around) {
    const uint32_t joined = cell->flags & CAI_CELL_FITS ? around->joined : 0;
    uint32_t exits = 0;
    uint32_t doubtful = 0;
    CAI_UNROLLED_8
    for (uint32_t i = 0; i < CAI_COMPASS; i++) {
        if (!(joined >> i & 1) || !(around->cells[i]->flags & CAI_CELL_FITS)) {
            continue;
        }
        const cai_map_cell *next = around->cells[i];
        if ((cell->flags & next->flags & CAI_CELL_OPEN) ||
            (around->in_band >> i & 1 && cai_is_level(cell->z, next->z) && is_plainly_clear(cell, next, i))) {
            exits |= 1U << i;
        } else {
            doubtful |= 1U << i;
        }
    }
    cell->exits = (uint8_t)(exits | (doubtful ? test_exits(surveyor, node, around->nodes, doubtful) : 0));
    cell->flags |= CAI_CELL_EXITS;
    surveyor->work_left -= doubtful ? 2 : 1;
}

bool cai_settle_node(cai_surveyor *surveyor, uint32_t node) {
    const cai_atlas *atlas = surveyor->atlas;
    if (cai_node_is(atlas, node, CAI_CELL_EXITS)) {
        return true;
    }
    ring around = {0};
    if (!survey_round(surveyor, node, around.nodes)) {
        return false;
    }
    cai_place_node(surveyor, node);
    for (uint32_t i = 0; i < CAI_COMPASS; i++) {
        const uint32_t next = around.nodes[i];
        if (next == CAI_NO_NODE) {
            continue;
        }
        if (!cai_node_is(atlas, next, CAI_CELL_PLACED)) {
            cai_place_node(surveyor, next);
        }
        around.cells[i] = cai_cell_of(atlas, next);
        around.joined |= 1U << i;
        around.in_band |= (uint32_t)(cai_tile_of(atlas, next)->key.band == cai_tile_of(atlas, node)->key.band)
                          << i;
    }
    find_exits(surveyor, node, cai_cell_of(atlas, node), &around);
    return true;
}

// Above a bit for each side that is joined.
enum {
    JOINED = (1 << CAI_SIDES) - 1,
    READY = 1 << CAI_SIDES, // it is placed, and all its edges are known to stay in the band
    OPEN = 2 * READY,
};

// A tile's cells and those round it in its band, where each finds its neighbours at fixed offsets.
typedef struct window {
    uint32_t nodes[WINDOW * WINDOW];
    cai_map_cell *cells[WINDOW * WINDOW]; // NULL where there is no tile
    uint8_t states[WINDOW * WINDOW];
} window;

static inline uint32_t window_step(uint32_t index, uint32_t direction) {
    return index + (uint32_t)(cai_compass[direction][1] * WINDOW + cai_compass[direction][0]);
}

static uint32_t window_index(uint32_t cell) {
    return (uint32_t)((cai_cell_y(cell) + 1) * WINDOW + cai_cell_x(cell) + 1);
}

static uint32_t node_beside(const cai_atlas *atlas, uint32_t node, uint32_t side) {
    return node == CAI_NO_NODE ? node : cai_node_beside(atlas, node, side);
}

// How many of a window's rows or columns lie below a coordinate.
static uint32_t lines_below(float pitches) {
    return (uint32_t)cai_clamp(pitches + 1, 0, WINDOW);
}

// The columns of each row of a window that may lie within the open range of a barrier.
static void mark_near_barriers(const cai_surveyor *surveyor, uint32_t node, uint32_t rows[WINDOW]) {
    const cai_lattice *lattice = &surveyor->lattice;
    const cai_key key = cai_cell_key(cai_tile_of(lattice->atlas, node), 0);
    const cai_vec2 first = cai_column_point(lattice, (cai_key){key.x - 1, key.y - 1, 0});
    cai_barriers nearby;
    cai_recall_round_tile(surveyor, node, (1 + CAI_OPEN_RANGE) * lattice->pitch, &nearby);
    for (uint32_t y = 0; y < WINDOW; y++) {
        rows[y] = nearby.count == CAI_NEARBY_BARRIERS ? UINT32_MAX : 0;
    }
    for (const cai_barrier *barrier = nearby.items; barrier < nearby.items + nearby.count; barrier++) {
        const cai_vec2 from = cai_scale(cai_sub(barrier->from, first), lattice->per_pitch);
        const cai_vec2 to = cai_scale(cai_sub(barrier->to, first), lattice->per_pitch);
        const uint32_t columns = (1U << lines_below(cai_max(from.x, to.x) + CAI_OPEN_RANGE)) -
                                 (1U << lines_below(cai_min(from.x, to.x) - CAI_OPEN_RANGE));
        const uint32_t end = lines_below(cai_max(from.y, to.y) + CAI_OPEN_RANGE);
        for (uint32_t y = lines_below(cai_min(from.y, to.y) - CAI_OPEN_RANGE); y < end; y++) {
            rows[y] |= columns;
        }
    }
}

// Places a cell if it has been surveyed. `far` says that it lies far from all barriers.
static inline uint8_t prepare_cell(const cai_surveyor *surveyor, uint32_t node, cai_map_cell *cell,
                                   bool far) {
    uint32_t state = READY | JOINED;
    if (cell->edges != CAI_ALL_LEVEL) {
        if (!cai_is_all_flat(cell->edges)) {
            return 0;
        }
        state = READY | cai_level_sides(cell);
    }
    if (!(cell->flags & CAI_CELL_PLACED) && far) {
        cai_place_in_the_open(cell);
    } else if (!(cell->flags & CAI_CELL_PLACED)) {
        cai_place_node(surveyor, node);
    }
    return (uint8_t)(state | (cell->flags & CAI_CELL_OPEN ? OPEN : 0));
}

// Round the tile of a node.
static void open_window(const cai_surveyor *surveyor, uint32_t node, window *view) {
    const cai_atlas *atlas = surveyor->atlas;
    const uint32_t base = node - node % CAI_TILE_CELLS;
    const uint16_t z = cai_cell_of(atlas, node)->z;
    uint32_t near[WINDOW];
    mark_near_barriers(surveyor, node, near);
    for (uint32_t y = 0; y < WINDOW; y++) {
        uint32_t first = base + (y == 0 ? 0 : cai_min_u32(y - 1, CAI_TILE_SIDE - 1)) * CAI_TILE_SIDE;
        first = y == 0 || y == WINDOW - 1 ? cai_node_beside(atlas, first, y == 0 ? 3 : 1) : first;
        uint32_t *nodes = &view->nodes[y * WINDOW];
        nodes[0] = node_beside(atlas, first, 2);
        for (uint32_t x = 0; x < CAI_TILE_SIDE; x++) {
            nodes[x + 1] = first == CAI_NO_NODE ? first : first + x;
        }
        nodes[WINDOW - 1] = node_beside(atlas, nodes[CAI_TILE_SIDE], 0);
        for (uint32_t x = 0; x < WINDOW; x++) {
            cai_map_cell *cell = nodes[x] == CAI_NO_NODE ? NULL : cai_cell_of(atlas, nodes[x]);
            view->cells[y * WINDOW + x] = cell;
            view->states[y * WINDOW + x] =
                cell ? prepare_cell(surveyor, nodes[x], cell, !(near[y] >> x & 1) && cai_is_level(cell->z, z))
                     : 0;
        }
    }
}

// False if not all that lies round the cell is ready in the window.
static bool settle_in_window(cai_surveyor *surveyor, const window *view, uint32_t index) {
    cai_map_cell *cell = view->cells[index];
    uint32_t states[CAI_COMPASS];
    const uint32_t own = view->states[index];
    uint32_t all = own;
    CAI_UNROLLED_8
    for (uint32_t i = 0; i < CAI_COMPASS; i++) {
        states[i] = view->states[window_step(index, i)];
        all &= states[i];
    }
    if (all == (JOINED | READY | OPEN)) {
        cell->exits = UINT8_MAX;
        cell->flags |= CAI_CELL_EXITS;
        surveyor->work_left--;
        return true;
    }
    ring around;
    around.joined = 0;
    around.in_band = UINT8_MAX;
    uint32_t ready = 0;
    CAI_UNROLLED_8
    for (uint32_t i = 0; i < CAI_COMPASS; i++) {
        const uint32_t side = i / 2;
        const uint32_t next = (side + 1) % CAI_SIDES;
        const uint32_t joined =
            i % 2 ? (own >> side & states[2 * side] >> next) | (own >> next & states[2 * next] >> side)
                  : own >> side;
        around.joined |= (joined & 1) << i;
        ready |= (states[i] / READY & 1) << i;
        around.nodes[i] = view->nodes[window_step(index, i)];
        around.cells[i] = view->cells[window_step(index, i)];
    }
    if (!(own & READY) || (around.joined & ~ready)) {
        return false;
    }
    find_exits(surveyor, view->nodes[index], cell, &around);
    return true;
}

uint64_t cai_settle_cells(cai_surveyor *surveyor, uint32_t base, uint64_t cells) {
    const cai_map_cell *all = cai_tile_of(surveyor->atlas, base)->cells;
    uint64_t left = 0;
    for (uint32_t cell = 0; cell < CAI_TILE_CELLS; cell++) {
        left |= (uint64_t) !(all[cell].flags & CAI_CELL_EXITS) << cell;
    }
    left &= cells;
    if (left != 0) {
        window view; // no ray is cast while it is open, as that may move all tiles
        open_window(surveyor, base + cai_first_cell(left), &view);
        for (uint64_t rest = left; rest != 0; rest &= rest - 1) {
            const uint32_t cell = cai_first_cell(rest);
            left ^= (uint64_t)settle_in_window(surveyor, &view, window_index(cell)) << cell;
        }
    }
    for (; left != 0; left &= left - 1) {
        const uint32_t node = base + cai_first_cell(left);
        cells &= cai_settle_node(surveyor, node) ? UINT64_MAX : ~cai_only_cell(node);
    }
    return cells;
}
