/* CreatureSwarm3D. */
#include "classes/instances.h"
#include "classes/orders.h"

#include <stb_ds.h>

enum {
    MAX_COUNT = 1000000,
    DEFAULT_COUNT = 100,
    DEFAULT_SPAWN_METRES = 20
};

/* A removed creature leaves an id of 0, so that the others keep their indices. */
typedef struct swarm_node {
    crowd crowd;
    int32_t count;
    cai_vec3 spawn_size;
    instances instances;
} swarm_node;

/* Multiples of an irrational step spread evenly for any count, and are alike on every platform. */
static float spread(size_t index, double step) {
    const double value = 0.5 + step * (double)index;
    return (float)(value - (double)(int64_t)value);
}

static cai_vec3 on_floor(const gd_space *space, float along, float across) {
    return gd_is_2d(space) ? (cai_vec3){along, across, 0} : (cai_vec3){along, 0, across};
}

static cai_result add_at(swarm_node *swarm, size_t index, cai_vec3 position) {
    const cai_vec3 heading = on_floor(space_of(swarm), spread(index, 0.4142135623730951) - 0.5F,
                                      spread(index, 0.7320508075688772) - 0.5F);
    return crowd_add(&swarm->crowd, index, position, heading);
}

static cai_result spawn(swarm_node *swarm, const gd_transform *at) {
    const size_t index = arrlenu(swarm->crowd.member.ids);
    const cai_vec3 size = swarm->spawn_size;
    const cai_vec3 share = on_floor(space_of(swarm), spread(index, 0.7548776662466927) - 0.5F,
                                    spread(index, 0.5698402909980532) - 0.5F);
    return add_at(swarm, index,
                  to_global(at, (cai_vec3){share.x * size.x, share.y * size.y, share.z * size.z}));
}

static cai_result sync(member *self) {
    swarm_node *swarm = (swarm_node *)self;
    const gd_transform at = member_transform(self);
    instances_set_look(&swarm->instances, self);
    for (size_t index = (size_t)swarm->count; index < arrlenu(self->ids); index++) {
        presence_remove(&swarm->crowd.presence, self, index);
    }
    member_keep_objects(self, (size_t)swarm->count);
    cai_result result = crowd_update(&swarm->crowd);
    while (result == CAI_OK && arrlen(self->ids) < swarm->count) {
        result = spawn(swarm, &at);
    }
    return result;
}

static void before_tick(member *self) {
    swarm_node *swarm = (swarm_node *)self;
    crowd_prepare(&swarm->crowd);
    instances_begin(&swarm->instances, self);
}

static void show(member *self, uint32_t index, const cai_pose *pose) {
    swarm_node *swarm = (swarm_node *)self;
    const gd_transform at = crowd_transform(&swarm->crowd, pose, (cai_vec3){1, 1, 1});
    const float custom[] = {pose->speed, pose->gait, pose->state, spread(index, 0.6180339887498949)};
    const bool jumped = self->displaced || (pose->flags & CAI_POSE_TELEPORTED);
    instances_show(&swarm->instances, self, index, &at, custom, jumped);
    crowd_place_body(&swarm->crowd, index, pose->position, jumped);
}

static void after_tick(member *self) {
    swarm_node *swarm = (swarm_node *)self;
    for (uint32_t index = 0; index < arrlenu(self->ids); index++) {
        if (!self->ids[index]) {
            instances_show(&swarm->instances, self, index, &(gd_transform){0}, (const float[4]){0}, false);
        }
    }
    instances_end(&swarm->instances, self);
    self->displaced = false;
}

static bool has_index(member *self, int64_t index) {
    member_id(self);
    return index >= 0 && index < arrlen(self->ids) && self->ids[index];
}

static bool find_pose(member *self, gd_value index, cai_pose *pose) {
    const int64_t at = gd_to_int(index);
    if (!member_is_running(self)) {
        return false;
    }
    if (!has_index(self, at)) {
        gd_report_error(self, at >= 0 && at < arrlen(self->ids)
                                  ? gd_format("creature %s was removed", gd_to_text(index))
                                  : gd_format("index is %s, but the swarm has %d creatures",
                                              gd_to_text(index), (int)arrlen(self->ids)));
        return false;
    }
    if (!member_check(self, cai_creature_get_pose(library_of(self), (cai_creature){self->ids[at]}, pose))) {
        return false;
    }
    pose_on_crossing(self->simulation, pose);
    return true;
}

static gd_value get_creature_transform(void *self, const gd_value *arguments) {
    cai_pose pose;
    const gd_transform at = find_pose(self, arguments[0], &pose)
                                ? crowd_transform(self, &pose, (cai_vec3){1, 1, 1})
                                : GD_IDENTITY;
    return gd_transform_value(space_of(self), &at);
}

static gd_value get_creature_state(void *self, const gd_value *arguments) {
    cai_pose pose;
    return gd_int(find_pose(self, arguments[0], &pose) ? pose.state : CAI_STATE_IDLE);
}

/* Defines a method that makes one call of the library, on `creature`. VECTOR is its second argument. */
#define COMMAND(name, call)                                                                                  \
    static gd_value name(void *self, const gd_value *arguments) {                                            \
        cai_pose pose;                                                                                       \
        if (find_pose(self, arguments[0], &pose)) {                                                          \
            const cai_creature creature = pose.creature;                                                     \
            member_check(self, call);                                                                        \
        }                                                                                                    \
        return GD_NIL;                                                                                       \
    }
#define VECTOR gd_native((gd_value[]){arguments[1]})

COMMAND(teleport_creature, crowd_teleport(self, creature, VECTOR, NULL))
COMMAND(push_creature, cai_creature_push(library_of(self), creature, VECTOR))
COMMAND(send_creature, cai_creature_go_near(library_of(self), creature, VECTOR, to_small(arguments[2]),
                                            (float)gd_to_float(arguments[3])))
COMMAND(launch_creature, cai_creature_throw(library_of(self), creature,
                                            (cai_vec3[]){launch_velocity(space_of(self), arguments + 1)}))
COMMAND(stop_creature, cai_creature_stop(library_of(self), creature))
COMMAND(finish_creature_link, cai_creature_finish_link(library_of(self), creature))
COMMAND(resume_creature, orders_give(self, creature))

static gd_value remove_creature(void *self, const gd_value *arguments) {
    crowd *swarm = self;
    cai_pose pose;
    if (find_pose(self, arguments[0], &pose)) {
        cai_creature_destroy(library_of(self), pose.creature);
        swarm->member.ids[gd_to_int(arguments[0])] = 0;
        presence_remove(&swarm->presence, self, (size_t)gd_to_int(arguments[0]));
    }
    return GD_NIL;
}

static gd_value add_creature(void *self, const gd_value *arguments) {
    member *swarm = self;
    if (!member_is_running(swarm)) {
        return gd_int(-1);
    }
    int64_t index = 0;
    while (has_index(swarm, index)) {
        index++;
    }
    if (index == MAX_COUNT) {
        gd_report_error(self, gd_format("a swarm has at most %d creatures", MAX_COUNT));
        return gd_int(-1);
    }
    member_check(swarm, add_at(self, (size_t)index, gd_to_vector3(arguments[0])));
    ((swarm_node *)self)->count = (int32_t)arrlen(swarm->ids);
    return gd_int(has_index(swarm, index) ? index : -1);
}

static gd_value has_creature(void *self, const gd_value *arguments) {
    return gd_bool(has_index(self, gd_to_int(arguments[0])));
}

static gd_value get_creature_index(void *self, const gd_value *arguments) {
    const uint64_t *bodies = ((crowd *)self)->presence.bodies;
    const uint64_t body = *(const uint64_t *)gd_native((gd_value[]){arguments[0]});
    int64_t index = arrlen(bodies) - 1;
    while (index >= 0 && (!body || bodies[index] != body)) {
        index--;
    }
    return gd_int(index);
}

static int64_t count_living(member *self) {
    int64_t living = 0;
    member_id(self);
    for (size_t i = 0; i < arrlenu(self->ids); i++) {
        living += self->ids[i] != 0;
    }
    return living;
}

READER(living_count, gd_int(count_living(self)))

static const char *warning(void *self) {
    const instances *drawn = &((swarm_node *)self)->instances;
    return gd_to_id(drawn->mesh) || gd_to_id(drawn->texture)
               ? crowd_warning(self)
               : "Its creatures will be invisible. Set a {Mesh|Texture or a Mesh}.";
}

static void notify(void *self, int32_t notification) {
    swarm_node *swarm = self;
    crowd_notify(self, notification);
    if (notification == GD_ENTER_TREE && !gd.in_editor && !swarm->instances.drawer) {
        instances_attach(&swarm->instances, self);
    }
}

static void create(void *self) {
    swarm_node *swarm = self;
    const float side = DEFAULT_SPAWN_METRES * space_of(self)->units_per_metre;
    crowd_create(self);
    swarm->count = DEFAULT_COUNT;
    swarm->spawn_size = on_floor(space_of(self), side, side);
}

static void destroy(void *self) {
    crowd_destroy(self);
    instances_free(&((swarm_node *)self)->instances);
}

#define FIELD(name, field) #name, field, offsetof(swarm_node, name)
#define LOOK(name) #name, GD_RESOURCE, offsetof(swarm_node, instances.name)

static const gd_property properties[] = {
    {LOOK(texture), "Drawn for each creature, centred and facing right.", .class_name = "Texture2D",
     .only = GD_2D},
    {LOOK(mesh),
     "Drawn for each creature, {facing -Z with its feet at the origin|in place of a rectangle of the "
     "texture's size}.",
     .class_name = "Mesh"},
    {FIELD(count, GD_INTEGER),
     "How many indices it has, those of removed creatures included. Raising it adds creatures, and lowering "
     "it removes the last.",
     .max = MAX_COUNT},
    {"living_count", GD_INTEGER, .help = "How many creatures it has now. Read-only.",
     .read = read_living_count},
    {FIELD(spawn_size, GD_VECTOR3),
     "New creatures are spread evenly over a rectangle of this {x and z|size} round the node, facing all "
     "ways. "
     "Place it on open floor.",
     0, CAI_MAX_COORDINATE, .unit = "m"},
    {0},
};

#define INDEX PLAIN("index", INT)

static const gd_method methods[] = {
    {"get_creature_transform", get_creature_transform, "The global transform of one creature.",
     PLAIN(NULL, TRANSFORM3D), .arguments = {INDEX}},
    {"get_creature_state", get_creature_state, "As [member Creature3D.state], for one creature.",
     CHOICE(NULL, state_enum), .arguments = {INDEX}},
    {"teleport_creature", teleport_creature, "As [method Creature3D.teleport], for one creature.",
     .arguments = {INDEX, PLAIN("position", VECTOR3)}},
    {"push_creature", push_creature, "As [method Creature3D.push], for one creature.",
     .arguments = {INDEX, PLAIN("velocity", VECTOR3)}},
    {"send_creature", send_creature, "As [method Creature3D.go_to], for one creature.",
     .arguments = {INDEX, PLAIN("point", VECTOR3), GAIT_ARGUMENT, OPTIONAL("stopping_distance", FLOAT, 0)}},
    {"launch_creature", launch_creature, "As [method Creature3D.launch], for one creature.",
     .arguments = {INDEX, PLAIN("velocity", VECTOR3), OPTIONAL("upward_speed", FLOAT, 0)}},
    {"stop_creature", stop_creature, "As [method Creature3D.stop], for one creature.", .arguments = {INDEX}},
    {"finish_creature_link", finish_creature_link, "As [method Creature3D.finish_link], for one creature.",
     .arguments = {INDEX}},
    {"resume_creature", resume_creature, "Gives one creature the swarm's [member behaviour] again.",
     .arguments = {INDEX}},
    {"remove_creature", remove_creature, "Removes one creature. The others keep their indices.",
     .arguments = {INDEX}},
    {"add_creature", add_creature,
     "Adds a creature at a global position, under the lowest free index. Returns that, or -1.",
     PLAIN(NULL, INT), .arguments = {PLAIN("position", VECTOR3)}},
    {"has_creature", has_creature, "Whether a creature has this index.", PLAIN(NULL, BOOL),
     .arguments = {INDEX}},
    {"get_creature_index", get_creature_index,
     "With [member physics_presence], the index of the creature whose body a ray or an area has met, or -1.",
     PLAIN(NULL, INT), .arguments = {PLAIN("body", RID)}},
    GET_CREATURE_WORLD,
    {0},
};

static const gd_method signals[] = {
    {"creature_event",
     .help = "Something happened to one of its creatures. See [signal CreatureWorld3D.creature_event].",
     .arguments = {PLAIN("event", DICTIONARY)}},
    {0},
};

static const member_traits traits = {
    .kind = CAI_KIND_CREATURE,
    .is_swarm = true,
    .sync = sync,
    .before_tick = before_tick,
    .show = show,
    .after_tick = after_tick,
    .adopt = crowd_adopt,
};

const gd_class swarm_class = {
    .name = "CreatureSwarm3D",
    .parent = "Node3D",
    .brief = "Thousands of creatures, drawn through one MultiMesh.",
    .help = "Its creatures behave like [Creature3D] nodes with the same settings, and have an index in place "
            "of a node. Moving the swarm node does not move them.\nFor animation, {the mesh's|its "
            "material's} shader finds in "
            "[code]INSTANCE_CUSTOM[/code] each creature's speed, gait, state, and a fixed number of its own "
            "from 0 to 1.",
    .size = sizeof(swarm_node),
    .properties = {properties, order_properties, crowd_properties},
    .methods = {methods},
    .signals = signals,
    .traits = &traits,
    .create = create,
    .destroy = destroy,
    .notify = notify,
    .changed = orders_changed,
    .mode = orders_mode,
    .warning = warning,
};
