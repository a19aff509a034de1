#include "classes/crowd.h"

#include <math.h>
#include <stb_ds.h>

#define FIELD(name, field) #name, field, offsetof(crowd, name)
#define SETTING(name, field) #name, field, offsetof(crowd, desc.name)

const gd_property crowd_properties[] = {
    {FIELD(species, GD_RESOURCE), "Its size, speed and habits. If empty, those of a new [CreatureSpecies].",
     .class_name = "CreatureSpecies"},
    {FIELD(path, GD_NODE), "Makes it a follower on this path, and clears [member herd].",
     .class_name = "CreaturePath3D", .accessor = "creature_path"},
    {FIELD(herd, GD_NODE), "Makes it a member of this herd, and clears [member path].",
     .class_name = "CreatureHerd3D"},
    {FIELD(autostart, GD_SWITCH),
     .help = "With neither path nor herd, whether it sets off as a walker, rather than stand."},
    {SETTING(bias, GD_CHOICE), "Which way it turns as a walker, when both sides are open.",
     .choices = &bias_enum},
    {SETTING(suspended, GD_SWITCH), .help = "While on, it neither thinks nor moves, and others pass through "
                                            "it. A disabled [member Node.process_mode] does the same."},
    {FIELD(seed, GD_LONG),
     "Decides its personality and random choices, with [member CreatureWorld3D.seed]. With -1, each creature "
     "gets another.",
     -1, .max = UINT32_MAX},
    {FIELD(floor_tilt, GD_NUMBER),
     "How far it leans with the floor: 0 stays upright, and 1 lies flat on a slope.", .max = 1},
    {SETTING(layers, GD_LAYERS),
     "The layers that it is on, for other creatures and for zones. They are not physics layers.",
     .group = "Collision"},
    {SETTING(collides_with, GD_LAYERS), .help = "It keeps clear of creatures and actors on these layers."},
    {SETTING(ray_mask, GD_MASK), .help = "The physics layers that it sees as level, out of those in [member "
                                         "CreatureWorld3D.collision_mask]."},
    {0},
};

void crowd_create(void *self) {
    crowd *node = self;
    node->desc = defaults.creature;
    node->autostart = 1;
    node->seed = -1;
}

void crowd_notify(void *self, int32_t notification) {
    crowd *node = self;
    member_notify(self, notification);
    if (notification == GD_DISABLED || notification == GD_ENABLED) {
        node->disabled = notification == GD_DISABLED;
        node->member.stale = true;
    }
}

const char *crowd_changed(void *self, const gd_property *property) {
    crowd *node = self;
    const gd_id path = node->path;
    const gd_id herd = node->herd;
    if (property->offset == offsetof(crowd, herd) && herd) {
        node->path = 0;
    } else if (property->offset == offsetof(crowd, path) && path) {
        node->herd = 0;
    }
    const char *refusal = member_changed(self, property);
    if (refusal) {
        node->path = path;
        node->herd = herd;
    }
    return refusal;
}

static gd_id wanted_leader(const crowd *self) {
    return self->path ? self->path : self->herd;
}

static uint64_t id_of_leader(const crowd *self) {
    return member_id(member_of_node(self->member.simulation, gd_find(wanted_leader(self))));
}

/* A creature stands while its path or herd is not in the scene. */
static cai_result give_orders(crowd *self, cai_creature creature, uint64_t leader) {
    cai_world *world = self->member.simulation->world;
    if (leader) {
        return self->path ? cai_creature_follow(world, creature, (cai_path){leader})
                          : cai_creature_join(world, creature, (cai_herd){leader});
    }
    return self->autostart && !wanted_leader(self) ? cai_creature_walk(world, creature)
                                                   : cai_creature_stop(world, creature);
}

static void apply_settings(const crowd *self, size_t index, cai_species species, cai_creature_desc *desc) {
    desc->user_data = user_data_of(&self->member, index);
    desc->species = species;
    desc->bias = self->desc.bias;
    desc->layers = self->desc.layers;
    desc->collides_with = self->desc.collides_with;
    desc->ray_mask = self->desc.ray_mask;
    desc->steer_only = self->desc.steer_only;
    desc->suspended = self->desc.suspended || self->disabled;
    desc->seed = self->seed < 0 ? desc->seed : (uint32_t)((uint64_t)self->seed + index);
}

cai_result crowd_update(crowd *self) {
    simulation *sim = self->member.simulation;
    const cai_species species = species_of(sim, self->species);
    const uint64_t leader = id_of_leader(self);
    const bool new_orders = self->leader_node != wanted_leader(self) || (leader && leader != self->leader);
    cai_result result = CAI_OK;
    for (size_t i = 0; i < arrlenu(self->member.ids) && result == CAI_OK; i++) {
        const cai_creature creature = {self->member.ids[i]};
        cai_creature_desc held = {.struct_size = sizeof held};
        cai_creature_get_desc(sim->world, creature, &held);
        cai_creature_desc desc = held;
        apply_settings(self, i, species, &desc);
        result =
            differ(&held, &desc, sizeof desc) ? cai_creature_set_desc(sim->world, creature, &desc) : CAI_OK;
        if (result == CAI_OK && new_orders) {
            result = give_orders(self, creature, leader);
        }
    }
    if (result == CAI_OK) {
        self->leader_node = wanted_leader(self);
        self->leader = leader;
    }
    return result;
}

cai_result crowd_add(crowd *self, cai_vec3 position, cai_vec3 heading) {
    simulation *sim = self->member.simulation;
    cai_creature_desc desc = cai_default_creature_desc(sim->world);
    apply_settings(self, arrlenu(self->member.ids), species_of(sim, self->species), &desc);
    desc.position = position;
    desc.heading = heading.x == 0 && heading.z == 0 ? desc.heading : heading;
    cai_creature creature;
    cai_result result = cai_creature_create(sim->world, &desc, &creature);
    if (result != CAI_OK) {
        return result;
    }
    if (arrlenu(self->member.ids) == 0) {
        self->member.first_sighted_tick = sim->ticks + SETTLING_TICKS;
    }
    arrput(self->member.ids, creature.id);
    cai_creature_stop(sim->world, creature); /* So that it stands if the herd refuses it. */
    return give_orders(self, creature, self->leader);
}

void crowd_set_leader(crowd *self, gd_id herd) {
    self->path = 0;
    self->herd = self->leader_node = herd;
    self->leader = id_of_leader(self);
}

void crowd_adopt(member *self) {
    crowd *node = (crowd *)self;
    cai_creature_desc saved = {.struct_size = sizeof saved};
    cai_creature_get_desc(self->simulation->world, (cai_creature){self->ids[0]}, &saved);
    adopt_species(self->simulation, node->species, saved.species);
    const member *leader = member_of_node(self->simulation, gd_find(wanted_leader(node)));
    node->leader_node = wanted_leader(node);
    node->leader = leader && arrlenu(leader->ids) > 0 ? leader->ids[0] : 0;
}

static cai_vec3 unit(cai_vec3 v) {
    const float length = sqrtf(v.x * v.x + v.y * v.y + v.z * v.z);
    return length > 0 ? (cai_vec3){v.x / length, v.y / length, v.z / length} : (cai_vec3){0, 0, 0};
}

gd_transform crowd_transform(const crowd *self, const cai_pose *pose, cai_vec3 scale) {
    const float tilt = self->floor_tilt;
    cai_vec3 up = {0, 1, 0};
    cai_vec3 back = {-pose->heading.x, 0, -pose->heading.z};
    if (tilt > 0 && pose->floor_normal.y > 0) {
        const cai_vec3 normal = pose->floor_normal;
        up = unit((cai_vec3){normal.x * tilt, normal.y * tilt + 1 - tilt, normal.z * tilt});
        back = unit((cai_vec3){back.x, -(back.x * up.x + back.z * up.z) / up.y, back.z});
    }
    const cai_vec3 right = {up.y * back.z - up.z * back.y, up.z * back.x - up.x * back.z,
                            up.x * back.y - up.y * back.x};
    return (gd_transform){{{right.x * scale.x, up.x * scale.y, back.x * scale.z},
                           {right.y * scale.x, up.y * scale.y, back.y * scale.z},
                           {right.z * scale.x, up.z * scale.y, back.z * scale.z}},
                          pose->position};
}

cai_vec3 heading_of(const gd_transform *transform) {
    return unit((cai_vec3){-transform->rows[0].z, 0, -transform->rows[2].z});
}

const char *crowd_warning(const crowd *self) {
    gd_value herd = self->path ? gd_get(gd_ref(gd_find(self->path)), "herd") : gd_ref(gd_find(self->herd));
    const species_resource *species = gd_instance_of(gd_to_object(self->species), &species_class);
    const double width = 2 * (species ? species->desc.radius : defaults.species.radius);
    bool too_wide = gd_to_id(herd) && width > gd_to_float(gd_get(herd, "spacing"));
    return too_wide ? "It is too wide for its herd. Raise the herd's Spacing, or lower the species' Radius."
                    : NULL;
}

gd_value get_creature_world(void *self, const gd_value *arguments) {
    (void)arguments;
    member *node = self;
    return member_is_running(node) ? gd_ref(simulation_driver(node->simulation)->instance.object) : GD_NIL;
}
