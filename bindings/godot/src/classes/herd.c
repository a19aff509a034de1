/* CreatureHerd3D. */
#include "classes/crowd.h"
#include "simulation/signals.h"

#include <stb_ds.h>

enum {
    MAX_PREVIEW = 100000
};

typedef struct herd_node {
    member member;
    cai_herd_desc desc;
    gd_id target;
    gd_value offsets;
    bool offsets_sent;
} herd_node;

/* A place as scripts see it. */
typedef struct place {
    float right, back;
} place;

/* Either delay may be set first, so their order is not enforced. */
static cai_herd_desc ordered_desc(const herd_node *herd) {
    cai_herd_desc desc = herd->desc;
    desc.max_delay = desc.max_delay < desc.min_delay ? desc.min_delay : desc.max_delay;
    return desc;
}

static cai_result send_offsets(herd_node *herd, cai_herd handle) {
    cai_world *world = herd->member.simulation->world;
    const uint32_t count = (uint32_t)gd_size(herd->offsets);
    const place *places = gd_elements(herd->offsets);
    cai_offset *offsets = gd_scratch(count * sizeof(cai_offset));
    cai_offset *held = gd_scratch(count * sizeof(cai_offset));
    uint32_t held_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        offsets[i] = (cai_offset){-places[i].back, -places[i].right};
    }
    cai_herd_get_offsets(world, handle, held, count, &held_count);
    herd->offsets_sent = true;
    bool changed = held_count != count || differ(held, offsets, count * sizeof *held);
    return changed ? cai_herd_set_offsets(world, handle, offsets, count) : CAI_OK;
}

static cai_result sync(member *self) {
    herd_node *herd = (herd_node *)self;
    simulation *sim = self->simulation;
    cai_herd_desc desc = ordered_desc(herd);
    desc.user_data = user_data_of(self, 0);
    desc.target = actor_of(sim, herd->target);
    cai_herd handle = {arrlenu(self->ids) > 0 ? self->ids[0] : 0};
    cai_herd_desc held = {.struct_size = sizeof held};
    cai_result result = handle.id ? cai_herd_get_desc(sim->world, handle, &held)
                                  : cai_herd_create(sim->world, &desc, &handle);
    if (result == CAI_OK && arrlenu(self->ids) == 0) {
        arrput(self->ids, handle.id);
        sim->leaders_changed = true;
        herd->offsets_sent = false;
    } else if (result == CAI_OK && differ(&held, &desc, sizeof desc)) {
        result = cai_herd_set_desc(sim->world, handle, &desc);
    }
    return result == CAI_OK && !herd->offsets_sent ? send_offsets(herd, handle) : result;
}

static void adopt(member *self) {
    cai_herd_desc saved = {.struct_size = sizeof saved};
    cai_herd_get_desc(self->simulation->world, (cai_herd){self->ids[0]}, &saved);
    adopt_target(self->simulation, ((herd_node *)self)->target, saved.target);
}

static cai_herd_status status_of(member *self) {
    cai_herd_status status = {.struct_size = sizeof status};
    if (self->present && member_id(self)) {
        cai_herd_get_status(self->simulation->world, (cai_herd){self->ids[0]}, &status);
    }
    return status;
}

READER(members, gd_int(status_of(self).members))
READER(lost_members, gd_int(status_of(self).lost_members))
READER(resting, gd_bool(status_of(self).resting))
READER(narrowed, gd_bool(status_of(self).narrowed))
READER(sent, gd_bool(status_of(self).sent))
READER(gathered, gd_bool(status_of(self).arrived))
READER(centre, gd_vector3(status_of(self).centre))
READER(heading, gd_vector3(status_of(self).heading))
READER(speed, gd_float(status_of(self).speed))

static gd_value go_to(void *self, const gd_value *arguments) {
    const cai_vec3 point = gd_to_vector3(arguments[0]);
    if (member_is_running(self)) {
        member_check(self, cai_herd_go_to(library_of(self), (cai_herd){member_id(self)}, &point,
                                          to_small(arguments[1])));
    }
    return GD_NIL;
}

static gd_value recall(void *self, const gd_value *arguments) {
    (void)arguments;
    if (member_is_running(self)) {
        member_check(self, cai_herd_recall(library_of(self), (cai_herd){member_id(self)}));
    }
    return GD_NIL;
}

/* One member speaks for a herd that was sent. */
static void hear(member *self, const cai_event *event, gd_id herd) {
    (void)herd;
    if ((event->type == CAI_EVENT_ARRIVED || event->type == CAI_EVENT_STUCK) && status_of(self).sent) {
        queue_plain_signal(self, event->type == CAI_EVENT_ARRIVED ? "arrived" : "stuck");
    }
}

static gd_value get_members(void *self, const gd_value *arguments) {
    (void)arguments;
    member *herd = self;
    gd_value nodes = gd_array_of(gd_spell(space_of(self), creature_class.name));
    const uint32_t count = status_of(herd).members;
    cai_creature *creatures = gd_scratch(count * sizeof *creatures);
    if (count > 0) {
        cai_herd_get_members(herd->simulation->world, (cai_herd){herd->ids[0]}, creatures, count, NULL);
    }
    for (uint32_t i = 0; i < count; i++) {
        cai_pose pose = {0};
        cai_creature_get_pose(herd->simulation->world, creatures[i], &pose);
        const member *owner = member_of_object(herd->simulation, creatures[i].id, pose.user_data);
        if (owner && owner->instance.class == &creature_class) {
            GD_CALL(nodes, "append", gd_ref(owner->instance.object));
        }
    }
    return nodes;
}

static gd_value preview_places(void *self, const gd_value *arguments) {
    const herd_node *herd = self;
    const int64_t asked = gd_to_int(arguments[0]);
    if (asked < 0 || asked > MAX_PREVIEW) {
        gd_report_error(self, gd_format("count must be 0 to %d", MAX_PREVIEW));
        return gd_empty(GD_TYPE(PACKED_VECTOR2_ARRAY));
    }
    if (herd->desc.pattern == CAI_PATTERN_CUSTOM && gd_size(herd->offsets) > 0) {
        return GD_CALL(herd->offsets, "slice", gd_int(0), arguments[0]);
    }
    const uint32_t count = (uint32_t)asked;
    const cai_herd_desc desc = ordered_desc(herd);
    gd_value result = gd_packed(GD_TYPE(PACKED_VECTOR2_ARRAY), count);
    place *places = gd_elements(result);
    cai_offset *offsets = gd_scratch(count * sizeof(cai_offset));
    cai_herd_preview_pattern(defaults_of(self)->world, &desc, offsets, count);
    for (uint32_t i = 0; i < count; i++) {
        places[i] = (place){-offsets[i].left, -offsets[i].forward};
    }
    return result;
}

static const char *changed(void *self, const gd_property *property) {
    ((herd_node *)self)->offsets_sent &= property->field != GD_OFFSETS;
    return member_changed(self, property);
}

static const char *warning(void *self) {
    const herd_node *herd = self;
    if (!gd_find(herd->target)) {
        return "Its members will stand still until it is sent. Set Target to the node that they should "
               "accompany.";
    }
    bool lacks_offsets = herd->desc.pattern == CAI_PATTERN_CUSTOM && gd_size(herd->offsets) == 0;
    return lacks_offsets ? "The Custom pattern needs Offsets." : NULL;
}

static uint32_t mode(void *self) {
    return 1U << ((herd_node *)self)->desc.pattern;
}

static void create(void *self) {
    ((herd_node *)self)->desc = defaults_of(self)->herd;
}

static const gd_constant patterns[] = {
    {"RINGS", CAI_PATTERN_RINGS, "Rings round a middle place. They do not turn with the herd."},
    {"GRID", CAI_PATTERN_GRID, "Rows and files, about as many of each."},
    {"WEDGE", CAI_PATTERN_WEDGE, "A triangle, tip first."},
    {"COLUMN", CAI_PATTERN_COLUMN, "One behind the other, along the target's trail."},
    {"CUSTOM", CAI_PATTERN_CUSTOM, "As in [member offsets]. Further members line up behind."},
    {0},
};
static const gd_enum pattern_enum = {"CreatureHerd3D", "Pattern", "PATTERN_", false, .constants = patterns};

#define FIELD(name, field) #name, field, offsetof(herd_node, desc.name)

static const gd_property properties[] = {
    {"target", GD_NODE, offsetof(herd_node, target),
     "Whom the herd accompanies. Without one, members stand. See also [CreatureActor3D].",
     .class_name = "Node3D"},
    {FIELD(distance, GD_NUMBER), "From the target to the front of the pattern.", 0, 100, .unit = "m"},
    {FIELD(pattern, GD_CHOICE), "How the places lie where there is room.", .choices = &pattern_enum,
     .group = "Places"},
    {FIELD(spacing, GD_NUMBER), "Between neighbouring places. It must be at least the width of every member.",
     0.04, 100, .unit = "m"},
    {"offsets", GD_OFFSETS, offsetof(herd_node, offsets),
     "The places of [constant PATTERN_CUSTOM], from the herd's centre: x to its right, and y to its rear.",
     -1000, 1000, .unit = "m", .modes = 1U << CAI_PATTERN_CUSTOM},
    {FIELD(min_delay, GD_NUMBER), "Shortest time that a member takes to react.", 0, 10, .unit = "s",
     .group = "Reaction"},
    {FIELD(max_delay, GD_NUMBER),
     "Longest time that a member takes to react. It acts as at least [member min_delay].", 0, 10,
     .unit = "s"},
    {FIELD(graze_radius, GD_NUMBER),
     "How far members wander from their places while the herd stands. With 0 they keep exactly still.", 0,
     100, .unit = "m", .group = "Grazing"},
    {FIELD(graze_pause_time, GD_NUMBER), "Mean time that a member grazes between walks.", 0, 600,
     .unit = "s"},
    {FIELD(lost_distance, GD_NUMBER),
     "Length of trail remembered behind the herd. A member further back takes a route, or with [member "
     "teleport_lost] is lost.",
     1, 1000, .unit = "m", .group = "Stragglers"},
    {FIELD(teleport_lost, GD_SWITCH), .help = "Whether lost members are put on free floor near the herd."},
    {"member_count", GD_INTEGER, .help = "How many members it has, those of swarms included. Read-only.",
     .read = read_members},
    {"lost_count", GD_INTEGER, .help = "How many members are lost. Read-only.", .read = read_lost_members},
    {"resting", GD_SWITCH, .help = "Whether the herd and all members are exactly still. Read-only.",
     .read = read_resting},
    {"narrowed", GD_SWITCH, .help = "Whether the level leaves no room for the whole pattern. Read-only.",
     .read = read_narrowed},
    {"sent", GD_SWITCH, .help = "Whether it is between [method go_to] and [method recall]. Read-only.",
     .read = read_sent},
    {"gathered", GD_SWITCH, .help = "Whether it has gathered where it was sent. Read-only.",
     .read = read_gathered},
    {"centre", GD_VECTOR3, .help = "Global position of the pattern's centre. Read-only.",
     .read = read_centre},
    {"heading", GD_VECTOR3, .help = "The way that it last travelled. Read-only.", .read = read_heading},
    {"speed", GD_NUMBER, .help = "Speed of its centre, in metres per second. Read-only.", .read = read_speed},
    {0},
};

static const gd_method methods[] = {
    {"go_to", go_to,
     "Sends the herd to a global point, where it stays until [method recall]. It ends with [signal arrived] "
     "or "
     "[signal stuck].",
     .arguments = {PLAIN("point", VECTOR3), GAIT_ARGUMENT}},
    {"recall", recall, .help = "Makes it accompany its [member target] again."},
    {"get_members", get_members, "The [Creature3D] nodes in the herd, in the order of their places.",
     .result = {.type = GD_TYPE(ARRAY), .class_name = "Creature3D"}},
    {"preview_places", preview_places,
     "Where this many members would stand in the open, in the form of [member offsets]. It works in the "
     "editor too.",
     PLAIN(NULL, PACKED_VECTOR2_ARRAY), .arguments = {PLAIN("count", INT)}},
    {0},
};

static const gd_method signals[] = {
    {"arrived", .help = "It has gathered at the point that it was sent to."},
    {"stuck", .help = "No way leads to that point, and it has gathered as near as it can."},
    {"creature_lost",
     .help = "A member knows no way back. It is a [Creature3D], or a creature of a [CreatureSwarm3D].",
     .arguments = {NODE("creature", "Node3D")}},
    {"creature_found", .help = "A lost member is with the herd again.",
     .arguments = {NODE("creature", "Node3D")}},
    {0},
};

static const member_traits traits = {
    .kind = CAI_KIND_HERD, .sync = sync, .before_tick = sync_always, .hear = hear, .adopt = adopt};

const gd_class herd_class = {
    .name = "CreatureHerd3D",
    .parent = "Node3D",
    .brief = "Leads creatures after a target, in a pattern.",
    .help =
        "Set [member target], and name this node in the [member Creature3D.herd] of each member. The herd "
        "follows the ground that the target walked, narrows at doors, and gives way to the target.\nThe node "
        "itself does not move. Its position only says where the editor shows the pattern.",
    .size = sizeof(herd_node),
    .properties = {properties},
    .methods = {methods},
    .signals = signals,
    .enums = (const gd_enum *const[]){&pattern_enum, NULL},
    .traits = &traits,
    .create = create,
    .destroy = member_destroy,
    .notify = member_notify,
    .changed = changed,
    .warning = warning,
    .mode = mode,
};
