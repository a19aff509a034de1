/* Arithmetic on the engine's vectors, transforms and boxes. Those of 2D have a z of 0. */
#ifndef GLUE_VECTOR_H
#define GLUE_VECTOR_H

#include <creatureai/creatureai.h>
#include <math.h>
#include <stdbool.h>

/* A Transform3D. The basis is stored by rows. */
typedef struct gd_transform {
    cai_vec3 rows[3];
    cai_vec3 origin;
} gd_transform;

#define GD_IDENTITY ((gd_transform){{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {0, 0, 0}})
#define GD_ZERO ((cai_vec3){0, 0, 0})

typedef struct gd_box {
    cai_vec3 low, high;
} gd_box;

#define GD_NO_BOX ((gd_box){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

static inline float lesser(float a, float b) {
    return a < b ? a : b;
}

static inline float greater(float a, float b) {
    return a > b ? a : b;
}

static inline float clamp(float value, float low, float high) {
    return greater(lesser(value, high), low);
}

static inline cai_vec3 plus(cai_vec3 a, cai_vec3 b) {
    return (cai_vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline cai_vec3 minus(cai_vec3 a, cai_vec3 b) {
    return (cai_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline cai_vec3 times(cai_vec3 v, float factor) {
    return (cai_vec3){v.x * factor, v.y * factor, v.z * factor};
}

static inline float dot(cai_vec3 a, cai_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline cai_vec3 cross(cai_vec3 a, cai_vec3 b) {
    return (cai_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline cai_vec3 absolute(cai_vec3 v) {
    return (cai_vec3){fabsf(v.x), fabsf(v.y), fabsf(v.z)};
}

static inline float length_of(cai_vec3 v) {
    return sqrtf(dot(v, v));
}

static inline bool is_zero(cai_vec3 v) {
    return v.x == 0 && v.y == 0 && v.z == 0;
}

/* Zero stays zero. */
static inline cai_vec3 unit(cai_vec3 v) {
    const float length = length_of(v);
    return length > 0 ? (cai_vec3){v.x / length, v.y / length, v.z / length} : GD_ZERO;
}

/* The engine stores transforms relative to the parent, so a global one comes back slightly rounded. */
static inline bool is_near(cai_vec3 a, cai_vec3 b) {
    const float error = fabsf(a.x - b.x) + fabsf(a.y - b.y) + fabsf(a.z - b.z);
    return error <= 2e-4F + 2e-6F * (fabsf(b.x) + fabsf(b.y) + fabsf(b.z));
}

static inline bool is_near_transform(const gd_transform *a, const gd_transform *b) {
    return is_near(a->origin, b->origin) && is_near(a->rows[0], b->rows[0]) &&
           is_near(a->rows[1], b->rows[1]) && is_near(a->rows[2], b->rows[2]);
}

static inline gd_transform from_axes(cai_vec3 x, cai_vec3 y, cai_vec3 z, cai_vec3 origin) {
    return (gd_transform){{{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}}, origin};
}

static inline cai_vec3 to_global_direction(const gd_transform *at, cai_vec3 v) {
    return (cai_vec3){dot(at->rows[0], v), dot(at->rows[1], v), dot(at->rows[2], v)};
}

static inline cai_vec3 to_global(const gd_transform *at, cai_vec3 point) {
    return plus(at->origin, to_global_direction(at, point));
}

static inline gd_transform composed(const gd_transform *outer, const gd_transform *inner) {
    const gd_transform axes = from_axes(inner->rows[0], inner->rows[1], inner->rows[2], GD_ZERO);
    return from_axes(to_global_direction(outer, axes.rows[0]), to_global_direction(outer, axes.rows[1]),
                     to_global_direction(outer, axes.rows[2]), to_global(outer, inner->origin));
}

static inline float determinant(const gd_transform *at) {
    return dot(at->rows[0], cross(at->rows[1], at->rows[2]));
}

static inline cai_vec3 to_local(const gd_transform *at, cai_vec3 point) {
    const cai_vec3 *rows = at->rows;
    const gd_transform adjugate =
        from_axes(cross(rows[1], rows[2]), cross(rows[2], rows[0]), cross(rows[0], rows[1]), GD_ZERO);
    return times(to_global_direction(&adjugate, minus(point, at->origin)), 1 / determinant(at));
}

/* The length of each axis. */
static inline cai_vec3 scale_of(const gd_transform *at) {
    const gd_transform axes = from_axes(at->rows[0], at->rows[1], at->rows[2], GD_ZERO);
    return (cai_vec3){length_of(axes.rows[0]), length_of(axes.rows[1]), length_of(axes.rows[2])};
}

static inline gd_box box_round(cai_vec3 centre, cai_vec3 half_size) {
    return (gd_box){minus(centre, half_size), plus(centre, half_size)};
}

static inline gd_box box_merged(gd_box a, gd_box b) {
    return (gd_box){{lesser(a.low.x, b.low.x), lesser(a.low.y, b.low.y), lesser(a.low.z, b.low.z)},
                    {greater(a.high.x, b.high.x), greater(a.high.y, b.high.y), greater(a.high.z, b.high.z)}};
}

static inline bool box_is_empty(gd_box box) {
    return !(box.low.x <= box.high.x && box.low.y <= box.high.y && box.low.z <= box.high.z);
}

static inline cai_vec3 box_centre(gd_box box) {
    return times(plus(box.low, box.high), 0.5F);
}

static inline cai_vec3 box_half_size(gd_box box) {
    return times(minus(box.high, box.low), 0.5F);
}

/* The global box that holds a local one. */
static inline gd_box box_to_global(const gd_transform *at, gd_box box) {
    const gd_transform spread = {{absolute(at->rows[0]), absolute(at->rows[1]), absolute(at->rows[2])},
                                 GD_ZERO};
    return box_round(to_global(at, box_centre(box)), to_global_direction(&spread, box_half_size(box)));
}

#endif
