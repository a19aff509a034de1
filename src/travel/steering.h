// Turns a preferred velocity into what the body does, by way of the crowd.
#ifndef CAI_TRAVEL_STEERING_H
#define CAI_TRAVEL_STEERING_H

#include "travel/trip.h"

// Makes the intent known to others, swerves, makes way, and keeps clear of what is close by.
void cai_steer(const cai_traveller *who, cai_intent intent);

// Stands, and makes that known.
void cai_stand(const cai_traveller *who, cai_intent intent);

static inline bool cai_is_asked(const cai_traveller *who) {
    return who->bodies->neighbours[who->row].askers != 0;
}

#endif
