// The one place that calls the host's casts. It converts, rations, counts and checks them.
#ifndef CAI_RAYS_RAYS_H
#define CAI_RAYS_RAYS_H

#include "base/frame.h"

#define CAI_RECORDED_RAYS 8192
#define CAI_RAY_PURPOSES (CAI_RAY_SIGHT + 1)
#define CAI_TOP_SURFACE_SPEED 100.0F // m/s; a surface that is said to be faster is taken to be this fast

// One for each chunk of rows, so that threads never share one.
typedef struct cai_tally {
    uint64_t rays[CAI_RAY_PURPOSES];
    uint64_t deferred, unavailable, invalid, neighbour_overflows;
} cai_tally;

typedef struct cai_ray_record {
    cai_point from, to;
    uint32_t purpose;
    uint32_t hit;
} cai_ray_record;

typedef struct cai_caster {
    cai_raycast_fn raycast;
    cai_raycast_fn shape_cast; // may be NULL
    void *user, *shape_user;
    cai_ray_record *records; // NULL unless rays are recorded; has room for CAI_RECORDED_RAYS
    bool rationed;
    bool one_tally;         // all rays count in the first, whatever their row
    uint32_t rays_left;     // when rationed
    uint32_t first_refused; // row, or CAI_NO_INDEX
} cai_caster;

typedef struct cai_line {
    cai_point origin, direction;
    float length;
} cai_line;

// All about a cast but its line.
typedef struct cai_question {
    const cai_frame *frame;
    cai_tally *tally;
    uint64_t creature, user_data;
    uint32_t row; // CAI_NO_INDEX if no creature asks; such a cast is not rationed
    uint32_t mask, purpose;
    float radius, height; // of the cylinder that a shape cast sweeps; 0 for a ray
} cai_question;

// What the host says of the thing that was hit.
typedef struct cai_surface {
    uint64_t collider; // 0 if it has no name
    cai_point velocity;
    float turn_rate;
    bool movable; // it moves, or may start to
} cai_surface;

typedef struct cai_echo {
    bool hit;
    float distance;   // to the hit, else the ray's length
    cai_point normal; // unit and facing the ray, or zero if the host gives none
    cai_point point;  // of a shape cast's contact, as the host gave it
    cai_surface surface;
} cai_echo;

// False when the budget is spent, or the host has no usable answer.
bool cai_ask_host(cai_caster *caster, const cai_question *question, const cai_line *line, cai_echo *echo);

#endif
