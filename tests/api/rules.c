/* Refusals that depend on more than one value, and the life of handles. */
#include "refusal.h"

static void expect_no_world(cai_world_desc desc, const char *word) {
    cai_message failure = {""};
    cai_world *made = world;
    desc.failure = &failure;
    assert_int_equal(cai_world_create(&desc, &made), CAI_ERROR_ARGUMENT);
    assert_null(made);
    assert_non_null(strstr(failure.text, word));
}

static void CAI_CALL release_nothing(void *user, void *block, uint64_t size) {
    (void)user, (void)block, (void)size;
}

/* Runs `check` on a copy `d` of a desc, with one change. */
#define WITH(start, change, check) (d = (start), (void)(change), check)

static void a_world_says_why_it_cannot_be_made_or_changed(void **state) {
    (void)state;
    cai_world_desc fine = cai_default_world_desc();
    cai_world_desc d;
    expect_no_world(fine, "cai_world_desc.raycast");
    cai_world_get_desc(world, &fine);
    WITH(fine, d.axes = 6, expect_no_world(d, "axes"));
    WITH(fine, d.units_per_metre = 0, expect_no_world(d, "units_per_metre"));
    WITH(fine, d.ray_budget = 31, expect_no_world(d, "ray_budget"));
    WITH(fine, d.release = release_nothing, expect_no_world(d, "release"));
    WITH(fine, d.axes = 1, assert_bad_argument(cai_world_set_desc(world, &d), "axes"));
    WITH(fine, d.units_per_metre = 2, assert_bad_argument(cai_world_set_desc(world, &d), "units_per_metre"));
    WITH(fine, d.allocator_user = &d, assert_bad_argument(cai_world_set_desc(world, &d), "allocator_user"));
    assert_int_equal(cai_world_create(NULL, &(cai_world *){0}), CAI_ERROR_ARGUMENT);
    assert_int_equal(cai_world_create(&fine, NULL), CAI_ERROR_ARGUMENT);
    assert_int_equal(cai_world_destroy(NULL), CAI_OK);
    assert_non_null(cai_world_get_error(NULL));
    assert_bad_argument(cai_world_shift_origin(world, &(cai_vec3){99999, 0, 0}), "offset");
}

static void a_creature_must_make_sense(void **state) {
    (void)state;
    cai_creature_desc fine = cai_default_creature_desc(world);
    cai_creature_desc d;
    cai_creature made = {tour_id(&tour, CAI_KIND_CREATURE, 0)};
    fine.herd.id = tour_id(&tour, CAI_KIND_HERD, 0);
#define CREATE cai_creature_create(world, &d, &made)
    WITH(fine, d.position.y = NAN, assert_bad_argument(CREATE, "position"));
    WITH(fine, d.heading = xyz(0, 1, 0), assert_bad_argument(CREATE, "heading"));
    WITH(fine, d.heading = xyz(0, 0, 0), assert_bad_argument(CREATE, "heading"));
    WITH(fine, d.path.id = tour_id(&tour, CAI_KIND_PATH, 0), assert_bad_argument(CREATE, "path"));
    WITH(fine, d.species.id = d.herd.id, assert_refused(CREATE, CAI_ERROR_HANDLE, "species"));
    assert_bad_argument(cai_creature_push(world, made, &(cai_vec3){101, 0, 0}), "velocity");
    assert_bad_argument(cai_creature_carry(world, made, &(cai_vec3){-99999.9F, 0, 0}, 0), "offset");
    assert_bad_argument(cai_creatures_report_positions(world, &made, &fine.position, 1), "steer_only");

    cai_species_desc giant = cai_default_species_desc(world);
    giant.radius = 0.6F;
    assert_int_equal(cai_species_create(world, &giant, &fine.species), CAI_OK);
    hash_before = tour_hash(&tour);
    WITH(fine, 0, assert_bad_argument(CREATE, "spacing"));
}

static void changing_a_creature_ignores_its_start_values(void **state) {
    (void)state;
    cai_creature creature = {tour_id(&tour, CAI_KIND_CREATURE, 0)};
    cai_creature_desc before = {.struct_size = sizeof before};
    assert_int_equal(cai_creature_get_desc(world, creature, &before), CAI_OK);
    cai_creature_desc desc = before;
    desc.position = xz(NAN, 0);
    desc.heading = xyz(0, 0, 0);
    desc.path.id = desc.herd.id = creature.id;
    desc.seed = 0;
    assert_int_equal(cai_creature_set_desc(world, creature, &desc), CAI_OK);
    assert_int_equal(cai_creature_get_desc(world, creature, &desc), CAI_OK);
    assert_memory_equal(&desc, &before, sizeof desc);
}

static void herds_zones_and_paths_must_make_sense(void **state) {
    (void)state;
    cai_herd herd = {tour_id(&tour, CAI_KIND_HERD, 0)};
    cai_herd_desc herd_desc = cai_default_herd_desc(world);
    herd_desc.spacing = 0.5F;
    assert_bad_argument(cai_herd_set_desc(world, herd, &herd_desc), "spacing");
    herd_desc.spacing = 0;
    assert_bad_argument(cai_herd_set_desc(world, herd, &herd_desc), "must be from 0.04 to 100");
    herd_desc.spacing = 1;
    herd_desc.min_delay = 1;
    assert_bad_argument(cai_herd_create(world, &herd_desc, &herd), "max_delay");

    cai_zone_desc zone_desc = cai_default_zone_desc(world);
    zone_desc.rotation.w = 0;
    assert_bad_argument(cai_zone_create(world, &zone_desc, NULL, &(cai_zone){0}), "rotation");

    cai_path path = {tour_id(&tour, CAI_KIND_PATH, 0)};
    const cai_vec3 nodes[] = {xz(0, 0), xz(1, 0)};
    assert_bad_argument(cai_path_set_graph(world, path, nodes, 2, &(cai_link){0, 2, 0, 0}, 1), "link");
    assert_bad_argument(cai_path_set_graph(world, path, nodes, 2, &(cai_link){1, 1, 0, 0}, 1), "link");
    assert_bad_argument(cai_path_set_graph(world, path, nodes, 2, NULL, 1), "links");
    cai_path_desc path_desc = cai_default_path_desc(world);
    path_desc.exit_node = 5;
    assert_bad_argument(cai_path_set_desc(world, path, &path_desc), "exit_node");
    path_desc.exit_node = 0;
    path_desc.start_node = 2;
    assert_bad_argument(cai_path_create(world, &path_desc, nodes, 2, NULL, 0, &path), "start_node");
}

static void a_bulk_call_with_one_bad_item_does_nothing(void **state) {
    (void)state;
    const cai_actor actors[] = {{tour_id(&tour, CAI_KIND_ACTOR, 0)}, {0}};
    const cai_vec3 places[] = {xz(1, 1), xz(NAN, 1)};
    assert_refused(cai_actors_move(world, actors, (cai_vec3[]){xz(1, 1), xz(1, 1)}, 2), CAI_ERROR_HANDLE,
                   "actor");
    cai_path path = {tour_id(&tour, CAI_KIND_PATH, 0)};
    assert_bad_argument(cai_path_move_nodes(world, path, 0, places, 2), "position");
    assert_bad_argument(cai_path_move_nodes(world, path, UINT32_MAX, places, 1), "first");
}

static void a_dead_handle_stays_dead_when_its_slot_is_reused(void **state) {
    (void)state;
    cai_creature dead = {tour_id(&tour, CAI_KIND_CREATURE, 0)};
    cai_creature heir = dead;
    cai_creature_desc desc = cai_default_creature_desc(world);
    for (int i = 0; i < 100; i++) {
        assert_int_equal(cai_creature_destroy(world, heir), CAI_OK);
        assert_int_equal(cai_creature_create(world, &desc, &heir), CAI_OK);
        assert_int_equal((uint64_t)(double)heir.id, heir.id);
        assert_int_equal(cai_world_get_kind(world, heir.id), CAI_KIND_CREATURE);
        assert_int_equal(cai_world_get_kind(world, dead.id), CAI_KIND_NONE);
    }
    hash_before = tour_hash(&tour);
    assert_refused(cai_creature_destroy(world, dead), CAI_ERROR_HANDLE, "destroyed");
}

static void results_have_names(void **state) {
    (void)state;
    assert_string_equal(cai_result_name(CAI_OK), "CAI_OK");
    assert_string_equal(cai_result_name(CAI_ERROR_NEWER_VERSION), "CAI_ERROR_NEWER_VERSION");
    assert_non_null(cai_result_name(-1));
    assert_non_null(cai_result_name(1000));
    assert_int_equal(cai_version(), CAI_VERSION);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tour_test(a_world_says_why_it_cannot_be_made_or_changed),
        tour_test(a_creature_must_make_sense),
        tour_test(changing_a_creature_ignores_its_start_values),
        tour_test(herds_zones_and_paths_must_make_sense),
        tour_test(a_bulk_call_with_one_bad_item_does_nothing),
        tour_test(a_dead_handle_stays_dead_when_its_slot_is_reused),
        cmocka_unit_test(results_have_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
