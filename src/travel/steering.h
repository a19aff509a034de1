// Turns a preferred velocity into what the body does, by way of the crowd.
#ifndef CAI_TRAVEL_STEERING_H
#define CAI_TRAVEL_STEERING_H

#include "travel/trip.h"

// Makes the intent known to others, swerves, makes way, and keeps clear of what is close by.
void cai_steer(const cai_traveller *who, cai_intent intent);

// Stands, and makes that known.
void cai_stand(const cai_traveller *who, cai_intent intent);

// The top speed at which it can stop on a point at `offset`, with this much of its way left.
float cai_approach_speed(const cai_traveller *who, cai_vec2 offset, float distance);

#endif
