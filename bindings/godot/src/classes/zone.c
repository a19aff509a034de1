/* CreatureZone3D. */
#include "classes/classes.h"

#include <stb_ds.h>

typedef struct zone_node {
    member member;
    cai_zone_desc desc;
    cai_vec3 size;
    gd_value modifier;
    gd_transform sent_transform;
    cai_modifier sent_modifier;
} zone_node;

static const cai_modifier *wanted_modifier(const zone_node *zone) {
    const cai_modifier *modifier = modifier_of(zone->modifier);
    return modifier ? modifier : &defaults_of(zone)->modifier;
}

static cai_zone_desc placed_desc(const zone_node *zone, const gd_transform *at) {
    const cai_vec3 scale = scale_of(at);
    cai_zone_desc desc = zone->desc;
    desc.user_data = user_data_of(&zone->member, 0);
    desc.position = at->origin;
    desc.half_size =
        (cai_vec3){zone->size.x * scale.x / 2, zone->size.y * scale.y / 2, zone->size.z * scale.z / 2};
    if (gd_is_2d(space_of(zone))) {
        desc.half_size.z = zone->desc.half_size.z;
    }
    desc.radius *= scale.x;
    if (scale.x * scale.y * scale.z > 0) {
        gd_value rotation = gd_ask(gd_wrap(GD_TYPE(BASIS), at->rows), "get_rotation_quaternion");
        desc.rotation = *(const cai_quat *)gd_native(&rotation);
    }
    return desc;
}

static cai_result sync(member *self) {
    zone_node *zone = (zone_node *)self;
    cai_world *world = self->simulation->world;
    zone->sent_transform = member_transform(self);
    zone->sent_modifier = *wanted_modifier(zone);
    const cai_zone_desc desc = placed_desc(zone, &zone->sent_transform);
    cai_zone handle = {arrlenu(self->ids) > 0 ? self->ids[0] : 0};
    if (!handle.id) {
        cai_result result = cai_zone_create(world, &desc, &zone->sent_modifier, &handle);
        if (result == CAI_OK) {
            arrput(self->ids, handle.id);
        }
        return result;
    }
    cai_zone_desc held = {.struct_size = sizeof held};
    cai_modifier held_modifier = defaults_of(self)->modifier;
    cai_zone_get_desc(world, handle, &held);
    cai_zone_get_modifier(world, handle, &held_modifier);
    cai_result result = differ(&held, &desc, sizeof desc) ? cai_zone_set_desc(world, handle, &desc) : CAI_OK;
    if (result == CAI_OK && differ(&held_modifier, &zone->sent_modifier, sizeof held_modifier)) {
        result = cai_zone_set_modifier(world, handle, &zone->sent_modifier);
    }
    return result;
}

static void before_tick(member *self) {
    const zone_node *zone = (zone_node *)self;
    const gd_transform at = member_transform(self);
    if (differ(&at, &zone->sent_transform, sizeof at) ||
        differ(wanted_modifier(zone), &zone->sent_modifier, sizeof(cai_modifier))) {
        sync_always(self);
    }
}

/* Other zones may share the resource, so a saved modifier that differs becomes a new one. */
static void adopt(member *self) {
    zone_node *zone = (zone_node *)self;
    cai_modifier saved = defaults_of(self)->modifier;
    cai_modifier present = *wanted_modifier(zone);
    cai_zone_get_modifier(self->simulation->world, (cai_zone){self->ids[0]}, &saved);
    if (differ(&saved, &present, sizeof saved)) {
        gd_keep(&zone->modifier, new_modifier(space_of(self), &saved));
    }
}

static const char *warning(void *self) {
    const cai_modifier *modifier = modifier_of(((zone_node *)self)->modifier);
    return modifier && !modifier->overrides
               ? "Its modifier does nothing. Turn on one of the modifier's Override switches."
               : NULL;
}

static uint32_t mode(void *self) {
    return 1U << ((zone_node *)self)->desc.shape;
}

static void create(void *self) {
    zone_node *zone = self;
    zone->desc = defaults_of(self)->zone;
    zone->size =
        (cai_vec3){2 * zone->desc.half_size.x, 2 * zone->desc.half_size.y, 2 * zone->desc.half_size.z};
}

static const gd_constant roles[] = {
    {"MODIFIER", CAI_ZONE_MODIFIER, "Only applies its [member modifier], and reports who comes and goes."},
    {"TRAP", CAI_ZONE_TRAP, "Also stops the creature, which emits [signal Creature3D.trapped]."},
    {"GOAL", CAI_ZONE_GOAL, "Also stops the creature, which emits [signal Creature3D.goal_reached]."},
    {0},
};
static const gd_enum role_enum = {"CreatureZone3D", "Role", "ROLE_", false, .constants = roles};

static const gd_constant shapes[] = {
    {"BOX", CAI_SHAPE_BOX, "A {box|rectangle} of [member size], which turns with the node."},
    {"SPHERE", CAI_SHAPE_SPHERE, "A {sphere|circle} of [member radius]."},
    {0},
};
static const gd_enum shape_enum = {"CreatureZone3D", "Shape", "SHAPE_", false, .constants = shapes};

#define FIELD(name, field) #name, field, offsetof(zone_node, desc.name)

static const gd_property properties[] = {
    {FIELD(enabled, GD_SWITCH), .help = "While off, nobody is inside."},
    {FIELD(role, GD_CHOICE), "What it does to a creature that enters.", .choices = &role_enum},
    {"modifier", GD_RESOURCE, offsetof(zone_node, modifier),
     "What changes for creatures inside. Edits reach those that are in it already.",
     .class_name = "CreatureModifier"},
    {FIELD(lasting, GD_SWITCH), .help = "Whether the modifier stays on a creature that leaves, until another "
                                        "lasting zone overrides the same setting."},
    {FIELD(affects, GD_LAYERS),
     .help = "It acts on creatures whose [member Creature3D.layers] include any of these."},
    {FIELD(route_cost, GD_NUMBER),
     "To the routes of those that it affects, a way through it counts this many times its length.", 1,
     .max = 1000, .group = "Routes"},
    {FIELD(closed_to_routes, GD_SWITCH), .help = "Whether their routes keep out of it."},
    {FIELD(shape, GD_CHOICE), "The shape round the node's origin. The node's scale applies.",
     .choices = &shape_enum, .group = "Volume"},
    {"size", GD_VECTOR3, offsetof(zone_node, size), "Whole size of the {box|rectangle}.", 0,
     2 * CAI_MAX_COORDINATE, .unit = "m", .modes = 1U << CAI_SHAPE_BOX},
    {FIELD(radius, GD_NUMBER), "Radius of the {sphere|circle}.", 0, CAI_MAX_COORDINATE, .unit = "m",
     .modes = 1U << CAI_SHAPE_SPHERE},
    {0},
};

static const gd_method signals[] = {
    {"creature_entered", .help = "A [Creature3D] entered, or a creature of a [CreatureSwarm3D].",
     .arguments = {NODE("creature", "Node3D")}},
    {"creature_exited",
     .help = "A creature left. Every entry has one exit, so [param creature] is [code]null[/code] if it was "
             "freed or removed inside.",
     .arguments = {NODE("creature", "Node3D")}},
    {"creature_stopped", .help = "This trap or goal stopped a creature.",
     .arguments = {NODE("creature", "Node3D")}},
    {0},
};

static const member_traits traits = {
    .kind = CAI_KIND_ZONE, .sync = sync, .before_tick = before_tick, .adopt = adopt};

const gd_class zone_class = {
    .name = "CreatureZone3D",
    .parent = "Node3D",
    .brief = "{A volume|An area} that modifies, traps or welcomes creatures.",
    .help = "A creature is inside when {the upright line through its body|its centre} touches the zone. The "
            "whole way "
            "that it moved is tested, so no zone is too thin. A zone needs no collider, and may be moved, "
            "resized and switched while the game runs.",
    .size = sizeof(zone_node),
    .properties = {properties},
    .signals = signals,
    .enums = (const gd_enum *const[]){&role_enum, &shape_enum, NULL},
    .traits = &traits,
    .create = create,
    .destroy = member_destroy,
    .notify = member_notify,
    .changed = member_changed,
    .warning = warning,
    .mode = mode,
};
