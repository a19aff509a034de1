#include "frame.h"

#include "backdrop.h"
#include "figures.h"
#include "fixtures.h"
#include "legend.h"
#include "scenes/vector.h"
#include "senses.h"

#define MAX_BACKDROP_PIXELS 4096.0 /* Along a side. Beyond it the backdrop is stretched. */
#define MAX_MESH_PIXELS 1600.0     /* Less, because each of these pixels costs rays. */

frame_view frame_view_of(const sandbox_scene *scene, const char *title) {
    return (frame_view){.title = title, .zoom = 1, .cut = backdrop_cut(scene), .panel = true};
}

void frame_view_free(frame_view *view) {
    cairo_surface_destroy(view->backdrop);
    view->backdrop = NULL;
}

bool frame_locate(const frame_view *view, const sandbox_scene *scene, int x, int y, cai_vec3 *eye) {
    if (x >= view->width)
        return false;
    *eye = (cai_vec3){scene->level.low.x + (float)((x + 0.5 - view->left) / view->scale), view->cut,
                      scene->level.low.z + (float)((y + 0.5 - view->top) / view->scale)};
    return view->scale > 0;
}

uint32_t frame_near_switches(const sandbox_scene *scene, uint32_t *first) {
    const scene_switch *nearest = scene->switches;
    for (const scene_switch *other = scene->switches; other < scene->switches + scene->switch_count; other++)
        if (vec_distance(other->position, scene->player.position) <
            vec_distance(nearest->position, scene->player.position))
            nearest = other;
    uint32_t count = 0;
    *first = 0;
    for (uint32_t i = 0; i < scene->switch_count; i++)
        if (scene->switches[i].area == nearest->area && count++ == 0)
            *first = i;
    return count;
}

/* Where the level's edge goes, so that the focus is in the middle and no more margin shows than must. */
static double scroll(double focus, double level_size, double view_size) {
    if (level_size <= view_size)
        return round((view_size - level_size) / 2);
    return round(fmin(0, fmax(view_size - level_size, view_size / 2 - focus)));
}

static void paint_backdrop(cairo_t *cr, frame_view *view, const sandbox_scene *scene, double scale) {
    double most = scene->level.tiles ? MAX_BACKDROP_PIXELS : MAX_MESH_PIXELS;
    double drawn_scale = fmin(scale, backdrop_fit(&scene->level, most, most));
    if (drawn_scale != view->backdrop_scale || view->cut != view->backdrop_cut) {
        cairo_surface_destroy(view->backdrop);
        view->backdrop = backdrop_create(&scene->level, drawn_scale, view->cut);
        view->backdrop_cut = view->cut;
        view->backdrop_scale = drawn_scale;
    }
    cairo_save(cr);
    cairo_scale(cr, scale / drawn_scale, scale / drawn_scale);
    cairo_set_source_surface(cr, view->backdrop, 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
}

static uint32_t draw_world(cairo_t *cr, frame_view *view, const sandbox_scene *scene, double scale, int width,
                           int height) {
    const sandbox_level *level = &scene->level;
    cai_vec3 size = vec_sub(level->high, level->low);
    cai_vec3 focus = vec_scale(size, 0.5F);
    if (scene->player.actor.id || scene->creature_count > 0)
        focus =
            vec_sub(scene->player.actor.id ? scene->player.position : scene->poses[0].position, level->low);
    cairo_save(cr);
    cairo_rectangle(cr, 0, 0, width, height);
    cairo_clip(cr);
    view->scale = scale;
    view->left = scroll(focus.x * scale, size.x * scale, width);
    view->top = scroll(focus.z * scale, size.z * scale, height);
    view->width = width;
    cairo_translate(cr, view->left, view->top);
    paint_backdrop(cr, view, scene, scale);
    pen_enter_level(cr, level, scale);
    backdrop_draw_edits(cr, level, view->cut);
    uint32_t marks = draw_fixtures(cr, scene);
    draw_senses(cr, scene);
    draw_figures(cr, scene, view->cut);
    if (view->debug_layers)
        draw_debug_lines(cr, scene, view->debug_layers, view->cut);
    cairo_restore(cr);
    return marks;
}

static void draw_key(cairo_t *cr, const char *key, uint32_t colour, const char *meaning) {
    pen_text(cr, 0, 15, 12, COLOUR_TEXT, key);
    pen_text(cr, key[1] ? 64 : 20, 15, 12, colour, meaning);
    cairo_translate(cr, 0, 18);
}

static void draw_switch_keys(cairo_t *cr, const sandbox_scene *scene) {
    uint32_t first = 0;
    uint32_t count = frame_near_switches(scene, &first);
    if (count > 0)
        draw_key(cr, scene->switches[first].area, COLOUR_TEXT, "");
    for (uint32_t i = 0; i < count; i++) {
        const scene_switch *at = &scene->switches[first + i];
        char key[] = {(char)('1' + i), '\0'};
        char text[64];
        (void)snprintf(text, sizeof text, "%s: %s", at->name, at->on ? "yes" : "no");
        draw_key(cr, key, at->on ? 0x6FDC9A : 0xF08F88, text);
    }
}

static void draw_help(cairo_t *cr) {
    static const char *const keys[][2] = {
        {"Click", "send everybody"},
        {"Right", "drag to build walls"},
        {"Middle", "drag to clear walls"},
        {"Arrows", "steer (or W A S D)"},
        {"Shift", "run; Right clears"},
        {"1 to 6", "flip nearest switches"},
        {"Space", "pause"},
        {"Period", "step one tick"},
        {"Tab", "debug lines"},
        {"PgUp/Dn", "cut a mesh at a height"},
        {"+ and -", "zoom"},
        {"F1", "hide this panel"},
        {"Esc", "quit"},
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        draw_key(cr, keys[i][0], COLOUR_FAINT_TEXT, keys[i][1]);
}

void draw_frame(cairo_t *cr, frame_view *view, const sandbox_scene *scene, int width, int height) {
    int world_width = view->panel ? width - LEGEND_WIDTH : width;
    double scale = view->zoom * backdrop_fit(&scene->level, world_width, height);
    pen_colour(cr, COLOUR_PAPER, 1);
    cairo_paint(cr);
    uint32_t marks = draw_world(cr, view, scene, scale, world_width, height);
    if (view->paused)
        pen_label(cr, world_width / 2.0, 24, 20, "paused");
    if (!view->panel)
        return;
    cairo_translate(cr, world_width + 14, 12);
    draw_legend(cr, scene, view->title, marks, scale);
    if (!view->keys)
        return;
    cairo_translate(cr, 0, 12);
    draw_help(cr);
    cairo_translate(cr, 0, 12);
    if (scene->script->action)
        draw_key(cr, "E", COLOUR_TEXT, scene->script->action);
    draw_switch_keys(cr, scene);
}
