// Reads rays as walls and floors, by one body's limits. Nothing here is remembered.
#ifndef CAI_BODY_TERRAIN_H
#define CAI_BODY_TERRAIN_H

#include "body/rays.h"
#include "body/senses.h"

cai_view cai_read_wall_hit(cai_bodies *bodies, uint32_t row, uint32_t purpose, const cai_line *line,
                           const cai_echo *echo);

// One ray at eye height above `feet`, climbing by `rise` per metre. Where it meets a floor that can
// be walked up, the view ends unblocked.
static inline cai_view cai_wall_ray(cai_bodies *bodies, uint32_t row, uint32_t purpose, cai_point feet,
                                    cai_vec2 direction, float rise, float range) {
    cai_line line = {
        {feet.x, feet.y, feet.z + cai_breed_of(bodies, row)->eye_height}, cai_lift(direction, 0), range};
    if (rise != 0) {
        float stretch = sqrtf(1 + rise * rise);
        line.direction = cai_point_scale(cai_lift(direction, rise), 1 / stretch);
        line.length *= stretch;
    }
    cai_echo echo;
    cai_view view = {.known = cai_cast(bodies, row, purpose, &line, &echo), .distance = range};
    if (echo.hit) {
        view = cai_read_wall_hit(bodies, row, purpose, &line, &echo);
    }
    view.z = feet.z;
    return view;
}

enum cai_going {
    CAI_GOING_UNKNOWN, // for want of a ray
    CAI_GOING_GOOD,
    CAI_GOING_TOO_HIGH,
    CAI_GOING_TOO_LOW,
};

static inline float cai_floor_z(const cai_floor *floor, cai_vec2 at) {
    return floor->point.z + cai_dot(floor->slope, cai_sub(at, cai_plan(floor->point)));
}

static inline cai_floor cai_level_floor(cai_point point) {
    return (cai_floor){.point = point, .base_z = point.z};
}

// The first floor below `from`, however steep: good, or too low if there is none within `depth`, or too high
// from inside a solid.
enum cai_going cai_find_floor(cai_bodies *bodies, uint32_t row, cai_point from, float depth,
                              cai_floor *found);

// Whether the body can get from one floor to a point a few radii away. If so, `floor` becomes that point's.
enum cai_going cai_step_to(cai_bodies *bodies, uint32_t row, cai_floor *floor, cai_vec2 to);

static inline bool cai_going_blocks(const cai_bodies *bodies, uint32_t row, enum cai_going going) {
    return going == CAI_GOING_TOO_HIGH || (going == CAI_GOING_TOO_LOW && cai_avoids_ledges(bodies, row));
}

#endif
