/* The 2D/3D adapter. Each class is written once, in the names and types of 3D, and registered for both
 * spaces. Values are lifted to 3D on their way in from the engine, and lowered on their way out. */
#ifndef GLUE_SPACE_H
#define GLUE_SPACE_H

#include "glue/value.h"

/* Methods that are called too often to look up by name: the class in 3D and in 2D, the method, and the hash
 * of each signature in `--dump-extension-api`. A cai_vec3 with a z of 0 serves for a Vector2. */
#define GD_SPACE_METHODS(X)                                                                                  \
    X(Node3D, CanvasItem, get_global_transform, 3229777777, 3814499831)                                      \
    X(Node3D, Node2D, set_global_transform, 2952846383, 2761652528)                                          \
    X(Node3D, Node2D, set_global_position, 3460891852, 743155724)                                            \
    X(Node3D, Node2D, set_position, 3460891852, 743155724)                                                   \
    X(RayCast3D, RayCast2D, add_exception_rid, 2722037293, 2722037293)                                       \
    X(RayCast3D, RayCast2D, clear_exceptions, 3218959716, 3218959716)                                        \
    X(RayCast3D, RayCast2D, force_raycast_update, 3218959716, 3218959716)                                    \
    X(RayCast3D, RayCast2D, get_collider, 1981248198, 1981248198)                                            \
    X(RayCast3D, RayCast2D, get_collider_rid, 2944877500, 2944877500)                                        \
    X(RayCast3D, RayCast2D, get_collision_normal, 3360562783, 3341600327)                                    \
    X(RayCast3D, RayCast2D, get_collision_point, 3360562783, 3341600327)                                     \
    X(RayCast3D, RayCast2D, is_colliding, 36873697, 36873697)                                                \
    X(RayCast3D, RayCast2D, set_collision_mask, 1286410249, 1286410249)                                      \
    X(RayCast3D, RayCast2D, set_target_position, 3460891852, 743155724)

#define GD_DECLARE_SPACE_METHOD(class_3d, class_2d, name, hash_3d, hash_2d) GDExtensionMethodBindPtr name;

enum gd_dimensions {
    GD_3D = 1,
    GD_2D = 2
};

typedef struct gd_space {
    enum gd_dimensions dimensions;
    float units_per_metre;
    cai_vec3 up;
    cai_vec3 forward;         /* Of a node, in its own axes. */
    const char *const *words; /* Pairs of a word of 3D and this space's. Ends with NULL. */
    struct {
        GD_SPACE_METHODS(GD_DECLARE_SPACE_METHOD)
    } methods;
} gd_space;

bool gd_load_space_methods(gd_space *space);

static inline bool gd_is_2d(const gd_space *space) {
    return space->dimensions == GD_2D;
}

/* A name or a help text in this space's words. "{a|b}" is "a" in 3D, and "b" in 2D. */
const char *gd_spell(const gd_space *space, const char *text);

gd_type gd_type_in(const gd_space *space, gd_type type);

/* Converts vectors, arrays of them, boxes and transforms. Any other value passes. */
gd_value gd_lift(const gd_space *space, gd_value value);
gd_value gd_lower(const gd_space *space, gd_value value);

gd_value gd_vector(const gd_space *space, cai_vec3 vector);                        /* Lowered. */
gd_value gd_transform_value(const gd_space *space, const gd_transform *transform); /* Lowered. */
gd_transform gd_to_transform(gd_value lifted);
gd_box gd_to_box(gd_value lifted);

gd_transform gd_global_transform(const gd_space *space, gd_object node);
void gd_set_global_transform(const gd_space *space, gd_object node, const gd_transform *transform);

/* The id of the World3D or World2D that a node is in. */
gd_id gd_world_of(const gd_space *space, gd_object node);

/* Without its upward part. */
static inline cai_vec3 gd_level(const gd_space *space, cai_vec3 v) {
    return minus(v, times(space->up, dot(v, space->up)));
}

/* The level direction that a node faces, or zero. */
static inline cai_vec3 gd_heading_of(const gd_space *space, const gd_transform *at) {
    return unit(gd_level(space, to_global_direction(at, space->forward)));
}

/* Radians from one level direction to another, positive to the left. */
float gd_turn_between(const gd_space *space, cai_vec3 from, cai_vec3 to);
cai_vec3 gd_turned(const gd_space *space, cai_vec3 direction, float turn);

#endif
