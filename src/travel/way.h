// Which way leads to a goal.
#ifndef CAI_TRAVEL_WAY_H
#define CAI_TRAVEL_WAY_H

#include "travel/trip.h"

enum cai_way_status {
    CAI_WAY_COMPLETE,
    CAI_WAY_PARTIAL, // there is no way to the goal, and this leads as near as it can
    CAI_WAY_PENDING, // not known yet
};

typedef struct cai_way {
    enum cai_way_status status;
    cai_vec2 waypoint; // to head for now
    cai_point end;
    float length; // metres left to `end`
} cai_way;

// While it thinks. It may be asked on every step, and for a goal that moves.
cai_way cai_find_way(const cai_traveller *who, cai_point goal);

// It has no more use for its way. While it thinks, or between steps.
void cai_drop_way(const cai_traveller *who);

#endif
