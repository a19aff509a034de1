/* The colours of bodies and tiles, for whatever draws a scene. They are 0xRRGGBB. */
#ifndef SANDBOX_LOOKS_H
#define SANDBOX_LOOKS_H

#include "scene.h"

enum look {
    LOOK_PLAYER,
    LOOK_WALKER,
    LOOK_FOLLOWER,
    LOOK_MEMBER,
    LOOK_SENT,
    LOOK_ONCOMING,
    LOOK_CHASER,
    LOOK_ROAMER,
    LOOK_PATROL,
    LOOK_ALERT,
    LOOK_FLEEING,
    LOOK_HUNTING,
    LOOK_LOST,
    LOOK_TRAPPED,
    LOOK_AT_GOAL,
    LOOK_COUNT
};

typedef struct look_style {
    const char *name;
    uint32_t colour;
} look_style;

extern const uint32_t tile_colours[TILE_KINDS];
extern const look_style look_styles[LOOK_COUNT];

enum look look_of(const sandbox_scene *scene, const cai_pose *pose);

#endif
