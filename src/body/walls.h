// A body's memory of walls and ledges. Rays are few, so each hit is taken for a wall that goes on
// to both sides. The guess errs on the safe side, and is checked only where it would stop the body.
#ifndef CAI_BODY_WALLS_H
#define CAI_BODY_WALLS_H

#include "body/terrain.h"

// In radii: how near its centre a body lets a wall come.
#define CAI_WALL_CLEARANCE 1.02F

// Where a wall comes nearest to a point.
typedef struct cai_touch {
    cai_vec2 normal; // towards the point
    float distance;
    float fraction; // along the wall
} cai_touch;

static inline cai_touch cai_touch_wall(const cai_wall *wall, cai_vec2 at) {
    cai_vec2 along = cai_sub(wall->to, wall->from);
    cai_vec2 offset = cai_sub(at, wall->from);
    float fraction = cai_clamp(cai_dot(offset, along) / (cai_dot(along, along) + 1e-12F), 0, 1);
    offset = cai_advance(offset, along, -fraction);
    float distance = cai_length(offset);
    cai_vec2 normal =
        distance > 1e-6F ? cai_scale(offset, 1 / distance) : cai_unit_or(cai_left(along), (cai_vec2){1, 0});
    return (cai_touch){normal, distance, fraction};
}

// Takes in what a wall ray from near the body's centre has shown.
void cai_learn_walls(cai_bodies *bodies, uint32_t row, cai_vec2 origin, cai_vec2 direction,
                     const cai_view *view);

// From a point near the body's centre, along the floor that it stands on.
static inline cai_view cai_cast_at_walls(cai_bodies *bodies, uint32_t row, cai_vec2 origin,
                                         cai_vec2 direction, float range) {
    float rise = bodies->flat ? 0 : cai_dot(bodies->footings[row].under.slope, direction);
    return cai_wall_ray(bodies, row, CAI_RAY_WALL, cai_lift(origin, bodies->before[row].z), direction, rise,
                        range);
}

void cai_remember_ledge(cai_bodies *bodies, uint32_t row, cai_vec2 point, cai_vec2 normal);
void cai_forget_wall(cai_bodies *bodies, uint32_t row, uint32_t index);
void cai_forget_walls(cai_bodies *bodies, uint32_t row);

static inline void cai_doubt_walls(cai_walls *walls) {
    walls->stale = (uint8_t)((1U << walls->count) - 1);
}

// Whether rays have lately shown the wall to be there, at this fraction of its length.
bool cai_is_confirmed(const cai_bodies *bodies, uint32_t row, uint32_t index, float fraction);

// Tests a wall there with one ray, and lengthens, shortens or forgets it. False for want of a ray.
bool cai_confirm_wall(cai_bodies *bodies, uint32_t row, uint32_t index, float fraction);

// Whether a remembered wall lies between two points.
bool cai_wall_between(const cai_walls *walls, cai_vec2 from, cai_vec2 to);

#endif
