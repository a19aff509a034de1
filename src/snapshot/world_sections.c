// What a snapshot holds of the world's settings, its clock, its events and its creatures' behaviours.
#include "snapshot/tables.h"

// clang-format off
#define ITEM cai_world
static const cai_stored_field world[] = {
    ANY(1, desc.axes),
    ANY(2, desc.units_per_metre),
    ANY(3, desc.step_rate),
    ANY(4, desc.max_steps_per_tick),
    ANY(5, desc.flat),
    ANY(6, desc.ray_budget),
    ANY(7, desc.seed),
    ANY(8, sim.bodies.step),
    STORED(9, schedule.lead, DOUBLE, 0, 0.2),
    ANY(10, schedule.unreported),
    ANY(11, schedule.seeds_drawn),
    ANY(12, sim.events.shown),
    ANY(13, sim.bodies.pool.first_free),
    ANY(14, sim.bodies.actor_pool.first_free),
    ANY(15, sim.bodies.breed_pool.first_free),
    ANY(16, sim.paths.pool.first_free),
    ANY(17, sim.zones.pool.first_free),
    ANY(18, sim.herd_pool.first_free),
    ANY(19, desc.route_ray_budget),
    ANY(20, desc.route_kilobytes),
    ANY(21, desc.has_kill_height),
    ANY(22, desc.kill_height),
    ANY(40, sim.bodies.pool.issued),
    ANY(41, sim.bodies.actor_pool.issued),
    ANY(42, sim.bodies.breed_pool.issued),
    ANY(43, sim.paths.pool.issued),
    ANY(44, sim.zones.pool.issued),
    ANY(45, sim.herd_pool.issued),
};
static const cai_stored_field world_cache[] = {
    ANY(8, schedule.next_in_line),
    WHOLE(9, schedule.favoured_pass, U32, CAI_RAY_PASSES - 1),
    SWITCH(3, sim.bodies.stirred),
    SWITCH(5, sim.bodies.roles_changed),
    SWITCH(4, sim.bodies.jumps_to_show),
};
#undef ITEM

#define ITEM cai_event
static const cai_stored_field event[] = {
    WHOLE(1, type, U32, CAI_EVENT_WAYPOINT_REACHED),
    ANY(2, value),
    ANY(3, step),
    ANY(4, creature),
    ANY(5, user_data),
    ANY(6, zone),
    ANY(7, path),
    ANY(8, herd),
    ANY(9, source_user_data),
    FINITE(10, position),
    ANY(11, collider),
    ANY(12, subject),
};
#undef ITEM

#define ITEM cai_extent
static const cai_stored_field change[] = {
    INSIDE(1, low),
    INSIDE(2, high),
};
#undef ITEM

const cai_section cai_world_sections[] = {
    SINGLE(1, TABLE(world)),
    LIST(90, changes.boxes, CAI_MAX_CREATURES, TABLE(change)),
    COLUMN(105, behaviours, PLAIN(uint8_t, U8, 0, CAI_MAX_BEHAVIOURS - 1)),
    COLUMN(106, states, PLAIN(uint8_t, U8, 0, 31)),
    LIST(200, events.items, UINT32_MAX / 4, TABLE(event)),
    SINGLE(1001, TABLE(world_cache)),
    {0},
};
// clang-format on
