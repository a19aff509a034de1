#include "route/placing.h"

#include "route/vicinity.h"

// In radii.
#define AMPLE 1.5F          // a node shifts until it has this clearance
#define LONGEST_SHIFT 0.85F // short of a radius, so that it cannot shift across a barrier and fit
#define LEAST_GAIN 0.001F

#define REFINEMENTS 4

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
    for (int round = 0; round < REFINEMENTS && best.clearance < AMPLE * radius; round++) {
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
    if (at_centre >= AMPLE * radius) {
        return (spot){{0, 0}, at_centre};
    }
    const cai_vec2 away = cai_unit_or(cai_sub(centre, nearest), (cai_vec2){0, 0});
    const cai_vec2 shift = cai_limit((cai_vec2){cai_clamp(away.x * CAI_PITCH_UNITS, -INT8_MAX, INT8_MAX),
                                                cai_clamp(away.y * CAI_PITCH_UNITS, -INT8_MAX, INT8_MAX)},
                                     longest_shift(lattice));
    const float unhindered = at_centre + cai_dot(shift, away) * cai_shift_unit(lattice) - LEAST_GAIN * radius;
    const float clearance =
        cai_clearance(nearby, cai_advance(centre, shift, cai_shift_unit(lattice)), INFINITY);
    return clearance >= cai_min(unhindered, AMPLE * radius)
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
    const float range = CAI_OPEN_RANGE * lattice->pitch;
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
    if (least == cai_square(range)) {
        cai_place_in_the_open(cell);
        return;
    }
    const spot room = find_room(lattice, &nearby, cai_plan(centre), nearest);
    const float radii = room.clearance / lattice->limits.radius;
    cell->shift[0] = (int8_t)room.shift.x;
    cell->shift[1] = (int8_t)room.shift.y;
    cell->flags &= (uint8_t) ~(CAI_CELL_FITS | CAI_CELL_OPEN | CAI_CELL_ROOMY);
    cell->flags |=
        CAI_CELL_PLACED | (radii >= CAI_FIT ? CAI_CELL_FITS : 0) | (radii >= CAI_ROOMY ? CAI_CELL_ROOMY : 0);
}
