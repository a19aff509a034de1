/* A picture of the level alone. */
#ifndef SANDBOX_BACKDROP_H
#define SANDBOX_BACKDROP_H

#include "pen.h"
#include "scenes/scene.h"

/* The scale, in pixels per metre, at which the level just fits. */
double backdrop_fit(const sandbox_level *level, double width, double height);

/* The height above which a mesh is cut away at first: just over the route, or else over everything. */
float backdrop_cut(const sandbox_scene *scene);

cairo_surface_t *backdrop_create(const sandbox_level *level, double pixels_per_metre, float cut);

/* Draws, in metres, the squares that the user has changed. That spares painting the whole level anew. */
void backdrop_draw_edits(cairo_t *cr, const sandbox_level *level, float cut);

/* A mesh's colour from its lowest point, at 0, to its highest, at 1. */
uint32_t backdrop_height_colour(double share);

#endif
