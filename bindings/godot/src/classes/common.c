#include "classes/classes.h"

#include <math.h>

struct defaults defaults;

void sync_always(member *self) {
    self->stale = true;
    member_id(self);
}

gd_id moving_parent(gd_object node) {
    gd_object parent = gd_parent(node);
    bool moves =
        gd_is(parent, "CharacterBody3D") || gd_is(parent, "RigidBody3D") || gd_is(parent, "AnimatableBody3D");
    return moves ? gd.object_get_instance_id(parent) : 0;
}

static float length(float x, float y, float z) {
    return sqrtf(x * x + y * y + z * z);
}

cai_vec3 scale_of(const gd_transform *transform) {
    const cai_vec3 *rows = transform->rows;
    return (cai_vec3){length(rows[0].x, rows[1].x, rows[2].x), length(rows[0].y, rows[1].y, rows[2].y),
                      length(rows[0].z, rows[1].z, rows[2].z)};
}
