/* Creatures and the player, drawn in metres. */
#ifndef SANDBOX_FIGURES_H
#define SANDBOX_FIGURES_H

#include "pen.h"
#include "scenes/scene.h"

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

extern const look_style look_styles[LOOK_COUNT];

enum look look_of(const sandbox_scene *scene, const cai_pose *pose);

/* The way that its head points. */
cai_vec3 gaze_of(const sandbox_scene *scene, const cai_pose *pose);

/* `stride` swings the feet, from -1 to 1. */
void draw_figure(cairo_t *cr, enum look look, cai_vec3 position, cai_vec3 heading, cai_vec3 gaze,
                 double stride);

/* Leaves out those above the height `cut`. */
void draw_figures(cairo_t *cr, const sandbox_scene *scene, float cut);

#endif
