// Where a body and a zone meet while both move. The body's move is taken into the zone's own frame.
#ifndef CAI_LEVEL_ZONE_SWEEP_H
#define CAI_LEVEL_ZONE_SWEEP_H

#include "level/zone.h"

// False if the zone has not moved, or has jumped: by more than `longest` metres, or by an abrupt turn.
bool cai_zone_can_sweep(const cai_frame *frame, const cai_zone_state *zone, float longest);

// Holds all that the zone touches in this step.
cai_extent cai_swept_extent(const cai_frame *frame, const cai_zone_state *zone);

// The part of this step from the first to the last touch of an upright line, whose feet go from `start` to
// `end`.
cai_passage cai_sweep_zone(const cai_frame *frame, const cai_zone_state *zone, cai_point start, cai_point end,
                           float height);

#endif
