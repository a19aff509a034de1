// Reads rays as walls and floors, by one body's limits. Nothing here is remembered.
#ifndef CAI_BODY_TERRAIN_H
#define CAI_BODY_TERRAIN_H

#include "body/cast.h"
#include "body/surfaces.h"

// Metres by which a step may exceed its limit, for rounding in the level and in the rays.
#define CAI_STEP_TOLERANCE 0.005F

// Of a body's height: ground rays start here.
#define CAI_HEADROOM 0.95F

// In radii: how far to one side of a body's centre a ray starts that feels to the other side.
#define CAI_WHISKER_ROOT 0.7F

typedef struct cai_view {
    bool known;
    bool blocked;
    float distance;  // to what blocks it, else the range
    cai_vec2 normal; // of what blocks it, facing the viewer; straight back if the host gives none
    float z;         // of the floor where the view ends, as far as it was followed
} cai_view;

// A ray that runs above the floor.
typedef struct cai_beam {
    cai_point feet; // under its start
    cai_vec2 direction;
    float rise;   // per metre
    float range;  // seen from above
    float height; // above `feet`
} cai_beam;

static inline cai_point cai_beam_point(const cai_beam *beam, float distance) {
    return cai_lift(cai_advance(cai_plan(beam->feet), beam->direction, distance),
                    beam->feet.z + beam->height + beam->rise * distance);
}

static inline bool cai_is_walkable(const cai_breed *breed, cai_point normal) {
    return normal.z > 0.1F &&
           cai_dot(cai_plan(normal), cai_plan(normal)) <= cai_square(normal.z * breed->max_rise);
}

// The length of a beam over its range.
static inline float cai_beam_stretch(const cai_beam *beam) {
    return beam->rise == 0 ? 1 : sqrtf(1 + beam->rise * beam->rise);
}

// False for want of a ray.
static CAI_INLINED bool cai_send_beam(cai_bodies *bodies, uint32_t row, uint32_t purpose,
                                      const cai_beam *beam, cai_echo *echo) {
    float stretch = cai_beam_stretch(beam);
    cai_line line = {cai_beam_point(beam, 0),
                     cai_point_scale(cai_lift(beam->direction, beam->rise), 1 / stretch),
                     beam->range * stretch};
    return cai_cast(bodies, row, purpose, &line, echo);
}

// Any hit blocks the view. Its normal is zero if the host gives none.
static inline cai_view cai_view_of(const cai_beam *beam, const cai_echo *echo, bool known) {
    cai_view view = {.known = known, .distance = beam->range, .z = beam->feet.z};
    if (echo->hit) {
        view.blocked = true;
        view.distance = echo->distance / cai_beam_stretch(beam);
        if (cai_point_dot(echo->normal, echo->normal) > 0 || view.distance == 0) {
            view.normal = cai_unit_or(cai_plan(echo->normal), cai_negate(beam->direction));
        }
    }
    return view;
}

// Both of those.
cai_view cai_cast_beam(cai_bodies *bodies, uint32_t row, uint32_t purpose, const cai_beam *beam,
                       cai_echo *echo);

// Whether the same beam at another height is known to pass `range`.
bool cai_passes_at(cai_bodies *bodies, uint32_t row, cai_beam beam, float height, float range);

// For a host without normals: a second ray, slightly to the left, shows how the wall runs.
cai_vec2 cai_guess_normal(cai_bodies *bodies, uint32_t row, uint32_t purpose, const cai_beam *beam,
                          float distance);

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

// The first floor below a point, however steep. The going is too low if there is none within reach, and too
// high from inside a solid. The rest is set only if it is good.
typedef struct cai_sounding {
    enum cai_going going;
    bool steep;
    cai_floor floor;
    cai_point normal;
    cai_surface surface;
} cai_sounding;

cai_sounding cai_sound(cai_bodies *bodies, uint32_t row, cai_point from, float depth);

// The same of a ray that has hit.
static CAI_INLINED cai_sounding cai_read_floor(cai_bodies *bodies, uint32_t row, const cai_line *line,
                                               const cai_echo *echo) {
    cai_heed_surface(bodies, row, &echo->surface, true);
    bool walkable = cai_is_walkable(cai_breed_of(bodies, row), echo->normal);
    cai_point point = cai_point_add(line->origin, cai_point_scale(line->direction, echo->distance));
    cai_sounding found = {CAI_GOING_GOOD, !walkable && cai_point_dot(echo->normal, echo->normal) > 0,
                          cai_level_floor(point), echo->normal, echo->surface};
    if (walkable) {
        found.floor.slope = cai_scale(cai_plan(echo->normal), -1 / echo->normal.z);
    }
    return found;
}

// How many ways it tries to span a gap in the floor.
enum cai_spans {
    CAI_SPAN_NONE = 0,
    CAI_SPAN_CRACKS = 4, // gaps much narrower than its feet, which it takes no notice of
    CAI_SPAN_SLOTS = 6,  // also those that it is too wide to fall through
};

// To each side of a sounding, in radii. They differ in length and direction, so that no rhythm of planks
// defeats them all, and one spans half a radius whichever way the gap runs.
extern const cai_vec2 cai_gap_spans[CAI_SPAN_SLOTS];

// Where the sounding from `from` went down a gap, it becomes that of the floor to both sides.
void cai_span_gap(cai_bodies *bodies, uint32_t row, cai_point from, float depth, enum cai_spans spans,
                  cai_sounding *sounding);

// Whether the body can get from one floor to a point a few radii away. If so, `floor` becomes that point's.
enum cai_going cai_step_to(cai_bodies *bodies, uint32_t row, cai_floor *floor, cai_vec2 to,
                           enum cai_spans spans);

static inline bool cai_going_blocks(const cai_bodies *bodies, uint32_t row, enum cai_going going) {
    return going == CAI_GOING_TOO_HIGH || (going == CAI_GOING_TOO_LOW && cai_avoids_ledges(bodies, row));
}

#endif
