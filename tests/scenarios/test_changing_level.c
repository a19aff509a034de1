/* Doors, walls and floors that come and go, announced or not. */
#include "stage.h"

/* Rays are staggered, so each change is tried at this many moments. */
#define MOMENTS 30

static void announce(test_rig *rig, cai_vec3 low, cai_vec3 high) {
    assert_ok(rig, cai_world_announce_change(rig->world, &low, &high));
}

static float close_door_ahead(test_rig *rig, cai_creature creature, float gap) {
    float x = rig_position(rig, creature).x + 0.3F + gap;
    level_wall(&rig->level, xz(x, -50), xz(x, 50));
    return x;
}

static void a_door_closes_just_ahead_of_a_walker(void **state) {
    (void)state;
    for (int moment = 0; moment < MOMENTS; moment++) {
        test_rig *rig = rig_open(__func__);
        cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
        rig_run(rig, 1 + (float)moment * RIG_TICK);
        close_door_ahead(rig, walker, 0.1F);
        assert_true(rig_run_until(rig, CAI_EVENT_TURNED, 1));
        rig_run(rig, 1);
        rig_forget(rig);
        rig_run(rig, 1);
        assert_at_most(rig->worst.wall_depth, 0.05);
        rig_close(rig);
    }
}

static void a_door_closes_just_ahead_of_a_runner(void **state) {
    (void)state;
    for (int moment = 0; moment < MOMENTS; moment++) {
        test_rig *rig = rig_open(__func__);
        cai_creature runner = add_going(rig, xz(0, 0), xz(30, 0), CAI_GAIT_RUN);
        rig_run(rig, 1 + (float)moment * RIG_TICK);
        float door = close_door_ahead(rig, runner, 0.1F);
        rig_run(rig, 1);
        assert_at_most(rig_position(rig, runner).x, door - 0.28);
        rig_close(rig);
    }
}

static void a_door_closes_in_front_of_a_moving_herd(void **state) {
    (void)state;
    for (int moment = 0; moment < MOMENTS; moment++) {
        test_rig *rig = rig_open(__func__);
        test_herd herd = add_resting_herd(rig, CAI_PATTERN_GRID, 9);
        rig_walk(rig, xz(10 + (float)moment / 30, 0), 2);
        float front = 0;
        for (uint32_t i = 0; i < herd.count; i++) {
            front = fmaxf(front, rig_position(rig, herd.members[i]).x);
        }
        level_wall(&rig->level, xz(front + 0.4F, -50), xz(front + 0.4F, 50));
        rig_walk(rig, xz(20, 0), 2);
        assert_at_least(nearest_member(rig, &herd, rig->player_position), 20 - front - 0.2);
        rig_close(rig);
    }
}

static void a_boxed_in_walker_notices_that_the_walls_are_gone(void **state) {
    (void)state;
    for (int moment = 0; moment < MOMENTS; moment++) {
        test_rig *rig = rig_open(__func__);
        level_piece box = level_room(&rig->level, xz(-0.35F, -0.35F), xz(0.35F, 0.35F));
        cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
        assert_true(rig_run_until(rig, CAI_EVENT_STUCK, 15));
        rig_run(rig, 2 + (float)moment * 2 * RIG_TICK);
        level_remove(&rig->level, box);
        rig_forget(rig);
        rig_run(rig, 1);
        assert_true(rig->worst.speed > 0 || rig_pose(rig, walker).state != CAI_STATE_IDLE);
        rig_run(rig, 2);
        assert_at_least(apart(rig_position(rig, walker), xz(0, 0)), 1);
        rig_close(rig);
    }
}

static void a_squeezed_herd_notices_that_the_walls_are_gone(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    level_piece left = level_wall(&rig->level, xz(3, -0.6F), xz(30, -0.6F));
    level_piece right = level_wall(&rig->level, xz(3, 0.6F), xz(30, 0.6F));
    test_herd herd = add_resting_herd(rig, CAI_PATTERN_RINGS, 7);
    rig_walk(rig, xz(20, 0), 2);
    run_until_resting(rig, &herd, 10);
    assert_true(herd_status(rig, &herd).narrowed);
    level_remove(&rig->level, left);
    level_remove(&rig->level, right);
    rig_forget(rig);
    rig_run(rig, 1);
    assert_true(rig->worst.speed > 0 || !herd_status(rig, &herd).resting);
    run_until_resting(rig, &herd, 10);
    assert_formed(rig, &herd);
    rig_close(rig);
}

static void a_resting_creature_falls_when_its_floor_is_gone(void **state) {
    (void)state;
    for (int trial = 0; trial < 2 * MOMENTS; trial++) {
        bool announced = trial % 2;
        test_rig *rig = rig_open(__func__);
        level_piece trapdoor = level_floor(&rig->level, xyz(-2, 3, -2), xyz(2, 3, 2));
        cai_creature creature = add_standing(rig, xyz(0, 3, 0));
        rig_run(rig, 2 + (float)trial * RIG_TICK);
        assert_int_equal(rig_pose(rig, creature).flags, CAI_POSE_RESTING);
        level_remove(&rig->level, trapdoor);
        if (announced) {
            announce(rig, xyz(-2, 3, -2), xyz(2, 3, 2));
        }
        assert_true(rig_run_until(rig, CAI_EVENT_FELL, announced ? RIG_TICK : 1));
        assert_true(rig_run_until(rig, CAI_EVENT_LANDED, 1));
        assert_near(rig_position(rig, creature).y, 0, 0.01);
        rig_close(rig);
    }
}

static void an_announced_door_is_seen_at_once(void **state) {
    (void)state;
    for (int moment = 0; moment < MOMENTS; moment++) {
        test_rig *rig = rig_open(__func__);
        cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
        rig_run(rig, 1 + (float)moment * RIG_TICK);
        float door = close_door_ahead(rig, walker, 0.1F);
        announce(rig, xz(door, -50), xyz(door, LEVEL_WALL_HEIGHT, 50));
        rig_run(rig, 2);
        assert_at_most(rig->worst.wall_depth, 0.02);
        rig_close(rig);
    }
}

static void an_announcement_far_away_costs_no_rays(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    add_resting_herd(rig, CAI_PATTERN_RINGS, 12);
    for (int tick = 0; tick < 300; tick++) {
        announce(rig, xz(100, 100), xyz(110, 3, 110));
        rig_tick(rig, RIG_TICK);
    }
    assert_at_most((double)rig->rays / (300 * 12), 0.05);
    rig_close(rig);
}

static void a_wall_that_slides_up_to_a_creature_eases_it_away(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    level_piece door = level_wall(&rig->level, xz(1, -5), xz(1, 5));
    cai_creature creature = add_standing(rig, xz(0, 0));
    for (int tick = 1; tick <= 240; tick++) {
        float x = 1 - 0.01F * (float)tick;
        level_move(&rig->level, door, xz(-0.01F, 0));
        announce(rig, xz(x, -5), xyz(x, LEVEL_WALL_HEIGHT, 5));
        rig_tick(rig, RIG_TICK);
        assert_at_most(rig_position(rig, creature).x, x - 0.2);
    }
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_door_closes_just_ahead_of_a_walker),
        cmocka_unit_test(a_door_closes_just_ahead_of_a_runner),
        cmocka_unit_test(a_door_closes_in_front_of_a_moving_herd),
        cmocka_unit_test(a_boxed_in_walker_notices_that_the_walls_are_gone),
        cmocka_unit_test(a_squeezed_herd_notices_that_the_walls_are_gone),
        cmocka_unit_test(a_resting_creature_falls_when_its_floor_is_gone),
        cmocka_unit_test(an_announced_door_is_seen_at_once),
        cmocka_unit_test(an_announcement_far_away_costs_no_rays),
        cmocka_unit_test(a_wall_that_slides_up_to_a_creature_eases_it_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
