/* Restoring changes nothing, and the hash holds only what decides the future. */
#include "expect.h"
#include "tour.h"

#include <stdlib.h>

#define ROLLED_BACK 8 /* frames */

static void start(test_tour *tour, cai_world_desc desc) {
    tour_open(tour, desc);
    tour_populate(tour);
}

static void restore(test_tour *tour, tour_snapshot snapshot) {
    TOUR_CALL(tour, cai_world_restore(tour->world, snapshot.bytes, snapshot.size));
}

static cai_stats stats_of(test_tour *tour) {
    cai_stats stats = {.struct_size = sizeof stats};
    cai_world_get_stats(tour->world, &stats);
    return stats;
}

static void rolling_back_on_every_frame_ends_like_a_plain_run(void **state) {
    (void)state;
    test_tour plain = {0};
    test_tour rolled = {0};
    start(&plain, cai_default_world_desc());
    start(&rolled, cai_default_world_desc());
    tour_snapshot history[ROLLED_BACK] = {0};
    for (uint32_t frame = 0; frame < 60 * 60; frame++) {
        tour_snapshot *oldest = &history[frame % ROLLED_BACK];
        if (oldest->bytes) {
            restore(&rolled, *oldest);
            tour_play(&rolled, frame - ROLLED_BACK, frame);
            free(oldest->bytes);
        }
        *oldest = tour_save(&rolled);
        plain.event_digest = rolled.event_digest = 0;
        tour_play(&plain, frame, frame + 1);
        tour_play(&rolled, frame, frame + 1);
        assert_int_equal(tour_hash(&rolled), tour_hash(&plain));
        assert_int_equal(rolled.event_digest, plain.event_digest);
    }
    for (int i = 0; i < ROLLED_BACK; i++) {
        free(history[i].bytes);
    }
    tour_close(&plain);
    tour_close(&rolled);
}

/* The tests that play the tour are worth only as much as it uses. */
static void the_tour_raises_events_of_every_layer(void **state) {
    (void)state;
    const uint32_t types[] = {CAI_EVENT_ZONE_ENTERED,    CAI_EVENT_TURNED,  CAI_EVENT_RELEASED,
                              CAI_EVENT_ARRIVED,         CAI_EVENT_BUMPED,  CAI_EVENT_OUT_OF_WORLD,
                              CAI_EVENT_TOOK_OFF,        CAI_EVENT_LANDED,  CAI_EVENT_LINK_REACHED,
                              CAI_EVENT_NOTICED,         CAI_EVENT_REACTED, CAI_EVENT_CALMED,
                              CAI_EVENT_WAYPOINT_REACHED};
    test_tour tour = {0};
    start(&tour, cai_default_world_desc());
    tour_play(&tour, 0, TOUR_LAP);
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (!(tour.event_types >> types[i] & 1)) {
            fail_msg("no event of type %u", types[i]);
        }
    }
    tour_close(&tour);
}

static void snapshot_ignores_capacity_and_host_settings(void **state) {
    (void)state;
    test_tour plain = {0};
    test_tour roomy = {0};
    cai_world_desc desc = cai_default_world_desc();
    start(&plain, desc);
    desc.record_rays = desc.raycast_thread_safe = 1;
    start(&roomy, desc);
    assert_int_equal(cai_world_reserve(roomy.world, 5000, 5000), CAI_OK);
    tour_play(&plain, 0, TOUR_FULL_FRAME);
    tour_play(&roomy, 0, TOUR_FULL_FRAME);
    tour_snapshot expected = tour_save(&plain);
    tour_snapshot got = tour_save(&roomy);
    assert_int_equal(tour_hash(&roomy), tour_hash(&plain));
    assert_int_equal(got.size, expected.size);
    assert_memory_equal(got.bytes, expected.bytes, got.size);

    cai_stats before = stats_of(&roomy);
    restore(&roomy, expected);
    cai_world_get_desc(roomy.world, &desc);
    assert_true(desc.record_rays && desc.raycast_thread_safe && desc.raycast_user == &roomy.level);
    assert_int_equal(stats_of(&roomy).wall_rays, before.wall_rays);
    assert_int_equal(stats_of(&roomy).steps, before.steps);
    assert_at_least(stats_of(&roomy).bytes, 0.9 * (double)before.bytes);
    free(expected.bytes);
    free(got.bytes);
    tour_close(&plain);
    tour_close(&roomy);
}

static void hash_tells_the_least_difference(void **state) {
    (void)state;
    test_tour tour = {0};
    start(&tour, cai_default_world_desc());
    tour_play(&tour, 0, 10);
    uint64_t hash = tour_hash(&tour);
    tour_snapshot snapshot = tour_save(&tour);
    cai_creature walker = {tour_id(&tour, CAI_KIND_CREATURE, 0)};
    TOUR_CALL(&tour, cai_creature_carry(tour.world, walker, &(cai_vec3){1e-5F, 0, 0}, 0));
    assert_int_not_equal(tour_hash(&tour), hash);
    restore(&tour, snapshot);
    TOUR_CALL(&tour,
              cai_path_set_level_event(tour.world, (cai_path){tour_id(&tour, CAI_KIND_PATH, 0)}, 63, 1));
    assert_int_not_equal(tour_hash(&tour), hash);
    restore(&tour, snapshot);
    assert_int_equal(tour_hash(&tour), hash);
    free(snapshot.bytes);
    tour_close(&tour);
}

static void handles_follow_the_snapshot(void **state) {
    (void)state;
    test_tour tour = {0};
    start(&tour, cai_default_world_desc());
    tour_snapshot snapshot = tour_save(&tour);
    cai_creature early = {tour_id(&tour, CAI_KIND_CREATURE, 3)};
    cai_creature_desc desc = cai_default_creature_desc(tour.world);
    cai_creature late[2];
    for (int i = 0; i < 2; i++) {
        TOUR_CALL(&tour, cai_creature_destroy(tour.world, early));
        TOUR_CALL(&tour, cai_creature_create(tour.world, &desc, &late[i]));
        restore(&tour, snapshot);
        assert_int_equal(cai_world_get_kind(tour.world, early.id), CAI_KIND_CREATURE);
        assert_int_equal(cai_world_get_kind(tour.world, late[i].id), CAI_KIND_NONE);
    }
    assert_int_equal(late[0].id, late[1].id);
    free(snapshot.bytes);
    tour_close(&tour);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rolling_back_on_every_frame_ends_like_a_plain_run),
        cmocka_unit_test(the_tour_raises_events_of_every_layer),
        cmocka_unit_test(snapshot_ignores_capacity_and_host_settings),
        cmocka_unit_test(hash_tells_the_least_difference),
        cmocka_unit_test(handles_follow_the_snapshot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
