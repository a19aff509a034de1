// The last pass of a step, and the only one that allocates: zones act, and notices become events.
#ifndef CAI_WORLD_REPORT_H
#define CAI_WORLD_REPORT_H

#include "behaviour/sim.h"

// Goes on from `*row`. When memory runs out it returns false, and `*row` is where to go on.
bool cai_report_step(cai_sim *sim, uint32_t *row);

// The same for the notices that calls between ticks have raised.
bool cai_report_notices(cai_sim *sim);

#endif
