#include "script.h"

#include "vector.h"

#include <stdlib.h>
#include <string.h>

#define CHASER_STOPPING_DISTANCE 1.0F /* Metres between centres. */

const scene_script *const scene_scripts[] = {&valley_script,      &factory_script, &circle_script,
                                             &counterflow_script, &door_script,    &pasture_script,
                                             &guards_script,      &horde_script};
const size_t scene_script_count = COUNT_OF(scene_scripts);

static void CAI_CALL count_and_cast(void *user, const cai_ray *ray, cai_hit *hit) {
    sandbox_scene *scene = user;
    scene->rays[ray->purpose < SCENE_RAY_PURPOSES ? ray->purpose : (uint32_t)CAI_RAY_WALL]++;
    scene->rays_in_tick++;
    level_cast_ray(&scene->level, ray, hit);
}

void scene_check(sandbox_scene *scene, cai_result result) {
    if (result != CAI_OK && !scene->failed)
        scene->failed = !FAIL(&scene->first_failure, "%s: %s", cai_result_name(result),
                              cai_world_get_error(scene->world));
}

static void add_species(sandbox_scene *scene) {
    cai_species_desc desc = cai_default_species_desc(scene->world);
    desc.radius = BODY_RADIUS;
    desc.height = BODY_HEIGHT;
    desc.step_height = BODY_STEP;
    desc.max_drop = BODY_STEP;
    desc.max_slope = 50 * DEGREES;
    desc.walk_speed = 2;
    desc.run_speed = 5;
    desc.turn_rate = 720 * DEGREES;
    scene_check(scene, cai_species_create(scene->world, &desc, &scene->species));
}

cai_species_desc scene_get_species(sandbox_scene *scene) {
    cai_species_desc desc = {.struct_size = sizeof desc};
    scene_check(scene, cai_species_get_desc(scene->world, scene->species, &desc));
    return desc;
}

void scene_set_species(sandbox_scene *scene, cai_species_desc desc) {
    scene_check(scene, cai_species_set_desc(scene->world, scene->species, &desc));
}

sandbox_scene *scene_begin(const scene_script *script, sandbox_level level, scene_settings settings) {
    sandbox_scene *scene = new_array(1, sizeof *scene);
    scene->script = script;
    scene->level = level;
    scene->settings = settings;

    cai_message reason;
    cai_world_desc desc = cai_default_world_desc();
    desc.seed = settings.seed;
    desc.flat = level.tiles != NULL;
    desc.max_steps_per_tick = CAI_MAX_STEPS_PER_TICK; /* A slow host loses no time. */
    desc.raycast = count_and_cast;
    desc.raycast_user = scene;
    desc.failure = &reason;
    if (cai_world_create(&desc, &scene->world) == CAI_OK)
        add_species(scene);
    else
        scene->failed = !FAIL(&scene->first_failure, "%s", reason.text);
    return scene;
}

static bool read_poses(sandbox_scene *scene, failure *why) {
    if (!scene->failed)
        scene_check(scene, cai_world_get_poses(scene->world, scene->poses, sizeof *scene->poses,
                                               scene->creature_count, NULL));
    if (scene->failed)
        *why = scene->first_failure;
    return !scene->failed;
}

sandbox_scene *scene_finish(sandbox_scene *scene, failure *why) {
    if (read_poses(scene, why))
        return scene;
    scene_destroy(scene);
    return NULL;
}

const scene_script *scene_find(const char *name) {
    for (size_t i = 0; i < scene_script_count; i++)
        if (strcmp(scene_scripts[i]->name, name) == 0)
            return scene_scripts[i];
    return NULL;
}

sandbox_scene *scene_create(const scene_script *script, scene_settings settings, failure *why) {
    sandbox_scene *scene = scene_begin(script, level_of_tiles(script->make_level()), settings);
    if (!scene->failed)
        script->start(scene);
    return scene_finish(scene, why);
}

void scene_destroy(sandbox_scene *scene) {
    if (!scene)
        return;
    cai_world_destroy(scene->world);
    level_free(&scene->level);
    route_free(&scene->route);
    free(scene->script_state);
    free(scene->poses);
    free(scene);
}

cai_creature scene_add_creature(sandbox_scene *scene, cai_creature_desc desc) {
    uint32_t count = scene->creature_count;
    desc.species = scene->species;
    desc.user_data = count;
    cai_creature creature = {0};
    scene_check(scene, cai_creature_create(scene->world, &desc, &creature));
    if ((count & (count - 1)) == 0)
        scene->poses = resize_array(scene->poses, 2 * (size_t)count + 1, sizeof *scene->poses);
    scene->poses[count] = (cai_pose){.creature = creature, .user_data = count, .position = desc.position};
    scene->creature_count++;
    return creature;
}

cai_creature scene_add_facing(sandbox_scene *scene, cai_creature_desc desc, cai_vec3 feet, cai_vec3 point) {
    cai_vec3 way = {point.x - feet.x, 0, point.z - feet.z};
    desc.position = feet;
    if (vec_length(way) > 0.01F)
        desc.heading = way;
    return scene_add_creature(scene, desc);
}

void scene_add_traveller(sandbox_scene *scene, cai_vec3 start, cai_vec3 goal) {
    cai_creature creature = scene_add_facing(scene, cai_default_creature_desc(scene->world), start, goal);
    scene_check(scene, cai_creature_go_to(scene->world, creature, &goal, CAI_GAIT_WALK));
}

void scene_add_chaser(sandbox_scene *scene, cai_vec3 start) {
    cai_creature creature =
        scene_add_facing(scene, cai_default_creature_desc(scene->world), start, scene->player.position);
    scene_check(scene, cai_creature_chase(scene->world, creature, scene->player.actor.id, CAI_GAIT_RUN,
                                          CHASER_STOPPING_DISTANCE));
}

scene_prop *scene_add_prop(sandbox_scene *scene, scene_prop prop) {
    scene->props[scene->prop_count] = prop;
    return &scene->props[scene->prop_count++];
}

void scene_add_label(sandbox_scene *scene, const char *text, cai_vec3 position, float height) {
    scene_add_prop(scene, (scene_prop){PROP_LABEL, text, position, {0, 0, height / 2}});
}

void scene_add_herd(sandbox_scene *scene) {
    cai_herd_desc desc = cai_default_herd_desc(scene->world);
    desc.target = scene->player.actor;
    scene_check(scene, cai_herd_create(scene->world, &desc, &scene->herd));
}

void scene_add_player(sandbox_scene *scene, cai_vec3 position) {
    cai_actor_desc desc = cai_default_actor_desc(scene->world);
    desc.position = position;
    desc.radius = BODY_RADIUS;
    desc.layers = SCENE_PLAYER_LAYER;
    scene->player = (scene_player){.position = position, .heading = {1, 0, 0}};
    scene_check(scene, cai_actor_create(scene->world, &desc, &scene->player.actor));
}

void scene_move_player(sandbox_scene *scene, cai_vec3 position) {
    scene_player *player = &scene->player;
    cai_vec3 way = {position.x - player->position.x, 0, position.z - player->position.z};
    if (vec_length(way) > 0)
        player->heading = vec_unit(way);
    player->position = position;
    scene_check(scene, cai_actor_move(scene->world, player->actor, &position));
}

double scene_time(const sandbox_scene *scene) {
    return (double)(scene->ticks + 1) / scene->settings.hz;
}

static void deliver_events(sandbox_scene *scene) {
    cai_event event;
    uint32_t total = 0;
    scene_check(scene, cai_world_get_events(scene->world, 0, NULL, sizeof event, 0, &total));
    for (uint32_t i = 0; i < total; i++)
        if (cai_world_get_events(scene->world, i, &event, sizeof event, 1, NULL) == CAI_OK)
            scene->script->on_event(scene, &event);
}

static void count_steps(sandbox_scene *scene) {
    cai_stats stats = {.struct_size = sizeof stats};
    scene_check(scene, cai_world_get_stats(scene->world, &stats));
    uint64_t steps = stats.steps - scene->steps;
    uint64_t rays = steps > 1 ? (scene->rays_in_tick + steps - 1) / steps : scene->rays_in_tick;
    if (rays > scene->most_rays_in_a_step)
        scene->most_rays_in_a_step = rays;
    scene->creature_steps += steps * stats.creatures;
    scene->steps = stats.steps;
    scene->rays_in_tick = 0;
}

bool scene_tick(sandbox_scene *scene, failure *why) {
    if (scene->script->before_tick)
        scene->script->before_tick(scene);
    scene_check(scene, cai_tick(scene->world, (float)(1 / scene->settings.hz)));
    scene->ticks++;
    if (scene->script->on_event)
        deliver_events(scene);
    count_steps(scene);
    return read_poses(scene, why);
}

bool scene_run(sandbox_scene *scene, double seconds, failure *why) {
    for (uint64_t left = (uint64_t)floor(seconds * scene->settings.hz + 0.5); left > 0; left--)
        if (!scene_tick(scene, why))
            return false;
    return true;
}

void scene_flip(sandbox_scene *scene, uint32_t index) {
    scene->switches[index].on = !scene->switches[index].on;
    scene->script->on_switch(scene, index);
}

uint32_t scene_count_in_state(const sandbox_scene *scene, uint32_t state) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < scene->creature_count; i++)
        count += scene->poses[i].state == state;
    return count;
}

uint32_t scene_herd_size(const sandbox_scene *scene) {
    cai_herd_status status = {.struct_size = sizeof status};
    if (scene->herd.id)
        cai_herd_get_status(scene->world, scene->herd, &status);
    return status.members;
}

const char *scene_state_name(uint32_t state) {
    static const char *const names[] = {
        [CAI_STATE_IDLE] = "idle",
        [CAI_STATE_WALKING] = "walking",
        [CAI_STATE_ROTATING] = "rotating",
        [CAI_STATE_CENTERING] = "centering",
        [CAI_STATE_FOLLOWING] = "following",
        [CAI_STATE_GOING_HOME] = "going_home",
        [CAI_STATE_LEAVING] = "leaving",
        [CAI_STATE_BLOCKED] = "blocked",
        [CAI_STATE_CATCHING_UP] = "catching_up",
        [CAI_STATE_LOST] = "lost",
        [CAI_STATE_FALLING] = "falling",
        [CAI_STATE_TRAPPED] = "trapped",
        [CAI_STATE_AT_GOAL] = "at_goal",
        [CAI_STATE_SUSPENDED] = "suspended",
        [CAI_STATE_CHASING] = "chasing",
        [CAI_STATE_ROAMING] = "roaming",
        [CAI_STATE_GRAZING] = "grazing",
        [CAI_STATE_PATROLLING] = "patrolling",
        [CAI_STATE_FLEEING] = "fleeing",
        [CAI_STATE_CORNERED] = "cornered",
        [CAI_STATE_ALERT] = "alert",
        [CAI_STATE_INVESTIGATING] = "investigating",
        [CAI_STATE_SEARCHING] = "searching",
        [CAI_STATE_RETURNING] = "returning",
    };
    if (state == SCENE_STATE_SAVED)
        return "saved";
    return state < COUNT_OF(names) && names[state] ? names[state] : "other";
}
