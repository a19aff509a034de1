// Avoidance ahead of time. Each meeting that lies ahead asks for the least change of velocity that would
// clear it, as in a velocity obstacle. All lean to their right, so that streams sort themselves into lanes.
#ifndef CAI_CROWD_ANTICIPATION_H
#define CAI_CROWD_ANTICIPATION_H

#include "crowd/encounter.h"

#define CAI_HORIZON TUNE(HORIZON, 2.71) // seconds
#define CAI_BERTH TUNE(BERTH, 1.29)     // radii that it likes to leave in passing

typedef struct cai_forecast {
    const cai_bodies *bodies;
    float range; // gap beyond which it heeds nobody
    float openness;
    cai_vec2 sum;
    float weight, strongest;
    float opposition, company;
    cai_vec2 flow;
} cai_forecast;

float cai_openness(const cai_bodies *bodies, uint32_t row);

// 0 for one that does not look ahead.
float cai_forecast_range(const cai_party *self);

void cai_foresee(cai_forecast *forecast, const cai_encounter *meeting);

// The velocity to add to its preferred one, eased from what it added until now.
cai_vec2 cai_swerve(const cai_forecast *forecast, cai_vec2 preferred, cai_vec2 former);

#endif
