/* The panel beside the level. Drawn in pixels, from the top down. */
#ifndef SANDBOX_LEGEND_H
#define SANDBOX_LEGEND_H

#include "pen.h"
#include "scenes/scene.h"

enum {
    LEGEND_WIDTH = 220,
    LEGEND_ROW = 22
};

/* Explains the figures, the `marks` from draw_fixtures(), the heights and the scale. It starts at the
 * present origin, and moves that down past itself. */
void draw_legend(cairo_t *cr, const sandbox_scene *scene, const char *title, uint32_t marks,
                 double pixels_per_metre);

#endif
