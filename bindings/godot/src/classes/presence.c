#include "classes/presence.h"

#include <stb_ds.h>

enum {
    BODY_MODE_STATIC = 0,
    BODY_MODE_KINEMATIC = 1,
    BODY_STATE_TRANSFORM = 0
};

static gd_value server_of(const member *owner) {
    return gd_singleton(gd_is_2d(space_of(owner)) ? "PhysicsServer2D" : "PhysicsServer3D");
}

static gd_value new_shape(const presence *self, const gd_space *space) {
    const gd_value shape = gd_new(gd_is_2d(space) ? "CircleShape2D" : "CapsuleShape3D");
    gd_set(shape, "height", gd_float(self->height));
    gd_set(shape, "radius", gd_float(self->radius));
    return shape;
}

static uint64_t new_body(presence *self, const member *owner) {
    const gd_value server = server_of(owner);
    if (!gd_to_id(self->shape)) {
        gd_keep(&self->shape, new_shape(self, space_of(owner)));
    }
    gd_value body = gd_ask(server, "body_create");
    GD_CALL(server, "body_add_shape", body, gd_ask(self->shape, "get_rid"));
    GD_CALL(server, "body_attach_object_instance_id", body, gd_int((int64_t)owner->instance.id));
    GD_CALL(server, "body_set_collision_layer", body, gd_int(self->sent_layers));
    GD_CALL(server, "body_set_collision_mask", body, gd_int(0));
    return *(const uint64_t *)gd_native(&body);
}

void presence_place(presence *self, const member *owner, size_t index, cai_vec3 feet, bool jumped) {
    const gd_space *space = space_of(owner);
    gd_scope scope = gd_begin_scope();
    while (arrlenu(self->bodies) <= index) {
        arrput(self->bodies, 0);
    }
    const bool is_new = !self->bodies[index];
    if (is_new) {
        self->bodies[index] = new_body(self, owner);
    }
    const gd_value server = server_of(owner);
    const gd_value body = gd_wrap(GD_TYPE(RID), &self->bodies[index]);
    gd_transform at = GD_IDENTITY;
    at.origin = plus(feet, times(space->up, self->height / 2));
    /* A kinematic body would sweep to its new place, and hurl whatever it met. */
    if (is_new || jumped) {
        GD_CALL(server, "body_set_mode", body, gd_int(BODY_MODE_STATIC));
    }
    GD_CALL(server, "body_set_state", body, gd_int(BODY_STATE_TRANSFORM), gd_transform_value(space, &at));
    if (is_new || jumped) {
        GD_CALL(server, "body_set_mode", body, gd_int(BODY_MODE_KINEMATIC));
    }
    if (is_new) {
        GD_CALL(server, "body_set_space", body,
                gd_get(gd_ref(gd_find(owner->simulation->space_id)), "space"));
    }
    gd_end_scope(scope);
}

bool presence_update(presence *self, const member *owner, const cai_species_desc *species) {
    const float radius = self->enabled ? species->radius : 0;
    const float height = greater(species->height, 2 * radius);
    if (radius == self->radius && height == self->height && self->layers == self->sent_layers) {
        return false;
    }
    presence_clear(self, owner);
    self->radius = radius;
    self->height = height;
    self->sent_layers = self->layers;
    return true;
}

void presence_remove(presence *self, const member *owner, size_t index) {
    if (index < arrlenu(self->bodies) && self->bodies[index]) {
        GD_CALL(server_of(owner), "free_rid", gd_wrap(GD_TYPE(RID), &self->bodies[index]));
        self->bodies[index] = 0;
    }
}

void presence_clear(presence *self, const member *owner) {
    for (size_t i = 0; i < arrlenu(self->bodies); i++) {
        presence_remove(self, owner, i);
    }
    arrfree(self->bodies);
    gd_keep(&self->shape, GD_NIL);
    self->radius = 0;
}
