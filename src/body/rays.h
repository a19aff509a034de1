// The one place that calls the host's raycast.
#ifndef CAI_BODY_RAYS_H
#define CAI_BODY_RAYS_H

#include "body/bodies.h"

typedef struct cai_line {
    cai_point origin, direction;
    float length;
} cai_line;

typedef struct cai_echo {
    bool hit;
    float distance;   // to the hit, else the ray's length
    cai_point normal; // unit and facing the ray, or zero if the host gives none
} cai_echo;

// False when the budget is spent, or the host has no usable answer.
bool cai_cast(cai_bodies *bodies, uint32_t row, uint32_t purpose, const cai_line *line, cai_echo *echo);

// The three parts of cai_cast(), for the rays that are so many that each instruction counts.

// It has yet to be aimed.
static inline cai_ray cai_ray_of(const cai_bodies *bodies, uint32_t row, uint32_t purpose) {
    return (cai_ray){
        .struct_size = sizeof(cai_ray),
        .purpose = purpose,
        .creature = {bodies->pool.ids[row]},
        .user_data = bodies->traits[row].user_data,
        .mask = bodies->traits[row].ray_mask,
    };
}

bool cai_take_ration(cai_bodies *bodies, uint32_t row);

// False if the budget is spent.
static inline bool cai_ask(cai_bodies *bodies, uint32_t row, const cai_ray *ray, cai_hit *hit) {
    const cai_caster *caster = &bodies->caster;
    if (caster->rationed && !cai_take_ration(bodies, row)) {
        return false;
    }
    bodies->tallies[row / CAI_CHUNK_ROWS].rays[ray->purpose]++;
    *hit = (cai_hit){.struct_size = sizeof *hit, .status = CAI_HIT_NONE, .distance = ray->length};
    caster->raycast(caster->user, ray, hit);
    return true;
}

// Such an answer need not be read.
static inline bool cai_is_plain_miss(const cai_bodies *bodies, const cai_hit *hit) {
    return hit->status == CAI_HIT_NONE && !bodies->caster.records;
}

// `echo` starts as a miss. False if the host has no usable answer.
bool cai_read_answer(cai_bodies *bodies, uint32_t row, const cai_ray *ray, cai_hit *hit, cai_echo *echo);

#endif
