// The level may change unannounced, so twice a second each body comes to doubt what it knows of it.
#ifndef CAI_BODY_DOUBT_H
#define CAI_BODY_DOUBT_H

#include "body/bodies.h"

#define CAI_DOUBT_THINKS 5 // tenths of a second between doubts

// In steps.
static inline uint32_t cai_doubt_period(const cai_bodies *bodies) {
    return CAI_DOUBT_THINKS * bodies->think_steps;
}

// Pass, without rays.
void cai_age_knowledge(cai_bodies *bodies, uint32_t first, uint32_t end);

#endif
