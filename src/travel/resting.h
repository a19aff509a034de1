// A creature with nowhere to go. It makes way for others, steps back, and sets off again when it has cause.
#ifndef CAI_TRAVEL_RESTING_H
#define CAI_TRAVEL_RESTING_H

#include "travel/trip.h"

#define CAI_ON_THE_POINT 0.15F // radii
#define CAI_MOST_RETRIES 2

void cai_rest(const cai_traveller *who);

// After it has rested or arrived: if nothing is near, it thinks no more until something wakes it.
void cai_doze(const cai_traveller *who);

// It settled short of its goal, for bodies that are there no more, and will set off again if it stays awake.
bool cai_may_retry(const cai_trip *trip, const cai_traffic *traffic);

// Whether one that has settled may stay so, for a goal that is now at `point`.
bool cai_stays_settled(const cai_traveller *who, cai_point point, float tolerance);

#endif
