/* CreatureRouteLink3D. */
#include "classes/classes.h"

#include <stb_ds.h>

enum crossing_mode {
    CROSSING_MOVE,
    CROSSING_TELEPORT,
    CROSSING_SCRIPT
};

static const float DEFAULT_METRES = 2; /* Between its ends. */

typedef struct route_link_node {
    member member;
    cai_route_link_desc desc; /* Its ends are in the node's own space. */
    uint32_t enabled;
    uint32_t crossing;
    float speed;
    gd_transform sent_transform;
} route_link_node;

/* 0 if the world is full. The search starts at the slot, since most often that is free. */
static uint32_t free_id(const member *self) {
    cai_route_link_desc held = {.struct_size = sizeof held};
    for (uint32_t tried = 0; tried < CAI_MAX_ROUTE_LINKS; tried++) {
        const uint32_t id = 1 + (self->slot + tried) % CAI_MAX_ROUTE_LINKS;
        if (cai_route_link_get(library_of(self), id, &held) != CAI_OK) {
            return id;
        }
    }
    return 0;
}

static cai_result sync(member *self) {
    route_link_node *link = (route_link_node *)self;
    link->sent_transform = member_transform(self);
    cai_route_link_desc desc = link->desc;
    desc.from = to_global(&link->sent_transform, desc.from);
    desc.to = to_global(&link->sent_transform, desc.to);
    desc.teleports = link->crossing == CROSSING_TELEPORT;
    desc.layers = link->enabled ? desc.layers : 0;
    const uint32_t id = arrlenu(self->ids) > 0 ? (uint32_t)self->ids[0] : free_id(self);
    const cai_result result = cai_route_link_set(library_of(self), id, &desc);
    if (result == CAI_OK && arrlenu(self->ids) == 0) {
        arrput(self->ids, id);
    }
    return result;
}

static void before_tick(member *self) {
    const gd_transform at = member_transform(self);
    if (differ(&at, &((route_link_node *)self)->sent_transform, sizeof at)) {
        sync_always(self);
    }
}

static void hear(member *self, const cai_event *event, gd_id herd) {
    (void)herd;
    const route_link_node *link = (route_link_node *)self;
    cai_creature_desc rider = {.struct_size = sizeof rider};
    cai_creature_get_desc(library_of(self), event->creature, &rider);
    if (link->crossing == CROSSING_MOVE && !rider.steer_only) {
        begin_crossing(self->simulation, event->creature, link_as_taken(self->simulation, event).to,
                       link->speed);
    }
}

static const char *warning(void *self) {
    const cai_route_link_desc *desc = &((route_link_node *)self)->desc;
    return is_near(desc->from, desc->to) ? "It leads nowhere. Move End Position away from Start Position."
                                         : NULL;
}

static uint32_t mode(void *self) {
    return 1U << ((route_link_node *)self)->crossing;
}

static void create(void *self) {
    route_link_node *link = self;
    const gd_space *space = space_of(self);
    link->desc = cai_default_route_link_desc(defaults_of(self)->world);
    link->desc.to = times(space->forward, DEFAULT_METRES * space->units_per_metre);
    link->desc.two_way = link->enabled = 1;
    link->speed = defaults_of(self)->species.walk_speed;
}

static const gd_constant crossings[] = {
    {"MOVE", CROSSING_MOVE,
     "It moves to the far end at [member speed], through anything{, and climbs any height at the lower "
     "end|}."},
    {"TELEPORT", CROSSING_TELEPORT, "It is put down at the far end at once."},
    {"SCRIPT", CROSSING_SCRIPT,
     "It waits from [signal Creature3D.link_reached] until [method Creature3D.finish_link]. Meanwhile you "
     "may "
     "suspend and move it."},
    {0},
};
static const gd_enum crossing_enum = {"CreatureRouteLink3D", "Crossing", "CROSSING_", false,
                                      .constants = crossings};

#define FIELD(name, field) #name, field, offsetof(route_link_node, name)
#define SETTING(name) offsetof(route_link_node, desc.name)

static const gd_property properties[] = {
    {FIELD(enabled, GD_SWITCH), .help = "While off, no route takes it."},
    {"bidirectional", GD_SWITCH, SETTING(two_way),
     .help = "Whether it also leads from its end to its start."},
    {"start_position", GD_VECTOR3, SETTING(from),
     .help = "Where it is entered{, on the floor|}, from this node."},
    {"end_position", GD_VECTOR3, SETTING(to), .help = "Where it is left{, on the floor|}, from this node."},
    {FIELD(crossing, GD_CHOICE),
     "How a creature gets across. With [member Creature3D.steer_only], your script always moves the body.",
     .choices = &crossing_enum},
    {FIELD(speed, GD_NUMBER), "With [constant CROSSING_MOVE], how fast a creature crosses.", 0.01, 100,
     .unit = "m/s", .modes = 1U << CROSSING_MOVE},
    {"cost", GD_NUMBER, SETTING(cost), "The walk that it counts as. With 0, the distance between its ends.",
     0, CAI_MAX_COORDINATE, .unit = "m"},
    {"affects", GD_LAYERS, SETTING(layers),
     .help = "It serves creatures whose [member Creature3D.layers] include any of these."},
    {0},
};

static const gd_method signals[] = {
    {"creature_entered", .help = "It is the turn of a [Creature3D], or of a creature of a [CreatureSwarm3D].",
     .arguments = {NODE("creature", "Node3D")}},
    {0},
};

static const member_traits traits = {
    .kind = KIND_ROUTE_LINK, .sync = sync, .before_tick = before_tick, .hear = hear};

const gd_class route_link_class = {
    .name = "CreatureRouteLink3D",
    .parent = "Node3D",
    .brief = "A way that rays cannot find, such as a {ladder|hatch} or a teleporter.",
    .help =
        "Routes take it where it is the shorter way, or the only one. Creatures queue, and cross one at a "
        "time.{ Gaps and ledges need no link: set the jumps of the species.|}",
    .size = sizeof(route_link_node),
    .properties = {properties},
    .signals = signals,
    .enums = (const gd_enum *const[]){&crossing_enum, NULL},
    .traits = &traits,
    .create = create,
    .destroy = member_destroy,
    .notify = member_notify,
    .changed = member_changed,
    .warning = warning,
    .mode = mode,
};
