#include "edits.h"

#include "vector.h"

#define PATCH_THICKNESS 0.05F /* Of the floor that is laid where a wall is cleared. */
#define SKIN 0.002F           /* Metres by which a ray passes a face that has been cleared. */

/* Where the edit of this square and storey is in the list, or else the end of the list. */
static uint32_t find(const sandbox_level *level, cai_vec3 corner) {
    uint32_t index = 0;
    for (const level_edit *edit = level->edits; index < level->edit_count; edit++, index++)
        if (edit->corner.x == corner.x && edit->corner.z == corner.z &&
            corner.y > edit->corner.y - EDIT_DEPTH &&
            corner.y < edit->corner.y + EDIT_HEIGHT + PATCH_THICKNESS)
            break;
    return index;
}

/* From above a wall shows its top, so the floor to clear down to is the lowest nearby. */
static bool find_lowest_floor(const sandbox_level *level, cai_vec3 eye, float *height) {
    static const cai_vec3 around[] = {{0, 0, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}};
    *height = INFINITY;
    for (size_t i = 0; i < COUNT_OF(around); i++) {
        cai_vec3 floor;
        if (level_pick(level, vec_add(eye, around[i]), &floor).status)
            *height = fminf(*height, floor.y);
    }
    return *height < INFINITY;
}

bool edit_plan(const sandbox_level *level, cai_vec3 eye, bool solid, level_edit *edit) {
    *edit = (level_edit){{floorf(eye.x), 0, floorf(eye.z)}, solid};
    if (eye.x < level->low.x || eye.x >= level->high.x || eye.z < level->low.z || eye.z >= level->high.z)
        return false;
    if (level->tiles)
        return solid != (tiles_get(level->tiles, (int)eye.x, (int)eye.z) >= TILE_WALL);

    cai_vec3 middle = {edit->corner.x + 0.5F, eye.y, edit->corner.z + 0.5F};
    cai_vec3 floor;
    if (level_pick(level, middle, &floor).status) {
        edit->corner.y = floor.y;
        uint32_t index = find(level, edit->corner);
        if (index < level->edit_count) {
            edit->corner = level->edits[index].corner;
            return solid != level->edits[index].solid;
        }
        if (solid)
            return true;
    }
    return !solid && find_lowest_floor(level, middle, &edit->corner.y);
}

void edit_apply(sandbox_level *level, level_edit edit) {
    uint32_t index = find(level, edit.corner);
    if (index == level->edit_count)
        level->edits = resize_array(level->edits, ++level->edit_count, sizeof *level->edits);
    level->edits[index] = edit;
    if (level->tiles)
        tiles_set(level->tiles, (int)edit.corner.x, (int)edit.corner.z, edit.solid ? TILE_WALL : TILE_FLOOR);
}

static bool is_cleared(const sandbox_level *level, cai_vec3 point, cai_vec3 normal) {
    float lowest = fabsf(normal.y) < FLATTEST_WALL ? -EDIT_DEPTH : BODY_STEP;
    for (uint32_t i = 0; i < level->edit_count; i++) {
        cai_vec3 in = vec_sub(point, level->edits[i].corner);
        if (!level->edits[i].solid && fabsf(in.x - 0.5F) < 0.5F + SKIN && fabsf(in.z - 0.5F) < 0.5F + SKIN &&
            in.y > lowest && in.y < EDIT_HEIGHT + PATCH_THICKNESS)
            return true;
    }
    return false;
}

static void cast_past_cleared(const sandbox_level *level, const cai_ray *ray, cai_hit *hit) {
    const cai_hit miss = *hit;
    cai_ray rest = *ray;
    for (float passed = 0; passed < ray->length;) {
        rest.origin = vec_add(ray->origin, vec_scale(ray->direction, passed));
        rest.length = ray->length - passed;
        level->raycast(level->geometry, &rest, hit);
        if (hit->status == CAI_HIT_NONE)
            return;
        hit->distance = fminf(passed + hit->distance, ray->length);
        if (!is_cleared(level, vec_add(ray->origin, vec_scale(ray->direction, hit->distance)), hit->normal))
            return;
        passed = hit->distance * (1 + 0x1p-20F) + SKIN;
        *hit = miss;
    }
}

/* The slab method. A ray that starts inside the box hits at once. */
static void cast_at_box(cai_vec3 low, cai_vec3 high, const cai_ray *ray, cai_hit *hit) {
    const float starts[] = {low.x - ray->origin.x, low.y - ray->origin.y, low.z - ray->origin.z};
    const float ends[] = {high.x - ray->origin.x, high.y - ray->origin.y, high.z - ray->origin.z};
    const float way[] = {ray->direction.x, ray->direction.y, ray->direction.z};
    float entry = 0;
    float exit = hit->status == CAI_HIT_NONE ? ray->length : hit->distance;
    cai_vec3 normal = vec_scale(ray->direction, -1);
    for (int axis = 0; axis < 3 && entry <= exit; axis++) {
        if (way[axis] == 0) {
            if (starts[axis] > 0 || ends[axis] < 0)
                return;
            continue;
        }
        float nearer = fminf(starts[axis] / way[axis], ends[axis] / way[axis]);
        exit = fminf(exit, fmaxf(starts[axis] / way[axis], ends[axis] / way[axis]));
        if (nearer > entry) {
            entry = nearer;
            normal = vec_scale((cai_vec3){axis == 0, axis == 1, axis == 2}, way[axis] > 0 ? -1 : 1);
        }
    }
    if (entry > exit)
        return;
    hit->status = CAI_HIT_SURFACE;
    hit->distance = entry;
    hit->normal = normal;
}

void edits_raycast(const sandbox_level *level, const cai_ray *ray, cai_hit *hit) {
    cast_past_cleared(level, ray, hit);
    for (const level_edit *edit = level->edits; edit < level->edits + level->edit_count; edit++)
        cast_at_box(vec_raised(edit->corner, edit->solid ? -EDIT_DEPTH : -PATCH_THICKNESS),
                    vec_add(edit->corner, (cai_vec3){1, edit->solid ? EDIT_HEIGHT : 0, 1}), ray, hit);
}
