#include "simulation/rays.h"

#include "simulation/simulation.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_BODIES_PASSED = 256,
    MAX_SWEPT_SHAPES = 32,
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

bool can_reach_physics(const gd_space *space) {
    const char *setting =
        gd_is_2d(space) ? "physics/2d/run_on_separate_thread" : "physics/3d/run_on_separate_thread";
    return gd_to_bool(gd_ask(gd_singleton("Engine"), "is_in_physics_frame")) ||
           !gd_to_bool(GD_CALL(gd_singleton("ProjectSettings"), "get_setting", gd_text(setting)));
}

/* A hidden child of the driver, made when it is first needed, and anew for another driver. */
static gd_object caster_node(simulation *sim, gd_id *id, const char *class_name) {
    gd_object driver = sim->driver->instance.object;
    if (!gd_find(*id) || gd_parent(gd_find(*id)) != driver) {
        const gd_value node = gd_new(gd_spell(sim->space, class_name));
        gd_set(node, "enabled", gd_bool(false));
        gd_set(node, "hit_from_inside", gd_bool(true)); /* Of a ray. */
        gd_set(node, "max_results", gd_int(1));         /* Of a shape. */
        gd_set(node, "top_level", gd_bool(true));
        gd_set(node, "visible", gd_bool(false));
        gd_set(node, "physics_interpolation_mode", gd_int(PHYSICS_INTERPOLATION_OFF));
        *id = gd_to_id(gd_add_hidden_child(driver, node));
    }
    return gd_find(*id);
}

void free_rays(ray_caster *rays) {
    for (size_t i = 0; i < arrlenu(rays->shapes); i++) {
        gd_keep(&rays->shapes[i].resource, GD_NIL);
    }
    arrfree(rays->shapes);
    arrfree(rays->bodies);
}

void prepare_rays(simulation *sim) {
    ray_caster *rays = &sim->rays;
    const bool is_ready = sim->ticks >= sim->first_stepped_tick && gd_find_in_tree(sim->driver->instance.id);
    rays->node = is_ready ? caster_node(sim, &rays->node_id, "RayCast3D") : NULL;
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

/* The physics layers to cast against. With 0, `hit` has the answer. */
static uint32_t mask_of(simulation *sim, const cai_ray *ray, cai_hit *hit) {
    const bool any_settling = sim->ticks < sim->all_sighted_tick;
    const member *caster =
        any_settling && ray->creature.id ? member_of_object(sim, ray->creature.id, ray->user_data) : NULL;
    if (!sim->rays.node || (caster && sim->ticks < caster->first_sighted_tick)) {
        hit->status = CAI_HIT_UNAVAILABLE;
        return 0;
    }
    return ray->mask & sim->rays.world_mask;
}

void CAI_CALL cast_ray(void *user, const cai_ray *ray, cai_hit *hit) {
    simulation *sim = user;
    const uint32_t mask = mask_of(sim, ray, hit);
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

static gd_value shape_for(simulation *sim, const cai_ray *ray) {
    ray_caster *rays = &sim->rays;
    for (size_t i = 0; i < arrlenu(rays->shapes); i++) {
        if (rays->shapes[i].radius == ray->radius && rays->shapes[i].height == ray->height) {
            return rays->shapes[i].resource;
        }
    }
    if (arrlenu(rays->shapes) < MAX_SWEPT_SHAPES) {
        arrput(rays->shapes, (swept_shape){0});
    }
    swept_shape *shape = &arrlast(rays->shapes);
    shape->radius = ray->radius;
    shape->height = ray->height;
    gd_keep(&shape->resource, gd_new(gd_is_2d(sim->space) ? "CircleShape2D" : "CylinderShape3D"));
    gd_set(shape->resource, "radius", gd_float(ray->radius));
    gd_set(shape->resource, "height", gd_float(ray->height));
    /* With physics on its own thread, the shape is not ready until something has waited for it. */
    GD_CALL(gd_singleton(gd_spell(sim->space, "PhysicsServer3D")), "shape_get_data",
            gd_ask(shape->resource, "get_rid"));
    return shape->resource;
}

/* A sweep costs the engine so much that calls by name add little. */
static void sweep(simulation *sim, gd_value node, const cai_ray *ray, cai_hit *hit) {
    const gd_value first = gd_int(0);
    hit->status = CAI_HIT_UNAVAILABLE;
    for (int passed = 0; hit->status == CAI_HIT_UNAVAILABLE && passed < MAX_BODIES_PASSED; passed++) {
        gd_ask(node, "force_shapecast_update");
        if (gd_to_int(gd_ask(node, "get_collision_count")) == 0) {
            hit->status = CAI_HIT_NONE;
            return;
        }
        const verdict *known = judge(sim, gd_to_object(GD_CALL(node, "get_collider", first)));
        if (!known->is_level) {
            GD_CALL(node, "add_exception_rid", GD_CALL(node, "get_collider_rid", first));
            continue;
        }
        hit->status = CAI_HIT_SURFACE;
        hit->distance = ray->length * (float)gd_to_float(gd_ask(node, "get_closest_collision_safe_fraction"));
        hit->point = gd_to_vector3(gd_lift(sim->space, GD_CALL(node, "get_collision_point", first)));
        if (!gd_is_2d(sim->space)) { /* Jolt may name any point of an upright edge. */
            const float base = ray->origin.y + ray->direction.y * hit->distance;
            hit->point.y = clamp(hit->point.y, base, base + ray->height);
        }
        hit->normal = gd_to_vector3(gd_lift(sim->space, GD_CALL(node, "get_collision_normal", first)));
        if (known->part) {
            level_describe_hit(sim, known->part, hit->point, hit);
        }
    }
}

void CAI_CALL cast_shape(void *user, const cai_ray *ray, cai_hit *hit) {
    simulation *sim = user;
    const gd_space *space = sim->space;
    const uint32_t mask = mask_of(sim, ray, hit);
    if (mask == 0) {
        return;
    }
    gd_scope scope = gd_begin_scope();
    const gd_value node = gd_ref(caster_node(sim, &sim->rays.shape_node_id, "ShapeCast3D"));
    gd_set(node, "shape", shape_for(sim, ray));
    gd_set(node, "collision_mask", gd_int(mask));
    gd_set(node, "position", gd_vector(space, plus(ray->origin, times(space->up, ray->height / 2))));
    gd_set(node, "target_position", gd_vector(space, times(ray->direction, ray->length)));
    sweep(sim, node, ray, hit);
    gd_ask(node, "clear_exceptions");
    gd_end_scope(scope);
}
