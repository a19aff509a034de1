/* A walled yard full of thin, low, high and slanted solids, all at least as thick as the promise asks. */
#ifndef TESTS_CLUTTER_H
#define TESTS_CLUTTER_H

#include "rig.h"

#define YARD_HALF 6.0F /* Times the scale. */

typedef struct test_clutter {
    float scale;  /* Of the body, against the default one. */
    float radius; /* Of the body. */
    float height;
    float thin; /* The least that it must feel. */
} test_clutter;

/* Draws a size of body, gives it to the creatures made from now on, and builds the yard's walls. */
test_clutter clutter_open(test_rig *rig);
void clutter_scatter(test_rig *rig, const test_clutter *clutter, int count);
/* Anywhere on the ground, inside a solid or not. */
cai_vec3 clutter_any_spot(test_rig *rig, const test_clutter *clutter);
cai_vec3 clutter_free_spot(test_rig *rig, const test_clutter *clutter);

#endif
