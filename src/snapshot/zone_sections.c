// What a snapshot holds of zones and modifiers.
#include "behaviour/influence.h"
#include "snapshot/tables.h"

// clang-format off
#define ITEM cai_zone_state
FIELDS_OF(cai_zone_state, 296);
static const cai_stored_field zone_motion[] = {
    ANY(1, start_position),
    ANY(2, start_rotation),
    WHOLE(3, motion, U8, CAI_ZONE_SWEEPING),
};
#undef ITEM

#define ITEM cai_visit
FIELDS_OF(cai_visit, 24);
static const cai_stored_field visit[] = {
    ANY(1, zone),
    ANY(2, user_data),
    SWITCH(3, sprung),
};
#undef ITEM

// NOLINTBEGIN(bugprone-macro-parentheses)
#define EFFECT(first, effect)                                                \
    ANY(first + 1, effect.priority),                                         \
    FLOATS(first + 2, effect.centering_distance, 0, 100.1),                  \
    FLOATS(first + 3, effect.speed_scale, 0, 20.1),                          \
    UNIT(first + 4, effect.direction),                                       \
    WHOLE(first + 5, effect.overrides, U16, 2 * CAI_OVERRIDE_TAG - 1),       \
    ANY(first + 6, effect.tag),                                              \
    WHOLE(first + 7, effect.bias, U8, CAI_BIAS_RIGHT),                       \
    WHOLE(first + 8, effect.centering, U8, CAI_CENTERING_CLEAR),             \
    SWITCH(first + 9, effect.stand_still),                                   \
    SWITCH(first + 10, effect.avoid_ledges)
// NOLINTEND(bugprone-macro-parentheses)

#define ITEM cai_influence
FIELDS_OF(cai_effect, 28);
FIELDS_OF(cai_influence, 368);
static const cai_stored_field influence[] = {
    ANY(1, visits),
    WHOLE(2, inline_visits, U32, CAI_INLINE_VISITS),
    FLOATS(3, tested, -2 * EDGE, 2 * EDGE),
    ANY(5, layers),
    FINITE(6, height),
    ANY(7, sprung),
    EFFECT(100, given[0]),
    EFFECT(200, given[1]),
    EFFECT(300, given[2]),
    EFFECT(400, given[3]),
    STORED(4, seconds_left, DOUBLE, (double)CAI_UNTIL_REMOVED, VAST),
    EFFECT(500, lasting),
    EFFECT(600, outcome),
};
#undef ITEM

const cai_section cai_zone_sections[] = {
    IDS(40, zones.pool, CAI_MAX_OBJECTS),
    SLOTS(41, zones.items, zones.pool, DESC(cai_zone_state, desc, cai_zone_layout)),
    SLOTS(42, zones.items, zones.pool, DESC(cai_zone_state, modifier, cai_modifier_layout)),
    SLOTS(43, zones.items, zones.pool, TABLE(zone_motion)),
    COLUMN(114, influences, TABLE(influence), .keeps_zeros = true),
    NESTED(160, influences, bodies.pool, cai_influence, more_visits, CAI_MAX_OBJECTS, TABLE(visit)),
    {0},
};
// clang-format on
