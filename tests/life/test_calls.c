/* The calls of life refuse bad input by its name, and change nothing. */
#include "../api/refusal.h"

static const cai_vec3 nowhere = {NAN, 0, 0};

static cai_creature any_creature(void) {
    return (cai_creature){tour_id(&tour, CAI_KIND_CREATURE, 0)};
}

static void roaming(void **state) {
    (void)state;
    cai_creature creature = any_creature();
    assert_refused(cai_creature_roam(world, (cai_creature){0}, NULL, NULL), CAI_ERROR_HANDLE, "creature");
    assert_bad_argument(cai_creature_roam(world, creature, &nowhere, NULL), "home");
    cai_roam_desc desc = cai_default_roam_desc(world);
    desc.speed_scale = 0;
    assert_bad_argument(cai_creature_roam(world, creature, NULL, &desc), "speed_scale");
    desc = cai_default_roam_desc(world);
    desc.zone.id = creature.id;
    assert_refused(cai_creature_roam(world, creature, NULL, &desc), CAI_ERROR_HANDLE, "zone");
}

static void patrols(void **state) {
    (void)state;
    cai_creature creature = any_creature();
    cai_waypoint points[2] = {{{0, 0, 0}, 0, {0, 0, 0}}, {{1, 0, 0}, -1, {0, 1, 0}}};
    assert_bad_argument(cai_creature_patrol(world, creature, NULL, 2, NULL), "waypoints");
    assert_bad_argument(cai_creature_patrol(world, creature, points, 0, NULL), "count");
    assert_refused(cai_creature_patrol(world, creature, points, CAI_MAX_PATH_NODES + 1, NULL),
                   CAI_ERROR_LIMIT, "count");
    assert_bad_argument(cai_creature_patrol(world, creature, points, 2, NULL), "waypoints[1].wait_time");
    points[1].wait_time = 0;
    assert_bad_argument(cai_creature_patrol(world, creature, points, 2, NULL), "waypoints[1].heading");
    points[1].position = nowhere;
    assert_bad_argument(cai_creature_patrol(world, creature, points, 2, NULL), "waypoints[1].position");
    cai_patrol_desc desc = cai_default_patrol_desc(world);
    desc.first = 1;
    assert_bad_argument(cai_creature_patrol(world, creature, points, 1, &desc), "first");
    desc.path.id = tour_id(&tour, CAI_KIND_PATH, 0);
    assert_bad_argument(cai_creature_patrol(world, creature, points, 1, &desc), "either");
}

static void senses(void **state) {
    (void)state;
    const cai_vec3 origin = {0, 0, 0};
    assert_bad_argument(cai_world_make_noise(world, NULL), "NULL");
    cai_noise_desc noise = cai_default_noise_desc(world);
    noise.source = tour_id(&tour, CAI_KIND_ZONE, 0);
    assert_refused(cai_world_make_noise(world, &noise), CAI_ERROR_HANDLE, "source");
    noise.range = -1;
    assert_bad_argument(cai_world_make_noise(world, &noise), "range");
    assert_bad_argument(cai_world_find_creatures(world, &nowhere, 1, 1, NULL, 0, NULL), "point");
    assert_bad_argument(cai_world_find_creatures(world, &origin, NAN, 1, NULL, 0, NULL), "radius");
    assert_bad_argument(cai_world_find_creatures(world, &origin, 1, 1, NULL, 1, NULL), "creatures");
    cai_percept percept;
    assert_bad_argument(cai_creature_get_percepts(world, any_creature(), &percept, 4, 1, NULL), "stride");
}

static void reactions_and_facing(void **state) {
    (void)state;
    cai_creature creature = any_creature();
    cai_creature null = {0};
    cai_vec3 look;
    assert_refused(cai_creature_flee(world, creature, 0), CAI_ERROR_HANDLE, "threat");
    assert_bad_argument(cai_creature_flee(world, creature, creature.id), "itself");
    assert_bad_argument(cai_creature_investigate(world, creature, NULL), "point");
    assert_refused(cai_creature_calm(world, null), CAI_ERROR_HANDLE, "creature");
    assert_bad_argument(cai_creature_face(world, creature, &nowhere), "point");
    assert_refused(cai_creature_watch(world, creature, UINT64_MAX), CAI_ERROR_HANDLE, "target");
    assert_bad_argument(cai_creature_watch(world, creature, creature.id), "itself");
    assert_refused(cai_creatures_get_looks(world, &null, &look, 1), CAI_ERROR_HANDLE, "creature");
    assert_bad_argument(cai_creatures_get_looks(world, &creature, NULL, 1), "looks");
}

static void a_world_without_senses_pays_nothing(void **state) {
    (void)state;
    cai_stats before = {.struct_size = sizeof before};
    cai_stats after = before;
    cai_creature creature = any_creature();
    cai_noise_desc noise = cai_default_noise_desc(world);
    cai_vec3 look;
    assert_int_equal(cai_world_get_stats(world, &before), CAI_OK);
    assert_int_equal(cai_world_make_noise(world, &noise), CAI_OK);
    assert_int_equal(cai_creature_calm(world, creature), CAI_OK);
    assert_int_equal(cai_creature_face(world, creature, NULL), CAI_OK);
    assert_int_equal(cai_creatures_get_looks(world, &creature, &look, 1), CAI_OK);
    assert_int_equal(cai_world_get_stats(world, &after), CAI_OK);
    assert_int_equal(after.bytes, before.bytes);
    assert_int_equal(tour_hash(&tour), hash_before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tour_test(roaming),
        tour_test(patrols),
        tour_test(senses),
        tour_test(reactions_and_facing),
        tour_test(a_world_without_senses_pays_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
