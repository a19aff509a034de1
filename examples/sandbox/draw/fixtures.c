#include "fixtures.h"

#include <math.h>
#include <stdlib.h>

const char *const mark_names[MARK_COUNT] = {
    [MARK_OPEN_LINK] = "open link",
    [MARK_CLOSED_LINK] = "closed link",
    [MARK_SWITCH_OFF] = "switch, off",
    [MARK_SWITCH_ON] = "switch, on",
    [MARK_BIAS_ZONE] = "bias zone",
    [MARK_CENTERING_ZONE] = "centering zone",
    [MARK_TRAP] = "trap",
    [MARK_GOAL] = "goal",
};

static const uint32_t mark_colours[MARK_COUNT] = {
    [MARK_OPEN_LINK] = 0x8A6FB8, [MARK_CLOSED_LINK] = 0xD8433B, [MARK_SWITCH_OFF] = 0xD8433B,
    [MARK_SWITCH_ON] = 0x2DB563, [MARK_BIAS_ZONE] = 0x8E5BD9,   [MARK_CENTERING_ZONE] = 0x2B9FD6,
    [MARK_TRAP] = 0xD8433B,      [MARK_GOAL] = 0x2DB563,
};

static uint32_t draw_link(cairo_t *cr, enum mark mark, cai_vec3 from, cai_vec3 to) {
    double width = fmax(0.07, pen_pixels(cr, 1.2));
    double dashes[] = {width, 2.5 * width};
    cairo_set_dash(cr, dashes, mark == MARK_CLOSED_LINK ? 2 : 0, 0);
    pen_colour(cr, mark_colours[mark], 0.8);
    cairo_set_line_width(cr, width);
    cairo_move_to(cr, from.x, from.z);
    cairo_line_to(cr, to.x, to.z);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
    pen_disc(cr, from.x, from.z, 1.6 * width);
    pen_disc(cr, to.x, to.z, 1.6 * width);
    cairo_fill(cr);
    return 1U << mark;
}

static uint32_t draw_path(cairo_t *cr, cai_world *world, uint64_t id) {
    cai_path path = {id};
    cai_path_desc desc = {.struct_size = sizeof desc};
    uint32_t node_count = 0;
    uint32_t link_count = 0;
    cai_path_get_desc(world, path, &desc);
    cai_path_get_nodes(world, path, NULL, 0, &node_count);
    cai_path_get_links(world, path, NULL, 0, &link_count);
    cai_vec3 *nodes = new_array(node_count, sizeof *nodes);
    cai_link *links = new_array(link_count, sizeof *links);
    cai_path_get_nodes(world, path, nodes, node_count, NULL);
    cai_path_get_links(world, path, links, link_count, NULL);
    uint32_t marks = 0;
    for (const cai_link *link = links; link < links + link_count; link++) {
        bool closed = (link->needs_on & ~desc.level_events) || (link->needs_off & desc.level_events);
        marks |=
            draw_link(cr, closed ? MARK_CLOSED_LINK : MARK_OPEN_LINK, nodes[link->from], nodes[link->to]);
    }
    free(nodes);
    free(links);
    return marks;
}

static void outline_box(cairo_t *cr, cai_vec3 centre, cai_vec3 half) {
    cairo_rectangle(cr, centre.x - half.x, centre.z - half.z, 2 * half.x, 2 * half.z);
}

static uint32_t draw_area(cairo_t *cr, enum mark mark, cai_vec3 centre, cai_vec3 half) {
    outline_box(cr, centre, half);
    pen_colour(cr, mark_colours[mark], mark == MARK_TRAP ? 0.45 : 0.25);
    cairo_fill_preserve(cr);
    pen_colour(cr, mark_colours[mark], 0.9);
    cairo_set_line_width(cr, pen_pixels(cr, 1.5));
    cairo_save(cr);
    cairo_clip_preserve(cr);
    for (int stripe = 0; mark == MARK_TRAP && stripe < 6 * (half.x + half.z); stripe++) {
        cairo_move_to(cr, centre.x - half.x + stripe / 3.0, centre.z - half.z);
        cairo_rel_line_to(cr, -2 * half.z, 2 * half.z);
    }
    cairo_stroke(cr);
    cairo_restore(cr);
    return 1U << mark;
}

/* The built-in scenes have only upright boxes. */
static uint32_t draw_zone(cairo_t *cr, cai_world *world, uint64_t id) {
    static const char *const biases[] = {"either", "left", "right"};
    static const char *const rules[] = {"", "middle", "keep left", "keep right", "keep clear"};
    cai_zone_desc desc = {.struct_size = sizeof desc};
    cai_modifier modifier = {.struct_size = sizeof modifier};
    cai_zone_get_desc(world, (cai_zone){id}, &desc);
    cai_zone_get_modifier(world, (cai_zone){id}, &modifier);
    if (desc.role != CAI_ZONE_MODIFIER)
        return draw_area(cr, desc.role == CAI_ZONE_TRAP ? MARK_TRAP : MARK_GOAL, desc.position,
                         desc.half_size);
    bool is_bias = modifier.overrides & CAI_OVERRIDE_BIAS;
    uint32_t marks =
        draw_area(cr, is_bias ? MARK_BIAS_ZONE : MARK_CENTERING_ZONE, desc.position, desc.half_size);
    pen_label(cr, desc.position.x, desc.position.z, 0.42,
              is_bias ? biases[modifier.bias] : rules[modifier.centering]);
    return marks;
}

static uint32_t draw_each(cairo_t *cr, cai_world *world, uint32_t kind,
                          uint32_t (*draw)(cairo_t *, cai_world *, uint64_t)) {
    uint32_t count = 0;
    cai_world_get_ids(world, kind, NULL, 0, &count);
    uint64_t *ids = new_array(count, sizeof *ids);
    cai_world_get_ids(world, kind, ids, count, NULL);
    uint32_t marks = 0;
    for (uint32_t i = 0; i < count; i++)
        marks |= draw(cr, world, ids[i]);
    free(ids);
    return marks;
}

static void draw_planks(cairo_t *cr, const scene_prop *prop, uint32_t colour) {
    bool along_x = prop->half_size.x > prop->half_size.z;
    float half_length = along_x ? prop->half_size.x : prop->half_size.z;
    int count = (int)ceilf(4 * half_length);
    for (int i = 0; i < count; i++) {
        cai_vec3 centre = prop->position;
        cai_vec3 half = prop->half_size;
        *(along_x ? &half.x : &half.z) = half_length / (float)count;
        *(along_x ? &centre.x : &centre.z) += half_length * ((float)(2 * i + 1) / (float)count - 1);
        outline_box(cr, centre, half);
        pen_fill_outlined(cr, colour_mix(colour, COLOUR_INK, 0.08 * (i % 2)), 0.04);
    }
}

static void draw_rubble(cairo_t *cr, const scene_prop *prop) {
    uint64_t random = 1;
    for (int i = 0; i < 16 * prop->half_size.x * prop->half_size.z; i++) {
        double x = prop->position.x + prop->half_size.x * 1.6 * (random_share(&random) - 0.5);
        double z = prop->position.z + prop->half_size.z * 1.6 * (random_share(&random) - 0.5);
        double size = random_share(&random);
        pen_disc(cr, x, z, 0.25 + 0.2 * size);
        pen_fill_outlined(cr, colour_mix(0x7C828C, 0xA9AEB6, size), 0.05);
    }
}

static void draw_prop(cairo_t *cr, const scene_prop *prop) {
    if (prop->kind == PROP_LABEL)
        pen_label(cr, prop->position.x, prop->position.z, prop->half_size.z * 2, prop->text);
    else if (prop->kind == PROP_RUBBLE)
        draw_rubble(cr, prop);
    else if (prop->kind == PROP_HATCH)
        draw_planks(cr, prop, 0x8794A3);
    else
        draw_planks(cr, prop, prop->kind == PROP_CRATE ? 0xA9743F : 0xD2A869);
}

static uint32_t draw_switch(cairo_t *cr, enum mark mark, cai_vec3 position) {
    outline_box(cr, position, (cai_vec3){0.3F, 0, 0.3F});
    pen_fill_outlined(cr, 0xE8E4DA, 0.05);
    pen_disc(cr, position.x, position.z, 0.18);
    pen_fill_outlined(cr, mark_colours[mark], 0.04);
    return 1U << mark;
}

uint32_t draw_fixtures(cairo_t *cr, const sandbox_scene *scene) {
    uint32_t marks = draw_each(cr, scene->world, CAI_KIND_ZONE, draw_zone);
    for (uint32_t i = 0; i < scene->prop_count; i++)
        draw_prop(cr, &scene->props[i]);
    marks |= draw_each(cr, scene->world, CAI_KIND_PATH, draw_path);
    for (uint32_t i = 0; i < scene->switch_count; i++)
        marks |= draw_switch(cr, scene->switches[i].on ? MARK_SWITCH_ON : MARK_SWITCH_OFF,
                             scene->switches[i].position);
    if (scene->has_goal)
        marks |= draw_area(cr, MARK_GOAL, scene->goal, (cai_vec3){0.5F, 0, 0.5F});
    return marks;
}

void draw_mark_sample(cairo_t *cr, enum mark mark) {
    const cai_vec3 origin = {0};
    if (mark <= MARK_CLOSED_LINK)
        draw_link(cr, mark, (cai_vec3){-0.35F, 0, 0}, (cai_vec3){0.35F, 0, 0});
    else if (mark <= MARK_SWITCH_ON)
        draw_switch(cr, mark, origin);
    else
        draw_area(cr, mark, origin, (cai_vec3){0.4F, 0, 0.3F});
}

void draw_debug_lines(cairo_t *cr, const sandbox_scene *scene, uint32_t layers, float cut) {
    uint32_t count = 0;
    cai_world_get_debug_lines(scene->world, layers, NULL, sizeof(cai_debug_line), 0, &count);
    cai_debug_line *lines = new_array(count, sizeof *lines);
    cai_world_get_debug_lines(scene->world, layers, lines, sizeof *lines, count, NULL);
    cairo_set_line_width(cr, pen_pixels(cr, 1.5));
    for (const cai_debug_line *line = lines; line < lines + count; line++) {
        if (line->from.y > cut)
            continue;
        pen_colour(cr, line->colour, 1);
        cairo_move_to(cr, line->from.x, line->from.z);
        cairo_line_to(cr, line->to.x, line->to.z);
        cairo_stroke(cr);
    }
    free(lines);
}
