#include "classes/crowd.h"

#include "classes/orders.h"

#include <stb_ds.h>

#define FIELD(name, field) #name, field, offsetof(crowd, name)
#define SETTING(name, field) #name, field, offsetof(crowd, desc.name)

const gd_property crowd_properties[] = {
    {FIELD(species, GD_RESOURCE), "Its size, speed and habits. If empty, those of a new [CreatureSpecies].",
     .class_name = "CreatureSpecies"},
    {SETTING(suspended, GD_SWITCH), .help = "While on, it neither thinks nor moves, and others pass through "
                                            "it. A disabled [member Node.process_mode] does the same."},
    {FIELD(seed, GD_LONG),
     "Decides its personality and random choices, with [member CreatureWorld3D.seed]. With -1, each creature "
     "gets another.",
     -1, .max = UINT32_MAX},
    {FIELD(look_target, GD_NODE),
     "It keeps its eyes on this node, and turns to it whenever it stands, unless it is a walker.",
     .class_name = "Node3D"},
    {FIELD(rotates, GD_SWITCH),
     .help = "Whether it is drawn turned to its heading. Turn it off for sprites that stay upright."},
    {FIELD(floor_tilt, GD_NUMBER),
     "How far it leans with the floor: 0 stays upright, and 1 lies flat on a slope.", .max = 1,
     .only = GD_3D},
    {SETTING(layers, GD_LAYERS),
     "The layers that it is on, for other creatures and for zones. They are not physics layers.",
     .group = "Collision"},
    {SETTING(collides_with, GD_LAYERS), .help = "It keeps clear of creatures and actors on these layers."},
    {SETTING(ray_mask, GD_MASK), .help = "The physics layers that it sees as level, out of those in [member "
                                         "CreatureWorld3D.collision_mask]."},
    {"physics_presence", GD_SWITCH, offsetof(crowd, presence.enabled),
     .help = "Gives it a {capsule|circle} in the engine's physics, so that areas, shots and other bodies "
             "meet it. They report this node as the body."},
    {"presence_layer", GD_MASK, offsetof(crowd, presence.layers),
     .help =
         "The physics layers of its [member physics_presence]. Rays are cheaper if the level is on others."},
    {0},
};

void crowd_create(void *self) {
    crowd *node = self;
    node->desc = defaults_of(self)->creature;
    node->seed = -1;
    node->rotates = node->presence.layers = 1;
    orders_create(node);
}

void crowd_destroy(void *self) {
    member_destroy(self);
    presence_clear(&((crowd *)self)->presence, self);
}

void crowd_notify(void *self, int32_t notification) {
    member_notify(self, notification);
    if (notification == GD_EXIT_TREE || notification == GD_ENTER_WORLD_3D ||
        notification == GD_WORLD_2D_CHANGED) {
        presence_clear(&((crowd *)self)->presence, self);
    }
}

const cai_species_desc *crowd_species(const crowd *self) {
    const species_resource *species = gd_instance_of(gd_to_object(self->species), &species_class);
    return species ? &species->desc : &defaults_of(self)->species;
}

static void apply_settings(const crowd *self, size_t index, cai_species species, cai_creature_desc *desc) {
    desc->user_data = user_data_of(&self->member, index);
    desc->species = species;
    desc->bias = self->desc.bias;
    desc->layers = self->desc.layers;
    desc->collides_with = self->desc.collides_with;
    desc->ray_mask = self->desc.ray_mask;
    desc->steer_only = self->desc.steer_only;
    desc->suspended = self->desc.suspended || self->member.halted || self->is_remote;
    desc->seed = self->seed < 0 ? desc->seed : (uint32_t)((uint64_t)self->seed + index);
}

static cai_result update_creature(crowd *self, size_t index, cai_species species) {
    const cai_creature creature = {self->member.ids[index]};
    cai_creature_desc held = {.struct_size = sizeof held};
    cai_creature_get_desc(library_of(self), creature, &held);
    cai_creature_desc desc = held;
    apply_settings(self, index, species, &desc);
    desc.suspended |= crossing_of(self->member.simulation, creature) != NULL;
    return differ(&held, &desc, sizeof desc) ? cai_creature_set_desc(library_of(self), creature, &desc)
                                             : CAI_OK;
}

cai_result crowd_update(crowd *self) {
    const cai_species species = species_of(self->member.simulation, self->species);
    cai_result result = CAI_OK;
    for (size_t i = 0; i < arrlenu(self->member.ids) && result == CAI_OK; i++) {
        result = self->member.ids[i] ? update_creature(self, i, species) : CAI_OK;
    }
    return result == CAI_OK ? orders_update(self) : result;
}

static void update_look_target(crowd *self) {
    const uint64_t target = self->look_target ? body_of(self->member.simulation, self->look_target) : 0;
    for (size_t i = 0; target != self->told_look_target && i < arrlenu(self->member.ids); i++) {
        if (self->member.ids[i] && self->member.ids[i] != target) {
            member_check(&self->member,
                         cai_creature_watch(library_of(self), (cai_creature){self->member.ids[i]}, target));
        }
    }
    self->told_look_target = target;
}

bool crowd_prepare(crowd *self) {
    update_look_target(self);
    orders_watch(self);
    const bool has_bodies = self->presence.enabled || self->presence.bodies;
    return has_bodies && presence_update(&self->presence, &self->member, crowd_species(self));
}

cai_result crowd_add(crowd *self, size_t index, cai_vec3 position, cai_vec3 heading) {
    simulation *sim = self->member.simulation;
    cai_creature_desc desc = cai_default_creature_desc(sim->world);
    apply_settings(self, index, species_of(sim, self->species), &desc);
    desc.position = position;
    desc.heading = is_zero(heading) ? desc.heading : heading;
    cai_creature creature;
    cai_result result = cai_creature_create(sim->world, &desc, &creature);
    if (result != CAI_OK) {
        return result;
    }
    if (arrlenu(self->member.ids) == 0) {
        self->member.first_sighted_tick = sim->all_sighted_tick = sim->ticks + SETTLING_TICKS;
    }
    if (index == arrlenu(self->member.ids)) {
        arrput(self->member.ids, 0);
    }
    self->member.ids[index] = creature.id;
    self->told_look_target = 0;
    cai_creature_stop(sim->world, creature); /* So that it stands if the herd refuses it. */
    return orders_give(self, creature);
}

cai_result crowd_teleport(crowd *self, cai_creature creature, const cai_vec3 *position,
                          const cai_vec3 *heading) {
    cancel_crossing(self->member.simulation, creature);
    return cai_creature_teleport(library_of(self), creature, position, heading);
}

void crowd_adopt(member *self) {
    crowd *node = (crowd *)self;
    size_t first = 0;
    while (first + 1 < arrlenu(self->ids) && !self->ids[first]) {
        first++;
    }
    cai_creature_desc saved = {.struct_size = sizeof saved};
    cai_creature_get_desc(self->simulation->world, (cai_creature){self->ids[first]}, &saved);
    adopt_species(self->simulation, node->species, saved.species);
    presence_clear(&node->presence, self);
    node->told_look_target = existing_id_of(self->simulation, node->look_target);
    orders_adopt(node);
}

gd_transform crowd_transform(const crowd *self, const cai_pose *pose, cai_vec3 scale) {
    const gd_space *space = space_of(self);
    const cai_vec3 heading = self->rotates ? pose->heading : space->forward;
    if (gd_is_2d(space)) {
        return from_axes(times(heading, scale.x), times(cross(space->up, heading), scale.y), space->up,
                         pose->position);
    }
    const float tilt = self->floor_tilt;
    cai_vec3 up = space->up;
    cai_vec3 back = {-heading.x, 0, -heading.z};
    if (tilt > 0 && pose->floor_normal.y > 0) {
        up = unit(plus(times(pose->floor_normal, tilt), times(up, 1 - tilt)));
        back = unit((cai_vec3){back.x, -dot(back, up) / up.y, back.z});
    }
    return from_axes(times(cross(up, back), scale.x), times(up, scale.y), times(back, scale.z),
                     pose->position);
}

void crowd_place_body(crowd *self, size_t index, cai_vec3 position, bool jumped) {
    if (self->presence.enabled && self->presence.radius > 0) {
        presence_place(&self->presence, &self->member, index, position, jumped);
    }
}

const char *crowd_warning(const crowd *self) {
    const orders *told = &self->orders;
    gd_value herd = told->path ? gd_get(gd_ref(gd_find(told->path)), "herd") : gd_ref(gd_find(told->herd));
    const double width = 2 * crowd_species(self)->radius;
    bool too_wide = gd_to_id(herd) && width > gd_to_float(gd_get(herd, "spacing"));
    return too_wide ? "It is too wide for its herd. Raise the herd's Spacing, or lower the species' Radius."
                    : orders_warning(self);
}

gd_value get_creature_world(void *self, const gd_value *arguments) {
    (void)arguments;
    member *node = self;
    return member_is_running(node) ? gd_ref(simulation_driver(node->simulation)->instance.object) : GD_NIL;
}
