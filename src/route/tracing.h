// Turns one hit on a wall into a barrier, by feeling along the wall with short rays and halving at its ends.
#ifndef CAI_ROUTE_TRACING_H
#define CAI_ROUTE_TRACING_H

#include "route/barriers.h"

// `floor_z` is the height of the feet that the wall stops. Returns whether the map lacked it.
bool cai_trace_wall(cai_surveyor *surveyor, const cai_strike *strike, float floor_z);

// Whether a ray has only met the face of a step, with floor before and after it.
bool cai_is_riser(cai_surveyor *surveyor, const cai_strike *strike);

// Whether a wall of the map is still there, at a share of its length.
bool cai_wall_stands(cai_surveyor *surveyor, const cai_barrier *wall, float share);

#endif
