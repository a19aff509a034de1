// A body's memory of walls and ledges. Rays are few, so each hit is taken for a wall that goes on
// to both sides. The guess errs on the safe side, and is checked only where it would stop the body.
#ifndef CAI_BODY_WALLS_H
#define CAI_BODY_WALLS_H

#include "base/simd.h"
#include "body/terrain.h"

// In radii: how near its centre a body lets a wall come.
#define CAI_WALL_CLEARANCE 1.02F
// And how far off a wall's line a hit on it may lie.
#define CAI_WALL_FLATNESS 0.08F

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

// Towards its free side.
static inline cai_vec2 cai_wall_normal(const cai_wall *wall) {
    return cai_left(cai_unit_or(cai_sub(wall->to, wall->from), (cai_vec2){1, 0}));
}

// The squared distances from a point to its walls, and to as many unused ones as fill the last vector.
typedef struct cai_wall_distances {
    cai_f4 first, second;
    uint32_t in_use; // bits
} cai_wall_distances;

// From a point to a wall, in each lane.
static inline cai_f4 cai_measure_four_walls(const cai_wall *a, const cai_wall *b, const cai_wall *c,
                                            const cai_wall *d, cai_v4 at) {
    cai_f4 ends[4] = {cai_f4_load(a), cai_f4_load(b), cai_f4_load(c), cai_f4_load(d)};
    cai_f4_transpose(ends);
    cai_v4 from = {ends[0], ends[1]};
    cai_v4 along = cai_v4_sub((cai_v4){ends[2], ends[3]}, from);
    cai_v4 offset = cai_v4_sub(at, from);
    cai_f4 fraction =
        cai_f4_div(cai_v4_dot(offset, along), cai_f4_add(cai_v4_dot(along, along), cai_f4_all(1e-12F)));
    offset = cai_v4_sub(offset,
                        cai_v4_scale(along, cai_f4_min(cai_f4_max(fraction, cai_f4_all(0)), cai_f4_all(1))));
    return cai_v4_dot(offset, offset);
}

static inline cai_wall_distances cai_measure_walls(const cai_walls *walls, cai_vec2 at) {
    _Static_assert(CAI_MAX_WALLS == 5, "one vector of walls, and one wall more");
    const cai_wall *items = walls->items;
    const cai_wall *last = items + 4;
    cai_f4 first = cai_measure_four_walls(items, items + 1, items + 2, items + 3, cai_v4_all(at));
    cai_f4 second = walls->count > 4 ? cai_measure_four_walls(last, last, last, last, cai_v4_all(at)) : first;
    return (cai_wall_distances){first, second, (1U << walls->count) - 1};
}

// Bits of those that are nearer than `range`.
static inline uint32_t cai_walls_within(const cai_wall_distances *squared, float range) {
    cai_f4 limit = cai_f4_all(range * range);
    return (cai_lane_bits(cai_f4_less(squared->first, limit)) |
            cai_lane_bits(cai_f4_less(squared->second, limit)) << 4) &
           squared->in_use;
}

// Without its guessed ends.
cai_wall cai_seen_part(const cai_wall *wall);

// To the nearest; infinite if it knows none.
static inline float cai_distance_to_walls(const cai_walls *walls, cai_vec2 at) {
    const cai_wall_distances squared = cai_measure_walls(walls, at);
    const cai_f4 none = cai_f4_all(INFINITY);
    cai_f4 least = cai_f4_min(cai_f4_select(cai_lane_mask(squared.in_use & 15), squared.first, none),
                              cai_f4_select(cai_lane_mask(squared.in_use >> 4), squared.second, none));
    return sqrtf(cai_min(cai_min(cai_f4_lane(least, 0), cai_f4_lane(least, 1)),
                         cai_min(cai_f4_lane(least, 2), cai_f4_lane(least, 3))));
}

// Takes in what a beam from near the body's centre has shown.
void cai_learn_walls(cai_bodies *bodies, uint32_t row, const cai_beam *beam, const cai_view *view,
                     const cai_surface *surface);

// The wall, other than a ledge, that a point lies on; else CAI_NO_INDEX.
uint32_t cai_wall_at(const cai_bodies *bodies, uint32_t row, cai_vec2 point);

// Above the floor: where a ray is known to hit it.
float cai_wall_height(const cai_bodies *bodies, uint32_t row, uint32_t index);

void cai_remember_ledge(cai_bodies *bodies, uint32_t row, cai_vec2 point, cai_vec2 normal);
void cai_forget_wall(cai_bodies *bodies, uint32_t row, uint32_t index);
void cai_forget_walls(cai_bodies *bodies, uint32_t row);

// Keeps those within `range` that no ray at the body's step has hit.
void cai_forget_all_but_overhangs(cai_bodies *bodies, uint32_t row, float range);

static inline void cai_doubt_walls(cai_walls *walls) {
    walls->stale = (uint8_t)((1U << walls->count) - 1);
}

// Forgets one that is far off and not in its lane, and notes whether any is near.
void cai_prune_walls(cai_bodies *bodies, uint32_t row);

// For a new strip: notes the walls that its moves must heed.
void cai_mark_close_walls(cai_bodies *bodies, uint32_t row);

// Bit n is about wall n.
static inline uint32_t cai_close_walls(const cai_bodies *bodies, uint32_t row) {
    const cai_walls *walls = &bodies->walls[row];
    return cai_has_flag(bodies, row, CAI_HAS_WALLS) ? walls->close & ((1U << walls->count) - 1) : 0;
}

// Whether rays have shown the wall to be there, at this fraction of its length.
bool cai_was_seen(const cai_bodies *bodies, uint32_t row, uint32_t index, float fraction);

// The same, and lately.
static inline bool cai_is_confirmed(const cai_bodies *bodies, uint32_t row, uint32_t index, float fraction) {
    return !(bodies->walls[row].stale >> index & 1) && cai_was_seen(bodies, row, index, fraction);
}

// Where to test a wall that matters at this fraction of its length.
cai_vec2 cai_test_point(const cai_bodies *bodies, uint32_t row, uint32_t index, float fraction);

// Lengthens, shortens or forgets a wall, by what a test at a point has shown.
void cai_revise_wall(cai_bodies *bodies, uint32_t row, uint32_t index, cai_vec2 point, bool there);

// Takes one of its points to another place, and turns it to face along `normal`.
void cai_move_wall(cai_wall *wall, cai_vec2 from, cai_vec2 to, cai_vec2 normal);

// Where a line from `from` to `to` passes through a wall, as a fraction of the wall; else negative.
// It must end at least `depth` beyond.
float cai_cross_wall(const cai_wall *wall, cai_vec2 from, cai_vec2 to, float depth);

// Whether a remembered wall lies between two points.
bool cai_wall_between(const cai_bodies *bodies, uint32_t row, cai_vec2 from, cai_vec2 to);

#endif
