#include "picture.h"

#include "backdrop.h"
#include "figures.h"
#include "fixtures.h"
#include "legend.h"

#include <math.h>

enum {
    LEVEL_PIXELS = 1200, /* Along its longer side. */
    LEAST_HEIGHT = 460,
    MARGIN = 16
};

static void draw_track(cairo_t *cr, const sandbox_route *track, enum look look) {
    for (uint32_t i = 0; i < track->count; i++)
        cairo_line_to(cr, track->points[i].x, track->points[i].z);
    pen_colour(cr, colour_mix(look_styles[look].colour, COLOUR_INK, 0.35), look == LOOK_PLAYER ? 0.9 : 0.65);
    cairo_set_line_width(cr, pen_pixels(cr, 1.2));
    cairo_stroke(cr);
}

static uint32_t draw_run(cairo_t *cr, const sandbox_recording *recording) {
    const sandbox_scene *scene = recording->scene;
    uint32_t marks = draw_fixtures(cr, scene);
    for (uint32_t i = 0; i < recording->track_count; i++)
        draw_track(cr, &recording->tracks[scene->poses[i].user_data], look_of(scene, &scene->poses[i]));
    draw_track(cr, &recording->player_track, LOOK_PLAYER);
    draw_figures(cr, scene, INFINITY);
    return marks;
}

bool picture_write(const sandbox_recording *recording, const char *title, const char *path, failure *why) {
    const sandbox_scene *scene = recording->scene;
    double scale = backdrop_fit(&scene->level, LEVEL_PIXELS, LEVEL_PIXELS);
    cairo_surface_t *backdrop = backdrop_create(&scene->level, scale, backdrop_cut(scene));
    int width = cairo_image_surface_get_width(backdrop) + 2 * MARGIN;
    int height = (int)fmax(cairo_image_surface_get_height(backdrop) + 2 * MARGIN, LEAST_HEIGHT);
    cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width + LEGEND_WIDTH, height);
    cairo_t *cr = cairo_create(picture);
    pen_colour(cr, COLOUR_PAPER, 1);
    cairo_paint(cr);

    cairo_translate(cr, MARGIN, MARGIN);
    cairo_save(cr);
    cairo_set_source_surface(cr, backdrop, 0, 0);
    cairo_paint(cr);
    pen_enter_level(cr, &scene->level, scale);
    uint32_t marks = draw_run(cr, recording);
    cairo_restore(cr);
    cairo_translate(cr, width - MARGIN, 0);
    draw_legend(cr, scene, title, marks, scale);
    pen_text(cr, 0, LEGEND_ROW, 13, COLOUR_FAINT_TEXT, "Thin lines are their tracks.");

    bool written = pen_write_png(picture, path, why);
    cairo_destroy(cr);
    cairo_surface_destroy(picture);
    cairo_surface_destroy(backdrop);
    return written;
}
