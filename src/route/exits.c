#include "route/exits.h"

#include "route/survey.h"
#include "route/vicinity.h"

// In radii.
#define ROOMY 1.5F          // a node shifts until it has this clearance
#define LONGEST_SHIFT 0.85F // short of a radius, so that it cannot shift across a barrier and fit
#define LEAST_GAIN 0.001F

// In pitches: how far from a lattice point barriers matter.
#define LINE_RANGE 1.6F
#define EXIT_RANGE 2.8F

#define REFINEMENTS 4
#define PITCH_UNITS (2 * INT8_MAX) // of a shift

// A stride in each of the first four compass directions, within the cell and no longer than `longest`.
static inline cai_v4 shifts_round(cai_v4 start, float stride, float longest) {
    const cai_f4 least = cai_f4_all(-INT8_MAX);
    const cai_f4 most = cai_f4_all(INT8_MAX);
    cai_v4 shifts =
        cai_v4_advance(start, (cai_v4){cai_f4_of(1, 1, 0, -1), cai_f4_of(0, 1, 1, 1)}, cai_f4_all(stride));
    shifts = (cai_v4){cai_f4_min(cai_f4_max(shifts.x, least), most),
                      cai_f4_min(cai_f4_max(shifts.y, least), most)};
    const cai_f4 limit = cai_f4_all(longest);
    return cai_v4_scale(shifts, cai_f4_div(limit, cai_f4_max(cai_v4_length(shifts), limit)));
}

typedef struct spot {
    cai_vec2 shift;
    float clearance;
} spot;

static float longest_shift(const cai_lattice *lattice) {
    return LONGEST_SHIFT * lattice->limits.radius / cai_shift_unit(lattice);
}

// Climbs to the roomiest point of the cell, on ever finer grids.
static spot climb(const cai_lattice *lattice, const cai_barriers *nearby, cai_vec2 centre, spot best) {
    const float radius = lattice->limits.radius;
    for (int round = 0; round < REFINEMENTS && best.clearance < ROOMY * radius; round++) {
        const float stride = (float)INT8_MAX / (float)(1 << round);
        const cai_v4 start = cai_v4_all(best.shift);
        for (int half = 0; half < 2; half++) {
            cai_v4 tried = shifts_round(start, half == 0 ? stride : -stride, longest_shift(lattice));
            float clearances[4];
            cai_f4_store(clearances,
                         cai_clearances(nearby, cai_v4_advance(cai_v4_all(centre), tried,
                                                               cai_f4_all(cai_shift_unit(lattice)))));
            for (uint32_t lane = 0; lane < 4; lane++) {
                if (clearances[lane] > best.clearance + LEAST_GAIN * radius) {
                    best = (spot){cai_v4_lane(tried, lane), clearances[lane]};
                }
            }
        }
    }
    return best;
}

// Straight away from the nearest barrier is best, unless that leads towards another.
static spot find_room(const cai_lattice *lattice, const cai_barriers *nearby, cai_vec2 centre,
                      cai_vec2 nearest) {
    const float radius = lattice->limits.radius;
    const float at_centre = cai_distance(centre, nearest);
    if (at_centre >= ROOMY * radius) {
        return (spot){{0, 0}, at_centre};
    }
    const cai_vec2 away = cai_unit_or(cai_sub(centre, nearest), (cai_vec2){0, 0});
    const cai_vec2 shift = cai_limit((cai_vec2){cai_clamp(away.x * PITCH_UNITS, -INT8_MAX, INT8_MAX),
                                                cai_clamp(away.y * PITCH_UNITS, -INT8_MAX, INT8_MAX)},
                                     longest_shift(lattice));
    const float unhindered = at_centre + cai_dot(shift, away) * cai_shift_unit(lattice) - LEAST_GAIN * radius;
    const float clearance =
        cai_clearance(nearby, cai_advance(centre, shift, cai_shift_unit(lattice)), INFINITY);
    return clearance >= cai_min(unhindered, ROOMY * radius)
               ? (spot){shift, clearance}
               : climb(lattice, nearby, centre, (spot){{0, 0}, at_centre});
}

void cai_place_node(const cai_surveyor *surveyor, uint32_t node) {
    const cai_lattice *lattice = &surveyor->lattice;
    cai_map_cell *cell = cai_cell_of(lattice->atlas, node);
    if (cell->flags & CAI_CELL_PLACED) {
        return;
    }
    const cai_point centre = cai_lattice_point(lattice, node);
    const float range = LINE_RANGE * lattice->pitch;
    cai_barriers nearby;
    cai_recall_barriers(surveyor, centre, range, &nearby);
    float least = cai_square(range);
    cai_vec2 nearest = {0, 0};
    for (const cai_barrier *barrier = nearby.items; barrier < nearby.items + nearby.count; barrier++) {
        cai_vec2 point = cai_nearest_on_barrier(barrier, cai_plan(centre));
        float squared = cai_distance_squared(point, cai_plan(centre));
        nearest = squared < least ? point : nearest;
        least = cai_min(squared, least);
    }
    const bool open = least == cai_square(range);
    const spot room = open ? (spot){{0, 0}, range} : find_room(lattice, &nearby, cai_plan(centre), nearest);
    cell->shift[0] = (int8_t)room.shift.x;
    cell->shift[1] = (int8_t)room.shift.y;
    cell->flags &= (uint8_t) ~(CAI_CELL_FITS | CAI_CELL_OPEN);
    cell->flags |= CAI_CELL_PLACED |
                   (room.clearance >= CAI_FIT * lattice->limits.radius ? CAI_CELL_FITS : 0) |
                   (open ? CAI_CELL_OPEN : 0);
}

static bool are_level(const cai_atlas *atlas, uint32_t a, uint32_t b) {
    return cai_is_level(cai_cell_of(atlas, a)->z, cai_cell_of(atlas, b)->z) &&
           cai_tile_of(atlas, a)->key.band == cai_tile_of(atlas, b)->key.band;
}

// Whether the step between two level nodes that fit is known to be clear without a look at any barrier: it
// has been tested the other way, or it leaves an open node and is too short to graze what that keeps away
// from.
static inline bool is_plainly_clear(const cai_map_cell *from, const cai_map_cell *to, uint32_t direction) {
    const float fit = CAI_FIT / CAI_PITCH;
    const int32_t longest_squared =
        (int32_t)((LINE_RANGE * LINE_RANGE - fit * fit) * PITCH_UNITS * PITCH_UNITS);
    const int32_t x = cai_compass[direction][0] * PITCH_UNITS + to->shift[0] - from->shift[0];
    const int32_t y = cai_compass[direction][1] * PITCH_UNITS + to->shift[1] - from->shift[1];
    return (((from->flags | to->flags) & CAI_CELL_OPEN) && x * x + y * y < longest_squared) ||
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

bool cai_settle_node(cai_surveyor *surveyor, uint32_t node) {
    const cai_atlas *atlas = surveyor->atlas;
    uint32_t around[CAI_COMPASS];
    if (cai_node_is(atlas, node, CAI_CELL_EXITS)) {
        return true;
    }
    if (!survey_round(surveyor, node, around)) {
        return false;
    }
    cai_place_node(surveyor, node);
    cai_map_cell *cell = cai_cell_of(atlas, node);
    uint32_t exits = 0;
    uint32_t doubtful = 0;
    for (uint32_t i = 0; i < CAI_COMPASS && (cell->flags & CAI_CELL_FITS); i++) {
        if (around[i] == CAI_NO_NODE) {
            continue;
        }
        const cai_map_cell *next = cai_cell_of(atlas, around[i]);
        if (!(next->flags & CAI_CELL_PLACED)) {
            cai_place_node(surveyor, around[i]);
        }
        if (cell->flags & next->flags & CAI_CELL_OPEN) {
            exits |= 1U << i;
        } else if (next->flags & CAI_CELL_FITS) {
            const bool clear = are_level(atlas, node, around[i]) && is_plainly_clear(cell, next, i);
            exits |= (uint32_t)clear << i;
            doubtful |= (uint32_t)!clear << i;
        }
    }
    cell->exits = (uint8_t)(exits | (doubtful ? test_exits(surveyor, node, around, doubtful) : 0));
    cell->flags |= CAI_CELL_EXITS;
    surveyor->work_left -= doubtful ? 2 : 1;
    return true;
}
