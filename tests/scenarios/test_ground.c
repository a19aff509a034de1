/* Slopes, steps, drops and storeys. */
#include "stage.h"

#define EDGE 5.0F /* Where along X each obstacle begins. */

static const float radii[] = {0.3F, 1};

static test_rig *open_with_limits(const char *name, float radius, uint32_t avoid_ledges) {
    test_rig *rig = rig_open(name);
    cai_species_desc species = cai_default_species_desc(rig->world);
    species.radius = radius;
    species.max_slope = 45 * DEGREES;
    species.step_height = 0.2F;
    species.max_drop = 0.5F;
    species.avoid_ledges = avoid_ledges;
    rig_use_species(rig, &species);
    return rig;
}

/* Two floors `rise` apart, joined by a ramp `run` long, or by a step if that is 0. */
static void build_terrace(test_rig *rig, float run, float rise) {
    level_remove(&rig->level, rig->floor);
    level_box(&rig->level, xyz(-50, -10, -50), xyz(EDGE, 0, 50));
    level_box(&rig->level, xyz(EDGE + run, -10, -50), xyz(50, rise, 50));
    if (run > 0) {
        level_ramp(&rig->level, xyz(EDGE, 0, -50), xyz(EDGE + run, rise, 50));
    }
}

static void assert_taken(const char *name, float run, float rise) {
    for (size_t i = 0; i < COUNT_OF(radii); i++) {
        test_rig *rig = open_with_limits(name, radii[i], 1);
        build_terrace(rig, run, rise);
        cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
        rig_run(rig, 9);
        assert_at_most(rig->event_count, 0);
        assert_at_least(rig_position(rig, walker).x, EDGE + run + 3);
        assert_near(rig_position(rig, walker).y, rise, 0.01);
        assert_at_most(rig->worst.highest, fmaxf(rise, 0) + 0.15);
        assert_at_least(rig->worst.lowest, fminf(rise, 0) - 0.15);
        rig_close(rig);
    }
}

/* Wherever its samples of the floor happen to fall. */
static void never_sinks_before_a_ramp(void **state) {
    (void)state;
    for (int start = 0; start < 40; start++) {
        test_rig *rig = open_with_limits(__func__, 1, 1);
        build_terrace(rig, 5, 1.8F);
        rig_add_walker(rig, xz(-2 - 0.05F * (float)start, 0), EAST, CAI_BIAS_LEFT);
        rig_run(rig, 6);
        assert_at_least(rig->worst.highest, 0.5);
        assert_at_least(rig->worst.lowest, -0.15);
        rig_close(rig);
    }
}

static void assert_before_the_edge(test_rig *rig) {
    assert_at_most(rig->bodies[0].pose.position.x, EDGE);
}

static void assert_refused(const char *name, float run, float rise) {
    for (size_t trial = 0; trial < 4 * COUNT_OF(radii); trial++) {
        test_rig *rig = open_with_limits(name, radii[trial % 2], 1);
        build_terrace(rig, run, rise);
        size_t slant = trial / 2;
        cai_creature walker = rig_add_walker(rig, xz(0, 0), xz(1, 0.6F * (float)slant), CAI_BIAS_LEFT);
        rig->after_tick = assert_before_the_edge;
        rig_run(rig, 9);
        assert_at_least(rig_count_events(rig, CAI_EVENT_TURNED, walker), 1);
        assert_at_most(rig_count_events(rig, CAI_EVENT_FELL, walker), 0);
        assert_at_least(rig_pose(rig, walker).speed, 1);
        assert_near(rig_position(rig, walker).y, 0, 0.01);
        rig_close(rig);
    }
}

static void climbs_20_degrees(void **state) {
    (void)state;
    assert_taken(__func__, 4, 4 * tanf(20 * DEGREES));
}

static void descends_20_degrees(void **state) {
    (void)state;
    assert_taken(__func__, 4, -4 * tanf(20 * DEGREES));
}

static void turns_at_60_degrees_up(void **state) {
    (void)state;
    assert_refused(__func__, 2, 2 * tanf(60 * DEGREES));
}

static void turns_at_60_degrees_down(void **state) {
    (void)state;
    assert_refused(__func__, 2, -2 * tanf(60 * DEGREES));
}

static void climbs_a_low_step(void **state) {
    (void)state;
    assert_taken(__func__, 0, 0.15F);
}

static void turns_at_a_high_step(void **state) {
    (void)state;
    assert_refused(__func__, 0, 0.4F);
}

static void steps_down_within_the_drop_limit(void **state) {
    (void)state;
    assert_taken(__func__, 0, -0.15F);
    assert_taken(__func__, 0, -0.4F);
}

static void turns_at_a_deeper_drop(void **state) {
    (void)state;
    assert_refused(__func__, 0, -0.7F);
}

static void climbs_and_descends_stairs(void **state) {
    (void)state;
    test_rig *rig = open_with_limits(__func__, 0.3F, 1);
    for (int i = 0; i < 12; i++) {
        float inset = 0.3F * (float)i;
        level_box(&rig->level, xyz(EDGE + inset, inset / 2, -2), xyz(14 - inset, inset / 2 + 0.15F, 2));
    }
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
    rig_run(rig, 11);
    assert_at_most(rig->event_count, 0);
    assert_near(rig->worst.highest, 1.8, 0.1);
    assert_at_least(rig_position(rig, walker).x, 15);
    assert_near(rig_position(rig, walker).y, 0, 0.01);
    rig_close(rig);
}

static void a_ramp_ends_in_a_drop(void **state) {
    (void)state;
    float end = EDGE + 3 / tanf(20 * DEGREES);
    for (uint32_t trial = 0; trial < 2 * COUNT_OF(radii); trial++) {
        uint32_t avoid_ledges = trial / 2;
        test_rig *rig = open_with_limits(__func__, radii[trial % 2], avoid_ledges);
        level_ramp(&rig->level, xyz(EDGE, 0, -50), xyz(end, 3, 50));
        cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
        if (avoid_ledges) {
            assert_true(rig_run_until(rig, CAI_EVENT_TURNED, 10));
            assert_between(rig_position(rig, walker).x, end - 2.5, end);
            rig->after_tick = assert_all_on_the_floor;
        } else {
            assert_true(rig_run_until(rig, CAI_EVENT_FELL, 10));
            assert_int_equal(rig_pose(rig, walker).state, CAI_STATE_FALLING);
            double fell = rig->time;
            assert_true(rig_run_until(rig, CAI_EVENT_LANDED, 3));
            assert_near(rig->time - fell, sqrt(2 * 3 / 9.81), 0.15);
            assert_near(rig_position(rig, walker).y, 0, 0.01);
        }
        rig_run(rig, 5);
        assert_near(rig_count_events(rig, CAI_EVENT_FELL, walker), !avoid_ledges, 0);
        assert_near(rig_count_events(rig, CAI_EVENT_LANDED, walker), !avoid_ledges, 0);
        assert_at_least(rig_pose(rig, walker).speed, 1);
        rig_close(rig);
    }
}

static void nobody_is_pushed_off_a_bridge(void **state) {
    (void)state;
    cai_world_desc world = cai_default_world_desc();
    for (world.seed = 1; world.seed <= 5; world.seed++) {
        test_rig *rig = rig_open_with(__func__, world);
        level_remove(&rig->level, rig->floor);
        level_floor(&rig->level, xz(-16, -3), xz(-5, 3));
        level_floor(&rig->level, xz(-5, -0.7F), xz(5, 0.7F));
        level_floor(&rig->level, xz(5, -3), xz(16, 3));
        for (int i = 0; i < 10; i++) {
            rig_add_walker(rig, xz(-5.5F - (float)i, 0), EAST, CAI_BIAS_NONE);
            rig_add_walker(rig, xz(5.5F + (float)i, 0), WEST, CAI_BIAS_NONE);
        }
        rig->after_tick = assert_all_on_the_floor;
        rig_run(rig, 60);
        assert_at_most(rig_count_events(rig, CAI_EVENT_FELL, ANY_CREATURE), 0);
        assert_at_least(rig->worst.lowest, -0.01);
        assert_at_most(rig->worst.overlap, 0.15);
        rig_close(rig);
    }
}

static void the_player_pushes_nobody_through_a_wall_or_over_a_ledge(void **state) {
    (void)state;
    const float rises[] = {2, -3};
    for (size_t i = 0; i < COUNT_OF(rises); i++) {
        test_rig *rig = rig_open(__func__);
        build_terrace(rig, 0, rises[i]);
        for (int n = 0; n < 4; n++) {
            add_standing(rig, xz(EDGE - 0.35F - 0.6F * (float)n, 0));
        }
        rig_add_player(rig, xz(0, 0));
        rig->after_tick = assert_all_on_the_floor;
        rig_walk(rig, xz(EDGE - 0.3F, 0), 3);
        rig_run(rig, 2);
        assert_at_most(rig->event_count, 0);
        assert_at_most(rig->worst.wall_depth, 1 / 3.0);
        rig_close(rig);
    }
}

static void storeys_do_not_disturb_each_other(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    level_floor(&rig->level, xyz(-20, 2.6F, -5), xyz(20, 2.6F, 5));
    level_wall(&rig->level, xz(8, -5), xz(8, 5));
    use_plain_species(rig);
    rig_add_player(rig, xz(7, 0));
    cai_creature above = rig_add_walker(rig, xyz(0, 2.6F, 0), EAST, CAI_BIAS_LEFT);
    cai_creature below = rig_add_walker(rig, xz(5, 0), WEST, CAI_BIAS_LEFT);
    rig_run(rig, 6);
    assert_at_most(rig->event_count, 0);
    assert_at_most(distance_between(rig_position(rig, above), xyz(11.8F, 2.6F, 0)), 0.2);
    assert_at_most(distance_between(rig_position(rig, below), xz(-6.8F, 0)), 0.2);
    rig_close(rig);
}

static void the_pose_has_the_floors_normal_and_height(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    build_terrace(rig, 8, 3);
    use_plain_species(rig);
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
    rig_run(rig, 1);
    assert_near(rig_pose(rig, walker).floor_normal.y, 1, 0.001);
    rig_run(rig, 3);
    for (int tick = 0; tick < 60; tick++) {
        rig_tick(rig, RIG_TICK);
        cai_pose pose = rig_pose(rig, walker);
        assert_at_most(distance_between(pose.floor_normal, times(xyz(-3, 8, 0), 1 / sqrtf(73))), 0.02);
        assert_near(pose.position.y, (pose.position.x - EDGE) * 3 / 8, 0.02);
        assert_near(pose.heading.y, 0, 0);
    }
    rig_run(rig, 4);
    assert_near(rig_pose(rig, walker).floor_normal.y, 1, 0.001);
    rig_close(rig);
}

static void a_flat_world_needs_no_floor(void **state) {
    (void)state;
    test_rig *rig = rig_open_flat(__func__);
    level_remove(&rig->level, rig->floor);
    cai_creature walker = rig_add_walker(rig, xyz(0, 7, 0), EAST, CAI_BIAS_LEFT);
    rig_run(rig, 3);
    assert_at_most(rig->rays_by_purpose[CAI_RAY_GROUND], 0);
    assert_at_least(rig_position(rig, walker).x, 4);
    assert_near(rig_position(rig, walker).y, 7, 0);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(climbs_20_degrees),
        cmocka_unit_test(descends_20_degrees),
        cmocka_unit_test(turns_at_60_degrees_up),
        cmocka_unit_test(turns_at_60_degrees_down),
        cmocka_unit_test(climbs_a_low_step),
        cmocka_unit_test(turns_at_a_high_step),
        cmocka_unit_test(steps_down_within_the_drop_limit),
        cmocka_unit_test(turns_at_a_deeper_drop),
        cmocka_unit_test(climbs_and_descends_stairs),
        cmocka_unit_test(a_ramp_ends_in_a_drop),
        cmocka_unit_test(never_sinks_before_a_ramp),
        cmocka_unit_test(nobody_is_pushed_off_a_bridge),
        cmocka_unit_test(the_player_pushes_nobody_through_a_wall_or_over_a_ledge),
        cmocka_unit_test(storeys_do_not_disturb_each_other),
        cmocka_unit_test(the_pose_has_the_floors_normal_and_height),
        cmocka_unit_test(a_flat_world_needs_no_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
