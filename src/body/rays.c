#include "body/rays.h"

#include <float.h>

// Times that a ray is cast while the answers are nonsense.
#define ATTEMPTS 3

static bool take_ration(cai_bodies *bodies, uint32_t row) {
    cai_caster *caster = &bodies->caster;
    if (caster->rays_left > 0) {
        caster->rays_left--;
        return true;
    }
    if (caster->first_refused == CAI_NO_INDEX) {
        caster->first_refused = row;
    }
    cai_tally_of(bodies, row)->deferred++;
    return false;
}

// False if the budget is spent.
static inline bool ask(cai_bodies *bodies, uint32_t row, const cai_ray *ray, cai_hit *hit) {
    if (bodies->caster.rationed && !take_ration(bodies, row)) {
        return false;
    }
    cai_tally_of(bodies, row)->rays[ray->purpose]++;
    cai_call_host(&bodies->caster, ray, hit);
    return true;
}

// Every comparison here is false for NaN.
static bool read_surface(const cai_frame *frame, const cai_hit *hit, cai_point direction, cai_echo *echo) {
    float distance = hit->distance / frame->units_per_metre;
    cai_point normal = cai_direction_from_host(frame, hit->normal);
    float size = cai_point_length(normal);
    if (!(distance >= 0 && distance <= echo->distance * 1.01F + 0.01F && size <= FLT_MAX)) {
        return false;
    }
    echo->hit = true;
    echo->distance = cai_min(distance, echo->distance);
    if (size > 1e-12F) {
        echo->normal = cai_point_scale(normal, -cai_sign(cai_point_dot(normal, direction)) / size);
    }
    return true;
}

static void record(cai_caster *caster, uint32_t purpose, cai_point origin, cai_point direction,
                   const cai_echo *echo) {
    if (arrlenu(caster->records) < CAI_RECORDED_RAYS) {
        cai_point end = cai_point_add(origin, cai_point_scale(direction, echo->distance));
        arrput(caster->records, ((cai_ray_record){origin, end, purpose, echo->hit}));
    }
}

bool cai_read_answer(cai_bodies *bodies, uint32_t row, const cai_ray *ray, cai_hit *hit, cai_echo *echo) {
    cai_tally *tally = cai_tally_of(bodies, row);
    cai_point direction = cai_direction_from_host(&bodies->frame, ray->direction);
    for (int attempt = 1; hit->status != CAI_HIT_NONE; attempt++) {
        if (hit->status == CAI_HIT_UNAVAILABLE) {
            tally->unavailable++;
            return false;
        }
        if (hit->status == CAI_HIT_SURFACE && read_surface(&bodies->frame, hit, direction, echo)) {
            break;
        }
        tally->invalid++;
        if (attempt == ATTEMPTS || !ask(bodies, row, ray, hit)) {
            return false;
        }
    }
    if (bodies->caster.records) {
        record(&bodies->caster, ray->purpose, cai_point_from_host(&bodies->frame, ray->origin), direction,
               echo);
    }
    return true;
}

bool cai_cast(cai_bodies *bodies, uint32_t row, uint32_t purpose, const cai_line *line, cai_echo *echo) {
    const cai_frame *frame = &bodies->frame;
    *echo = (cai_echo){.distance = cai_max(line->length, 0.001F)};
    cai_ray ray;
    cai_start_ray(bodies, row, purpose, &ray);
    ray.origin = cai_point_to_host(frame, line->origin);
    ray.direction = cai_direction_to_host(frame, line->direction);
    ray.length = echo->distance * frame->units_per_metre;
    cai_hit hit;
    return ask(bodies, row, &ray, &hit) && ((hit.status == CAI_HIT_NONE && !bodies->caster.records) ||
                                            cai_read_answer(bodies, row, &ray, &hit, echo));
}
