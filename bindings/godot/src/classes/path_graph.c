#include "classes/path_graph.h"

#include <stb_ds.h>

uint32_t point_index(const path_graph *graph, gd_id marker) {
    for (uint32_t i = 0; marker && i < arrlenu(graph->points); i++) {
        if (graph->points[i].marker == marker) {
            return i;
        }
    }
    return CAI_NO_INDEX;
}

uint64_t event_bits(const path_graph *graph, gd_value names) {
    uint64_t bits = 0;
    for (size_t i = 0, count = gd_size(names); i < count; i++) {
        int64_t bit = gd_to_int(GD_CALL(graph->event_names, "find", gd_at(names, i)));
        bits |= bit >= 0 ? (uint64_t)1 << bit : 0;
    }
    return bits;
}

static uint64_t number_events(path_graph *graph, gd_value names) {
    for (size_t i = 0, count = gd_size(names); i < count; i++) {
        gd_value name = gd_at(names, i);
        if (gd_to_bool(GD_CALL(graph->event_names, "has", name))) {
            continue;
        }
        if (gd_size(graph->event_names) == CAI_MAX_LEVEL_EVENTS) {
            graph->problem = "Its links name more than 64 level events.";
        } else {
            GD_CALL(graph->event_names, "append", name);
        }
    }
    return event_bits(graph, names);
}

/* Adds the markers under a node as a chain from `previous`, and returns the chain's last point. */
static uint32_t add_chain(path_graph *graph, gd_object parent, uint32_t previous, bool chain) {
    for (int64_t i = 0, count = gd_child_count(parent); i < count; i++) {
        gd_object child = gd_child(parent, i);
        const gd_id marker = gd.object_get_instance_id(child);
        if (!gd_is(child, gd_spell(graph->space, "Marker3D")) || !gd_find_in_tree(marker)) {
            continue;
        }
        const uint32_t index = (uint32_t)arrlenu(graph->points);
        arrput(graph->points, ((path_point){marker, gd_child_count(child)}));
        if (chain && previous != CAI_NO_INDEX) {
            arrput(graph->links, ((cai_link){previous, index, 0, 0}));
        }
        add_chain(graph, child, index, chain);
        previous = index;
    }
    return previous;
}

/* A link takes the place of a free one between the same points, so that it can gate the chain. */
static void add_link(path_graph *graph, const link_node *node) {
    const uint64_t needs_on = number_events(graph, node->needs_on);
    const uint64_t needs_off = number_events(graph, node->needs_off);
    const cai_link link = {point_index(graph, node->from), point_index(graph, node->to), needs_on, needs_off};
    if (link.from == CAI_NO_INDEX || link.to == CAI_NO_INDEX || link.from == link.to) {
        graph->problem = "One of its links does not join two of its points, and is left out.";
        return;
    }
    for (size_t i = 0; i < arrlenu(graph->links); i++) {
        cai_link *other = &graph->links[i];
        bool same_ends = (other->from == link.from && other->to == link.to) ||
                         (other->from == link.to && other->to == link.from);
        if (same_ends && !other->needs_on && !other->needs_off) {
            *other = link;
            return;
        }
    }
    arrput(graph->links, link);
}

void free_graph(path_graph *graph) {
    arrfree(graph->points);
    arrfree(graph->positions);
    arrfree(graph->links);
    gd_keep(&graph->event_names, GD_NIL);
}

static void read_children(path_graph *graph, gd_object path, bool chain) {
    free_graph(graph);
    gd_keep(&graph->event_names, gd_empty(GD_TYPE(PACKED_STRING_ARRAY)));
    graph->problem = NULL;
    graph->last_of_trunk = add_chain(graph, path, CAI_NO_INDEX, chain);
    for (int64_t i = 0, count = gd_child_count(path); i < count; i++) {
        const link_node *link = gd_instance_of(gd_child(path, i), &link_class);
        if (link) {
            add_link(graph, link);
        }
    }
    if (arrlenu(graph->points) > 1 && arrlenu(graph->links) == 0) {
        graph->problem = "None of its points are linked. Turn Chain on, or add CreaturePathLink children.";
    }
    arrsetlen(graph->positions, arrlenu(graph->points));
}

static bool read_positions(path_graph *graph) {
    for (size_t i = 0; i < arrlenu(graph->points); i++) {
        gd_object marker = gd_find_in_tree(graph->points[i].marker);
        if (!marker || gd_child_count(marker) != graph->points[i].children) {
            return false;
        }
        graph->positions[i] = gd_global_transform(graph->space, marker).origin;
    }
    return true;
}

bool update_graph(path_graph *graph, const gd_instance *path, bool chain) {
    graph->space = path->space;
    if (graph->is_current && !gd.in_editor && read_positions(graph)) {
        return false;
    }
    read_children(graph, path->object, chain);
    graph->is_current = read_positions(graph);
    return true;
}
