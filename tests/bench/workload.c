#include "workload.h"

#include <math.h>

#define TARGET_SPEED 2.5F
#define CIRCLE_RADIUS 15.0F
#define ROOM 13 /* Tiles from wall to wall, so 12 m of floor. */
#define WALKERS_PER_ROOM 10

static int side_for(int count) {
    return (int)sqrtf((float)(count - 1)) + 1;
}

/* Each herd tours a block of two by two rooms, and shares those with the herds next to it. */
static int rooms_per_side(const workload *work) {
    return work->kind == LAYOUT_WALKERS ? side_for(work->creatures / WALKERS_PER_ROOM)
                                        : side_for(work->creatures / HERD_SIZE) + 1;
}

static cai_vec3 on_grid(int index, int side, float pitch) {
    int row = index / side;
    return (cai_vec3){(float)(index % side) * pitch, 0, (float)row * pitch};
}

tile_map workload_level(const workload *work) {
    if (work->kind != LAYOUT_ROOMS && work->kind != LAYOUT_WALKERS) {
        return (tile_map){0};
    }
    int side = rooms_per_side(work) * ROOM;
    tile_map map = tiles_create(side + 1, side + 1);
    for (int row = 1; row < side; row++) {
        for (int column = 1; column < side; column++) {
            int x = column % ROOM;
            int z = row % ROOM;
            bool door = x == 6 || x == 7 || z == 6 || z == 7;
            tiles_set(&map, column, row, (x && z) || door ? TILE_FLOOR : TILE_WALL);
        }
    }
    return map;
}

static cai_vec3 tour_rooms(const workload *work, int herd, float seconds) {
    cai_vec3 corner = on_grid(herd, rooms_per_side(work) - 1, ROOM);
    float legs = fmodf(4 + seconds * TARGET_SPEED / ROOM, 4);
    float x = fminf(fmaxf(fminf(legs, 3 - legs), 0), 1);
    float z = fminf(fmaxf(fminf(legs - 1, 4 - legs), 0), 1);
    return (cai_vec3){corner.x + 7 + x * ROOM, 0, corner.z + 7 + z * ROOM};
}

cai_vec3 workload_target(const workload *work, int herd, float seconds) {
    if (work->kind == LAYOUT_ROOMS) {
        /* Herds set out at different times, so they reach their doors at different times. */
        return tour_rooms(work, herd, fmaxf(seconds - (float)(herd * 7 % 16) / 4, 0));
    }
    cai_vec3 centre = on_grid(herd, side_for(work->creatures / HERD_SIZE), work->pitch);
    float angle =
        2.4F * (float)herd + (work->kind == LAYOUT_RESTING ? 0 : seconds * TARGET_SPEED / CIRCLE_RADIUS);
    return (cai_vec3){centre.x + CIRCLE_RADIUS * cosf(angle), 0, centre.z + CIRCLE_RADIUS * sinf(angle)};
}

cai_vec3 workload_start(const workload *work, int creature) {
    if (work->kind == LAYOUT_WALKERS) {
        cai_vec3 room = on_grid(creature / WALKERS_PER_ROOM, rooms_per_side(work), ROOM);
        cai_vec3 spot = on_grid(creature % WALKERS_PER_ROOM, 4, 3);
        return (cai_vec3){room.x + spot.x + 2.5F, 0, room.z + spot.z + 3.5F};
    }
    cai_vec3 target = workload_target(work, creature / HERD_SIZE, 0);
    cai_vec3 spot = on_grid(creature % HERD_SIZE, 5, SPACING);
    return (cai_vec3){target.x + spot.x - 4.5F * SPACING, 0, target.z + spot.z - 2 * SPACING};
}
