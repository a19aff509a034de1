// Between the host's axes and units and ours.
#ifndef CAI_BASE_FRAME_H
#define CAI_BASE_FRAME_H

#include "base/vector.h"
#include <creatureai/world.h>

// X is the same on both sides, so the axes differ only in which is up and in the sign of our Y.
typedef struct cai_frame {
    float units_per_metre;
    float y_sign;
    bool y_up;
    bool planar;
} cai_frame;

// False for NaN too.
static inline bool cai_is_within_world(cai_point p) {
    return fabsf(p.x) <= CAI_MAX_COORDINATE && fabsf(p.y) <= CAI_MAX_COORDINATE &&
           fabsf(p.z) <= CAI_MAX_COORDINATE;
}

static inline cai_frame cai_frame_of(uint32_t axes, float units_per_metre) {
    bool flipped =
        axes == CAI_AXES_Y_UP_RIGHT_HANDED || axes == CAI_AXES_Z_UP_LEFT_HANDED || axes == CAI_AXES_2D_Y_DOWN;
    return (cai_frame){
        .units_per_metre = units_per_metre,
        .y_sign = flipped ? -1.0F : 1.0F,
        .y_up = axes == CAI_AXES_Y_UP_RIGHT_HANDED || axes == CAI_AXES_Y_UP_LEFT_HANDED,
        .planar = axes == CAI_AXES_2D_Y_UP || axes == CAI_AXES_2D_Y_DOWN,
    };
}

static inline cai_point cai_direction_from_host(const cai_frame *frame, cai_vec3 v) {
    return frame->y_up ? (cai_point){v.x, v.z * frame->y_sign, v.y}
                       : (cai_point){v.x, v.y * frame->y_sign, frame->planar ? 0 : v.z};
}

static inline cai_vec3 cai_direction_to_host(const cai_frame *frame, cai_point p) {
    return frame->y_up ? (cai_vec3){p.x, p.z, p.y * frame->y_sign}
                       : (cai_vec3){p.x, p.y * frame->y_sign, frame->planar ? 0 : p.z};
}

// Sets the level part of a host's vector, and leaves its height.
static inline void cai_set_plan(const cai_frame *frame, cai_vec3 *vector, cai_vec2 plan) {
    vector->x = plan.x;
    if (frame->y_up) {
        vector->z = plan.y * frame->y_sign;
    } else {
        vector->y = plan.y * frame->y_sign;
    }
}

static inline cai_point cai_point_from_host(const cai_frame *frame, cai_vec3 v) {
    float units = frame->units_per_metre;
    return cai_direction_from_host(frame, (cai_vec3){v.x / units, v.y / units, v.z / units});
}

static inline cai_vec3 cai_point_to_host(const cai_frame *frame, cai_point p) {
    return cai_direction_to_host(frame, cai_point_scale(p, frame->units_per_metre));
}

#endif
