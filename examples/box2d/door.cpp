// Walkers in a Box2D world. A sliding door keeps them in the west room, and then lets them out.
// The library is never told of the door: it notices it by its rays.
#include <box2d/box2d.h>
#include <creatureai/creatureai.h>

#include <cstdio>
#include <initializer_list>

namespace {

constexpr uint32_t walker_count = 8;
constexpr int hz = 60;
constexpr int opening_second = 20;
constexpr int last_second = 60;
constexpr float door_length = 3;

class NearestHit : public b2RayCastCallback {
  public:
    NearestHit(const cai_ray &ray, cai_hit &hit) : ray(ray), hit(hit) {
    }

    float ReportFixture(b2Fixture *fixture, const b2Vec2 &, const b2Vec2 &normal, float fraction) override {
        if (fixture->IsSensor() || !(fixture->GetFilterData().categoryBits & ray.mask))
            return -1; // Skips the fixture.
        hit.status = CAI_HIT_SURFACE;
        hit.distance = fraction * ray.length;
        hit.normal = {normal.x, normal.y, 0};
        return fraction; // Only nearer hits follow.
    }

  private:
    const cai_ray &ray;
    cai_hit &hit;
};

void CAI_CALL cast_into_box2d(void *user, const cai_ray *ray, cai_hit *hit) {
    b2Vec2 from(ray->origin.x, ray->origin.y);
    b2Vec2 to = from + ray->length * b2Vec2(ray->direction.x, ray->direction.y);
    NearestHit nearest(*ray, *hit);
    if ((to - from).LengthSquared() > 0) // Box2D asserts this.
        static_cast<const b2World *>(user)->RayCast(&nearest, from, to);
}

b2Body *add_box(b2World &physics, b2BodyType type, b2Vec2 centre, float width, float height) {
    b2BodyDef def;
    def.type = type;
    def.position = centre;
    b2PolygonShape shape;
    shape.SetAsBox(width / 2, height / 2);
    b2Body *body = physics.CreateBody(&def);
    body->CreateFixture(&shape, 0);
    return body;
}

// Two rooms of 6 by 6 m, on either side of x = 0. Returns the door between them.
b2Body *build_rooms(b2World &physics) {
    for (float side : {-1.0F, 1.0F}) {
        add_box(physics, b2_staticBody, {0, 3.5F * side}, 14, 1);
        add_box(physics, b2_staticBody, {6.5F * side, 0}, 1, 8);
        add_box(physics, b2_staticBody, {0, 2.25F * side}, 0.4F, 1.5F);
    }
    return add_box(physics, b2_kinematicBody, {0, 0}, 0.2F, door_length);
}

bool add_walkers(cai_world *world) {
    for (uint32_t i = 0; i < walker_count; i++) {
        cai_creature_desc desc = cai_default_creature_desc(world);
        desc.position = {i % 2 ? -2.0F : -4.0F, 0.6F * static_cast<float>(i) - 2.1F, 0};
        cai_creature walker;
        if (cai_creature_create(world, &desc, &walker) != CAI_OK)
            return false;
    }
    return true;
}

int count_in_east_room(cai_world *world) {
    cai_pose poses[walker_count] = {};
    cai_world_get_poses(world, poses, sizeof poses[0], walker_count, nullptr);
    int count = 0;
    for (const cai_pose &pose : poses)
        count += pose.position.x > 0;
    return count;
}

// True if nobody passed the shut door, and somebody passed the open one.
bool play(b2World &physics, b2Body *door, cai_world *world) {
    bool passed_shut = false;
    bool passed_open = false;
    for (int tick = 1; tick <= last_second * hz; tick++) {
        bool opening = tick > opening_second * hz;
        door->SetLinearVelocity({0, opening && door->GetPosition().y < door_length ? 1.0F : 0.0F});
        physics.Step(1.0F / hz, 8, 3);
        if (cai_tick(world, 1.0F / hz) != CAI_OK)
            return false;

        int east = count_in_east_room(world);
        (opening ? passed_open : passed_shut) |= east > 0;
        if (tick % (5 * hz) == 0)
            std::printf("%2d s: door %s, %d of %u walkers in the east room\n", tick / hz,
                        opening ? "open" : "shut", east, walker_count);
    }
    return passed_open && !passed_shut;
}

} // namespace

int main() {
    b2World physics({0, 0});
    b2Body *door = build_rooms(physics);

    cai_world_desc setup = cai_default_world_desc();
    setup.axes = CAI_AXES_2D_Y_UP;
    setup.raycast = cast_into_box2d;
    setup.raycast_user = &physics;
    cai_world *world = nullptr;
    if (cai_world_create(&setup, &world) != CAI_OK)
        return 1;

    bool held = add_walkers(world) && play(physics, door, world);
    std::fputs(cai_world_get_error(world), stderr);
    cai_world_destroy(world);
    return held ? 0 : 1;
}
