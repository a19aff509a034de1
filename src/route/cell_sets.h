// The cells of a tile, and sets of them as the bits of one word, row by row (bitboards).
#ifndef CAI_ROUTE_CELL_SETS_H
#define CAI_ROUTE_CELL_SETS_H

#include "base/simd.h"

#define CAI_TILE_SIDE 8 // cells
#define CAI_TILE_CELLS (CAI_TILE_SIDE * CAI_TILE_SIDE)
#define CAI_NO_CELL CAI_TILE_CELLS
#define CAI_SIDES 4   // of a cell
#define CAI_COMPASS 8 // the sides are the even directions
#define CAI_FIRST_COLUMN UINT64_C(0x0101010101010101)

// For a loop over the compass or a row, whose offsets then become constants.
#if defined(__GNUC__)
#define CAI_UNROLLED_8 _Pragma("GCC unroll 8")
#else
#define CAI_UNROLLED_8
#endif

static const int8_t cai_compass[CAI_COMPASS][2] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                                   {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

// Of an offset of at most one cell along each axis.
static inline uint32_t cai_direction_of(int32_t x, int32_t y) {
    static const uint8_t directions[3][3] = {{5, 6, 7}, {4, 0, 0}, {3, 2, 1}};
    return directions[y + 1][x + 1];
}

static inline int32_t cai_cell_x(uint32_t cell) {
    return (int32_t)(cell % CAI_TILE_SIDE);
}

static inline int32_t cai_cell_y(uint32_t cell) {
    return (int32_t)(cell / CAI_TILE_SIDE % CAI_TILE_SIDE);
}

// CAI_NO_CELL beyond the tile.
static inline uint32_t cai_cell_beside(uint32_t cell, uint32_t direction) {
    int32_t x = (int32_t)(cell % CAI_TILE_SIDE) + cai_compass[direction][0];
    int32_t y = (int32_t)(cell / CAI_TILE_SIDE) + cai_compass[direction][1];
    return (x | y) & -CAI_TILE_SIDE ? CAI_NO_CELL : (uint32_t)(y * CAI_TILE_SIDE + x);
}

static inline uint64_t cai_only_cell(uint32_t cell) {
    return (uint64_t)1 << cell % CAI_TILE_CELLS;
}

// The set must not be empty.
static inline uint32_t cai_first_cell(uint64_t cells) {
#if defined(__GNUC__)
    return (uint32_t)__builtin_ctzll(cells);
#else
    const uint32_t half = (uint32_t)cells == 0 ? 32 : 0;
    return half + cai_lowest_bit((uint32_t)(cells >> half));
#endif
}

// The cells from which a step in a compass direction leaves the tile.
static inline uint64_t cai_rim(uint32_t direction) {
    static const uint64_t rims[CAI_COMPASS] = {0x8080808080808080, 0xFF80808080808080, 0xFF00000000000000,
                                               0xFF01010101010101, 0x0101010101010101, 0x01010101010101FF,
                                               0x00000000000000FF, 0x80808080808080FF};
    return rims[direction];
}

// Where a step in a compass direction takes some cells, within the tile.
static inline uint64_t cai_step_cells(uint64_t cells, uint32_t direction) {
    const uint32_t turn =
        (uint32_t)(cai_compass[direction][1] * CAI_TILE_SIDE + cai_compass[direction][0]) % CAI_TILE_CELLS;
    cells &= ~cai_rim(direction);
    return cells << turn | cells >> (CAI_TILE_CELLS - turn) % CAI_TILE_CELLS;
}

// By one cell all round.
static inline uint64_t cai_widen_cells(uint64_t cells) {
    cells |= (cells << 1 & ~CAI_FIRST_COLUMN) | (cells & ~CAI_FIRST_COLUMN) >> 1;
    return cells | cells << CAI_TILE_SIDE | cells >> CAI_TILE_SIDE;
}

static inline uint32_t cai_opposite(uint32_t direction) {
    return (direction + CAI_COMPASS / 2) % CAI_COMPASS;
}

#endif
