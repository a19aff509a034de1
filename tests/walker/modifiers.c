/* Each override, priorities, and how long modifiers last. */
#include "fixtures.h"

static float scale_of(const test_rig *rig, cai_creature creature) {
    return rig_status(rig, creature).speed_scale;
}

static void bias_decides_the_turn(void **state) {
    (void)state;
    test_rig *rig = open_plain(__func__);
    level_wall(&rig->level, xz(4, -9), xz(4, 9));
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
    cai_modifier modifier = overriding(rig, CAI_OVERRIDE_BIAS);
    modifier.bias = CAI_BIAS_RIGHT;
    give(rig, walker, 0, modifier);
    assert_int_equal(rig_status(rig, walker).bias, CAI_BIAS_RIGHT);
    rig_run(rig, 4);
    assert_int_equal(rig_event(rig, CAI_EVENT_TURNED, walker, 0).value, CAI_TURN_RIGHT);
    assert_ok(rig, cai_creature_remove_modifier(rig->world, walker, 0));
    assert_int_equal(rig_status(rig, walker).bias, CAI_BIAS_LEFT);
    rig_close(rig);
}

static void centering_takes_its_rule_and_distance(void **state) {
    (void)state;
    test_rig *rig = open_plain(__func__);
    level_room(&rig->level, xz(-1, -1.5F), xz(40, 1.5F));
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_NONE);
    cai_modifier modifier = overriding(rig, CAI_OVERRIDE_CENTERING);
    modifier.centering = CAI_CENTERING_RIGHT_WALL;
    modifier.centering_distance = 0.5F;
    give(rig, walker, 0, modifier);
    rig_run(rig, 5);
    assert_near(rig_position(rig, walker).z, 1, 0.05);
    rig_close(rig);
}

static void speed_scales_the_pace(void **state) {
    (void)state;
    test_rig *rig = open_plain(__func__);
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_NONE);
    give(rig, walker, 2, speed_modifier(rig, 1.5F, 0));
    rig_run(rig, 1);
    assert_near(rig_pose(rig, walker).speed, 3, 0.001);
    assert_ok(rig, cai_creature_clear_modifiers(rig->world, walker));
    rig_run(rig, 1);
    assert_near(rig_pose(rig, walker).speed, 2, 0.001);
    rig_close(rig);
}

static void direction_is_taken_once_there_is_room(void **state) {
    (void)state;
    test_rig *rig = open_plain(__func__);
    level_wall(&rig->level, xz(-2, 0.5F), xz(5, 0.5F));
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
    cai_modifier modifier = overriding(rig, CAI_OVERRIDE_DIRECTION);
    modifier.direction = xz(0, 7);
    give(rig, walker, 0, modifier);
    rig_run(rig, 8);
    assert_near(rig_pose(rig, walker).heading.z, 1, 0.001);
    assert_between(rig_position(rig, walker).x, 5.2, 7);
    assert_at_least(rig_position(rig, walker).z, 5);
    rig_close(rig);
}

static void one_that_stands_still_is_passed_and_not_moved(void **state) {
    (void)state;
    test_rig *rig = open_plain(__func__);
    cai_creature blocker = rig_add_walker(rig, xz(4, 0), WEST, CAI_BIAS_NONE);
    give(rig, blocker, 0, overriding(rig, CAI_OVERRIDE_STAND_STILL));
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
    rig_run(rig, 6);
    assert_at_least(rig_position(rig, walker).x, 7);
    assert_near(rig_pose(rig, walker).heading.x, 1, 0.001);
    assert_at_most(apart(rig_position(rig, blocker), xz(4, 0)), 0);
    assert_int_equal(rig_pose(rig, blocker).state, CAI_STATE_IDLE);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_STUCK, ANY_CREATURE), 0);
    rig_close(rig);
}

static void one_that_stands_still_in_a_corridor_turns_others_back(void **state) {
    (void)state;
    test_rig *rig = open_plain(__func__);
    level_room(&rig->level, xz(-30, -0.5F), xz(30, 0.5F));
    give(rig, rig_add_walker(rig, xz(4, 0), WEST, CAI_BIAS_NONE), 0,
         overriding(rig, CAI_OVERRIDE_STAND_STILL));
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
    rig_run(rig, 6);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_TURNED, walker), 1);
    assert_int_equal(rig_event(rig, CAI_EVENT_TURNED, walker, 0).value, CAI_TURN_BACK);
    assert_at_most(rig_position(rig, walker).x, 0);
    rig_close(rig);
}

static void ledges_can_be_ignored(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    level_box(&rig->level, xyz(-4, 0, -4), xyz(4, 2, 4));
    cai_creature careful = rig_add_walker(rig, xyz(0, 2, -1), EAST, CAI_BIAS_LEFT);
    cai_creature careless = rig_add_walker(rig, xyz(0, 2, 1), EAST, CAI_BIAS_LEFT);
    cai_modifier modifier = overriding(rig, CAI_OVERRIDE_AVOID_LEDGES);
    modifier.avoid_ledges = 0;
    give(rig, careless, 0, modifier);
    rig_run(rig, 6);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_FELL, careful), 0);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_FELL, careless), 1);
    rig_close(rig);
}

static void a_tag_is_reported_as_the_state(void **state) {
    (void)state;
    test_rig *rig = open_plain(__func__);
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_NONE);
    cai_modifier modifier = overriding(rig, CAI_OVERRIDE_TAG);
    modifier.tag = 65535;
    give(rig, walker, 0, modifier);
    rig_run(rig, 1);
    assert_int_equal(rig_pose(rig, walker).state, 65535);
    assert_near(rig_pose(rig, walker).speed, 2, 0.001);
    assert_ok(rig, cai_creature_remove_modifier(rig->world, walker, 0));
    assert_int_equal(rig_pose(rig, walker).state, CAI_STATE_WALKING);
    rig_close(rig);
}

static void priority_then_slot_then_last_entry_decides(void **state) {
    (void)state;
    test_rig *rig = open_plain(__func__);
    cai_modifier inner = speed_modifier(rig, 3, 0);
    cai_modifier outer = speed_modifier(rig, 2, 0);
    add_zone(rig, band(rig, 4, 6), &inner);
    cai_zone wide = add_zone(rig, band(rig, 2, 8), &outer);
    cai_creature creature = add_bystander(rig, xz(0, 0), EAST);
    put(rig, creature, xz(3, 0));
    assert_near(scale_of(rig, creature), 2, 0);
    put(rig, creature, xz(5, 0));
    assert_near(scale_of(rig, creature), 3, 0);
    give(rig, creature, 1, speed_modifier(rig, 4, 0));
    give(rig, creature, 0, speed_modifier(rig, 5, 0));
    assert_near(scale_of(rig, creature), 4, 0);
    outer.priority = 1;
    assert_ok(rig, cai_zone_set_modifier(rig->world, wide, &outer));
    rig_tick(rig, RIG_TICK);
    assert_near(scale_of(rig, creature), 2, 0);
    give(rig, creature, 0, speed_modifier(rig, 5, INT32_MAX));
    give(rig, creature, 3, speed_modifier(rig, 6, INT32_MIN));
    assert_near(scale_of(rig, creature), 5, 0);
    rig_close(rig);
}

static void a_lasting_effect_stays_until_replaced_or_cleared(void **state) {
    (void)state;
    test_rig *rig = open_plain(__func__);
    cai_modifier modifiers[] = {speed_modifier(rig, 2, 5), speed_modifier(rig, 3, 0)};
    modifiers[0].overrides |= CAI_OVERRIDE_BIAS;
    modifiers[0].bias = CAI_BIAS_RIGHT;
    cai_zone zones[2];
    for (int i = 0; i < 2; i++) {
        cai_zone_desc desc = band(rig, 1 + 10 * (float)i, 1.01F + 10 * (float)i);
        desc.lasting = 1;
        zones[i] = add_zone(rig, desc, &modifiers[i]);
    }
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
    rig_run(rig, 1.5F);
    assert_ok(rig, cai_zone_destroy(rig->world, zones[0]));
    rig_run(rig, 0.5F);
    assert_near(scale_of(rig, walker), 2, 0);
    rig_run(rig, 3);
    assert_near(scale_of(rig, walker), 3, 0);
    assert_int_equal(rig_status(rig, walker).bias, CAI_BIAS_RIGHT);
    assert_ok(rig, cai_creature_clear_modifiers(rig->world, walker));
    rig_run(rig, 0.1F);
    assert_near(scale_of(rig, walker), 1, 0);
    assert_int_equal(rig_status(rig, walker).bias, CAI_BIAS_LEFT);
    rig_close(rig);
}

static void a_timed_modifier_ends_once_and_on_time(void **state) {
    (void)state;
    test_rig *rig = open_plain(__func__);
    cai_creature creature = add_bystander(rig, xz(0, 0), EAST);
    cai_modifier modifier = speed_modifier(rig, 2, 0);
    assert_ok(rig, cai_creature_set_modifier(rig->world, creature, 3, &modifier, 2));
    assert_ok(rig, cai_creature_set_modifier(rig->world, creature, 0, &modifier, 1000000));
    rig_run(rig, 0.5F);
    float left = 0;
    assert_ok(rig, cai_creature_get_modifier(rig->world, creature, 3, &modifier, &left));
    assert_near(left, 1.5, 0.001);
    assert_true(rig_run_until(rig, CAI_EVENT_MODIFIER_ENDED, 3));
    assert_near(rig->time, 2, 0.02);
    rig_run(rig, 1);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_MODIFIER_ENDED, creature), 1);
    assert_int_equal(rig_event(rig, CAI_EVENT_MODIFIER_ENDED, creature, 0).value, 3);
    assert_ok(rig, cai_creature_get_modifier(rig->world, creature, 3, &modifier, NULL));
    assert_int_equal(modifier.overrides, 0);
    assert_ok(rig, cai_creature_get_modifier(rig->world, creature, 0, &modifier, &left));
    assert_near(left, 999997, 0.1);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bias_decides_the_turn),
        cmocka_unit_test(centering_takes_its_rule_and_distance),
        cmocka_unit_test(speed_scales_the_pace),
        cmocka_unit_test(direction_is_taken_once_there_is_room),
        cmocka_unit_test(one_that_stands_still_is_passed_and_not_moved),
        cmocka_unit_test(one_that_stands_still_in_a_corridor_turns_others_back),
        cmocka_unit_test(ledges_can_be_ignored),
        cmocka_unit_test(a_tag_is_reported_as_the_state),
        cmocka_unit_test(priority_then_slot_then_last_entry_decides),
        cmocka_unit_test(a_lasting_effect_stays_until_replaced_or_cleared),
        cmocka_unit_test(a_timed_modifier_ends_once_and_on_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
