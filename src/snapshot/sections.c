// All that a snapshot holds. A field that is in no table is the host's, scratch, or worked out in revive.c.
#include "snapshot/body_fields.h"
#include "snapshot/mind_fields.h"

// clang-format off
#define ITEM cai_world
FIELDS_OF(cai_schedule, 48);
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
};
static const cai_stored_field world_cache[] = {
    ANY(1, schedule.next_in_line),
    WHOLE(2, schedule.favoured_pass, U32, CAI_RAY_PASSES - 1),
    SWITCH(3, sim.bodies.stirred),
    SWITCH(5, sim.bodies.roles_changed),
    SWITCH(4, sim.bodies.jumps_to_show),
};
#undef ITEM

#define ITEM cai_event
static const cai_stored_field event[] = {
    WHOLE(1, type, U32, CAI_EVENT_ORPHANED),
    ANY(2, value),
    ANY(3, step),
    ANY(4, creature),
    ANY(5, user_data),
    ANY(6, zone),
    ANY(7, path),
    ANY(8, herd),
    ANY(9, source_user_data),
    FINITE(10, position),
};
#undef ITEM

#define MOTION(tag, name, low, high) COLUMN(tag, bodies.motion.name, PLAIN(float, FLOAT, low, high))

const cai_section cai_sections[] = {
    SINGLE(1, TABLE(world)),
    IDS(10, bodies.breed_pool, CAI_MAX_OBJECTS),
    SLOTS(11, bodies.breeds, bodies.breed_pool, DESC(cai_breed, desc, cai_species_layout)),
    IDS(20, bodies.actor_pool, CAI_MAX_CREATURES),
    SLOTS(21, bodies.actors, bodies.actor_pool, TABLE(actor)),
    IDS(30, herd_pool, CAI_MAX_OBJECTS),
    SLOTS(31, herds, herd_pool, DESC(cai_herd_state, desc, cai_herd_layout)),
    SLOTS(32, herds, herd_pool, TABLE(herd)),
    NESTED(33, herds, herd_pool, cai_herd_state, offsets, CAI_MAX_CREATURES, TABLE(offset)),
    NESTED(34, herds, herd_pool, cai_herd_state, trail.crumbs, 65536, TABLE(crumb)),
    IDS(40, zones.pool, CAI_MAX_OBJECTS),
    SLOTS(41, zones.items, zones.pool, DESC(cai_zone_state, desc, cai_zone_layout)),
    SLOTS(42, zones.items, zones.pool, DESC(cai_zone_state, modifier, cai_modifier_layout)),
    IDS(50, paths.pool, CAI_MAX_OBJECTS),
    SLOTS(51, paths.items, paths.pool, DESC(cai_path_state, desc, cai_path_layout)),
    NESTED(52, paths.items, paths.pool, cai_path_state, nodes, CAI_MAX_PATH_NODES, TABLE(path_node)),
    NESTED(53, paths.items, paths.pool, cai_path_state, links, CAI_MAX_PATH_LINKS, TABLE(path_link)),
    IDS(100, bodies.pool, CAI_MAX_CREATURES),
    COLUMN(101, bodies.before, TABLE(stance)),
    COLUMN(102, bodies.now, TABLE(stance)),
    COLUMN(103, bodies.traits, TABLE(traits)),
    COLUMN(104, bodies.notices, PLAIN(uint32_t, U32, 0, 2 * CAI_NOTICE_RELEASED - 1)),
    COLUMN(105, behaviours, PLAIN(uint8_t, U8, 0, CAI_BEHAVIOURS - 1)),
    COLUMN(106, states, PLAIN(uint8_t, U8, 0, CAI_STATE_LOST)),
    COLUMN(110, walkers, TABLE(walker)),
    COLUMN(111, followers, TABLE(follower)),
    COLUMN(112, members, TABLE(member)),
    COLUMN(113, errands, TABLE(errand)),
    COLUMN(114, influences, TABLE(influence), .keeps_zeros = true),
    LIST(200, events.items, UINT32_MAX / 4, TABLE(event)),

    SINGLE(1001, TABLE(world_cache)),
    SLOTS(1030, herds, herd_pool, TABLE(herd_cache)),
    SLOTS(1050, paths.items, paths.pool, TABLE(path_cache)),
    COLUMN(1100, bodies.flags, PLAIN(uint16_t, ANY, 0, 0)),
    COLUMN(1101, bodies.gaits, PLAIN(uint8_t, ANY, 0, 0)),
    MOTION(1102, want_x, -1.01, 1.01),
    MOTION(1103, want_y, -1.01, 1.01),
    MOTION(1104, want_speed, 0, 1e5),
    MOTION(1105, drive, 0, 1e5),
    MOTION(1106, acceleration, 0, 101),
    MOTION(1107, turn_sine, 0, 1.01),
    MOTION(1108, felt_x, -VAST, VAST),
    MOTION(1109, felt_y, -VAST, VAST),
    MOTION(1110, felt_dx, -1.01, 1.01),
    MOTION(1111, felt_dy, -1.01, 1.01),
    MOTION(1112, felt_reach, -VAST, VAST),
    COLUMN(1113, crowd.precedence, PLAIN(float, FLOAT, -VAST, VAST)),
    COLUMN(1114, bodies.neighbours, TABLE(neighbours)),
    COLUMN(1115, bodies.walls, TABLE(walls)),
    COLUMN(1116, bodies.footings, TABLE(footing)),
    COLUMN(1117, bodies.handling, TABLE(handling)),
    COLUMN(1120, walkers, TABLE(walker_cache)),
    COLUMN(1121, followers, TABLE(follower_cache)),
    COLUMN(1122, members, TABLE(member_cache)),
    COLUMN(1123, errands, TABLE(errand_cache)),
};
// clang-format on

const uint32_t cai_section_count = sizeof cai_sections / sizeof *cai_sections;
