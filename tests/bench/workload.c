#include "workload.h"

#include <math.h>

#define TARGET_SPEED 2.5F
#define CIRCLE_RADIUS 15.0F
#define ROOM 13 /* Tiles from wall to wall, so 12 m of floor. */
#define ROOM_MIDDLE 7.0F
#define WALKERS_PER_ROOM 10
#define WALKERS_PER_STOREY 100
#define CHASERS_PER_ROOM 20
#define HORDE_TARGETS 4
/* A herd's default pattern: three rings, whose front keeps 2 m and half a second behind the target. */
#define RINGS 3
#define TRAILING_SECONDS ((2 + RINGS * SPACING) / TARGET_SPEED + 0.5F)
#define FULL_TURN 6.2831853F

/* Of the smallest square that holds `count` groups of `size`. */
static int side_for(int count, int size) {
    int groups = (count + size - 1) / size;
    return (int)sqrtf((float)(groups - 1)) + 1;
}

static int rooms_per_side(const workload *work) {
    switch (work->kind) {
    case LAYOUT_ROOMS:
    case LAYOUT_HORDE:
        return side_for(work->creatures, HERD_SIZE) + 1;
    case LAYOUT_STOREYS:
        return side_for(WALKERS_PER_STOREY, WALKERS_PER_ROOM);
    default:
        return side_for(work->creatures, WALKERS_PER_ROOM);
    }
}

static cai_vec3 on_grid(int index, int side, float pitch) {
    int row = index / side;
    return (cai_vec3){(float)(index % side) * pitch, 0, (float)row * pitch};
}

tile_map workload_level(const workload *work) {
    if (work->kind == LAYOUT_CIRCLES || work->kind == LAYOUT_RESTING) {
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

int workload_target_count(const workload *work) {
    if (workload_has_walkers(work)) {
        return 0;
    }
    return work->kind == LAYOUT_HORDE ? HORDE_TARGETS : (work->creatures + HERD_SIZE - 1) / HERD_SIZE;
}

int workload_target_of(const workload *work, int creature) {
    return work->kind == LAYOUT_HORDE ? creature % HORDE_TARGETS : creature / HERD_SIZE;
}

/* Round a square from the middle of the room at `corner`, through the doors. */
static cai_vec3 tour(cai_vec3 corner, float side, float seconds) {
    float legs = fmodf(seconds * TARGET_SPEED / side, 4);
    float x = fminf(fmaxf(fminf(legs, 3 - legs), 0), 1);
    float z = fminf(fmaxf(fminf(legs - 1, 4 - legs), 0), 1);
    return (cai_vec3){corner.x + ROOM_MIDDLE + x * side, 0, corner.z + ROOM_MIDDLE + z * side};
}

/* Each herd tours a block of two by two rooms, and shares those with the herds next to it. They set out at
 * different times, so they reach their doors at different times. */
static cai_vec3 lead_herd(const workload *work, int target, float seconds) {
    float delay = (float)(target * 7 % 16) / 4;
    return tour(on_grid(target, rooms_per_side(work) - 1, ROOM), ROOM, fmaxf(seconds - delay, 0));
}

/* Each target tours a quarter of the level, from a different corner of it. */
static cai_vec3 lead_horde(const workload *work, int target, float seconds) {
    int quarter = rooms_per_side(work) / 2;
    float side = fmaxf((float)(quarter - 2), 1) * ROOM;
    float pitch = (float)(quarter > 1 ? quarter : 0) * ROOM;
    return tour(on_grid(target, 2, pitch), side, seconds + (float)target * side / TARGET_SPEED);
}

cai_vec3 workload_target(const workload *work, int target, float seconds) {
    if (work->kind == LAYOUT_ROOMS) {
        return lead_herd(work, target, seconds);
    }
    if (work->kind == LAYOUT_HORDE) {
        return lead_horde(work, target, seconds);
    }
    cai_vec3 centre = on_grid(target, side_for(work->creatures, HERD_SIZE), work->pitch);
    float angle =
        2.4F * (float)target + (work->kind == LAYOUT_RESTING ? 0 : seconds * TARGET_SPEED / CIRCLE_RADIUS);
    return (cai_vec3){centre.x + CIRCLE_RADIUS * cosf(angle), 0, centre.z + CIRCLE_RADIUS * sinf(angle)};
}

cai_vec3 workload_centre(const workload *work, int target, float seconds) {
    return workload_target(work, target, work->kind == LAYOUT_HORDE ? seconds : seconds - TRAILING_SECONDS);
}

/* Ring n has 6n places, which fill its six sectors in turn. */
cai_vec3 workload_offset(const workload *work, int place) {
    if (work->kind == LAYOUT_HORDE || place == 0) {
        return (cai_vec3){0, 0, 0};
    }
    int ring = 1;
    int index = place - 1;
    while (index >= 6 * ring) {
        index -= 6 * ring++;
    }
    int slot = index % 6 * ring + index / 6;
    float angle = FULL_TURN * (float)slot / (float)(6 * ring);
    float radius = (float)ring * SPACING;
    return (cai_vec3){radius * cosf(angle), 0, -radius * sinf(angle)};
}

static cai_vec3 spread_over_rooms(const workload *work, int creature, int per_room) {
    int files = side_for(per_room, 1);
    cai_vec3 room = on_grid(creature / per_room, rooms_per_side(work), ROOM);
    cai_vec3 spot = on_grid(creature % per_room, files, 9 / (float)(files - 1));
    return (cai_vec3){room.x + spot.x + 2.5F, 0, room.z + spot.z + 3.5F};
}

cai_vec3 workload_start(const workload *work, int creature) {
    if (work->kind == LAYOUT_STOREYS) {
        int storey = creature / WALKERS_PER_STOREY;
        cai_vec3 start = spread_over_rooms(work, creature % WALKERS_PER_STOREY, WALKERS_PER_ROOM);
        return (cai_vec3){start.x, (float)storey * STOREY_HEIGHT, start.z};
    }
    if (workload_has_walkers(work)) {
        return spread_over_rooms(work, creature, WALKERS_PER_ROOM);
    }
    if (work->kind == LAYOUT_HORDE) {
        int rooms = rooms_per_side(work) * rooms_per_side(work);
        int per_room = (work->creatures + rooms - 1) / rooms;
        return spread_over_rooms(work, creature, per_room > CHASERS_PER_ROOM ? per_room : CHASERS_PER_ROOM);
    }
    cai_vec3 target = workload_target(work, creature / HERD_SIZE, 0);
    cai_vec3 spot = on_grid(creature % HERD_SIZE, 5, SPACING);
    return (cai_vec3){target.x + spot.x - 4.5F * SPACING, 0, target.z + spot.z - 2 * SPACING};
}
