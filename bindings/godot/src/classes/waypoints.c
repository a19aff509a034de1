/* CreatureWaypoint3D, and reading a patrol's points. */
#include "classes/waypoints.h"

#include <stb_ds.h>

typedef struct waypoint_node {
    gd_instance instance;
    float wait_time;
    uint32_t sets_facing;
} waypoint_node;

static cai_waypoint *read_curve(const gd_space *space, gd_object path) {
    const gd_value curve = gd_get(gd_ref(path), "curve");
    const gd_value points = gd_to_id(curve) ? gd_lift(space, gd_ask(curve, "tessellate")) : GD_NIL;
    const gd_transform at = gd_global_transform(space, path);
    const cai_vec3 *local = gd_elements(points);
    size_t count = gd_size(points);
    count -= count > 1 && is_near(local[0], local[count - 1]); /* A closed curve repeats its first point. */
    cai_waypoint *waypoints = NULL;
    for (size_t i = 0; i < count; i++) {
        arrput(waypoints, ((cai_waypoint){.position = to_global(&at, local[i])}));
    }
    return waypoints;
}

cai_waypoint *read_waypoints(const gd_space *space, gd_object node) {
    if (gd_is(node, gd_spell(space, "Path3D"))) {
        return read_curve(space, node);
    }
    cai_waypoint *waypoints = NULL;
    for (int64_t i = 0, count = node ? gd_child_count(node) : 0; i < count; i++) {
        gd_object child = gd_child(node, i);
        if (gd_is(child, gd_spell(space, "Marker3D")) && gd_find_in_tree(gd.object_get_instance_id(child))) {
            const waypoint_node *own = gd_instance_of(child, &waypoint_class);
            const gd_transform at = gd_global_transform(space, child);
            arrput(waypoints,
                   ((cai_waypoint){at.origin, own ? own->wait_time : 0,
                                   own && own->sets_facing ? gd_heading_of(space, &at) : GD_ZERO}));
        }
    }
    return waypoints;
}

static void create(void *self) {
    ((waypoint_node *)self)->wait_time = 2;
}

#define FIELD(name, field) #name, field, offsetof(waypoint_node, name)

static const gd_property properties[] = {
    {FIELD(wait_time, GD_NUMBER), "How long a patrol stands here. With 0 it passes without braking.", 0,
     100000, .unit = "s"},
    {FIELD(sets_facing, GD_SWITCH),
     .help = "Whether it faces along this node's {-Z|X} while it waits, rather than the way it came."},
    {0},
};

const gd_class waypoint_class = {
    .name = "CreatureWaypoint3D",
    .parent = "Marker3D",
    .brief = "A point at which a patrol waits.",
    .help = "Put it among the markers under the node that [member Creature3D.patrol_path] names.",
    .size = sizeof(waypoint_node),
    .properties = {properties},
    .create = create,
};
