#include "rays/rays.h"

#include "base/array.h"

#include <float.h>

#define TOP_TURN_RATE 100.0F // rad/s

bool cai_take_ration(cai_caster *caster, uint32_t row, cai_tally *tally) {
    if (caster->rays_left > 0) {
        caster->rays_left--;
        return true;
    }
    if (caster->first_refused == CAI_NO_INDEX) {
        caster->first_refused = row;
    }
    tally->deferred++;
    return false;
}

// Every comparison here is false for NaN.
bool cai_read_motion(const cai_frame *frame, const cai_hit *hit, cai_surface *surface) {
    cai_point velocity = cai_point_from_host(frame, hit->velocity);
    float speed = cai_point_length(velocity);
    if (!(speed <= FLT_MAX && fabsf(hit->turn_rate) <= FLT_MAX)) {
        return false;
    }
    surface->collider = hit->collider;
    surface->velocity =
        speed > CAI_TOP_SURFACE_SPEED ? cai_point_scale(velocity, CAI_TOP_SURFACE_SPEED / speed) : velocity;
    surface->turn_rate = cai_clamp(hit->turn_rate, -TOP_TURN_RATE, TOP_TURN_RATE);
    surface->movable = speed > 0 || hit->turn_rate != 0 || (hit->collider != 0 && !hit->is_static);
    return true;
}

void cai_record_ray(cai_caster *caster, uint32_t purpose, cai_line line, const cai_echo *echo) {
    if (arrlenu(caster->records) < CAI_RECORDED_RAYS) {
        cai_point end = cai_point_add(line.origin, cai_point_scale(line.direction, echo->distance));
        arrput(caster->records, ((cai_ray_record){line.origin, end, purpose, echo->hit}));
    }
}
