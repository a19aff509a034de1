#include "world/neighbours.h"

#include "body/rows.h"
#include "crowd/listing.h"
#include "world/passes.h"

static void locate(cai_sim *sim, uint32_t first, uint32_t end) {
    cai_locate_bodies(&sim->crowd, &sim->bodies, first, end);
}

static void copy(cai_sim *sim, uint32_t first, uint32_t end) {
    cai_copy_bodies(&sim->crowd, &sim->bodies, first, end);
}

static void meet(cai_sim *sim, uint32_t first, uint32_t end) {
    cai_find_neighbours(&sim->crowd, &sim->bodies, first, end);
}

static void review(cai_sim *sim, uint32_t first, uint32_t end) {
    cai_review_neighbours(&sim->crowd, &sim->bodies, first, end);
}

static bool anything_stirs(const cai_bodies *bodies) {
    uint32_t rows = cai_row_count(bodies);
    uint32_t flags = bodies->stirred ? CAI_AWAKE : cai_flags_among(bodies, 0, rows);
    if (flags & CAI_AWAKE) {
        return true;
    }
    for (uint32_t row = 0; (flags & CAI_HAS_NEIGHBOURS) && row < rows; row++) {
        if (bodies->neighbours[row].superiors != 0) {
            return true;
        }
    }
    return false;
}

static void file_bodies(cai_world *world) {
    cai_plan_grid(&world->sim.crowd, &world->sim.bodies);
    cai_run_light_pass(world, locate);
    cai_sort_grid(&world->sim.crowd, &world->sim.bodies);
    cai_run_light_pass(world, copy);
}

void cai_sense_neighbours(cai_world *world) {
    cai_sim *sim = &world->sim;
    cai_bodies *bodies = &sim->bodies;
    if (bodies->step % bodies->think_steps == 0 && anything_stirs(bodies)) {
        bodies->stirred = false;
        file_bodies(world);
        cai_run_passes(world, &(cai_row_pass){meet, CAI_NO_RAYS}, 1);
    } else if (bodies->roles_changed) {
        cai_run_passes(world, &(cai_row_pass){review, CAI_NO_RAYS}, 1);
    }
    bodies->roles_changed = false;
}
