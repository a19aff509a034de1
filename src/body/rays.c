#include "body/rays.h"

#include <float.h>

// Times that a ray is cast while the answers are nonsense.
#define ATTEMPTS 3

static bool take_ration(cai_caster *caster, uint32_t row) {
    if (caster->rays_left > 0) {
        caster->rays_left--;
        return true;
    }
    if (caster->first_refused == CAI_NO_INDEX) {
        caster->first_refused = row;
    }
    return false;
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

cai_echo cai_cast(cai_bodies *bodies, uint32_t row, uint32_t purpose, cai_point origin, cai_point direction,
                  float length) {
    cai_caster *caster = &bodies->caster;
    cai_tally *tally = &bodies->tallies[row / CAI_CHUNK_ROWS];
    const cai_frame *frame = &bodies->frame;
    cai_echo echo = {.distance = cai_max(length, 0.001F)};
    const cai_ray ray = {
        .struct_size = sizeof ray,
        .purpose = purpose,
        .creature = {bodies->pool.ids[row]},
        .user_data = bodies->traits[row].user_data,
        .origin = cai_point_to_host(frame, origin),
        .direction = cai_direction_to_host(frame, direction),
        .length = echo.distance * frame->units_per_metre,
        .mask = bodies->traits[row].ray_mask,
    };
    for (int attempt = 0; attempt < ATTEMPTS && !echo.known; attempt++) {
        if (caster->rationed && !take_ration(caster, row)) {
            tally->deferred++;
            break;
        }
        cai_hit hit = {.struct_size = sizeof hit, .status = CAI_HIT_NONE, .distance = ray.length};
        caster->raycast(caster->user, &ray, &hit);
        tally->rays[purpose]++;
        if (hit.status == CAI_HIT_UNAVAILABLE) {
            tally->unavailable++;
            break;
        }
        echo.known = hit.status == CAI_HIT_NONE ||
                     (hit.status == CAI_HIT_SURFACE && read_surface(frame, &hit, direction, &echo));
        if (!echo.known) {
            tally->invalid++;
        }
    }
    if (caster->records && echo.known) {
        record(caster, purpose, origin, direction, &echo);
    }
    return echo;
}
