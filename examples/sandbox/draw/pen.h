/* Small helpers over cairo. Levels are seen from above: X to the right, Z down the page. */
#ifndef SANDBOX_PEN_H
#define SANDBOX_PEN_H

#include "scenes/level.h"

#include <cairo.h>

#define FULL_TURN 6.283185307179586

/* Colours are 0xRRGGBB. */
enum {
    COLOUR_PAPER = 0x1B2129,
    COLOUR_INK = 0x14181E,
    COLOUR_TEXT = 0xECEFF1,
    COLOUR_FAINT_TEXT = 0x9AA7B4
};

uint32_t colour_mix(uint32_t from, uint32_t to, double share);

void pen_colour(cairo_t *cr, uint32_t colour, double opacity);
void pen_disc(cairo_t *cr, double x, double y, double radius);

/* Fills the current path, and outlines it in a darker shade. */
void pen_fill_outlined(cairo_t *cr, uint32_t colour, double line_width);

/* Writes from (x, y) on the baseline. */
void pen_text(cairo_t *cr, double x, double y, double size, uint32_t colour, const char *text);

/* Writes bold text with a dark rim, centred on (x, y). */
void pen_label(cairo_t *cr, double x, double y, double size, const char *text);

/* The size of so many pixels in the present units. */
double pen_pixels(cairo_t *cr, double pixels);

/* Makes the units metres, with the level's low corner at the present origin. */
void pen_enter_level(cairo_t *cr, const sandbox_level *level, double pixels_per_metre);

bool pen_write_png(cairo_surface_t *picture, const char *path, failure *why);

#endif
