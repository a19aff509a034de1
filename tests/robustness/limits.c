/* Worlds at the stated limits. Work is judged by counts of rays, events and bytes. */
#include "rig.h"

#include <string.h>

#define MANY 10000

static cai_vec3 lattice(uint32_t index, uint32_t row_length, float spacing) {
    uint32_t row = index / row_length;
    return xz((float)(index % row_length) * spacing, (float)row * spacing);
}

static test_rig *open_crowded(const char *name) {
    test_rig *rig = rig_open_flat(name);
    rig->crowded = true;
    return rig;
}

static double rays_per_step(const test_rig *rig) {
    cai_stats stats = rig_stats(rig);
    return (double)rig->rays / (double)stats.steps / stats.creatures;
}

static void a_million_creatures_walk(void **state) {
    (void)state;
    const uint32_t count = 1000000;
    test_rig *rig = open_crowded(__func__);
    assert_ok(rig, cai_world_reserve(rig->world, count, 0));
    cai_creature last = {0};
    for (uint32_t i = 0; i < count; i++) {
        last = rig_add_walker(rig, lattice(i, 1000, 3), xz(1, 0), CAI_BIAS_NONE);
    }
    assert_ok(rig, cai_tick(rig->world, 8 * RIG_TICK));
    cai_stats stats = rig_stats(rig);
    assert_int_equal(stats.creatures, count);
    assert_int_equal(stats.neighbour_overflows, 0);
    assert_at_most(stats.bytes, 512.0 * count);
    assert_at_most(rays_per_step(rig), 3);
    assert_at_least(rig_position(rig, last).x, lattice(count - 1, 1000, 3).x + 0.01F);
    rig_close(rig);
}

static void a_heap_on_one_point_comes_apart(void **state) {
    (void)state;
    test_rig *rig = open_crowded(__func__);
    for (uint32_t i = 0; i < MANY; i++) {
        rig_add_walker(rig, xz(0, 0), xz(1, 0), CAI_BIAS_NONE);
    }
    rig_run(rig, 1);
    uint32_t away = 0;
    for (uint32_t i = 0; i < MANY; i++) {
        away += apart(rig->bodies[i].pose.position, xz(0, 0)) > rig->bodies[i].radius;
    }
    assert_at_least(away, 0.5 * MANY);
    assert_at_most(rig->worst.speed, 10);
    assert_between(rig_stats(rig).neighbour_overflows, MANY, 60 * MANY);
    assert_at_most(rays_per_step(rig), 3);
    rig_close(rig);
}

static void add_zone(test_rig *rig, cai_vec3 position) {
    cai_zone_desc desc = cai_default_zone_desc(rig->world);
    desc.position = position;
    assert_ok(rig, cai_zone_create(rig->world, &desc, NULL, &(cai_zone){0}));
}

static void each_of_many_zones_finds_its_walker(void **state) {
    (void)state;
    test_rig *rig = open_crowded(__func__);
    for (uint32_t i = 0; i < MANY; i++) {
        add_zone(rig, lattice(i, 100, 6));
        rig_add_walker(rig, lattice(i, 100, 6), xz(1, 0), CAI_BIAS_NONE);
    }
    rig_run(rig, 1);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_ZONE_ENTERED, ANY_CREATURE), MANY);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_ZONE_EXITED, ANY_CREATURE), MANY);
    assert_int_equal(rig_stats(rig).zone_overflows, 0);
    rig_close(rig);
}

static void zones_on_one_point_are_all_entered(void **state) {
    (void)state;
    test_rig *rig = open_crowded(__func__);
    for (uint32_t i = 0; i < MANY; i++) {
        add_zone(rig, xz(0, 0));
    }
    rig_add_walker(rig, xz(0, 0), xz(1, 0), CAI_BIAS_NONE);
    rig_run(rig, 0.25F);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_ZONE_ENTERED, ANY_CREATURE), MANY);
    assert_at_least(rig_stats(rig).zone_overflows, 1);
    rig_run(rig, 2);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_ZONE_EXITED, ANY_CREATURE),
                     rig_count_events(rig, CAI_EVENT_ZONE_ENTERED, ANY_CREATURE));
    rig_close(rig);
}

static void a_follower_keeps_up_on_a_long_path(void **state) {
    (void)state;
    static cai_vec3 nodes[MANY];
    for (uint32_t i = 0; i < MANY; i++) {
        nodes[i] = xz((float)i / 2, (float)(i % 2) / 10);
    }
    test_rig *rig = rig_open_flat(__func__);
    cai_path_desc path = cai_default_path_desc(rig->world);
    path.target = rig_add_player(rig, xz(4000, 2));
    cai_creature_desc desc = rig_creature_desc(rig, xz(4002, 0), xz(1, 0));
    assert_ok(rig, cai_path_create(rig->world, &path, nodes, MANY, NULL, 0, &desc.path));
    cai_creature follower = rig_add(rig, &desc);
    rig_walk(rig, xz(4020, 2), 1.5F);
    rig_run(rig, 3);
    assert_near(rig_position(rig, follower).x, 4020, 2.5);
    assert_near(rig_status(rig, follower).link, 8040, 6);
    assert_at_most(rays_per_step(rig), 0.6);
    rig_close(rig);
}

static void one_large_herd_sets_off(void **state) {
    (void)state;
    static cai_offset places[MANY];
    test_rig *rig = open_crowded(__func__);
    cai_herd_desc herd = cai_default_herd_desc(rig->world);
    herd.target = rig_add_player(rig, xz(62, 0));
    cai_creature_desc desc = rig_creature_desc(rig, xz(0, 0), xz(1, 0));
    assert_ok(rig, cai_herd_create(rig->world, &herd, &desc.herd));
    assert_ok(rig, cai_herd_preview_pattern(rig->world, &herd, places, MANY));
    for (uint32_t i = 0; i < MANY; i++) {
        desc.position = xz(places[i].forward, -places[i].left);
        rig_add(rig, &desc);
    }
    rig_walk(rig, xz(70, 0), 2);
    double progress = 0;
    for (uint32_t i = 0; i < MANY; i++) {
        progress += (double)(rig->bodies[i].pose.position.x - places[i].forward) / MANY;
    }
    cai_herd_status status = {.struct_size = sizeof status};
    assert_ok(rig, cai_herd_get_status(rig->world, desc.herd, &status));
    assert_int_equal(status.members, MANY);
    assert_int_equal(status.lost_members, 0);
    assert_at_least(progress, 2);
    assert_at_most(rays_per_step(rig), 0.6);
    assert_at_most(rig_stats(rig).bytes, 600 * MANY);
    rig_close(rig);
}

static uint32_t lost_members(test_rig *rig, cai_herd herd) {
    cai_herd_status status = {.struct_size = sizeof status};
    assert_ok(rig, cai_herd_get_status(rig->world, herd, &status));
    return status.lost_members;
}

static void the_count_of_lost_members_is_never_stale(void **state) {
    (void)state;
    test_rig *rig = rig_open_flat(__func__);
    level_room(&rig->level, xz(60, -2), xz(64, 2));
    cai_herd_desc herd = cai_default_herd_desc(rig->world);
    herd.target = rig_add_player(rig, xz(0, 0));
    cai_creature_desc desc = rig_creature_desc(rig, xz(2, 0), xz(1, 0));
    assert_ok(rig, cai_herd_create(rig->world, &herd, &desc.herd));
    cai_creature near = rig_add(rig, &desc);
    cai_creature shut_in = rig_add(rig, &desc);
    rig_run(rig, 1);
    assert_ok(rig, cai_creature_teleport(rig->world, shut_in, &(cai_vec3){62, 0, 0}, NULL));
    assert_int_equal(lost_members(rig, desc.herd), 0);
    assert_true(rig_run_until(rig, CAI_EVENT_LOST, 30));
    assert_int_equal(lost_members(rig, desc.herd), 1);
    assert_ok(rig, cai_creature_stop(rig->world, near));
    assert_int_equal(lost_members(rig, desc.herd), 1);
    assert_ok(rig, cai_creature_destroy(rig->world, shut_in));
    assert_int_equal(lost_members(rig, desc.herd), 0);
    rig_close(rig);
}

static void each_of_many_actors_orphans_its_own(void **state) {
    (void)state;
    static cai_actor actors[MANY];
    test_rig *rig = open_crowded(__func__);
    for (uint32_t i = 0; i < MANY; i++) {
        const cai_vec3 at = lattice(i, 100, 6);
        cai_herd_desc herd = cai_default_herd_desc(rig->world);
        cai_path_desc path = cai_default_path_desc(rig->world);
        cai_creature_desc desc = rig_creature_desc(rig, plus(at, xz(2, 0)), xz(1, 0));
        actors[i] = herd.target = path.target = rig_add_player(rig, at);
        assert_ok(rig, i % 3 ? cai_herd_create(rig->world, &herd, &desc.herd)
                             : cai_path_create(rig->world, &path, &desc.position, 1, NULL, 0, &desc.path));
        desc.user_data = i;
        rig_add(rig, &desc);
    }
    for (uint32_t i = 0; i < MANY; i += 2) {
        assert_ok(rig, cai_actor_teleport(rig->world, actors[i], &(cai_vec3){-9, 0, 0}));
        assert_ok(rig, cai_actor_destroy(rig->world, actors[i]));
    }
    rig_tick(rig, RIG_TICK);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_ORPHANED, ANY_CREATURE), MANY / 2);
    for (uint32_t i = 0; i < rig->event_count; i++) {
        assert_true(rig->events[i].type != CAI_EVENT_ORPHANED || rig->events[i].user_data % 2 == 0);
    }
    rig_close(rig);
}

static void opposite_ends_cost_no_more_and_hold_creatures_in(void **state) {
    (void)state;
    uint64_t bytes[2];
    for (int far = 0; far < 2; far++) {
        test_rig *rig = rig_open_flat(__func__);
        float end = far ? CAI_MAX_COORDINATE - 1 : 10;
        assert_ok(rig, cai_world_reserve(rig->world, 2, 100));
        cai_creature east = rig_add_walker(rig, xz(end, end), xz(1, 1), CAI_BIAS_NONE);
        cai_creature west = rig_add_walker(rig, xz(-end, -end), xz(-1, -1), CAI_BIAS_NONE);
        rig_run(rig, 3);
        assert_between(rig_position(rig, east).x, end + 0.5F, CAI_MAX_COORDINATE);
        assert_between(rig_position(rig, west).z, -CAI_MAX_COORDINATE, -end - 0.5F);
        assert_int_equal(cai_world_shift_origin(rig->world, &(cai_vec3){5, 0, 0}),
                         far ? CAI_ERROR_ARGUMENT : CAI_OK);
        bytes[far] = rig_stats(rig).bytes;
        rig_close(rig);
    }
    assert_int_equal(bytes[0], bytes[1]);
}

/* The arrays are one element long, so a count must be refused before they are read. */
static void counts_past_a_limit_are_refused_unread(void **state) {
    (void)state;
    test_rig *rig = rig_open_flat(__func__);
    cai_world *world = rig->world;
    cai_path_desc desc = cai_default_path_desc(world);
    const cai_vec3 node = {0};
    const cai_link link = {0};
    cai_path path;
    uint64_t bytes = rig_stats(rig).bytes;
    assert_int_equal(cai_path_create(world, &desc, &node, CAI_MAX_PATH_NODES + 1, NULL, 0, &path),
                     CAI_ERROR_LIMIT);
    assert_int_equal(cai_path_create(world, &desc, &node, 1, &link, CAI_MAX_PATH_LINKS + 1, &path),
                     CAI_ERROR_LIMIT);
    assert_int_equal(cai_world_reserve(world, CAI_MAX_CREATURES + 1, 0), CAI_ERROR_LIMIT);
    assert_int_equal(rig_stats(rig).bytes, bytes);
    rig_close(rig);
}

static void a_full_world_refuses_one_more(void **state) {
    (void)state;
    test_rig *rig = rig_open_flat(__func__);
    cai_species_desc desc = cai_default_species_desc(rig->world);
    cai_species last = {0};
    for (uint32_t i = 0; i < CAI_MAX_OBJECTS; i++) {
        assert_ok(rig, cai_species_create(rig->world, &desc, &last));
    }
    assert_int_equal(cai_species_create(rig->world, &desc, &(cai_species){0}), CAI_ERROR_LIMIT);
    assert_non_null(strstr(cai_world_get_error(rig->world), "species"));
    assert_ok(rig, cai_species_destroy(rig->world, last));
    assert_ok(rig, cai_species_create(rig->world, &desc, &last));
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_million_creatures_walk),
        cmocka_unit_test(a_heap_on_one_point_comes_apart),
        cmocka_unit_test(each_of_many_zones_finds_its_walker),
        cmocka_unit_test(zones_on_one_point_are_all_entered),
        cmocka_unit_test(a_follower_keeps_up_on_a_long_path),
        cmocka_unit_test(one_large_herd_sets_off),
        cmocka_unit_test(the_count_of_lost_members_is_never_stale),
        cmocka_unit_test(each_of_many_actors_orphans_its_own),
        cmocka_unit_test(opposite_ends_cost_no_more_and_hold_creatures_in),
        cmocka_unit_test(counts_past_a_limit_are_refused_unread),
        cmocka_unit_test(a_full_world_refuses_one_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
