/* Frame rates, odd ticks, and the poses that a renderer gets. */
#include "stage.h"

static const float rates[] = {20, 30, 60, 144, 240};

static test_rig *run_the_maze(const char *name, float step_rate, float frame_rate) {
    cai_world_desc world = cai_default_world_desc();
    world.step_rate = step_rate;
    test_rig *rig = rig_open_with(name, world);
    const cai_vec3 outline[] = {xz(-1, -1),  xz(6, -1), xz(6, -8), xz(15, -8), xz(15, -11),
                                xz(17, -11), xz(17, 0), xz(15, 0), xz(15, -6), xz(8, -6),
                                xz(8, 5),    xz(6, 5),  xz(6, 1),  xz(-1, 1),  xz(-1, -1)};
    level_walls(&rig->level, outline, COUNT_OF(outline));
    rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
    rig->tick = 1 / frame_rate;
    rig_run(rig, 30);
    assert_at_least(rig->event_count, 5);
    return rig;
}

static void every_frame_rate_gives_the_same_events(void **state) {
    (void)state;
    test_rig *expected = run_the_maze(__func__, 60, 60);
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        test_rig *rig = run_the_maze(__func__, 60, rates[i]);
        assert_near(rig_stats(rig).steps, 30 * 60, 0);
        assert_near(rig->event_count, expected->event_count, 0);
        assert_memory_equal(rig->events, expected->events, rig->event_count * sizeof(cai_event));
        rig_close(rig);
    }
    rig_close(expected);
}

static void every_step_rate_gives_the_same_turns(void **state) {
    (void)state;
    const uint32_t turns[] = {CAI_TURN_LEFT, CAI_TURN_RIGHT, CAI_TURN_LEFT, CAI_TURN_BACK};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        test_rig *rig = run_the_maze(__func__, rates[i], rates[i]);
        for (uint32_t n = 0; n < COUNT_OF(turns); n++) {
            assert_int_equal(rig_event(rig, CAI_EVENT_TURNED, ANY_CREATURE, n).value, turns[n]);
        }
        rig_close(rig);
    }
}

static void odd_ticks_change_nothing_or_do_bounded_work(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
    rig_run(rig, 1);
    uint64_t hash = rig_hash(rig);
    cai_vec3 position = rig_position(rig, walker);
    rig_tick(rig, 0);
    assert_int_equal(cai_tick(rig->world, -0.01F), CAI_ERROR_ARGUMENT);
    assert_int_equal(cai_tick(rig->world, NAN), CAI_ERROR_ARGUMENT);
    assert_int_equal(rig_hash(rig), hash);
    assert_at_most(distance_between(rig_position(rig, walker), position), 0);

    rig_tick(rig, 5);
    assert_near(rig_stats(rig).steps, 60 + 8, 0);
    assert_near(rig_stats(rig).dropped_steps, 300 - 8, 1);
    rig_tick(rig, RIG_TICK);
    assert_near(rig_stats(rig).steps, 60 + 8 + 1, 0);
    rig_close(rig);
}

static void a_host_at_the_step_rate_gets_one_step_a_tick(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    for (int tick = 1; tick <= 60 * 60 * 60; tick++) {
        assert_ok(rig, cai_tick(rig->world, RIG_TICK));
        assert_near(rig_stats(rig).steps, tick, 0);
    }
    rig_close(rig);
}

static void poses_advance_evenly_at_any_frame_times(void **state) {
    (void)state;
    const float frames[] = {0.004F, 0.007F, 0.021F, 0.0167F, 0.05F, 0.001F, 0.033F};
    test_rig *rig = rig_open(__func__);
    use_plain_species(rig);
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
    rig_run(rig, 1);
    double start = rig_position(rig, walker).x - 2 * rig->time;
    for (size_t i = 0; i < 200; i++) {
        rig_tick(rig, frames[i % COUNT_OF(frames)]);
        assert_near(rig_position(rig, walker).x, start + 2 * rig->time, 0.002);
    }
    rig_close(rig);
}

static void a_creature_turns_smoothly_and_moves_the_way_it_faces(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    build_t_junction(&rig->level);
    use_plain_species(rig);
    cai_species_desc limits = cai_default_species_desc(rig->world);
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
    const float frame = 1.0F / 240;
    cai_pose before = rig_pose(rig, walker);
    for (int tick = 0; tick < 15 * 240; tick++) {
        rig_tick(rig, frame);
        cai_pose pose = rig_pose(rig, walker);
        cai_vec3 velocity = times(minus(pose.position, before.position), 1 / frame);
        assert_at_most(distance_between(pose.heading, before.heading) / frame, 1.05 * limits.turn_rate);
        assert_at_most(distance_between(velocity, times(pose.heading, pose.speed)), 0.5);
        assert_at_most(pose.speed - before.speed, 1.05 * limits.acceleration * RIG_TICK);
        before = pose;
    }
    assert_at_least(rig_count_events(rig, CAI_EVENT_TURNED, walker), 2);
    rig_close(rig);
}

typedef struct gait_log {
    uint8_t gaits[MAX_MEMBERS];
    double since[MAX_MEMBERS];
    uint32_t changes;
} gait_log;

static void assert_gaits_last(test_rig *rig) {
    gait_log *log = rig->user;
    for (uint32_t i = 0; i < rig->body_count; i++) {
        if (rig->bodies[i].pose.gait != log->gaits[i]) {
            double seconds_in_one_gait = rig->time - log->since[i];
            assert_at_least(seconds_in_one_gait, 0.15);
            log->gaits[i] = rig->bodies[i].pose.gait;
            log->since[i] = rig->time;
            log->changes++;
        }
    }
}

static void gaits_do_not_flicker_at_any_steady_pace(void **state) {
    (void)state;
    for (int tenths = 2; tenths <= 40; tenths += 2) {
        float speed = 0.1F * (float)tenths;
        test_rig *rig = rig_open(__func__);
        test_herd herd = add_resting_herd(rig, CAI_PATTERN_RINGS, 7);
        gait_log log = {0};
        rig->user = &log;
        rig->after_tick = assert_gaits_last;
        rig_walk(rig, xz(speed * 10, 0), speed);
        log.changes = 0;
        rig_walk(rig, xz(speed * 30, 0), speed);
        assert_at_most(log.changes, herd.count);
        run_until_resting(rig, &herd, 5);
        rig_close(rig);
    }
}

static void gaits_do_not_flicker_in_a_jostling_crowd(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    level_room(&rig->level, xz(-1, -1), xz(5, 5));
    for (int i = 0; i < 20; i++) {
        rig_add_walker(rig, xz((float)(i % 5), (float)(i % 4)), xz(cosf((float)i), sinf((float)i)),
                       CAI_BIAS_NONE);
    }
    gait_log log = {0};
    for (int i = 0; i < MAX_MEMBERS; i++) {
        log.since[i] = -1;
    }
    rig->user = &log;
    rig->after_tick = assert_gaits_last;
    rig_run(rig, 30);
    assert_at_least(log.changes, 20);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_rate_gives_the_same_events),
        cmocka_unit_test(every_step_rate_gives_the_same_turns),
        cmocka_unit_test(odd_ticks_change_nothing_or_do_bounded_work),
        cmocka_unit_test(a_host_at_the_step_rate_gets_one_step_a_tick),
        cmocka_unit_test(poses_advance_evenly_at_any_frame_times),
        cmocka_unit_test(a_creature_turns_smoothly_and_moves_the_way_it_faces),
        cmocka_unit_test(gaits_do_not_flicker_at_any_steady_pace),
        cmocka_unit_test(gaits_do_not_flicker_in_a_jostling_crowd),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
