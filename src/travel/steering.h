// Turns a preferred velocity into what the body does, by way of the crowd.
#ifndef CAI_TRAVEL_STEERING_H
#define CAI_TRAVEL_STEERING_H

#include "travel/trip.h"

#define CAI_LONGEST_SWERVE 2.0F // seconds without progress, by which a swerve has been given up

// Swerves, makes way, and keeps clear of what is close by.
void cai_steer_as_intended(const cai_traveller *who);

// The same, with a new intent, which it makes known to others.
static inline void cai_steer(const cai_traveller *who, cai_intent intent) {
    who->crowd->intents[who->row] = intent;
    cai_steer_as_intended(who);
}

// After it has steered. The less that has changed its wanted velocity from `former`, the more thoughts it
// skips.
void cai_coast_if_steady(const cai_traveller *who, cai_vec2 former);

// Stands, and makes that known.
void cai_stand(const cai_traveller *who, cai_intent intent);

// The top speed at which it can stop on a point at `offset`, with this much of its way left.
float cai_approach_speed(const cai_traveller *who, cai_vec2 offset, float distance);

#endif
