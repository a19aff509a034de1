#include "route/drawing.h"

#include "route/barriers.h"

#define LEDGE_MARK 0.15F // radii to each side of a ledge that is known at one point

static void draw_node(const cai_lattice *lattice, uint32_t node, cai_route_pen draw, const void *context) {
    for (uint32_t side = 0; side < 2; side++) {
        uint32_t next = cai_neighbour(lattice, node, side);
        if (next != CAI_NO_NODE && cai_cell_of(lattice->atlas, node)->exits >> 2 * side & 1) {
            draw(context, cai_node_point(lattice, node), cai_node_point(lattice, next), CAI_DRAWN_FLOOR);
        }
    }
}

static void draw_tile(const cai_atlas *atlas, uint32_t index, cai_route_pen draw, const void *context) {
    const cai_tile *tile = &atlas->tiles[index];
    cai_lattice lattice = cai_lattice_of(atlas, tile->map - 1);
    for (uint32_t cell = 0; cell < CAI_TILE_CELLS; cell++) {
        draw_node(&lattice, index * CAI_TILE_CELLS + cell, draw, context);
    }
    for (uint32_t i = 0; i < tile->barrier_count; i++) {
        cai_barrier barrier = cai_unpack_barrier(&lattice, tile, i);
        cai_vec2 more = {cai_equal(barrier.from, barrier.to) ? LEDGE_MARK * lattice.limits.radius : 0, 0};
        draw(context, cai_lift(cai_sub(barrier.from, more), barrier.level),
             cai_lift(cai_add(barrier.to, more), barrier.level),
             barrier.kind == CAI_BARRIER_WALL ? CAI_DRAWN_WALL : CAI_DRAWN_LEDGE);
    }
    for (const cai_hop *hop = tile->hops; hop < tile->hops + tile->hop_count; hop++) {
        uint32_t node = index * CAI_TILE_CELLS + hop->cell % CAI_TILE_CELLS;
        uint32_t end = cai_hop_end(&lattice, node, hop);
        if (end != CAI_NO_NODE) {
            draw(context, cai_node_point(&lattice, node), cai_node_point(&lattice, end), CAI_DRAWN_HOP);
        }
    }
}

void cai_draw_route_map(const cai_routes *routes, cai_route_pen draw, const void *context) {
    for (uint32_t i = 0; i < CAI_COUNT(routes->atlas.tiles); i++) {
        if (routes->atlas.tiles[i].map) {
            draw_tile(&routes->atlas, i, draw, context);
        }
    }
    for (uint32_t i = 0; i < CAI_COUNT(routes->links); i++) {
        draw(context, routes->links[i].ends[0], routes->links[i].ends[1], CAI_DRAWN_HOP);
    }
}

void cai_draw_ways(const cai_routes *routes, const cai_bodies *bodies, cai_route_pen draw,
                   const void *context) {
    for (uint32_t row = 0; routes->wayfarers && row < cai_row_count(bodies); row++) {
        cai_corner corners[CAI_CORRIDOR_CORNERS + 1];
        uint32_t count = cai_read_way(routes, row, cai_feet(&bodies->now[row]), corners);
        for (uint32_t i = 1; i < count; i++) {
            draw(context, corners[i - 1].point, corners[i].point,
                 routes->wayfarers[row].answer == CAI_ANSWER_PARTIAL ? CAI_DRAWN_PARTIAL_WAY : CAI_DRAWN_WAY);
        }
    }
}
