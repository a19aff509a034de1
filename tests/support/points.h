/* Points as the tests write them: metres, Y up, right-handed. Facing +X, left is -Z. */
#ifndef TESTS_POINTS_H
#define TESTS_POINTS_H

#include <creatureai/creatureai.h>
#include <math.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define DEGREES 0.017453292F

static inline cai_vec3 xyz(float x, float y, float z) {
    return (cai_vec3){x, y, z};
}

static inline cai_vec3 xz(float x, float z) {
    return xyz(x, 0, z);
}

static inline cai_vec3 plus(cai_vec3 a, cai_vec3 b) {
    return xyz(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline cai_vec3 minus(cai_vec3 a, cai_vec3 b) {
    return xyz(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline cai_vec3 times(cai_vec3 a, float factor) {
    return xyz(a.x * factor, a.y * factor, a.z * factor);
}

static inline float dot(cai_vec3 a, cai_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline float distance_between(cai_vec3 a, cai_vec3 b) {
    return sqrtf(dot(minus(a, b), minus(a, b)));
}

/* The distance as seen from above. */
static inline float apart(cai_vec3 a, cai_vec3 b) {
    return distance_between(xz(a.x, a.z), xz(b.x, b.z));
}

#endif
