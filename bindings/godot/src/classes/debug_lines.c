#include "classes/debug_lines.h"

enum {
    ARRAY_VERTEX = 0,
    ARRAY_COLOR = 3,
    ARRAY_MAX = 13,
    PRIMITIVE_LINES = 1,
    HIGHEST_Z_INDEX = 4096,
    SHADING_MODE_UNSHADED = 0
};

typedef struct colour {
    float red, green, blue, alpha;
} colour;

static gd_value overlay_material(void) {
    gd_value material = gd_new("StandardMaterial3D");
    gd_set(material, "shading_mode", gd_int(SHADING_MODE_UNSHADED));
    gd_set(material, "vertex_color_use_as_albedo", gd_bool(true));
    gd_set(material, "vertex_color_is_srgb", gd_bool(true));
    gd_set(material, "no_depth_test", gd_bool(true));
    return material;
}

gd_value add_debug_mesh(const gd_space *space, gd_object parent) {
    gd_value mesh = gd_new("ArrayMesh");
    gd_value drawer = gd_new(gd_spell(space, "MeshInstance3D"));
    gd_set(drawer, "mesh", mesh);
    gd_set(drawer, "top_level", gd_bool(true));
    if (gd_is_2d(space)) {
        gd_set(drawer, "z_index", gd_int(HIGHEST_Z_INDEX));
    } else {
        gd_set(drawer, "material_override", overlay_material());
    }
    gd_add_hidden_child(parent, drawer);
    return mesh;
}

static float channel(uint32_t rgb, int shift) {
    return (float)(rgb >> shift & 0xFF) / 255;
}

void fill_debug_mesh(gd_value mesh, cai_world *world, uint32_t layers) {
    uint32_t count = 0;
    gd_ask(mesh, "clear_surfaces");
    cai_world_get_debug_lines(world, layers, NULL, sizeof(cai_debug_line), 0, &count);
    if (count == 0) {
        return;
    }
    cai_debug_line *lines = gd_scratch(count * sizeof *lines);
    cai_world_get_debug_lines(world, layers, lines, sizeof *lines, count, NULL);
    gd_value vertex_array = gd_packed(GD_TYPE(PACKED_VECTOR3_ARRAY), 2 * (size_t)count);
    gd_value colour_array = gd_packed(GD_TYPE(PACKED_COLOR_ARRAY), 2 * (size_t)count);
    cai_vec3 *vertices = gd_elements(vertex_array);
    colour *colours = gd_elements(colour_array);
    for (size_t i = 0; i < count; i++) {
        const uint32_t rgb = lines[i].colour;
        vertices[2 * i] = lines[i].from;
        vertices[2 * i + 1] = lines[i].to;
        colours[2 * i] = colours[2 * i + 1] = (colour){channel(rgb, 16), channel(rgb, 8), channel(rgb, 0), 1};
    }
    gd_value arrays = gd_empty(GD_TYPE(ARRAY));
    for (int i = 0; i < ARRAY_MAX; i++) {
        GD_CALL(arrays, "append",
                i == ARRAY_VERTEX  ? vertex_array
                : i == ARRAY_COLOR ? colour_array
                                   : GD_NIL);
    }
    GD_CALL(mesh, "add_surface_from_arrays", gd_int(PRIMITIVE_LINES), arrays);
}
