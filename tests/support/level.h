/* A level of exact geometry that can change while a test runs. Zeroed, it is empty. */
#ifndef TESTS_LEVEL_H
#define TESTS_LEVEL_H

#include "solid.h"

#include <stdbool.h>
#include <stddef.h>

#define LEVEL_MAX_SURFACES 512
#define LEVEL_WALL_HEIGHT 2.5F

/* Names what one call added. Never 0. */
typedef int level_piece;

typedef enum surface_kind {
    SURFACE_WALL,
    SURFACE_POST,
    SURFACE_FLOOR,
    SURFACE_SOLID
} surface_kind;

typedef struct level_surface {
    surface_kind kind;
    level_piece piece;
    /* A wall runs from a to b, and from a.y up to b.y. So does a post, with both on its axis.
     * A floor has them as opposite corners. */
    cai_vec3 a;
    cai_vec3 b;
    float radius;    /* Of a post. */
    cai_vec3 normal; /* Of a wall or floor. */
    test_solid solid;
} level_surface;

typedef struct test_level {
    level_surface surfaces[LEVEL_MAX_SURFACES];
    size_t count;
    level_piece last_piece;
    /* Engines differ on a ray that starts inside a solid. By default it hits at once, with no normal. */
    bool misses_from_inside;
    /* Hits give their piece as the collider, and say how it moves. */
    bool names_colliders;
    /* They also say that whatever is at rest now never moves. */
    bool tells_what_is_fixed;
} test_level;

/* Walls have no thickness. They and posts rise LEVEL_WALL_HEIGHT from their first point. */
level_piece level_wall(test_level *level, cai_vec3 from, cai_vec3 to);
level_piece level_walls(test_level *level, const cai_vec3 *corners, size_t count);
level_piece level_room(test_level *level, cai_vec3 low, cai_vec3 high);
level_piece level_post(test_level *level, cai_vec3 foot, float radius);
/* Four sides and a top to stand on: a step, a crate or a plateau. */
level_piece level_box(test_level *level, cai_vec3 low, cai_vec3 high);
/* A thin rectangle between opposite corners, at the height of the first. */
level_piece level_floor(test_level *level, cai_vec3 from, cai_vec3 to);
/* The same, but sloping along X from the height of one corner to that of the other. */
level_piece level_ramp(test_level *level, cai_vec3 from, cai_vec3 to);

/* A filled box between opposite corners. */
level_piece level_solid(test_level *level, cai_vec3 low, cai_vec3 high);
/* A slab under the line between two points, which may run and slope any way but straight up. */
level_piece level_beam(test_level *level, cai_vec3 from, cai_vec3 to, float width, float thickness);
/* The solid that a piece is, to turn it or give it a velocity. Valid until a piece is removed. */
test_solid *level_solid_of(test_level *level, level_piece piece);
/* Turns all solids to the left about the origin. */
void level_turn_solids(test_level *level, float angle);
/* Moves solids by their velocity and spin. The rig does so before each tick. */
void level_advance(test_level *level, float seconds);

void level_move(test_level *level, level_piece piece, cai_vec3 offset);
void level_move_all(test_level *level, cai_vec3 offset);
void level_remove(test_level *level, level_piece piece);

/* A cai_raycast_fn whose user is the level. Thread-safe, and exact to the bit on every platform. */
void CAI_CALL level_raycast(void *level, const cai_ray *ray, cai_hit *hit);
/* The same, and returns what the ray met, or NULL. */
const level_surface *level_find_hit(const test_level *level, const cai_ray *ray, cai_hit *hit);
/* A shape cast whose user is the level. It meets solids only. */
void CAI_CALL level_shape_cast(void *user, const cai_ray *ray, cai_hit *hit);

/* How deep an upright cylinder is in the solid that it is deepest in, or 0. See solid_depth(). */
float level_depth(const test_level *level, cai_vec3 base, float radius, float height);
/* Level distance to the nearest wall or post at the point's height. Negative inside a post. */
float level_wall_distance(const test_level *level, cai_vec3 point);
/* Whether the straight way between two points meets a wall or post. */
bool level_crosses_wall(const test_level *level, cai_vec3 from, cai_vec3 to);

#endif
