#include "valley_map.h"

#include "vector.h"

#define LANE_RADIUS 1.3F /* Gives 2 tiles along whole metres, and room on a diagonal. */

enum {
    WIDTH = 72,
    HEIGHT = 40,
    AREA_LENGTH = 20,
    AREAS_PER_BANK = 3
};

/* clang-format off */
const valley_area valley_areas[VALLEY_AREAS] = {
    {"ruins", TILE_FLOOR, TILE_WALL, TILE_PIT, PROP_PLANKS, {7, 0, 7}, 3.9F, 3,
     {{6, 7, 0, NULL}, {16, 9, 0, NULL}, {16, 14, 1, "ramp deployed"}}},
    {"maze", TILE_FLOOR, TILE_WALL, TILE_PIT, PROP_PLANKS, {0, 0, 0}, 0, 11,
     {{4, 3, 0, NULL}, {4, 9, 0, NULL}, {7, 9, 1, NULL}, {7, 3, 2, NULL}, {13, 3, 3, NULL}, {13, 6, 4, NULL},
      {10, 6, 5, NULL}, {10, 9, 6, NULL}, {16, 9, 7, NULL}, {16, 3, 8, NULL}, {16, 14, 8, "ramp deployed"}}},
    {"sinkhole", TILE_SAND, TILE_WALL, TILE_SAND, PROP_RUBBLE, {12, 0, 5}, 2.7F, 8,
     {{12, 5, 0, NULL}, {8, 3, 0, NULL}, {5, 4, 1, NULL}, {4, 7, 2, NULL}, {7, 10, 3, NULL}, {12, 10, 4, NULL},
      {16, 9, 5, NULL}, {16, 14, 6, "rubble cleared"}}},
    {"cave", TILE_SAND, TILE_WALL, TILE_SAND, PROP_RUBBLE, {13.5F, 0, 6}, 4.2F, 2,
     {{16, 7, 0, NULL}, {16, 15, 0, "rubble cleared"}}},
    {"swamp", TILE_SWAMP, TILE_WATER, TILE_FORD, PROP_PLANKS, {5, 0, 9}, 2.2F, 9,
     {{5, 9, 0, NULL}, {3, 6, 0, NULL}, {5, 3, 1, NULL}, {11, 3, 2, "first raft"}, {11, 9, 3, "second raft"},
      {13, 10, 4, NULL}, {16, 9, 5, NULL}, {16, 4, 6, NULL}, {16, 14, 6, "third raft"}}},
    {"slide", TILE_SAND, TILE_WALL, TILE_PIT, PROP_CRATE, {0, 0, 0}, 0, 13,
     {{3, 10, 0, NULL}, {3, 4, 0, "first crate"}, {4, 3, 1, NULL}, {8, 3, 2, "second crate"},
      {8, 9, 3, "third crate"}, {9, 10, 4, NULL}, {11, 10, 5, NULL}, {12, 9, 6, NULL}, {12, 3, 7, "fourth crate"},
      {16, 3, 8, "fifth crate"}, {17, 6, 9, NULL}, {16, 9, 10, NULL}, {16, 14, 11, "sixth crate"}}},
};
/* clang-format on */

cai_vec3 valley_point(uint32_t area, float x, float z) {
    float along = 2 + x + (float)(area % AREAS_PER_BANK * AREA_LENGTH);
    return area < AREAS_PER_BANK ? (cai_vec3){along, 0, z} : (cai_vec3){WIDTH - along, 0, HEIGHT - z};
}

cai_vec3 valley_gate_point(uint32_t area, uint32_t node) {
    const valley_node *to = &valley_areas[area].nodes[node];
    const valley_node *from = &valley_areas[area].nodes[to->parent];
    return valley_point(area, floorf((from->x + to->x) / 2), floorf((from->z + to->z) / 2));
}

/* Sets the tiles whose middles are within `radius` of a line. */
static void paint(tile_map *map, cai_vec3 from, cai_vec3 to, float radius, uint8_t tile) {
    cai_vec3 way = vec_sub(to, from);
    for (int row = 0; row < map->height; row++) {
        for (int column = 0; column < map->width; column++) {
            cai_vec3 middle = {(float)column + 0.5F, 0, (float)row + 0.5F};
            float share = vec_dot(vec_sub(middle, from), way) / (vec_dot(way, way) + 1e-6F);
            if (vec_distance(middle, vec_mix(from, to, share < 0 ? 0 : (share > 1 ? 1 : share))) < radius)
                tiles_set(map, column, row, tile);
        }
    }
}

static void paint_disc(tile_map *map, cai_vec3 centre, float radius, uint8_t tile) {
    paint(map, centre, centre, radius, tile);
}

static void paint_river(tile_map *map) {
    static const cai_vec3 bends[] = {{-2, 0, 19},    {10, 0, 20.6F}, {24, 0, 19.8F}, {34, 0, 19.2F},
                                     {44, 0, 20.6F}, {56, 0, 19.4F}, {74, 0, 20.6F}};
    for (size_t i = 1; i < COUNT_OF(bends); i++)
        paint(map, bends[i - 1], bends[i], 2.1F, TILE_WATER);
}

static void paint_trail(tile_map *map, float radius, uint8_t tile) {
    static const cai_vec3 bends[] = {
        {1.5F, 0, 15.8F}, {7, 0, 15}, {15, 0, 15}, {21.5F, 0, 15.8F}, {24, 0, 15.4F}};
    for (uint32_t area = 0; area < VALLEY_AREAS; area++)
        for (size_t i = 1; i < COUNT_OF(bends); i++)
            paint(map, valley_point(area, bends[i - 1].x, bends[i - 1].z),
                  valley_point(area, bends[i].x, bends[i].z), radius, tile);
}

static void paint_area(tile_map *map, uint32_t index) {
    const valley_area *area = &valley_areas[index];
    if (area->den_radius > 0)
        paint_disc(map, valley_point(index, area->den.x, area->den.z), area->den_radius, area->ground);
    for (const valley_node *to = area->nodes + 1; to < area->nodes + area->node_count; to++) {
        const valley_node *from = &area->nodes[to->parent];
        paint(map, valley_point(index, from->x, from->z), valley_point(index, to->x, to->z), LANE_RADIUS,
              area->ground);
    }
    for (uint32_t node = 1; node < area->node_count; node++)
        if (area->nodes[node].gate)
            paint_disc(map, valley_gate_point(index, node), 1, area->under_gates);
}

static void paint_surround(tile_map *map, uint32_t index) {
    const valley_area *area = &valley_areas[index];
    for (const valley_node *to = area->nodes + 1; to < area->nodes + area->node_count; to++) {
        const valley_node *from = &area->nodes[to->parent];
        paint(map, valley_point(index, from->x, from->z), valley_point(index, to->x, to->z), 2.6F,
              area->surround);
    }
    if (area->den_radius > 0)
        paint_disc(map, valley_point(index, area->den.x, area->den.z), area->den_radius + 1.6F,
                   area->surround);
}

tile_map valley_make_level(void) {
    tile_map map = tiles_create(WIDTH, HEIGHT);
    paint_disc(&map, (cai_vec3){0}, WIDTH + HEIGHT, TILE_TREE);
    paint_river(&map);
    for (uint32_t area = 0; area < VALLEY_AREAS; area++) {
        paint_surround(&map, area);
        paint_area(&map, area);
    }
    static const cai_vec3 columns[] = {
        {4.5F, 0, 5.5F}, {6.5F, 0, 4.5F}, {8.5F, 0, 4.5F}, {4.5F, 0, 8.5F}, {7.5F, 0, 9.5F}};
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        paint_disc(&map, valley_point(0, columns[i].x, columns[i].z), 0.5F, TILE_WALL);
    paint_trail(&map, 2.4F, TILE_GRASS);
    for (uint32_t area = 0; area < VALLEY_AREAS; area++)
        paint_disc(&map, valley_point(area, 21.5F, 15), 2.9F, TILE_GRASS);
    paint(&map, valley_point(2, 24, 15), valley_point(3, 4, 15), 1, TILE_FORD);
    paint_disc(&map, valley_point(2, 24, 15), 3.2F, TILE_GRASS);
    paint_disc(&map, valley_point(3, 2.5F, 15), 3.2F, TILE_GRASS);
    paint_disc(&map, valley_point(5, 25, 14), 3.9F, TILE_GRASS);
    return map;
}
