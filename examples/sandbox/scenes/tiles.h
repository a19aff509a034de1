/* A level of 1 m tiles: floor at y = 0, and walls of endless height.
 * Column c of row r covers x from c to c + 1 and z from r to r + 1. The outside is wall. */
#ifndef SANDBOX_TILES_H
#define SANDBOX_TILES_H

#include "support.h"

#include <creatureai/creatureai.h>

#define TILES_MAX_SIDE 8192

/* Those from TILE_WALL on are solid. Otherwise they differ only in looks. */
enum tile {
    TILE_FLOOR,
    TILE_GRASS,
    TILE_SWAMP,
    TILE_SAND,
    TILE_FORD,
    TILE_PIT,
    TILE_WALL,
    TILE_TREE,
    TILE_WATER,
    TILE_KINDS,
    TILE_BLOCKED = 0x80 /* Added to a tile while a prop stands on it. */
};

typedef struct tile_map {
    int width;
    int height;
    uint8_t *cells; /* With a border of walls, so that rays need no bounds check. */
} tile_map;

typedef struct tile_box {
    int column;
    int row;
    int width;
    int height;
} tile_box;

/* A map that is all wall. Each side is 1 to TILES_MAX_SIDE. */
tile_map tiles_create(int width, int height);

/* A map of one kind of floor, with a wall all round. */
tile_map tiles_create_room(int width, int height, uint8_t floor);
void tiles_free(tile_map *map);

/* The tile that a letter of a `.map` file stands for. */
uint8_t tile_of_letter(char letter);

uint8_t tiles_get(const tile_map *map, int column, int row);

/* These do nothing outside the map. */
void tiles_set(tile_map *map, int column, int row, uint8_t tile);
void tiles_fill(tile_map *map, tile_box box, uint8_t tile);

/* A cai_raycast_fn whose user pointer is a tile_map. Any number of threads may call it at once. */
void CAI_CALL tiles_raycast(void *user, const cai_ray *ray, cai_hit *hit);

#endif
