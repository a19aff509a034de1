// The host moves a creature by hand.
#include "api/call.h"
#include "base/trig.h"
#include "body/flight.h"
#include "body/placing.h"
#include "world/columns.h"
#include "world/creatures.h"

#define TOP_PUSH_SPEED 100 // m/s

cai_result cai_creature_teleport(cai_world *world, cai_creature creature, const cai_vec3 *position,
                                 const cai_vec3 *heading) {
    CAI_ENTER_CREATURE(world, creature);
    uint32_t row = cai_slot_of(world, creature.id);
    cai_point feet;
    cai_vec2 facing = world->sim.bodies.now[row].heading;
    CAI_TRY(cai_read_point(world, "position", position, &feet));
    if (heading) {
        CAI_TRY(cai_read_heading(world, "heading", heading, &facing));
    }
    cai_teleport_creature(&world->sim, row, feet, facing);
    return CAI_OK;
}

cai_result cai_creature_push(cai_world *world, cai_creature creature, const cai_vec3 *velocity) {
    CAI_ENTER_CREATURE(world, creature);
    cai_point push;
    CAI_TRY(cai_read_point(world, "velocity", velocity, &push));
    CAI_TRY(cai_check_range(world, "velocity, in metres a second,", (double)cai_length(cai_plan(push)), 0,
                            TOP_PUSH_SPEED));
    CAI_TRY(cai_check_memory(world, CAI_NEED_COLUMN(&world->sim, world->sim.bodies.handling)));
    cai_knock_body(&world->sim.bodies, cai_slot_of(world, creature.id), cai_plan(push));
    return CAI_OK;
}

cai_result cai_creature_throw(cai_world *world, cai_creature creature, const cai_vec3 *velocity) {
    CAI_ENTER_CREATURE(world, creature);
    cai_bodies *bodies = &world->sim.bodies;
    uint32_t row = cai_slot_of(world, creature.id);
    cai_point launch;
    CAI_TRY(cai_read_point(world, "velocity", velocity, &launch));
    if (bodies->frame.planar) {
        launch.z = velocity->z / bodies->frame.units_per_metre;
    }
    CAI_TRY(cai_check_range(world, "velocity, in metres a second,", (double)cai_point_length(launch), 0,
                            TOP_PUSH_SPEED));
    if (bodies->traits[row].presence & CAI_IS_STEER_ONLY) {
        return cai_fail(world, CAI_ERROR_ARGUMENT, "creature is steer_only, so only the host can move it");
    }
    CAI_TRY(cai_check_memory(world, CAI_NEED_COLUMN(&world->sim, bodies->footings)));
    if (cai_can_act(bodies, row)) {
        cai_notify(bodies, row, CAI_NOTICE_FELL);
    }
    cai_launch_body(bodies, row, launch);
    return CAI_OK;
}

cai_result cai_creature_carry(cai_world *world, cai_creature creature, const cai_vec3 *offset, float turn) {
    CAI_ENTER_CREATURE(world, creature);
    uint32_t row = cai_slot_of(world, creature.id);
    cai_point move;
    CAI_TRY(cai_read_point(world, "offset", offset, &move));
    CAI_TRY(cai_check_range(world, "turn", (double)turn, -(double)CAI_PI, (double)CAI_PI));
    if (!cai_is_within_world(cai_point_add(cai_feet(&world->sim.bodies.now[row]), move))) {
        return cai_fail(world, CAI_ERROR_ARGUMENT,
                        "offset would put the creature more than 100 km from the origin");
    }
    CAI_TRY(cai_check_memory(world, CAI_NEED_COLUMN(&world->sim, world->sim.bodies.rides)));
    world->sim.bodies.level_moves = true;
    cai_carry_creature(&world->sim, row, move, cai_direction(turn));
    return CAI_OK;
}

static cai_result check_steer_only(cai_world *world, const cai_creature *creatures, uint32_t count) {
    CAI_TRY(cai_check_creatures(world, creatures, count));
    for (uint32_t i = 0; i < count; i++) {
        if (!(world->sim.bodies.traits[cai_slot_of(world, creatures[i].id)].presence & CAI_IS_STEER_ONLY)) {
            return cai_fail(world, CAI_ERROR_ARGUMENT, "creatures[%u] is not steer_only", i);
        }
    }
    return CAI_OK;
}

cai_result cai_creatures_get_wanted_velocities(cai_world *world, const cai_creature *creatures,
                                               cai_vec3 *velocities, uint32_t count) {
    CAI_ENTER(world);
    CAI_TRY(check_steer_only(world, creatures, count));
    CAI_TRY(cai_check_list(world, "velocities", velocities, sizeof *velocities, sizeof *velocities, count));
    const cai_bodies *bodies = &world->sim.bodies;
    for (uint32_t i = 0; i < count; i++) {
        velocities[i] = cai_point_to_host(
            &bodies->frame, cai_lift(bodies->handling[cai_slot_of(world, creatures[i].id)].wanted, 0));
    }
    return CAI_OK;
}

cai_result cai_creatures_report_positions(cai_world *world, const cai_creature *creatures,
                                          const cai_vec3 *positions, uint32_t count) {
    CAI_ENTER(world);
    CAI_TRY(check_steer_only(world, creatures, count));
    CAI_TRY(cai_check_list(world, "positions", positions, sizeof *positions, sizeof *positions, count));
    for (uint32_t i = 0; i < count; i++) {
        cai_point feet;
        CAI_TRY(cai_read_point(world, "position", &positions[i], &feet));
    }
    cai_bodies *bodies = &world->sim.bodies;
    for (uint32_t i = 0; i < count; i++) {
        cai_correct_body(bodies, cai_slot_of(world, creatures[i].id),
                         cai_point_from_host(&bodies->frame, positions[i]));
    }
    return CAI_OK;
}
