// What a snapshot holds of species, actors and bodies.
#include "snapshot/tables.h"

// clang-format off
FIELDS_OF(cai_breed, 2 * sizeof(cai_species_desc) + 256);

#define ITEM cai_actor_state
FIELDS_OF(cai_actor_state, 76);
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
    FLOATS(6, wanted_speed, 0, 1e5),
};
#undef ITEM

#define ITEM cai_traits
FIELDS_OF(cai_traits, 32);
static const cai_stored_field traits[] = {
    APART(1, bodies.user_data),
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

#define ITEM cai_walls
FIELDS_OF(cai_walls, 136);
static const cai_stored_field walls[] = {
    FINITE(1, items),
    WHOLE(2, count, U8, CAI_MAX_WALLS),
    ANY(3, ledges),
    ANY(4, stale),
    ANY(5, movable),
    ANY(6, low),
    ANY(9, plain),
    ANY(7, named),
    ANY(10, close),
    ANY(8, heights),
};
#undef ITEM

#define ITEM cai_lane
FIELDS_OF(cai_lane, 28);
static const cai_stored_field lane[] = {
    FLOATS(1, clear, 0, VAST),
    FINITE(2, z),
    FLOATS(3, rise, -100, 100),
    ANY(4, cast),
    ANY(5, debt),
    ANY(16, below),
    ANY(17, above),
    ANY(6, age),
    ANY(12, clutter),
    ANY(13, litter),
    ANY(14, opened),
    ANY(15, news),
    ANY(7, strips),
    ANY(8, sweeps),
    ANY(9, spokes),
    ANY(10, search),
    ANY(11, bits),
};
#undef ITEM

#define ITEM cai_patch
FIELDS_OF(cai_patch, 288);
static const cai_stored_field patch[] = {
    ANY(1, sheet.id),
    FLOATS(2, sheet.pitch, 0, 20.1),
    FINITE(3, sheet.z),
    FLOATS(4, sheet.height, 0, 100.1),
    ANY(5, place),
    ANY(6, used_step),
    ANY(10, traffic),
    ANY(7, uneven),
    ANY(9, cluttered),
    ANY(11, passed),
};
#undef ITEM

#define ITEM cai_ride
FIELDS_OF(cai_ride, 72);
static const cai_stored_field ride[] = {
    ANY(1, floor),
    ANY(2, bumped),
    FLOATS(3, velocity, -101, 101),
    FLOATS(4, turn_rate, -101, 101),
    INSIDE(5, drift),
    FLOATS(6, turn, -101, 101),
    INSIDE(7, carried),
    ANY(8, carried_at),
    ANY(9, aboard),
    ANY(10, wary),
    ANY(11, touching),
};
#undef ITEM

#define ITEM cai_world
static const cai_stored_field level[] = {
    SWITCH(1, sim.bodies.level_moves),
};
#undef ITEM

#define ITEM cai_footing
FIELDS_OF(cai_footing, 84);
static const cai_stored_field footing[] = {
    FINITE(1, under),
    FINITE(2, ahead),
    FINITE(3, tilt),
    FLOATS(9, glide, -1e5, 1e5),
    FLOATS(4, fall_speed, -101, 1e4),
    FINITE(5, clear_to_z),
    FINITE(6, walls_z),
    ANY(7, bits),
    ANY(8, wary),
};
#undef ITEM

#define ITEM cai_handling
FIELDS_OF(cai_handling, 16);
static const cai_stored_field handling[] = {
    FLOATS(1, knock, -101, 101),
    FINITE(2, wanted),
};
#undef ITEM

#define MOTION(tag, name, low, high) COLUMN(tag, bodies.motion.name, PLAIN(float, FLOAT, low, high))

const cai_section cai_body_sections[] = {
    IDS(10, bodies.breed_pool, CAI_MAX_OBJECTS),
    SLOTS(11, bodies.breeds, bodies.breed_pool, DESC(cai_breed, desc, cai_species_layout)),
    IDS(20, bodies.actor_pool, CAI_MAX_CREATURES),
    SLOTS(21, bodies.actors, bodies.actor_pool, TABLE(actor)),
    IDS(100, bodies.pool, CAI_MAX_CREATURES),
    COLUMN(101, bodies.before, TABLE(stance)),
    COLUMN(102, bodies.now, TABLE(stance)),
    COLUMN(103, bodies.traits, TABLE(traits)),
    COLUMN(104, bodies.notices, PLAIN(uint32_t, ANY, 0, 0)),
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
    COLUMN(1115, bodies.walls, TABLE(walls)),
    COLUMN(1116, bodies.footings, TABLE(footing)),
    COLUMN(1117, bodies.handling, TABLE(handling)),
    SINGLE(1130, TABLE(level)),
    COLUMN(1131, bodies.lanes, TABLE(lane)),
    COLUMN(1132, bodies.rides, TABLE(ride)),
    LIST(1133, bodies.free_space.patches, CAI_MAX_PATCHES, TABLE(patch)),
    LIST(1134, bodies.free_space.table, 2 * CAI_MAX_PATCHES, PLAIN(uint16_t, ANY, 0, 0)),
    LIST(1135, bodies.free_space.hot_spots, CAI_MAX_HOT_SPOTS, PLAIN(cai_hot_spot, ANY, 0, 0)),
    COLUMN(1136, bodies.coasts, PLAIN(cai_coast, ANY, 0, 0)),
    MOTION(1137, felt_left, 0, VAST),
    MOTION(1138, felt_right, 0, VAST),
    {0},
};
// clang-format on
