// Inside the library all is in metres, X and Y span the floor, Z is up, and left is counter-clockwise.
#ifndef CAI_BASE_VECTOR_H
#define CAI_BASE_VECTOR_H

#include "base/exact_float.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct cai_vec2 {
    float x, y;
} cai_vec2;

// Not a cai_vec3, so that the host's axes and ours cannot be mixed up.
typedef struct cai_point {
    float x, y, z;
} cai_point;

// Compare-and-select, as fminf and fmaxf treat signed zeros differently between platforms.
static inline float cai_min(float a, float b) {
    return a < b ? a : b;
}
static inline float cai_max(float a, float b) {
    return a > b ? a : b;
}
static inline float cai_clamp(float value, float low, float high) {
    return cai_min(cai_max(value, low), high);
}
static inline uint32_t cai_min_u32(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}
static inline uint32_t cai_max_u32(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}
static inline float cai_square(float value) {
    return value * value;
}
static inline float cai_sign(float value) {
    return value < 0 ? -1.0F : 1.0F;
}

// floorf() is slow on a processor without an instruction for it. The value must fit.
static inline int32_t cai_floor_int(float value) {
    const int32_t truncated = (int32_t)value;
    return truncated - (value < (float)truncated);
}

static inline float cai_approach(float value, float goal, float most) {
    return fabsf(goal - value) <= most ? goal : value + cai_sign(goal - value) * most;
}

static inline cai_vec2 cai_add(cai_vec2 a, cai_vec2 b) {
    return (cai_vec2){a.x + b.x, a.y + b.y};
}
static inline cai_vec2 cai_sub(cai_vec2 a, cai_vec2 b) {
    return (cai_vec2){a.x - b.x, a.y - b.y};
}
static inline cai_vec2 cai_scale(cai_vec2 v, float factor) {
    return (cai_vec2){v.x * factor, v.y * factor};
}
static inline cai_vec2 cai_negate(cai_vec2 v) {
    return (cai_vec2){-v.x, -v.y};
}

static inline cai_vec2 cai_advance(cai_vec2 from, cai_vec2 direction, float distance) {
    return (cai_vec2){from.x + direction.x * distance, from.y + direction.y * distance};
}

static inline cai_vec2 cai_lerp(cai_vec2 a, cai_vec2 b, float fraction) {
    return cai_advance(a, cai_sub(b, a), fraction);
}
static inline float cai_dot(cai_vec2 a, cai_vec2 b) {
    return a.x * b.x + a.y * b.y;
}

// Positive when b points to the left of a.
static inline float cai_cross(cai_vec2 a, cai_vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline cai_vec2 cai_left(cai_vec2 v) {
    return (cai_vec2){-v.y, v.x};
}
static inline float cai_length(cai_vec2 v) {
    return sqrtf(cai_dot(v, v));
}
static inline float cai_distance(cai_vec2 a, cai_vec2 b) {
    return cai_length(cai_sub(a, b));
}

static inline float cai_distance_squared(cai_vec2 a, cai_vec2 b) {
    return cai_dot(cai_sub(a, b), cai_sub(a, b));
}

static inline bool cai_equal(cai_vec2 a, cai_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

static inline cai_vec2 cai_unit_or(cai_vec2 v, cai_vec2 fallback) {
    float length = cai_length(v);
    return length > 1e-9F ? (cai_vec2){v.x / length, v.y / length} : fallback;
}

static inline cai_vec2 cai_limit(cai_vec2 v, float longest) {
    float squared = cai_dot(v, v);
    return squared > longest * longest ? cai_scale(v, longest / sqrtf(squared)) : v;
}

// `turn` is (cosine, sine) of an angle to the left.
static inline cai_vec2 cai_rotate(cai_vec2 v, cai_vec2 turn) {
    return (cai_vec2){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

// How far a disc goes before it touches a point; `most` if it does not before that.
static inline float cai_travel_to_point(cai_vec2 offset, cai_vec2 direction, float radius, float most) {
    float along = cai_dot(offset, direction);
    float half_chord_squared = radius * radius - cai_square(cai_cross(direction, offset));
    return along > 0 && half_chord_squared > 0 ? cai_clamp(along - sqrtf(half_chord_squared), 0, most) : most;
}

static inline cai_vec2 cai_plan(cai_point p) {
    return (cai_vec2){p.x, p.y};
}
static inline cai_point cai_lift(cai_vec2 v, float z) {
    return (cai_point){v.x, v.y, z};
}
static inline cai_point cai_point_add(cai_point a, cai_point b) {
    return (cai_point){a.x + b.x, a.y + b.y, a.z + b.z};
}
static inline cai_point cai_point_sub(cai_point a, cai_point b) {
    return (cai_point){a.x - b.x, a.y - b.y, a.z - b.z};
}
static inline cai_point cai_point_scale(cai_point p, float factor) {
    return (cai_point){p.x * factor, p.y * factor, p.z * factor};
}
static inline float cai_point_dot(cai_point a, cai_point b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
static inline float cai_point_length(cai_point p) {
    return sqrtf(cai_point_dot(p, p));
}
static inline float cai_point_distance(cai_point a, cai_point b) {
    return cai_point_length(cai_point_sub(a, b));
}

static inline cai_point cai_point_lerp(cai_point a, cai_point b, float fraction) {
    return cai_point_add(a, cai_point_scale(cai_point_sub(b, a), fraction));
}

#endif
