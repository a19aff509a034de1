/* Objects that are destroyed at awkward moments, and the handles that they leave behind. */
#include "stage.h"

#define VICTIMS 100

static void add_victim(test_rig *rig, uint64_t lane) {
    cai_creature_desc desc = rig_creature_desc(rig, xz(0, (float)lane), EAST);
    desc.user_data = lane;
    rig_add(rig, &desc);
}

/* Handles each event as it is read, as a game would. */
static void replace_victims(test_rig *rig, uint64_t *order) {
    uint32_t total = 0;
    uint32_t trapped = 0;
    assert_ok(rig, cai_world_get_events(rig->world, 0, NULL, sizeof(cai_event), 0, &total));
    for (uint32_t i = 0; i < total; i++) {
        cai_event event;
        uint32_t still = 0;
        assert_ok(rig, cai_world_get_events(rig->world, i, &event, sizeof event, 1, &still));
        assert_int_equal(still, total);
        if (event.type == CAI_EVENT_TRAPPED) {
            assert_at_most(trapped, VICTIMS - 1);
            order[trapped++] = event.user_data;
            assert_ok(rig, cai_creature_destroy(rig->world, event.creature));
            add_victim(rig, event.user_data);
        }
    }
    assert_near(trapped, VICTIMS, 0);
}

static void a_hundred_are_trapped_and_replaced_in_one_tick(void **state) {
    (void)state;
    uint64_t orders[2][3][VICTIMS] = {0};
    for (int run = 0; run < 2; run++) {
        test_rig *rig = rig_open(__func__);
        use_plain_species(rig);
        add_zone(rig, CAI_ZONE_TRAP, xz(3, 50), xyz(0.5F, 2, 60));
        for (uint64_t lane = 0; lane < VICTIMS; lane++) {
            add_victim(rig, lane);
        }
        rig->tick = 0.1F;
        for (int wave = 0; wave < 3; wave++) {
            assert_true(rig_run_until(rig, CAI_EVENT_TRAPPED, 3));
            replace_victims(rig, orders[run][wave]);
        }
        rig_run(rig, 0.1F);
        assert_near(rig_count_events(rig, CAI_EVENT_ZONE_ENTERED, ANY_CREATURE), 3 * VICTIMS, 0);
        assert_near(rig_count_events(rig, CAI_EVENT_ZONE_EXITED, ANY_CREATURE), 3 * VICTIMS, 0);
        rig_close(rig);
    }
    assert_memory_equal(orders[0], orders[1], sizeof orders[0]);
    for (uint64_t lane = 0; lane < VICTIMS; lane++) {
        assert_int_equal(orders[0][0][lane], lane);
    }
}

static void meddle(test_rig *rig, const cai_ray *ray, cai_hit *hit) {
    (void)hit;
    assert_int_equal(cai_tick(rig->world, RIG_TICK), CAI_ERROR_IN_CALLBACK);
    assert_int_equal(cai_creature_destroy(rig->world, ray->creature), CAI_ERROR_IN_CALLBACK);
    assert_int_equal(cai_world_destroy(rig->world), CAI_ERROR_IN_CALLBACK);
}

static void calls_from_the_ray_callback_are_refused(void **state) {
    (void)state;
    uint64_t hashes[2];
    for (int meddling = 0; meddling < 2; meddling++) {
        test_rig *rig = rig_open(__func__);
        build_t_junction(&rig->level);
        rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
        rig->after_ray = meddling ? meddle : NULL;
        rig_run(rig, 5);
        assert_at_least(rig->rays, 1);
        hashes[meddling] = rig_hash(rig);
        rig_close(rig);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

static cai_result destroy(cai_world *world, uint32_t kind, uint64_t id) {
    switch (kind) {
    case CAI_KIND_CREATURE:
        return cai_creature_destroy(world, (cai_creature){id});
    case CAI_KIND_ACTOR:
        return cai_actor_destroy(world, (cai_actor){id});
    case CAI_KIND_SPECIES:
        return cai_species_destroy(world, (cai_species){id});
    case CAI_KIND_PATH:
        return cai_path_destroy(world, (cai_path){id});
    case CAI_KIND_ZONE:
        return cai_zone_destroy(world, (cai_zone){id});
    default:
        return cai_herd_destroy(world, (cai_herd){id});
    }
}

/* One object of each kind, all in use. The member's index is that of no kind. */
enum {
    MEMBER = CAI_KIND_NONE,
    FOLLOWER = CAI_KIND_CREATURE,
    OBJECTS = CAI_KIND_HERD + 1
};

static uint32_t kind_of(uint32_t object) {
    return object == MEMBER ? CAI_KIND_CREATURE : object;
}

static test_rig *open_with_one_of_each(const char *name, uint64_t *ids) {
    test_rig *rig = rig_open(name);
    use_plain_species(rig);
    ids[CAI_KIND_SPECIES] = rig->species.id;
    ids[CAI_KIND_ACTOR] = rig_add_player(rig, xz(15, 0)).id;
    ids[CAI_KIND_ZONE] = add_zone(rig, CAI_ZONE_MODIFIER, xz(0, 0), xyz(50, 2, 50)).id;
    cai_herd_desc desc = player_herd_desc(rig);
    test_herd herd = add_herd(rig, &desc, 0);
    add_member(rig, &herd, xz(0, 0));
    ids[CAI_KIND_HERD] = herd.handle.id;
    ids[MEMBER] = herd.members[0].id;
    cai_creature follower = add_follower(rig, xz(0, 3), xz(30, 3));
    ids[FOLLOWER] = follower.id;
    ids[CAI_KIND_PATH] = rig_status(rig, follower).path.id;
    rig_run(rig, 0.1F);
    return rig;
}

static void objects_are_destroyed_in_every_order(void **state) {
    (void)state;
    for (uint32_t order = 0; order < 5040; order++) {
        uint64_t ids[OBJECTS];
        test_rig *rig = open_with_one_of_each(__func__, ids);
        uint32_t alive[OBJECTS] = {0, 1, 2, 3, 4, 5, 6};
        uint32_t digits = order;
        for (uint32_t left = OBJECTS; left > 0; digits /= left--) {
            uint32_t object = alive[digits % left];
            alive[digits % left] = alive[left - 1];
            assert_ok(rig, destroy(rig->world, kind_of(object), ids[object]));
            assert_int_equal(destroy(rig->world, kind_of(object), ids[object]), CAI_ERROR_HANDLE);
            assert_int_equal(cai_world_get_kind(rig->world, ids[object]), CAI_KIND_NONE);
            rig_tick(rig, RIG_TICK);
        }
        assert_near(rig_count_events(rig, CAI_EVENT_ZONE_EXITED, ANY_CREATURE), 2, 0);
        rig_close(rig);
    }
}

static void dependants_go_idle_with_an_event(void **state) {
    (void)state;
    const uint32_t cases[][2] = {{CAI_KIND_ACTOR, MEMBER},   {CAI_KIND_ACTOR, FOLLOWER},
                                 {CAI_KIND_SPECIES, MEMBER}, {CAI_KIND_SPECIES, FOLLOWER},
                                 {CAI_KIND_HERD, MEMBER},    {CAI_KIND_PATH, FOLLOWER}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uint64_t ids[OBJECTS];
        test_rig *rig = open_with_one_of_each(__func__, ids);
        uint32_t kind = cases[i][0];
        cai_creature dependant = {ids[cases[i][1]]};
        rig_run(rig, 1.5F);
        assert_at_least(rig_pose(rig, dependant).speed, 1);
        assert_ok(rig, destroy(rig->world, kind, ids[kind]));
        rig_run(rig, 1.5F);
        assert_near(rig_count_events(rig, CAI_EVENT_ORPHANED, dependant), 1, 0);
        assert_int_equal(rig_event(rig, CAI_EVENT_ORPHANED, dependant, 0).value, kind);
        assert_int_equal(rig_pose(rig, dependant).state, CAI_STATE_IDLE);
        assert_at_most(rig_pose(rig, dependant).speed, 0);
        rig_close(rig);
    }
}

static void a_handle_of_another_kind_is_refused(void **state) {
    (void)state;
    uint64_t ids[OBJECTS];
    test_rig *rig = open_with_one_of_each(__func__, ids);
    uint64_t hash = rig_hash(rig);
    for (uint32_t kind = CAI_KIND_CREATURE; kind <= CAI_KIND_HERD; kind++) {
        for (uint32_t other = CAI_KIND_CREATURE; other <= CAI_KIND_HERD; other++) {
            assert_int_equal(destroy(rig->world, kind, other == kind ? 0 : ids[other]), CAI_ERROR_HANDLE);
        }
    }
    assert_int_equal(rig_hash(rig), hash);
    rig_close(rig);
}

static void no_dead_handle_returns_in_70000_reuses(void **state) {
    (void)state;
    static cai_creature dead[70000];
    test_rig *rig = rig_open(__func__);
    for (size_t i = 0; i < COUNT_OF(dead); i++) {
        dead[i] = add_standing(rig, xz(0, 0));
        assert_at_most(dead[i].id, 0x1p53 - 1);
        assert_int_equal(cai_creature_walk(rig->world, i ? dead[0] : ANY_CREATURE), CAI_ERROR_HANDLE);
        assert_ok(rig, cai_creature_destroy(rig->world, dead[i]));
    }
    add_standing(rig, xz(0, 0));
    for (size_t i = 0; i < COUNT_OF(dead); i++) {
        assert_int_equal(cai_creature_destroy(rig->world, dead[i]), CAI_ERROR_HANDLE);
    }
    assert_near(rig_stats(rig).creatures, 1, 0);
    assert_at_most(rig_stats(rig).bytes, 1 << 20);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hundred_are_trapped_and_replaced_in_one_tick),
        cmocka_unit_test(calls_from_the_ray_callback_are_refused),
        cmocka_unit_test(objects_are_destroyed_in_every_order),
        cmocka_unit_test(dependants_go_idle_with_an_event),
        cmocka_unit_test(a_handle_of_another_kind_is_refused),
        cmocka_unit_test(no_dead_handle_returns_in_70000_reuses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
