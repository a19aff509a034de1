#include "world/step.h"

#include "base/trig.h"
#include "behaviour/follower/follower.h"
#include "behaviour/herd/advance.h"
#include "body/actors.h"
#include "body/doubt.h"
#include "body/feelers.h"
#include "body/heights.h"
#include "body/motion.h"
#include "body/riding.h"
#include "body/rows.h"
#include "body/separation.h"
#include "body/sharing.h"
#include "world/announce.h"
#include "world/compact.h"
#include "world/creatures.h"
#include "world/life.h"
#include "world/neighbours.h"
#include "world/passes.h"
#include "world/routing.h"

static void move(cai_sim *sim, uint32_t first, uint32_t end) {
    cai_age_knowledge(&sim->bodies, first, end);
    uint32_t present = cai_flags_among(&sim->bodies, first, end);
    cai_move_bodies(&sim->bodies, first, end, present);
    cai_separate_bodies(&sim->bodies, first, end, present);
}

static void feel(cai_sim *sim, uint32_t first, uint32_t end) {
    cai_bodies *bodies = &sim->bodies;
    cai_feel_moves(bodies, first, end);
    cai_follow_level(bodies, first, end);
    for (uint32_t row = first; bodies->level_moves && row < end; row++) {
        if (cai_has_ridden(bodies, row)) {
            cai_carry_mind(sim, row, bodies->rides[row].drift, cai_direction(bodies->rides[row].turn));
        }
    }
    if (bodies->footings) {
        cai_ground_bodies(bodies, first, end);
    }
    if (bodies->handling) {
        cai_note_wanted_velocities(bodies, first, end);
    }
    if ((bodies->step + first / CAI_CHUNK_ROWS) % bodies->think_steps == 0) {
        cai_choose_gaits(bodies, first, end);
    }
}

void cai_step(cai_world *world, float fraction) {
    cai_sim *sim = &world->sim;
    cai_bodies *bodies = &sim->bodies;

    cai_deliver_changes(sim);
    if (bodies->step % bodies->think_steps == 0) {
        cai_compact_world(world);
    }
    cai_move_actors(bodies, fraction);
    cai_stance *spare = bodies->before;
    bodies->before = bodies->now;
    bodies->now = spare;
    cai_ration_rays(world);

    cai_sense_neighbours(world);
    cai_survey_paths(sim);

    cai_run_herd_pass(world, cai_herds_advance);

    cai_perceive(world);

    const cai_row_pass passes[] = {
        {cai_live, CAI_PASS_THINK},
        // Move and separate, then make sure of walls and floors.
        {move, CAI_NO_RAYS},
        {feel, CAI_PASS_FEEL},
    };
    cai_run_passes(world, passes, sizeof passes / sizeof *passes);
    const uint32_t refusals = sim->memory->refusals;
    cai_route_creatures(world);
    cai_share_knowledge(sim->memory, bodies);
    world->learning_starved |= sim->memory->refusals != refusals;
    bodies->step++;
}
