#include "level.h"

#include "edits.h"
#include "vector.h"

#include <stdlib.h>

#define WAIST (BODY_STEP + BODY_RADIUS)

static void release_tiles(void *geometry) {
    tiles_free(geometry);
    free(geometry);
}

sandbox_level level_of_tiles(tile_map map) {
    tile_map *tiles = new_array(1, sizeof *tiles);
    *tiles = map;
    return (sandbox_level){.raycast = tiles_raycast,
                           .release = release_tiles,
                           .geometry = tiles,
                           .tiles = tiles,
                           .high = {(float)map.width, 0, (float)map.height}};
}

void level_free(sandbox_level *level) {
    if (level->release)
        level->release(level->geometry);
    free(level->edits);
    *level = (sandbox_level){0};
}

void level_cast_ray(const sandbox_level *level, const cai_ray *ray, cai_hit *hit) {
    if (level->tiles || level->edit_count == 0)
        level->raycast(level->geometry, ray, hit);
    else
        edits_raycast(level, ray, hit);
}

cai_hit level_cast(const sandbox_level *level, cai_vec3 origin, cai_vec3 direction, float length) {
    cai_ray ray = {.struct_size = sizeof ray, .origin = origin, .direction = direction, .length = length};
    cai_hit hit = {.struct_size = sizeof hit, .distance = length};
    level_cast_ray(level, &ray, &hit);
    return hit;
}

/* Looks through ceilings, which face down, unless there is nothing else. */
static cai_hit look_down(const sandbox_level *level, cai_vec3 eye) {
    const cai_vec3 down = {0, -1, 0};
    float depth = eye.y - level->low.y + 1;
    cai_hit first = level_cast(level, eye, down, depth);
    cai_hit hit = first;
    while (hit.status && hit.normal.y < 0) {
        float skipped = hit.distance + 0.05F;
        hit = level_cast(level, vec_raised(eye, -skipped), down, depth);
        hit.distance += skipped;
    }
    return hit.status ? hit : first;
}

cai_hit level_pick(const sandbox_level *level, cai_vec3 eye, cai_vec3 *floor) {
    if (level->tiles)
        eye.y = 0; /* Its walls have no top. */
    cai_hit hit = look_down(level, eye);
    if (!hit.status && eye.y < level->high.y) {
        eye.y = level->high.y + 1;
        hit = look_down(level, eye);
    }
    if (hit.status)
        *floor = vec_raised(eye, -hit.distance);
    return hit;
}

bool level_find_floor(const sandbox_level *level, cai_vec3 *feet, float reach) {
    cai_vec3 above = vec_raised(*feet, reach);
    cai_hit hit = level_cast(level, above, (cai_vec3){0, -1, 0}, 2 * reach);
    if (hit.status == CAI_HIT_NONE || hit.distance == 0 || fabsf(vec_unit(hit.normal).y) < FLATTEST_WALL)
        return false;
    feet->y = above.y - hit.distance;
    return true;
}

bool level_in_sight(const sandbox_level *level, cai_vec3 from, cai_vec3 to) {
    cai_vec3 way = vec_sub(to, from);
    float length = vec_length(way);
    return length == 0 ||
           level_cast(level, vec_raised(from, WAIST), vec_unit(way), length).status == CAI_HIT_NONE;
}

bool level_step(const sandbox_level *level, cai_vec3 *feet, cai_vec3 offset) {
    cai_vec3 next = vec_add(*feet, offset);
    if (!level_in_sight(level, *feet, next) || !level_find_floor(level, &next, BODY_STEP))
        return false;
    *feet = next;
    return true;
}

bool level_has_room(const sandbox_level *level, cai_vec3 feet) {
    static const cai_vec3 quarter[] = {
        {1, 0, 0}, {0.924F, 0, 0.383F}, {0.707F, 0, 0.707F}, {0.383F, 0, 0.924F}};
    for (size_t i = 0; i < COUNT_OF(quarter); i++) {
        cai_vec3 spoke = vec_scale(quarter[i], 1.15F * BODY_RADIUS);
        for (int turn = 0; turn < 4; turn++) {
            cai_vec3 rim = feet;
            if (!level_step(level, &rim, spoke))
                return false;
            spoke = (cai_vec3){-spoke.z, 0, spoke.x};
        }
    }
    return level_cast(level, vec_raised(feet, 0.1F), (cai_vec3){0, 1, 0}, BODY_HEIGHT).status == CAI_HIT_NONE;
}
