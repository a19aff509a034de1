// What a snapshot holds of the crowd and travel layers.
#include "snapshot/tables.h"

// clang-format off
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

#define ITEM cai_trip
static const cai_stored_field trip[] = {
    FINITE(1, goal),
    FINITE(2, last_at),
    FINITE(3, gain),
    FINITE(4, stall_time),
    FLOATS(5, detour, -1, 1),
    ANY(6, bits),
};
#undef ITEM

const cai_section cai_crowd_sections[] = {
    COLUMN(1113, crowd.precedence, PLAIN(float, FLOAT, -VAST, VAST)),
    COLUMN(1114, bodies.neighbours, TABLE(neighbours)),
    COLUMN(1118, travel.trips, TABLE(trip)),
    {0},
};
// clang-format on
