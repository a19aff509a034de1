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

static float clamp(float value, float low, float high) {
    return value < low ? low : value > high ? high : value;
}

/* A character's origin is often in its middle, so its collision shape tells where its feet are. */
static cai_vec3 measure_body(gd_object node, cai_actor_desc *desc) {
    for (int64_t i = 0; i < gd_child_count(node); i++) {
        gd_object child = gd_child(node, i);
        gd_value shape = gd_is(child, "CollisionShape3D") ? gd_get(gd_ref(child), "shape") : GD_NIL;
        if (gd_to_id(shape)) {
            gd_value box = gd_ask(gd_ask(shape, "get_debug_mesh"), "get_aabb");
            cai_vec3 size = gd_to_vector3(gd_get(box, "size"));
            cai_vec3 centre = gd_to_vector3(gd_get(gd_ref(child), "position"));
            desc->radius = clamp((size.x > size.z ? size.x : size.z) / 2, 0.02F, 20);
            desc->height = clamp(size.y, 0.02F, 100);
            return (cai_vec3){centre.x, centre.y + gd_to_vector3(gd_get(box, "position")).y, centre.z};
        }
    }
    return (cai_vec3){0, 0, 0};
}

static float dot(cai_vec3 a, cai_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/* Straight below the shape, even if the body rolls. */
static cai_vec3 feet_position(gd_object node, cai_vec3 feet) {
    const gd_transform at = gd_global_transform(node);
    const cai_vec3 level = {feet.x, 0, feet.z};
    return (cai_vec3){at.origin.x + dot(at.rows[0], level), at.origin.y + feet.y,
                      at.origin.z + dot(at.rows[2], level)};
}

static proxy *add_target(simulation *sim, gd_object node, cai_actor actor) {
    cai_actor_desc desc = cai_default_actor_desc(sim->world);
    const cai_vec3 feet = measure_body(node, &desc);
    const member *creature = member_of_node(sim, node);
    desc.position = feet_position(node, feet);
    if (creature && traits_of(creature)->kind == CAI_KIND_CREATURE) {
        desc.layers = 0; /* It has a body already, which a second one would push away. */
    }
    if (!actor.id && cai_actor_create(sim->world, &desc, &actor) != CAI_OK) {
        return NULL;
    }
    arrput(sim->targets, ((proxy){.owner = gd.object_get_instance_id(node), .id = actor.id, .feet = feet}));
    sim->bodies_changed = true;
    return &arrlast(sim->targets);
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
    for (size_t i = arrlenu(sim->species); i-- > 0;) {
        if (!update_species(sim, &sim->species[i])) {
            simulation_destroy_object(sim, sim->species[i].id);
            arrdel(sim->species, i);
        }
    }
    for (size_t i = arrlenu(sim->targets); i-- > 0;) {
        proxy *target = &sim->targets[i];
        gd_object node = gd_find_in_tree(target->owner);
        const cai_vec3 position = node ? feet_position(node, target->feet) : target->feet;
        target->in_use = false;
        if (!node || cai_actor_move(sim->world, (cai_actor){target->id}, &position) != CAI_OK) {
            drop_target(sim, i);
        }
    }
}

void drop_unused_targets(simulation *sim) {
    for (size_t i = arrlenu(sim->targets); i-- > 0;) {
        if (!sim->targets[i].in_use) {
            drop_target(sim, i);
        }
    }
}
