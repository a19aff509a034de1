#include "world/step.h"

#include "behaviour/centre.h"
#include "behaviour/errand.h"
#include "behaviour/follower.h"
#include "behaviour/member.h"
#include "behaviour/walker.h"
#include "body/actors.h"
#include "body/doubt.h"
#include "body/feelers.h"
#include "body/ground.h"
#include "body/motion.h"
#include "body/rows.h"
#include "body/separation.h"
#include "crowd/grid.h"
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

static void move(cai_sim *sim, uint32_t first, uint32_t end) {
    cai_age_knowledge(&sim->bodies, first, end);
    uint32_t present = cai_flags_among(&sim->bodies, first, end);
    cai_move_bodies(&sim->bodies, first, end, present);
    cai_separate_bodies(&sim->bodies, first, end, present);
}

static void feel(cai_sim *sim, uint32_t first, uint32_t end) {
    cai_bodies *bodies = &sim->bodies;
    cai_feel_moves(bodies, first, end);
    if (!bodies->flat) {
        cai_ground_bodies(bodies, first, end);
    }
    if (bodies->handling) {
        cai_note_wanted_velocities(bodies, first, end);
    }
    if ((bodies->step + first / CAI_CHUNK_ROWS) % bodies->think_steps == 0) {
        cai_choose_gaits(bodies, first, end);
    }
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

static void sense(cai_world *world) {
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

void cai_step(cai_world *world, float fraction) {
    cai_sim *sim = &world->sim;
    cai_bodies *bodies = &sim->bodies;
    const uint32_t *population = sim->population;

    cai_move_actors(bodies, fraction);
    cai_stance *spare = bodies->before;
    bodies->before = bodies->now;
    bodies->now = spare;
    cai_ration_rays(world);

    sense(world);
    cai_survey_paths(sim);

    cai_run_herd_pass(world, cai_herds_advance);

    const cai_row_pass passes[] = {
        // Decide.
        {population[CAI_BEHAVIOUR_WALKER] ? cai_walkers_decide : NULL, CAI_PASS_WALKERS},
        {population[CAI_BEHAVIOUR_FOLLOWER] ? cai_followers_decide : NULL, CAI_PASS_FOLLOWERS},
        {population[CAI_BEHAVIOUR_HERD] ? cai_members_decide : NULL, CAI_PASS_MEMBERS},
        {population[CAI_BEHAVIOUR_DIRECTED] ? cai_errands_decide : NULL, CAI_PASS_ERRANDS},
        // Move and separate, then make sure of walls and floors.
        {move, CAI_NO_RAYS},
        {feel, CAI_PASS_FEEL},
    };
    cai_run_passes(world, passes, sizeof passes / sizeof *passes);
    bodies->step++;
}
