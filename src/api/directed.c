// The host sends a creature to a point, or after a target.
#include "behaviour/directed/directed.h"
#include "api/call.h"
#include "behaviour/chase/chase.h"
#include "world/creatures.h"

static cai_result read_pace(cai_world *world, uint32_t gait, float stopping_distance, float *metres) {
    float units = world->desc.units_per_metre;
    *metres = stopping_distance / units;
    CAI_TRY(cai_check_range(world, "gait", gait, CAI_GAIT_WALK, CAI_GAIT_RUN));
    return cai_check_range(world, "stopping_distance", (double)stopping_distance, 0,
                           CAI_MAX_COORDINATE * (double)units);
}

// One that has the behaviour already keeps its trip, so that it may be told anew on every frame.
static cai_result keep_behaving(cai_world *world, cai_creature creature, uint32_t behaviour) {
    cai_sim *sim = &world->sim;
    uint32_t row = cai_slot_of(world, creature.id);
    if (sim->behaviours[row] != behaviour || (sim->bodies.traits[row].presence & CAI_IS_STOPPED)) {
        return cai_behave(world, creature, behaviour, 0);
    }
    return cai_check_memory(world, cai_reserve_behaviour(sim, behaviour, 0));
}

cai_result cai_creature_go_near(cai_world *world, cai_creature creature, const cai_vec3 *point, uint32_t gait,
                                float stopping_distance) {
    CAI_ENTER_CREATURE(world, creature);
    cai_errand errand = {.gait = gait};
    CAI_TRY(cai_read_point(world, "point", point, &errand.goal));
    CAI_TRY(read_pace(world, gait, stopping_distance, &errand.stopping_distance));
    CAI_TRY(keep_behaving(world, creature, CAI_BEHAVIOUR_DIRECTED));
    cai_start_errand(&world->sim, cai_slot_of(world, creature.id), errand);
    return CAI_OK;
}

cai_result cai_creature_go_to(cai_world *world, cai_creature creature, const cai_vec3 *point, uint32_t gait) {
    return cai_creature_go_near(world, creature, point, gait, 0);
}

cai_result cai_creature_stop(cai_world *world, cai_creature creature) {
    CAI_ENTER_CREATURE(world, creature);
    CAI_TRY(cai_check_memory(world, cai_reserve_travel(&world->sim)));
    cai_set_behaviour(&world->sim, cai_slot_of(world, creature.id), CAI_BEHAVIOUR_DIRECTED, 0);
    return CAI_OK;
}

cai_result cai_creature_chase(cai_world *world, cai_creature creature, uint64_t target, uint32_t gait,
                              float stopping_distance) {
    CAI_ENTER_CREATURE(world, creature);
    CAI_TRY(cai_check_target(world, "target", target));
    if (target == creature.id) {
        return cai_fail(world, CAI_ERROR_ARGUMENT, "target is the creature itself");
    }
    float metres = 0;
    CAI_TRY(read_pace(world, gait, stopping_distance, &metres));
    CAI_TRY(keep_behaving(world, creature, CAI_BEHAVIOUR_CHASE));
    cai_bodies *bodies = &world->sim.bodies;
    uint32_t row = cai_slot_of(world, creature.id);
    cai_chase *chase = cai_chase_of(&world->sim, row);
    if (chase->target != target) {
        *chase = (cai_chase){.target = target, .goal = cai_feet(&bodies->now[row])};
    }
    chase->gait = gait;
    chase->stopping_distance = metres;
    cai_rouse(bodies, row);
    return CAI_OK;
}
