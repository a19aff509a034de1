/* Creatures and the player, drawn in metres. */
#ifndef SANDBOX_FIGURES_H
#define SANDBOX_FIGURES_H

#include "pen.h"
#include "scenes/looks.h"

/* The way that its head points. */
cai_vec3 gaze_of(const sandbox_scene *scene, const cai_pose *pose);

/* `stride` swings the feet, from -1 to 1. */
void draw_figure(cairo_t *cr, enum look look, cai_vec3 position, cai_vec3 heading, cai_vec3 gaze,
                 double stride);

/* Leaves out those above the height `cut`. */
void draw_figures(cairo_t *cr, const sandbox_scene *scene, float cut);

#endif
