/* Closed links, and a player who goes out of reach. */
#include "course.h"

#define GATE 1 /* The link from x = 10 to 12. */
#define GATE_EVENT 5

static test_course *open_gated(const char *name, float player_x, float follower_x) {
    const cai_vec3 nodes[] = {xz(0, 0), xz(10, 0), xz(12, 0), xz(30, 0)};
    const cai_link links[] = {{0, 1, 0, 0}, {1, 2, 1U << GATE_EVENT, 0}, {2, 3, 0, 0}};
    test_course *course =
        course_open(rig_open_flat(name), xz(player_x, 0), nodes, COUNT_OF(nodes), links, COUNT_OF(links));
    course_switch(course, GATE_EVENT, true);
    course_add(course, xz(follower_x, 0));
    return course;
}

static void keep_in_reach(const test_course *course) {
    cai_path_desc desc = course_desc(course);
    desc.reach = desc.end_margin = 100;
    course_set_desc(course, desc);
}

static void close_gate_at(test_course *course, float follower_x) {
    while (course->pose.position.x < follower_x) {
        assert_at_most(course->rig->time, 10);
        rig_tick(course->rig, RIG_TICK);
    }
    course_switch(course, GATE_EVENT, false);
}

static void assert_waits_at_gate(const test_course *course) {
    assert_int_equal(course->pose.state, CAI_STATE_BLOCKED);
    assert_true(course->pose.flags & CAI_POSE_RESTING);
    assert_int_equal(course_events(course, CAI_EVENT_BLOCKED), 1);
    assert_int_equal(rig_event(course->rig, CAI_EVENT_BLOCKED, course->follower, 0).value, GATE);
}

static void assert_resumes(test_course *course) {
    course_switch(course, GATE_EVENT, true);
    rig_run(course->rig, 6);
    assert_rests_at(course->rig, course->follower, xz(23, 0));
    assert_int_equal(course->pose.state, CAI_STATE_IDLE);
    assert_at_most(course->rig->worst.speed, 5.01);
}

static void a_link_that_closes_ahead_is_not_entered(void **state) {
    (void)state;
    const float closings[] = {0, 7, 9.2F};
    for (size_t i = 0; i < COUNT_OF(closings); i++) {
        test_course *course = open_gated(__func__, 25, 0);
        keep_in_reach(course);
        close_gate_at(course, closings[i]);
        for (int repeat = 0; repeat < 5; repeat++) {
            rig_run(course->rig, 1);
            course_switch(course, GATE_EVENT, false);
            course_switch(course, 63, repeat % 2);
        }
        assert_at_most(course->log.high.x, 10);
        assert_waits_at_gate(course);
        assert_resumes(course);
        assert_int_equal(course->rig->event_count, 1);
        course_close(course);
    }
}

static void a_link_that_closes_underfoot_is_left_by_the_nearer_end(void **state) {
    (void)state;
    for (int past_middle = 0; past_middle < 2; past_middle++) {
        test_course *course = open_gated(__func__, 25, 0);
        keep_in_reach(course);
        close_gate_at(course, past_middle ? 11.2F : 10.1F);
        rig_run(course->rig, 5);
        if (past_middle) {
            assert_rests_at(course->rig, course->follower, xz(23, 0));
        } else {
            assert_at_most(course->pose.position.x, 10);
            assert_waits_at_gate(course);
        }
        assert_resumes(course);
        course_close(course);
    }
}

static void a_link_that_closes_just_behind_is_not_backed_into(void **state) {
    (void)state;
    test_course *course = open_gated(__func__, 25, 0);
    close_gate_at(course, 12.1F);
    course_forget(course);
    rig_run(course->rig, 5);
    assert_rests_at(course->rig, course->follower, xz(23, 0));
    assert_int_equal(course->rig->event_count, 0);
    rig_walk(course->rig, xz(12.8F, 0), 2);
    rig_run(course->rig, 2);
    assert_at_least(course->log.low.x, 12);
    assert_int_equal(course_events(course, CAI_EVENT_CORNERED), 1);
    course_close(course);
}

static void a_link_needs_all_of_its_events_in_any_order(void **state) {
    (void)state;
    const cai_vec3 nodes[] = {xz(0, 0), xz(10, 0)};
    const cai_link link = {1, 0, 1 | (uint64_t)1 << 63, 2};
    test_course *course = course_open(rig_open_flat(__func__), xz(2, 0), nodes, 2, &link, 1);
    const uint32_t events[] = {0, 63, 1};
    for (uint32_t on = 0; on < 8; on++) {
        for (uint32_t i = 0; i < 3; i++) {
            course_switch(course, events[i], on >> i & 1);
        }
        cai_projection found = course_project(course, xz(2, 0));
        assert_int_equal(found.link, on == 3 ? 0 : CAI_NO_INDEX);
        assert_near(found.distance, on == 3 ? 0 : 2, 1e-6);
        assert_near(found.fraction, on == 3 ? 0.8 : 0, 1e-6);
    }
    course_close(course);
}

/* Each way out ends at the limit, and then goes on in a direction. */
static const struct {
    cai_vec3 limit, outward;
} ways_out[] = {{{33, 0, 1}, {1, 0, 0}}, {{-3, 0, 1}, {-1, 0, 0}}, {{20, 0, 8}, {0, 0, 1}}};

static void leave_and_hover(test_course *course, size_t way) {
    rig_walk(course->rig, xz(15, 1), 2.5F);
    rig_walk(course->rig, minus(ways_out[way].limit, times(ways_out[way].outward, 0.1F)), 2.5F);
    assert_int_equal(course_events(course, CAI_EVENT_OUT_OF_REACH), 0);
    for (int i = 0; i < 30; i++) {
        rig_walk(course->rig, plus(ways_out[way].limit, times(ways_out[way].outward, i % 2 ? -0.4F : 0.4F)),
                 1);
    }
    assert_int_equal(course_events(course, CAI_EVENT_OUT_OF_REACH), 1);
    assert_int_equal(course_events(course, CAI_EVENT_IN_REACH), 0);
}

static void an_unsolved_follower_goes_home_and_comes_back(void **state) {
    (void)state;
    for (size_t way = 0; way < COUNT_OF(ways_out); way++) {
        test_course *course = open_gated(__func__, 15, 13);
        leave_and_hover(course, way);
        assert_rests_at(course->rig, course->follower, xz(0, 0));
        assert_int_equal(course_events(course, CAI_EVENT_ARRIVED), 1);
        rig_walk(course->rig, xz(15, 2), 2.5F);
        rig_run(course->rig, 5);
        assert_near(apart(course->pose.position, xz(15, 0)), 2, 0.5);
        assert_int_equal(course_events(course, CAI_EVENT_IN_REACH), 1);
        assert_int_equal(course_events(course, CAI_EVENT_RELEASED), 0);
        course_close(course);
    }
}

static cai_herd solve_with_herd(const test_course *course) {
    cai_path_desc desc = course_desc(course);
    cai_herd_desc herd = cai_default_herd_desc(course->rig->world);
    herd.target = desc.target;
    assert_ok(course->rig, cai_herd_create(course->rig->world, &herd, &desc.herd));
    desc.solved = 1;
    course_set_desc(course, desc);
    return desc.herd;
}

static void a_solved_follower_leaves_by_the_exit_and_joins_the_herd(void **state) {
    (void)state;
    for (size_t way = 0; way < COUNT_OF(ways_out); way++) {
        test_course *course = open_gated(__func__, 15, 13);
        cai_herd herd = solve_with_herd(course);
        leave_and_hover(course, way);
        assert_int_equal(course_events(course, CAI_EVENT_RELEASED), 1);
        cai_event event = rig_event(course->rig, CAI_EVENT_RELEASED, course->follower, 0);
        assert_at_most(apart(event.position, xz(30, 0)), 0.3);
        assert_int_equal(event.path.id, course->path.id);
        assert_int_equal(event.herd.id, herd.id);
        assert_int_equal(course->status.herd.id, herd.id);
        course_close(course);
    }
}

static void leavers_queue_at_a_closed_link_and_are_all_released(void **state) {
    (void)state;
    test_course *course = open_gated(__func__, 50, 5);
    test_rig *rig = course->rig;
    cai_creature last = {0};
    for (int i = 0; i < 5; i++) {
        last = course_add(course, xz((float)(4 - i), 0));
    }
    course_switch(course, GATE_EVENT, false);
    assert_ok(rig, cai_path_set_solved(rig->world, course->path, 1));
    rig_run(rig, 6);
    assert_waits_at_gate(course);
    assert_between(course->log.high.x, 9.3, 9.7);
    assert_rests_at(rig, last, xz(4.5F, 0));

    course_switch(course, GATE_EVENT, true);
    rig_run(rig, 1);
    assert_int_equal(course->pose.state, CAI_STATE_LEAVING);
    rig_run(rig, 25);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_RELEASED, ANY_CREATURE), 6);
    assert_int_equal(rig_status(rig, last).behaviour, CAI_BEHAVIOUR_DIRECTED);
    assert_at_most(apart(rig_position(rig, last), xz(30, 0)), 3);
    course_close(course);
}

static void a_follower_cut_off_from_home_waits_at_the_link(void **state) {
    (void)state;
    test_course *course = open_gated(__func__, 50, 20);
    course_switch(course, GATE_EVENT, false);
    rig_run(course->rig, 1);
    assert_int_equal(course->pose.state, CAI_STATE_GOING_HOME);
    rig_run(course->rig, 6);
    assert_waits_at_gate(course);
    assert_between(course->log.low.x, 12.3, 12.7);
    course_switch(course, GATE_EVENT, true);
    assert_true(rig_run_until(course->rig, CAI_EVENT_ARRIVED, 10));
    assert_at_most(course->pose.position.x, 0.3);
    course_close(course);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_that_closes_ahead_is_not_entered),
        cmocka_unit_test(a_link_that_closes_underfoot_is_left_by_the_nearer_end),
        cmocka_unit_test(a_link_that_closes_just_behind_is_not_backed_into),
        cmocka_unit_test(a_link_needs_all_of_its_events_in_any_order),
        cmocka_unit_test(an_unsolved_follower_goes_home_and_comes_back),
        cmocka_unit_test(a_solved_follower_leaves_by_the_exit_and_joins_the_herd),
        cmocka_unit_test(leavers_queue_at_a_closed_link_and_are_all_released),
        cmocka_unit_test(a_follower_cut_off_from_home_waits_at_the_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
