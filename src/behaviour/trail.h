// The way that a herd's target walked, as evenly spaced crumbs, and the room on both sides of it.
#ifndef CAI_BEHAVIOUR_TRAIL_H
#define CAI_BEHAVIOUR_TRAIL_H

#include "body/bodies.h"

typedef struct cai_crumb {
    cai_point point;
    uint16_t room[2]; // free floor to the left and right, in centimetres
} cai_crumb;

typedef struct cai_trail {
    cai_crumb *crumbs; // oldest first
    uint32_t dropped;  // the number of the oldest; numbers wrap
    uint32_t measured; // crumbs whose room is known
    uint32_t limit;    // most crumbs kept
    float stride;      // metres between crumbs
} cai_trail;

#endif
