/* CreatureSwarm3D. */
#include "classes/crowd.h"

#include <math.h>
#include <stb_ds.h>

enum {
    MAX_COUNT = 1000000,
    TRANSFORM_3D = 1
};

/* One entry of a MultiMesh's buffer. */
typedef struct instance_data {
    struct {
        cai_vec3 basis;
        float origin;
    } rows[3];
    float speed, gait, state, variation;
} instance_data;

typedef struct swarm_node {
    crowd crowd;
    gd_value mesh;
    int32_t count;
    cai_vec3 spawn_size;
    gd_value multimesh;
    gd_value buffer;
    instance_data *instances; /* In the buffer, while poses are being shown. */
    cai_vec3 low, high;
} swarm_node;

/* Multiples of an irrational step spread evenly for any count, and are alike on every platform. */
static float spread(size_t index, double step) {
    const double value = 0.5 + step * (double)index;
    return (float)(value - (double)(int64_t)value);
}

static cai_result spawn(swarm_node *swarm, const gd_transform *at) {
    const size_t index = arrlenu(swarm->crowd.member.ids);
    const float x = (spread(index, 0.7548776662466927) - 0.5F) * swarm->spawn_size.x;
    const float z = (spread(index, 0.5698402909980532) - 0.5F) * swarm->spawn_size.z;
    const cai_vec3 position = {at->origin.x + at->rows[0].x * x + at->rows[0].z * z,
                               at->origin.y + at->rows[1].x * x + at->rows[1].z * z,
                               at->origin.z + at->rows[2].x * x + at->rows[2].z * z};
    const cai_vec3 heading = {spread(index, 0.4142135623730951) - 0.5F, 0,
                              spread(index, 0.7320508075688772) - 0.5F};
    return crowd_add(&swarm->crowd, position, heading);
}

static void make_multimesh(swarm_node *swarm) {
    gd_keep(&swarm->multimesh, gd_new("MultiMesh"));
    gd_set(swarm->multimesh, "transform_format", gd_int(TRANSFORM_3D));
    gd_set(swarm->multimesh, "use_custom_data", gd_bool(true));
    gd_value drawer = gd_new("MultiMeshInstance3D");
    gd_set(drawer, "multimesh", swarm->multimesh);
    gd_set(drawer, "top_level", gd_bool(true));
    gd_add_hidden_child(swarm->crowd.member.instance.object, drawer);
}

static cai_result sync(member *self) {
    swarm_node *swarm = (swarm_node *)self;
    const gd_transform at = gd_global_transform(self->instance.object);
    gd_set(swarm->multimesh, "mesh", swarm->mesh);
    member_keep_objects(self, (size_t)swarm->count);
    cai_result result = crowd_update(&swarm->crowd);
    while (result == CAI_OK && arrlen(self->ids) < swarm->count) {
        result = spawn(swarm, &at);
    }
    return result;
}

static void before_tick(member *self) {
    swarm_node *swarm = (swarm_node *)self;
    const size_t floats = arrlenu(self->ids) * sizeof(instance_data) / sizeof(float);
    if (gd_size(swarm->buffer) != floats) {
        gd_keep(&swarm->buffer, gd_packed(GD_TYPE(PACKED_FLOAT32_ARRAY), floats));
        gd_set(swarm->multimesh, "instance_count", gd_int(arrlen(self->ids)));
    }
    swarm->instances = gd_elements(swarm->buffer);
    swarm->low = (cai_vec3){INFINITY, INFINITY, INFINITY};
    swarm->high = (cai_vec3){-INFINITY, -INFINITY, -INFINITY};
}

static void include(float value, float *low, float *high) {
    *low = value < *low ? value : *low;
    *high = value > *high ? value : *high;
}

static void show(member *self, uint32_t index, const cai_pose *pose) {
    swarm_node *swarm = (swarm_node *)self;
    const gd_transform at = crowd_transform(&swarm->crowd, pose, (cai_vec3){1, 1, 1});
    swarm->instances[index] =
        (instance_data){{{at.rows[0], at.origin.x}, {at.rows[1], at.origin.y}, {at.rows[2], at.origin.z}},
                        pose->speed,
                        pose->gait,
                        pose->state,
                        spread(index, 0.6180339887498949)};
    include(at.origin.x, &swarm->low.x, &swarm->high.x);
    include(at.origin.y, &swarm->low.y, &swarm->high.y);
    include(at.origin.z, &swarm->low.z, &swarm->high.z);
}

/* With the bounds given, the renderer need not transform a box for each instance. */
static void after_tick(member *self) {
    swarm_node *swarm = (swarm_node *)self;
    if (arrlenu(self->ids) == 0 || !gd_to_id(swarm->mesh)) {
        return;
    }
    const gd_value mesh_box = gd_ask(swarm->mesh, "get_aabb");
    const double margin = gd_to_float(gd_ask(gd_get(mesh_box, "position"), "length")) +
                          gd_to_float(gd_ask(gd_get(mesh_box, "size"), "length"));
    const cai_vec3 bounds[] = {
        swarm->low,
        {swarm->high.x - swarm->low.x, swarm->high.y - swarm->low.y, swarm->high.z - swarm->low.z}};
    gd_set(swarm->multimesh, "custom_aabb",
           GD_CALL(gd_wrap(GD_TYPE(AABB), bounds), "grow", gd_float(margin)));
    gd_set(swarm->multimesh, "buffer", swarm->buffer);
}

static bool find_pose(member *self, gd_value index, cai_pose *pose) {
    const int64_t at = gd_to_int(index);
    if (!member_is_running(self)) {
        return false;
    }
    member_id(self);
    if (at < 0 || at >= arrlen(self->ids)) {
        gd_report_error(self, gd_format("index is %s, but the swarm has %d creatures", gd_to_text(index),
                                        (int)arrlen(self->ids)));
        return false;
    }
    return member_check(self,
                        cai_creature_get_pose(self->simulation->world, (cai_creature){self->ids[at]}, pose));
}

static gd_value get_creature_transform(void *self, const gd_value *arguments) {
    cai_pose pose;
    if (!find_pose(self, arguments[0], &pose)) {
        return gd_empty(GD_TYPE(TRANSFORM3D));
    }
    const gd_transform at = crowd_transform(self, &pose, (cai_vec3){1, 1, 1});
    return gd_wrap(GD_TYPE(TRANSFORM3D), &at);
}

static gd_value get_creature_state(void *self, const gd_value *arguments) {
    cai_pose pose;
    return gd_int(find_pose(self, arguments[0], &pose) ? pose.state : CAI_STATE_IDLE);
}

static gd_value teleport_creature(void *self, const gd_value *arguments) {
    member *swarm = self;
    const cai_vec3 position = gd_to_vector3(arguments[1]);
    cai_pose pose;
    if (find_pose(swarm, arguments[0], &pose)) {
        member_check(swarm, cai_creature_teleport(swarm->simulation->world, pose.creature, &position, NULL));
    }
    return GD_NIL;
}

static gd_value push_creature(void *self, const gd_value *arguments) {
    member *swarm = self;
    const cai_vec3 velocity = gd_to_vector3(arguments[1]);
    cai_pose pose;
    if (find_pose(swarm, arguments[0], &pose)) {
        member_check(swarm, cai_creature_push(swarm->simulation->world, pose.creature, &velocity));
    }
    return GD_NIL;
}

static const char *warning(void *self) {
    return gd_to_id(((swarm_node *)self)->mesh) ? crowd_warning(self)
                                                : "Its creatures will be invisible. Set a Mesh.";
}

static void notify(void *self, int32_t notification) {
    swarm_node *swarm = self;
    crowd_notify(self, notification);
    if (notification == GD_ENTER_TREE && !gd.in_editor && !gd_to_id(swarm->multimesh)) {
        make_multimesh(swarm);
    }
}

static void create(void *self) {
    swarm_node *swarm = self;
    crowd_create(self);
    swarm->count = 100;
    swarm->spawn_size = (cai_vec3){20, 0, 20};
}

static void destroy(void *self) {
    swarm_node *swarm = self;
    member_destroy(self);
    gd_keep(&swarm->multimesh, GD_NIL);
    gd_keep(&swarm->buffer, GD_NIL);
}

#define FIELD(name, field) #name, field, offsetof(swarm_node, name)

static const gd_property properties[] = {
    {FIELD(mesh, GD_RESOURCE), "Drawn for each creature, facing -Z with its feet at the origin.",
     .class_name = "Mesh"},
    {FIELD(count, GD_INTEGER),
     "How many creatures it has. Raising it adds new ones, and lowering it removes the last.",
     .max = MAX_COUNT},
    {FIELD(spawn_size, GD_VECTOR3),
     "New creatures are spread evenly over a rectangle of this x and z round the node, facing all ways. "
     "Place it on open floor.",
     0, CAI_MAX_COORDINATE, .unit = "m"},
    {0},
};

static const gd_method methods[] = {
    {"get_creature_transform",
     get_creature_transform,
     "The global transform of one creature.",
     PLAIN(NULL, TRANSFORM3D),
     {PLAIN("index", INT)}},
    {"get_creature_state",
     get_creature_state,
     "As [member Creature3D.state], for one creature.",
     CHOICE(NULL, state_enum),
     {PLAIN("index", INT)}},
    {"teleport_creature", teleport_creature, "As [method Creature3D.teleport], for one creature.",
     .arguments = {PLAIN("index", INT), PLAIN("position", VECTOR3)}},
    {"push_creature", push_creature, "As [method Creature3D.push], for one creature.",
     .arguments = {PLAIN("index", INT), PLAIN("velocity", VECTOR3)}},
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
            "of a node. Moving the swarm node does not move them.\nFor animation, the mesh's shader finds in "
            "[code]INSTANCE_CUSTOM[/code] each creature's speed, gait, state, and a fixed number of its own "
            "from 0 to 1.",
    .size = sizeof(swarm_node),
    .properties = {properties, crowd_properties},
    .methods = methods,
    .signals = signals,
    .traits = &traits,
    .create = create,
    .destroy = destroy,
    .notify = notify,
    .changed = crowd_changed,
    .warning = warning,
};
