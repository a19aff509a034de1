// What behaviours can ask about the level. An answer may not be `known`, for want of a ray: then
// keep the state, stand, and ask again. Under a ray budget one creature can count on 32 rays in a step.
#ifndef CAI_BODY_SENSES_H
#define CAI_BODY_SENSES_H

#include "body/terrain.h"

// Along a line from `feet`, for walls alone. Slopes and stairs are no walls. One ray on level floor.
// From where the body stands, it also ends at low walls, rails and lintels that the body has felt.
cai_view cai_look(cai_bodies *bodies, uint32_t row, uint32_t purpose, cai_point feet, cai_vec2 direction,
                  float range);

// The same, and it follows the floor: steps and slopes beyond the body's limits block it, and so do
// ledges that it avoids. Unless the world is flat that adds a ray for every 2.5 radii, 24 at most.
cai_view cai_probe(cai_bodies *bodies, uint32_t row, uint32_t purpose, cai_point feet, cai_vec2 direction,
                   float range);

// The same with a ray for every 0.9 radii, so that it does not step over a gap that the body would not.
cai_view cai_probe_closely(cai_bodies *bodies, uint32_t row, uint32_t purpose, cai_point feet,
                           cai_vec2 direction, float range);

// How far the whole body can go before it touches a wall, post or ledge that it has felt. It feels
// far along its line and a few radii to the sides, and only as it moves. Rays are cast only to confirm what
// would block it, and a wall that is gone is forgotten within 0.6 s, so this may be asked on every step.
cai_view cai_room_ahead(cai_bodies *bodies, uint32_t row, cai_vec2 direction, float range);

// Whether the ray budget has run out in this pass.
static inline bool cai_rays_refused(const cai_bodies *bodies) {
    return bodies->caster.rationed && bodies->caster.first_refused != CAI_NO_INDEX;
}

#endif
