#include "backdrop.h"

#include "scenes/vector.h"

#define HEADROOM 2.0F      /* Metres above the route at which a roof is cut away. */
#define DETAIL_FROM 6.0    /* Pixels per metre from which tiles get shadows and leaves. */
#define WALL_PROBE_Y 0.55F /* Just above any step. */

static const uint32_t tile_colours[TILE_KINDS] = {
    [TILE_FLOOR] = 0xDAD5C8, [TILE_GRASS] = 0xA9CB7E, [TILE_SWAMP] = 0x93A06B,
    [TILE_SAND] = 0xE3D2A2,  [TILE_FORD] = 0x5B9BC4,  [TILE_PIT] = 0x20252C,
    [TILE_WALL] = 0x4C5664,  [TILE_TREE] = 0x2F5A3C,  [TILE_WATER] = 0x5B9BC4,
};

double backdrop_fit(const sandbox_level *level, double width, double height) {
    return fmin(width / fmax(level->high.x - level->low.x, 1),
                height / fmax(level->high.z - level->low.z, 1));
}

static uint8_t tile_under_props(const tile_map *map, int column, int row) {
    return tiles_get(map, column, row) & (TILE_BLOCKED - 1);
}

static double tile_noise(int column, int row, int draw) {
    uint64_t state = ((uint64_t)column << 40) + ((uint64_t)row << 16) + (uint64_t)draw;
    return random_share(&state);
}

static void paint_ground(cairo_t *cr, const tile_map *map, int column, int row) {
    uint32_t colour = tile_colours[tile_under_props(map, column, row)];
    pen_colour(cr, colour_mix(colour, COLOUR_INK, 0.04 * tile_noise(column, row, 0)), 1);
    cairo_rectangle(cr, column, row, 1, 1);
    cairo_fill(cr);
}

static bool is_tall(const tile_map *map, int column, int row) {
    uint8_t tile = tile_under_props(map, column, row);
    return tile == TILE_WALL || tile == TILE_TREE;
}

/* The light comes from the top left. */
static void paint_shadow(cairo_t *cr, const tile_map *map, int column, int row) {
    if (is_tall(map, column, row))
        return;
    if (is_tall(map, column - 1, row))
        cairo_rectangle(cr, column, row, 0.18, 1);
    if (is_tall(map, column, row - 1))
        cairo_rectangle(cr, column, row, 1, 0.18);
    if (is_tall(map, column - 1, row - 1))
        cairo_rectangle(cr, column, row, 0.18, 0.18);
    pen_colour(cr, COLOUR_INK, 0.16);
    cairo_fill(cr);
}

static void paint_leaves(cairo_t *cr, const tile_map *map, int column, int row) {
    if (tile_under_props(map, column, row) != TILE_TREE)
        return;
    double x = column + 0.38 + 0.24 * tile_noise(column, row, 1);
    double z = row + 0.38 + 0.24 * tile_noise(column, row, 2);
    double radius = 0.44 + 0.16 * tile_noise(column, row, 3);
    pen_colour(cr, colour_mix(0x35663F, 0x4A8049, tile_noise(column, row, 4)), 1);
    pen_disc(cr, x, z, radius);
    cairo_fill(cr);
}

static void paint_tiles(cairo_surface_t *surface, const sandbox_level *level, double scale) {
    static void (*const layers[])(cairo_t *, const tile_map *, int, int) = {paint_ground, paint_shadow,
                                                                            paint_leaves};
    cairo_t *cr = cairo_create(surface);
    pen_enter_level(cr, level, scale);
    for (size_t layer = 0; layer < (scale >= DETAIL_FROM ? COUNT_OF(layers) : 1); layer++) {
        cairo_set_antialias(cr, layer == 0 ? CAIRO_ANTIALIAS_NONE : CAIRO_ANTIALIAS_DEFAULT);
        for (int row = 0; row < level->tiles->height; row++)
            for (int column = 0; column < level->tiles->width; column++)
                layers[layer](cr, level->tiles, column, row);
    }
    cairo_destroy(cr);
}

uint32_t backdrop_height_colour(double share) {
    static const uint32_t stops[] = {0x5F93A8, 0x8FBF9A, 0xD5D79A, 0xE2B98A, 0xF6EDE4};
    const size_t last = COUNT_OF(stops) - 1;
    double place = fmin(fmax(share, 0), 0.999) * (double)last;
    return colour_mix(stops[(int)place], stops[(int)place + 1], place - floor(place));
}

/* Whether a wall or a ledge lies within one pixel of a point of the floor. */
static bool is_at_edge(const sandbox_level *level, cai_vec3 floor, float pixel) {
    cai_vec3 probe = vec_raised(floor, WALL_PROBE_Y + pixel);
    cai_vec3 ahead = {probe.x + pixel, probe.y, probe.z + pixel};
    return level_cast(level, probe, (cai_vec3){1, 0, 0}, pixel).status ||
           level_cast(level, probe, (cai_vec3){0, 0, 1}, pixel).status ||
           !level_cast(level, ahead, (cai_vec3){0, -1, 0}, 2 * (WALL_PROBE_Y + pixel)).status;
}

/* Looks through ceilings, which face down, unless there is nothing else. */
static cai_hit look_down(const sandbox_level *level, cai_vec3 eye) {
    const cai_vec3 down = {0, -1, 0};
    float depth = eye.y - level->low.y + 1;
    cai_hit first = level_cast(level, eye, down, depth);
    cai_hit hit = first;
    while (hit.status && hit.normal.y < 0) {
        float skipped = hit.distance + 0.05F;
        hit = level_cast(level, vec_raised(eye, -skipped), down, depth);
        hit.distance += skipped;
    }
    return hit.status ? hit : first;
}

/* Meshes are drawn by their own rays, so the picture shows just what the creatures can sense. */
static uint32_t mesh_pixel(const sandbox_level *level, cai_vec3 eye, float pixel) {
    cai_hit hit = look_down(level, eye);
    if (!hit.status && eye.y < level->high.y) {
        eye.y = level->high.y + 1;
        hit = look_down(level, eye);
    }
    if (!hit.status)
        return COLOUR_PAPER;
    cai_vec3 floor = vec_raised(eye, -hit.distance);
    uint32_t colour =
        backdrop_height_colour((floor.y - level->low.y) / fmax(level->high.y - level->low.y, 0.01));
    double light = fabsf(vec_dot(hit.normal, (cai_vec3){-0.3F, 0.9F, -0.3F}));
    return colour_mix(colour, COLOUR_INK, is_at_edge(level, floor, pixel) ? 0.8 : 0.7 * (1 - light));
}

static float eye_height(const sandbox_scene *scene) {
    float height = scene->route.count > 0 ? scene->level.low.y : scene->level.high.y;
    for (uint32_t i = 0; i < scene->route.count; i++)
        height = fmaxf(height, scene->route.points[i].y);
    return height + HEADROOM;
}

static void paint_mesh(cairo_surface_t *surface, const sandbox_scene *scene, double scale) {
    const sandbox_level *level = &scene->level;
    uint32_t *pixels = (void *)cairo_image_surface_get_data(surface);
    size_t stride = (size_t)cairo_image_surface_get_stride(surface) / sizeof *pixels;
    cai_vec3 eye = {0, eye_height(scene), 0};
    for (int y = 0; pixels && y < cairo_image_surface_get_height(surface); y++) {
        eye.z = (float)(level->low.z + (y + 0.5) / scale);
        for (int x = 0; x < cairo_image_surface_get_width(surface); x++) {
            eye.x = (float)(level->low.x + (x + 0.5) / scale);
            pixels[(size_t)y * stride + (size_t)x] = mesh_pixel(level, eye, (float)(1 / scale));
        }
    }
    cairo_surface_mark_dirty(surface);
}

cairo_surface_t *backdrop_create(const sandbox_scene *scene, double pixels_per_metre) {
    cai_vec3 size = vec_sub(scene->level.high, scene->level.low);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)fmax(round(size.x * pixels_per_metre), 1),
                                   (int)fmax(round(size.z * pixels_per_metre), 1));
    if (scene->level.tiles)
        paint_tiles(surface, &scene->level, pixels_per_metre);
    else
        paint_mesh(surface, scene, pixels_per_metre);
    return surface;
}
