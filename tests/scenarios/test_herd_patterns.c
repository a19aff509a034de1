/* Where a herd's members stand: in the open, by walls and by drops. */
#include "stage.h"

#include <string.h>

static void assert_stand_at(const test_rig *rig, const test_herd *herd, const cai_offset *offsets,
                            uint32_t count) {
    cai_creature by_place[MAX_MEMBERS];
    assert_ok(rig, cai_herd_get_members(rig->world, herd->handle, by_place, MAX_MEMBERS, NULL));
    cai_herd_status status = herd_status(rig, herd);
    cai_vec3 left = xz(status.heading.z, -status.heading.x);
    for (uint32_t i = 0; i < count; i++) {
        cai_vec3 offset = minus(rig_position(rig, by_place[i]), status.centre);
        assert_int_equal(rig_status(rig, by_place[i]).place, i);
        assert_near(dot(offset, status.heading), offsets[i].forward, 0.25);
        assert_near(dot(offset, left), offsets[i].left, 0.25);
    }
}

static void every_pattern_forms_as_previewed(void **state) {
    (void)state;
    const uint32_t sizes[] = {1, 2, 7, 20};
    for (uint32_t trial = 0; trial < 4 * COUNT_OF(sizes); trial++) {
        test_rig *rig = rig_open(__func__);
        uint32_t pattern = trial % 4;
        test_herd herd = add_resting_herd(rig, pattern, sizes[trial / 4]);
        /* Rings keep to the world's axes, so only an eastward herd shows them as previewed. */
        cai_vec3 way = pattern == CAI_PATTERN_RINGS ? EAST : xz(0.6F, 0.8F);
        rig_walk(rig, times(way, 40), 2);
        run_until_resting(rig, &herd, 5);

        cai_herd_desc desc = player_herd_desc(rig);
        desc.pattern = pattern;
        cai_offset offsets[MAX_MEMBERS];
        assert_ok(rig, cai_herd_preview_pattern(rig->world, &desc, offsets, herd.count));
        assert_at_least(dot(herd_status(rig, &herd).heading, way), 0.99);
        assert_stand_at(rig, &herd, offsets, herd.count);
        assert_formed(rig, &herd);
        assert_between(nearest_member(rig, &herd, rig->player_position), desc.distance - 0.3,
                       desc.distance + 1);
        assert_at_most(rig->worst.overlap, 0.05);
        rig_close(rig);
    }
}

static void custom_offsets_are_kept_and_the_rest_line_up_behind(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    test_herd herd = add_resting_herd(rig, CAI_PATTERN_CUSTOM, 6);
    const cai_offset offsets[] = {{1, 0}, {0, 2}, {0, -1}, {-1.5F, 1}};
    assert_ok(rig, cai_herd_set_offsets(rig->world, herd.handle, offsets, COUNT_OF(offsets)));
    rig_walk(rig, xz(25, 0), 2);
    run_until_resting(rig, &herd, 5);
    assert_stand_at(rig, &herd, offsets, COUNT_OF(offsets));
    cai_vec3 centre = herd_status(rig, &herd).centre;
    for (uint32_t i = 0; i < herd.count; i++) {
        if (rig_status(rig, herd.members[i]).place >= COUNT_OF(offsets)) {
            assert_between(rig_position(rig, herd.members[i]).x - centre.x, -4.5, -2);
        }
    }
    rig_close(rig);
}

static void a_resting_herd_takes_a_new_pattern(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    test_herd herd = add_resting_herd(rig, CAI_PATTERN_RINGS, 12);
    rig_walk(rig, xz(20, 0), 2);
    run_until_resting(rig, &herd, 5);
    for (uint32_t pattern = CAI_PATTERN_GRID; pattern <= CAI_PATTERN_COLUMN; pattern++) {
        cai_herd_desc desc = player_herd_desc(rig);
        desc.pattern = pattern;
        desc.spacing = 1.3F;
        assert_ok(rig, cai_herd_set_desc(rig->world, herd.handle, &desc));
        run_until_resting(rig, &herd, 12);
        assert_formed(rig, &herd);
    }
    assert_at_most(rig->worst.overlap, 0.05);
    rig_close(rig);
}

static void the_herd_gives_way_to_a_player_who_walks_into_it(void **state) {
    (void)state;
    for (uint32_t pattern = CAI_PATTERN_RINGS; pattern <= CAI_PATTERN_COLUMN; pattern++) {
        test_rig *rig = rig_open(__func__);
        test_herd herd = add_resting_herd(rig, pattern, 12);
        rig_walk(rig, xz(20, 0), 2);
        run_until_resting(rig, &herd, 5);
        rig_walk(rig, herd_status(rig, &herd).centre, 2);
        run_until_resting(rig, &herd, 10);
        assert_at_most(rig->worst.player_overlap, 0.15);
        assert_at_least(nearest_member(rig, &herd, rig->player_position), 0.6);
        rig_close(rig);
    }
}

static void no_place_lies_in_or_behind_a_wall(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    level_wall(&rig->level, xz(6, -0.6F), xz(40, -0.6F));
    level_post(&rig->level, xz(21, 1.3F), 0.4F);
    test_herd herd = add_resting_herd(rig, CAI_PATTERN_RINGS, 19);
    rig_walk(rig, xz(25, 0), 2);
    run_until_resting(rig, &herd, 15);
    for (uint32_t i = 0; i < herd.count; i++) {
        cai_vec3 place = rig_status(rig, herd.members[i]).destination;
        assert_at_least(place.z, -0.6);
        assert_at_least(level_wall_distance(&rig->level, plus(place, xyz(0, 0.5F, 0))), 0.25);
        assert_at_most(apart(rig_position(rig, herd.members[i]), place), 0.25);
    }
    assert_at_most(rig->event_count, 0);
    rig_close(rig);
}

static void the_herd_files_over_a_bridge_and_spreads_out(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    level_remove(&rig->level, rig->floor);
    level_floor(&rig->level, xz(-15, -10), xz(5, 10));
    level_floor(&rig->level, xz(5, -0.6F), xz(20, 0.6F));
    level_floor(&rig->level, xz(20, -10), xz(45, 10));
    rig->after_tick = assert_all_on_the_floor;
    test_herd herd = add_resting_herd(rig, CAI_PATTERN_GRID, 12);
    rig_walk(rig, xz(17, 0), 2);
    run_until_resting(rig, &herd, 15);
    assert_true(herd_status(rig, &herd).narrowed);
    for (uint32_t i = 0; i < herd.count; i++) {
        assert_true(has_floor_under(rig, rig_status(rig, herd.members[i]).destination));
    }
    rig_walk(rig, xz(35, 0), 2);
    run_until_resting(rig, &herd, 10);
    assert_formed(rig, &herd);
    assert_at_most(rig->event_count, 0);
    rig_close(rig);
}

static void the_herd_follows_round_a_hairpin_to_the_storey_above(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    level_ramp(&rig->level, xyz(4, 0, -1), xyz(13, 3, 1));
    level_floor(&rig->level, xyz(13, 3, -1), xyz(16, 3, 2));
    level_floor(&rig->level, xyz(-15, 3, 2), xyz(16, 3, 12));
    rig->after_tick = assert_all_on_the_floor;
    test_herd herd = add_resting_herd(rig, CAI_PATTERN_RINGS, 12);
    const cai_vec3 route[] = {xz(4, 0), xyz(13, 3, 0), xyz(14.5F, 3, 0), xyz(14.5F, 3, 7), xyz(-5, 3, 7)};
    rig_walk_along(rig, route, COUNT_OF(route), 2);
    run_until_resting(rig, &herd, 20);
    for (uint32_t i = 0; i < herd.count; i++) {
        assert_near(rig_position(rig, herd.members[i]).y, 3, 0.01);
    }
    assert_formed(rig, &herd);
    assert_at_most(rig->event_count, 0);
    rig_close(rig);
}

static void a_straggler_runs_to_catch_up(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    test_herd herd = add_resting_herd(rig, CAI_PATTERN_RINGS, 6);
    rig_walk(rig, xz(20, 0), 2);
    add_member(rig, &herd, xz(0, 0));
    rig_run(rig, 1.5F);
    assert_int_equal(rig_pose(rig, herd.members[6]).state, CAI_STATE_CATCHING_UP);
    assert_int_equal(rig_pose(rig, herd.members[6]).gait, CAI_GAIT_RUN);
    run_until_resting(rig, &herd, 6);
    assert_formed(rig, &herd);
    rig_close(rig);
}

static void a_walled_in_member_is_lost_until_it_is_let_out(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    test_herd herd = add_resting_herd(rig, CAI_PATTERN_RINGS, 6);
    level_piece pen = level_room(&rig->level, xz(-5, 5), xz(-3, 7));
    add_member(rig, &herd, xz(-4, 6));
    rig_run(rig, 15);
    assert_near(rig_count_events(rig, CAI_EVENT_LOST, herd.members[6]), 1, 0);
    assert_near(herd_status(rig, &herd).lost_members, 1, 0);
    level_remove(&rig->level, pen);
    assert_true(rig_run_until(rig, CAI_EVENT_FOUND, 3));
    assert_int_equal(rig_event(rig, CAI_EVENT_FOUND, herd.members[6], 0).value, 0);
    run_until_resting(rig, &herd, 8);
    assert_formed(rig, &herd);
    rig_close(rig);
}

static void a_herd_at_rest_is_exactly_still(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    test_herd herd = add_resting_herd(rig, CAI_PATTERN_RINGS, 12);
    rig_walk(rig, xz(7, 3), 2);
    run_until_resting(rig, &herd, 5);
    rig_run(rig, 0.5F);
    rig_body before[12];
    memcpy(before, rig->bodies, sizeof before);
    rig_run(rig, 10);
    assert_near(rig_stats(rig).resting_creatures, herd.count, 0);
    for (uint32_t i = 0; i < herd.count; i++) {
        cai_pose pose = rig->bodies[i].pose;
        assert_at_most(distance_between(pose.position, before[i].pose.position), 0);
        assert_at_most(distance_between(pose.heading, before[i].pose.heading), 0);
        assert_at_most(pose.speed + fabsf(pose.turn_rate), 0);
        assert_int_equal(pose.flags, CAI_POSE_RESTING);
        assert_int_equal(pose.gait, CAI_GAIT_IDLE);
        assert_int_equal(pose.state, CAI_STATE_IDLE);
    }
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pattern_forms_as_previewed),
        cmocka_unit_test(custom_offsets_are_kept_and_the_rest_line_up_behind),
        cmocka_unit_test(a_resting_herd_takes_a_new_pattern),
        cmocka_unit_test(the_herd_gives_way_to_a_player_who_walks_into_it),
        cmocka_unit_test(no_place_lies_in_or_behind_a_wall),
        cmocka_unit_test(the_herd_files_over_a_bridge_and_spreads_out),
        cmocka_unit_test(the_herd_follows_round_a_hairpin_to_the_storey_above),
        cmocka_unit_test(a_straggler_runs_to_catch_up),
        cmocka_unit_test(a_walled_in_member_is_lost_until_it_is_let_out),
        cmocka_unit_test(a_herd_at_rest_is_exactly_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
