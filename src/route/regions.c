#include "route/regions.h"

#include <stdlib.h>

static int32_t sign_of(int32_t value) {
    return (value > 0) - (value < 0);
}

// How far a step in one of the first four directions moves a cell's bit.
static const uint32_t bit_shifts[CAI_SIDES] = {1, CAI_TILE_SIDE + 1, CAI_TILE_SIDE, CAI_TILE_SIDE - 1};

void cai_measure_region(const cai_tile *tile, uint32_t cell, cai_rings *rings) {
    rings->centre = cell;
    const uint64_t steps[CAI_SIDES] = {tile->steps[0], tile->steps[1], tile->steps[2], tile->steps[3]};
    uint32_t count = 0;
    for (uint64_t reached = (uint64_t)1 << cell, former = 0; reached != former;) {
        former = rings->within[count++] = reached;
        CAI_UNROLLED
        for (uint32_t i = 0; i < CAI_SIDES; i++) {
            reached |= (former & steps[i]) << bit_shifts[i] | (former >> bit_shifts[i] & steps[i]);
        }
    }
    rings->count = count;
}

static uint32_t straight_steps(uint32_t from, uint32_t to) {
    return cai_max_u32((uint32_t)abs((int32_t)(to % CAI_TILE_SIDE) - (int32_t)(from % CAI_TILE_SIDE)),
                       (uint32_t)abs((int32_t)(to / CAI_TILE_SIDE) - (int32_t)(from / CAI_TILE_SIDE)));
}

uint32_t cai_detour_to(const cai_rings *rings, uint32_t cell) {
    uint32_t straight = straight_steps(rings->centre, cell);
    uint32_t steps = straight;
    while (steps < rings->count && !(rings->within[steps] >> cell & 1)) {
        steps++;
    }
    return steps - straight;
}

static uint32_t step_from(const cai_tile *tile, uint32_t cell, uint32_t direction) {
    uint32_t next = cai_cell_beside(cell, direction);
    return next != CAI_NO_CELL &&
                   tile->steps[direction % CAI_SIDES] >> (direction < CAI_SIDES ? cell : next) & 1
               ? next
               : CAI_NO_CELL;
}

// Ring by ring towards the end, by straight steps where they do.
static uint32_t descend(const cai_tile *tile, uint32_t base, uint32_t cell, uint32_t end, uint32_t *nodes) {
    cai_rings rings;
    cai_measure_region(tile, end, &rings);
    uint32_t steps = straight_steps(end, cell) + cai_detour_to(&rings, cell);
    if (steps >= rings.count) {
        return 0;
    }
    uint32_t count = 0;
    for (nodes[count++] = base + cell; steps-- > 0; nodes[count++] = base + cell) {
        for (uint32_t i = 0; i < CAI_COMPASS && !(rings.within[steps] >> cell & 1); i++) {
            uint32_t next = step_from(tile, cell, i % CAI_SIDES * 2 + i / CAI_SIDES);
            cell = next != CAI_NO_CELL && rings.within[steps] >> next & 1 ? next : cell;
        }
    }
    return count;
}

uint32_t cai_cross_region(const cai_atlas *atlas, uint32_t from, uint32_t to,
                          uint32_t nodes[CAI_TILE_CELLS]) {
    const cai_tile *tile = cai_tile_of(atlas, from);
    const uint32_t base = from - from % CAI_TILE_CELLS;
    if (to - base >= CAI_TILE_CELLS) {
        return 0;
    }
    // Heading straight for the end nearly always gets there.
    uint32_t count = 0;
    for (uint32_t cell = from - base; cell != CAI_NO_CELL;) {
        nodes[count++] = base + cell;
        if (base + cell == to) {
            return count;
        }
        int32_t x = (int32_t)(to % CAI_TILE_SIDE) - (int32_t)(cell % CAI_TILE_SIDE);
        int32_t y = (int32_t)((to - base) / CAI_TILE_SIDE) - (int32_t)(cell / CAI_TILE_SIDE);
        cell = step_from(tile, cell, cai_direction_of(sign_of(x), sign_of(y)));
    }
    return descend(tile, base, from - base, to - base, nodes);
}
