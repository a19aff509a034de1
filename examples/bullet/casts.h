// All that joins libcreatureai to Bullet: copy this file and casts.cpp into your game.
//
// Both callbacks take a btCollisionWorld as their user pointer. A ray's mask selects collision groups, and
// a collision object's user index, if above 0, is its collider id.
#ifndef BULLET_CASTS_H
#define BULLET_CASTS_H

#include <LinearMath/btVector3.h>
#include <creatureai/creatureai.h>

void CAI_CALL cast_ray_into_bullet(void *user, const cai_ray *ray, cai_hit *hit);
// Optional.
void CAI_CALL cast_shape_into_bullet(void *user, const cai_ray *ray, cai_hit *hit);

inline btVector3 to_bullet(cai_vec3 v) {
    return {v.x, v.y, v.z};
}

inline cai_vec3 from_bullet(const btVector3 &v) {
    return {v.x(), v.y(), v.z()};
}

#endif
