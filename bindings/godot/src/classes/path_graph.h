/* The points and links that the children of a CreaturePath3D describe. */
#ifndef CLASSES_PATH_GRAPH_H
#define CLASSES_PATH_GRAPH_H

#include "classes/classes.h"

/* A CreaturePathLink. */
typedef struct link_node {
    gd_instance instance;
    gd_id from, to;
    gd_value needs_on, needs_off;
} link_node;

typedef struct path_point {
    gd_id marker;
    int64_t children; /* When the graph was read: a change means a new branch. */
} path_point;

typedef struct path_graph {
    const gd_space *space;
    path_point *points;
    cai_vec3 *positions; /* Global. */
    cai_link *links;
    gd_value event_names; /* Entry n names bit n. */
    uint32_t last_of_trunk;
    const char *problem; /* With the children, or NULL. */
    bool is_current;
} path_graph;

/* Reads the positions, and the children too if they have changed. Returns whether it read those. */
bool update_graph(path_graph *graph, const gd_instance *path, bool chain);
void free_graph(path_graph *graph);

uint32_t point_index(const path_graph *graph, gd_id marker);  /* Or CAI_NO_INDEX. */
uint64_t event_bits(const path_graph *graph, gd_value names); /* Leaves out names that no link uses. */

/* Tells the path above a link that it must read its children again. */
void path_link_changed(gd_object link);

#endif
