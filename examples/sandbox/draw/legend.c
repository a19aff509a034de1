#include "legend.h"

#include "backdrop.h"
#include "figures.h"
#include "fixtures.h"

#include <math.h>
#include <string.h>

enum {
    SAMPLE_SCALE = 24, /* Pixels per metre. */
    BAR_WIDTH = 150
};

static void end_row(cairo_t *cr, double indent, uint32_t colour, const char *text) {
    pen_text(cr, indent, 15, 13, colour, text);
    cairo_translate(cr, 0, LEGEND_ROW);
}

static void begin_sample(cairo_t *cr) {
    cairo_save(cr);
    cairo_translate(cr, 11, 10);
    cairo_scale(cr, SAMPLE_SCALE, SAMPLE_SCALE);
}

static void end_sample(cairo_t *cr, const char *text) {
    cairo_restore(cr);
    end_row(cr, 32, COLOUR_TEXT, text);
}

static void draw_heading(cairo_t *cr, const sandbox_scene *scene, const char *title) {
    /* Cairo gives up for good on text that is not UTF-8, which a file's name need not be. */
    const char *name = strrchr(title, '/') ? strrchr(title, '/') + 1 : title;
    cairo_t *trial = cairo_create(cairo_get_target(cr));
    cairo_text_extents_t extents;
    cairo_set_font_size(trial, 20);
    cairo_text_extents(trial, name, &extents);
    bool readable = cairo_status(trial) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(trial);
    pen_text(cr, 0, 20, 20 * fmin(1, (LEGEND_WIDTH - 30) / fmax(extents.x_advance, 1)), COLOUR_TEXT,
             readable ? name : "level");
    cairo_translate(cr, 0, 28);
    char text[64];
    (void)snprintf(text, sizeof text, "%.2f s, seed %llu", (double)scene->ticks / scene->settings.hz,
                   (unsigned long long)scene->settings.seed);
    end_row(cr, 0, COLOUR_FAINT_TEXT, text);
    if (scene->script->score) {
        (void)snprintf(text, sizeof text, "%s: %u", scene->script->score, (unsigned)scene->score);
        end_row(cr, 0, COLOUR_TEXT, text);
    }
}

static void draw_looks(cairo_t *cr, const sandbox_scene *scene) {
    unsigned counts[LOOK_COUNT] = {[LOOK_PLAYER] = scene->player.actor.id != 0};
    for (uint32_t i = 0; i < scene->creature_count; i++)
        counts[look_of(scene, &scene->poses[i])]++;
    for (int look = 0; look < LOOK_COUNT; look++) {
        if (counts[look] == 0)
            continue;
        char text[64];
        (void)snprintf(text, sizeof text, look == LOOK_PLAYER ? "%s" : "%s: %u", look_styles[look].name,
                       counts[look]);
        begin_sample(cr);
        draw_figure(cr, (enum look)look, (cai_vec3){0}, (cai_vec3){1, 0, 0}, (cai_vec3){1, 0, 0}, 0);
        end_sample(cr, text);
    }
}

static void draw_heights(cairo_t *cr, const sandbox_level *level) {
    for (int x = 0; x < BAR_WIDTH; x++) {
        pen_colour(cr, backdrop_height_colour((double)x / BAR_WIDTH), 1);
        cairo_rectangle(cr, x, 8, 1, 12);
        cairo_fill(cr);
    }
    cairo_translate(cr, 0, LEGEND_ROW);
    char text[64];
    (void)snprintf(text, sizeof text, "height %.1f to %.1f m", round(10 * (double)level->low.y) / 10 + 0.0,
                   level->high.y);
    end_row(cr, 0, COLOUR_FAINT_TEXT, text);
}

static void draw_scale(cairo_t *cr, double pixels_per_metre) {
    double most = 0.8 * BAR_WIDTH / pixels_per_metre;
    double metres = pow(10, floor(log10(most)));
    metres *= 5 * metres <= most ? 5 : 1 + (2 * metres <= most);
    pen_colour(cr, COLOUR_FAINT_TEXT, 1);
    cairo_rectangle(cr, 0, 9, metres * pixels_per_metre, 3);
    cairo_fill(cr);
    char text[32];
    (void)snprintf(text, sizeof text, "%g m", metres);
    end_row(cr, metres * pixels_per_metre + 8, COLOUR_FAINT_TEXT, text);
}

void draw_legend(cairo_t *cr, const sandbox_scene *scene, const char *title, uint32_t marks,
                 double pixels_per_metre) {
    draw_heading(cr, scene, title);
    draw_scale(cr, pixels_per_metre);
    if (!scene->level.tiles)
        draw_heights(cr, &scene->level);
    cairo_translate(cr, 0, 8);
    draw_looks(cr, scene);
    for (int mark = 0; mark < MARK_COUNT; mark++) {
        if (marks & (1U << mark)) {
            begin_sample(cr);
            draw_mark_sample(cr, (enum mark)mark);
            end_sample(cr, mark_names[mark]);
        }
    }
}
