// What a snapshot holds of herds.
#include "behaviour/herd/herd.h"
#include "snapshot/tables.h"

// clang-format off
#define ITEM cai_herd_state
FIELDS_OF(cai_mission, 48);
static const cai_stored_field herd[] = {
    ANY(1, trail.dropped),
    FLOATS(2, trail.stride, 0, 0.5),
    FLOATS(3, progress, 0, 1e5),
    FLOATS(4, shift, -1e7, 1e7),
    FINITE(5, centre),
    UNIT(6, heading),
    UNIT(7, facing),
    ANY(8, target_jumps),
    ANY(9, mission.leader),
    FINITE(10, mission.point),
    FINITE(11, mission.end),
    FINITE(12, mission.lead),
    WHOLE(13, mission.gait, U8, CAI_GAIT_RUN),
    WHOLE(14, mission.phase, U8, CAI_MISSION_DONE),
    WHOLE(15, mission.report, U8, CAI_LEADER_FALLS_SHORT),
    SWITCH(16, mission.has_lead),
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
    FINITE(19, target_z),
    FINITE(20, target_floor),
    SWITCH(22, carried),
    SWITCH(23, members_woken),
    SWITCH(24, has_lost),
    SWITCH(25, steady),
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

#define ITEM cai_grazer
FIELDS_OF(cai_grazer, 36);
static const cai_stored_field grazer[] = {
    FINITE(1, home),
    CAI_GRAZING_FIELDS(2, grazing),
};
#undef ITEM

const cai_section cai_herd_sections[] = {
    IDS(30, herd_pool, CAI_MAX_OBJECTS),
    SLOTS(31, herds, herd_pool, DESC(cai_herd_state, desc, cai_herd_layout)),
    SLOTS(32, herds, herd_pool, TABLE(herd)),
    NESTED(33, herds, herd_pool, cai_herd_state, offsets, CAI_MAX_CREATURES, TABLE(offset)),
    NESTED(34, herds, herd_pool, cai_herd_state, trail.crumbs, 65536, TABLE(crumb)),
    SLOTS(1030, herds, herd_pool, TABLE(herd_cache)),
    NESTED(1031, herds, herd_pool, cai_herd_state, grazers, CAI_MAX_CREATURES, TABLE(grazer)),
    {0},
};
// clang-format on
