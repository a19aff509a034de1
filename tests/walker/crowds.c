/* How walkers deal with each other. */
#include "fixtures.h"

static test_rig *open_seeded(const char *name, uint64_t seed) {
    cai_world_desc setup = cai_default_world_desc();
    setup.flat = 1;
    setup.seed = seed;
    return rig_open_with(name, setup);
}

/* Runs for 8 s, in which neither may take over 2 s to get 0.3 m further. */
static void expect_no_stall(test_rig *rig, const cai_creature pair[2]) {
    cai_vec3 marks[2] = {rig_position(rig, pair[0]), rig_position(rig, pair[1])};
    double times[2] = {0, 0};
    while (rig->time < 8) {
        rig_tick(rig, RIG_TICK);
        for (int i = 0; i < 2; i++) {
            assert_at_most(rig->time - times[i], 2);
            if (apart(rig_position(rig, pair[i]), marks[i]) > 0.3F) {
                marks[i] = rig_position(rig, pair[i]);
                times[i] = rig->time;
            }
        }
    }
}

/* In the open and in a wide corridor they pass; in one that is too narrow they turn back. */
static void two_that_meet_head_on_do_not_stall(void **state) {
    (void)state;
    const float half_widths[] = {30, 1, 0.5F};
    for (uint32_t i = 0; i < 3 * 3 * 2 * 2 * 3; i++) {
        test_rig *rig = i / 18 % 2 ? open_plain(__func__) : open_seeded(__func__, i);
        float half_width = half_widths[i / 36];
        level_room(&rig->level, xz(-30, -half_width), xz(30, half_width));
        float side = i / 9 % 2 ? 1 : -1;
        cai_creature pair[2];
        pair[0] = rig_add_walker(rig, xz(-3 * side, 0), xz(side, 0), i % 3);
        pair[1] = rig_add_walker(rig, xz(3 * side, 0), xz(-side, 0), i / 3 % 3);
        expect_no_stall(rig, pair);
        assert_at_most(rig->worst.overlap, 0.05);
        if (half_width > 0.6F) {
            assert_at_least(rig_position(rig, pair[0]).x * side, 5);
            assert_at_most(rig_position(rig, pair[1]).x * side, -5);
        }
        rig_close(rig);
    }
}

static void a_queue_waits_and_moves_on(void **state) {
    (void)state;
    test_rig *rig = rig_open_flat(__func__);
    cai_species_desc species = plain_species(rig);
    species.wait_time = 0.5F;
    species.wait_retries = 20;
    rig_use_species(rig, &species);
    cai_creature head = add_bystander(rig, xz(2, 0), EAST);
    cai_creature queue[4];
    for (size_t i = 0; i < COUNT_OF(queue); i++) {
        queue[i] = rig_add_walker(rig, xz(-1.2F * (float)i, 0), EAST, CAI_BIAS_LEFT);
    }
    rig_run(rig, 3);
    rig_forget(rig);
    rig_run(rig, 2);
    for (size_t i = 0; i < COUNT_OF(queue); i++) {
        assert_int_equal(rig_pose(rig, queue[i]).state, CAI_STATE_IDLE);
        assert_int_equal(rig_count_events(rig, CAI_EVENT_WAITING, queue[i]), 4);
        uint64_t first = rig_event(rig, CAI_EVENT_WAITING, queue[i], 0).step;
        assert_int_equal(rig_event(rig, CAI_EVENT_WAITING, queue[i], 1).step - first, 30);
    }
    assert_ok(rig, cai_creature_walk(rig->world, head));
    rig_run(rig, 6);
    for (size_t i = 0; i < COUNT_OF(queue); i++) {
        assert_at_least(rig_position(rig, queue[i]).x, 5);
        assert_near(rig_position(rig, queue[i]).z, 0, 0.01);
    }
    rig_close(rig);
}

static void waiting_ends_in_going_round(void **state) {
    (void)state;
    test_rig *rig = open_plain(__func__);
    add_bystander(rig, xz(2, 0), EAST);
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
    rig_run(rig, 8);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_WAITING, walker), 3);
    assert_at_least(rig_position(rig, walker).x, 6);
    assert_near(rig_pose(rig, walker).heading.x, 1, 1e-6);
    rig_close(rig);
}

static cai_vec3 on_ring(int place) {
    return xz(1.2F * cosf(30 * DEGREES * (float)place), 1.2F * sinf(30 * DEGREES * (float)place));
}

static void a_ring_of_waiters_comes_apart(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < 10; seed++) {
        test_rig *rig = seed ? open_seeded(__func__, seed) : open_plain(__func__);
        for (int i = 0; i < 12; i++) {
            rig_add_walker(rig, on_ring(i), minus(on_ring(i + 1), on_ring(i)), seed % 3);
        }
        rig_run(rig, 10);
        for (int i = 0; i < 12; i++) {
            assert_at_least(apart(rig->bodies[i].pose.position, on_ring(i)), 0.5);
        }
        rig_close(rig);
    }
}

static void a_ring_that_is_boxed_in_reports_it_once_each(void **state) {
    (void)state;
    test_rig *rig = rig_open_flat(__func__);
    cai_creature ring[12];
    for (int i = 0; i < 12; i++) {
        ring[i] = rig_add_walker(rig, on_ring(i), minus(on_ring(i + 1), on_ring(i)), CAI_BIAS_NONE);
        cai_vec3 between = plus(on_ring(i), on_ring(i + 1));
        level_wall(&rig->level, times(between, 0.38F), times(between, 0.66F));
        level_wall(&rig->level, times(between, 0.66F), times(plus(on_ring(i + 1), on_ring(i + 2)), 0.66F));
    }
    level_post(&rig->level, xz(0, 0), 0.88F);
    rig_run(rig, 30);
    for (int i = 0; i < 12; i++) {
        assert_int_equal(rig_count_events(rig, CAI_EVENT_STUCK, ring[i]), 1);
    }
    rig_close(rig);
}

static void one_that_is_let_out_goes_on_and_can_be_stuck_again(void **state) {
    (void)state;
    test_rig *rig = rig_open_flat(__func__);
    level_room(&rig->level, xz(-3, -3), xz(3, 3));
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_NONE);
    for (uint32_t times_stuck = 1; times_stuck <= 2; times_stuck++) {
        cai_vec3 at = rig_position(rig, walker);
        level_piece cage = level_room(&rig->level, minus(at, xz(0.35F, 0.35F)), plus(at, xz(0.35F, 0.35F)));
        rig_run(rig, 15);
        assert_int_equal(rig_count_events(rig, CAI_EVENT_STUCK, walker), times_stuck);
        level_remove(&rig->level, cage);
        rig_run(rig, 2.2F);
        assert_at_least(apart(rig_position(rig, walker), at), 1);
    }
    rig_close(rig);
}

static void a_heap_and_a_hatch_sort_themselves_out(void **state) {
    (void)state;
    for (uint32_t i = 0; i < 20; i++) {
        test_rig *rig = open_seeded(__func__, i);
        for (uint32_t made = 0; made < 20; made++) {
            if (i % 2 && made > 0) {
                rig_run(rig, 0.1F);
            }
            rig_add_walker(rig, xz(0, 0), EAST, made % 3);
        }
        rig_run(rig, 3);
        assert_at_most(rig_overlap(rig), 0.05);
        assert_at_most(rig->worst.speed, 4);
        rig_close(rig);
    }
}

/* Those who catch up with one that turns must not be put off their own way. */
static void a_stream_takes_a_junction_by_bias(void **state) {
    (void)state;
    for (uint32_t seed = 1; seed <= 20; seed++) {
        test_rig *rig = open_seeded(__func__, seed);
        for (int side = -1; side <= 1; side += 2) {
            const cai_vec3 corner[] = {xz(-2, (float)side), xz(10, (float)side), xz(10, 90 * (float)side)};
            level_walls(&rig->level, corner, COUNT_OF(corner));
        }
        level_wall(&rig->level, xz(12, -90), xz(12, 90));
        for (uint32_t i = 0; i < 12; i++) {
            rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT + i % 2);
            rig_run(rig, 1);
        }
        rig_run(rig, 20);
        for (uint32_t i = 0; i < 12; i++) {
            assert_at_least(rig->bodies[i].pose.position.z * (i % 2 ? 1.0F : -1.0F), 3);
        }
        rig_close(rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_that_meet_head_on_do_not_stall),
        cmocka_unit_test(a_queue_waits_and_moves_on),
        cmocka_unit_test(waiting_ends_in_going_round),
        cmocka_unit_test(a_ring_of_waiters_comes_apart),
        cmocka_unit_test(a_ring_that_is_boxed_in_reports_it_once_each),
        cmocka_unit_test(one_that_is_let_out_goes_on_and_can_be_stuck_again),
        cmocka_unit_test(a_heap_and_a_hatch_sort_themselves_out),
        cmocka_unit_test(a_stream_takes_a_junction_by_bias),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
