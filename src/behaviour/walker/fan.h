// How a walker picks a new direction: by a fan of rays, or by scores.
#ifndef CAI_BEHAVIOUR_WALKER_FAN_H
#define CAI_BEHAVIOUR_WALKER_FAN_H

#include "behaviour/walker/state.h"

enum cai_choice {
    CAI_CHOICE_PENDING, // ask again in the next step
    CAI_CHOICE_OPEN,
    CAI_CHOICE_CRAMPED, // nothing is open, and this has the most room
    CAI_CHOICE_NONE,
};

void cai_begin_choice(cai_walker *walker, bool favours_left);

// Tries the next few candidates.
enum cai_choice cai_choose_direction(const cai_walk *now, cai_vec2 *direction);

// Whether the body can go this far, clear of walls, ledges and creatures. False too for want of a ray.
bool cai_way_is_open(const cai_walk *now, cai_vec2 direction, float range, bool ordered);

#endif
