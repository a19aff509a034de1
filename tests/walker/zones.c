/* Zones: shapes, roles, pairing of entries and exits, and large numbers. */
#include "fixtures.h"

static uint32_t entries(const test_rig *rig) {
    return rig_count_events(rig, CAI_EVENT_ZONE_ENTERED, ANY_CREATURE);
}

static uint32_t exits(const test_rig *rig) {
    return rig_count_events(rig, CAI_EVENT_ZONE_EXITED, ANY_CREATURE);
}

static bool is_inside_at(test_rig *rig, cai_creature creature, cai_vec3 feet) {
    put(rig, creature, feet);
    return entries(rig) > exits(rig);
}

static void a_sphere_is_touched_by_the_upright_line(void **state) {
    (void)state;
    test_rig *rig = open_plain(__func__);
    cai_zone_desc desc = cai_default_zone_desc(rig->world);
    desc.shape = CAI_SHAPE_SPHERE;
    desc.position = xyz(10, 5, 0);
    add_zone(rig, desc, NULL);
    cai_creature creature = add_bystander(rig, xz(0, 0), EAST);
    assert_true(is_inside_at(rig, creature, xyz(10.99F, 4.5F, 0)));
    assert_false(is_inside_at(rig, creature, xyz(10.72F, 4.5F, 0.72F)));
    assert_true(is_inside_at(rig, creature, xyz(10, 2.91F, 0)));
    assert_false(is_inside_at(rig, creature, xyz(10, 2.89F, 0)));
    assert_true(is_inside_at(rig, creature, xyz(10, 5.99F, 0)));
    assert_false(is_inside_at(rig, creature, xyz(10, 6.01F, 0)));
    rig_close(rig);
}

static void a_tilted_box_is_tested_exactly(void **state) {
    (void)state;
    test_rig *rig = open_plain(__func__);
    cai_zone_desc desc = cai_default_zone_desc(rig->world);
    desc.half_size = xyz(10, 0.01F, 1);
    desc.rotation = (cai_quat){0, 0, sinf(22.5F * DEGREES), cosf(22.5F * DEGREES)}; /* The plane y = x. */
    add_zone(rig, desc, NULL);
    cai_creature creature = add_bystander(rig, xz(5, 0), EAST);
    assert_true(is_inside_at(rig, creature, xyz(5, 4.5F, 0)));
    assert_false(is_inside_at(rig, creature, xyz(5, 5.1F, 0)));
    assert_true(is_inside_at(rig, creature, xyz(-5, -6, 0.9F)));
    assert_false(is_inside_at(rig, creature, xyz(-5, -6.2F, 0)));
    assert_false(is_inside_at(rig, creature, xyz(5, 4.5F, 1.1F)));
    rig_close(rig);
}

static void CAI_CALL miss(void *user, const cai_ray *ray, cai_hit *hit) {
    (void)user, (void)ray, (void)hit;
}

/* A plank along X is turned by 30 degrees about the up axis. In any axes that takes X towards Y when
 * Z is up, and towards -Z when Y is up. Returns the events of a creature at one end, or its mirror image. */
static uint32_t events_on_plank(uint32_t axes, float side) {
    cai_world_desc setup = cai_default_world_desc();
    setup.axes = axes;
    setup.units_per_metre = 100;
    setup.flat = 1;
    setup.raycast = miss;
    cai_world *world = NULL;
    assert_int_equal(cai_world_create(&setup, &world), CAI_OK);
    bool y_up = axes <= CAI_AXES_Y_UP_LEFT_HANDED;
    float sine = sinf(15 * DEGREES);
    cai_zone_desc plank = cai_default_zone_desc(world);
    plank.half_size = xyz(1000, 20, 20);
    plank.rotation = (cai_quat){0, y_up ? sine : 0, y_up ? 0 : sine, cosf(15 * DEGREES)};
    cai_zone zone;
    assert_int_equal(cai_zone_create(world, &plank, NULL, &zone), CAI_OK);
    cai_creature_desc desc = cai_default_creature_desc(world);
    desc.position = y_up ? xyz(693, 0, -400 * side) : xyz(693, 400 * side, 0);
    cai_creature creature;
    assert_int_equal(cai_creature_create(world, &desc, &creature), CAI_OK);
    assert_int_equal(cai_tick(world, RIG_TICK), CAI_OK);
    cai_event event;
    uint32_t total = 0;
    assert_int_equal(cai_world_get_events(world, 0, &event, sizeof event, 1, &total), CAI_OK);
    cai_world_destroy(world);
    return total;
}

static void a_rotation_means_the_same_in_all_axes(void **state) {
    (void)state;
    for (uint32_t axes = 0; axes <= CAI_AXES_2D_Y_DOWN; axes++) {
        assert_int_equal(events_on_plank(axes, 1), 1);
        assert_int_equal(events_on_plank(axes, -1), 0);
    }
}

static void the_first_zone_on_the_way_stops_it_where_it_entered(void **state) {
    (void)state;
    cai_world_desc setup = cai_default_world_desc();
    setup.flat = 1;
    setup.step_rate = 10;
    test_rig *rig = rig_open_with(__func__, setup);
    cai_zone_desc trap = band(rig, 20.02F, 20.02F);
    trap.role = CAI_ZONE_TRAP;
    add_zone(rig, trap, NULL);
    cai_zone_desc goal = band(rig, 20, 20);
    goal.role = CAI_ZONE_GOAL;
    goal.user_data = 77;
    add_zone(rig, goal, NULL);
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_NONE);
    give(rig, walker, 0, speed_modifier(rig, 6, 0));
    rig_run(rig, 5);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_TRAPPED, walker), 0);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_GOAL_REACHED, walker), 1);
    assert_int_equal(rig_event(rig, CAI_EVENT_GOAL_REACHED, walker, 0).source_user_data, 77);
    assert_int_equal(entries(rig), 1);
    assert_int_equal(rig_pose(rig, walker).state, CAI_STATE_AT_GOAL);
    assert_near(rig_position(rig, walker).x, 20, 0.01);
    rig_close(rig);
}

static void a_thin_trap_catches_at_any_speed_and_tick(void **state) {
    (void)state;
    const float rates[] = {240, 144, 60, 30, 10};
    for (uint32_t i = 0; i < 4 * COUNT_OF(rates); i++) {
        cai_world_desc setup = cai_default_world_desc();
        setup.step_rate = i % 4 < 2 ? 60 : rates[i / 4];
        test_rig *rig = rig_open_with(__func__, setup);
        rig->tick = 1 / rates[i / 4];
        cai_species_desc species = plain_species(rig);
        species.walk_speed = i % 2 ? 12 : 2;
        rig_use_species(rig, &species);
        cai_zone_desc trap = band(rig, 10, 10.05F);
        trap.role = CAI_ZONE_TRAP;
        add_zone(rig, trap, NULL);
        cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
        rig_run(rig, 8);
        assert_int_equal(rig_count_events(rig, CAI_EVENT_TRAPPED, walker), 1);
        assert_int_equal(rig->event_count, 2);
        assert_between(rig_position(rig, walker).x, 9.999, 10.05);
        assert_near(rig_position(rig, walker).z, 0, 0);
        rig_close(rig);
    }
}

static void changes_round_a_walker_raise_no_false_events(void **state) {
    (void)state;
    for (int ending = 0; ending < 3; ending++) {
        test_rig *rig = open_plain(__func__);
        cai_modifier modifiers[] = {speed_modifier(rig, 0.3F, 0), overriding(rig, CAI_OVERRIDE_BIAS)};
        cai_zone_desc desc = band(rig, -1, 20);
        cai_zone zones[] = {add_zone(rig, desc, &modifiers[0]), add_zone(rig, desc, &modifiers[1])};
        cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
        rig_run(rig, 1);
        desc = band(rig, 0, 30);
        assert_ok(rig, cai_zone_set_desc(rig->world, zones[0], &desc));
        put(rig, walker, xz(10, 1));
        assert_int_equal(rig->event_count, 2);
        desc = band(rig, 0, 1);
        add_zone(rig, band(rig, 40, 41), NULL);
        for (size_t i = 0; i < COUNT_OF(zones) && ending < 2; i++) {
            assert_ok(rig, ending ? cai_zone_destroy(rig->world, zones[i])
                                  : cai_zone_set_desc(rig->world, zones[i], &desc));
        }
        if (ending == 2) {
            put(rig, walker, xz(50, 0));
        }
        rig_run(rig, 1);
        assert_int_equal(exits(rig), 2);
        assert_int_equal(rig->event_count, 4);
        assert_near(rig_status(rig, walker).speed_scale, 1, 0);
        assert_int_equal(rig_status(rig, walker).bias, CAI_BIAS_LEFT);
        rig_close(rig);
    }
}

static void one_freed_from_a_trap_walks_out_of_it(void **state) {
    (void)state;
    test_rig *rig = open_plain(__func__);
    cai_zone_desc trap = band(rig, 2, 4);
    trap.role = CAI_ZONE_TRAP;
    add_zone(rig, trap, NULL);
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_NONE);
    rig_run(rig, 3);
    assert_ok(rig, cai_creature_walk(rig->world, walker));
    rig_run(rig, 3);
    assert_at_least(rig_position(rig, walker).x, 7);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_TRAPPED, walker), 1);
    assert_int_equal(entries(rig), 1);
    assert_int_equal(exits(rig), 1);
    rig_close(rig);
}

static void a_zone_that_becomes_a_trap_stops_those_inside(void **state) {
    (void)state;
    test_rig *rig = open_plain(__func__);
    cai_zone_desc desc = band(rig, -1, 20);
    cai_zone zone = add_zone(rig, desc, NULL);
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_NONE);
    rig_run(rig, 1);
    desc.role = CAI_ZONE_TRAP;
    assert_ok(rig, cai_zone_set_desc(rig->world, zone, &desc));
    rig_run(rig, 1);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_TRAPPED, walker), 1);
    assert_int_equal(entries(rig), 1);
    rig_close(rig);
}

static void moving_switching_and_layers_reach_a_creature_at_rest(void **state) {
    (void)state;
    test_rig *rig = open_plain(__func__);
    add_bystander(rig, xz(0, 0), EAST);
    cai_zone zone = add_zone(rig, band(rig, 500, 502), NULL);
    cai_zone_desc here = band(rig, -1, 1);
    cai_zone_desc changes[] = {here, here, here, here, here, band(rig, -900, -800)};
    changes[1].enabled = 0;
    changes[3].affects = 2;
    for (uint32_t i = 0; i < COUNT_OF(changes); i++) {
        rig_run(rig, 1);
        assert_ok(rig, cai_zone_set_desc(rig->world, zone, &changes[i]));
        rig_tick(rig, RIG_TICK);
        assert_int_equal(entries(rig), i / 2 + 1);
        assert_int_equal(exits(rig), (i + 1) / 2);
    }
    rig_close(rig);
}

static void destroying_either_side_gives_the_exit(void **state) {
    (void)state;
    test_rig *rig = open_plain(__func__);
    cai_zone_desc desc = band(rig, -2, 2);
    desc.user_data = 9;
    cai_zone zone = add_zone(rig, desc, NULL);
    cai_creature creatures[] = {add_bystander(rig, xz(-1, 0), EAST), add_bystander(rig, xz(1, 0), EAST)};
    rig_tick(rig, RIG_TICK);
    assert_ok(rig, cai_creature_destroy(rig->world, creatures[0]));
    assert_ok(rig, cai_zone_destroy(rig->world, zone));
    add_zone(rig, band(rig, 50, 52), NULL);
    rig_tick(rig, 0);
    assert_int_equal(exits(rig), 2);
    for (size_t i = 0; i < COUNT_OF(creatures); i++) {
        cai_event event = rig_event(rig, CAI_EVENT_ZONE_EXITED, creatures[i], 0);
        assert_int_equal(event.zone.id, zone.id);
        assert_int_equal(event.source_user_data, 9);
    }
    rig_run(rig, 1);
    assert_int_equal(exits(rig), 2);
    rig_close(rig);
}

static void too_many_zones_are_counted_and_hide_no_trap(void **state) {
    (void)state;
    test_rig *rig = open_plain(__func__);
    for (int i = 0; i < 100; i++) {
        add_zone(rig, band(rig, 1, 9), NULL);
    }
    cai_zone_desc trap = band(rig, 5, 6);
    trap.role = CAI_ZONE_TRAP;
    add_zone(rig, trap, NULL);
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_NONE);
    rig_run(rig, 4);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_TRAPPED, walker), 1);
    assert_at_least(rig_stats(rig).zone_overflows, 1);
    put(rig, walker, xz(20, 0));
    assert_int_equal(entries(rig), exits(rig));
    rig_close(rig);
}

/* Spheres from 1 cm to 10 km across, which each touch the X axis in a short stretch or just miss it. */
static void among_ten_thousand_zones_it_finds_those_on_its_way(void **state) {
    (void)state;
    test_rig *rig = open_plain(__func__);
    uint32_t on_the_way = 0;
    cai_zone_desc desc = cai_default_zone_desc(rig->world);
    desc.shape = CAI_SHAPE_SPHERE;
    cai_zone zone = {0};
    for (uint32_t i = 0; i < 10000; i++) {
        bool touches = i % 50 == 0;
        desc.radius = ldexpf(0.005F, (int)(touches ? i / 50 % 8 : i % 21));
        desc.position = xyz(1 + 0.01F * (float)i, 0.5F, desc.radius * (touches ? 0.9F : -1.1F));
        zone = add_zone(rig, desc, NULL);
        on_the_way += touches;
    }
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_NONE);
    give(rig, walker, 0, speed_modifier(rig, 10, 0));
    rig_run(rig, 2);
    uint64_t bytes = rig_stats(rig).bytes;
    while (rig->time < 7) {
        desc.position.x -= 30;
        assert_ok(rig, cai_zone_set_desc(rig->world, zone, &desc));
        rig_tick(rig, RIG_TICK);
    }
    assert_int_equal(entries(rig), on_the_way);
    assert_int_equal(exits(rig), on_the_way);
    assert_int_equal(rig_stats(rig).bytes, bytes);
    rig_close(rig);
}

static void zones_that_come_go_and_move_are_all_found(void **state) {
    (void)state;
    test_rig *rig = open_plain(__func__);
    cai_creature creature = add_bystander(rig, xz(-9, 0), EAST);
    struct {
        cai_zone zone;
        float from, to;
    } bands[300] = {0};
    uint32_t random = 1;
    for (int round = 0; round < 3000; round++) {
        random = random * 1664525 + 1013904223;
        size_t i = (random >> 8) % COUNT_OF(bands);
        bands[i].from = (float)(random >> 22);
        bands[i].to = bands[i].from + (float)(1 + round % 5);
        cai_zone_desc desc = band(rig, bands[i].from, bands[i].to);
        if (!bands[i].zone.id) {
            bands[i].zone = add_zone(rig, desc, NULL);
        } else if (round % 3) {
            assert_ok(rig, cai_zone_set_desc(rig->world, bands[i].zone, &desc));
        } else {
            assert_ok(rig, cai_zone_destroy(rig->world, bands[i].zone));
            bands[i].zone.id = 0;
        }
        float x = bands[(size_t)round % COUNT_OF(bands)].from + 0.5F;
        put(rig, creature, xz(x, 0));
        uint32_t holding = 0;
        for (size_t j = 0; j < COUNT_OF(bands); j++) {
            holding += bands[j].zone.id && bands[j].from < x && x < bands[j].to;
        }
        assert_int_equal(entries(rig) - exits(rig), holding);
    }
    rig_close(rig);
}

static void zones_shift_with_the_origin(void **state) {
    (void)state;
    test_rig *rig = open_plain(__func__);
    cai_zone_desc desc = band(rig, -1, 5);
    cai_zone zone = add_zone(rig, desc, NULL);
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_NONE);
    rig_run(rig, 1);
    rig_shift_origin(rig, xz(4000, -100));
    rig_run(rig, 3);
    assert_int_equal(entries(rig), 1);
    assert_near(rig_event(rig, CAI_EVENT_ZONE_EXITED, walker, 0).position.x, 4005, 0.05);
    assert_ok(rig, cai_zone_get_desc(rig->world, zone, &desc));
    assert_at_most(distance_between(desc.position, xyz(4002, 1, -100)), 0.001);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sphere_is_touched_by_the_upright_line),
        cmocka_unit_test(a_tilted_box_is_tested_exactly),
        cmocka_unit_test(a_rotation_means_the_same_in_all_axes),
        cmocka_unit_test(the_first_zone_on_the_way_stops_it_where_it_entered),
        cmocka_unit_test(a_thin_trap_catches_at_any_speed_and_tick),
        cmocka_unit_test(changes_round_a_walker_raise_no_false_events),
        cmocka_unit_test(one_freed_from_a_trap_walks_out_of_it),
        cmocka_unit_test(a_zone_that_becomes_a_trap_stops_those_inside),
        cmocka_unit_test(moving_switching_and_layers_reach_a_creature_at_rest),
        cmocka_unit_test(destroying_either_side_gives_the_exit),
        cmocka_unit_test(too_many_zones_are_counted_and_hide_no_trap),
        cmocka_unit_test(among_ten_thousand_zones_it_finds_those_on_its_way),
        cmocka_unit_test(zones_that_come_go_and_move_are_all_found),
        cmocka_unit_test(zones_shift_with_the_origin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
