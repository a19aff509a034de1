/* One frame of the window or of a film: the scene, the legend and the keys. */
#ifndef SANDBOX_FRAME_H
#define SANDBOX_FRAME_H

#include "pen.h"
#include "scenes/scene.h"

typedef struct frame_view {
    const char *title;
    double zoom; /* At 1 the whole level fits. Beyond that, the view follows the player. */
    float cut;   /* The height above which a mesh is cut away. */
    bool paused;
    uint32_t debug_layers;
    bool panel;
    bool keys;

    /* Where the last frame put the level, in pixels. */
    double scale;
    double left;
    double top;
    int width;

    cairo_surface_t *backdrop; /* Kept while these stay the same. */
    double backdrop_scale;
    float backdrop_cut;
} frame_view;

frame_view frame_view_of(const sandbox_scene *scene, const char *title);
void frame_view_free(frame_view *view);

/* The point at the height of the cut that a pixel of the last frame shows. False on the panel. */
bool frame_locate(const frame_view *view, const sandbox_scene *scene, int x, int y, cai_vec3 *eye);

/* The switches of the area that is nearest to the player: returns how many, from `*first` on. */
uint32_t frame_near_switches(const sandbox_scene *scene, uint32_t *first);

void draw_frame(cairo_t *cr, frame_view *view, const sandbox_scene *scene, int width, int height);

#endif
