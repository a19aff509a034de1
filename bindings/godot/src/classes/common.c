/* What several classes do alike. */
#include "classes/classes.h"

void sync_always(member *self) {
    self->stale = true;
    member_id(self);
}

gd_id moving_parent(const member *self) {
    static const char *const movers[] = {"CharacterBody3D", "RigidBody3D", "AnimatableBody3D"};
    gd_object parent = gd_parent(self->instance.object);
    for (size_t i = 0; i < GD_COUNT(movers); i++) {
        if (gd_is(parent, gd_spell(space_of(self), movers[i]))) {
            return gd.object_get_instance_id(parent);
        }
    }
    return 0;
}

simulation *running_simulation(member *self) {
    return member_is_running(self) ? simulation_driver(self->simulation)->simulation : NULL;
}

gd_value positions_of(const cai_route_point *points, uint32_t count) {
    const gd_value packed = gd_packed(GD_TYPE(PACKED_VECTOR3_ARRAY), count);
    cai_vec3 *positions = gd_elements(packed);
    for (uint32_t i = 0; i < count; i++) {
        positions[i] = points[i].position;
    }
    return packed;
}

void make_noise(member *self, cai_noise_desc noise, gd_value range) {
    noise.range = gd_to_float(range) == 0 ? noise.range : (float)gd_to_float(range);
    member_check(self, cai_world_make_noise(library_of(self), &noise));
}
