#include "looks.h"

const uint32_t tile_colours[TILE_KINDS] = {
    [TILE_FLOOR] = 0xDAD5C8, [TILE_GRASS] = 0xA9CB7E, [TILE_SWAMP] = 0x93A06B,
    [TILE_SAND] = 0xE3D2A2,  [TILE_FORD] = 0x5B9BC4,  [TILE_PIT] = 0x20252C,
    [TILE_WALL] = 0x4C5664,  [TILE_TREE] = 0x2F5A3C,  [TILE_WATER] = 0x5B9BC4,
};

const look_style look_styles[LOOK_COUNT] = {
    [LOOK_PLAYER] = {"player", 0x2F6FE4},
    [LOOK_WALKER] = {"walker", 0xF08A24},
    [LOOK_FOLLOWER] = {"follower", 0xD6459B},
    [LOOK_MEMBER] = {"herd member", 0xFFC531},
    [LOOK_LOST] = {"lost or falling", 0xE5322D},
    [LOOK_TRAPPED] = {"trapped", 0x7A7F87},
    [LOOK_SENT] = {"sent", 0xF08A24},
    [LOOK_ONCOMING] = {"oncoming", 0x1FB5B0},
    [LOOK_CHASER] = {"chaser", 0x8FAE3A},
    [LOOK_ROAMER] = {"roamer", 0xF4F1E8},
    [LOOK_PATROL] = {"patrol", 0x1FB5B0},
    [LOOK_ALERT] = {"alert", 0xFFC531},
    [LOOK_FLEEING] = {"fleeing", 0xF08A24},
    [LOOK_HUNTING] = {"giving chase", 0xD6459B},
    [LOOK_AT_GOAL] = {"saved", 0x2DB563},
};

enum look look_of(const sandbox_scene *scene, const cai_pose *pose) {
    if (pose->state == CAI_STATE_TRAPPED)
        return LOOK_TRAPPED;
    if (pose->state == CAI_STATE_AT_GOAL || pose->state == SCENE_STATE_SAVED)
        return LOOK_AT_GOAL;
    if (pose->state == CAI_STATE_LOST || pose->state == CAI_STATE_FALLING)
        return LOOK_LOST;
    if (pose->state == CAI_STATE_FLEEING || pose->state == CAI_STATE_CORNERED)
        return LOOK_FLEEING;
    if (pose->state == CAI_STATE_ALERT || pose->state == CAI_STATE_INVESTIGATING ||
        pose->state == CAI_STATE_SEARCHING)
        return LOOK_ALERT;
    cai_creature_status status = {.struct_size = sizeof status};
    cai_creature_get_status(scene->world, pose->creature, &status);
    if (status.behaviour == CAI_BEHAVIOUR_HERD)
        return LOOK_MEMBER;
    if (status.behaviour == CAI_BEHAVIOUR_CHASE)
        return LOOK_CHASER;
    if (pose->state == CAI_STATE_CHASING)
        return LOOK_HUNTING;
    if (status.behaviour == CAI_BEHAVIOUR_ROAM)
        return LOOK_ROAMER;
    if (status.behaviour == CAI_BEHAVIOUR_PATROL)
        return LOOK_PATROL;
    if (status.behaviour == CAI_BEHAVIOUR_DIRECTED)
        return scene->first_oncoming && pose->user_data >= scene->first_oncoming ? LOOK_ONCOMING : LOOK_SENT;
    return status.behaviour == CAI_BEHAVIOUR_FOLLOWER ? LOOK_FOLLOWER : LOOK_WALKER;
}
