// The level may change unannounced, so twice a second each body comes to doubt what it knows of it.
#ifndef CAI_BODY_DOUBT_H
#define CAI_BODY_DOUBT_H

#include "body/bodies.h"

// Pass, without rays.
void cai_age_knowledge(cai_bodies *bodies, uint32_t first, uint32_t end);

#endif
