#include "route/locating.h"

#include "route/barriers.h"
#include "route/exits.h"
#include "route/survey.h"

#define SQUEEZE 0.9F   // radii of clearance that feet should have on their way to a node
#define LOCATE_REACH 2 // cells

static bool is_walled(const cai_lattice *lattice, cai_point from, cai_vec2 to) {
    cai_barriers nearby;
    cai_gather_in_extent(lattice, (cai_extent){from, from}, cai_distance(cai_plan(from), to), &nearby);
    return cai_is_walled(&nearby, cai_plan(from), to);
}

// The node of a column, if its lattice point can be walked to.
static uint32_t reach_column(cai_surveyor *surveyor, cai_point feet, cai_key column) {
    const cai_lattice *lattice = &surveyor->lattice;
    cai_vec2 at = cai_column_point(lattice, column);
    if (is_walled(lattice, feet, at)) {
        return CAI_NO_NODE;
    }
    float tolerance = lattice->limits.flat ? CAI_SAME_FLOOR * lattice->limits.height : lattice->knee;
    uint32_t node = cai_node_near(lattice, cai_lift(at, feet.z), tolerance);
    if (node != CAI_NO_NODE && cai_node_is(surveyor->atlas, node, CAI_CELL_EXITS)) {
        return node;
    }
    float fall = lattice->knee + cai_distance(cai_plan(feet), at) * lattice->limits.max_rise;
    cai_plumb floor = cai_plumb_floor(surveyor, cai_lift(at, feet.z), lattice->head, fall);
    if (!cai_is_one_step(lattice, feet, &floor) ||
        cai_survey_wall(surveyor, cai_raise(feet, lattice->knee), cai_raise(floor.point, lattice->knee))
            .hit) {
        return CAI_NO_NODE;
    }
    return cai_add_node(surveyor, floor.point);
}

// Between posts, say, or past a snag.
static bool is_a_squeeze(const cai_lattice *lattice, cai_point from, cai_point to) {
    cai_barriers nearby;
    cai_gather_barriers(lattice, from, cai_point_distance(from, to) + lattice->limits.radius, &nearby);
    return !cai_has_passage(&nearby, cai_plan(from), cai_plan(to), SQUEEZE * lattice->limits.radius);
}

// No barrier can lie between feet and the node of the open cell that they are in.
static bool is_at_hand(const cai_lattice *lattice, cai_point feet, uint32_t node) {
    return cai_node_is(lattice->atlas, node, CAI_CELL_EXITS) &&
           cai_node_is(lattice->atlas, node, CAI_CELL_OPEN) &&
           fabsf(cai_node_z(lattice, node) - feet.z) <= CAI_LEVEL_TOLERANCE * lattice->limits.height;
}

uint32_t cai_locate(cai_surveyor *surveyor, cai_point feet) {
    enum {
        SIDE = 2 * LOCATE_REACH + 1
    };
    const cai_lattice *lattice = &surveyor->lattice;
    cai_key home = cai_key_at(lattice, feet);
    const uint32_t under = cai_node_at(lattice, home);
    if (under != CAI_NO_NODE && !surveyor->halt && is_at_hand(lattice, feet, under)) {
        return under;
    }
    uint32_t squeezed = CAI_NO_NODE;
    for (uint32_t tried = 0; !surveyor->halt;) {
        float least = LOCATE_REACH * lattice->pitch;
        int32_t nearest = tried ? -1 : SIDE * SIDE / 2;
        cai_key column = home;
        for (int32_t i = 0; tried && i < SIDE * SIDE; i++) {
            cai_key key = {home.x + i % SIDE - LOCATE_REACH, home.y + i / SIDE - LOCATE_REACH, 0};
            float distance = cai_distance(cai_column_point(lattice, key), cai_plan(feet));
            if (distance < least && !(tried >> i & 1)) {
                least = distance;
                nearest = i;
                column = key;
            }
        }
        if (nearest < 0) {
            break;
        }
        tried |= 1U << nearest;
        uint32_t node = reach_column(surveyor, feet, column);
        if (node != CAI_NO_NODE && cai_settle_node(surveyor, node) &&
            cai_node_is(surveyor->atlas, node, CAI_CELL_FITS) &&
            !is_walled(lattice, feet, cai_plan(cai_node_point(lattice, node)))) {
            if (!is_a_squeeze(lattice, feet, cai_node_point(lattice, node))) {
                return node;
            }
            squeezed = squeezed == CAI_NO_NODE ? node : squeezed;
        }
    }
    return surveyor->halt ? CAI_NO_NODE : squeezed;
}

uint32_t cai_locate_point(cai_surveyor *surveyor, cai_point point) {
    cai_plumb floor = cai_floor_of(surveyor, point);
    return floor.found ? cai_locate(surveyor, floor.point) : CAI_NO_NODE;
}
