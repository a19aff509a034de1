#include "figures.h"

#include <math.h>

#define LEAST_PIXELS 3.0 /* Of a body's radius, so that it shows in a large level. */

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

cai_vec3 gaze_of(const sandbox_scene *scene, const cai_pose *pose) {
    cai_vec3 gaze = pose->heading;
    cai_creatures_get_looks(scene->world, &pose->creature, &gaze, 1);
    return gaze;
}

static void fill_pair(cairo_t *cr, uint32_t colour, double forward, double aside, double radius,
                      double swing) {
    pen_disc(cr, forward + swing, aside, radius);
    pen_disc(cr, forward - swing, -aside, radius);
    pen_colour(cr, colour, 1);
    cairo_fill(cr);
}

void draw_figure(cairo_t *cr, enum look look, cai_vec3 position, cai_vec3 heading, cai_vec3 gaze,
                 double stride) {
    uint32_t colour = look_styles[look].colour;
    double radius = fmax(BODY_RADIUS, pen_pixels(cr, LEAST_PIXELS));
    cairo_save(cr);
    cairo_translate(cr, position.x, position.z);
    cairo_scale(cr, radius, radius);
    pen_colour(cr, COLOUR_INK, 0.22);
    pen_disc(cr, 0.2, 0.25, 1);
    cairo_fill(cr);
    cairo_rotate(cr, atan2f(heading.z, heading.x));
    fill_pair(cr, colour_mix(colour, COLOUR_INK, 0.6), 0, 0.7, 0.34, 0.6 * stride);
    pen_disc(cr, 0, 0, 0.93);
    pen_fill_outlined(cr, colour, 0.14);
    cairo_rotate(cr, atan2f(gaze.z, gaze.x) - atan2f(heading.z, heading.x));
    fill_pair(cr, 0xFFFFFF, 0.5, 0.36, 0.33, 0);
    fill_pair(cr, COLOUR_INK, 0.62, 0.36, 0.18, 0);
    cairo_restore(cr);
}

void draw_figures(cairo_t *cr, const sandbox_scene *scene, float cut) {
    static const double strides_per_second[] = {
        [CAI_GAIT_IDLE] = 0, [CAI_GAIT_WALK] = 2.5, [CAI_GAIT_RUN] = 4};
    double seconds = (double)scene->ticks / scene->settings.hz;
    for (uint32_t i = 0; i < scene->creature_count; i++) {
        const cai_pose *pose = &scene->poses[i];
        if (pose->position.y > cut)
            continue;
        double pace = pose->gait < COUNT_OF(strides_per_second) ? strides_per_second[pose->gait] : 0;
        double stride = pace > 0 ? sin(FULL_TURN * pace * seconds + i) : 0;
        draw_figure(cr, look_of(scene, pose), pose->position, pose->heading, gaze_of(scene, pose), stride);
    }
    if (scene->player.actor.id)
        draw_figure(cr, LOOK_PLAYER, scene->player.position, scene->player.heading, scene->player.heading, 0);
}
