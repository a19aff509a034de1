/* A flood fill over the exact geometry of a level's solids, on a fine grid with any number of storeys. */
#ifndef TESTS_FLOOD_H
#define TESTS_FLOOD_H

#include "level.h"

#define FLOOD_CELL 0.1F
#define FLOOD_SIDE 160 /* Cells. The grid starts at the origin. */
#define FLOOD_STOREYS 3
#define FLOOD_NODES (FLOOD_SIDE * FLOOD_SIDE * FLOOD_STOREYS)

typedef struct flood_body {
    float radius;
    float height;
    float step;
    float drop;
    float foot; /* It needs floor this far round it. */
    int stride; /* In cells. More than 1 steps over cracks. */
} flood_body;

typedef struct test_flood {
    float floors[FLOOD_NODES];    /* Height of a floor that the body can stand on, or NAN. */
    float distances[FLOOD_NODES]; /* Of the walk from the start, or INFINITY. */
} test_flood;

void flood_survey(test_flood *flood, const test_level *level, const flood_body *body);
/* The node at a point on a floor, or -1. */
int flood_node_at(const test_flood *flood, cai_vec3 point);
cai_vec3 flood_position(const test_flood *flood, int node);
void flood_fill(test_flood *flood, const flood_body *body, int start);
/* From a point to the nearest node that was reached, by apart() or distance_between(). */
float flood_gap(const test_flood *flood, cai_vec3 point, float (*measure)(cai_vec3, cai_vec3));

#endif
