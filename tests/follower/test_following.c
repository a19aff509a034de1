/* Situations in which followers commonly go wrong, on paths that are wholly open. */
#include "course.h"

static void the_projection_is_the_nearest_point(void **state) {
    (void)state;
    test_course *course = course_open_line(rig_open_flat(__func__), 2, 10);
    cai_projection found = course_project(course, xz(2, 1));
    assert_at_most(distance_between(found.point, xz(2, 0)), 1e-6);
    assert_near(found.distance, 1, 1e-6);
    assert_near(found.fraction, 0.2, 1e-6);
    assert_int_equal(found.link, 0);
    assert_near(course_project(course, xz(10, 0)).distance, 0, 0);
    assert_near(course_project(course, xz(13, 4)).distance, 5, 1e-6);
    assert_near(course_project(course, xz(-1, 0)).fraction, 0, 0);
    course_close(course);
}

static void repeated_nodes_and_tiny_links_cause_no_stall(void **state) {
    (void)state;
    const cai_vec3 nodes[] = {xz(0, 0), xz(0, 0),      xz(4, 0),  xz(4, 0), xz(4, 0),
                              xz(8, 0), xz(8.001F, 0), xz(16, 0), xz(16, 0)};
    test_course *course = course_open(rig_open_flat(__func__), xz(4, 0), nodes, COUNT_OF(nodes), NULL, 0);
    for (size_t i = 0; i < COUNT_OF(nodes); i++) {
        cai_projection found = course_project(course, plus(nodes[i], xz(0, 1)));
        assert_near(found.distance, 1, 1e-5);
        assert_between(found.fraction, 0, 1);
    }
    course_add(course, nodes[0]);
    rig_walk(course->rig, xz(6, 0), 2);
    course_forget(course);
    rig_walk(course->rig, xz(16, 0), 2);
    assert_at_least(course->log.slowest, 1.5);
    rig_run(course->rig, 3);
    assert_rests_at(course->rig, course->follower, xz(14, 0));
    course_close(course);
}

static void a_fast_follower_does_not_overshoot_a_corner(void **state) {
    (void)state;
    for (int step_rate = 10; step_rate <= 60; step_rate += 50) {
        cai_world_desc world = cai_default_world_desc();
        world.flat = 1;
        world.step_rate = (float)step_rate;
        test_rig *rig = rig_open_with(__func__, world);
        rig->tick = 0.1F;
        cai_species_desc species = cai_default_species_desc(rig->world);
        species.run_speed = 30;
        species.acceleration = 30;
        rig_use_species(rig, &species);
        const cai_vec3 nodes[] = {xz(0, 0), xz(60, 0), xz(60, 60)};
        test_course *course = course_open(rig, xz(60, 52), nodes, COUNT_OF(nodes), NULL, 0);
        course_add(course, nodes[0]);
        rig_run(rig, 10);
        assert_near(course->log.fastest, 30, 0.01);
        assert_at_most(course->log.high.x, 60.3);
        assert_at_most(course->log.high.z, 50.3);
        assert_rests_at(rig, course->follower, xz(60, 50));
        course_close(course);
    }
}

static void a_slow_turner_does_not_orbit_its_spot(void **state) {
    (void)state;
    test_rig *rig = rig_open_flat(__func__);
    cai_species_desc species = cai_default_species_desc(rig->world);
    species.turn_rate = 90 * DEGREES;
    rig_use_species(rig, &species);
    const cai_vec3 nodes[] = {xz(0, 0), xz(10, 0), xz(10, 10)};
    test_course *course = course_open(rig, xz(10, 3), nodes, COUNT_OF(nodes), NULL, 0);
    course_add(course, nodes[0]);
    rig_run(rig, 8);
    assert_rests_at(rig, course->follower, xz(10, 1));
    assert_at_most(course->log.turned, 135 * DEGREES);

    assert_ok(rig, cai_creature_teleport(rig->world, course->follower, &(cai_vec3){11, 0, 1},
                                         &(cai_vec3){0, 0, 1}));
    rig_tick(rig, RIG_TICK);
    course_forget(course);
    rig_run(rig, 5);
    assert_rests_at(rig, course->follower, xz(10, 1));
    assert_at_most(course->log.turned, 180 * DEGREES);
    course_close(course);
}

static void a_player_between_the_legs_of_a_hairpin_causes_no_switching(void **state) {
    (void)state;
    const cai_vec3 nodes[] = {xz(0, 0), xz(10, 0), xz(10, 1), xz(0, 1)};
    test_course *course = course_open(rig_open_flat(__func__), xz(5, 0), nodes, COUNT_OF(nodes), NULL, 0);
    course_add(course, xz(3, 0));
    rig_run(course->rig, 1);
    for (int i = 0; i < 20; i++) {
        rig_walk(course->rig, xz(5, i % 2 ? 0.3F : 0.7F), 1);
    }
    assert_near(course->log.fastest, 0, 0);
    assert_at_most(distance_between(course->status.destination, xz(3, 0)), 0.01);

    rig_walk(course->rig, xz(5, 1), 1);
    rig_run(course->rig, 6);
    assert_rests_at(course->rig, course->follower, xz(7, 1));
    course_close(course);
}

static void a_follower_rounds_a_thin_wall_between_the_legs(void **state) {
    (void)state;
    const cai_vec3 nodes[] = {xz(0, 0), xz(10.4F, 0), xz(10.4F, 0.8F), xz(0, 0.8F)};
    test_course *course = course_open(rig_open_flat(__func__), xz(2, 0), nodes, COUNT_OF(nodes), NULL, 0);
    level_wall(&course->rig->level, xz(-1, 0.4F), xz(10, 0.4F));
    course_add(course, nodes[0]);
    rig_walk_along(course->rig, nodes + 1, 3, 2.5F);
    rig_run(course->rig, 3);
    assert_rests_at(course->rig, course->follower, xz(2, 0.8F));
    assert_at_most(course->log.furthest, 3.5);
    course_close(course);
}

static void the_other_storey_is_never_chosen(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    level_floor(&rig->level, xyz(-1, 3, -1), xyz(10, 3, 4));
    level_ramp(&rig->level, xyz(10, 3, 2), xyz(18, 0, 4));
    const cai_vec3 nodes[] = {xz(0, 0),      xz(19, 0),    xz(19, 3),    xz(18, 3),
                              xyz(10, 3, 3), xyz(9, 3, 3), xyz(9, 3, 0), xyz(0, 3, 0)};
    test_course *course = course_open(rig, xz(2, 0), nodes, COUNT_OF(nodes), NULL, 0);
    course_add(course, nodes[0]);
    rig_walk(rig, xz(7, 0), 2);
    rig_walk(rig, xyz(7, 1.6F, 0), 4); /* A jump, to just over half way. */
    rig_walk(rig, xz(7, 0), 4);
    rig_run(rig, 2);
    assert_int_equal(course->log.changes_of_link, 0);
    assert_rests_at(rig, course->follower, xz(5, 0));

    rig_walk_along(rig, nodes + 1, COUNT_OF(nodes) - 1, 2);
    rig_run(rig, 3);
    assert_rests_at(rig, course->follower, xyz(2, 3, 0));
    assert_at_most(course->log.furthest, 3.5);
    course_close(course);
}

static test_course *open_corridor(const char *name, float player_x) {
    test_course *course = course_open_line(rig_open_flat(name), player_x, 20);
    level_room(&course->rig->level, xz(-0.5F, -0.5F), xz(20.5F, 0.5F));
    return course;
}

static void a_follower_behind_gives_way_to_a_player_who_turns_back(void **state) {
    (void)state;
    test_course *course = open_corridor(__func__, 6);
    course_add(course, xz(4, 0));
    rig_walk_along(course->rig, (cai_vec3[]){xz(20, 0), xz(6, 0)}, 2, 2.5F);
    rig_run(course->rig, 3);
    assert_at_least(course->log.nearest, 0.8);
    assert_int_equal(course->log.changes_of_side, 0);
    assert_int_equal(course->rig->event_count, 0);
    assert_rests_at(course->rig, course->follower, xz(4, 0));
    course_close(course);
}

static void a_follower_ahead_reports_being_cornered(void **state) {
    (void)state;
    test_course *course = open_corridor(__func__, 6);
    course_add(course, xz(8, 0));
    rig_walk(course->rig, xz(19.3F, 0), 2.5F);
    rig_run(course->rig, 3);
    assert_rests_at(course->rig, course->follower, xz(20, 0));
    rig_walk(course->rig, xz(6, 0), 2.5F);
    rig_run(course->rig, 3);
    assert_int_equal(course_events(course, CAI_EVENT_CORNERED), 1);
    assert_int_equal(course->log.changes_of_side, 0);
    assert_at_least(course->log.nearest, 0.6);
    assert_rests_at(course->rig, course->follower, xz(8, 0));
    course_close(course);
}

static void a_player_who_pushes_past_changes_its_side_once(void **state) {
    (void)state;
    test_course *course = open_corridor(__func__, 14);
    course_add(course, xz(16, 0));
    rig_walk(course->rig, xz(20.2F, 0), 2.5F);
    rig_run(course->rig, 4);
    rig_walk(course->rig, xz(10, 0), 2.5F);
    rig_run(course->rig, 3);
    assert_at_most(course->log.changes_of_side, 1);
    assert_near(apart(course->pose.position, xz(10, 0)), 2, 0.5);
    course_close(course);
}

static void a_slow_players_pace_is_matched_in_one_gait(void **state) {
    (void)state;
    test_course *course = course_open_line(rig_open_flat(__func__), 2, 40);
    test_rig *rig = course->rig;
    course_add(course, xz(0, 0));
    rig_walk(rig, xz(3.5F, 0), 1);
    course_forget(course);
    rig_walk(rig, xz(22, 0), 1);
    assert_between(course->log.slowest, 0.85, 1.15);
    assert_between(course->log.fastest, 0.85, 1.15);
    assert_int_equal(course->pose.gait, CAI_GAIT_WALK);
    assert_int_equal(course->log.changes_of_gait + course->log.changes_of_state, 0);

    for (int tick = 0; tick < 600; tick++) {
        rig_move_player(rig, xz(22 + 0.05F * sinf((float)(tick * tick)), 0.05F * cosf((float)(7 * tick))));
        rig_tick(rig, RIG_TICK);
    }
    assert_int_equal(course->pose.gait, CAI_GAIT_IDLE);
    assert_int_equal(course->log.changes_of_gait, 1);
    assert_int_equal(course->log.changes_of_state, 1);
    assert_rests_at(rig, course->follower, xz(20, 0));
    course_close(course);
}

static void a_follower_without_a_target_stands(void **state) {
    (void)state;
    test_course *course = course_open_line(rig_open_flat(__func__), 19, 20);
    course_add(course, xz(0, 0));
    rig_run(course->rig, 1);
    cai_path_desc desc = course_desc(course);
    desc.target.id = 0;
    course_set_desc(course, desc);
    rig_run(course->rig, 5);
    assert_int_equal(course->pose.state, CAI_STATE_IDLE);
    assert_true(course->pose.flags & CAI_POSE_RESTING);
    assert_at_most(course->pose.position.x, 5);
    course_close(course);
}

static void a_wall_across_an_open_link_is_reported_once(void **state) {
    (void)state;
    test_course *course = course_open_line(rig_open_flat(__func__), 12, 20);
    level_piece wall = level_wall(&course->rig->level, xz(5, -3), xz(5, 3));
    course_add(course, xz(0, 0));
    rig_run(course->rig, 20);
    assert_int_equal(course_events(course, CAI_EVENT_STUCK), 1);
    level_remove(&course->rig->level, wall);
    rig_run(course->rig, 5);
    assert_rests_at(course->rig, course->follower, xz(10, 0));
    course_close(course);
}

static void a_follower_passes_what_stands_on_its_path(void **state) {
    (void)state;
    test_course *course = course_open_line(rig_open_flat(__func__), 18, 20);
    test_rig *rig = course->rig;
    course_add(course, xz(0, 0));
    assert_ok(rig, cai_creature_stop(rig->world, rig_add_walker(rig, xz(5, 0), xz(1, 0), CAI_BIAS_NONE)));
    level_post(&rig->level, xz(10, 0.05F), 0.25F);
    rig_run(rig, 10);
    assert_rests_at(rig, course->follower, xz(16, 0));
    assert_at_most(rig->worst.overlap, 0.05);
    course_close(course);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_projection_is_the_nearest_point),
        cmocka_unit_test(repeated_nodes_and_tiny_links_cause_no_stall),
        cmocka_unit_test(a_fast_follower_does_not_overshoot_a_corner),
        cmocka_unit_test(a_slow_turner_does_not_orbit_its_spot),
        cmocka_unit_test(a_player_between_the_legs_of_a_hairpin_causes_no_switching),
        cmocka_unit_test(a_follower_rounds_a_thin_wall_between_the_legs),
        cmocka_unit_test(the_other_storey_is_never_chosen),
        cmocka_unit_test(a_follower_behind_gives_way_to_a_player_who_turns_back),
        cmocka_unit_test(a_follower_ahead_reports_being_cornered),
        cmocka_unit_test(a_player_who_pushes_past_changes_its_side_once),
        cmocka_unit_test(a_slow_players_pace_is_matched_in_one_gait),
        cmocka_unit_test(a_follower_without_a_target_stands),
        cmocka_unit_test(a_wall_across_an_open_link_is_reported_once),
        cmocka_unit_test(a_follower_passes_what_stands_on_its_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
