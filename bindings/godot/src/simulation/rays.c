#include "simulation/rays.h"

#include "simulation/simulation.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_BODIES_PASSED = 64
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

void prepare_rays(simulation *sim, gd_object ray_node, uint32_t mask) {
    if (sim->bodies_changed) {
        sim->bodies_changed = false;
        list_bodies(sim);
    }
    sim->rays.node = ray_node;
    sim->rays.world_mask = mask;
    sim->rays.node_mask = 0; /* Never cast with, so the first ray sets the node's. */
    memset(sim->rays.verdicts, 0, sizeof sim->rays.verdicts);
}

static bool belongs_to_level(simulation *sim, gd_object collider) {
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

static bool is_level(simulation *sim, gd_object collider) {
    size_t slot = (uint64_t)(uintptr_t)collider * 0x9E3779B97F4A7C15U >> 56;
    if (collider && sim->rays.verdicts[slot].collider != collider) {
        sim->rays.verdicts[slot].collider = collider;
        sim->rays.verdicts[slot].is_level = belongs_to_level(sim, collider);
    }
    return !collider || sim->rays.verdicts[slot].is_level;
}

/* Bodies are excepted only once met: the node copies its whole list of exceptions for every ray. */
static uint32_t find_level(simulation *sim) {
    gd_object node = sim->rays.node;
    uint32_t status = CAI_HIT_UNAVAILABLE;
    int passed = 0;
    for (; passed < MAX_BODIES_PASSED; passed++) {
        bool colliding = false;
        gd_object collider = NULL;
        gd_fast_call(gd.methods.force_raycast_update, node, NULL, NULL);
        gd_fast_call(gd.methods.is_colliding, node, NULL, &colliding);
        if (colliding) {
            gd_fast_call(gd.methods.get_collider, node, NULL, &collider);
        }
        if (is_level(sim, collider)) {
            status = colliding ? CAI_HIT_SURFACE : CAI_HIT_NONE;
            break;
        }
        uint64_t rid = 0;
        gd_fast_call(gd.methods.get_collider_rid, node, NULL, &rid);
        gd_fast_call(gd.methods.add_exception_rid, node, &rid, NULL);
    }
    if (passed > 0) {
        gd_fast_call(gd.methods.clear_exceptions, node, NULL, NULL);
    }
    return status;
}

static void aim(ray_caster *rays, const cai_ray *ray, uint32_t mask) {
    if (mask != rays->node_mask) {
        rays->node_mask = mask;
        gd_fast_call(gd.methods.set_collision_mask, rays->node, &(int64_t){mask}, NULL);
    }
    const cai_vec3 reach = {ray->direction.x * ray->length, ray->direction.y * ray->length,
                            ray->direction.z * ray->length};
    gd_fast_call(gd.methods.set_position, rays->node, &ray->origin, NULL);
    gd_fast_call(gd.methods.set_target_position, rays->node, &reach, NULL);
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
    aim(&sim->rays, ray, mask);
    hit->status = find_level(sim);
    if (hit->status == CAI_HIT_SURFACE) {
        cai_vec3 point;
        gd_fast_call(gd.methods.get_collision_point, sim->rays.node, NULL, &point);
        gd_fast_call(gd.methods.get_collision_normal, sim->rays.node, NULL, &hit->normal);
        float along = (point.x - ray->origin.x) * ray->direction.x +
                      (point.y - ray->origin.y) * ray->direction.y +
                      (point.z - ray->origin.z) * ray->direction.z;
        hit->distance = along < 0 ? 0 : along > ray->length ? ray->length : along;
    }
}
