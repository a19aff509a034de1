// The one place that calls the host's raycast.
#ifndef CAI_BODY_RAYS_H
#define CAI_BODY_RAYS_H

#include "body/bodies.h"

typedef struct cai_echo {
    bool known; // false when the budget is spent, or the host has no usable answer
    bool hit;
    float distance;   // to the hit, else the ray's length
    cai_point normal; // unit and facing the ray, or zero if the host gives none
} cai_echo;

cai_echo cai_cast(cai_bodies *bodies, uint32_t row, uint32_t purpose, cai_point origin, cai_point direction,
                  float length);

#endif
