// What a snapshot holds of the crowd and travel layers.
#include "snapshot/tables.h"

#define ALL_NEIGHBOURS ((1 << CAI_MAX_NEIGHBOURS) - 1)

// clang-format off
#define ITEM cai_neighbours
FIELDS_OF(cai_neighbours, 32);
static const cai_stored_field neighbours[] = {
    WHOLE(5, listed, U8, ALL_NEIGHBOURS),
    WHOLE(2, superiors, U8, ALL_NEIGHBOURS),
    WHOLE(3, inferiors, U8, ALL_NEIGHBOURS),
    WHOLE(7, askers, U8, ALL_NEIGHBOURS),
    ANY(4, rows),
};
#undef ITEM

#define ITEM cai_intent
FIELDS_OF(cai_intent, 48);
static const cai_stored_field intent[] = {
    FLOATS(1, velocity, -1e5, 1e5),
    FINITE(7, swerve),
    FINITE(8, waypoint),
    FINITE(2, goal),
    FLOATS(3, tolerance, 0, VAST),
    FLOATS(4, distance, 0, VAST),
    FLOATS(5, priority, 0, VAST),
    WHOLE(6, role, U8, CAI_MAKES_WAY),
    ANY(10, lane),
    ANY(11, bits),
};
#undef ITEM

#define ITEM cai_traffic
FIELDS_OF(cai_traffic, 28);
static const cai_stored_field traffic[] = {
    FINITE(1, swerve),
    FLOATS(2, inherited, 0, VAST),
    FLOATS(3, asked_time, 0, VAST),
    FINITE(5, place),
    ANY(4, bits),
    ANY(6, lane),
};
#undef ITEM

#define ITEM cai_trip
static const cai_stored_field trip[] = {
    FINITE(1, goal),
    FINITE(2, mark),
    FINITE(3, gain),
    FLOATS(4, stall_time, 0, VAST),
    FLOATS(5, circled, 0, VAST),
    ANY(9, detour),
    FINITE(7, cornered_time),
    ANY(8, retries),
    ANY(6, bits),
};
#undef ITEM

const cai_section cai_crowd_sections[] = {
    COLUMN(1114, bodies.neighbours, TABLE(neighbours)),
    COLUMN(1118, travel.trips, TABLE(trip)),
    COLUMN(1190, crowd.intents, TABLE(intent)),
    COLUMN(1191, crowd.traffic, TABLE(traffic)),
    COLUMN(1192, crowd.walker_ranks, PLAIN(uint8_t, ANY, 0, 0)),
    {0},
};
// clang-format on
