/* The scene for a level file: walkers, followers, a herd, trips or chasers, and a player who walks the route.
 */
#include "placing.h"
#include "script.h"
#include "vector.h"

#include <stdlib.h>

#define HEAD_START 2.0 /* Metres along the route. */
#define WAIT_SECONDS 2.0

static void walk_route(sandbox_scene *scene) {
    if (!scene->player.actor.id || scene->player.steered || scene->route.count == 0)
        return;
    double walking = scene_time(scene) - WAIT_SECONDS;
    double metres = HEAD_START + PLAYER_SPEED * (walking > 0 ? walking : 0);
    scene_move_player(scene, route_point_at(&scene->route, metres));
}

static const scene_script level_script = {.name = "level", .seconds = 60, .before_tick = walk_route};

/* A point of the route, or any free floor where there is no route. */
static cai_vec3 start_point(sandbox_scene *scene, double metres, uint64_t *random) {
    cai_vec3 feet = {0};
    if (scene->route.count > 0) {
        feet = route_point_at(&scene->route, metres);
        level_find_floor(&scene->level, &feet, BODY_HEIGHT);
    } else if (!scene->failed && !place_at_random(&scene->level, random, &feet)) {
        scene->failed =
            !FAIL(&scene->first_failure,
                  "the level, of %.3g by %.3g m with Y up, has no floor with room for a creature",
                  scene->level.high.x - scene->level.low.x, scene->level.high.z - scene->level.low.z);
    }
    return feet;
}

static void add_walkers(sandbox_scene *scene, uint32_t count, uint64_t *random) {
    double length = scene->route.count > 0 ? route_length(&scene->route) : 0;
    for (uint32_t i = 0; i < count && !scene->failed; i++) {
        cai_creature_desc desc = cai_default_creature_desc(scene->world);
        desc.position = start_point(scene, length * (i + 0.5) / count, random);
        desc.heading = random_heading(random);
        desc.bias = (uint32_t)(3 * random_share(random));
        scene_add_creature(scene, desc);
    }
}

static void add_followers(sandbox_scene *scene, uint32_t count, cai_vec3 start) {
    cai_path_desc path = cai_default_path_desc(scene->world);
    path.target = scene->player.actor;
    cai_creature_desc desc = cai_default_creature_desc(scene->world);
    scene_check(scene, cai_path_create(scene->world, &path, scene->route.points, scene->route.count, NULL, 0,
                                       &desc.path));
    for (uint32_t i = 0; i < count; i++)
        scene_add_facing(scene, desc, start, scene->player.position);
}

static void add_members(sandbox_scene *scene, uint32_t count, cai_vec3 start) {
    cai_vec3 *places = new_array(count, sizeof *places);
    uint32_t placed = place_around(&scene->level, start, scene->player.position, places, count);
    if (placed < count)
        scene->failed =
            !FAIL(&scene->first_failure, "the floor near the start has room for a herd of %u, not %u",
                  (unsigned)placed, (unsigned)count);
    scene_add_herd(scene);
    cai_creature_desc desc = cai_default_creature_desc(scene->world);
    desc.herd = scene->herd;
    for (uint32_t i = 0; i < placed; i++)
        scene_add_facing(scene, desc, places[i], scene->player.position);
    free(places);
}

static void add_trips(sandbox_scene *scene, const sandbox_route *ends, uint32_t chasers) {
    for (uint32_t i = 0; i < (chasers ? 2 * chasers : ends->count) && !scene->failed; i += 2) {
        cai_vec3 start = ends->points[i];
        level_find_floor(&scene->level, &start, BODY_HEIGHT);
        if (chasers)
            scene_add_chaser(scene, start);
        else
            scene_add_traveller(scene, start, ends->points[i + 1]);
    }
}

sandbox_scene *scene_create_in_level(sandbox_level level, sandbox_route route, scene_cast cast,
                                     scene_settings settings, failure *why) {
    sandbox_scene *scene = scene_begin(&level_script, level, settings);
    scene->route = route;
    uint64_t random = settings.seed;
    add_walkers(scene, cast.walkers, &random);
    if (cast.followers > 0 || cast.herd > 0 || cast.chasers > 0) {
        cai_vec3 start = start_point(scene, 0, &random);
        scene_add_player(scene, route.count > 0 ? route_point_at(&route, HEAD_START) : start);
        if (cast.followers > 0 && !scene->failed)
            add_followers(scene, cast.followers, start);
        if (cast.herd > 0 && !scene->failed)
            add_members(scene, cast.herd, start);
    }
    add_trips(scene, &cast.trip_ends, cast.chasers);
    return scene_finish(scene, why);
}
