#include "base/exact_float.h"

#include <math.h>

// Hides a value from the optimiser.
static float opaque(float value) {
    volatile float stored = value;
    return stored;
}

bool cai_floats_are_exact(void) {
    // The square's last term, 2^-26, is lost in rounding unless the subtraction is fused with it.
    float near_one = opaque(1 + 0x1p-13F);
    bool unfused = opaque(near_one * near_one - opaque(1 + 0x1p-12F)) == 0;
    bool in_order = opaque((opaque(1) + 0x1p30F) - 0x1p30F) == 0;
    bool divides = opaque(opaque(5) / 3) == opaque(5.0F / 3);
    bool signs_zero = !signbit(opaque(opaque(-0.0F) + 0));
    bool knows_nan = isnan(opaque(NAN));
    return unfused && in_order && divides && signs_zero && knows_nan;
}
