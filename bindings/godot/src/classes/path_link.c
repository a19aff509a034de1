/* CreaturePathLink. */
#include "classes/path_graph.h"

#define FIELD(name, field) #name, field, offsetof(link_node, name)

static const gd_property properties[] = {
    {FIELD(from, GD_NODE), "A point of the parent path.", .class_name = "Marker3D"},
    {FIELD(to, GD_NODE), "Another point of the parent path.", .class_name = "Marker3D"},
    {FIELD(needs_on, GD_NAMES),
     .help = "Names of the level events that must all be on for the link to be open."},
    {FIELD(needs_off, GD_NAMES),
     .help = "Names of the level events that must all be off for the link to be open."},
    {0},
};

static const char *changed(void *self, const gd_property *property) {
    (void)property;
    path_link_changed(((gd_instance *)self)->object);
    return NULL;
}

static const char *warning(void *self) {
    const link_node *link = self;
    if (!gd_instance_of(gd_parent(link->instance.object), &path_class)) {
        return "A link works only as a child of a CreaturePath3D.";
    }
    bool complete = gd_find(link->from) && gd_find(link->to) && link->from != link->to;
    return complete ? NULL : "Set From and To to two different points of the path.";
}

const gd_class link_class = {
    .name = "CreaturePathLink",
    .parent = "Node",
    .brief = "Joins two points of a path, while level events allow.",
    .help = "Add it as a child of a [CreaturePath3D]. Between two points that the chain joins already, it "
            "gates that way. Between any others it adds a way, such as a loop or a short cut. Followers use "
            "it in both directions.",
    .size = sizeof(link_node),
    .properties = {properties},
    .changed = changed,
    .warning = warning,
};
