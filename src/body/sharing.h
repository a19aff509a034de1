// Lets what one body has felt serve the next. Where many scan the same level floor, its free space is charted
// once, and there they need no lanes. Where one has met clutter, all scan more closely.
#ifndef CAI_BODY_SHARING_H
#define CAI_BODY_SHARING_H

#include "body/bodies.h"

// What is known of all that the body could touch on a strip that starts where it stands.
enum cai_freedom cai_freedom_ahead(const cai_bodies *bodies, uint32_t row, cai_vec2 direction);

// Whether a point is known to have free space above it, and level floor at its height.
bool cai_is_known_floor(const cai_bodies *bodies, uint32_t row, cai_point point);

// On the ticking thread, after the passes. Each body has its turn twice a second.
void cai_share_knowledge(cai_memory *memory, cai_bodies *bodies);

#endif
