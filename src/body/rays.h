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

// The parts of cai_cast(), for the rays that are so many that each instruction counts.

// Leaves its line unset.
static inline void cai_start_ray(const cai_bodies *bodies, uint32_t row, uint32_t purpose, cai_ray *ray) {
    ray->struct_size = sizeof *ray;
    ray->purpose = purpose;
    ray->creature.id = bodies->pool.ids[row];
    ray->user_data = bodies->user_data[row];
    ray->mask = bodies->traits[row].ray_mask;
}

// Leaves its height and its slope as they are.
static inline void cai_aim_level_ray(const cai_frame *frame, cai_vec2 origin, cai_vec2 direction, float range,
                                     cai_ray *ray) {
    const cai_frame axes = *frame;
    cai_set_plan(&axes, &ray->origin, cai_scale(origin, axes.units_per_metre));
    cai_set_plan(&axes, &ray->direction, direction);
    ray->length = range * axes.units_per_metre;
}

static inline cai_tally *cai_tally_of(const cai_bodies *bodies, uint32_t row) {
    return &bodies->tallies[bodies->caster.one_tally ? 0 : row / CAI_CHUNK_ROWS];
}

// Neither rationed nor counted.
static inline void cai_call_host(const cai_caster *caster, const cai_ray *ray, cai_hit *hit) {
    *hit = (cai_hit){.struct_size = sizeof *hit, .status = CAI_HIT_NONE, .distance = ray->length};
    caster->raycast(caster->user, ray, hit);
}

// `echo` starts as a miss. False if the host has no usable answer.
bool cai_read_answer(cai_bodies *bodies, uint32_t row, const cai_ray *ray, cai_hit *hit, cai_echo *echo);

#endif
