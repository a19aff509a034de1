#include "simulation/rays.h"

#include "simulation/simulation.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_BODIES_PASSED = 256,
    PHYSICS_INTERPOLATION_OFF = 2
};

int compare_ids(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left;
    uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static void list_bodies(simulation *sim) {
    arrfree(sim->rays.bodies);
    for (size_t slot = 0; slot < arrlenu(sim->members); slot++) {
        if (sim->members[slot] && sim->members[slot]->body) {
            arrput(sim->rays.bodies, sim->members[slot]->body);
        }
    }
    for (size_t i = 0; i < arrlenu(sim->targets); i++) {
        arrput(sim->rays.bodies, sim->targets[i].owner);
    }
    if (sim->rays.bodies) {
        qsort(sim->rays.bodies, arrlenu(sim->rays.bodies), sizeof(gd_id), compare_ids);
    }
}

static gd_value new_ray_node(const gd_space *space) {
    gd_value ray = gd_new(gd_spell(space, "RayCast3D"));
    gd_set(ray, "enabled", gd_bool(false));
    gd_set(ray, "hit_from_inside", gd_bool(true));
    gd_set(ray, "top_level", gd_bool(true));
    gd_set(ray, "visible", gd_bool(false));
    gd_set(ray, "physics_interpolation_mode", gd_int(PHYSICS_INTERPOLATION_OFF));
    return ray;
}

void prepare_rays(simulation *sim, gd_id *node_id) {
    gd_object driver = sim->driver->instance.object;
    ray_caster *rays = &sim->rays;
    if (!gd_find(*node_id)) {
        *node_id = gd_to_id(gd_add_hidden_child(driver, new_ray_node(sim->space)));
    }
    rays->node = gd_find(*node_id);
    rays->node_mask = 0; /* Never cast with, so the first ray sets the node's. */
    memset(rays->verdicts, 0, sizeof rays->verdicts);
}

bool belongs_to_level(simulation *sim, gd_object collider) {
    if (sim->bodies_changed) {
        sim->bodies_changed = false;
        list_bodies(sim);
    }
    const gd_id *bodies = sim->rays.bodies;
    for (gd_object node = gd_is(collider, "Node") ? collider : NULL; node; node = gd_parent(node)) {
        const member *owner = member_of_node(sim, node);
        const gd_id id = gd.object_get_instance_id(node);
        if ((owner && traits_of(owner)->kind == CAI_KIND_CREATURE) ||
            (bodies && bsearch(&id, bodies, arrlenu(bodies), sizeof id, compare_ids))) {
            return false;
        }
    }
    return true;
}

static const verdict *judge(simulation *sim, gd_object collider) {
    static const verdict nameless = {.is_level = true};
    verdict *known = &sim->rays.verdicts[(uint64_t)(uintptr_t)collider * 0x9E3779B97F4A7C15U >> 56];
    if (collider && known->collider != collider) {
        *known = (verdict){collider, level_find(&sim->level, gd.object_get_instance_id(collider)),
                           belongs_to_level(sim, collider)};
    }
    return collider ? known : &nameless;
}

/* Bodies are excepted only once met: the node copies its whole list of exceptions for every ray. */
static uint32_t find_level(simulation *sim, const level_part **part) {
    gd_object node = sim->rays.node;
    uint32_t status = CAI_HIT_UNAVAILABLE;
    int passed = 0;
    for (; passed < MAX_BODIES_PASSED; passed++) {
        bool colliding = false;
        gd_object collider = NULL;
        gd_fast_call(sim->space->methods.force_raycast_update, node, NULL, NULL);
        gd_fast_call(sim->space->methods.is_colliding, node, NULL, &colliding);
        if (colliding) {
            gd_fast_call(sim->space->methods.get_collider, node, NULL, &collider);
        }
        const verdict *known = judge(sim, collider);
        if (known->is_level) {
            *part = known->part;
            status = colliding ? CAI_HIT_SURFACE : CAI_HIT_NONE;
            break;
        }
        uint64_t rid = 0;
        gd_fast_call(sim->space->methods.get_collider_rid, node, NULL, &rid);
        gd_fast_call(sim->space->methods.add_exception_rid, node, &rid, NULL);
    }
    if (passed > 0) {
        gd_fast_call(sim->space->methods.clear_exceptions, node, NULL, NULL);
    }
    return status;
}

static void aim(simulation *sim, const cai_ray *ray, uint32_t mask) {
    ray_caster *rays = &sim->rays;
    if (mask != rays->node_mask) {
        rays->node_mask = mask;
        gd_fast_call(sim->space->methods.set_collision_mask, rays->node, &(int64_t){mask}, NULL);
    }
    const cai_vec3 reach = times(ray->direction, ray->length);
    gd_fast_call(sim->space->methods.set_position, rays->node, &ray->origin, NULL);
    gd_fast_call(sim->space->methods.set_target_position, rays->node, &reach, NULL);
}

void CAI_CALL cast_ray(void *user, const cai_ray *ray, cai_hit *hit) {
    simulation *sim = user;
    const member *caster = member_of_object(sim, ray->creature.id, ray->user_data);
    if (caster && sim->ticks < caster->first_sighted_tick) {
        hit->status = CAI_HIT_UNAVAILABLE;
        return;
    }
    uint32_t mask = ray->mask & sim->rays.world_mask;
    if (mask == 0) {
        return;
    }
    aim(sim, ray, mask);
    const level_part *part = NULL;
    hit->status = find_level(sim, &part);
    if (hit->status == CAI_HIT_SURFACE) {
        cai_vec3 point = GD_ZERO;
        gd_fast_call(sim->space->methods.get_collision_point, sim->rays.node, NULL, &point);
        gd_fast_call(sim->space->methods.get_collision_normal, sim->rays.node, NULL, &hit->normal);
        hit->distance = clamp(dot(minus(point, ray->origin), ray->direction), 0, ray->length);
        if (part) {
            level_describe_hit(sim, part, point, hit);
        }
    }
}
