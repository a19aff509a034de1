#include "physics.h"

namespace {

constexpr float crate_kilograms = 20;

struct DeepestContact : btCollisionWorld::ContactResultCallback {
    float depth = 0;

    btScalar addSingleResult(btManifoldPoint &point, const btCollisionObjectWrapper *, int, int,
                             const btCollisionObjectWrapper *, int, int) override {
        depth = btMax(depth, -point.getDistance());
        return 0;
    }
};

btVector3 inertia_of(const btBoxShape &shape, float mass) {
    btVector3 inertia;
    shape.calculateLocalInertia(mass, inertia);
    return inertia;
}

} // namespace

struct Physics::Box {
    btBoxShape shape;
    btDefaultMotionState place;
    btRigidBody body;

    Box(float mass, const btVector3 &centre, const btVector3 &half)
        : shape(half), place(btTransform(btQuaternion::getIdentity(), centre)),
          body(mass, &place, &shape, inertia_of(shape, mass)) {
    }
};

Physics::Physics() = default;

Physics::~Physics() {
    for (const auto &box : boxes)
        dynamics.removeRigidBody(&box->body);
}

btRigidBody &Physics::add_box(Motion motion, const btVector3 &low, const btVector3 &high) {
    float mass = motion == Motion::tumbling ? crate_kilograms : 0;
    boxes.push_back(std::make_unique<Box>(mass, (low + high) / 2, (high - low).absolute() / 2));
    btRigidBody &body = boxes.back()->body;
    body.setUserIndex(static_cast<int>(boxes.size()));
    if (motion == Motion::scripted) {
        body.setCollisionFlags(body.getCollisionFlags() | btCollisionObject::CF_KINEMATIC_OBJECT);
        body.setActivationState(DISABLE_DEACTIVATION);
        dynamics.addRigidBody(&body, btBroadphaseProxy::KinematicFilter, btBroadphaseProxy::DefaultFilter);
    } else {
        dynamics.addRigidBody(&body);
    }
    return body;
}

// Bullet works the velocity out from the change of place.
bool Physics::move_towards(btRigidBody &box, const btVector3 &centre, float distance) {
    btTransform place = box.getWorldTransform();
    float left = place.getOrigin().distance(centre);
    place.setOrigin(left <= distance ? centre : place.getOrigin().lerp(centre, distance / left));
    box.getMotionState()->setWorldTransform(place);
    return left <= distance;
}

float Physics::depth_of(const btVector3 &base, float radius, float height, int groups) {
    btCylinderShape cylinder({radius, height / 2, radius});
    btCollisionObject probe;
    probe.setCollisionShape(&cylinder);
    probe.setWorldTransform(btTransform(btQuaternion::getIdentity(), base + btVector3(0, height / 2, 0)));
    DeepestContact deepest;
    deepest.m_collisionFilterMask = groups;
    dynamics.contactTest(&probe, deepest);
    return deepest.depth;
}
