#include "figures.h"

#include <math.h>

#define LEAST_PIXELS 3.0 /* Of a body's radius, so that it shows in a large level. */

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
