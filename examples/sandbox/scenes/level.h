/* A level of any kind, and what a host asks of it through its rays. */
#ifndef SANDBOX_LEVEL_H
#define SANDBOX_LEVEL_H

#include "tiles.h"

/* The body of every creature, and the player's width. In metres. */
#define BODY_RADIUS 0.3F
#define BODY_HEIGHT 1.1F
#define BODY_STEP 0.5F

#define FLATTEST_WALL 0.64F /* Cosine of 50 degrees. */

/* A square metre that the user has built on, or cleared. */
typedef struct level_edit {
    cai_vec3 corner; /* The one of least x and z, at the floor's height. */
    bool solid;
} level_edit;

typedef struct sandbox_level {
    cai_raycast_fn raycast;
    void (*release)(void *geometry);
    void *geometry;  /* Passed to both. */
    tile_map *tiles; /* The same geometry if the level is made of tiles, and so flat. Else NULL. */
    cai_vec3 low;    /* Corners of the box that holds it all. */
    cai_vec3 high;
    level_edit *edits;
    uint32_t edit_count;
} sandbox_level;

/* The level takes the map over. */
sandbox_level level_of_tiles(tile_map map);
void level_free(sandbox_level *level);

void level_cast_ray(const sandbox_level *level, const cai_ray *ray, cai_hit *hit);
cai_hit level_cast(const sandbox_level *level, cai_vec3 origin, cai_vec3 direction, float length);

/* The floor that a view from above shows at `eye`, with the level cut away at that height. It looks through
 * ceilings, and from the very top where nothing lies below. */
cai_hit level_pick(const sandbox_level *level, cai_vec3 eye, cai_vec3 *floor);

/* Moves `feet` up or down, by at most `reach`, onto a floor that can be walked. */
bool level_find_floor(const sandbox_level *level, cai_vec3 *feet, float reach);

/* Whether a body that stands here is clear of walls, ledges and the ceiling. */
bool level_has_room(const sandbox_level *level, cai_vec3 feet);

/* Whether nothing stands between the middles of two bodies. */
bool level_in_sight(const sandbox_level *level, cai_vec3 from, cai_vec3 to);

/* Moves `feet` by a short level offset, unless a wall or a ledge is in the way of the body's middle. */
bool level_step(const sandbox_level *level, cai_vec3 *feet, cai_vec3 offset);

#endif
