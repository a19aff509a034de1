#include "classes/instances.h"

#include <stb_ds.h>

enum {
    TRANSFORM_2D = 0,
    TRANSFORM_3D = 1,
    ROW = 4 /* Floats in a row of an instance's transform, and in its custom data. */
};

static size_t rows_in(const member *owner) {
    return gd_is_2d(space_of(owner)) ? 2 : 3;
}

void instances_attach(instances *self, const member *owner) {
    const gd_space *space = space_of(owner);
    gd_keep(&self->multimesh, gd_new("MultiMesh"));
    gd_set(self->multimesh, "transform_format", gd_int(gd_is_2d(space) ? TRANSFORM_2D : TRANSFORM_3D));
    gd_set(self->multimesh, "use_custom_data", gd_bool(true));
    gd_value drawer = gd_new(gd_spell(space, "MultiMeshInstance3D"));
    gd_set(drawer, "multimesh", self->multimesh);
    /* In 2D a top-level node would leave the swarm's place in the drawing order. */
    gd_set(drawer, gd_is_2d(space) ? "use_parent_material" : "top_level", gd_bool(true));
    self->drawer = gd_to_id(gd_add_hidden_child(owner->instance.object, drawer));
}

/* A quad's Y points up, and the screen's down. */
static gd_value quad_for(gd_value texture) {
    gd_value size = gd_ask(texture, "get_size");
    const gd_vector2 *pixels = gd_native(&size);
    const gd_value quad = gd_new("QuadMesh");
    gd_set(quad, "size", gd_wrap(GD_TYPE(VECTOR2), &(gd_vector2){pixels->x, -pixels->y}));
    return quad;
}

void instances_set_look(instances *self, const member *owner) {
    gd_set(self->multimesh, "mesh",
           !gd_to_id(self->mesh) && gd_to_id(self->texture) ? quad_for(self->texture) : self->mesh);
    if (gd_is_2d(space_of(owner))) {
        gd_set(gd_ref(gd_find(self->drawer)), "texture", self->texture);
    }
}

void instances_begin(instances *self, const member *owner) {
    const size_t floats = arrlenu(owner->ids) * (rows_in(owner) + 1) * ROW;
    if (gd_size(self->buffer) != floats) {
        gd_keep(&self->buffer, gd_packed(GD_TYPE(PACKED_FLOAT32_ARRAY), floats));
        gd_set(self->multimesh, "instance_count", gd_int(arrlen(owner->ids)));
    }
    self->floats = gd_elements(self->buffer);
    self->bounds = GD_NO_BOX;
}

void instances_show(instances *self, const member *owner, uint32_t index, const gd_transform *at,
                    const float custom[4], bool jumped) {
    const size_t rows = rows_in(owner);
    const float origin[] = {at->origin.x, at->origin.y, at->origin.z};
    float *row = self->floats + index * (rows + 1) * ROW;
    /* One that was invisible has nowhere to come from. */
    if (jumped || (row[0] == 0 && row[1] == 0 && row[2] == 0) != is_zero(at->rows[0])) {
        arrput(self->jumped, index);
    }
    for (size_t i = 0; i < rows; i++, row += ROW) {
        memcpy(row, &at->rows[i], sizeof at->rows[i]);
        row[ROW - 1] = origin[i];
    }
    memcpy(row, custom, ROW * sizeof *custom);
    if (!is_zero(at->rows[0])) {
        self->bounds = box_merged(self->bounds, box_round(at->origin, GD_ZERO));
    }
}

/* With the bounds given, the renderer need not transform a box for each instance. */
static void set_bounds(const instances *self, gd_value mesh) {
    const gd_box mesh_box = gd_to_box(gd_ask(mesh, "get_aabb"));
    const float margin = length_of(box_centre(mesh_box)) + 2 * length_of(box_half_size(mesh_box));
    const cai_vec3 bounds[] = {self->bounds.low, minus(self->bounds.high, self->bounds.low)};
    gd_set(self->multimesh, "custom_aabb", GD_CALL(gd_wrap(GD_TYPE(AABB), bounds), "grow", gd_float(margin)));
}

void instances_end(instances *self, const member *owner) {
    const gd_value mesh = gd_get(self->multimesh, "mesh");
    gd_object drawer = gd_find(self->drawer);
    if (self->floats && gd_to_id(mesh) && drawer) {
        if (!box_is_empty(self->bounds)) {
            set_bounds(self, mesh);
        }
        gd_set(self->multimesh, "buffer", self->buffer);
        for (size_t i = 0; i < arrlenu(self->jumped); i++) {
            GD_CALL(self->multimesh, "reset_instance_physics_interpolation", gd_int(self->jumped[i]));
        }
        if (gd_is_2d(space_of(owner))) {
            gd_set_global_transform(space_of(owner), drawer, &GD_IDENTITY);
            gd_ask(gd_ref(drawer), "queue_redraw"); /* Or it would be culled by its first bounds. */
        }
    }
    arrfree(self->jumped);
}

void instances_free(instances *self) {
    gd_keep(&self->multimesh, GD_NIL);
    gd_keep(&self->buffer, GD_NIL);
    arrfree(self->jumped);
}
