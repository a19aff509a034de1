/* A world that once held much more: what it costs afterwards, and that all that is left still works. */
#include "rig.h"

#include <stdlib.h>

#define GROUPS 1000
#define KEPT 10
#define FLOCK 4

/* One of every kind of object, all tied together. */
typedef struct group {
    cai_species species;
    cai_actor actor;
    cai_herd herd;
    cai_path path;
    cai_zone zone;
    cai_creature follower, members[FLOCK];
} group;

static group groups[GROUPS];
static struct {
    uint64_t requests;
    bool refuses;
} heap;

static void *CAI_CALL allocate(void *user, uint64_t size) {
    (void)user;
    heap.requests++;
    return heap.refuses ? NULL : malloc((size_t)size);
}

static void CAI_CALL release(void *user, void *block, uint64_t size) {
    (void)user, (void)size;
    free(block);
}

static test_rig *open_world(const char *name) {
    heap.refuses = false;
    cai_world_desc desc = cai_default_world_desc();
    desc.allocate = allocate;
    desc.release = release;
    test_rig *rig = rig_open_with(name, desc);
    rig->crowded = true;
    return rig;
}

static bool is_kept(uint32_t index) {
    return index % (GROUPS / KEPT) == 7;
}

static cai_vec3 near_group(uint32_t index, float x, float z) {
    uint32_t line = index / 32;
    return xz((float)(index % 32) * 40 + x, (float)line * 40 + z);
}

static void add_group(test_rig *rig, uint32_t index) {
    group *made = &groups[index];
    cai_species_desc species = cai_default_species_desc(rig->world);
    species.user_data = index;
    made->species = rig_use_species(rig, &species);
    cai_actor_desc actor = cai_default_actor_desc(rig->world);
    actor.position = near_group(index, 0, 0);
    assert_ok(rig, cai_actor_create(rig->world, &actor, &made->actor));
    cai_herd_desc herd = cai_default_herd_desc(rig->world);
    herd.target = made->actor;
    assert_ok(rig, cai_herd_create(rig->world, &herd, &made->herd));
    cai_path_desc path = cai_default_path_desc(rig->world);
    path.target = made->actor;
    const cai_vec3 nodes[] = {near_group(index, -5, 5), near_group(index, 25, 5)};
    assert_ok(rig, cai_path_create(rig->world, &path, nodes, 2, NULL, 0, &made->path));
    cai_zone_desc zone = cai_default_zone_desc(rig->world);
    zone.position = near_group(index, -3, 0);
    zone.half_size = xyz(3, 1, 3);
    assert_ok(rig, cai_zone_create(rig->world, &zone, NULL, &made->zone));
    for (uint32_t i = 0; i <= FLOCK; i++) {
        cai_creature_desc desc =
            rig_creature_desc(rig, near_group(index, -3, i < FLOCK ? (float)i - 1.5F : 5), xz(1, 0));
        desc.herd.id = i < FLOCK ? made->herd.id : 0;
        desc.path.id = i < FLOCK ? 0 : made->path.id;
        *(i < FLOCK ? &made->members[i] : &made->follower) = rig_add(rig, &desc);
    }
}

static void destroy_group(test_rig *rig, const group *gone) {
    for (uint32_t i = 0; i < FLOCK; i++) {
        assert_ok(rig, cai_creature_destroy(rig->world, gone->members[i]));
    }
    assert_ok(rig, cai_creature_destroy(rig->world, gone->follower));
    assert_ok(rig, cai_zone_destroy(rig->world, gone->zone));
    assert_ok(rig, cai_path_destroy(rig->world, gone->path));
    assert_ok(rig, cai_herd_destroy(rig->world, gone->herd));
    assert_ok(rig, cai_actor_destroy(rig->world, gone->actor));
    assert_ok(rig, cai_species_destroy(rig->world, gone->species));
}

/* Leaves the kept groups, and the exits of the others delivered. */
static void play_peak(test_rig *rig, bool with_others) {
    for (uint32_t i = 0; i < GROUPS; i++) {
        if (with_others || is_kept(i)) {
            add_group(rig, i);
        }
    }
    rig_tick(rig, RIG_TICK);
    for (uint32_t i = 0; with_others && i < GROUPS; i++) {
        if (!is_kept(i)) {
            destroy_group(rig, &groups[i]);
        }
    }
    rig_tick(rig, RIG_TICK);
    rig_forget(rig);
}

static uint64_t snapshot_size(test_rig *rig) {
    uint64_t size = 0;
    assert_ok(rig, cai_world_save(rig->world, NULL, 0, &size));
    return size;
}

static void it_is_as_small_as_a_fresh_one(void **state) {
    (void)state;
    uint64_t bytes[2];
    uint64_t saved[2];
    for (int peaked = 0; peaked < 2; peaked++) {
        test_rig *rig = open_world(__func__);
        play_peak(rig, peaked);
        rig_run(rig, 0.5F);
        bytes[peaked] = rig_stats(rig).bytes;
        saved[peaked] = snapshot_size(rig);
        assert_int_equal(rig_stats(rig).ground_rays > GROUPS * FLOCK, peaked);
        rig_close(rig);
    }
    assert_at_most(bytes[1], 1.5 * (double)bytes[0]);
    assert_at_most(saved[1], 1.1 * (double)saved[0]);
}

static void expect_group_whole(test_rig *rig, uint32_t index) {
    const group *kept = &groups[index];
    cai_creature_desc desc = {.struct_size = sizeof desc};
    assert_ok(rig, cai_creature_get_desc(rig->world, kept->follower, &desc));
    assert_true(desc.species.id == kept->species.id && desc.path.id == kept->path.id);
    assert_at_most(apart(desc.position, near_group(index, 12, 5)), 3);
    cai_creature members[FLOCK];
    uint32_t count = 0;
    assert_ok(rig, cai_herd_get_members(rig->world, kept->herd, members, FLOCK, &count));
    assert_int_equal(count, FLOCK);
    for (uint32_t i = 0; i < FLOCK; i++) {
        assert_int_equal(rig_status(rig, members[i]).herd.id, kept->herd.id);
        assert_at_most(apart(rig_position(rig, members[i]), near_group(index, 12, 0)), 5);
        assert_int_equal(rig_event(rig, CAI_EVENT_ZONE_EXITED, members[i], 0).zone.id, kept->zone.id);
    }
    assert_ok(rig, cai_actor_destroy(rig->world, kept->actor));
    rig_tick(rig, 0);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_ORPHANED, kept->follower), 1);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_ORPHANED, members[0]), 1);
}

static void what_is_left_plays_on_in_the_same_order(void **state) {
    (void)state;
    test_rig *rig = open_world(__func__);
    play_peak(rig, true);
    uint64_t ids[KEPT * (FLOCK + 1)];
    assert_ok(rig, cai_world_get_ids(rig->world, CAI_KIND_CREATURE, ids, COUNT_OF(ids), NULL));
    for (int frame = 1; frame <= 540; frame++) {
        for (uint32_t i = 7; frame <= 360 && i < GROUPS; i += GROUPS / KEPT) {
            const cai_vec3 feet = near_group(i, (float)frame / 30, 0);
            assert_ok(rig, cai_actor_move(rig->world, groups[i].actor, &feet));
        }
        rig_tick(rig, RIG_TICK);
    }
    for (uint32_t i = 0; i < COUNT_OF(ids); i++) {
        assert_int_equal(rig->bodies[i].pose.creature.id, ids[i]);
    }
    for (uint32_t i = 0; i < GROUPS; i++) {
        assert_int_equal(cai_world_get_kind(rig->world, groups[i].herd.id),
                         is_kept(i) ? CAI_KIND_HERD : CAI_KIND_NONE);
        if (is_kept(i)) {
            expect_group_whole(rig, i);
        }
    }
    rig_close(rig);
}

static void a_refused_allocation_changes_nothing_but_the_size(void **state) {
    (void)state;
    uint64_t hashes[2];
    for (int refuses = 0; refuses < 2; refuses++) {
        test_rig *rig = open_world(__func__);
        play_peak(rig, true);
        heap.refuses = refuses;
        rig_run(rig, 0.5F);
        heap.refuses = false;
        add_group(rig, 0);
        rig_run(rig, 0.5F);
        hashes[refuses] = rig_hash(rig);
        rig_close(rig);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

static void reserved_room_outlasts_a_lull(void **state) {
    (void)state;
    static cai_creature walkers[GROUPS];
    test_rig *rig = open_world(__func__);
    assert_ok(rig, cai_world_reserve(rig->world, GROUPS, GROUPS));
    uint64_t requests = 0;
    for (int wave = 0; wave < 3; wave++) {
        for (uint32_t i = 0; i < GROUPS; i++) {
            walkers[i] = rig_add_walker(rig, near_group(i, 0, 0), xz(1, 0), CAI_BIAS_NONE);
        }
        requests = wave == 0 ? heap.requests : requests;
        for (uint32_t i = 0; i < GROUPS; i++) {
            assert_ok(rig, cai_creature_destroy(rig->world, walkers[i]));
        }
        rig_run(rig, 0.5F);
    }
    assert_int_equal(heap.requests, requests);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_as_small_as_a_fresh_one),
        cmocka_unit_test(what_is_left_plays_on_in_the_same_order),
        cmocka_unit_test(a_refused_allocation_changes_nothing_but_the_size),
        cmocka_unit_test(reserved_room_outlasts_a_lull),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
