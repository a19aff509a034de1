// The one place that calls the host's casts. It converts, rations, counts and checks them.
#ifndef CAI_RAYS_RAYS_H
#define CAI_RAYS_RAYS_H

#include "base/frame.h"
#include "base/simd.h"

#include <float.h>

#define CAI_RAY_ATTEMPTS 3      // times that a ray is cast while the answers are nonsense
#define CAI_SHORTEST_RAY 0.001F // metres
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

// The rare parts of cai_ask_host().
bool cai_take_ration(cai_caster *caster, uint32_t row, cai_tally *tally);
bool cai_read_motion(const cai_frame *frame, const cai_hit *hit, cai_surface *surface);
void cai_record_ray(cai_caster *caster, uint32_t purpose, cai_line line, const cai_echo *echo);

static inline bool cai_says_only_where(const cai_hit *hit) {
    return hit->collider == 0 && hit->velocity.x == 0 && hit->velocity.y == 0 && hit->velocity.z == 0 &&
           hit->turn_rate == 0;
}

// False, with `echo` still a miss, if the answer is nonsense.
static inline bool cai_read_hit(const cai_frame *frame, const cai_hit *hit, cai_point direction,
                                cai_echo *echo) {
    float distance = hit->distance / frame->units_per_metre;
    cai_point normal = cai_direction_from_host(frame, hit->normal);
    float size = cai_point_length(normal);
    if (!(distance >= 0 && distance <= echo->distance * 1.01F + 0.01F && size <= FLT_MAX) ||
        !(cai_says_only_where(hit) || cai_read_motion(frame, hit, &echo->surface))) {
        return false;
    }
    echo->hit = true;
    echo->distance = cai_min(distance, echo->distance);
    if (size > 1e-12F) {
        echo->normal = cai_point_scale(normal, -cai_sign(cai_point_dot(normal, direction)) / size);
    }
    return true;
}

// False when the budget is spent, or the host has no usable answer. It is inlined, as a miss then costs half
// as much.
static CAI_INLINED bool cai_ask_host(cai_caster *caster, const cai_question *question, const cai_line *line,
                                     cai_echo *echo) {
    const cai_frame *frame = question->frame;
    const bool sweeps = question->radius > 0;
    *echo = (cai_echo){.distance = cai_max(line->length, CAI_SHORTEST_RAY)};
    const cai_ray ray = {.struct_size = sizeof ray,
                         .purpose = question->purpose,
                         .creature = {question->creature},
                         .user_data = question->user_data,
                         .origin = cai_point_to_host(frame, line->origin),
                         .direction = cai_direction_to_host(frame, line->direction),
                         .length = echo->distance * frame->units_per_metre,
                         .mask = question->mask,
                         .radius = question->radius * frame->units_per_metre,
                         .height = question->height * frame->units_per_metre};
    for (int attempt = 0; attempt < CAI_RAY_ATTEMPTS; attempt++) {
        if (caster->rationed && question->row != CAI_NO_INDEX &&
            !cai_take_ration(caster, question->row, question->tally)) {
            return false;
        }
        question->tally->rays[question->purpose]++;
        cai_hit hit = {.struct_size = sizeof hit, .status = CAI_HIT_NONE, .distance = ray.length};
        if (sweeps) {
            caster->shape_cast(caster->shape_user, &ray, &hit);
        } else {
            caster->raycast(caster->user, &ray, &hit);
        }
        if (hit.status == CAI_HIT_NONE ||
            (hit.status == CAI_HIT_SURFACE && cai_read_hit(frame, &hit, line->direction, echo))) {
            if (sweeps) {
                echo->point = cai_point_from_host(frame, hit.point);
            }
            if (caster->records) {
                cai_record_ray(caster, question->purpose, *line, echo);
            }
            return true;
        }
        if (hit.status == CAI_HIT_UNAVAILABLE) {
            question->tally->unavailable++;
            return false;
        }
        question->tally->invalid++;
    }
    return false;
}

#endif
