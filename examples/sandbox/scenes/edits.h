/* Walls that the user builds or clears, a square metre at a time, in a level of any kind. */
#ifndef SANDBOX_EDITS_H
#define SANDBOX_EDITS_H

#include "level.h"

#define EDIT_HEIGHT 2.5F /* Metres above its floor that an edit reaches. */
#define EDIT_DEPTH 0.7F  /* And below, so that a wall meets a slope. */

/* The edit for the square under `eye`. False where there is no level, or it would change nothing. */
bool edit_plan(const sandbox_level *level, cai_vec3 eye, bool solid, level_edit *edit);
void edit_apply(sandbox_level *level, level_edit edit);

/* Casts a ray at a mesh as edited. Tiles need no such help: edits change the map itself. */
void edits_raycast(const sandbox_level *level, const cai_ray *ray, cai_hit *hit);

#endif
