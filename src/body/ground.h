// Feels the floor under a body and ahead of it, and finds ledges before it reaches them.
#ifndef CAI_BODY_GROUND_H
#define CAI_BODY_GROUND_H

#include "body/terrain.h"

static inline bool cai_needs_footing(const cai_footing *footing) {
    return (footing->bits & (CAI_FOOTING_FOUND | CAI_FOOTING_IN_DOUBT | CAI_FOOTING_AT_EDGE)) !=
           CAI_FOOTING_FOUND;
}

// Its next strip needs close samples of the floor. When scouting resumes, the first scout covers one side
// only, so the centre is sampled once more.
static inline void cai_tread_warily(cai_footing *footing) {
    footing->wary = cai_max_u32(footing->wary, 2);
}

static inline bool cai_is_floorless(const cai_bodies *bodies, uint32_t row) {
    return bodies->flat || cai_has_flag(bodies, row, CAI_FALLING);
}

static inline cai_vec2 cai_slope_under(const cai_bodies *bodies, uint32_t row) {
    return bodies->flat ? (cai_vec2){0, 0} : bodies->footings[row].under.slope;
}

// Of its two samples, the one whose plane holds at a point. Where the planes meet between the samples, as at
// the foot of a ramp, that is where one ends. Else it is half way.
static inline const cai_floor *cai_floor_for(const cai_footing *footing, cai_vec2 at) {
    const cai_floor *under = &footing->under;
    const cai_floor *ahead = &footing->ahead;
    float at_under = cai_floor_z(ahead, cai_plan(under->point)) - under->point.z;
    float at_ahead = ahead->point.z - cai_floor_z(under, cai_plan(ahead->point));
    if (at_under * at_ahead < 0) {
        return (cai_floor_z(ahead, at) - cai_floor_z(under, at)) * at_ahead > 0 ? ahead : under;
    }
    // A slope that it goes down may already have run into the floor.
    if (at_under >= 0 && at_ahead > 0 && cai_floor_z(under, cai_plan(ahead->point)) < under->point.z) {
        return ahead;
    }
    return cai_distance_squared(cai_plan(ahead->point), at) < cai_distance_squared(cai_plan(under->point), at)
               ? ahead
               : under;
}

// The floor where its step began. In the air, that is a level one at its feet.
cai_floor cai_floor_under(const cai_bodies *bodies, uint32_t row);

// Whether the body could get from where it stands to a point nearby.
enum cai_going cai_going_to(cai_bodies *bodies, uint32_t row, cai_vec2 to, enum cai_spans spans);

// What would hold the body up with its feet at a point: the floor under its centre, or else under the rim of
// its feet. The going is too high if something is in the body; `floor` is then its top, or else its feet.
cai_sounding cai_sound_footing(cai_bodies *bodies, uint32_t row, cai_point feet);

// Stands on that, or starts to fall, or finds itself buried.
void cai_take_footing(cai_bodies *bodies, uint32_t row, const cai_sounding *support);

enum cai_glance {
    CAI_GLANCE_BLIND, // it met something that is no floor, or was not cast
    CAI_GLANCE_CLEAR, // it met nothing, so it serves as a whisker
    CAI_GLANCE_FLOOR, // it also serves as a scout
    CAI_GLANCE_EVEN,  // it met the plane that the body stands on, and the strip needs no other ray
};

// One ray that slants from the body's step to where it would scout the floor.
enum cai_glance cai_glance_ahead(cai_bodies *bodies, uint32_t row, cai_vec2 direction, float side);

// These return false for want of a ray.

// Before it moves: does both if its floor is in doubt.
bool cai_check_footing(cai_bodies *bodies, uint32_t row);

// Before each strip, for a move of `length`: renews the floor under it, and judges how wary to be.
bool cai_begin_strip_on_floor(cai_bodies *bodies, uint32_t row, float length);

// Samples the floor for a move of `length`, and to the left (1) or right (-1) of it. What the body
// cannot take is remembered as a ledge.
bool cai_feel_floor(cai_bodies *bodies, uint32_t row, cai_vec2 direction, float length, float side,
                    enum cai_glance glance);

#endif
