/* What the user can do to any scene: steer the player, send the creatures, and build or clear walls. */
#include "edits.h"
#include "script.h"
#include "vector.h"

/* A player who is already too near a wall may walk anywhere that the middle can, and so get free. */
static void slide(const sandbox_level *level, cai_vec3 *feet, cai_vec3 offset) {
    const cai_vec3 tries[] = {offset, {offset.x, 0, 0}, {0, 0, offset.z}};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        cai_vec3 next = *feet;
        if (vec_length(tries[i]) > 0 && level_step(level, &next, tries[i]) &&
            (level_has_room(level, next) || !level_has_room(level, *feet))) {
            *feet = next;
            return;
        }
    }
}

void scene_walk_player(sandbox_scene *scene, cai_vec3 way, float speed) {
    float distance = (float)(speed / scene->settings.hz);
    int strides = 1 + (int)(distance / 0.1F);
    cai_vec3 feet = scene->player.position;
    for (int i = 0; i < strides; i++)
        slide(&scene->level, &feet, vec_scale(vec_unit(way), distance / (float)strides));
    scene_move_player(scene, feet);
}

bool scene_walk_player_to(sandbox_scene *scene, cai_vec3 point, float speed) {
    cai_vec3 way = vec_sub(point, scene->player.position);
    float arriving_speed = vec_length(way) * (float)scene->settings.hz;
    scene_walk_player(scene, way, fminf(speed, arriving_speed));
    return arriving_speed <= speed;
}

void scene_steer(sandbox_scene *scene, cai_vec3 way, float speed) {
    scene->player.steered = true;
    if (scene->player.actor.id)
        scene_walk_player(scene, way, speed);
}

void scene_make_noise(sandbox_scene *scene, float range) {
    cai_noise_desc desc = cai_default_noise_desc(scene->world);
    desc.source = scene->player.actor.id;
    desc.position = scene->player.position;
    desc.range = range;
    scene_check(scene, cai_world_make_noise(scene->world, &desc));
    scene->noise = (scene_noise){desc.position, range, scene->ticks};
}

void scene_send(sandbox_scene *scene, cai_vec3 eye, uint32_t gait) {
    if (!level_pick(&scene->level, eye, &scene->goal).status)
        return;
    scene->has_goal = true;
    for (uint32_t i = 0; i < scene->creature_count; i++)
        scene_check(scene, cai_creature_go_to(scene->world, scene->poses[i].creature, &scene->goal, gait));
}

static bool touches(cai_vec3 feet, cai_vec3 low, cai_vec3 high) {
    return feet.x > low.x - BODY_RADIUS && feet.x < high.x + BODY_RADIUS && feet.z > low.z - BODY_RADIUS &&
           feet.z < high.z + BODY_RADIUS && feet.y > low.y - BODY_HEIGHT && feet.y < high.y;
}

bool scene_is_occupied(const sandbox_scene *scene, cai_vec3 low, cai_vec3 high) {
    for (uint32_t i = 0; i < scene->creature_count; i++)
        if (touches(scene->poses[i].position, low, high))
            return true;
    return scene->player.actor.id && touches(scene->player.position, low, high);
}

bool scene_has_space(const sandbox_scene *scene, cai_vec3 feet) {
    return !scene_is_occupied(scene, vec_sub(feet, (cai_vec3){BODY_RADIUS, 0, BODY_RADIUS}),
                              vec_add(feet, (cai_vec3){BODY_RADIUS, BODY_HEIGHT, BODY_RADIUS}));
}

bool scene_set_wall(sandbox_scene *scene, cai_vec3 eye, bool solid) {
    level_edit edit;
    if (!edit_plan(&scene->level, eye, solid, &edit))
        return false;
    cai_vec3 low = vec_raised(edit.corner, -EDIT_DEPTH);
    cai_vec3 high = vec_add(edit.corner, (cai_vec3){1, EDIT_HEIGHT, 1});
    if (solid && scene_is_occupied(scene, low, high))
        return false;
    edit_apply(&scene->level, edit);
    scene_check(scene, cai_world_announce_change(scene->world, &low, &high));
    return true;
}
