#include "route/survey.h"

#include "route/tracing.h"

// In radii.
#define ROOMY 1.5F          // a node shifts until it has this clearance
#define SQUEEZE 0.9F        // the clearance that feet should have on their way to a node
#define LONGEST_SHIFT 0.85F // short of a radius, so that it cannot shift across a barrier and fit

// In pitches: how far from a lattice point barriers matter.
#define LINE_RANGE 1.6F
#define PLACE_RANGE 1.8F
#define EXIT_RANGE 2.8F

#define SAME_FLOOR 0.02F // of the height
#define REFINEMENTS 4
#define LOCATE_REACH 2 // cells

static void lay_floor(cai_tile *tile, uint32_t cell, float share) {
    cai_outdate_cell(tile, cell, 0);
    tile->relief = CAI_RELIEF_UNEVEN;
    tile->cells[cell] = (cai_map_cell){.z = (uint16_t)(share * UINT16_MAX + 0.5F), .flags = CAI_CELL_FLOOR};
}

static uint32_t add_node(cai_surveyor *surveyor, cai_point floor) {
    const cai_lattice *lattice = &surveyor->lattice;
    uint32_t node = cai_node_near(lattice, floor, SAME_FLOOR * lattice->limits.height);
    if (node != CAI_NO_NODE || surveyor->halt) {
        return surveyor->halt ? CAI_NO_NODE : node;
    }
    cai_key key = cai_key_at(lattice, floor);
    uint32_t tile = cai_claim_tile(surveyor, cai_tile_key(key));
    if (tile == CAI_NO_TILE) {
        return CAI_NO_NODE;
    }
    lay_floor(&surveyor->atlas->tiles[tile], cai_cell_index(key), cai_band_share(lattice, key.band, floor.z));
    return tile * CAI_TILE_CELLS + cai_cell_index(key);
}

static inline void set_edge(const cai_atlas *atlas, uint32_t node, uint32_t side, int32_t edge) {
    cai_map_cell *cell = cai_cell_of(atlas, node);
    cell->edges =
        (uint16_t)((cell->edges & ~((uint32_t)CAI_EDGE_MASK << 4 * side)) | (uint32_t)edge << 4 * side);
    cai_outdate_cell(cai_tile_of(atlas, node), node % CAI_TILE_CELLS, CAI_CELL_EXITS);
}

// An edge's bit in its tile's `clear`, by the cell at its lower end; 0 for one that leaves the tile
// downwards.
static uint64_t clear_bit(uint32_t cell, uint32_t side, uint32_t cells_on) {
    uint32_t stride = side % 2 ? CAI_TILE_SIDE : 1;
    uint32_t along = side % 2 ? cell / CAI_TILE_SIDE : cell % CAI_TILE_SIDE;
    if (side < 2) {
        return along + cells_on < CAI_TILE_SIDE ? (uint64_t)1 << (cell + cells_on * stride) : 0;
    }
    return along > cells_on ? (uint64_t)1 << (cell - (cells_on + 1) * stride) : 0;
}

// Over level floor one ray runs to the end of the tile, and serves all the edges that it passes.
static cai_strike cast_along_edge(cai_surveyor *surveyor, uint32_t node, uint32_t side, cai_point to) {
    const cai_lattice *lattice = &surveyor->lattice;
    cai_tile *tile = cai_tile_of(surveyor->atlas, node);
    uint32_t cell = node % CAI_TILE_CELLS;
    cai_point from = cai_lattice_point(lattice, node);
    float level = SAME_FLOOR * cai_min(lattice->limits.radius, lattice->limits.height);
    tile->clear_z = tile->clear[0] | tile->clear[1] ? tile->clear_z : tile->cells[cell].z;
    float clear_z = cai_tile_z(lattice, tile, tile->clear_z);
    bool even = fabsf(from.z - clear_z) < level && fabsf(to.z - clear_z) < level;
    if (even && (tile->clear[side % 2] & clear_bit(cell, side, 0))) {
        return (cai_strike){0};
    }
    uint32_t edges = 0;
    while (even && clear_bit(cell, side, edges)) {
        edges++;
    }
    if (edges == 0) {
        return cai_survey_wall(surveyor, cai_raise(from, lattice->knee), cai_raise(to, lattice->knee));
    }
    cai_vec2 end = cai_lerp(cai_plan(from), cai_plan(to), (float)edges);
    cai_strike strike =
        cai_survey_wall(surveyor, cai_raise(from, lattice->knee), cai_lift(end, from.z + lattice->knee));
    for (uint32_t i = 0; i < edges && !surveyor->halt; i++) {
        bool passed =
            (float)(i + 1) * lattice->pitch < strike.distance || cai_equal(cai_plan(strike.point), end);
        tile->clear[side % 2] |= passed ? clear_bit(cell, side, i) : 0;
    }
    strike.hit = strike.hit && !(tile->clear[side % 2] & clear_bit(cell, side, 0));
    return strike;
}

// With `faces`, a wall counts only from its free side: the other face of a thin wall may not be known yet.
static bool is_walled(const cai_surveyor *surveyor, cai_point from, cai_vec2 to, bool faces) {
    cai_barriers nearby;
    cai_recall_barriers(surveyor, from, cai_distance(cai_plan(from), to), &nearby);
    for (const cai_barrier *wall = nearby.items; wall < nearby.items + nearby.count; wall++) {
        if (wall->kind == CAI_BARRIER_WALL && cai_crosses(wall, cai_plan(from), to) &&
            (!faces || cai_cross(cai_sub(wall->to, wall->from), cai_sub(cai_plan(from), wall->from)) > 0)) {
            return true;
        }
    }
    return false;
}

// On success `*to` is the floor at the far end. Otherwise the map has gained what is in the way.
static enum cai_edge test_edge(cai_surveyor *surveyor, uint32_t node, uint32_t side, cai_point *to) {
    const cai_lattice *lattice = &surveyor->lattice;
    cai_point from = cai_lattice_point(lattice, node);
    if (is_walled(surveyor, from, cai_plan(*to), true)) {
        return CAI_EDGE_WALL;
    }
    uint32_t known = cai_node_near(lattice, *to, cai_min(lattice->limits.step, lattice->limits.drop));
    cai_plumb floor = known == CAI_NO_NODE || lattice->limits.flat
                          ? cai_plumb_from(surveyor, from, cai_plan(*to))
                          : (cai_plumb){true, true, false, cai_lattice_point(lattice, known), {0, 0}};
    cai_point reached = from;
    // Only stairs and slopes need halving before the wall is ruled out.
    bool may_climb = floor.found && floor.point.z > from.z - lattice->knee;
    bool walked =
        (may_climb || cai_is_one_step(lattice, from, &floor)) && cai_follow_floor(surveyor, &reached, floor);
    cai_strike strike = cast_along_edge(surveyor, node, side, walked ? reached : *to);
    if (strike.hit && !(walked && reached.z != from.z && cai_is_riser(surveyor, &strike))) {
        cai_trace_wall(surveyor, &strike, strike.point.z - lattice->knee);
        return CAI_EDGE_WALL;
    }
    if (!walked && !may_climb) {
        walked = cai_follow_floor(surveyor, &reached, floor);
    }
    if (!walked) {
        cai_add_barrier(surveyor,
                        (cai_barrier){cai_plan(reached), cai_plan(reached), from.z, CAI_BARRIER_LEDGE});
        return CAI_EDGE_LEDGE;
    }
    *to = reached;
    return CAI_EDGE_JOINED;
}

// Most edges lie within a tile and on level floor, where a long ray has passed. Those need only the floor at
// their end.
static bool join_on_the_level(cai_surveyor *surveyor, uint32_t node, uint32_t side) {
    const cai_lattice *lattice = &surveyor->lattice;
    cai_tile *tile = cai_tile_of(surveyor->atlas, node);
    const uint32_t cell = node % CAI_TILE_CELLS;
    const uint32_t other = cai_cell_beside(cell, 2 * side);
    if (other == CAI_NO_CELL || !(tile->clear[side % 2] & clear_bit(cell, side, 0)) ||
        !cai_is_level(tile->cells[cell].z, tile->clear_z)) {
        return false;
    }
    const uint32_t next = node - cell + other;
    if (!(tile->cells[other].flags & CAI_CELL_FLOOR)) {
        cai_point from = cai_lattice_point(lattice, node);
        cai_plumb floor =
            cai_plumb_from(surveyor, from, cai_column_point(lattice, cai_node_key(surveyor->atlas, next)));
        float share = cai_band_share(lattice, tile->key.band, floor.point.z);
        if (!floor.walkable || surveyor->halt ||
            fabsf(floor.point.z - from.z) > SAME_FLOOR * lattice->limits.radius || share == 0 || share == 1) {
            return surveyor->halt;
        }
        lay_floor(tile, other, share);
    }
    if (!cai_is_level(tile->cells[other].z, tile->clear_z)) {
        return false;
    }
    set_edge(surveyor->atlas, next, (side + 2) % CAI_SIDES, CAI_EDGE_LEVEL);
    set_edge(surveyor->atlas, node, side, CAI_EDGE_LEVEL);
    return true;
}

static void learn_edge(cai_surveyor *surveyor, uint32_t node, uint32_t side) {
    const cai_lattice *lattice = &surveyor->lattice;
    cai_key key = cai_node_key(surveyor->atlas, node);
    cai_key column = {key.x + cai_compass[2 * side][0], key.y + cai_compass[2 * side][1], 0};
    cai_point to = cai_lift(cai_column_point(lattice, column), cai_node_z(lattice, node));
    int32_t edge = (int32_t)test_edge(surveyor, node, side, &to);
    uint32_t next = edge == CAI_EDGE_JOINED ? add_node(surveyor, to) : CAI_NO_NODE;
    if (surveyor->halt) {
        return;
    }
    if (next != CAI_NO_NODE) {
        int32_t bands = cai_node_key(surveyor->atlas, next).band - key.band;
        bool in_range = bands <= CAI_EDGE_MASK - CAI_EDGE_LEVEL && bands >= CAI_EDGE_JOINED - CAI_EDGE_LEVEL;
        edge = in_range ? CAI_EDGE_LEVEL + bands : CAI_EDGE_WALL;
        set_edge(surveyor->atlas, next, (side + 2) % CAI_SIDES,
                 in_range ? CAI_EDGE_LEVEL - bands : CAI_EDGE_WALL);
    }
    set_edge(surveyor->atlas, node, side, edge);
}

// A search may hold a node that has been forgotten since.
static bool confirm_floor(cai_surveyor *surveyor, uint32_t node) {
    if (cai_node_is(surveyor->atlas, node, CAI_CELL_FLOOR)) {
        return true;
    }
    cai_point point = cai_lattice_point(&surveyor->lattice, node);
    if (!cai_may_work(surveyor)) {
        return false;
    }
    cai_plumb floor = cai_plumb_from(surveyor, point, cai_plan(point));
    return cai_is_one_step(&surveyor->lattice, point, &floor) && add_node(surveyor, floor.point) == node;
}

static bool learn_edges(cai_surveyor *surveyor, uint32_t node) {
    if (!confirm_floor(surveyor, node)) {
        return false;
    }
    for (uint32_t side = 0; side < CAI_SIDES; side++) {
        enum cai_edge edge = cai_edge_of(cai_cell_of(surveyor->atlas, node), side);
        bool lacking =
            edge == CAI_EDGE_UNKNOWN || (edge >= CAI_EDGE_JOINED && edge != CAI_EDGE_LEVEL &&
                                         cai_neighbour(&surveyor->lattice, node, side) == CAI_NO_NODE);
        if (lacking && cai_may_work(surveyor) && !join_on_the_level(surveyor, node, side)) {
            learn_edge(surveyor, node, side);
        }
    }
    return !surveyor->halt;
}

// Whatever forgets a node also forgets the level edges that led to it.
static inline bool survey(cai_surveyor *surveyor, uint32_t node) {
    return cai_cell_of(surveyor->atlas, node)->edges == CAI_ALL_LEVEL ? !surveyor->halt
                                                                      : learn_edges(surveyor, node);
}

bool cai_survey_node(cai_surveyor *surveyor, uint32_t node) {
    return survey(surveyor, node);
}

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

// Climbs to the roomiest point of the cell, on ever finer grids.
void cai_place_node(const cai_surveyor *surveyor, uint32_t node) {
    const cai_lattice *lattice = &surveyor->lattice;
    cai_map_cell *cell = cai_cell_of(lattice->atlas, node);
    if (cell->flags & CAI_CELL_PLACED) {
        return;
    }
    float radius = lattice->limits.radius;
    cai_point centre = cai_lattice_point(lattice, node);
    cai_barriers nearby;
    cai_recall_barriers(surveyor, centre, PLACE_RANGE * lattice->pitch, &nearby);
    if (nearby.count == 0) {
        cell->shift[0] = cell->shift[1] = 0;
        cell->flags |= CAI_CELL_PLACED | CAI_CELL_FITS | CAI_CELL_OPEN;
        return;
    }
    float at_centre = cai_clearance(&nearby, cai_plan(centre), INFINITY);
    float best = cai_min(at_centre, ROOMY * radius);
    cai_vec2 shift = {0, 0};
    for (int round = 0; round < REFINEMENTS && best < ROOMY * radius; round++) {
        const float stride = (float)INT8_MAX / (float)(1 << round);
        const cai_v4 start = cai_v4_all(shift);
        for (int half = 0; half < 2; half++) {
            cai_v4 tried = shifts_round(start, half == 0 ? stride : -stride,
                                        LONGEST_SHIFT * radius / cai_shift_unit(lattice));
            float clearances[4];
            cai_f4_store(clearances,
                         cai_clearances(&nearby, cai_v4_advance(cai_v4_all(cai_plan(centre)), tried,
                                                                cai_f4_all(cai_shift_unit(lattice)))));
            for (uint32_t lane = 0; lane < 4; lane++) {
                if (clearances[lane] > best + 0.001F * radius) {
                    best = clearances[lane];
                    shift = cai_v4_lane(tried, lane);
                }
            }
        }
    }
    cell->shift[0] = (int8_t)shift.x;
    cell->shift[1] = (int8_t)shift.y;
    cell->flags &= (uint8_t) ~(CAI_CELL_FITS | CAI_CELL_OPEN);
    cell->flags |= CAI_CELL_PLACED | (best >= CAI_FIT * radius ? CAI_CELL_FITS : 0) |
                   (at_centre > LINE_RANGE * lattice->pitch ? CAI_CELL_OPEN : 0);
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

static bool has_passage(const cai_barriers *nearby, cai_point from, cai_point to, float clearance) {
    cai_vec2 bend;
    return nearby->count == 0 || !cai_is_barred(nearby, cai_plan(from), cai_plan(to), clearance) ||
           cai_find_bend(nearby, cai_plan(from), cai_plan(to), clearance, &bend);
}

// `nearby` holds the barriers at the height of `from`. Those at the other end's count too, so that an exit is
// the same both ways.
static bool passes(const cai_lattice *lattice, const cai_barriers *nearby, cai_point from, uint32_t next) {
    if (!cai_node_is(lattice->atlas, next, CAI_CELL_FITS)) {
        return false;
    }
    const float clearance = CAI_FIT * lattice->limits.radius;
    cai_point to = cai_node_point(lattice, next);
    if (!has_passage(nearby, from, to, clearance)) {
        return false;
    }
    if (to.z == from.z || cai_node_is(lattice->atlas, next, CAI_CELL_OPEN)) {
        return true;
    }
    cai_barriers there;
    cai_gather_barriers(lattice, to, EXIT_RANGE * lattice->pitch, &there);
    return has_passage(&there, from, to, clearance);
}

// Finds and surveys the nodes round one, the sides first, as the corners are found through them.
static bool survey_round(cai_surveyor *surveyor, uint32_t node, uint32_t around[CAI_COMPASS]) {
    const cai_lattice *lattice = &surveyor->lattice;
    if (!survey(surveyor, node)) {
        return false;
    }
    for (uint32_t side = 0; side < CAI_SIDES; side++) {
        around[2 * side] = cai_neighbour(lattice, node, side);
        if (around[2 * side] != CAI_NO_NODE && !survey(surveyor, around[2 * side])) {
            return false;
        }
    }
    for (uint32_t side = 0; side < CAI_SIDES; side++) {
        uint32_t next = (side + 1) % CAI_SIDES;
        uint32_t corner =
            around[2 * side] == CAI_NO_NODE ? CAI_NO_NODE : cai_neighbour(lattice, around[2 * side], next);
        if (corner == CAI_NO_NODE && around[2 * next] != CAI_NO_NODE) {
            corner = cai_neighbour(lattice, around[2 * next], side);
        }
        around[2 * side + 1] = corner;
        if (corner != CAI_NO_NODE && !survey(surveyor, corner)) {
            return false;
        }
    }
    return true;
}

bool cai_settle_node(cai_surveyor *surveyor, uint32_t node) {
    const cai_lattice *lattice = &surveyor->lattice;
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
        if (!cai_node_is(atlas, around[i], CAI_CELL_PLACED)) {
            cai_place_node(surveyor, around[i]);
        }
        *(cell->flags & cai_cell_of(atlas, around[i])->flags & CAI_CELL_OPEN ? &exits : &doubtful) |= 1U << i;
    }
    if (doubtful) {
        cai_barriers nearby;
        cai_recall_barriers(surveyor, cai_lattice_point(lattice, node), EXIT_RANGE * lattice->pitch, &nearby);
        cai_point from = cai_node_point(lattice, node);
        for (uint32_t rest = doubtful; rest != 0; rest &= rest - 1) {
            uint32_t i = cai_lowest_bit(rest);
            exits |= (uint32_t)passes(lattice, &nearby, from, around[i]) << i;
        }
    }
    cell->exits = (uint8_t)exits;
    cell->flags |= CAI_CELL_EXITS;
    surveyor->work_left -= doubtful ? 2 : 1;
    return true;
}

// The node of a column, if its lattice point can be walked to.
static uint32_t reach_column(cai_surveyor *surveyor, cai_point feet, cai_key column) {
    const cai_lattice *lattice = &surveyor->lattice;
    cai_vec2 at = cai_column_point(lattice, column);
    if (is_walled(surveyor, feet, at, false)) {
        return CAI_NO_NODE;
    }
    float tolerance = lattice->limits.flat ? SAME_FLOOR * lattice->limits.height : lattice->knee;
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
    return add_node(surveyor, floor.point);
}

// Between posts, say, or past a snag.
static bool is_a_squeeze(const cai_lattice *lattice, cai_point from, cai_point to) {
    cai_barriers nearby;
    cai_gather_barriers(lattice, from, cai_point_distance(from, to) + lattice->limits.radius, &nearby);
    return !has_passage(&nearby, from, to, SQUEEZE * lattice->limits.radius);
}

uint32_t cai_locate(cai_surveyor *surveyor, cai_point feet) {
    enum {
        SIDE = 2 * LOCATE_REACH + 1
    };
    const cai_lattice *lattice = &surveyor->lattice;
    cai_key home = cai_key_at(lattice, feet);
    uint32_t squeezed = CAI_NO_NODE;
    for (uint32_t tried = 0; !surveyor->halt;) {
        float least = LOCATE_REACH * lattice->pitch;
        int32_t nearest = -1;
        cai_key column = home;
        for (int32_t i = 0; i < SIDE * SIDE; i++) {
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
            !is_walled(surveyor, feet, cai_plan(cai_node_point(lattice, node)), false)) {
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
