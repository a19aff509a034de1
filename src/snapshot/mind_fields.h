// The saved fields of behaviours and what they follow. Only sections.c includes this.
#ifndef CAI_SNAPSHOT_MIND_FIELDS_H
#define CAI_SNAPSHOT_MIND_FIELDS_H

#include "behaviour/errand.h"
#include "behaviour/follower.h"
#include "behaviour/herd.h"
#include "behaviour/influence.h"
#include "behaviour/walker.h"
#include "snapshot/tables.h"

// clang-format off
#define ITEM cai_walker
FIELDS_OF(cai_walker, 80);
static const cai_stored_field walker[] = {
    UNIT(1, course),
    UNIT(2, goal),
    ANY(3, random),
};
static const cai_stored_field walker_cache[] = {
    FINITE(1, timer),
    FINITE(2, leg),
    FINITE(3, look_in),
    FINITE(4, wall_in),
    FINITE(5, goal_in),
    FINITE(6, measure_in),
    FINITE(7, shift),
    FINITE(8, error),
    FLOATS(9, best_cost, -HUGE_VAL, HUGE_VAL),
    ANY(10, waits),
    ANY(11, candidate),
    ANY(12, best),
    SWITCH(13, favours_left),
    ANY(14, setbacks),
    ANY(15, bits),
    ANY(16, measures),
    FLOATS(17, wall, -2, 2),
    FINITE(18, graze_in),
    WHOLE(19, rule, U8, CAI_CENTERING_CLEAR),
    ANY(20, coast),
    ANY(21, coasted),
    SWITCH(22, turned_back),
};
#undef ITEM

#define ITEM cai_path_state
FIELDS_OF(cai_path_state, 288);
static const cai_stored_field path_cache[] = {
    FINITE(1, target_at),
    FINITE(2, mark),
    FINITE(3, mark_time),
    SWITCH(4, surveyed),
    SWITCH(5, calm),
};
#undef ITEM

#define ITEM cai_point
static const cai_stored_field path_node[] = {
    INSIDE(1, x),
    INSIDE(2, y),
    INSIDE(3, z),
};
#undef ITEM

#define ITEM cai_link
static const cai_stored_field path_link[] = {
    ANY(1, from),
    ANY(2, to),
    ANY(3, needs_on),
    ANY(4, needs_off),
};
#undef ITEM

#define ITEM cai_follower
FIELDS_OF(cai_follower, 116);
static const cai_stored_field follower[] = {
    ANY(1, path),
    ANY(2, slot),
    ANY(3, blocking_link),
    ANY(4, bits),
    WHOLE(5, aim, U32, CAI_AIMS - 1),
};
static const cai_stored_field follower_cache[] = {
    ANY(1, link),
    ANY(2, spot.leg),
    FLOATS(3, spot.fraction, 0, 1),
    ANY(4, last_spot.leg),
    FLOATS(5, last_spot.fraction, 0, 1),
    ANY(6, seen.leg),
    FLOATS(7, seen.fraction, 0, 1),
    FINITE(8, located_at),
    FINITE(9, destination),
    FLOATS(10, distance, 0, 1e12),
    FLOATS(11, pace, -203, 203),
    FLOATS(12, rest_error, -1e12, 1e12),
    FINITE(13, stalled_time),
    FINITE(14, stalled_at),
    FINITE(15, lure),
    FLOATS(16, speed, 0, 1e4),
    ANY(17, dodge),
    FLOATS(18, detour, -1, 1),
};
#undef ITEM

FIELDS_OF(cai_zone_state, 248);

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
FIELDS_OF(cai_influence, 360);
static const cai_stored_field influence[] = {
    ANY(1, visits),
    WHOLE(2, visit_count, U32, CAI_MAX_VISITS),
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
FIELDS_OF(cai_herd_state, 312);
static const cai_stored_field herd[] = {
    ANY(1, trail.dropped),
    FLOATS(2, trail.stride, 0, 0.5),
    FLOATS(3, progress, 0, 1e5),
    FLOATS(4, shift, -1e7, 1e7),
    FINITE(5, centre),
    UNIT(6, heading),
    UNIT(7, facing),
    ANY(8, target_jumps),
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
    ANY(11, next_place),
    ANY(12, cue),
    WHOLE(13, cue_kind, U8, CAI_CUE_TURN),
    SWITCH(14, moving),
    SWITCH(15, roused),
    SWITCH(16, open),
    SWITCH(17, tight),
    FINITE(18, watch_time),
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
// clang-format on

#endif
