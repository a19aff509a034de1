// How a walker finds its line between the walls.
#ifndef CAI_BEHAVIOUR_CENTERING_H
#define CAI_BEHAVIOUR_CENTERING_H

#include "behaviour/walker.h"

// Measures both sides when that is due, by a cai_centering that is not off. Sets the walker's `shift`,
// and squares its course with the walls.
void cai_measure_sides(cai_sim *sim, uint32_t row, uint32_t rule);

#endif
