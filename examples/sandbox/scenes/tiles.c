#include "tiles.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static ptrdiff_t cell_index(const tile_map *map, int column, int row) {
    return (ptrdiff_t)(row + 1) * (map->width + 2) + column + 1;
}

static bool contains(const tile_map *map, int column, int row) {
    return column >= 0 && column < map->width && row >= 0 && row < map->height;
}

tile_map tiles_create(int width, int height) {
    size_t count = (size_t)(width + 2) * (size_t)(height + 2);
    tile_map map = {width, height, new_array(count, 1)};
    memset(map.cells, TILE_WALL, count);
    return map;
}

tile_map tiles_create_room(int width, int height, uint8_t floor) {
    tile_map map = tiles_create(width, height);
    tiles_fill(&map, (tile_box){1, 1, width - 2, height - 2}, floor);
    return map;
}

void tiles_free(tile_map *map) {
    free(map->cells);
    *map = (tile_map){0};
}

uint8_t tile_of_letter(char letter) {
    switch (letter) {
    case '.':
        return TILE_FLOOR;
    case 'G':
        return TILE_GRASS;
    case 'S':
        return TILE_SWAMP;
    case 'T':
        return TILE_TREE;
    case 'W':
        return TILE_WATER;
    default:
        return TILE_WALL;
    }
}

uint8_t tiles_get(const tile_map *map, int column, int row) {
    return contains(map, column, row) ? map->cells[cell_index(map, column, row)] : (uint8_t)TILE_WALL;
}

void tiles_set(tile_map *map, int column, int row, uint8_t tile) {
    if (contains(map, column, row))
        map->cells[cell_index(map, column, row)] = tile;
}

void tiles_fill(tile_map *map, tile_box box, uint8_t tile) {
    for (int row = box.row; row < box.row + box.height; row++)
        for (int column = box.column; column < box.column + box.width; column++)
            tiles_set(map, column, row, tile);
}

/* A ray's progress over the grid lines of one axis. */
typedef struct crossing {
    float distance; /* Along the ray, to the next line. */
    float gap;      /* Along the axis, from the origin to that line. */
    float stretch;  /* Ray length per metre of the axis. */
    ptrdiff_t stride;
} crossing;

static crossing first_crossing(float origin, float direction, ptrdiff_t stride) {
    float inside = origin - (float)(int)origin;
    float gap = direction > 0 ? 1 - inside : inside;
    if (fabsf(direction) < 1e-20F)
        return (crossing){.distance = INFINITY};
    float stretch = 1 / fabsf(direction);
    return (crossing){gap * stretch, gap, stretch, direction > 0 ? stride : -stride};
}

/* Multiplying afresh, rather than adding up, keeps long rays exact. */
static void next_crossing(crossing *axis) {
    axis->gap += 1;
    axis->distance = axis->gap * axis->stretch;
}

static void report(cai_hit *hit, float distance, cai_vec3 normal) {
    hit->status = CAI_HIT_SURFACE;
    hit->distance = distance;
    hit->normal = normal;
}

static void cast_at_walls(const tile_map *map, const cai_ray *ray, float reach, cai_hit *hit) {
    cai_vec3 from = ray->origin;
    cai_vec3 way = ray->direction;
    bool inside = from.x >= 0 && from.x < (float)map->width && from.z >= 0 && from.z < (float)map->height;
    const uint8_t *cell = map->cells + (inside ? cell_index(map, (int)from.x, (int)from.z) : 0);
    if (*cell >= TILE_WALL) {
        report(hit, 0, (cai_vec3){-way.x, -way.y, -way.z});
        return;
    }
    crossing x = first_crossing(from.x, way.x, 1);
    crossing z = first_crossing(from.z, way.z, map->width + 2);
    while (x.distance <= reach || z.distance <= reach) {
        if (x.distance < z.distance) {
            cell += x.stride;
            if (*cell >= TILE_WALL) {
                report(hit, x.distance, (cai_vec3){way.x > 0 ? -1.0F : 1.0F, 0, 0});
                return;
            }
            next_crossing(&x);
        } else {
            cell += z.stride;
            if (*cell >= TILE_WALL) {
                report(hit, z.distance, (cai_vec3){0, 0, way.z > 0 ? -1.0F : 1.0F});
                return;
            }
            next_crossing(&z);
        }
    }
}

void CAI_CALL tiles_raycast(void *user, const cai_ray *ray, cai_hit *hit) {
    float reach = ray->length;
    if (ray->direction.y < 0 && ray->origin.y >= 0) {
        float to_floor = ray->origin.y / -ray->direction.y;
        if (to_floor <= reach) {
            reach = to_floor;
            report(hit, to_floor, (cai_vec3){0, 1, 0});
        }
    }
    cast_at_walls(user, ray, reach, hit);
}
