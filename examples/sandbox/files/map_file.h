/* Reads Moving AI `.map` files. */
#ifndef SANDBOX_MAP_FILE_H
#define SANDBOX_MAP_FILE_H

#include "scenes/tiles.h"

bool tiles_load(tile_map *map, const char *path, failure *why);

#endif
