/* The standard scenes of crowd simulation. Each creature is sent once, and the host does nothing more. */
#include "script.h"
#include "vector.h"

#define SPACING 0.9F /* Metres between those who wait to start. */
#define JITTER 0.2F

enum {
    CIRCLE_SIDE = 34,
    CIRCLE_RADIUS = 15,
    CIRCLE_COUNT = 100,

    CORRIDOR_LENGTH = 44,
    CORRIDOR_WIDTH = 5,
    STREAM_FILES = 4,
    STREAM_COUNT = 40,

    ROOM_LENGTH = 14,
    ROOM_WIDTH = 15,
    DOOR_FILES = 10,
    DOOR_COUNT = 100
};

static cai_vec3 jittered(cai_vec3 point, uint64_t *random) {
    point.x += JITTER * (random_share(random) - 0.5F);
    point.z += JITTER * (random_share(random) - 0.5F);
    return point;
}

static tile_map make_plaza(void) {
    return tiles_create_room(CIRCLE_SIDE, CIRCLE_SIDE, TILE_FLOOR);
}

static void start_circle(sandbox_scene *scene) {
    const float cosine = 0.99802673F; /* Of a turn over CIRCLE_COUNT. */
    const float sine = 0.06279052F;
    const cai_vec3 centre = {CIRCLE_SIDE / 2.0F, 0, CIRCLE_SIDE / 2.0F};
    uint64_t random = scene->settings.seed;
    cai_vec3 spoke = {0, 0, CIRCLE_RADIUS};
    for (int i = 0; i < CIRCLE_COUNT; i++) {
        scene_add_traveller(scene, jittered(vec_add(centre, spoke), &random), vec_sub(centre, spoke));
        spoke = (cai_vec3){cosine * spoke.x - sine * spoke.z, 0, sine * spoke.x + cosine * spoke.z};
    }
    scene->first_oncoming = CIRCLE_COUNT / 2;
}

static tile_map make_corridor(void) {
    return tiles_create_room(CORRIDOR_LENGTH + 2, CORRIDOR_WIDTH + 2, TILE_FLOOR);
}

/* The first rank goes furthest, so nobody has to pass those who have arrived. */
static void start_counterflow(sandbox_scene *scene) {
    const float middle = 1 + CORRIDOR_LENGTH / 2.0F;
    const float depth = 1.1F * STREAM_COUNT / STREAM_FILES;
    const float travel = CORRIDOR_LENGTH - depth - 1;
    uint64_t random = scene->settings.seed;
    for (int i = 0; i < 2 * STREAM_COUNT; i++) {
        float way = i < STREAM_COUNT ? 1 : -1;
        int rank = i % STREAM_COUNT / STREAM_FILES;
        float back = CORRIDOR_LENGTH / 2.0F - 1 - 1.1F * (float)rank;
        float aside = 1 + CORRIDOR_WIDTH * ((float)(i % STREAM_FILES) + 0.5F) / STREAM_FILES;
        cai_vec3 start = jittered((cai_vec3){middle - way * back, 0, aside}, &random);
        scene_add_traveller(scene, start, (cai_vec3){start.x + way * travel, 0, start.z});
    }
    scene->first_oncoming = STREAM_COUNT;
}

static tile_map make_two_rooms(void) {
    tile_map map = tiles_create_room(2 * ROOM_LENGTH + 3, ROOM_WIDTH + 2, TILE_FLOOR);
    tiles_fill(&map, (tile_box){ROOM_LENGTH + 1, 1, 1, ROOM_WIDTH}, TILE_WALL);
    tiles_set(&map, ROOM_LENGTH + 1, 1 + ROOM_WIDTH / 2, TILE_FLOOR);
    return map;
}

static void start_door(sandbox_scene *scene) {
    const cai_vec3 goal = {2 * ROOM_LENGTH - 4, 0, 1 + ROOM_WIDTH / 2.0F};
    uint64_t random = scene->settings.seed;
    for (int i = 0; i < DOOR_COUNT; i++) {
        int rank = i / DOOR_FILES;
        float aside = (float)(i % DOOR_FILES) - (DOOR_FILES - 1) / 2.0F;
        cai_vec3 start = {2 + SPACING * (float)rank, 0, goal.z + SPACING * aside};
        scene_add_traveller(scene, jittered(start, &random), goal);
    }
}

const scene_script circle_script = {
    .name = "circle",
    .description = "A hundred on a circle cross to the opposite side",
    .seconds = 50,
    .make_level = make_plaza,
    .start = start_circle,
};

const scene_script counterflow_script = {
    .name = "counterflow",
    .description = "Two streams of forty pass each other in a corridor",
    .seconds = 50,
    .make_level = make_corridor,
    .start = start_counterflow,
};

const scene_script door_script = {
    .name = "door",
    .description = "A hundred pass through a door of 1 m, and gather round one point",
    .seconds = 90,
    .make_level = make_two_rooms,
    .start = start_door,
};
