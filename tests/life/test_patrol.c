/* Patrols. */
#include "cast.h"

static const cai_waypoint round_trip[] = {
    {{0, 0, 0}, 2, {-1, 0, 0}}, {{5, 0, 0}, 0, {0, 0, 0}}, {{10, 0, 1}, 0, {0, 0, 0}},
    {{10, 0, 8}, 3, {0, 0, 0}}, {{0, 0, 8}, 0, {0, 0, 0}},
};

static cai_creature add_guard(test_rig *rig, cai_vec3 position, uint32_t mode) {
    cai_creature guard = add_standing(rig, position, xz(1, 0));
    cai_patrol_desc desc = cai_default_patrol_desc(rig->world);
    desc.mode = mode;
    assert_ok(rig, cai_creature_patrol(rig->world, guard, round_trip, COUNT_OF(round_trip), &desc));
    return guard;
}

static uint32_t next_point(test_rig *rig) {
    rig_forget(rig);
    assert_true(rig_run_until(rig, CAI_EVENT_WAYPOINT_REACHED, 20));
    return rig_event(rig, CAI_EVENT_WAYPOINT_REACHED, ANY_CREATURE, 0).value;
}

static void check_point(test_rig *rig, cai_creature guard, uint32_t index, bool turns_round) {
    assert_int_equal(next_point(rig), index);
    assert_at_most(apart(rig_position(rig, guard), round_trip[index].position), 0.9);
    if (round_trip[index].wait_time > 0) {
        rig_run(rig, round_trip[index].wait_time - 0.1F);
        assert_int_equal(rig_pose(rig, guard).state, CAI_STATE_IDLE);
        assert_at_most(apart(rig_position(rig, guard), round_trip[index].position), 0.1);
        assert_true(index != 0 || angle_between(rig_pose(rig, guard).heading, xz(-1, 0)) < 0.01F);
        assert_true(run_until_state(rig, guard, CAI_STATE_PATROLLING, 0.2F));
        return;
    }
    /* Its personality may take an eighth off its 2 m/s. */
    for (int tick = 0; tick < 40 && !turns_round; tick++) {
        assert_at_least(rig_pose(rig, guard).speed, 1.6);
        rig_tick(rig, rig->tick);
    }
}

static void a_loop_keeps_its_pace_but_for_two_waits(test_rig *rig) {
    cai_creature guard = add_guard(rig, xz(2.6F, 0), CAI_PATROL_LOOP);
    for (uint32_t i = 1; i < 12; i++) {
        check_point(rig, guard, i % COUNT_OF(round_trip), false);
    }
}

static void a_line_goes_back_and_forth(test_rig *rig) {
    cai_creature guard = add_guard(rig, xz(2.6F, 0), CAI_PATROL_BACK_AND_FORTH);
    const uint32_t order[] = {1, 2, 3, 4, 3, 2, 1, 0, 1};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        check_point(rig, guard, order[i], order[i] == 4);
    }
}

static void once_starts_at_the_first_and_arrives(test_rig *rig) {
    cai_creature guard = add_guard(rig, xz(1, 7), CAI_PATROL_ONCE);
    rig_run(rig, 45);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_WAYPOINT_REACHED, guard), COUNT_OF(round_trip));
    assert_int_equal(rig_count_events(rig, CAI_EVENT_ARRIVED, guard), 1);
    assert_at_most(apart(rig_position(rig, guard), round_trip[4].position), 0.1);
    assert_true(rig_pose(rig, guard).flags & CAI_POSE_RESTING);
}

static void after_an_interruption_it_resumes_at_the_nearest(test_rig *rig) {
    cai_creature guard = add_guard(rig, xz(2.6F, 0), CAI_PATROL_LOOP);
    assert_int_equal(next_point(rig), 1);
    const cai_vec3 bush = xz(-2, 10);
    assert_ok(rig, cai_creature_investigate(rig->world, guard, &bush));
    assert_true(rig_run_until(rig, CAI_EVENT_CALMED, 20));
    assert_int_equal(next_point(rig), 4);
    assert_int_equal(next_point(rig), 0);
}

static void it_leaves_out_a_point_that_is_walled_in(test_rig *rig) {
    level_room(&rig->level, xz(9, 0), xz(11, 2));
    cai_creature guard = add_guard(rig, xz(2.6F, 0), CAI_PATROL_LOOP);
    assert_int_equal(next_point(rig), 1);
    assert_int_equal(next_point(rig), 3);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_STUCK, guard), 1);
}

static void it_follows_a_path_that_shrinks_and_goes(test_rig *rig) {
    const cai_vec3 nodes[] = {xz(0, 0), xz(4, 0), xz(4, 4), xz(0, 4)};
    cai_path_desc path = cai_default_path_desc(rig->world);
    cai_patrol_desc desc = cai_default_patrol_desc(rig->world);
    assert_ok(rig, cai_path_create(rig->world, &path, nodes, 4, NULL, 0, &desc.path));
    desc.first = 2;
    cai_creature guard = add_standing(rig, xz(0, 0), xz(1, 0));
    assert_ok(rig, cai_creature_patrol(rig->world, guard, NULL, 0, &desc));
    assert_int_equal(next_point(rig), 2);
    assert_ok(rig, cai_path_set_graph(rig->world, desc.path, nodes, 2, NULL, 0));
    assert_int_equal(next_point(rig), 1);
    assert_int_equal(next_point(rig), 0);
    assert_ok(rig, cai_path_destroy(rig->world, desc.path));
    rig_run(rig, 2);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_ORPHANED, guard), 1);
    assert_int_equal(rig_pose(rig, guard).state, CAI_STATE_IDLE);
}

/* Each next point lies behind a wall, so a corner must not be cut towards it. */
static void it_passes_points_beside_walls(test_rig *rig) {
    level_room(&rig->level, xz(-1, -1), xz(13, 7));
    level_solid(&rig->level, xyz(-1, 0, 0.5F), xyz(10, 2, 2.5F));
    level_solid(&rig->level, xyz(2, 0, 3.5F), xyz(13, 2, 5.5F));
    const cai_waypoint beat[] = {
        {.position = {0, 0, 0}}, {.position = {5, 0, 0}}, {.position = {5, 0, 3}}, {.position = {5, 0, 6}}};
    cai_creature guard = add_standing(rig, xz(1, 0), xz(1, 0));
    assert_ok(rig, cai_creature_patrol(rig->world, guard, beat, COUNT_OF(beat), NULL));
    rig_run(rig, 80);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_STUCK, guard), 0);
    for (uint32_t i = 0; i < 8; i++) {
        assert_int_equal(rig_event(rig, CAI_EVENT_WAYPOINT_REACHED, guard, i).value, i % COUNT_OF(beat));
    }
}

static void a_squad_shares_one_beat(test_rig *rig) {
    cai_creature squad[6];
    for (size_t i = 0; i < COUNT_OF(squad); i++) {
        squad[i] = add_guard(rig, xz((float)i, -2), i % 2 ? CAI_PATROL_LOOP : CAI_PATROL_BACK_AND_FORTH);
    }
    rig_run(rig, 90);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_STUCK, ANY_CREATURE), 0);
    for (size_t i = 0; i < COUNT_OF(squad); i++) {
        assert_at_least(rig_count_events(rig, CAI_EVENT_WAYPOINT_REACHED, squad[i]), 14);
    }
}

static void new_orders_do_not_pile_up(test_rig *rig) {
    cai_creature fickle = add_standing(rig, xz(50, 50), xz(1, 0));
    assert_ok(rig, cai_creature_patrol(rig->world, fickle, round_trip + 2, 3, NULL));
    add_guard(rig, xz(2.6F, 0), CAI_PATROL_LOOP);
    uint64_t bytes = 0;
    for (int i = 0; i < 1000; i++) {
        assert_ok(rig, cai_creature_patrol(rig->world, fickle, round_trip + 2, 3, NULL));
        bytes = i == 20 ? rig_stats(rig).bytes : bytes;
    }
    assert_int_equal(rig_stats(rig).bytes, bytes);
    assert_int_equal(next_point(rig), 1);
    assert_at_most(
        apart(rig_event(rig, CAI_EVENT_WAYPOINT_REACHED, ANY_CREATURE, 0).position, round_trip[1].position),
        0.9);
}

int main(int word_count, char **words) {
    const test_trial trials[] = {
        TRIAL(a_loop_keeps_its_pace_but_for_two_waits, 3),
        TRIAL(a_line_goes_back_and_forth, 3),
        TRIAL(once_starts_at_the_first_and_arrives, 2),
        TRIAL(after_an_interruption_it_resumes_at_the_nearest, 2),
        TRIAL(it_leaves_out_a_point_that_is_walled_in, 2),
        TRIAL(it_follows_a_path_that_shrinks_and_goes, 1),
        TRIAL(it_passes_points_beside_walls, 3),
        TRIAL(a_squad_shares_one_beat, 3),
        TRIAL(new_orders_do_not_pile_up, 1),
    };
    return run_trials(trials, COUNT_OF(trials), word_count, words);
}
