/* One frame of the window: the scene, the legend and the keys. */
#ifndef SANDBOX_FRAME_H
#define SANDBOX_FRAME_H

#include "pen.h"
#include "scenes/scene.h"

typedef struct frame_view {
    const char *title;
    double zoom; /* At 1 the whole level fits. Beyond that, the view follows the player. */
    bool paused;
    bool debug_lines;
    bool help;
    cairo_surface_t *backdrop; /* Kept while the scale stays the same. */
    double backdrop_scale;
} frame_view;

/* The switches of the area that is nearest to the player: returns how many, from `*first` on. */
uint32_t frame_near_switches(const sandbox_scene *scene, uint32_t *first);

void draw_frame(cairo_t *cr, frame_view *view, const sandbox_scene *scene, int width, int height);

#endif
