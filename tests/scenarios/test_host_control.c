/* A host that moves creatures by hand, or sends them somewhere. */
#include "stage.h"

/* A follower in full stride towards its safe spot at (22, 0). */
static cai_creature add_busy_follower(test_rig *rig) {
    rig_add_player(rig, xz(24, 1));
    cai_creature follower = add_follower(rig, xz(0, 0), xz(40, 0));
    rig_run(rig, 1);
    assert_int_equal(rig_pose(rig, follower).state, CAI_STATE_FOLLOWING);
    rig_forget(rig);
    return follower;
}

static void assert_finishes(test_rig *rig, cai_creature follower) {
    rig_run(rig, 15);
    assert_int_equal(rig_status(rig, follower).behaviour, CAI_BEHAVIOUR_FOLLOWER);
    assert_at_most(apart(rig_position(rig, follower), xz(22, 0)), 0.3);
    assert_at_most(rig->event_count, 0);
}

static void set_switches(test_rig *rig, cai_creature creature, uint32_t suspended, uint32_t steer_only) {
    cai_creature_desc desc = {.struct_size = sizeof desc};
    assert_ok(rig, cai_creature_get_desc(rig->world, creature, &desc));
    desc.suspended = suspended;
    desc.steer_only = steer_only;
    assert_ok(rig, cai_creature_set_desc(rig->world, creature, &desc));
}

static void push(test_rig *rig, cai_creature creature, cai_vec3 velocity) {
    assert_ok(rig, cai_creature_push(rig->world, creature, &velocity));
}

static void a_suspended_follower_goes_on_afterwards(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    cai_creature follower = add_busy_follower(rig);
    cai_vec3 before = rig_position(rig, follower);
    set_switches(rig, follower, 1, 0);
    rig_run(rig, 3);
    assert_at_most(distance_between(rig_position(rig, follower), before), 0);
    assert_int_equal(rig_pose(rig, follower).state, CAI_STATE_SUSPENDED);
    assert_at_most(rig->rays, 0);
    set_switches(rig, follower, 0, 0);
    rig_tick(rig, RIG_TICK);
    assert_int_equal(rig_pose(rig, follower).state, CAI_STATE_FOLLOWING);
    assert_finishes(rig, follower);
    assert_at_most(rig->worst.speed, 6);
    rig_close(rig);
}

static void suspension_shows_whatever_happens_to_others(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    cai_creature_desc desc = rig_creature_desc(rig, xz(0, 0), xz(1, 0));
    desc.suspended = 1;
    cai_creature staying = rig_add(rig, &desc);
    cai_creature leaving = rig_add(rig, &desc);
    cai_creature waking = rig_add_walker(rig, xz(0, 5), xz(1, 0), CAI_BIAS_LEFT);
    set_switches(rig, waking, 1, 0);
    set_switches(rig, waking, 0, 0);
    set_switches(rig, waking, 0, 0);
    assert_ok(rig, cai_creature_destroy(rig->world, leaving));
    rig_run(rig, 1);
    assert_int_equal(rig_pose(rig, staying).state, CAI_STATE_SUSPENDED);
    assert_int_equal(rig_pose(rig, waking).state, CAI_STATE_WALKING);
    rig_close(rig);
}

static void a_pushed_follower_finds_its_path_again(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    cai_creature follower = add_busy_follower(rig);
    push(rig, follower, xz(0, -8));
    rig_run(rig, 0.25F);
    assert_between(rig_position(rig, follower).z, -2, -0.5);
    assert_finishes(rig, follower);
    assert_at_most(rig->worst.speed, 11);
    rig_close(rig);
}

static void a_carried_follower_goes_on_from_where_it_is_put(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    cai_creature follower = add_busy_follower(rig);
    cai_vec3 before = rig_position(rig, follower);
    const cai_vec3 offset = xz(0.2F, 0);
    for (int tick = 0; tick < 30; tick++) {
        assert_ok(rig, cai_creature_carry(rig->world, follower, &offset, 0));
        rig_tick(rig, RIG_TICK);
        assert_int_equal(rig_pose(rig, follower).state, CAI_STATE_FOLLOWING);
        assert_at_most(rig_pose(rig, follower).speed, 6);
    }
    assert_between(rig_position(rig, follower).x - before.x, 6.5, 9);
    assert_finishes(rig, follower);
    rig_close(rig);
}

static void a_lift_carries_and_turns_a_standing_creature(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    level_piece lift = level_floor(&rig->level, xyz(-1, 1, -1), xyz(1, 1, 1));
    cai_creature rider = add_standing(rig, xyz(0, 1, 0));
    rig_run(rig, 1);
    const cai_vec3 offset = xyz(0.05F, 0.02F, 0);
    for (int tick = 0; tick < 180; tick++) {
        level_move(&rig->level, lift, offset);
        assert_ok(rig, cai_creature_carry(rig->world, rider, &offset, 0.5F * DEGREES));
        rig_tick(rig, RIG_TICK);
        assert_int_equal(rig_pose(rig, rider).gait, CAI_GAIT_IDLE);
    }
    rig_run(rig, 2);
    assert_at_most(distance_between(rig_position(rig, rider), xyz(9, 4.6F, 0)), 0.01);
    assert_at_most(distance_between(rig_pose(rig, rider).heading, xz(0, -1)), 0.01);
    assert_at_most(rig->event_count, 0);
    rig_close(rig);
}

static void the_host_applies_half_of_each_move(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    cai_creature follower = add_busy_follower(rig);
    set_switches(rig, follower, 0, 1);
    cai_vec3 body = rig_position(rig, follower);
    for (int tick = 0; tick < 25 * 60; tick++) {
        assert_ok(rig, cai_creatures_report_positions(rig->world, &follower, &body, 1));
        rig_tick(rig, RIG_TICK);
        cai_vec3 wanted;
        assert_ok(rig, cai_creatures_get_wanted_velocities(rig->world, &follower, &wanted, 1));
        assert_at_most(sqrtf(dot(wanted, wanted)), 6);
        assert_at_most(distance_between(rig_position(rig, follower), body), 6 * RIG_TICK);
        body = plus(body, times(wanted, RIG_TICK / 2));
    }
    assert_at_most(apart(body, xz(22, 0)), 0.3);
    set_switches(rig, follower, 0, 0);
    assert_finishes(rig, follower);
    rig_close(rig);
}

static void a_teleport_is_flagged_for_one_tick(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    level_wall(&rig->level, xz(5, -20), xz(5, 20));
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
    rig_run(rig, 1);
    const cai_vec3 position = xz(10, 0);
    const cai_vec3 heading = xz(0, 3);
    assert_ok(rig, cai_creature_teleport(rig->world, walker, &position, &heading));
    rig_tick(rig, RIG_TICK / 4);
    assert_true(rig_pose(rig, walker).flags & CAI_POSE_TELEPORTED);
    assert_at_most(apart(rig_position(rig, walker), position), 0.05);
    rig_tick(rig, RIG_TICK);
    assert_false(rig_pose(rig, walker).flags & CAI_POSE_TELEPORTED);
    rig_run(rig, 2);
    assert_at_least(rig_position(rig, walker).z, 3);
    assert_at_most(rig->event_count, 0);
    rig_close(rig);
}

static void the_hardest_push_stops_at_walls_and_ledges(void **state) {
    (void)state;
    for (int degrees = 0; degrees < 360; degrees += 15) {
        test_rig *rig = rig_open(__func__);
        level_floor(&rig->level, xyz(-2, 3, -2), xyz(4, 3, 4));
        level_walls(&rig->level, (const cai_vec3[]){xyz(-2, 3, 2), xyz(2, 3, 2), xyz(2, 3, -2)}, 3);
        cai_creature creature = add_standing(rig, xyz(0, 3, 0));
        rig->after_tick = assert_all_on_the_floor;
        rig_run(rig, 1);
        push(rig, creature, times(xz(cosf((float)degrees * DEGREES), sinf((float)degrees * DEGREES)), 99));
        rig_run(rig, 4);
        assert_at_least(apart(rig_position(rig, creature), xz(0, 0)), 1);
        assert_at_least(rig->worst.lowest, 2.99);
        assert_int_equal(rig_pose(rig, creature).flags, CAI_POSE_RESTING);
        rig_close(rig);
    }
}

static void go_to_arrives_once_at_either_gait(void **state) {
    (void)state;
    for (uint32_t gait = CAI_GAIT_WALK; gait <= CAI_GAIT_RUN; gait++) {
        test_rig *rig = rig_open(__func__);
        use_plain_species(rig);
        cai_creature creature = add_standing(rig, xz(0, 0));
        const cai_vec3 goal = xz(-12, 9);
        assert_ok(rig, cai_creature_go_to(rig->world, creature, &goal, gait));
        rig_run(rig, 2);
        assert_int_equal(rig_pose(rig, creature).gait, gait);
        assert_int_equal(rig_pose(rig, creature).state, CAI_STATE_WALKING);
        assert_near(rig_pose(rig, creature).speed, gait == CAI_GAIT_RUN ? 5 : 2, 0.05);
        rig_run(rig, 8);
        assert_near(rig_count_events(rig, CAI_EVENT_ARRIVED, creature), 1, 0);
        assert_at_most(apart(rig_position(rig, creature), goal), 0.15);
        assert_int_equal(rig_pose(rig, creature).flags, CAI_POSE_RESTING);
        rig_close(rig);
    }
}

static void go_to_steps_round_a_post_a_creature_and_the_player(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    level_post(&rig->level, xz(3, 0), 0.4F);
    add_standing(rig, xz(11, 0));
    rig_add_player(rig, xz(7, 0.2F));
    add_going(rig, xz(0, 0), xz(13, 0), CAI_GAIT_WALK);
    assert_true(rig_run_until(rig, CAI_EVENT_ARRIVED, 12));
    assert_at_most(rig->worst.overlap, 0.05);
    assert_at_most(rig->worst.player_overlap, 0.05);
    assert_at_most(rig->worst.wall_depth, 1 / 3.0);
    rig_close(rig);
}

static void go_to_is_stuck_once_where_there_is_no_way(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    level_room(&rig->level, xz(-3, -3), xz(3, 3));
    cai_creature creature = add_going(rig, xz(0, 0), xz(8, 1), CAI_GAIT_WALK);
    rig_run(rig, 20);
    assert_near(rig_count_events(rig, CAI_EVENT_STUCK, creature), 1, 0);
    assert_at_most(rig_count_events(rig, CAI_EVENT_ARRIVED, creature), 0);
    assert_int_equal(rig_pose(rig, creature).gait, CAI_GAIT_IDLE);
    rig_close(rig);
}

static void layers_decide_who_meets_whom(void **state) {
    (void)state;
    for (uint32_t avoided = 2; avoided <= 3; avoided++) {
        test_rig *rig = rig_open(__func__);
        use_plain_species(rig);
        rig_add_player(rig, xz(6, 0));
        cai_creature_desc desc = rig_creature_desc(rig, xz(3, 0), EAST);
        desc.collides_with = avoided == 2 ? 1 : 3;
        assert_ok(rig, cai_creature_stop(rig->world, rig_add(rig, &desc)));
        desc = rig_creature_desc(rig, xz(0, 0), EAST);
        desc.layers = 2;
        desc.collides_with = avoided;
        cai_creature walker = rig_add(rig, &desc);
        rig_run(rig, 8);
        if (avoided == 2) {
            assert_at_least(fminf(rig->worst.overlap, rig->worst.player_overlap), 0.9);
            assert_at_most(apart(rig_position(rig, walker), xz(15.8F, 0)), 0.2);
        } else {
            assert_at_most(fmaxf(rig->worst.overlap, rig->worst.player_overlap), 0.05);
        }
        rig_close(rig);
    }
}

static void others_pass_through_a_suspended_creature(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    use_plain_species(rig);
    cai_creature ghost = add_standing(rig, xz(3, 0));
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
    set_switches(rig, ghost, 1, 0);
    rig_run(rig, 4);
    assert_at_most(apart(rig_position(rig, walker), xz(7.8F, 0)), 0.2);
    assert_at_most(apart(rig_position(rig, ghost), xz(3, 0)), 0);
    rig_close(rig);
}

static void set_player_layers(test_rig *rig, uint32_t layers) {
    cai_actor_desc desc = {.struct_size = sizeof desc};
    assert_ok(rig, cai_actor_get_desc(rig->world, rig->player, &desc));
    desc.layers = layers;
    assert_ok(rig, cai_actor_set_desc(rig->world, rig->player, &desc));
}

static void a_target_with_no_body_leads_and_can_be_given_one(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    test_herd herd = add_resting_herd(rig, CAI_PATTERN_RINGS, 8);
    cai_creature follower = add_follower(rig, xz(0, 6), xz(40, 6));
    cai_creature bystander = add_standing(rig, xz(20, 0.1F));
    set_player_layers(rig, 0);
    rig_walk(rig, xz(20, 0), 2);
    rig_shift_origin(rig, xz(100, 0));
    run_until_resting(rig, &herd, 15);
    assert_formed(rig, &herd);
    assert_between(rig_position(rig, follower).x, 115, 120);
    assert_at_most(apart(rig_position(rig, bystander), xz(120, 0.1F)), 0.001);
    set_player_layers(rig, 1);
    rig_run(rig, 2);
    assert_at_least(apart(rig_position(rig, bystander), xz(120, 0)), 0.59);
    rig_close(rig);
}

static void sharp_turns_are_reported_exactly(void **state) {
    (void)state;
    cai_world_desc world = cai_default_world_desc();
    world.step_rate = 10;
    test_rig *rig = rig_open_with(__func__, world);
    cai_creature still = add_standing(rig, xz(5, 5));
    cai_creature turner = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_NONE);
    assert_ok(rig, cai_creature_go_to(rig->world, turner, &(cai_vec3){-9, 0, -1}, CAI_GAIT_WALK));
    float sharpest = 0;
    for (int step = 0; step < 20; step++) {
        cai_vec3 from = rig_pose(rig, turner).heading;
        rig_tick(rig, 0.1F);
        cai_pose pose = rig_pose(rig, turner);
        float turned = atan2f(from.z * pose.heading.x - from.x * pose.heading.z, dot(from, pose.heading));
        assert_near(pose.turn_rate, 10 * turned, 0.002);
        assert_near(rig_pose(rig, still).turn_rate, 0, 0);
        sharpest = fmaxf(sharpest, fabsf(turned));
    }
    assert_at_least(sharpest, 0.4);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_suspended_follower_goes_on_afterwards),
        cmocka_unit_test(suspension_shows_whatever_happens_to_others),
        cmocka_unit_test(a_pushed_follower_finds_its_path_again),
        cmocka_unit_test(a_carried_follower_goes_on_from_where_it_is_put),
        cmocka_unit_test(a_lift_carries_and_turns_a_standing_creature),
        cmocka_unit_test(the_host_applies_half_of_each_move),
        cmocka_unit_test(a_teleport_is_flagged_for_one_tick),
        cmocka_unit_test(the_hardest_push_stops_at_walls_and_ledges),
        cmocka_unit_test(go_to_arrives_once_at_either_gait),
        cmocka_unit_test(go_to_steps_round_a_post_a_creature_and_the_player),
        cmocka_unit_test(go_to_is_stuck_once_where_there_is_no_way),
        cmocka_unit_test(layers_decide_who_meets_whom),
        cmocka_unit_test(others_pass_through_a_suspended_creature),
        cmocka_unit_test(a_target_with_no_body_leads_and_can_be_given_one),
        cmocka_unit_test(sharp_turns_are_reported_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
