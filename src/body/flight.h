// Bodies in the air: thrown, jumping, falling, or sliding down a face that is too steep to stand on.
#ifndef CAI_BODY_FLIGHT_H
#define CAI_BODY_FLIGHT_H

#include "body/bodies.h"

// Starts an arc that walls and ceilings stop. The body is CAI_FALLING until CAI_NOTICE_LANDED. It writes only
// its own row, and needs the `footings` column.
void cai_launch_body(cai_bodies *bodies, uint32_t row, cai_point velocity);

// Takes its height one step further along the arc, once its level move stands.
void cai_fly_body(cai_bodies *bodies, uint32_t row);

// Tells the host, once, that the body has left the level.
void cai_report_lost_body(cai_bodies *bodies, uint32_t row);

#endif
