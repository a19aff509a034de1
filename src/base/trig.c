#include "base/trig.h"

cai_vec2 cai_direction(float angle) {
    float quarters = floorf(angle * (2 / CAI_PI) + 0.5F);
    float rest = angle - quarters * (CAI_PI / 2);
    if (fabsf(rest) < 1e-6F) {
        rest = 0;
    }
    // Taylor series, good to a float's precision within an eighth of a turn.
    float r2 = rest * rest;
    float sine = rest * (1 - r2 / 6 * (1 - r2 / 20 * (1 - r2 / 42 * (1 - r2 / 72))));
    float cosine = 1 - r2 / 2 * (1 - r2 / 12 * (1 - r2 / 30 * (1 - r2 / 56)));
    switch ((uint32_t)(int32_t)quarters % 4) {
    case 0:
        return (cai_vec2){cosine, sine};
    case 1:
        return (cai_vec2){-sine, cosine};
    case 2:
        return (cai_vec2){-cosine, -sine};
    default:
        return (cai_vec2){sine, -cosine};
    }
}

// For a tangent from 0 to 1. Halving the angle twice makes the series short.
static float arctangent(float tangent) {
    if (tangent < 1e-4F) {
        return tangent;
    }
    float half = tangent / (1 + sqrtf(1 + tangent * tangent));
    float quarter = half / (1 + sqrtf(1 + half * half));
    float q2 = quarter * quarter;
    return 4 * quarter * (1 - q2 * (1.0F / 3 - q2 * (1.0F / 5 - q2 * (1.0F / 7 - q2 / 9))));
}

float cai_angle(cai_vec2 v) {
    float x = fabsf(v.x);
    float y = fabsf(v.y);
    if (x == 0 && y == 0) {
        return 0;
    }
    float acute = y <= x ? arctangent(y / x) : CAI_PI / 2 - arctangent(x / y);
    return cai_sign(v.y) * (v.x < 0 ? CAI_PI - acute : acute);
}
