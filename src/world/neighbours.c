#include "world/neighbours.h"

#include "body/rows.h"
#include "crowd/anticipation.h"
#include "crowd/company.h"
#include "crowd/listing.h"
#include "world/passes.h"

static void count(cai_sim *sim, uint32_t first, uint32_t end) {
    cai_count_bodies(&sim->crowd.grid, &sim->bodies, first, end);
}

static void hash(cai_sim *sim, uint32_t first, uint32_t end) {
    cai_hash_bodies(&sim->crowd.grid, &sim->bodies, first, end);
}

static void copy(cai_sim *sim, uint32_t first, uint32_t end) {
    cai_copy_bodies(&sim->crowd.grid, &sim->bodies, first, end);
}

static void list(cai_sim *sim, uint32_t first, uint32_t end) {
    cai_list_neighbours(&sim->crowd, &sim->bodies, first, end);
}

static void look_ahead(cai_sim *sim, uint32_t first, uint32_t end) {
    cai_look_ahead(&sim->crowd, &sim->bodies, first, end);
}

static void review(cai_sim *sim, uint32_t first, uint32_t end) {
    cai_review_neighbours(&sim->bodies, first, end);
}

static bool anything_stirs(const cai_crowd *crowd, const cai_bodies *bodies) {
    uint32_t rows = cai_row_count(bodies);
    uint32_t flags = bodies->stirred ? CAI_AWAKE : cai_flags_among(bodies, 0, rows);
    if (flags & CAI_AWAKE) {
        return true;
    }
    for (uint32_t row = 0; (flags & (CAI_HAS_NEIGHBOURS | CAI_RESTLESS)) && row < rows; row++) {
        if ((bodies->neighbours[row].superiors | bodies->neighbours[row].inferiors) != 0 ||
            (crowd->intents && (crowd->traffic[row].asked_time > 0 || crowd->intents[row].role == CAI_GOES ||
                                crowd->intents[row].role == CAI_PRESSES))) {
            return true;
        }
    }
    return false;
}

static bool anyone_looks_ahead(const cai_crowd *crowd, const cai_bodies *bodies) {
    if (!crowd->intents ||
        !(cai_flags_among(bodies, 0, cai_row_count(bodies)) & (CAI_AWAKE | CAI_RESTLESS))) {
        return false;
    }
    for (uint32_t row = 0; row < cai_row_count(bodies); row++) {
        if (cai_looks_ahead(&crowd->intents[row])) {
            return true;
        }
    }
    return false;
}

static void fill_grid(cai_world *world) {
    cai_sim *sim = &world->sim;
    cai_run_light_pass(world, count);
    cai_plan_grid(&sim->crowd.grid, &sim->bodies);
    cai_run_light_pass(world, hash);
    cai_sort_grid(&sim->crowd.grid, &sim->bodies);
    cai_run_light_pass(world, copy);
}

void cai_sense_neighbours(cai_world *world) {
    cai_sim *sim = &world->sim;
    cai_bodies *bodies = &sim->bodies;
    if (bodies->step % bodies->think_steps == 0 && anything_stirs(&sim->crowd, bodies)) {
        bodies->stirred = false;
        fill_grid(world);
        cai_count_companies(&sim->crowd, bodies);
        cai_run_passes(world, &(cai_row_pass){list, CAI_NO_RAYS}, 1);
    } else if (bodies->roles_changed) {
        cai_run_passes(world, &(cai_row_pass){review, CAI_NO_RAYS}, 1);
    }
    bodies->roles_changed = false;
    if (bodies->step % bodies->think_steps == cai_look_ahead_phase(bodies) &&
        anyone_looks_ahead(&sim->crowd, bodies)) {
        fill_grid(world);
        cai_run_passes(world, &(cai_row_pass){look_ahead, CAI_NO_RAYS}, 1);
    }
}
