/* What a designer has placed: zones, paths, props and switches. Drawn in metres. */
#ifndef SANDBOX_FIXTURES_H
#define SANDBOX_FIXTURES_H

#include "pen.h"
#include "scenes/scene.h"

enum mark {
    MARK_OPEN_LINK,
    MARK_CLOSED_LINK,
    MARK_SWITCH_OFF,
    MARK_SWITCH_ON,
    MARK_BIAS_ZONE,
    MARK_CENTERING_ZONE,
    MARK_TRAP,
    MARK_GOAL,
    MARK_COUNT
};

extern const char *const mark_names[MARK_COUNT];

/* Returns the marks that it drew, one bit each. */
uint32_t draw_fixtures(cairo_t *cr, const sandbox_scene *scene);

/* A mark about 1 m wide, round the origin, for a legend. */
void draw_mark_sample(cairo_t *cr, enum mark mark);

/* The library's lines of some ::cai_debug_layer bits, up to the height `cut`. */
void draw_debug_lines(cairo_t *cr, const sandbox_scene *scene, uint32_t layers, float cut);

#endif
