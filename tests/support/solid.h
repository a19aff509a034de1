/* A filled box of the test level, which may be turned, slanted and in motion. */
#ifndef TESTS_SOLID_H
#define TESTS_SOLID_H

#include "points.h"

#include <stdbool.h>
#include <stddef.h>

#define SOLID_MAX_OUTLINE 32

typedef struct test_solid {
    cai_vec3 centre;
    cai_vec3 axes[3]; /* Its own X, Y and Z. */
    float half[3];    /* Of its size along each. */
    cai_vec3 velocity;
    float spin;    /* Radians per second to the left, about its centre. */
    cai_vec3 belt; /* Velocity of its surface alone, as of a conveyor. */
} test_solid;

test_solid solid_between(cai_vec3 low, cai_vec3 high);
/* About its centre, as turned_about(). */
void solid_turn(test_solid *solid, cai_vec3 axis, float angle);
/* Half the size of the upright box round it. */
cai_vec3 solid_reach(const test_solid *solid);
cai_vec3 solid_velocity_at(const test_solid *solid, cai_vec3 point);

/* The distance along a ray, or INFINITY. From inside it is 0, and so is the normal. */
float solid_cast(const test_solid *solid, const cai_ray *ray, cai_vec3 *normal);
/* Its part between two heights as seen from above: the corners of a convex polygon, or none. */
size_t solid_outline(const test_solid *solid, float low, float high, cai_vec3 outline[SOLID_MAX_OUTLINE]);
/* The shortest move, level, upright or square to a face, that frees an upright cylinder. 0 if it is free. */
float solid_depth(const test_solid *solid, cai_vec3 base, float radius, float height);
/* Sweeps the ray's cylinder, and fills in `hit` if it meets the solid. */
bool solid_sweep(const test_solid *solid, const cai_ray *ray, cai_hit *hit);

#endif
