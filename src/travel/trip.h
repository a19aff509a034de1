// What the travel layer keeps, and one creature as that layer sees it.
#ifndef CAI_TRAVEL_TRIP_H
#define CAI_TRAVEL_TRIP_H

#include "crowd/crowd.h"
#include "route/routes.h"

enum cai_trip_bit {
    CAI_TRIP_BEGUN = 1,   // `goal` and `last_at` are in use
    CAI_TRIP_SETTLED = 2, // it rests until its goal moves
};

typedef struct cai_trip {
    cai_point goal;
    cai_vec2 last_at;
    float gain;       // metres towards its waypoints since it last made progress
    float stall_time; // seconds since then; they count slowly while it waits its turn
    float detour;     // 1 or -1 while it keeps to the left or right round a wall, else 0
    uint32_t bits;    // of cai_trip_bit
} cai_trip;

typedef struct cai_travel {
    cai_trip *trips;
} cai_travel;

extern const cai_column cai_travel_columns[];

typedef struct cai_traveller {
    cai_bodies *bodies;
    cai_crowd *crowd;
    cai_travel *travel;
    cai_trip *trip;
    uint32_t row;
    float seconds; // until it next thinks
    cai_routes *routes;
    const cai_zones *zones;
} cai_traveller;

#endif
