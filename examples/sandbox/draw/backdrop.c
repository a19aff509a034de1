#include "backdrop.h"

#include "scenes/looks.h"
#include "scenes/vector.h"

#define HEADROOM 2.0F      /* Metres above the route at which a roof is cut away. */
#define DETAIL_FROM 6.0    /* Pixels per metre from which tiles get shadows and leaves. */
#define WALL_PROBE_Y 0.55F /* Just above any step. */
#define COLOUR_BUILT 0x8A4B38U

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

static uint32_t colour_at_height(const sandbox_level *level, float height) {
    return backdrop_height_colour((height - level->low.y) / fmax(level->high.y - level->low.y, 0.01));
}

/* Whether a wall or a ledge lies within one pixel of a point of the floor. */
static bool is_at_edge(const sandbox_level *level, cai_vec3 floor, float pixel) {
    cai_vec3 probe = vec_raised(floor, WALL_PROBE_Y + pixel);
    cai_vec3 ahead = {probe.x + pixel, probe.y, probe.z + pixel};
    return level_cast(level, probe, (cai_vec3){1, 0, 0}, pixel).status ||
           level_cast(level, probe, (cai_vec3){0, 0, 1}, pixel).status ||
           !level_cast(level, ahead, (cai_vec3){0, -1, 0}, 2 * (WALL_PROBE_Y + pixel)).status;
}

/* Meshes are drawn by their own rays, so the picture shows just what the creatures can sense. */
static uint32_t mesh_pixel(const sandbox_level *level, cai_vec3 eye, float pixel) {
    cai_vec3 floor;
    cai_hit hit = level_pick(level, eye, &floor);
    if (!hit.status)
        return COLOUR_PAPER;
    uint32_t colour = colour_at_height(level, floor.y);
    double light = fabsf(vec_dot(hit.normal, (cai_vec3){-0.3F, 0.9F, -0.3F}));
    return colour_mix(colour, COLOUR_INK, is_at_edge(level, floor, pixel) ? 0.8 : 0.7 * (1 - light));
}

float backdrop_cut(const sandbox_scene *scene) {
    float height = scene->route.count > 0 ? scene->level.low.y : scene->level.high.y;
    for (uint32_t i = 0; i < scene->route.count; i++)
        height = fmaxf(height, scene->route.points[i].y);
    return height + HEADROOM;
}

static void paint_mesh(cairo_surface_t *surface, const sandbox_level *level, double scale, float cut) {
    uint32_t *pixels = (void *)cairo_image_surface_get_data(surface);
    size_t stride = (size_t)cairo_image_surface_get_stride(surface) / sizeof *pixels;
    cai_vec3 eye = {0, cut, 0};
    for (int y = 0; pixels && y < cairo_image_surface_get_height(surface); y++) {
        eye.z = (float)(level->low.z + (y + 0.5) / scale);
        for (int x = 0; x < cairo_image_surface_get_width(surface); x++) {
            eye.x = (float)(level->low.x + (x + 0.5) / scale);
            pixels[(size_t)y * stride + (size_t)x] = mesh_pixel(level, eye, (float)(1 / scale));
        }
    }
    cairo_surface_mark_dirty(surface);
}

cairo_surface_t *backdrop_create(const sandbox_level *level, double pixels_per_metre, float cut) {
    cai_vec3 size = vec_sub(level->high, level->low);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)fmax(round(size.x * pixels_per_metre), 1),
                                   (int)fmax(round(size.z * pixels_per_metre), 1));
    if (level->tiles)
        paint_tiles(surface, level, pixels_per_metre);
    else
        paint_mesh(surface, level, pixels_per_metre, cut);
    return surface;
}

void backdrop_draw_edits(cairo_t *cr, const sandbox_level *level, float cut) {
    cairo_save(cr);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    for (uint32_t i = 0; i < level->edit_count; i++) {
        const level_edit *edit = &level->edits[i];
        if (edit->corner.y > cut)
            continue;
        uint32_t floor = level->tiles ? tile_colours[TILE_FLOOR] : colour_at_height(level, edit->corner.y);
        pen_colour(cr, edit->solid ? COLOUR_BUILT : floor, 1);
        cairo_rectangle(cr, edit->corner.x, edit->corner.z, 1, 1);
        cairo_fill(cr);
    }
    cairo_restore(cr);
}
