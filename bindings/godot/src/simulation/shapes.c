#include "simulation/shapes.h"

#include <string.h>

bool is_shape_node(const gd_space *space, gd_object node) {
    return gd_is(node, gd_is_2d(space) ? "CollisionShape2D" : "CollisionShape3D") ||
           gd_is(node, gd_is_2d(space) ? "CollisionPolygon2D" : "CollisionPolygon3D");
}

static float number(gd_value owner, const char *property) {
    return (float)gd_to_float(gd_convert(GD_TYPE(FLOAT), gd_get(owner, property)));
}

static gd_box box_of_points(gd_value points, float half_depth) {
    const bool flat = gd_type_of(points) == GD_TYPE(PACKED_VECTOR2_ARRAY);
    const float *point = gd_elements(points);
    gd_box box = GD_NO_BOX;
    for (size_t left = gd_size(points); left > 0; left--, point += flat ? 2 : 3) {
        box = box_merged(box, box_round((cai_vec3){point[0], point[1], flat ? 0 : point[2]},
                                        (cai_vec3){0, 0, half_depth}));
    }
    return box;
}

static solid centred(float x, float y, float z, float rounding) {
    return (solid){box_round(GD_ZERO, (cai_vec3){x, y, z}), rounding, 0};
}

static solid measure_height_map(gd_value map) {
    solid shape = centred((number(map, "map_width") - 1) / 2, 0, (number(map, "map_depth") - 1) / 2, 0);
    shape.core.low.y = (float)gd_to_float(gd_ask(map, "get_min_height"));
    shape.core.high.y = (float)gd_to_float(gd_ask(map, "get_max_height"));
    return shape;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static solid measure_resource(const gd_space *space, gd_value shape) {
    const char *type = gd_to_text(gd_ask(shape, "get_class"));
    if (starts_with(type, "Sphere") || starts_with(type, "Circle")) {
        return centred(0, 0, 0, number(shape, "radius"));
    }
    if (starts_with(type, "Capsule")) {
        const float radius = number(shape, "radius");
        return centred(0, number(shape, "height") / 2 - radius, 0, radius);
    }
    if (starts_with(type, "Cylinder")) {
        return centred(number(shape, "radius"), number(shape, "height") / 2, number(shape, "radius"), 0);
    }
    if (starts_with(type, "Box")) {
        return (solid){.core = box_round(GD_ZERO, times(gd_to_vector3(gd_get(shape, "size")), 0.5F))};
    }
    if (starts_with(type, "WorldBoundary")) {
        return centred(0, 0, 0, CAI_MAX_COORDINATE * space->units_per_metre);
    }
    if (starts_with(type, "SeparationRay")) {
        return (solid){.core = GD_NO_BOX};
    }
    if (gd_is_2d(space)) {
        return (solid){.core = gd_to_box(gd_lift(space, gd_ask(shape, "get_rect")))};
    }
    if (starts_with(type, "HeightMap")) {
        return measure_height_map(shape);
    }
    const gd_value points = gd_get(shape, starts_with(type, "Convex") ? "points" : "data");
    return (solid){box_of_points(points, 0), 0, gd_to_id(shape)};
}

bool measure_shape(const gd_space *space, gd_object node, solid *shape) {
    const gd_value owner = gd_ref(node);
    const gd_value resource = gd_get(owner, "shape");
    if (!gd_to_id(resource)) {
        *shape = (solid){
            .core = box_of_points(gd_get(owner, "polygon"), (float)gd_to_float(gd_get(owner, "depth")) / 2)};
    } else if (gd_to_id(resource) != shape->resource) {
        *shape = measure_resource(space, resource);
    }
    return !box_is_empty(shape->core) && !gd_to_bool(gd_get(owner, "disabled"));
}

gd_box solid_bounds(const solid *shape, const gd_transform *at) {
    const gd_box core = box_to_global(at, shape->core);
    const cai_vec3 reach = times(
        (cai_vec3){length_of(at->rows[0]), length_of(at->rows[1]), length_of(at->rows[2])}, shape->rounding);
    return (gd_box){minus(core.low, reach), plus(core.high, reach)};
}
