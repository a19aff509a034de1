#include "pen.h"

#include <errno.h>
#include <math.h>
#include <string.h>

static double channel(uint32_t colour, int shift) {
    return (colour >> shift) & 0xFFU;
}

uint32_t colour_mix(uint32_t from, uint32_t to, double share) {
    share = fmin(fmax(share, 0), 1);
    uint32_t mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= (uint32_t)(channel(from, shift) + (channel(to, shift) - channel(from, shift)) * share)
                 << shift;
    return mixed;
}

void pen_colour(cairo_t *cr, uint32_t colour, double opacity) {
    cairo_set_source_rgba(cr, channel(colour, 16) / 255, channel(colour, 8) / 255, channel(colour, 0) / 255,
                          opacity);
}

void pen_disc(cairo_t *cr, double x, double y, double radius) {
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, FULL_TURN);
}

void pen_fill_outlined(cairo_t *cr, uint32_t colour, double line_width) {
    pen_colour(cr, colour, 1);
    cairo_fill_preserve(cr);
    pen_colour(cr, colour_mix(colour, COLOUR_INK, 0.7), 1);
    cairo_set_line_width(cr, line_width);
    cairo_stroke(cr);
}

void pen_text(cairo_t *cr, double x, double y, double size, uint32_t colour, const char *text) {
    cairo_select_font_face(cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(cr, size);
    pen_colour(cr, colour, 1);
    cairo_move_to(cr, x, y);
    cairo_show_text(cr, text);
    cairo_new_path(cr);
}

void pen_label(cairo_t *cr, double x, double y, double size, const char *text) {
    cairo_text_extents_t extents;
    cairo_select_font_face(cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
    cairo_set_font_size(cr, size);
    cairo_text_extents(cr, text, &extents);
    cairo_move_to(cr, x - extents.x_advance / 2, y + 0.36 * size);
    cairo_text_path(cr, text);
    pen_colour(cr, COLOUR_INK, 0.8);
    cairo_set_line_width(cr, size / 4);
    cairo_stroke_preserve(cr);
    pen_colour(cr, COLOUR_TEXT, 1);
    cairo_fill(cr);
}

double pen_pixels(cairo_t *cr, double pixels) {
    double down = 0;
    cairo_device_to_user_distance(cr, &pixels, &down);
    return hypot(pixels, down);
}

void pen_enter_level(cairo_t *cr, const sandbox_level *level, double pixels_per_metre) {
    cairo_scale(cr, pixels_per_metre, pixels_per_metre);
    cairo_translate(cr, -level->low.x, -level->low.z);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
}

bool pen_write_png(cairo_surface_t *picture, const char *path, failure *why) {
    cairo_status_t status = cairo_surface_write_to_png(picture, path);
    const char *cause = status == CAIRO_STATUS_WRITE_ERROR ? strerror(errno) : cairo_status_to_string(status);
    return status == CAIRO_STATUS_SUCCESS || FAIL(why, "%s: %s", path, cause);
}
