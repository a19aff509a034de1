// The way that a herd's target walked, as evenly spaced crumbs, and the room on both sides of it.
#ifndef CAI_BEHAVIOUR_HERD_TRAIL_H
#define CAI_BEHAVIOUR_HERD_TRAIL_H

#include "body/bodies.h"

typedef struct cai_crumb {
    cai_point point;
    uint16_t room[2]; // free floor to the left and right, in centimetres
} cai_crumb;

typedef struct cai_trail {
    cai_crumb *crumbs;  // oldest first
    uint32_t dropped;   // the number of the oldest; numbers wrap
    uint32_t measured;  // crumbs whose room is known
    uint32_t limit;     // most crumbs kept
    float stride;       // metres between crumbs
    bool half_measured; // the left of the next crumb is known too
} cai_trail;

// Distances along a trail are in metres from its oldest crumb. All need at least one crumb.

static inline float cai_trail_length(const cai_trail *trail) {
    return (float)(CAI_COUNT(trail->crumbs) - 1) * trail->stride;
}

static inline uint32_t cai_crumb_at(const cai_trail *trail, float distance) {
    return (uint32_t)(int32_t)(cai_clamp(distance, 0, cai_trail_length(trail)) / trail->stride + 0.25F);
}

// So many strides along it.
static inline cai_point cai_trail_point_after(const cai_trail *trail, float strides) {
    const int32_t last = (int32_t)CAI_COUNT(trail->crumbs) - 1;
    strides = cai_clamp(strides, 0, (float)last);
    const int32_t index = (int32_t)strides;
    const cai_crumb *crumb = &trail->crumbs[index];
    return cai_point_lerp(crumb->point, crumb[index < last].point, strides - (float)index);
}

static inline cai_point cai_trail_point(const cai_trail *trail, float distance) {
    return cai_trail_point_after(trail, distance / trail->stride);
}

// Smoothed over a few crumbs.
cai_vec2 cai_trail_direction(const cai_trail *trail, float distance, cai_vec2 fallback);

// The least room on each side, left first, between two distances.
void cai_trail_room(const cai_trail *trail, float from, float to, float room[2]);

// The point that is `left` of the trail at a distance, or as far as a body has room for between two
// distances.
cai_point cai_beside_trail(const cai_trail *trail, float distance, float from, float to, float left,
                           float radius);

// Whether the straight line from a point beside crumb `first` to crumb `last` keeps within the measured room.
bool cai_line_has_room(const cai_trail *trail, cai_vec2 from, uint32_t first, uint32_t last, float radius);

// The index of the crumb nearest to a point, from index `first` on. A long trail is only sampled.
uint32_t cai_nearest_crumb(const cai_trail *trail, uint32_t first, cai_point point);

void cai_start_trail(cai_trail *trail, cai_point start);

// Lays crumbs straight towards a point. Returns the metres dropped from the old end to make room.
float cai_extend_trail(cai_trail *trail, cai_point to);

// Forgets the crumbs after an index.
void cai_cut_trail(cai_trail *trail, uint32_t last);

// Forgets the room that was measured from this distance on.
void cai_unmeasure_trail(cai_trail *trail, float from);

// Measures the room, up to `range`, beside the first crumb that lacks it. False for want of a ray.
bool cai_measure_trail(cai_trail *trail, cai_bodies *bodies, uint32_t row, float range);

#endif
