// How a walker finds its line between the walls.
#ifndef CAI_BEHAVIOUR_WALKER_CENTERING_H
#define CAI_BEHAVIOUR_WALKER_CENTERING_H

#include "behaviour/walker/state.h"

// Measures both sides when that is due, by a cai_centering. Sets the walker's `shift`, and squares its
// course with the walls.
void cai_keep_line(const cai_walk *now, uint32_t rule);

void cai_forget_line(cai_walker *walker);

#endif
