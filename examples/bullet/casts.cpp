#include "casts.h"

#include <btBulletDynamicsCommon.h>

namespace {

// The first three fields are all that a level that never moves needs.
void fill_hit(cai_hit &hit, float distance, const btVector3 &normal, const btVector3 &point,
              const btCollisionObject &object) {
    hit.status = CAI_HIT_SURFACE;
    hit.distance = distance;
    hit.normal = from_bullet(normal);
    hit.point = from_bullet(point);
    hit.collider = static_cast<uint64_t>(btMax(object.getUserIndex(), 0));
    hit.is_static = object.isStaticObject() && !object.isKinematicObject();
    if (const btRigidBody *body = btRigidBody::upcast(&object)) {
        hit.velocity =
            from_bullet(body->getVelocityInLocalPoint(point - body->getWorldTransform().getOrigin()));
        hit.turn_rate = body->getAngularVelocity().y();
    }
}

} // namespace

void CAI_CALL cast_ray_into_bullet(void *user, const cai_ray *ray, cai_hit *hit) {
    btVector3 from = to_bullet(ray->origin);
    btVector3 to = from + ray->length * to_bullet(ray->direction);
    btCollisionWorld::ClosestRayResultCallback nearest(from, to);
    nearest.m_collisionFilterMask = static_cast<int>(ray->mask);
    static_cast<const btCollisionWorld *>(user)->rayTest(from, to, nearest);
    if (nearest.hasHit())
        fill_hit(*hit, nearest.m_closestHitFraction * ray->length, nearest.m_hitNormalWorld,
                 nearest.m_hitPointWorld, *nearest.m_collisionObject);
}

void CAI_CALL cast_shape_into_bullet(void *user, const cai_ray *ray, cai_hit *hit) {
    btCylinderShape cylinder({ray->radius, ray->height / 2, ray->radius});
    btVector3 from = to_bullet(ray->origin) + btVector3(0, ray->height / 2, 0);
    btVector3 to = from + ray->length * to_bullet(ray->direction);
    btCollisionWorld::ClosestConvexResultCallback nearest(from, to);
    nearest.m_collisionFilterMask = static_cast<int>(ray->mask);
    const btQuaternion &upright = btQuaternion::getIdentity();
    static_cast<const btCollisionWorld *>(user)->convexSweepTest(&cylinder, btTransform(upright, from),
                                                                 btTransform(upright, to), nearest);
    if (nearest.hasHit())
        fill_hit(*hit, nearest.m_closestHitFraction * ray->length, nearest.m_hitNormalWorld,
                 nearest.m_hitPointWorld, *nearest.m_hitCollisionObject);
}
