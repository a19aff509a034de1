#include "rays/rays.h"

#include "base/array.h"

#include <float.h>

#define ATTEMPTS 3           // times that a ray is cast while the answers are nonsense
#define SHORTEST 0.001F      // metres
#define TOP_TURN_RATE 100.0F // rad/s

static bool take_ration(cai_caster *caster, const cai_question *question) {
    if (caster->rays_left > 0) {
        caster->rays_left--;
        return true;
    }
    if (caster->first_refused == CAI_NO_INDEX) {
        caster->first_refused = question->row;
    }
    question->tally->deferred++;
    return false;
}

// Every comparison here is false for NaN.
static bool read_motion(const cai_frame *frame, const cai_hit *hit, cai_surface *surface) {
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

static inline bool says_only_where(const cai_hit *hit) {
    return hit->collider == 0 && hit->velocity.x == 0 && hit->velocity.y == 0 && hit->velocity.z == 0 &&
           hit->turn_rate == 0;
}

// False, with `echo` still a miss, if the answer is nonsense.
static bool read_hit(const cai_frame *frame, const cai_hit *hit, cai_point direction, cai_echo *echo) {
    float distance = hit->distance / frame->units_per_metre;
    cai_point normal = cai_direction_from_host(frame, hit->normal);
    float size = cai_point_length(normal);
    if (!(distance >= 0 && distance <= echo->distance * 1.01F + 0.01F && size <= FLT_MAX) ||
        !(says_only_where(hit) || read_motion(frame, hit, &echo->surface))) {
        return false;
    }
    echo->hit = true;
    echo->distance = cai_min(distance, echo->distance);
    if (size > 1e-12F) {
        echo->normal = cai_point_scale(normal, -cai_sign(cai_point_dot(normal, direction)) / size);
    }
    return true;
}

static void record(cai_caster *caster, uint32_t purpose, const cai_line *line, const cai_echo *echo) {
    if (arrlenu(caster->records) < CAI_RECORDED_RAYS) {
        cai_point end = cai_point_add(line->origin, cai_point_scale(line->direction, echo->distance));
        arrput(caster->records, ((cai_ray_record){line->origin, end, purpose, echo->hit}));
    }
}

bool cai_ask_host(cai_caster *caster, const cai_question *question, const cai_line *line, cai_echo *echo) {
    const cai_frame *frame = question->frame;
    const bool sweeps = question->radius > 0;
    *echo = (cai_echo){.distance = cai_max(line->length, SHORTEST)};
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
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        if (caster->rationed && question->row != CAI_NO_INDEX && !take_ration(caster, question)) {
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
            (hit.status == CAI_HIT_SURFACE && read_hit(frame, &hit, line->direction, echo))) {
            if (sweeps) {
                echo->point = cai_point_from_host(frame, hit.point);
            }
            if (caster->records) {
                record(caster, question->purpose, line, echo);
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
