/* Any engine's axes, units and origin. */
#include "stage.h"

#define TICKS 360

/* Where the tests' X, up and Z lie in a host's space. */
typedef struct convention {
    uint32_t axes;
    float units_per_metre;
    cai_vec3 x;
    cai_vec3 up;
    cai_vec3 z;
} convention;

static const convention conventions[] = {
    {CAI_AXES_Y_UP_RIGHT_HANDED, 1, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {CAI_AXES_Y_UP_LEFT_HANDED, 1, {1, 0, 0}, {0, 1, 0}, {0, 0, -1}},
    {CAI_AXES_Z_UP_RIGHT_HANDED, 39.37F, {1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
    {CAI_AXES_Z_UP_LEFT_HANDED, 100, {1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
    {CAI_AXES_2D_Y_UP, 16, {1, 0, 0}, {0, 0, 0}, {0, -1, 0}},
    {CAI_AXES_2D_Y_DOWN, 64, {1, 0, 0}, {0, 0, 0}, {0, 1, 0}},
};

typedef struct host {
    const convention *space;
    test_level level;
} host;

static cai_vec3 turn_to_host(const convention *space, cai_vec3 v) {
    return plus(times(space->x, v.x), plus(times(space->up, v.y), times(space->z, v.z)));
}

static cai_vec3 turn_from_host(const convention *space, cai_vec3 v) {
    return xyz(dot(v, space->x), dot(v, space->up), dot(v, space->z));
}

static cai_vec3 point_from_host(const convention *space, cai_vec3 point) {
    return times(turn_from_host(space, point), 1 / space->units_per_metre);
}

static void CAI_CALL cast_in_host_space(void *user, const cai_ray *ray, cai_hit *hit) {
    host *self = user;
    cai_ray converted = *ray;
    converted.origin = point_from_host(self->space, ray->origin);
    converted.direction = turn_from_host(self->space, ray->direction);
    converted.length = ray->length / self->space->units_per_metre;
    level_raycast(&self->level, &converted, hit);
    if (hit->status == CAI_HIT_SURFACE) {
        hit->distance = fminf(hit->distance * self->space->units_per_metre, ray->length);
        hit->normal = turn_to_host(self->space, hit->normal);
    }
}

/* Gives the poses in the tests' own axes and units. */
static void walk_the_junction(const convention *space, uint32_t flat, uint32_t bias, cai_pose *track) {
    host self = {.space = space};
    build_t_junction(&self.level);
    level_floor(&self.level, xz(-20, -20), xz(20, 20));
    cai_world_desc setup = cai_default_world_desc();
    setup.axes = space->axes;
    setup.units_per_metre = space->units_per_metre;
    setup.flat = flat;
    setup.raycast = cast_in_host_space;
    setup.raycast_user = &self;
    cai_world *world;
    assert_int_equal(cai_world_create(&setup, &world), CAI_OK);

    cai_creature_desc desc = cai_default_creature_desc(world);
    desc.position = turn_to_host(space, times(xz(0.5F, 0.2F), space->units_per_metre));
    desc.bias = bias;
    cai_creature walker;
    assert_int_equal(cai_creature_create(world, &desc, &walker), CAI_OK);
    for (cai_pose *pose = track; pose < track + TICKS; pose++) {
        assert_int_equal(cai_tick(world, RIG_TICK), CAI_OK);
        assert_int_equal(cai_creature_get_pose(world, walker, pose), CAI_OK);
        pose->position = point_from_host(space, pose->position);
        pose->heading = turn_from_host(space, pose->heading);
        pose->speed /= space->units_per_metre;
    }
    cai_world_destroy(world);
}

static void assert_same_track(const convention *space, uint32_t flat, uint32_t bias) {
    cai_pose expected[TICKS];
    cai_pose track[TICKS];
    walk_the_junction(&conventions[0], flat, bias, expected);
    walk_the_junction(space, flat, bias, track);
    float turned_left = 0;
    for (int i = 0; i < TICKS; i++) {
        assert_at_most(distance_between(track[i].position, expected[i].position), 0.01);
        assert_at_most(distance_between(track[i].heading, expected[i].heading), 0.01);
        assert_near(track[i].speed, expected[i].speed, 0.01);
        turned_left += track[i].turn_rate * RIG_TICK;
    }
    float left = bias == CAI_BIAS_LEFT ? 1 : -1;
    assert_at_least(-track[TICKS - 1].position.z * left, 2);
    assert_near(turned_left * left / DEGREES, 90, 15);
}

static void every_convention_gives_the_same_track(void **state) {
    (void)state;
    for (const convention *space = conventions; space < conventions + COUNT_OF(conventions); space++) {
        for (uint32_t flat = space->axes >= CAI_AXES_2D_Y_UP; flat <= 1; flat++) {
            assert_same_track(space, flat, CAI_BIAS_LEFT);
            assert_same_track(space, flat, CAI_BIAS_RIGHT);
        }
    }
}

/* A walker inside a zone, a directed creature, a follower and a herd, all in full stride. */
static test_rig *open_busy_scene(const char *name) {
    test_rig *rig = rig_open(name);
    add_resting_herd(rig, CAI_PATTERN_GRID, 9);
    add_follower(rig, xz(-2, -5), xz(60, -5));
    rig_add_walker(rig, xz(0, 10), EAST, CAI_BIAS_LEFT);
    add_zone(rig, CAI_ZONE_MODIFIER, xz(20, 10), xyz(30, 2, 3));
    add_going(rig, xz(0, 16), xz(50, 16), CAI_GAIT_WALK);
    level_wall(&rig->level, xz(-10, 7), xz(60, 7));
    rig_walk(rig, xz(12, 0), 2);
    rig_forget(rig);
    return rig;
}

static void an_origin_shift_goes_unnoticed(void **state) {
    (void)state;
    const cai_vec3 shift = xyz(4000, 100, -4000);
    test_rig *plain = open_busy_scene(__func__);
    test_rig *shifted = open_busy_scene(__func__);
    rig_shift_origin(shifted, shift);
    rig_walk(plain, xz(22, 0), 2);
    rig_walk(shifted, plus(xz(22, 0), shift), 2);
    assert_at_most(shifted->event_count, 0);
    assert_at_most(shifted->worst.speed, plain->worst.speed + 0.15);
    for (uint32_t i = 0; i < plain->body_count; i++) {
        cai_vec3 expected = plus(plain->bodies[i].pose.position, shift);
        assert_at_most(distance_between(shifted->bodies[i].pose.position, expected), 0.15);
    }
    rig_close(shifted);
    rig_close(plain);
}

/* The wall makes them take routes, and the last one meets those who came to rest before the shift. */
static void routes_and_gatherings_outlast_a_shift(void **state) {
    (void)state;
    const cai_vec3 shift = xyz(-512, 64, 256);
    const cai_vec3 goal = xz(8, 0);
    const uint32_t early = 9;
    test_rig *rig = rig_open(__func__);
    level_wall(&rig->level, xz(4, -4), xz(4, 4));
    for (uint32_t i = 0; i < early; i++) {
        add_going(rig, xz(0, (float)i - 4), goal, CAI_GAIT_RUN);
    }
    rig_run(rig, 15);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_ARRIVED, ANY_CREATURE), early);
    cai_creature late = add_going(rig, xz(0, 0), goal, CAI_GAIT_WALK);
    rig_run(rig, 1.5F);
    rig_forget(rig);
    rig_shift_origin(rig, shift);
    assert_true(rig_run_until(rig, CAI_EVENT_ARRIVED, 8));
    assert_int_equal(rig_count_events(rig, CAI_EVENT_ARRIVED, late), 1);
    assert_at_most(apart(rig_position(rig, late), plus(goal, shift)), 2);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_STUCK, ANY_CREATURE), 0);
    rig_close(rig);
}

static void a_herd_passes_a_door_8_km_from_the_origin(void **state) {
    (void)state;
    const cai_vec3 shift = xz(-8000, 8000);
    test_rig *rig = rig_open(__func__);
    level_wall(&rig->level, xz(6, -20), xz(6, -0.5F));
    level_wall(&rig->level, xz(6, 0.5F), xz(6, 20));
    test_herd herd = add_resting_herd(rig, CAI_PATTERN_RINGS, 12);
    rig_shift_origin(rig, shift);
    rig_walk(rig, plus(xz(20, 0), shift), 2);
    run_until_resting(rig, &herd, 20);
    assert_formed(rig, &herd);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_convention_gives_the_same_track),
        cmocka_unit_test(an_origin_shift_goes_unnoticed),
        cmocka_unit_test(routes_and_gatherings_outlast_a_shift),
        cmocka_unit_test(a_herd_passes_a_door_8_km_from_the_origin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
