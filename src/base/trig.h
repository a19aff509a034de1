// Our own trigonometry, as libm's differs between platforms in the last bit.
#ifndef CAI_BASE_TRIG_H
#define CAI_BASE_TRIG_H

#include "base/vector.h"

#define CAI_PI 3.14159265F

// (cosine, sine) of an angle of at most 1e6 radians. Exact at right angles.
cai_vec2 cai_direction(float angle);

// From -pi to pi; 0 for a zero vector.
float cai_angle(cai_vec2 v);

#endif
