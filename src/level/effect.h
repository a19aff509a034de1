// A modifier, in metres and our axes.
#ifndef CAI_LEVEL_EFFECT_H
#define CAI_LEVEL_EFFECT_H

#include "base/vector.h"
#include <creatureai/modifier.h>

typedef struct cai_effect {
    int32_t priority;
    float centering_distance;
    float speed_scale;
    cai_vec2 direction;
    uint16_t overrides; // bits of cai_override
    uint16_t tag;
    uint8_t bias, centering, stand_still, avoid_ledges;
} cai_effect;

// Writes what `top` overrides over `base`.
void cai_overlay_effect(cai_effect *base, const cai_effect *top);

#endif
