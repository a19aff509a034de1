// The shape of a zone, and where a moving upright line touches it.
#ifndef CAI_LEVEL_VOLUME_H
#define CAI_LEVEL_VOLUME_H

#include "base/frame.h"
#include <creatureai/zone.h>

typedef struct cai_extent {
    cai_point low, high;
} cai_extent;

static inline cai_extent cai_join_extents(cai_extent a, cai_extent b) {
    return (cai_extent){
        {cai_min(a.low.x, b.low.x), cai_min(a.low.y, b.low.y), cai_min(a.low.z, b.low.z)},
        {cai_max(a.high.x, b.high.x), cai_max(a.high.y, b.high.y), cai_max(a.high.z, b.high.z)}};
}

static inline cai_extent cai_widen_extent(cai_extent extent, float margin) {
    const cai_point all_round = {margin, margin, margin};
    return (cai_extent){cai_point_sub(extent.low, all_round), cai_point_add(extent.high, all_round)};
}

typedef struct cai_volume {
    cai_point centre;
    cai_point arms[3]; // of a box: from the centre to three faces
    cai_point axes[3]; // their directions; the third is zero in 2D
    float radius;      // of a sphere; negative for a box
} cai_volume;

cai_volume cai_volume_of(const cai_frame *frame, const cai_zone_desc *desc);

// With room for rounding.
cai_extent cai_extent_of(const cai_volume *volume);

// The part of a move, from 0 to 1, in which the line touches. Empty if `from` is above `to`.
typedef struct cai_passage {
    float from, to;
} cai_passage;

// `start` and `end` are the line's feet.
cai_passage cai_sweep_volume(const cai_volume *volume, cai_point start, cai_point end, float height);

#endif
