/* Warns creatures of a moving collider that is about to meet them. By itself, one at rest looks round too
 * seldom for a fast or narrow one. */
#include "simulation/level.h"

#include "simulation/simulation.h"

#include <stb_ds.h>

/* From a body's centre. An announcement makes it feel a little further than this. */
static const float WARNING_RADII = 1.7F;

static cai_species_desc species_with_id(cai_world *world, uint64_t id) {
    cai_species_desc desc = cai_default_species_desc(world);
    if (id) {
        cai_species_get_desc(world, (cai_species){id}, &desc);
    }
    return desc;
}

/* From any creature's feet to where a collider must be for a warning. */
static float longest_reach(simulation *sim) {
    float reach = 0;
    for (size_t i = 0; i <= arrlenu(sim->species); i++) {
        const cai_species_desc each = species_with_id(sim->world, i > 0 ? sim->species[i - 1].id : 0);
        reach = greater(reach, WARNING_RADII * each.radius + (gd_is_2d(sim->space) ? 0 : each.height));
    }
    return reach;
}

static cai_vec3 nearest_point(gd_box box, const gd_transform *at, cai_vec3 point) {
    const cai_vec3 local = to_local(at, point);
    return to_global(at,
                     (cai_vec3){clamp(local.x, box.low.x, box.high.x), clamp(local.y, box.low.y, box.high.y),
                                clamp(local.z, box.low.z, box.high.z)});
}

static void warn(simulation *sim, const level_part *part, cai_creature creature) {
    const gd_space *space = sim->space;
    cai_creature_desc desc = {.struct_size = sizeof desc};
    cai_ground_status ground = {.struct_size = sizeof ground};
    cai_creature_get_desc(sim->world, creature, &desc);
    cai_creature_get_ground(sim->world, creature, &ground);
    const cai_species_desc body = species_with_id(sim->world, desc.species.id);
    const float half_height = gd_is_2d(space) ? 0 : body.height / 2;
    const cai_vec3 middle = plus(desc.position, times(space->up, half_height));
    const cai_vec3 contact = nearest_point(part->box, &part->at, middle);
    const cai_vec3 now = minus(contact, middle);
    const cai_vec3 before = minus(nearest_point(part->box, &part->before, middle), middle);
    const float range = WARNING_RADII * body.radius;
    if (length_of(gd_level(space, now)) < range && length_of(gd_level(space, before)) >= range &&
        fabsf(dot(now, space->up)) <= half_height &&
        level_collider_named(&sim->level, ground.collider) != part->collider) {
        level_announce(sim, box_round(contact, GD_ZERO));
    }
}

void level_warn_creatures(simulation *sim) {
    float reach = 0;
    for (size_t i = 0; i < arrlenu(sim->level.parts); i++) {
        const level_part *part = &sim->level.parts[i];
        if (!part->moving || !part->is_level || !(part->layers & sim->rays.world_mask) ||
            box_is_empty(part->box)) {
            continue;
        }
        reach = reach > 0 ? reach : longest_reach(sim);
        const gd_box bounds = box_to_global(&part->at, part->box);
        const cai_vec3 centre = box_centre(bounds);
        const float radius = length_of(box_half_size(bounds)) + reach;
        uint32_t count = 0;
        cai_world_find_creatures(sim->world, &centre, radius, UINT32_MAX, NULL, 0, &count);
        if (count == 0) {
            continue;
        }
        cai_creature *found = gd_scratch(count * sizeof *found);
        cai_world_find_creatures(sim->world, &centre, radius, UINT32_MAX, found, count, NULL);
        for (uint32_t k = 0; k < count; k++) {
            warn(sim, part, found[k]);
        }
    }
}
