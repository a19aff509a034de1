/* Measures the engine's collision shapes. */
#ifndef SIMULATION_SHAPES_H
#define SIMULATION_SHAPES_H

#include "glue/space.h"

/* A box grown by a radius, which is exact for boxes, spheres and capsules. */
typedef struct solid {
    gd_box core;
    float rounding;
    gd_id resource; /* The mesh that was measured, which is slow to measure again. */
} solid;

bool is_shape_node(const gd_space *space, gd_object node);

/* Updates `shape` from a CollisionShape or CollisionPolygon, in its own space. Returns whether the node has a
 * shape, and is enabled. */
bool measure_shape(const gd_space *space, gd_object node, solid *shape);

gd_box solid_bounds(const solid *shape, const gd_transform *at);

#endif
