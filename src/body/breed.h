// What follows from a species' settings, and above all the pattern of its lanes' rays: see lane.h.
#ifndef CAI_BODY_BREED_H
#define CAI_BODY_BREED_H

#include "body/bodies.h"

#define CAI_LANE_COLUMNS 9
#define CAI_GRAIN 0.262F // radii between the rows of a lane, at most

// Works out a breed's other fields from its `tuning`.
void cai_finish_breed(cai_breed *breed);

#endif
