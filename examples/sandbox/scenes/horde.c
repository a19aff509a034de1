/* The horde. It starts all over a town, and chases a player who runs a lap and then makes a stand. */
#include "placing.h"
#include "script.h"
#include "vector.h"

#define HORDE_SPEED 3.2F /* Between the player's walk and run. */
#define HEAD_START 10.0F /* Metres round the player that are empty at first. */

enum {
    WIDTH = 52,
    HEIGHT = 36,
    CHASERS = 200
};

static const tile_box houses[] = {
    {5, 5, 9, 6},   {17, 5, 6, 5},   {25, 5, 10, 4}, {38, 5, 9, 8},  {5, 14, 5, 8},
    {12, 14, 5, 8}, {35, 16, 5, 6},  {42, 16, 5, 6}, {5, 25, 11, 6}, {19, 27, 7, 4},
    {27, 27, 7, 4}, {37, 25, 10, 6}, {22, 14, 2, 2}, {29, 21, 2, 2},
};

static const cai_vec3 lap[] = {
    {26, 0, 18},   {36.5F, 0, 11}, {36.5F, 0, 3},  {15.5F, 0, 3},  {15.5F, 0, 12.5F},
    {3, 0, 12.5F}, {3, 0, 33},     {26.5F, 0, 33}, {26.5F, 0, 26}, {26, 0, 18},
};

typedef struct horde {
    size_t next_stop;
} horde;

static tile_map make_town(void) {
    tile_map map = tiles_create_room(WIDTH, HEIGHT, TILE_FLOOR);
    for (size_t i = 0; i < COUNT_OF(houses); i++)
        tiles_fill(&map, houses[i], TILE_WALL);
    return map;
}

static void start(sandbox_scene *scene) {
    scene->script_state = new_array(1, sizeof(horde));
    cai_species_desc species = scene_get_species(scene);
    species.run_speed = HORDE_SPEED;
    scene_set_species(scene, species);
    scene_add_player(scene, lap[0]);
    uint64_t random = scene->settings.seed;
    cai_vec3 feet;
    while (scene->creature_count < CHASERS && place_at_random(&scene->level, &random, &feet))
        if (vec_distance(feet, lap[0]) > HEAD_START && scene_has_space(scene, feet))
            scene_add_chaser(scene, feet);
}

static void run_lap(sandbox_scene *scene) {
    horde *state = scene->script_state;
    if (!scene->player.steered && state->next_stop < COUNT_OF(lap))
        state->next_stop += scene_walk_player_to(scene, lap[state->next_stop], PLAYER_RUN_SPEED);
}

const scene_script horde_script = {
    .name = "horde",
    .description = "Two hundred chase the player through a town, and close round when it stops",
    .seconds = 60,
    .make_level = make_town,
    .start = start,
    .before_tick = run_lap,
};
