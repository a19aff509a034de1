/* Budgets of rays and memory, and the same results after a restore, on any threads and with a new origin. */
#include "site.h"

#include <stdlib.h>

#define ROOMS 4
#define ROOM 6.0F
#define FRAMES 420

static cai_vec3 any_room(test_rig *rig) {
    float column = (float)rig_random_index(rig, ROOMS);
    return jitter(rig, times(xz(column + 0.5F, (float)rig_random_index(rig, ROOMS) + 0.5F), ROOM), 2, 2);
}

/* Trips, chasers, jumpers, a goal outside, a swamp and a teleporter. */
static void populate(test_rig *rig, int count) {
    rig->crowded = true;
    site_rooms(rig, ROOMS, ROOM, 1.4F);
    site_solid(rig, xz(8.5F, 8.5F), xyz(9.5F, 0.8F, 9.5F));
    cai_zone_desc swamp = cai_default_zone_desc(rig->world);
    swamp.position = xz(15, 9);
    swamp.route_cost = 3;
    site_zone(rig, swamp);
    cai_route_link_desc link = cai_default_route_link_desc(rig->world);
    link.from = on_site(rig, xz(3, 3));
    link.to = on_site(rig, xz(21, 21));
    link.cost = 1;
    link.teleports = link.two_way = 1;
    assert_ok(rig, cai_route_link_set(rig->world, 1, &link));
    cai_actor player = rig_add_player(rig, on_site(rig, xz(21, 3)));
    cai_species_desc jumper = cai_default_species_desc(rig->world);
    jumper.jump_height = jumper.jump_drop = 1;
    for (int i = 0; i < count; i++) {
        if (i == count / 2) {
            rig_use_species(rig, &jumper);
        }
        cai_creature_desc desc = rig_creature_desc(rig, on_site(rig, any_room(rig)), EAST);
        desc.collides_with = i < 40 ? desc.collides_with : 0;
        cai_creature creature = rig_add(rig, &desc);
        if (i % 3 == 0) {
            assert_ok(rig, cai_creature_chase(rig->world, creature, player.id, CAI_GAIT_RUN, 1));
        } else {
            rig_send(rig, creature, on_site(rig, i == 1 ? xz(-5, 9) : any_room(rig)), CAI_GAIT_WALK);
        }
    }
}

/* Without the rig's measures, which a restore would confuse. */
static uint64_t play(test_rig *rig, int frame) {
    cai_vec3 player = on_site(rig, plus(xz(21, 3), times(bearing((float)frame / 50), 2)));
    assert_ok(rig, cai_actor_move(rig->world, rig->player, &player));
    if (frame % 100 == 50) {
        rig_announce(rig, on_site(rig, xz(12, 12)), plus(on_site(rig, xz(12, 12)), xyz(1, 1, 1)));
    }
    assert_ok(rig, cai_tick(rig->world, RIG_TICK));
    return rig_hash(rig);
}

static void copy_world(const test_rig *from, const test_rig *to) {
    uint64_t size = 0;
    assert_ok(from, cai_world_save(from->world, NULL, 0, &size));
    void *bytes = test_malloc((size_t)size);
    assert_ok(from, cai_world_save(from->world, bytes, size, &size));
    assert_ok(to, cai_world_restore(to->world, bytes, size));
    test_free(bytes);
}

static void a_restored_world_goes_on_alike(test_rig *rig) {
    test_rig *twin = rig_open_seeded("restored", rig->seed);
    populate(rig, 24);
    populate(twin, 0);
    for (int frame = 0; frame < FRAMES; frame++) {
        if (frame % 7 == 0) {
            copy_world(rig, twin);
        }
        assert_int_equal(play(rig, frame), play(twin, frame));
    }
    rig_close(twin);
}

static void CAI_CALL last_first(void *user, cai_task_fn task, void *context, uint32_t count) {
    *(uint32_t *)user += count > 1;
    for (uint32_t item = count; item > 0; item--) {
        task(context, item - 1, item);
    }
}

static void the_order_of_tasks_changes_nothing(test_rig *rig) {
    test_rig *twin = rig_open_seeded("shared_out", rig->seed);
    uint32_t shared_passes = 0;
    cai_world_desc desc = world_desc(twin);
    desc.parallel_for = last_first;
    desc.parallel_for_user = &shared_passes;
    desc.raycast_thread_safe = 1;
    assert_ok(twin, cai_world_set_desc(twin->world, &desc));
    populate(rig, 2100);
    populate(twin, 2100);
    for (int frame = 0; frame < 60; frame++) {
        assert_int_equal(play(rig, frame), play(twin, frame));
    }
    assert_at_least(shared_passes, 60);
    rig_close(twin);
}

static void trips_go_on_when_the_origin_shifts(test_rig *rig) {
    site_rooms(rig, ROOMS, ROOM, 1);
    const cai_vec3 offset = xyz(300.1F, 20.3F, -77.7F);
    cai_creature creature = site_trip(rig, xz(3, 3), xz(21, 21));
    rig_run(rig, rig->seed % 2 ? 0.05F : 3);
    rig_shift_origin(rig, offset);
    finish_trip(rig, creature, plus(xz(21, 21), off_site(rig, offset)), 25);
}

static void assert_within_budget(test_rig *rig) {
    uint64_t *before = rig->user;
    assert_at_most(route_rays(rig) - *before, world_desc(rig).route_ray_budget + 64);
    *before = route_rays(rig);
}

static void work_keeps_to_its_budget_and_the_nearest_go_first(test_rig *rig) {
    site_rooms(rig, 8, ROOM, 1.2F);
    cai_world_desc desc = world_desc(rig);
    desc.route_ray_budget = rig->seed % 2 ? 64 : 400;
    desc.ray_budget = rig->seed % 4 == 2 ? 32 : 0;
    assert_ok(rig, cai_world_set_desc(rig->world, &desc));
    uint64_t before = 0;
    rig->user = &before;
    rig->after_tick = assert_within_budget;
    cai_creature far = site_trip(rig, xz(3, 3), xz(45, 45));
    cai_creature near = site_trip(rig, xz(45, 3), xz(39, 9));
    do {
        rig_run(rig, 0.1F);
    } while (rig->time < 10 && rig_body_of(rig, near)->walked < 0.5F);
    assert_at_most(rig_body_of(rig, far)->walked, 0.5);
    finish_trip(rig, near, xz(39, 9), 15);
    finish_trip(rig, far, xz(45, 45), 70);
}

static void a_map_that_outgrows_its_memory_still_serves(test_rig *rig) {
    cai_world_desc desc = world_desc(rig);
    desc.route_kilobytes = 1024;
    assert_ok(rig, cai_world_set_desc(rig->world, &desc));
    for (int i = 0; i < 24; i++) {
        const float x = 70 * (float)(i - 12);
        site_wall(rig, xz(x, -25), xz(x, 25));
        test_route route = site_route(rig, xz(x - 5, 0), xz(x + 5, 0));
        assert_int_equal(route.info.status, CAI_ROUTE_COMPLETE);
        assert_at_most(route.info.length, 56);
        assert_at_most(rig_stats(rig).bytes, 2 * 1024 * 1024);
    }
    uint32_t status = 0;
    assert_ok(rig, cai_route_learn(rig->world, NULL, &(cai_vec3){0, 0, 100}, 900, &status));
    assert_int_equal(status, CAI_ROUTE_PARTIAL);
    assert_at_most(rig_stats(rig).bytes, 2 * 1024 * 1024);
}

static void searches_add_little_to_a_snapshot(test_rig *rig) {
    populate(rig, 24);
    for (int frame = 0; frame < FRAMES; frame++) {
        play(rig, frame);
        uint64_t size = 0;
        assert_ok(rig, cai_world_save(rig->world, NULL, 0, &size));
        uint64_t map = 0;
        assert_ok(rig, cai_route_map_save(rig->world, NULL, 0, &map));
        assert_at_most(size - map, 300000);
    }
}

int main(int count, char **words) {
    const test_trial trials[] = {
        TRIAL(a_restored_world_goes_on_alike, 2),
        TRIAL(the_order_of_tasks_changes_nothing, 1),
        TRIAL(trips_go_on_when_the_origin_shifts, 2),
        TRIAL(work_keeps_to_its_budget_and_the_nearest_go_first, 4),
        TRIAL(a_map_that_outgrows_its_memory_still_serves, 1),
        TRIAL(searches_add_little_to_a_snapshot, 1),
    };
    return run_trials(trials, COUNT_OF(trials), count, words);
}
