/* Forks, loops, queues, and paths that change or are very large. */
#include "course.h"

static void each_branch_of_a_fork_has_its_own_safe_spot(void **state) {
    (void)state;
    const cai_vec3 nodes[] = {xz(0, 0), xz(-10, 0), xz(10, 0), xz(0, 10)};
    const cai_link links[] = {{1, 0, 0, 0}, {0, 2, 0, 0}, {0, 3, 0, 0}};
    test_course *course = course_open(rig_open_flat(__func__), xz(-0.5F, 0), nodes, 4, links, 3);
    cai_creature west = course_add(course, nodes[1]);
    cai_creature east = course_add(course, nodes[2]);
    cai_creature south = course_add(course, nodes[3]);
    rig_run(course->rig, 5);
    assert_rests_at(course->rig, west, xz(-2.5F, 0));
    assert_rests_at(course->rig, east, xz(1.5F, 0));
    assert_rests_at(course->rig, south, xz(0, 1.5F));
    assert_int_equal(rig_status(course->rig, south).link, 2);

    /* When the player takes one branch, those from the other two merge into one queue. */
    rig_walk(course->rig, xz(-6, 0), 2);
    rig_run(course->rig, 6);
    assert_rests_at(course->rig, west, xz(-8, 0));
    bool east_leads = rig_position(course->rig, east).x < rig_position(course->rig, south).x;
    assert_rests_at(course->rig, east_leads ? east : south, xz(-4, 0));
    assert_rests_at(course->rig, east_leads ? south : east, xz(-3, 0));
    course_close(course);
}

static void a_loop_is_taken_the_shorter_open_way(void **state) {
    (void)state;
    const cai_vec3 nodes[] = {xz(0, 0), xz(10, 0), xz(10, 10), xz(0, 10)};
    const cai_link links[] = {{0, 1, 0, 0}, {1, 2, 0, 0}, {2, 3, 0, 0}, {3, 0, 0, 1}};
    for (int closed = 0; closed < 2; closed++) {
        test_course *course = course_open(rig_open_flat(__func__), xz(5, 10), nodes, 4, links, 4);
        course_switch(course, 0, closed);
        course_add(course, xz(2, 0));
        rig_run(course->rig, 9);
        assert_rests_at(course->rig, course->follower, xz(closed ? 7 : 3, 10));
        assert_int_equal(course->rig->event_count, 0);
        course_close(course);
    }
}

static void a_ring_is_followed_lap_after_lap(void **state) {
    (void)state;
    cai_vec3 nodes[50];
    cai_link links[COUNT_OF(nodes)];
    for (uint32_t i = 0; i < COUNT_OF(nodes); i++) {
        nodes[i] = xz(5 * cosf((float)i * 7.2F * DEGREES), 5 * sinf((float)i * 7.2F * DEGREES));
        links[i] = (cai_link){.from = i, .to = (i + 1) % COUNT_OF(nodes)};
    }
    test_course *course =
        course_open(rig_open_flat(__func__), nodes[0], nodes, COUNT_OF(nodes), links, COUNT_OF(links));
    course_add(course, nodes[47]);
    rig_walk_along(course->rig, nodes, COUNT_OF(nodes), 2);
    course_forget(course);
    rig_walk_along(course->rig, nodes, COUNT_OF(nodes), 2);
    assert_at_least(course->log.slowest, 1.6);
    assert_at_most(course->log.furthest, 3);
    assert_int_equal(course->rig->event_count, 0);
    course_close(course);
}

static void followers_queue_and_give_way_together(void **state) {
    (void)state;
    test_course *course = course_open_line(rig_open_flat(__func__), 10, 40);
    test_rig *rig = course->rig;
    cai_creature queue[8];
    for (size_t i = 0; i < COUNT_OF(queue); i++) {
        queue[i] = course_add(course, xz(7 - (float)i, 0));
    }
    rig_walk_along(rig, (cai_vec3[]){xz(35, 0), xz(20, 0)}, 2, 2.5F);
    rig_run(rig, 4);
    for (size_t i = 0; i < COUNT_OF(queue); i++) {
        assert_rests_at(rig, queue[i], xz(18 - (float)i, 0));
    }
    assert_at_most(rig->worst.overlap, 0.05);
    assert_at_most(rig->worst.player_overlap, 0);

    assert_ok(rig, cai_creature_destroy(rig->world, queue[3]));
    rig_run(rig, 3);
    assert_rests_at(rig, queue[7], xz(12, 0));
    course_close(course);
}

static void a_crowd_files_through_a_door(void **state) {
    (void)state;
    for (int solved = 0; solved < 2; solved++) {
        test_course *course = course_open_line(rig_open_flat(__func__), solved ? 50 : 28, 30);
        test_rig *rig = course->rig;
        level_box(&rig->level, xyz(2, 0, 0.5F), xyz(3, 2, 5));
        level_box(&rig->level, xyz(2, 0, -5), xyz(3, 2, -0.5F));
        assert_ok(rig, cai_path_set_solved(rig->world, course->path, (uint32_t)solved));
        for (int i = 0; i < 12; i++) {
            course_add(course, xz(0, 0));
        }
        rig_run(rig, 20);
        for (uint32_t i = 0; i < rig->body_count; i++) {
            assert_at_least(rig->bodies[i].pose.position.x, 13);
        }
        course_close(course);
    }
}

static void a_crowd_made_on_one_point_comes_to_rest(void **state) {
    (void)state;
    for (int player_x = 3; player_x < 50; player_x += 20) { /* Cornered, following, and at home. */
        test_course *course = course_open_line(rig_open_flat(__func__), (float)player_x, 30);
        for (int i = 0; i < 12; i++) {
            course_add(course, xz(0, 0));
        }
        rig_run(course->rig, 25);
        course_forget(course);
        rig_run(course->rig, 5);
        assert_near(course->rig->worst.speed, 0, 0);
        assert_at_most(course->rig->worst.overlap, 0.05);
        course_close(course);
    }
}

static void a_follower_keeps_to_nodes_that_move(void **state) {
    (void)state;
    test_course *course = course_open_line(rig_open_flat(__func__), 7, 10);
    test_rig *rig = course->rig;
    course_add(course, xz(5, 0));
    for (int tick = 1; tick <= 240; tick++) {
        float z = (float)tick / 60;
        assert_ok(rig,
                  cai_path_move_nodes(rig->world, course->path, 0, (cai_vec3[]){xz(0, z), xz(10, z)}, 2));
        rig_tick(rig, RIG_TICK);
        assert_near(course->pose.position.z, z, 1);
    }
    rig_run(rig, 3);
    assert_at_most(apart(course->pose.position, xz(5, 4)), 0.65);
    assert_near(course_project(course, xz(7, 0)).distance, 4, 1e-5);
    course_close(course);
}

static void a_new_graph_is_joined_at_its_nearest_point(void **state) {
    (void)state;
    test_course *course = course_open_line(rig_open_flat(__func__), 18, 20);
    test_rig *rig = course->rig;
    course_add(course, xz(0, 0));
    rig_run(rig, 1);
    const cai_vec3 nodes[] = {xz(20, 3), xz(10, 3), xz(0, 3)};
    assert_ok(rig, cai_path_set_graph(rig->world, course->path, nodes, 3, NULL, 0));
    assert_int_equal(rig_status(rig, course->follower).link, 1);
    rig_run(rig, 7);
    assert_rests_at(rig, course->follower, xz(16, 3));

    assert_ok(rig, cai_path_set_graph(rig->world, course->path, nodes, 1, NULL, 0));
    rig_run(rig, 7);
    assert_rests_at(rig, course->follower, nodes[0]);
    assert_int_equal(course->status.link, CAI_NO_INDEX);
    assert_at_most(rig->worst.speed, 5.01);
    course_close(course);
}

static void a_destroyed_path_leaves_its_followers_standing(void **state) {
    (void)state;
    test_course *course = course_open_line(rig_open_flat(__func__), 18, 20);
    course_add(course, xz(1, 0));
    course_add(course, xz(0, 0));
    rig_run(course->rig, 1);
    assert_ok(course->rig, cai_path_destroy(course->rig->world, course->path));
    rig_run(course->rig, 2);
    assert_int_equal(rig_count_events(course->rig, CAI_EVENT_ORPHANED, ANY_CREATURE), 2);
    assert_int_equal(course->status.behaviour, CAI_BEHAVIOUR_DIRECTED);
    assert_true(course->pose.flags & CAI_POSE_RESTING);
    course_close(course);
}

static void the_longest_path_serves_followers_in_many_parts(void **state) {
    (void)state;
    static cai_vec3 nodes[CAI_MAX_PATH_NODES];
    static cai_link links[CAI_MAX_PATH_NODES - 1];
    for (uint32_t i = 0; i < COUNT_OF(nodes); i++) {
        nodes[i] = xz(0.04F * (float)i, 0);
    }
    for (uint32_t i = 0; i < COUNT_OF(links); i++) {
        links[i] = (cai_link){.from = i, .to = i + 1, .needs_on = i % 100 == 0};
    }
    test_rig *rig = rig_open_flat(__func__);
    rig->crowded = true;
    test_course *course = course_open(rig, xz(0, 50), nodes, COUNT_OF(nodes), links, COUNT_OF(links));
    cai_creature last = {0};
    for (int part = 0; part < 1000; part++) {
        last = course_add(course, xz(4 * (float)part + 2, 0));
    }
    rig_run(rig, 3);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_BLOCKED, ANY_CREATURE), 1000);
    assert_int_equal(rig_event(rig, CAI_EVENT_BLOCKED, last, 0).value, 99900);
    assert_rests_at(rig, last, xz(3996.5F, 0));
    course_switch(course, 0, true);
    assert_int_equal(course_project(course, xz(3000.02F, 1)).link, 75000);
    course_close(course);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_branch_of_a_fork_has_its_own_safe_spot),
        cmocka_unit_test(a_loop_is_taken_the_shorter_open_way),
        cmocka_unit_test(a_ring_is_followed_lap_after_lap),
        cmocka_unit_test(followers_queue_and_give_way_together),
        cmocka_unit_test(a_crowd_files_through_a_door),
        cmocka_unit_test(a_crowd_made_on_one_point_comes_to_rest),
        cmocka_unit_test(a_follower_keeps_to_nodes_that_move),
        cmocka_unit_test(a_new_graph_is_joined_at_its_nearest_point),
        cmocka_unit_test(a_destroyed_path_leaves_its_followers_standing),
        cmocka_unit_test(the_longest_path_serves_followers_in_many_parts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
