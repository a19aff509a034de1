/* A picture of the level alone. */
#ifndef SANDBOX_BACKDROP_H
#define SANDBOX_BACKDROP_H

#include "pen.h"
#include "scenes/scene.h"

/* The scale, in pixels per metre, at which the level just fits. */
double backdrop_fit(const sandbox_level *level, double width, double height);

cairo_surface_t *backdrop_create(const sandbox_scene *scene, double pixels_per_metre);

/* A mesh's colour from its lowest point, at 0, to its highest, at 1. */
uint32_t backdrop_height_colour(double share);

#endif
