/* The guards. They patrol, and their species chases the player, who is after the treasure in the vault. */
#include "script.h"
#include "vector.h"

#define HIDEOUT ((cai_vec3){2.5F, 0, 23})
#define TREASURE ((cai_vec3){37.5F, 0, 2.5F})
#define WHISTLE_RANGE 12.0F

enum {
    WIDTH = 40,
    HEIGHT = 26,
    MAX_BEAT = 4
};

typedef struct beat {
    uint32_t mode;
    uint32_t count;
    cai_waypoint points[MAX_BEAT];
} beat;

enum deed {
    DEED_NONE,
    DEED_BE_SEEN,
    DEED_AWAIT_GUARD,
    DEED_WHISTLE
};

/* Where the scripted player goes, and what it does there. */
typedef struct stop {
    cai_vec3 point;
    float speed;
    enum deed deed;
    cai_vec3 cue; /* Where the guard that it awaits is to pass. */
} stop;

typedef struct heist {
    size_t next_stop;
    scene_prop *treasure;
} heist;

static const tile_box walls[] = {
    {6, 5, 8, 6},   {3, 15, 12, 1}, {20, 10, 5, 6}, {30, 10, 3, 6}, {4, 20, 12, 1}, {19, 20, 9, 1},
    {30, 20, 5, 1}, {32, 1, 1, 8},  {33, 8, 2, 1},  {37, 8, 2, 1},  {27, 6, 1, 4},
};

static const beat beats[] = {
    {CAI_PATROL_LOOP,
     4,
     {{{4, 0, 3}, 2, {0, 0, 1}},
      {.position = {16, 0, 3}},
      {{16, 0, 13}, 2, {1, 0, 0}},
      {.position = {4, 0, 13}}}},
    {CAI_PATROL_LOOP,
     4,
     {{{26.5F, 0, 18}, 2, {1, 0, 0}},
      {.position = {18, 0, 18}},
      {.position = {18, 0, 8}},
      {.position = {26, 0, 8}}}},
    {CAI_PATROL_BACK_AND_FORTH, 2, {{{19, 0, 3}, 3, {0, 0, 1}}, {{30, 0, 3}, 3, {0, 0, 1}}}},
    {CAI_PATROL_ONCE, 1, {{{36, 0, 10.5F}, 0, {0, 0, 1}}}},
};

/* It shows itself to one guard and shakes him off, slips along the south wall behind his back, and whistles
 * the sentry away from the vault. */
static const stop stops[] = {
    {.point = {16.5F, 0, 22}, .speed = PLAYER_RUN_SPEED},
    {.point = {17, 0, 20}, .speed = PLAYER_SPEED, .deed = DEED_BE_SEEN},
    {.point = {16.7F, 0, 21.7F}, .speed = PLAYER_RUN_SPEED},
    {.point = {5, 0, 22}, .speed = PLAYER_RUN_SPEED, .deed = DEED_AWAIT_GUARD, .cue = {18, 0, 11}},
    {.point = {14, 0, 23}, .speed = PLAYER_SPEED},
    {.point = {33.5F, 0, 21.6F}, .speed = PLAYER_RUN_SPEED, .deed = DEED_AWAIT_GUARD, .cue = {18, 0, 18}},
    {.point = {33.5F, 0, 21.6F}, .speed = PLAYER_SPEED, .deed = DEED_WHISTLE},
    {.point = {29, 0, 21.6F}, .speed = PLAYER_RUN_SPEED},
    {.point = {29, 0, 9.5F}, .speed = PLAYER_RUN_SPEED},
    {.point = {36, 0, 9.5F}, .speed = PLAYER_RUN_SPEED},
    {.point = {36, 0, 6}, .speed = PLAYER_RUN_SPEED},
    {.point = {37.5F, 0, 2.5F}, .speed = PLAYER_RUN_SPEED},
};

static tile_map make_yard(void) {
    tile_map map = tiles_create_room(WIDTH, HEIGHT, TILE_FLOOR);
    for (size_t i = 0; i < COUNT_OF(walls); i++)
        tiles_fill(&map, walls[i], TILE_WALL);
    return map;
}

static void start(sandbox_scene *scene) {
    heist *state = scene->script_state = new_array(1, sizeof *state);
    cai_species_desc species = scene_get_species(scene);
    species.walk_speed = 1.5F;
    species.run_speed = 3.4F;
    species.turn_rate = 300 * DEGREES;
    species.sight_range = 8;
    species.sight_angle = 100 * DEGREES;
    species.chases = SCENE_PLAYER_LAYER;
    scene_set_species(scene, species);
    scene_add_player(scene, HIDEOUT);
    state->treasure = scene_add_prop(scene, (scene_prop){PROP_PLANKS, NULL, TREASURE, {0.6F, 0, 0.4F}});
    scene_add_label(scene, "vault", (cai_vec3){35, 0, 2.5F}, 0.7F);

    for (const beat *each = beats; each < beats + COUNT_OF(beats); each++) {
        cai_patrol_desc patrol = cai_default_patrol_desc(scene->world);
        patrol.mode = each->mode;
        cai_creature guard = scene_add_facing(scene, cai_default_creature_desc(scene->world),
                                              each->points[0].position, HIDEOUT);
        scene_check(scene, cai_creature_patrol(scene->world, guard, each->points, each->count, &patrol));
    }
}

static void whistle(sandbox_scene *scene) {
    scene_make_noise(scene, WHISTLE_RANGE);
}

static bool may_go_on(sandbox_scene *scene, const stop *at) {
    uint32_t near_cue = 0;
    if (at->deed == DEED_AWAIT_GUARD)
        scene_check(scene,
                    cai_world_find_creatures(scene->world, &at->cue, 1, UINT32_MAX, NULL, 0, &near_cue));
    if (at->deed == DEED_BE_SEEN)
        return scene_count_in_state(scene, CAI_STATE_CHASING) > 0;
    return at->deed != DEED_AWAIT_GUARD || near_cue > 0;
}

static void sneak(sandbox_scene *scene, heist *state) {
    const stop *next = &stops[state->next_stop];
    if (!scene_walk_player_to(scene, next->point, next->speed) || !may_go_on(scene, next))
        return;
    if (next->deed == DEED_WHISTLE)
        whistle(scene);
    state->next_stop++;
}

static void before_tick(sandbox_scene *scene) {
    heist *state = scene->script_state;
    if (!scene->player.steered && state->next_stop < COUNT_OF(stops))
        sneak(scene, state);
    if (vec_distance(scene->player.position, TREASURE) < 1) {
        scene->score = 1;
        state->treasure->half_size = (cai_vec3){0};
    }
}

static void start_over_if_caught(sandbox_scene *scene, const cai_event *event) {
    if (event->type != CAI_EVENT_CAUGHT)
        return;
    heist *state = scene->script_state;
    state->next_stop = scene->score ? COUNT_OF(stops) : 0;
    scene->player.position = HIDEOUT;
    scene_check(scene, cai_actor_teleport(scene->world, scene->player.actor, &scene->player.position));
}

const scene_script guards_script = {
    .name = "guards",
    .description = "The player sneaks past four guards, who see and hear, to a treasure",
    .seconds = 60,
    .make_level = make_yard,
    .start = start,
    .before_tick = before_tick,
    .on_event = start_over_if_caught,
    .action = "whistle",
    .on_action = whistle,
    .score = "treasure",
};
