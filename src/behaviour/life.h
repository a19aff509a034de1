// The state of senses, reactions, facing, flocks and patrols. Every array is NULL until a world needs it.
#ifndef CAI_BEHAVIOUR_LIFE_H
#define CAI_BEHAVIOUR_LIFE_H

#include "perception/nearby.h"

// Each is defined by the module that owns it.
typedef struct cai_awareness cai_awareness;
typedef struct cai_response cai_response;
typedef struct cai_facing cai_facing;
typedef struct cai_flock cai_flock;
typedef struct cai_patrol_point cai_patrol_point;

typedef struct cai_life {
    // Columns. Where `responses` exists, they all do.
    cai_facing *facings;
    cai_nearby nearby;
    cai_flock *flocks;
    cai_awareness *awareness;
    cai_response *responses;

    cai_patrol_point *patrol_points;
    uint32_t patrol_points_kept; // by the last sweep for those that are no longer used
} cai_life;

#endif
