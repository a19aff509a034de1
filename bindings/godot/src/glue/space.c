#include "glue/space.h"

#include <stb_ds.h>
#include <string.h>

/* A Transform2D. */
typedef struct flat_transform {
    gd_vector2 x, y, origin;
} flat_transform;

bool gd_load_space_methods(gd_space *space) {
#define ROW(class_3d, class_2d, name, hash_3d, hash_2d)                                                      \
    {{#class_3d, #class_2d}, #name, {hash_3d, hash_2d}, &space->methods.name},
    const struct {
        const char *class_names[2];
        const char *name;
        int64_t hashes[2];
        GDExtensionMethodBindPtr *slot;
    } rows[] = {GD_SPACE_METHODS(ROW)};
    const bool flat = gd_is_2d(space);
    for (size_t i = 0; i < GD_COUNT(rows); i++) {
        if (!gd_load_method(rows[i].class_names[flat], rows[i].name, rows[i].hashes[flat], rows[i].slot)) {
            return false;
        }
    }
    return true;
}

static void append(char **text, const char *part, size_t length) {
    for (size_t i = 0; i < length; i++) {
        arrput(*text, part[i]);
    }
}

/* Appends the choice, word or letter that `text` starts with, and returns the rest. */
static const char *spell_next(const gd_space *space, const char *text, char **spelt) {
    if (*text == '{') {
        const char *bar = strchr(text, '|');
        const char *end = strchr(text, '}');
        const char *start = (gd_is_2d(space) ? bar : text) + 1;
        append(spelt, start, (size_t)((gd_is_2d(space) ? end : bar) - start));
        return end + 1;
    }
    for (const char *const *pair = space->words; pair && *pair; pair += 2) {
        if (*text == *pair[0] && strncmp(text, pair[0], strlen(pair[0])) == 0) {
            append(spelt, pair[1], strlen(pair[1]));
            return text + strlen(pair[0]);
        }
    }
    append(spelt, text, 1);
    return text + 1;
}

const char *gd_spell(const gd_space *space, const char *text) {
    if (!gd_is_2d(space) && !strchr(text, '{')) {
        return text;
    }
    char *spelt = NULL;
    while (*text) {
        text = spell_next(space, text, &spelt);
    }
    arrput(spelt, 0);
    const char *result = memcpy(gd_scratch(arrlenu(spelt)), spelt, arrlenu(spelt));
    arrfree(spelt);
    return result;
}

gd_type gd_type_in(const gd_space *space, gd_type type) {
    switch (gd_is_2d(space) ? type : GD_TYPE(NIL)) {
    case GD_TYPE(VECTOR3):
        return GD_TYPE(VECTOR2);
    case GD_TYPE(PACKED_VECTOR3_ARRAY):
        return GD_TYPE(PACKED_VECTOR2_ARRAY);
    case GD_TYPE(AABB):
        return GD_TYPE(RECT2);
    case GD_TYPE(TRANSFORM3D):
        return GD_TYPE(TRANSFORM2D);
    default:
        return type;
    }
}

static cai_vec3 lift_vector(gd_vector2 v) {
    return (cai_vec3){v.x, v.y, 0};
}

static gd_vector2 lower_vector(cai_vec3 v) {
    return (gd_vector2){v.x, v.y};
}

static gd_transform lift_transform(const flat_transform *at) {
    return from_axes(lift_vector(at->x), lift_vector(at->y), (cai_vec3){0, 0, 1}, lift_vector(at->origin));
}

static flat_transform lower_transform(const gd_transform *at) {
    return (flat_transform){
        {at->rows[0].x, at->rows[1].x}, {at->rows[0].y, at->rows[1].y}, lower_vector(at->origin)};
}

static gd_value lift_points(gd_value points) {
    const size_t count = gd_size(points);
    const gd_value lifted = gd_packed(GD_TYPE(PACKED_VECTOR3_ARRAY), count);
    const gd_vector2 *from = gd_elements(points);
    cai_vec3 *to = gd_elements(lifted);
    for (size_t i = 0; i < count; i++) {
        to[i] = lift_vector(from[i]);
    }
    return lifted;
}

static gd_value lower_points(gd_value points) {
    const size_t count = gd_size(points);
    const gd_value lowered = gd_packed(GD_TYPE(PACKED_VECTOR2_ARRAY), count);
    const cai_vec3 *from = gd_elements(points);
    gd_vector2 *to = gd_elements(lowered);
    for (size_t i = 0; i < count; i++) {
        to[i] = lower_vector(from[i]);
    }
    return lowered;
}

gd_value gd_lift(const gd_space *space, gd_value value) {
    switch (gd_is_2d(space) ? gd_type_of(value) : GD_TYPE(NIL)) {
    case GD_TYPE(VECTOR2):
        return gd_vector3(lift_vector(*(const gd_vector2 *)gd_native(&value)));
    case GD_TYPE(PACKED_VECTOR2_ARRAY):
        return lift_points(value);
    case GD_TYPE(RECT2): {
        const gd_vector2 *rect = gd_native(&value);
        return gd_wrap(GD_TYPE(AABB), (const cai_vec3[]){lift_vector(rect[0]), lift_vector(rect[1])});
    }
    case GD_TYPE(TRANSFORM2D): {
        const gd_transform lifted = lift_transform(gd_native(&value));
        return gd_wrap(GD_TYPE(TRANSFORM3D), &lifted);
    }
    default:
        return value;
    }
}

gd_value gd_lower(const gd_space *space, gd_value value) {
    switch (gd_is_2d(space) ? gd_type_of(value) : GD_TYPE(NIL)) {
    case GD_TYPE(VECTOR3):
        return gd_vector(space, gd_to_vector3(value));
    case GD_TYPE(PACKED_VECTOR3_ARRAY):
        return lower_points(value);
    case GD_TYPE(TRANSFORM3D):
        return gd_transform_value(space, gd_native(&value));
    default:
        return value;
    }
}

gd_value gd_vector(const gd_space *space, cai_vec3 vector) {
    return gd_wrap(gd_type_in(space, GD_TYPE(VECTOR3)), &vector);
}

gd_value gd_transform_value(const gd_space *space, const gd_transform *transform) {
    const flat_transform flat = lower_transform(transform);
    return gd_is_2d(space) ? gd_wrap(GD_TYPE(TRANSFORM2D), &flat) : gd_wrap(GD_TYPE(TRANSFORM3D), transform);
}

gd_transform gd_to_transform(gd_value lifted) {
    return gd_type_of(lifted) == GD_TYPE(TRANSFORM3D) ? *(const gd_transform *)gd_native(&lifted)
                                                      : GD_IDENTITY;
}

gd_box gd_to_box(gd_value lifted) {
    gd_value box = gd_ask(lifted, "abs");
    const cai_vec3 *parts = gd_native(&box);
    return (gd_box){parts[0], plus(parts[0], parts[1])};
}

gd_transform gd_global_transform(const gd_space *space, gd_object node) {
    union {
        gd_transform solid;
        flat_transform flat;
    } at;
    gd_fast_call(space->methods.get_global_transform, node, NULL, &at);
    return gd_is_2d(space) ? lift_transform(&at.flat) : at.solid;
}

void gd_set_global_transform(const gd_space *space, gd_object node, const gd_transform *transform) {
    const flat_transform flat = lower_transform(transform);
    gd_fast_call(space->methods.set_global_transform, node, gd_is_2d(space) ? (const void *)&flat : transform,
                 NULL);
}

gd_id gd_world_of(const gd_space *space, gd_object node) {
    return gd_to_id(gd_ask(gd_ref(node), gd_is_2d(space) ? "get_world_2d" : "get_world_3d"));
}

float gd_turn_between(const gd_space *space, cai_vec3 from, cai_vec3 to) {
    const float turn = (float)gd_to_float(
        GD_CALL(gd_vector3(from), "signed_angle_to", gd_vector3(to), gd_vector3(space->up)));
    return gd_is_2d(space) ? -turn : turn; /* Y points down the screen. */
}

cai_vec3 gd_turned(const gd_space *space, cai_vec3 direction, float turn) {
    return unit(gd_to_vector3(GD_CALL(gd_vector3(direction), "rotated", gd_vector3(space->up),
                                      gd_float(gd_is_2d(space) ? -turn : turn))));
}
