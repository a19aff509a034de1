// The world: the simulation, and what ties it to its host.
#ifndef CAI_WORLD_WORLD_H
#define CAI_WORLD_WORLD_H

#include "behaviour/sim.h"

// The passes that cast rays, in their order.
enum cai_ray_pass {
    CAI_PASS_HERDS,
    CAI_PASS_SIGHT,
    CAI_PASS_THINK,
    CAI_PASS_FEEL,
    CAI_PASS_ROUTES,
    CAI_RAY_PASSES,
};

// Where the world is in time. It is part of a snapshot.
typedef struct cai_schedule {
    double lead;         // seconds by which the steps are ahead of the host's time
    uint32_t unreported; // when memory ran out: the row at which the report pass stopped, plus 1
    uint32_t seeds_drawn;
    uint32_t next_in_line[CAI_RAY_PASSES]; // under a ray budget: who was refused first, plus 1
    uint32_t favoured_pass;                // and the pass that gets this step's rays if it is short
} cai_schedule;

struct cai_world {
    cai_sim sim;
    cai_schedule schedule;
    cai_world_desc desc;
    cai_memory memory;
    uint64_t steps_run, dropped_steps;
    uint32_t reserved_rows, reserved_events; // room that the host asked for, which is never given back
    bool ticking;
    bool learning_starved; // in this tick, memory ran out for what is learned of the level
    bool in_parallel;      // workers may be running, so `error` must not be written
    cai_message error;
};

// Makes `sim` follow `desc`. What the desc needs must be reserved: the `footings` column unless it
// is flat, and `caster.records` if rays are recorded.
void cai_apply_world_desc(cai_world *world);

// How far poses are from `before` towards `now`, from 0 to 1.
float cai_pose_blend(const cai_world *world);

#endif
