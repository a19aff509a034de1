#include "route/survey.h"

#include "route/tracing.h"

static uint16_t packed_height(float share) {
    return (uint16_t)(share * UINT16_MAX + 0.5F);
}

static inline void lay_floor(cai_tile *tile, uint32_t cell, float share) {
    cai_outdate_cell(tile, cell, 0);
    tile->relief = CAI_RELIEF_UNEVEN;
    tile->cells[cell] = (cai_map_cell){.z = packed_height(share), .flags = CAI_CELL_FLOOR};
}

uint32_t cai_add_node(cai_surveyor *surveyor, cai_point floor) {
    const cai_lattice *lattice = &surveyor->lattice;
    uint32_t node = cai_node_near(lattice, floor, CAI_SAME_FLOOR * lattice->limits.height);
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

// A tile's `clear` has a bit for the edge that leads up an axis from each cell. So the edge that leaves it
// downwards is the next tile's.
static inline bool is_passed(const cai_atlas *atlas, uint32_t node, uint32_t next, uint32_t side) {
    const uint32_t lower = side < 2 ? node : next;
    const cai_tile *tile = cai_tile_of(atlas, lower);
    return (tile->clear[side % 2] & cai_only_cell(lower)) &&
           cai_is_level(cai_cell_of(atlas, node)->z, tile->clear_z);
}

static void record_passing(cai_tile *tile, uint32_t lower, uint32_t side, uint32_t edges, uint16_t z) {
    const uint32_t stride = side % 2 ? CAI_TILE_SIDE : 1;
    const uint64_t line = (side % 2 ? CAI_FIRST_COLUMN : UINT8_MAX) >> (CAI_TILE_SIDE - edges) * stride;
    tile->clear_z = tile->clear[0] | tile->clear[1] ? tile->clear_z : z;
    tile->clear[side % 2] |= line << (side < 2 ? lower : lower - (edges - 1) * stride);
}

// Over level floor one ray runs to the end of the tile, and serves all the edges that it passes.
static cai_strike cast_along_edge(cai_surveyor *surveyor, uint32_t node, uint32_t side, cai_point from,
                                  cai_point to) {
    const cai_lattice *lattice = &surveyor->lattice;
    const cai_atlas *atlas = surveyor->atlas;
    const uint16_t z = cai_cell_of(atlas, node)->z;
    const uint32_t next = cai_node_beside(atlas, node, side);
    const cai_tile *owner =
        side >= 2 && next == CAI_NO_NODE ? NULL : cai_tile_of(atlas, side < 2 ? node : next);
    const bool even =
        fabsf(to.z - from.z) < CAI_SAME_FLOOR * cai_min(lattice->limits.radius, lattice->limits.height) &&
        (!owner || !(owner->clear[0] | owner->clear[1]) || cai_is_level(z, owner->clear_z));
    if (!even) {
        return cai_survey_wall(surveyor, cai_raise(from, lattice->knee), cai_raise(to, lattice->knee));
    }
    if (owner && is_passed(atlas, node, next, side)) {
        return (cai_strike){0};
    }
    cai_key lower = cai_node_key(atlas, node);
    lower.x -= side == 2;
    lower.y -= side == 3;
    const uint32_t along = (uint32_t)(side % 2 ? lower.y : lower.x) % CAI_TILE_SIDE;
    const uint32_t edges = side < 2 ? CAI_TILE_SIDE - along : along + 1;
    const cai_vec2 end = cai_lerp(cai_plan(from), cai_plan(to), (float)edges);
    cai_strike strike =
        cai_survey_wall(surveyor, cai_raise(from, lattice->knee), cai_lift(end, from.z + lattice->knee));
    uint32_t passed = edges;
    if (!cai_equal(cai_plan(strike.point), end)) {
        passed = cai_min_u32((uint32_t)(strike.distance * lattice->per_pitch), edges);
    }
    uint32_t tile = owner ? (uint32_t)(owner - atlas->tiles) : CAI_NO_TILE;
    if (!owner && passed > 0) {
        tile = cai_claim_tile(surveyor, cai_tile_key(lower));
    }
    if (passed > 0 && !surveyor->halt) {
        record_passing(&atlas->tiles[tile], cai_cell_index(lower), side, passed, z);
    }
    strike.hit = strike.hit && passed == 0;
    return strike;
}

// By the walls of the tiles at its ends. One that is kept in another band costs two rays.
static bool faces_wall(const cai_lattice *lattice, uint32_t node, uint32_t next, cai_point from,
                       cai_vec2 to) {
    return cai_faces_wall_in(lattice, cai_tile_of(lattice->atlas, node), from, to) ||
           (next != CAI_NO_NODE && (next ^ node) >= CAI_TILE_CELLS &&
            cai_faces_wall_in(lattice, cai_tile_of(lattice->atlas, next), from, to));
}

// `floor` is what was found at `*to`, which on success is the floor there. Otherwise the map has gained what
// is in the way.
static enum cai_edge test_edge(cai_surveyor *surveyor, uint32_t node, uint32_t side, cai_point from,
                               cai_plumb floor, cai_point *to) {
    const cai_lattice *lattice = &surveyor->lattice;
    cai_point reached = from;
    // Only stairs and slopes need halving before the wall is ruled out.
    bool may_climb = floor.found && floor.point.z > from.z - lattice->knee;
    bool walked =
        (may_climb || cai_is_one_step(lattice, from, &floor)) && cai_follow_floor(surveyor, &reached, floor);
    cai_strike strike = cast_along_edge(surveyor, node, side, from, walked ? reached : *to);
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

static inline void join(const cai_atlas *atlas, uint32_t node, uint32_t next, uint32_t side, int32_t bands) {
    bool in_range = bands <= CAI_EDGE_MASK - CAI_EDGE_LEVEL && bands >= CAI_EDGE_JOINED - CAI_EDGE_LEVEL;
    set_edge(atlas, next, (side + 2) % CAI_SIDES, in_range ? CAI_EDGE_LEVEL - bands : CAI_EDGE_WALL);
    set_edge(atlas, node, side, in_range ? CAI_EDGE_LEVEL + bands : CAI_EDGE_WALL);
}

// Lays a floor that lies in a node's band and as high, at the cell next to it.
static bool lay_level_floor(cai_surveyor *surveyor, uint32_t node, uint32_t next, const cai_plumb *floor) {
    cai_tile *tile = cai_tile_of(surveyor->atlas, next);
    const float share = cai_band_share(&surveyor->lattice, tile->key.band, floor->point.z);
    const float margin = CAI_SAME_FLOOR; // within which the floor may be known in another band
    if (!floor->walkable || surveyor->halt || share < margin || share > 1 - margin ||
        !cai_is_level(packed_height(share), cai_cell_of(surveyor->atlas, node)->z)) {
        return false;
    }
    lay_floor(tile, next % CAI_TILE_CELLS, share);
    return true;
}

// `next` is the cell beside the node in its band, and `passed` whether a long ray has gone there.
static void probe_edge(cai_surveyor *surveyor, uint32_t node, uint32_t next, uint32_t side, bool passed) {
    const cai_lattice *lattice = &surveyor->lattice;
    const cai_atlas *atlas = surveyor->atlas;
    const cai_key key = cai_node_key(atlas, node);
    const cai_key column = {key.x + cai_compass[2 * side][0], key.y + cai_compass[2 * side][1], 0};
    const cai_point from = cai_lift(cai_column_point(lattice, key), cai_node_z(lattice, node));
    cai_point to = cai_lift(cai_column_point(lattice, column), from.z);
    if (!passed && faces_wall(lattice, node, next, from, cai_plan(to))) {
        set_edge(atlas, node, side, CAI_EDGE_WALL);
        return;
    }
    const bool has_floor = next != CAI_NO_NODE && cai_node_is(atlas, next, CAI_CELL_FLOOR);
    const bool known =
        has_floor && !lattice->limits.flat &&
        fabsf(cai_node_z(lattice, next) - from.z) <= cai_min(lattice->limits.step, lattice->limits.drop);
    const cai_plumb floor =
        known ? (cai_plumb){true, true, false, cai_lift(cai_plan(to), cai_node_z(lattice, next)), {0, 0}}
              : cai_plumb_from(surveyor, from, cai_plan(to));
    if (passed && !has_floor && next != CAI_NO_NODE && lay_level_floor(surveyor, node, next, &floor)) {
        join(atlas, node, next, side, 0);
        return;
    }
    const enum cai_edge edge = test_edge(surveyor, node, side, from, floor, &to);
    if (edge == CAI_EDGE_JOINED && !known &&
        (has_floor || next == CAI_NO_NODE || !lay_level_floor(surveyor, node, next, &floor))) {
        next = cai_add_node(surveyor, to);
    }
    if (!surveyor->halt && edge == CAI_EDGE_JOINED) {
        join(atlas, node, next, side, cai_tile_of(atlas, next)->key.band - key.band);
    } else if (!surveyor->halt) {
        set_edge(atlas, node, side, (int32_t)edge);
    }
}

// Many edges need no ray: a long one has passed, and the floor at their end is known.
static CAI_INLINED void learn_edge(cai_surveyor *surveyor, uint32_t node, uint32_t side) {
    const cai_atlas *atlas = surveyor->atlas;
    const uint32_t next = cai_node_beside(atlas, node, side);
    const bool passed = (side < 2 || next != CAI_NO_NODE) && is_passed(atlas, node, next, side);
    if (passed && next != CAI_NO_NODE && cai_node_is(atlas, next, CAI_CELL_FLOOR) &&
        cai_is_level(cai_cell_of(atlas, next)->z, cai_cell_of(atlas, node)->z)) {
        join(atlas, node, next, side, 0);
    } else {
        probe_edge(surveyor, node, next, side, passed);
    }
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
    return cai_is_one_step(&surveyor->lattice, point, &floor) && cai_add_node(surveyor, floor.point) == node;
}

bool cai_learn_edges(cai_surveyor *surveyor, uint32_t node) {
    if (!confirm_floor(surveyor, node)) {
        return false;
    }
    CAI_UNROLLED
    for (uint32_t side = 0; side < CAI_SIDES; side++) {
        enum cai_edge edge = cai_edge_of(cai_cell_of(surveyor->atlas, node), side);
        bool lacking =
            edge == CAI_EDGE_UNKNOWN || (edge >= CAI_EDGE_JOINED && edge != CAI_EDGE_LEVEL &&
                                         cai_neighbour(&surveyor->lattice, node, side) == CAI_NO_NODE);
        if (lacking && cai_may_work(surveyor)) {
            learn_edge(surveyor, node, side);
        }
    }
    return !surveyor->halt;
}

// The cells of its tile that a cell's edges lead to.
static inline uint64_t joined_cells(const cai_map_cell *cell, uint64_t self) {
    uint64_t joined = 0;
    CAI_UNROLLED
    for (uint32_t side = 0; side < CAI_SIDES; side++) {
        joined |=
            cai_step_cells(self, 2 * side) & (0 - (uint64_t)(cai_edge_of(cell, side) == CAI_EDGE_LEVEL));
    }
    return joined;
}

cai_tile_patch cai_survey_patch(cai_surveyor *surveyor, uint32_t node) {
    const uint32_t base = node - node % CAI_TILE_CELLS;
    cai_tile_patch patch = {cai_only_cell(node), 0};
    for (uint64_t done = 0; done != patch.cells && !surveyor->halt;) {
        const uint32_t cell = cai_first_cell(patch.cells & ~done);
        done |= cai_only_cell(cell);
        cai_survey_node(surveyor, base + cell);
        const cai_map_cell *surveyed = cai_cell_of(surveyor->atlas, base + cell);
        if (surveyed->edges == CAI_ALL_LEVEL) {
            patch.cells |= joined_cells(&(cai_map_cell){.edges = CAI_ALL_LEVEL}, cai_only_cell(cell));
            continue;
        }
        patch.cells |= joined_cells(surveyed, cai_only_cell(cell));
        patch.climbs |= (uint64_t)!cai_is_all_flat(surveyed->edges) << cell;
    }
    CAI_UNROLLED
    for (uint32_t side = 0; side < CAI_SIDES; side++) {
        for (uint64_t rest = patch.cells & (cai_rim(2 * side) | patch.climbs); rest != 0; rest &= rest - 1) {
            uint32_t next = cai_neighbour(&surveyor->lattice, base + cai_first_cell(rest), side);
            if (next != CAI_NO_NODE) {
                cai_survey_node(surveyor, next);
            }
        }
        // The corner that follows this side.
        const uint64_t corner = patch.cells & cai_rim(2 * side) & cai_rim(2 * (side + 1) % CAI_COMPASS);
        const uint32_t next =
            corner ? cai_next_node(&surveyor->lattice, base + cai_first_cell(corner), 2 * side + 1)
                   : CAI_NO_NODE;
        if (next != CAI_NO_NODE) {
            cai_survey_node(surveyor, next);
        }
    }
    return patch;
}
