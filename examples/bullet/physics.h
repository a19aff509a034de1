// A Bullet world of boxes. It knows nothing of creatures.
#ifndef BULLET_PHYSICS_H
#define BULLET_PHYSICS_H

#include <btBulletDynamicsCommon.h>

#include <memory>
#include <vector>

enum class Motion {
    fixed,
    scripted,
    tumbling
};

class Physics {
  public:
    Physics();
    ~Physics();
    Physics(const Physics &) = delete;
    Physics &operator=(const Physics &) = delete;

    // Between opposite corners. Boxes are numbered from 1 in their user index.
    btRigidBody &add_box(Motion motion, const btVector3 &low, const btVector3 &high);
    // Moves a scripted box towards a place, by at most a distance. True once it is there.
    static bool move_towards(btRigidBody &box, const btVector3 &centre, float distance);
    // How deep an upright cylinder is in the boxes of some collision groups.
    float depth_of(const btVector3 &base, float radius, float height, int groups);

    btDiscreteDynamicsWorld &world() {
        return dynamics;
    }

  private:
    struct Box;

    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld dynamics{&dispatcher, &broadphase, &solver, &configuration};
    std::vector<std::unique_ptr<Box>> boxes;
};

#endif
