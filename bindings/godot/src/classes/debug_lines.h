/* Draws the library's debug lines. */
#ifndef CLASSES_DEBUG_LINES_H
#define CLASSES_DEBUG_LINES_H

#include "glue/space.h"

/* Adds a hidden child that draws an ArrayMesh on top of the scene, and returns the mesh. */
gd_value add_debug_mesh(const gd_space *space, gd_object parent);

void fill_debug_mesh(gd_value mesh, cai_world *world, uint32_t layers);

#endif
