/* Vector arithmetic in metres, Y up. It rounds alike on every platform. */
#ifndef SANDBOX_VECTOR_H
#define SANDBOX_VECTOR_H

#include <creatureai/creatureai.h>
#include <math.h>

static inline cai_vec3 vec_add(cai_vec3 a, cai_vec3 b) {
    return (cai_vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline cai_vec3 vec_sub(cai_vec3 a, cai_vec3 b) {
    return (cai_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline cai_vec3 vec_scale(cai_vec3 v, float factor) {
    return (cai_vec3){v.x * factor, v.y * factor, v.z * factor};
}

static inline float vec_dot(cai_vec3 a, cai_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline float vec_length(cai_vec3 v) {
    return sqrtf(vec_dot(v, v));
}

static inline float vec_distance(cai_vec3 a, cai_vec3 b) {
    return vec_length(vec_sub(a, b));
}

/* Zero stays zero. */
static inline cai_vec3 vec_unit(cai_vec3 v) {
    float length = vec_length(v);
    return length > 0 ? vec_scale(v, 1 / length) : v;
}

static inline cai_vec3 vec_mix(cai_vec3 from, cai_vec3 to, float share) {
    return vec_add(from, vec_scale(vec_sub(to, from), share));
}

static inline cai_vec3 vec_raised(cai_vec3 v, float height) {
    return (cai_vec3){v.x, v.y + height, v.z};
}

#endif
