// How a creature gets out of the way of an actor that walks at it, in good time and to a side that has room.
#ifndef CAI_TRAVEL_DODGE_H
#define CAI_TRAVEL_DODGE_H

#include "travel/trip.h"

// False if the actor is no threat. Else `wish` is the velocity to dodge with, or zero to let it pass.
bool cai_dodge(const cai_traveller *who, const cai_actor_state *target, cai_vec2 *wish);

static inline bool cai_steps_aside(const cai_trip *trip) {
    return trip->bits & (CAI_DODGES_LEFT | CAI_DODGES_RIGHT);
}

static inline void cai_end_dodge(cai_trip *trip) {
    cai_mark_trip(trip, CAI_DODGES_LEFT | CAI_DODGES_RIGHT, false);
}

#endif
