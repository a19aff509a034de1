// All that a snapshot holds. A field that is in no table is the host's, scratch, or worked out in revive.c.
#include "behaviour/errand.h"
#include "behaviour/follower.h"
#include "behaviour/herd.h"
#include "behaviour/influence.h"
#include "behaviour/walker.h"
#include "snapshot/tables.h"

// clang-format off
#define ITEM cai_world
FIELDS_OF(cai_schedule, 48);
FIELDS_OF(cai_bodies, 448);
FIELDS_OF(cai_sim, 640);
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
    SWITCH(4, sim.bodies.jumps_to_show),
};
#undef ITEM

FIELDS_OF(cai_breed, 256);

#define ITEM cai_actor_state
FIELDS_OF(cai_actor_state, 48);
static const cai_stored_field actor[] = {
    ANY(1, row),
    ANY(2, jumps),
    INSIDE(3, goal),
    FINITE(4, start),
    FLOATS(5, velocity, -101, 101),
    FLOATS(6, steady_velocity, -101, 101),
};
#undef ITEM

#define ITEM cai_stance
FIELDS_OF(cai_stance, 32);
static const cai_stored_field stance[] = {
    FLOATS(1, at, -2 * EDGE, 2 * EDGE),
    FLOATS(2, z, -2 * EDGE, 2 * EDGE),
    FLOATS(3, radius, 0, 20.1),
    UNIT(4, heading),
    FLOATS(5, speed, 0, 1e5),
    FLOATS(6, urge, 0, 1e5),
};
#undef ITEM

#define ITEM cai_traits
FIELDS_OF(cai_traits, 40);
static const cai_stored_field traits[] = {
    ANY(1, user_data),
    ANY(2, species),
    ANY(3, layers),
    ANY(4, collides_with),
    ANY(5, ray_mask),
    ANY(6, seed),
    FLOATS(7, height, 0, 100.1),
    FLOATS(8, speed_scale, 0, 20.1),
    ANY(9, tag),
    WHOLE(10, bias, U8, CAI_BIAS_RIGHT),
    ANY(11, presence),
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

#define ITEM cai_neighbours
FIELDS_OF(cai_neighbours, 32);
static const cai_stored_field neighbours[] = {
    WHOLE(1, count, U16, CAI_MAX_NEIGHBOURS),
    ANY(2, superiors),
    ANY(3, inferiors),
    ANY(4, rows),
};
#undef ITEM

#define ITEM cai_walls
FIELDS_OF(cai_walls, 124);
static const cai_stored_field walls[] = {
    FINITE(1, items),
    WHOLE(2, count, U8, CAI_MAX_WALLS),
    ANY(3, ledges),
    ANY(4, stale),
    ANY(5, sweep),
};
#undef ITEM

#define ITEM cai_footing
FIELDS_OF(cai_footing, 72);
static const cai_stored_field footing[] = {
    FINITE(1, under),
    FINITE(2, ahead),
    FINITE(3, tilt),
    FLOATS(4, fall_speed, 0, 1e4),
    FINITE(5, clear_to_z),
    FINITE(6, walls_z),
    ANY(7, bits),
};
#undef ITEM

#define ITEM cai_handling
FIELDS_OF(cai_handling, 16);
static const cai_stored_field handling[] = {
    FLOATS(1, knock, -101, 101),
    FINITE(2, wanted),
};
#undef ITEM

#define ITEM cai_errand
FIELDS_OF(cai_errand, 28);
static const cai_stored_field errand[] = {
    INSIDE(1, goal),
    WHOLE(2, gait, U32, CAI_GAIT_RUN),
};
static const cai_stored_field errand_cache[] = {
    FINITE(1, nearest),
    FINITE(2, stalled_time),
    FLOATS(3, detour, -1, 1),
};
#undef ITEM

#define ITEM cai_herd_state
FIELDS_OF(cai_herd_state, 288);
static const cai_stored_field herd[] = {
    ANY(1, trail.dropped),
    FLOATS(2, trail.stride, 0, 0.5),
    FLOATS(3, progress, 0, 1e5),
    FLOATS(4, shift, -1e7, 1e7),
    FINITE(5, centre),
    UNIT(6, heading),
    UNIT(7, facing),
    ANY(8, followed),
    ANY(9, target_jumps),
};
static const cai_stored_field herd_cache[] = {
    SWITCH(1, misshapen),
    ANY(2, trail.measured),
    SWITCH(3, trail.half_measured),
    FINITE(4, velocity),
    UNIT(5, course),
    FINITE(6, mark),
    FLOATS(7, retreat, -101, 101),
    FLOATS(8, speed, 0, VAST),
    FLOATS(9, still_time, 0, VAST),
    ANY(10, fold),
    ANY(11, fetch_next),
    ANY(12, cue),
    WHOLE(13, cue_kind, U8, CAI_CUE_TURN),
    SWITCH(14, moving),
    SWITCH(15, roused),
    SWITCH(16, open),
    SWITCH(17, tight),
};
#undef ITEM

#define ITEM cai_offset
static const cai_stored_field offset[] = {
    FLOATS(1, forward, -1001, 1001),
    FLOATS(2, left, -1001, 1001),
};
#undef ITEM

#define ITEM cai_crumb
FIELDS_OF(cai_crumb, 16);
static const cai_stored_field crumb[] = {
    FINITE(1, point),
    ANY(2, room),
};
#undef ITEM

#define ITEM cai_member
FIELDS_OF(cai_member, 48);
static const cai_stored_field member[] = {
    ANY(1, herd),
    ANY(2, place),
};
static const cai_stored_field member_cache[] = {
    ANY(1, crumb),
    FINITE(2, haven),
    FINITE(3, delay_left),
    FINITE(4, fuss_time),
    FINITE(5, stalled_time),
    FINITE(6, nearest),
    ANY(7, bits),
    ANY(8, cue),
    ANY(9, thoughts),
};
#undef ITEM

#define MOTION(tag, name, low, high) COLUMN(tag, bodies.motion.name, PLAIN(float, FLOAT, low, high))

const cai_section cai_sections[] = {
    SINGLE(1, TABLE(world)),
    IDS(10, bodies.breed_pool),
    SLOTS(11, bodies.breeds, bodies.breed_pool, DESC(cai_breed, desc, cai_species_layout)),
    IDS(20, bodies.actor_pool),
    SLOTS(21, bodies.actors, bodies.actor_pool, TABLE(actor)),
    IDS(30, herd_pool),
    SLOTS(31, herds, herd_pool, DESC(cai_herd_state, desc, cai_herd_layout)),
    SLOTS(32, herds, herd_pool, TABLE(herd)),
    NESTED(33, herds, herd_pool, cai_herd_state, offsets, CAI_MAX_CREATURES, TABLE(offset)),
    NESTED(34, herds, herd_pool, cai_herd_state, trail.crumbs, 65536, TABLE(crumb)),
    IDS(100, bodies.pool),
    COLUMN(101, bodies.before, TABLE(stance)),
    COLUMN(102, bodies.now, TABLE(stance)),
    COLUMN(103, bodies.traits, TABLE(traits)),
    COLUMN(104, bodies.notices, PLAIN(uint32_t, U32, 0, 2 * CAI_NOTICE_RELEASED - 1)),
    COLUMN(105, behaviours, PLAIN(uint8_t, U8, 0, CAI_BEHAVIOURS - 1)),
    COLUMN(106, states, PLAIN(uint8_t, U8, 0, CAI_STATE_LOST)),
    COLUMN(112, members, TABLE(member)),
    COLUMN(113, errands, TABLE(errand)),
    LIST(200, events.items, UINT32_MAX / 4, TABLE(event)),

    SINGLE(1001, TABLE(world_cache)),
    SLOTS(1030, herds, herd_pool, TABLE(herd_cache)),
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
    COLUMN(1113, bodies.precedence, PLAIN(float, FLOAT, -VAST, VAST)),
    COLUMN(1114, bodies.neighbours, TABLE(neighbours)),
    COLUMN(1115, bodies.walls, TABLE(walls)),
    COLUMN(1116, bodies.footings, TABLE(footing)),
    COLUMN(1117, bodies.handling, TABLE(handling)),
    COLUMN(1122, members, TABLE(member_cache)),
    COLUMN(1123, errands, TABLE(errand_cache)),
};
// clang-format on

const uint32_t cai_section_count = sizeof cai_sections / sizeof *cai_sections;
