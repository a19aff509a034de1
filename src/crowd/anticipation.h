// Avoidance ahead of time. Each meeting that lies ahead asks for the least change of velocity that would
// clear it, as in a velocity obstacle. All lean to their right, and against a stream they fall in with those
// beside them, so that lanes form before bodies touch.
#ifndef CAI_CROWD_ANTICIPATION_H
#define CAI_CROWD_ANTICIPATION_H

#include "crowd/encounter.h"
#include "crowd/search.h"

typedef struct cai_forecast {
    cai_vec2 sum;     // of the changes of velocity that meetings ask for
    float weight;     // the sum of their lengths
    float strongest;  // and the longest
    float opposition; // about how many cross its course or come against it
    cai_vec2 flow;    // the sum of the velocities of its company
    float company;    // how many move close beside it
} cai_forecast;

// From 0 beside a wall to 1 well clear of any.
float cai_openness(const cai_bodies *bodies, uint32_t row);

// Makes the query find those that a forecast needs.
void cai_query_ahead(const cai_party *self, cai_query *query);

// From the finds of such a query, whose range must be above 0.
cai_forecast cai_foresee(const cai_crowd *crowd, const cai_bodies *bodies, const cai_party *self, float range,
                         const cai_finds *finds);

// The velocity to add to its preferred one, eased from what it added until now.
cai_vec2 cai_swerve(const cai_forecast *forecast, cai_vec2 preferred, cai_vec2 former);

#endif
