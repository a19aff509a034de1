// Keeps a body's feet on the floor, finds ledges before it reaches them, and lets it fall.
#ifndef CAI_BODY_GROUND_H
#define CAI_BODY_GROUND_H

#include "body/terrain.h"

enum cai_footing_bit {
    CAI_FOOTING_FOUND = 1,
    CAI_FOOTING_IN_DOUBT = 2, // the floor under its centre must be looked at again
    CAI_FOOTING_AT_EDGE = 4,  // it is walking towards a drop, and looks down on every step
};

static inline cai_vec2 cai_slope_under(const cai_bodies *bodies, uint32_t row) {
    return bodies->flat ? (cai_vec2){0, 0} : bodies->footings[row].under.slope;
}

// Whether the body could get from where it stands to a point nearby.
enum cai_going cai_going_to(cai_bodies *bodies, uint32_t row, cai_vec2 to);

// These return false for want of a ray.

// Before it moves: finds the floor under it if that is in doubt, or starts its fall.
bool cai_check_footing(cai_bodies *bodies, uint32_t row);

// Samples the floor for a move of `length`, and to the left (1) or right (-1) of it. What the body
// cannot take is remembered as a ledge.
bool cai_feel_floor(cai_bodies *bodies, uint32_t row, cai_vec2 direction, float length, float side,
                    bool turning);

// Pass: sets heights, once the moves stand.
void cai_ground_bodies(cai_bodies *bodies, uint32_t first, uint32_t end);

#endif
