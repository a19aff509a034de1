// Which way leads to a goal. A creature asks here while it thinks, and the route layer answers after the
// step.
#ifndef CAI_TRAVEL_WAY_H
#define CAI_TRAVEL_WAY_H

#include "travel/trip.h"

enum cai_way_status {
    CAI_WAY_COMPLETE,
    CAI_WAY_PARTIAL,  // there is no way to the goal, and this leads as near as it can
    CAI_WAY_PENDING,  // not known yet, or it waits at a link
    CAI_WAY_PRESUMED, // straight there until a look shows otherwise: good to set out on, but not to arrive by
};

typedef struct cai_way {
    enum cai_way_status status;
    cai_vec2 waypoint; // to head for now
    cai_point end;     // on the floor, where the body has room
    float length;      // metres left to `end`
} cai_way;

// While it thinks. It may be asked on every step, and for a goal that moves.
cai_way cai_find_way(const cai_traveller *who, cai_point goal);

// The lane of its corridor, or 0.
int8_t cai_lane_of(const cai_traveller *who);

// It has no more use for its way. While it thinks, or between steps.
void cai_drop_way(const cai_traveller *who);

// The way's `end` is the point furthest from a threat within `range` metres of walking, by a way that does
// not pass it. Partial if it is cornered. Ask while it thinks, until the answer is not pending: the arguments
// of the first call count. This does not disturb the way that it follows.
cai_way cai_find_refuge(const cai_traveller *who, cai_point threat, float range);

#endif
