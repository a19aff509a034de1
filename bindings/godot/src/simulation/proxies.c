#include "simulation/proxies.h"

#include <stb_ds.h>

static proxy *find_proxy(proxy *proxies, gd_id owner, uint64_t id) {
    for (size_t i = 0; i < arrlenu(proxies); i++) {
        if (proxies[i].owner == owner || proxies[i].id == id) {
            return &proxies[i];
        }
    }
    return NULL;
}

cai_species species_of(simulation *sim, gd_value resource) {
    const species_resource *source = gd_instance_of(gd_to_object(resource), NULL);
    const proxy *known = source ? find_proxy(sim->species, source->instance.id, 0) : NULL;
    cai_species species = {known ? known->id : 0};
    if (source && !known && cai_species_create(sim->world, &source->desc, &species) == CAI_OK) {
        arrput(sim->species,
               ((proxy){.owner = source->instance.id, .id = species.id, .revision = source->revision}));
    }
    return species;
}

void adopt_species(simulation *sim, gd_value resource, cai_species species) {
    gd_id owner = gd_to_id(resource);
    if (owner && species.id && !find_proxy(sim->species, owner, species.id)) {
        arrput(sim->species, ((proxy){.owner = owner, .id = species.id, .revision = UINT64_MAX}));
    }
}

/* Returns whether the resource still exists. */
static bool update_species(simulation *sim, proxy *species) {
    const species_resource *source = gd_instance_of(gd_find(species->owner), NULL);
    cai_species_desc held = {.struct_size = sizeof held};
    if (!source || source->revision == species->revision) {
        return source;
    }
    species->revision = source->revision;
    cai_species_get_desc(sim->world, (cai_species){species->id}, &held);
    if (differ(&held, &source->desc, sizeof held) &&
        cai_species_set_desc(sim->world, (cai_species){species->id}, &source->desc) != CAI_OK) {
        gd_report_error(source, cai_world_get_error(sim->world));
    }
    return true;
}

static bool is_creature(simulation *sim, gd_object node) {
    const member *own = member_of_node(sim, node);
    return own && traits_of(own)->kind == CAI_KIND_CREATURE;
}

/* Half the width of a shape, however it is turned about the upright. */
static float level_radius(const gd_space *space, const solid *shape, const gd_transform *at) {
    const cai_vec3 half = plus(box_half_size(shape->core), times((cai_vec3){1, 1, 1}, shape->rounding));
    const cai_vec3 axes[] = {{half.x, 0, 0}, {0, half.y, 0}, {0, 0, half.z}};
    const cai_vec3 scale = scale_of(at);
    float radius = shape->rounding * lesser(scale.x, scale.y);
    for (size_t i = 0; i < GD_COUNT(axes); i++) {
        radius = greater(radius, length_of(gd_level(space, to_global_direction(at, axes[i]))));
    }
    return radius;
}

/* A size that differs only by rounding is no change, since any change wakes resting creatures. */
static void set_size(const gd_space *space, float *size, float measured, float most) {
    const float least = 0.02F;
    const float tolerance = 1e-3F;
    if (fabsf(measured - *size) > tolerance * *size) {
        *size = clamp(measured, least * space->units_per_metre, most * space->units_per_metre);
    }
}

/* A character's origin is often in its middle, so its first enabled shape tells where its feet are. */
static void measure_target(const gd_space *space, gd_object node, solid *shape, cai_actor_desc *desc) {
    const float most_radius = 20;
    const float most_height = 100;
    for (int64_t i = 0, count = gd_child_count(node); i < count; i++) {
        gd_object child = gd_child(node, i);
        if (is_shape_node(space, child) && measure_shape(space, child, shape)) {
            const gd_transform at = gd_global_transform(space, child);
            const gd_box box = solid_bounds(shape, &at);
            desc->position = box_centre(box);
            set_size(space, &desc->radius, level_radius(space, shape, &at), most_radius);
            if (!gd_is_2d(space)) {
                desc->position.y = box.low.y;
                set_size(space, &desc->height, box.high.y - box.low.y, most_height);
            }
            return;
        }
    }
    desc->position = gd_global_transform(space, node).origin;
}

static proxy *add_target(simulation *sim, gd_object node, cai_actor actor) {
    proxy target = {.owner = gd.object_get_instance_id(node)};
    cai_actor_desc desc = cai_default_actor_desc(sim->world);
    measure_target(sim->space, node, &target.shape, &desc);
    if (is_creature(sim, node)) {
        desc.layers = 0; /* It has a body already, which a second one would push away. */
    }
    if (!actor.id && cai_actor_create(sim->world, &desc, &actor) != CAI_OK) {
        return NULL;
    }
    target.id = actor.id;
    arrput(sim->targets, target);
    sim->bodies_changed = true;
    return &arrlast(sim->targets);
}

static cai_result move_target(simulation *sim, proxy *target, gd_object node) {
    const cai_actor actor = {target->id};
    cai_actor_desc held = {.struct_size = sizeof held};
    cai_actor_get_desc(sim->world, actor, &held);
    cai_actor_desc desc = held;
    measure_target(sim->space, node, &target->shape, &desc);
    return desc.radius != held.radius || desc.height != held.height
               ? cai_actor_set_desc(sim->world, actor, &desc)
               : cai_actor_move(sim->world, actor, &desc.position);
}

static member *own_actor(simulation *sim, gd_object node) {
    const int64_t children = gd_child_count(node);
    for (int64_t i = -1; i < children; i++) {
        member *candidate = member_of_node(sim, i < 0 ? node : gd_child(node, i));
        if (candidate && traits_of(candidate)->kind == CAI_KIND_ACTOR) {
            return candidate;
        }
    }
    return NULL;
}

cai_actor actor_of(simulation *sim, gd_id node) {
    gd_object object = gd_find_in_tree(node);
    member *own = object ? own_actor(sim, object) : NULL;
    if (!object || own) {
        return (cai_actor){member_id(own)};
    }
    proxy *target = find_proxy(sim->targets, node, 0);
    target = target ? target : add_target(sim, object, (cai_actor){0});
    if (!target) {
        return (cai_actor){0};
    }
    target->in_use = true;
    return (cai_actor){target->id};
}

uint64_t body_of(simulation *sim, gd_id node) {
    member *own = member_of_node(sim, gd_find_in_tree(node));
    if (own && traits_of(own)->kind == CAI_KIND_CREATURE && !traits_of(own)->is_swarm) {
        return member_id(own);
    }
    return actor_of(sim, node).id;
}

uint64_t recent_body_of(simulation *sim, gd_id node) {
    if (sim->recent_node != node) {
        sim->recent_body = body_of(sim, node);
        sim->recent_node = node;
    }
    return sim->recent_body;
}

uint64_t pinned_body_of(simulation *sim, gd_id node) {
    const uint64_t id = body_of(sim, node);
    proxy *target = id ? find_proxy(sim->targets, 0, id) : NULL;
    if (target) {
        target->pinned = true;
    }
    return id;
}

uint64_t existing_id_of(simulation *sim, gd_id node) {
    gd_object object = gd_find_in_tree(node);
    const member *own = member_of_node(sim, object);
    own = own || !object ? own : own_actor(sim, object);
    const proxy *target = node ? find_proxy(sim->targets, node, 0) : NULL;
    if (own && arrlenu(own->ids) > 0) {
        return own->ids[0];
    }
    return target ? target->id : 0;
}

gd_id node_of_body(simulation *sim, uint64_t id) {
    const proxy *target = find_proxy(sim->targets, 0, id);
    if (target) {
        return target->owner;
    }
    cai_pose pose = {0};
    cai_actor_desc actor = {.struct_size = sizeof actor};
    if (cai_world_get_kind(sim->world, id) == CAI_KIND_ACTOR) {
        cai_actor_get_desc(sim->world, (cai_actor){id}, &actor);
    } else {
        cai_creature_get_pose(sim->world, (cai_creature){id}, &pose);
    }
    const member *owner = member_of_object(sim, id, actor.user_data | pose.user_data);
    if (!owner) {
        return 0;
    }
    return traits_of(owner)->kind == CAI_KIND_ACTOR ? owner->body : owner->instance.id;
}

void adopt_target(simulation *sim, gd_id node, cai_actor actor) {
    gd_object object = gd_find_in_tree(node);
    if (object && actor.id && !own_actor(sim, object) && !find_proxy(sim->targets, node, actor.id)) {
        add_target(sim, object, actor);
    }
}

static void drop_target(simulation *sim, size_t index) {
    simulation_destroy_object(sim, sim->targets[index].id);
    arrdel(sim->targets, index);
    sim->bodies_changed = true;
}

void update_proxies(simulation *sim) {
    sim->recent_node = 0;
    for (size_t i = arrlenu(sim->species); i-- > 0;) {
        if (!update_species(sim, &sim->species[i])) {
            simulation_destroy_object(sim, sim->species[i].id);
            arrdel(sim->species, i);
        }
    }
    for (size_t i = arrlenu(sim->targets); i-- > 0;) {
        proxy *target = &sim->targets[i];
        gd_object node = gd_find_in_tree(target->owner);
        target->in_use = false;
        if (!node || move_target(sim, target, node) != CAI_OK) {
            drop_target(sim, i);
        }
    }
}

void drop_unused_targets(simulation *sim) {
    for (size_t i = arrlenu(sim->targets); i-- > 0;) {
        if (!sim->targets[i].in_use && !sim->targets[i].pinned) {
            drop_target(sim, i);
        }
    }
}
