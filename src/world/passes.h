// Runs a pass over all rows: on the host's threads where that is safe, and within the ray budget.
#ifndef CAI_WORLD_PASSES_H
#define CAI_WORLD_PASSES_H

#include "world/world.h"

// It is given at most CAI_CHUNK_ROWS rows at a time, all from one chunk.
typedef void (*cai_pass)(cai_sim *sim, uint32_t first, uint32_t end);

// For a pass that casts no rays. `first` is a multiple of CAI_CHUNK_ROWS.
void cai_run_pass(cai_world *world, cai_pass pass);

// Before the passes of a step.
void cai_ration_rays(cai_world *world);

// `which` also says what it runs over: herds for CAI_PASS_HERDS, else rows. `pass` is NULL when it has no
// work.
void cai_run_ray_pass(cai_world *world, enum cai_ray_pass which, cai_pass pass);

#endif
