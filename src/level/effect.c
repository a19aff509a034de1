#include "level/effect.h"

void cai_overlay_effect(cai_effect *base, const cai_effect *top) {
    uint32_t bits = top->overrides;
    base->overrides |= top->overrides;
    base->bias = bits & CAI_OVERRIDE_BIAS ? top->bias : base->bias;
    base->centering = bits & CAI_OVERRIDE_CENTERING ? top->centering : base->centering;
    base->centering_distance =
        bits & CAI_OVERRIDE_CENTERING ? top->centering_distance : base->centering_distance;
    base->speed_scale = bits & CAI_OVERRIDE_SPEED ? top->speed_scale : base->speed_scale;
    base->direction = bits & CAI_OVERRIDE_DIRECTION ? top->direction : base->direction;
    base->stand_still = bits & CAI_OVERRIDE_STAND_STILL ? top->stand_still : base->stand_still;
    base->avoid_ledges = bits & CAI_OVERRIDE_AVOID_LEDGES ? top->avoid_ledges : base->avoid_ledges;
    base->tag = bits & CAI_OVERRIDE_TAG ? top->tag : base->tag;
}
