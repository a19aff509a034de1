// Parallel rays through the whole width and height of a body, for what slips between the lattice's rays:
// posts, rails and lintels.
#ifndef CAI_ROUTE_SWEEP_H
#define CAI_ROUTE_SWEEP_H

#include "route/surveyor.h"

// Whether floor leads straight from one point on it to another, past no wall. It learns nothing, and takes
// about 30 rays at most. Unless `thorough` it overlooks thin things.
bool cai_is_in_sight(cai_surveyor *surveyor, cai_point from, cai_point to, bool thorough);

// Sweeps the part of a line on the map that has not been swept yet. True if that found a new barrier.
// `scratch` is an array.
bool cai_sweep_leg(cai_surveyor *surveyor, cai_point from, cai_point to, uint32_t **scratch);

enum cai_finding {
    CAI_FOUND_NOTHING,
    CAI_FOUND_KNOWN, // a barrier that the map has
    CAI_FOUND_NEW,
};

// Looks closely at a short stretch on which a body is held up.
enum cai_finding cai_inspect(cai_surveyor *surveyor, cai_point from, cai_vec2 direction, float length);

// Bars the way `distance` ahead, for the width of a body.
void cai_add_snag(cai_surveyor *surveyor, cai_point from, cai_vec2 direction, float distance);

#endif
