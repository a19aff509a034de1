/* What rays need to know of the colliders that level.c watches. */
#include "simulation/level.h"

#include "simulation/simulation.h"

#include <stb_ds.h>
#include <stdlib.h>

/* A collider that is faster has been put somewhere else, and takes nobody along. */
static const float FASTEST_METRES_PER_SECOND = 50;

const level_part *level_find(const level_watch *level, gd_id collider) {
    size_t low = 0;
    size_t high = arrlenu(level->parts);
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (level->parts[middle].collider < collider) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < arrlenu(level->parts) && level->parts[low].collider == collider ? &level->parts[low] : NULL;
}

gd_id level_collider_named(const level_watch *level, uint64_t name) {
    const collider_name *found =
        level->names ? bsearch(&name, level->names, arrlenu(level->names), sizeof *found, compare_ids) : NULL;
    return found ? found->collider : 0;
}

/* A central difference, so that on a turntable it lies along the circle. */
static cai_vec3 velocity_at(const gd_transform *before, const gd_transform *at, cai_vec3 point,
                            float seconds) {
    const cai_vec3 next = to_global(at, to_local(before, point));
    const cai_vec3 last = to_global(before, to_local(at, point));
    return times(minus(next, last), 0.5F / seconds);
}

/* Radians per second about the up axis. */
static float spin_of(const gd_space *space, const level_part *part, float seconds) {
    gd_transform before = part->before;
    gd_transform at = part->at;
    before.origin = at.origin = GD_ZERO;
    return dot(velocity_at(&before, &at, space->forward, seconds), cross(space->up, space->forward));
}

void level_describe_hit(const simulation *sim, const level_part *part, cai_vec3 point, cai_hit *hit) {
    const gd_space *space = sim->space;
    hit->collider = part->name;
    hit->is_static = !part->mobile && is_zero(part->belt_velocity) && is_zero(part->belt_spin);
    if (hit->is_static) {
        return;
    }
    float spin = dot(part->belt_spin, space->up);
    hit->velocity = plus(part->belt_velocity, cross(part->belt_spin, minus(point, part->at.origin)));
    const cai_vec3 velocity = part->moving && sim->seconds > 0
                                  ? velocity_at(&part->before, &part->at, point, sim->seconds)
                                  : GD_ZERO;
    if (part->moving && sim->seconds > 0 &&
        length_of(velocity) < FASTEST_METRES_PER_SECOND * space->units_per_metre) {
        hit->velocity = plus(hit->velocity, velocity);
        spin += spin_of(space, part, sim->seconds);
    }
    hit->turn_rate = gd_is_2d(space) ? -spin : spin; /* Y points down the screen. */
}
