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

#endif
