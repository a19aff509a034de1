// The short way for members that keep their places in the open, behind the target and with nothing near them.
// That is most members most of the time, and a whole thought would come to the same.
#ifndef CAI_BEHAVIOUR_CRUISE_H
#define CAI_BEHAVIOUR_CRUISE_H

#include "behaviour/member.h"

// Steers those that cruise among at most 32 rows. Returns a bit for each other member that must think.
uint32_t cai_cruise(cai_sim *sim, uint32_t first, uint32_t end);

#endif
