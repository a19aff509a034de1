// Runs passes over all rows: on the host's threads where that is safe, and within the ray budget.
#ifndef CAI_WORLD_PASSES_H
#define CAI_WORLD_PASSES_H

#include "world/world.h"

// It is given at most CAI_CHUNK_ROWS rows at a time, all from one chunk.
typedef void (*cai_pass)(cai_sim *sim, uint32_t first, uint32_t end);

// For a pass that casts no rays. Its `first` is then always a multiple of CAI_CHUNK_ROWS.
#define CAI_NO_RAYS CAI_RAY_PASSES

typedef struct cai_row_pass {
    cai_pass run; // NULL when it has no work
    enum cai_ray_pass rays;
} cai_row_pass;

// The world must have a `parallel_for`.
void cai_run_in_parallel(cai_world *world, cai_task_fn task, void *context, uint32_t count);

// Before the passes of a step.
void cai_ration_rays(cai_world *world);

// Each row goes through them in order, but one row may be passes ahead of another.
void cai_run_passes(cai_world *world, const cai_row_pass *passes, uint32_t count);

// For one that casts no rays, and has so little to do that only a big world gains from threads.
void cai_run_light_pass(cai_world *world, cai_pass pass);

// For one that runs once, on the ticking thread, whatever the rows.
void cai_run_single_pass(cai_world *world, enum cai_ray_pass which, cai_pass pass);

// Over herds rather than rows. Unless it fetches, the pass may write only a herd and the rows of its members.
void cai_run_herd_pass(cai_world *world, cai_pass pass);

#endif
