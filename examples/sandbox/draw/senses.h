/* What creatures can see and hear, drawn in metres. */
#ifndef SANDBOX_SENSES_H
#define SANDBOX_SENSES_H

#include "pen.h"
#include "scenes/scene.h"

/* The cones of sight of a species that chases, and the ring of the player's last noise. */
void draw_senses(cairo_t *cr, const sandbox_scene *scene);

#endif
