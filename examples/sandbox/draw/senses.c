#include "senses.h"

#include "figures.h"
#include "scenes/vector.h"

#define NOISE_SECONDS 1.0 /* For its ring to spread and fade. */

enum {
    CONE_RAYS = 96
};

static void draw_cone(cairo_t *cr, const sandbox_scene *scene, const cai_pose *pose,
                      const cai_species_desc *species) {
    cai_vec3 eye = vec_raised(pose->position, species->height);
    cai_vec3 gaze = gaze_of(scene, pose);
    cairo_move_to(cr, eye.x, eye.z);
    for (int i = 0; i <= CONE_RAYS; i++) {
        float angle = atan2f(gaze.z, gaze.x) + species->sight_angle * ((float)i / CONE_RAYS - 0.5F);
        cai_vec3 way = {cosf(angle), 0, sinf(angle)};
        float reach = level_cast(&scene->level, eye, way, species->sight_range).distance;
        cairo_line_to(cr, eye.x + reach * way.x, eye.z + reach * way.z);
    }
    pen_colour(cr, look_styles[look_of(scene, pose)].colour, 0.22);
    cairo_fill(cr);
}

static void draw_noise(cairo_t *cr, const sandbox_scene *scene) {
    const scene_noise *noise = &scene->noise;
    double share = (double)(scene->ticks - noise->tick) / scene->settings.hz / NOISE_SECONDS;
    if (noise->range == 0 || share > 1)
        return;
    pen_disc(cr, noise->position.x, noise->position.z, noise->range * sqrt(share));
    pen_colour(cr, look_styles[LOOK_PLAYER].colour, 1 - 0.8 * share);
    cairo_set_line_width(cr, pen_pixels(cr, 2));
    cairo_stroke(cr);
}

void draw_senses(cairo_t *cr, const sandbox_scene *scene) {
    cai_species_desc species = {.struct_size = sizeof species};
    cai_species_get_desc(scene->world, scene->species, &species);
    for (uint32_t i = 0; species.chases && i < scene->creature_count; i++)
        draw_cone(cr, scene, &scene->poses[i], &species);
    draw_noise(cr, scene);
}
