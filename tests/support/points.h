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

static inline cai_vec3 unit(cai_vec3 v) {
    return times(v, 1 / sqrtf(dot(v, v)));
}

static inline cai_vec3 cross(cai_vec3 a, cai_vec3 b) {
    return xyz(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

/* Turned about a unit axis by the right-hand rule. About +Y, that is to the left. */
static inline cai_vec3 turned_about(cai_vec3 v, cai_vec3 axis, float angle) {
    cai_vec3 along = times(axis, dot(axis, v));
    return plus(along, plus(times(minus(v, along), cosf(angle)), times(cross(axis, v), sinf(angle))));
}

static inline cai_vec3 turned_left(cai_vec3 v, float angle) {
    return turned_about(v, xyz(0, 1, 0), angle);
}

/* The level unit vector that lies this far to the left of +X. */
static inline cai_vec3 bearing(float angle) {
    return xz(cosf(angle), -sinf(angle));
}

/* The distance as seen from above. */
static inline float apart(cai_vec3 a, cai_vec3 b) {
    return distance_between(xz(a.x, a.z), xz(b.x, b.z));
}

#endif
