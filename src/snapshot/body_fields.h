// The saved fields of bodies. Only sections.c includes this.
#ifndef CAI_SNAPSHOT_BODY_FIELDS_H
#define CAI_SNAPSHOT_BODY_FIELDS_H

#include "snapshot/tables.h"

// clang-format off
FIELDS_OF(cai_breed, 256);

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

#define ITEM cai_neighbours
FIELDS_OF(cai_neighbours, 32);
static const cai_stored_field neighbours[] = {
    WHOLE(5, listed, U8, CAI_ITSELF - 1),
    ANY(6, yielders),
    WHOLE(2, superiors, U8, CAI_ITSELF - 1),
    WHOLE(3, inferiors, U8, CAI_ITSELF - 1),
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
};
#undef ITEM

#define ITEM cai_footing
FIELDS_OF(cai_footing, 76);
static const cai_stored_field footing[] = {
    FINITE(1, under),
    FINITE(2, ahead),
    FINITE(3, tilt),
    FLOATS(4, fall_speed, 0, 1e4),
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
// clang-format on

#endif
