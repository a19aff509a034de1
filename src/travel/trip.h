// What the travel layer keeps, and one creature as that layer sees it.
#ifndef CAI_TRAVEL_TRIP_H
#define CAI_TRAVEL_TRIP_H

#include "crowd/crowd.h"
#include "route/routes.h"

enum cai_trip_bit {
    CAI_TRIP_GOING = 1,
    CAI_TRIP_SETTLED = 2,   // it rests until its goal moves
    CAI_TRIP_AT_GOAL = 4,   // it settled on the goal itself, and goes back there if the host moves it off
    CAI_TRIP_DISPLACED = 8, // while it rests: it has made way, and will step back to `mark`
    CAI_TRIP_SHORT = 16,    // it settled at the end of a partial way, and `goal` is that end
    CAI_DODGES_LEFT = 32,
    CAI_DODGES_RIGHT = 64,
    CAI_TRIP_GATHERING = 128, // it has come up to those who settled for its goal
    CAI_TRIP_JOSTLED = 256,   // it had neighbours when it last thought
};

typedef struct cai_trip {
    cai_point goal;
    cai_vec2 mark;       // while it goes: where it last thought. While displaced: where it rested
    float gain;          // metres towards its waypoints since it last made progress
    float stall_time;    // seconds since then; they count slowly while it waits its turn
    float circled;       // radians that it could have gone round its company, in the time that it tried
    float cornered_time; // seconds for which it could not make way, negated; else those left of going first
    int8_t detour;       // 1 or -1 while it keeps to the left or right round a wall, else 0
    uint8_t retries;     // at a goal that it settled short of
    uint16_t bits;       // of cai_trip_bit
} cai_trip;

static inline bool cai_has_settled(const cai_trip *trip) {
    return trip->bits & CAI_TRIP_SETTLED;
}

static inline void cai_mark_trip(cai_trip *trip, uint32_t bits, bool on) {
    trip->bits = (uint16_t)(on ? trip->bits | bits : trip->bits & ~bits);
}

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
    float seconds; // since it last thought
    cai_routes *routes;
    const cai_zones *zones;
} cai_traveller;

static inline const cai_stance *cai_stance_of(const cai_traveller *who) {
    return &who->bodies->before[who->row];
}

static inline cai_traffic *cai_traffic_of(const cai_traveller *who) {
    return &who->crowd->traffic[who->row];
}

// Whether its neighbours have gone since it last thought. Time lost to them says nothing about the level.
static inline bool cai_is_left_alone(const cai_traveller *who) {
    return (who->trip->bits & CAI_TRIP_JOSTLED) && !cai_has_flag(who->bodies, who->row, CAI_HAS_NEIGHBOURS);
}

// Whether one with the right of way over it is close by.
static inline bool cai_has_superiors(const cai_traveller *who) {
    return who->bodies->neighbours[who->row].superiors != 0;
}

// Whether it is in the way of such a one.
static inline bool cai_is_asked(const cai_traveller *who) {
    return who->bodies->neighbours[who->row].askers != 0;
}

#endif
