// One fixed step, but for its report.
#ifndef CAI_WORLD_STEP_H
#define CAI_WORLD_STEP_H

#include "world/world.h"

// `fraction` is how much of the tick's time has passed at the step's end.
void cai_step(cai_world *world, float fraction);

#endif
