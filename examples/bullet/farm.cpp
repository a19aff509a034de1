// A farm on Bullet, with default settings: sheep in a pen of posts and rails, crates that tumble in among
// them, a sliding door, and a lift that takes a dog up to the hayloft. The library is told of no change.
// The farm is played with rays alone, and then with a shape cast too. It checks its own outcome.
#include "casts.h"
#include "physics.h"

#include <cmath>
#include <cstdio>

namespace {

constexpr int hz = 60;
constexpr float tick_seconds = 1.0F / hz;
constexpr uint32_t sheep_count = 12;
constexpr int crate_count = 6;
constexpr float pen = 5; // From its middle to the fence.
constexpr float loft_height = 3;
constexpr float machine_speed = 1; // Of the door and the lift.
constexpr float most_depth = 0.1F; // Of a body in a fence.
constexpr float most_seconds_in_a_mover = 2;

class Farm {
  public:
    explicit Farm(bool with_shape_cast);
    ~Farm();
    Farm(const Farm &) = delete;
    Farm &operator=(const Farm &) = delete;

    bool play();

  private:
    void add_fence(const btVector3 &from, const btVector3 &to);
    void build();
    cai_creature add_creature(cai_vec3 position, float angle);
    void throw_crate(int nth);
    void tick();
    void watch_bodies();
    bool send_dog(cai_vec3 goal);
    btVector3 dog_position();
    bool check(bool holds, const char *claim);
    bool play_in_the_pen();
    bool play_on_the_lift();

    Physics physics;
    cai_world *world = nullptr;
    btRigidBody *door = nullptr;
    btRigidBody *lift = nullptr;
    cai_creature dog = {};
    int ticks = 0;
    int bumps = 0;
    bool dog_arrived = false;
    bool anybody_out = false;
    float deepest = 0;
    float seconds_in_a_mover[sheep_count + 1] = {};
    float longest_in_a_mover = 0;
};

Farm::Farm(bool with_shape_cast) {
    cai_world_desc setup = cai_default_world_desc();
    setup.raycast = cast_ray_into_bullet;
    setup.raycast_user = static_cast<btCollisionWorld *>(&physics.world());
    if (with_shape_cast) {
        setup.shape_cast = cast_shape_into_bullet;
        setup.shape_cast_user = setup.raycast_user;
    }
    cai_world_create(&setup, &world);
    build();
}

Farm::~Farm() {
    cai_world_destroy(world);
}

// Posts every two metres or less, and two rails 8 cm square.
void Farm::add_fence(const btVector3 &from, const btVector3 &to) {
    const btVector3 half(0.04F, 0.04F, 0.04F);
    for (float height : {0.45F, 0.9F})
        physics.add_box(Motion::fixed, from + btVector3(0, height, 0) - half,
                        to + btVector3(0, height, 0) + half);
    int spans = static_cast<int>(std::ceil(from.distance(to) / 2));
    for (int i = 0; i <= spans; i++) {
        btVector3 foot = from.lerp(to, static_cast<float>(i) / static_cast<float>(spans));
        physics.add_box(Motion::fixed, foot - half, foot + btVector3(0, 1.1F, 0) + half);
    }
}

void Farm::build() {
    physics.add_box(Motion::fixed, {-20, -1, -20}, {20, 0, 20});
    add_fence({-pen, 0, -pen}, {pen, 0, -pen});
    add_fence({-pen, 0, pen}, {pen, 0, pen});
    add_fence({-pen, 0, -pen}, {-pen, 0, pen});
    add_fence({pen, 0, -pen}, {pen, 0, -1});
    add_fence({pen, 0, 1}, {pen, 0, pen});
    door = &physics.add_box(Motion::scripted, {pen + 0.05F, 0.1F, -1}, {pen + 0.15F, 1.2F, 1});
    lift = &physics.add_box(Motion::scripted, {9, -0.1F, -9}, {11, 0.1F, -7});
    // The hayloft leaves a gap of 3 cm for the lift.
    physics.add_box(Motion::fixed, {11.03F, loft_height - 0.2F, -11}, {17, loft_height, -5});
}

cai_creature Farm::add_creature(cai_vec3 position, float angle) {
    cai_creature_desc desc = cai_default_creature_desc(world);
    desc.position = position;
    desc.heading = {std::cos(angle), 0, std::sin(angle)};
    cai_creature creature = {};
    cai_creature_create(world, &desc, &creature);
    return creature;
}

void Farm::throw_crate(int nth) {
    const btVector3 start(-pen - 1, 2.5F, 1.2F * static_cast<float>(nth) - 3);
    const btVector3 half(0.4F, 0.4F, 0.4F);
    btRigidBody &crate = physics.add_box(Motion::tumbling, start - half, start + half);
    crate.setLinearVelocity({3 + static_cast<float>(nth % 3), 1, 0});
    crate.setAngularVelocity({1, static_cast<float>(nth) - 2, -4});
}

// The physics steps first, so that rays see the level as it will be drawn.
void Farm::tick() {
    physics.world().stepSimulation(tick_seconds, 0);
    cai_tick(world, tick_seconds);
    cai_event event;
    for (uint32_t i = 0, total = 0;
         cai_world_get_events(world, i, &event, sizeof event, 1, &total) == CAI_OK && i < total; i++) {
        bumps += event.type == CAI_EVENT_BUMPED;
        dog_arrived |= event.type == CAI_EVENT_ARRIVED && event.creature.id == dog.id;
    }
    if (++ticks % (hz / 10) == 0)
        watch_bodies();
}

// Bullet itself measures how far each body, from its step to its head, is inside things.
void Farm::watch_bodies() {
    const cai_species_desc size = cai_default_species_desc(world);
    cai_pose poses[sheep_count + 1] = {};
    cai_world_get_poses(world, poses, sizeof poses[0], sheep_count + 1, nullptr);
    for (uint32_t i = 0; i <= sheep_count; i++) {
        btVector3 knee = to_bullet(poses[i].position) + btVector3(0, size.step_height, 0);
        auto depth_in = [&](int groups) {
            return physics.depth_of(knee, size.radius, size.height - size.step_height, groups);
        };
        deepest = btMax(deepest, depth_in(btBroadphaseProxy::StaticFilter));
        seconds_in_a_mover[i] =
            depth_in(btBroadphaseProxy::DefaultFilter | btBroadphaseProxy::KinematicFilter) > most_depth
                ? seconds_in_a_mover[i] + 0.1F
                : 0;
        longest_in_a_mover = btMax(longest_in_a_mover, seconds_in_a_mover[i]);
        anybody_out |= std::fabs(knee.x()) > pen || std::fabs(knee.z()) > pen;
    }
}

btVector3 Farm::dog_position() {
    cai_pose pose = {};
    cai_creature_get_pose(world, dog, &pose);
    return to_bullet(pose.position);
}

bool Farm::send_dog(cai_vec3 goal) {
    dog_arrived = false;
    cai_creature_go_to(world, dog, &goal, CAI_GAIT_WALK);
    for (int end = ticks + 30 * hz; ticks < end && !dog_arrived;)
        tick();
    for (int end = ticks + hz; ticks < end;)
        tick();
    return dog_arrived && dog_position().distance(to_bullet(goal)) < 0.5F;
}

bool Farm::check(bool holds, const char *claim) {
    std::printf("%4.1f s  %s  %s\n", static_cast<double>(ticks) / hz, holds ? "ok   " : "WRONG", claim);
    return holds;
}

bool Farm::play_in_the_pen() {
    while (ticks < 30 * hz) {
        if (ticks % (2 * hz) == hz && ticks / (2 * hz) < crate_count)
            throw_crate(ticks / (2 * hz));
        tick();
    }
    bool held = check(!anybody_out, "The fence and the shut door keep everybody in");
    while (!Physics::move_towards(*door, {pen + 0.1F, 0.65F, 2.1F}, machine_speed * tick_seconds))
        tick();
    return check(send_dog({10, 0.1F, -8}), "The dog leaves by the open door, and steps on to the lift") &&
           held;
}

bool Farm::play_on_the_lift() {
    auto spot_on_lift = [&] { return dog_position() - lift->getWorldTransform().getOrigin(); };
    const btVector3 spot = spot_on_lift();
    float slip = 0;
    for (bool there = false; !there;) {
        there = Physics::move_towards(*lift, {10, loft_height - 0.1F, -8}, machine_speed * tick_seconds);
        tick();
        slip = btMax(slip, spot_on_lift().distance(spot));
    }
    cai_ground_status ground = {};
    ground.struct_size = sizeof ground;
    cai_creature_get_ground(world, dog, &ground);
    bool on_lift = ground.collider == static_cast<uint64_t>(lift->getUserIndex());
    bool held = check(on_lift && slip < 0.05F, "The dog rides up on its spot, and knows what it stands on");
    return check(send_dog({15, loft_height, -7}), "The dog walks off into the hayloft") && held;
}

bool Farm::play() {
    if (!world)
        return false;
    dog = add_creature({0, 0, 3.5F}, 0);
    cai_creature_stop(world, dog);
    for (uint32_t i = 0; i < sheep_count; i++) {
        uint32_t row = i / 4;
        add_creature({2 * static_cast<float>(i % 4) - 3, 0, 2 * static_cast<float>(row) - 3},
                     static_cast<float>(i));
    }
    bool held = play_in_the_pen();
    held &= play_on_the_lift();
    held &= check(deepest < most_depth, "Nobody has been inside the fence");
    held &= check(longest_in_a_mover < most_seconds_in_a_mover,
                  "Whoever a crate, the door or the lift ran into has been eased out");
    std::printf("Deepest in a fence: %.2f m. Longest in a mover: %.1f s. Bumps: %d.\n", deepest,
                longest_in_a_mover, bumps);
    std::fputs(cai_world_get_error(world), stderr);
    return held;
}

} // namespace

int main() {
    bool held = true;
    for (bool with_shape_cast : {false, true}) {
        std::puts(with_shape_cast ? "With a shape cast:" : "With rays alone:");
        held &= std::make_unique<Farm>(with_shape_cast)->play();
    }
    return held ? 0 : 1;
}
