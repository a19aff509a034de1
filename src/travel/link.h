// Takes a creature over the parts of its way that are no plain walk: steps off ledges, jumps, and the host's
// links.
#ifndef CAI_TRAVEL_LINK_H
#define CAI_TRAVEL_LINK_H

#include "travel/trip.h"

// Values of a corridor's `crossing`.
enum cai_crossing_stage {
    CAI_STAGE_NONE,
    CAI_STAGE_STEPPING,
    CAI_STAGE_FLYING,
    CAI_STAGE_QUEUEING, // at the start of a link or a jump
    CAI_STAGE_RIDING,   // the host has it
};

enum cai_crossing {
    CAI_CROSSING_NONE, // it walks on
    CAI_CROSSING_BUSY, // it must not walk
    CAI_CROSSING_FAILED,
};

// While it thinks.
enum cai_crossing cai_cross_links(const cai_traveller *who, cai_corridor *corridor);

// Whether it is among others, and some wait their turn at the link that it comes to next.
bool cai_is_behind_queue(const cai_traveller *who, const cai_corridor *corridor);

// After a step: launches those who wait to jump, and would meet nobody else in the air.
void cai_admit_to_jumps(cai_routes *routes, cai_bodies *bodies);

// After a step: gives each free link to one who waits for it. Returns the row that a teleporter takes next,
// from corridor `*cursor` on, or CAI_NO_INDEX; the caller must end its ride.
uint32_t cai_admit_to_links(cai_routes *routes, cai_bodies *bodies, uint32_t *cursor);

// The link that the host is to take it over, or NULL.
const cai_route_link *cai_link_ridden(const cai_routes *routes, uint32_t row);

// Ends its ride, and returns where it is to be put down.
cai_point cai_leave_link(cai_routes *routes, const cai_bodies *bodies, uint32_t row);

#endif
