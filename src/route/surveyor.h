// What all learning shares: a map, a budget, and rays. When the budget is spent or the host has no answer,
// the surveyor halts: rays then miss, nothing more is written, and the same calls in a later step go on from
// there.
#ifndef CAI_ROUTE_SURVEYOR_H
#define CAI_ROUTE_SURVEYOR_H

#include "body/bodies.h"
#include "route/map.h"

enum cai_halt {
    CAI_RUNNING,
    CAI_HALT_BUDGET,
    CAI_HALT_UNANSWERED,
    CAI_HALT_MEMORY,
};

typedef struct cai_surveyor {
    cai_lattice lattice;
    cai_atlas *atlas;
    cai_memory *memory;
    cai_bodies *bodies;
    uint32_t row; // in whose name it casts, or CAI_NO_INDEX
    uint32_t most_tiles;
    int64_t rays_left; // a piece of work that has begun is finished, so this may fall below 0
    int64_t work_left; // in nodes expanded
    enum cai_halt halt;
    bool changed; // it has found that the level is not as the map had it, within `change`
    cai_extent change;
    struct cai_vicinity *vicinity;
} cai_surveyor;

static inline uint32_t cai_step_now(const cai_bodies *bodies) {
    return (uint32_t)bodies->step;
}

static inline float cai_seconds_since(const cai_bodies *bodies, uint32_t step) {
    return (float)(cai_step_now(bodies) - step) * bodies->step_seconds;
}

static inline void cai_report_change(cai_surveyor *surveyor, cai_extent extent) {
    surveyor->change = surveyor->changed ? cai_join_extents(surveyor->change, extent) : extent;
    surveyor->changed = true;
}

// Call before each piece of work, which must take fewer rays than the least ray budget of a world.
static inline bool cai_may_work(cai_surveyor *surveyor) {
    if (!surveyor->halt && (surveyor->rays_left <= 0 || surveyor->work_left <= 0)) {
        surveyor->halt = CAI_HALT_BUDGET;
    }
    return !surveyor->halt;
}

// As cai_array_reserve(), but it halts if memory runs out.
bool cai_make_room(cai_surveyor *surveyor, void *array, size_t item_size, size_t count);

// Finds or makes a tile. CAI_NO_TILE if it halts.
uint32_t cai_claim_tile(cai_surveyor *surveyor, cai_key key);

typedef struct cai_strike {
    bool hit;
    float distance;
    cai_point point, normal; // the normal is zero if the host gives none
    cai_vec2 heading;        // of the ray, seen from above
} cai_strike;

cai_strike cai_survey_ray(cai_surveyor *surveyor, cai_point from, cai_point to);

// The same, but a floor that can be walked on is no hit.
cai_strike cai_survey_wall(cai_surveyor *surveyor, cai_point from, cai_point to);

typedef struct cai_plumb {
    bool found;    // a surface
    bool walkable; // and not too steep
    bool buried;   // the ray began inside a solid
    cai_point point;
    cai_vec2 slope;
} cai_plumb;

// The first surface between two heights. A flat world has floor at `level`, for no ray.
cai_plumb cai_plumb_floor(cai_surveyor *surveyor, cai_point level, float above, float below);

// The same, but a crack or a bevel much narrower than the feet is floor.
cai_plumb cai_plumb_footing(cai_surveyor *surveyor, cai_point level, float above, float below);

// The floor that a point given by the host or a behaviour stands for: at most a body's height above it, or
// that and a drop below.
cai_plumb cai_floor_of(cai_surveyor *surveyor, cai_point point);

// The floor at a point near a known one, if it is no further above or below than stairs could lead.
cai_plumb cai_plumb_from(cai_surveyor *surveyor, cai_point from, cai_vec2 at);

// Whether a floor is at most one step from another, in both directions, allowing for its slope.
bool cai_is_one_step(const cai_lattice *lattice, cai_point from, const cai_plumb *to);

// Follows the floor from `*at` towards `to`, which was plumbed from there, halving wherever it is more than a
// step. On success `*at` is the floor there; otherwise it is the brink of the ledge.
bool cai_follow_floor(cai_surveyor *surveyor, cai_point *at, cai_plumb to);

static inline cai_point cai_raise(cai_point point, float by) {
    return cai_lift(cai_plan(point), point.z + by);
}

#endif
