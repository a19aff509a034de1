// What a creature stands on.
#include "api/desc.h"

#define FIRST_GROUND_SIZE 32

cai_result cai_creature_get_ground(cai_world *world, cai_creature creature, cai_ground_status *status) {
    CAI_ENTER_CREATURE(world, creature);
    const cai_bodies *bodies = &world->sim.bodies;
    uint32_t row = cai_slot_of(world, creature.id);
    cai_ground_status ground = {.struct_size = sizeof ground};
    ground.grounded = !cai_has_flag(bodies, row, CAI_FALLING) &&
                      (bodies->flat || (bodies->footings[row].bits & CAI_FOOTING_FOUND));
    if (ground.grounded && bodies->level_moves) {
        const cai_ride *ride = &bodies->rides[row];
        ground.collider = ride->floor;
        ground.velocity = cai_point_to_host(&bodies->frame, ride->velocity);
        ground.turn_rate = ride->turn_rate;
    }
    return cai_give_struct(world, "cai_ground_status", FIRST_GROUND_SIZE, &ground, status);
}
