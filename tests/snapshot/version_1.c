/* A snapshot that release 1.0 wrote must open for ever. The file is the tour at its busy frame.
 * Nothing here depends on how creatures move, so it stays true when that changes. */
#include "expect.h"
#include "surgery.h"

#include <stdlib.h>

static const char *path;
static test_tour tour;

static void open_file(bool foreign_caches) {
    tour_snapshot snapshot = tour_read_file(path);
    assert_int_equal(snapshot.bytes[offsetof(cai_snapshot_header, version)], 1);
    if (foreign_caches) {
        snapshot.bytes[offsetof(cai_snapshot_header, cache_layout)] = 0;
        cai_seal_snapshot(snapshot.bytes, snapshot.size);
    }
    cai_world_desc desc = cai_default_world_desc();
    desc.flat = 1;
    desc.step_rate = 30;
    tour = (test_tour){0};
    tour_open(&tour, desc);
    TOUR_CALL(&tour, cai_world_restore(tour.world, snapshot.bytes, snapshot.size));
    free(snapshot.bytes);
}

static int open_as_it_is(void **state) {
    (void)state;
    open_file(false);
    return 0;
}

static int open_with_foreign_caches(void **state) {
    (void)state;
    open_file(true);
    return 0;
}

static int close_world(void **state) {
    (void)state;
    tour_close(&tour);
    return 0;
}

static cai_creature creature(uint32_t nth) {
    return (cai_creature){tour_id(&tour, CAI_KIND_CREATURE, nth)};
}

static cai_pose pose_of(uint32_t nth) {
    cai_pose pose;
    TOUR_CALL(&tour, cai_creature_get_pose(tour.world, creature(nth), &pose));
    return pose;
}

#define READ(kind, code, nth, name)                                                                          \
    cai_##kind##_desc name = {.struct_size = sizeof(name)};                                                  \
    TOUR_CALL(&tour, cai_##kind##_get_desc(tour.world, (cai_##kind){tour_id(&tour, code, nth)}, &(name)))

static void holds_its_settings(void **state) {
    (void)state;
    cai_world_desc world = {.struct_size = sizeof world};
    cai_world_get_desc(tour.world, &world);
    assert_true(world.step_rate == 60 && !world.flat);
    READ(species, CAI_KIND_SPECIES, 1, species);
    assert_true(species.user_data == 11 && species.radius == 0.4F && species.steering == CAI_STEERING_SCORED);
    READ(actor, CAI_KIND_ACTOR, 0, player);
    assert_int_equal(player.user_data, 50);
    READ(herd, CAI_KIND_HERD, 1, herd);
    assert_true(herd.user_data == 21 && herd.pattern == CAI_PATTERN_CUSTOM && herd.teleport_lost);
    assert_int_equal(herd.target.id, tour_id(&tour, CAI_KIND_ACTOR, 0));
    READ(path, CAI_KIND_PATH, 0, way);
    assert_true(way.user_data == 30 && way.level_events == 1 && way.solved && way.reach == 5);
    assert_int_equal(way.herd.id, tour_id(&tour, CAI_KIND_HERD, 0));
    READ(zone, CAI_KIND_ZONE, 1, zone);
    assert_true(zone.user_data == 41 && zone.lasting && zone.shape == CAI_SHAPE_SPHERE &&
                zone.position.z == 13);
    READ(creature, CAI_KIND_CREATURE, TOUR_STEERED, steered);
    assert_true(steered.steer_only && steered.layers == 2);
}

static void holds_its_lists(void **state) {
    (void)state;
    uint32_t total = 0;
    cai_offset offsets[3];
    cai_herd herd = {tour_id(&tour, CAI_KIND_HERD, 1)};
    TOUR_CALL(&tour, cai_herd_get_offsets(tour.world, herd, offsets, 3, &total));
    assert_true(total == 3 && offsets[2].forward == -1 && offsets[2].left == -1);
    cai_creature members[4];
    TOUR_CALL(&tour, cai_herd_get_members(tour.world, herd, members, 4, &total));
    assert_true(total == 4 && members[3].id == creature(TOUR_DIRECTED - 1).id);
    cai_vec3 nodes[5];
    cai_link links[4];
    cai_path way = {tour_id(&tour, CAI_KIND_PATH, 0)};
    TOUR_CALL(&tour, cai_path_get_nodes(tour.world, way, nodes, 5, &total));
    assert_true(total == 5 && nodes[3].x == -6 && nodes[3].z == -13);
    TOUR_CALL(&tour, cai_path_get_links(tour.world, way, links, 4, &total));
    assert_true(total == 4 && links[1].needs_on == 1 && links[2].needs_off == 2);
}

static void holds_its_creatures(void **state) {
    (void)state;
    assert_int_equal(creature(0).id, 0x9000001);
    for (uint32_t nth = 0; nth < TOUR_CREATURES; nth++) {
        assert_int_equal(pose_of(nth).user_data, TOUR_USER_DATA + nth);
    }
    assert_int_equal(pose_of(TOUR_SUSPENDED).state, CAI_STATE_SUSPENDED);
    assert_at_most(apart(pose_of(TOUR_SUSPENDED).position, xz(6, 3)), 0);
    assert_at_most(apart(pose_of(9).position, xz(6, -12)), 1);

    cai_modifier modifier = {.struct_size = sizeof modifier};
    float seconds = 0;
    TOUR_CALL(&tour, cai_creature_get_modifier(tour.world, creature(3), 1, &modifier, &seconds));
    assert_int_equal(modifier.tag, 300);
    assert_near(seconds, 2 - 10.0 / 60, 0.001);
    TOUR_CALL(&tour,
              cai_zone_get_modifier(tour.world, (cai_zone){tour_id(&tour, CAI_KIND_ZONE, 0)}, &modifier));
    assert_true(modifier.speed_scale == 1.5F && modifier.bias == CAI_BIAS_RIGHT);

    cai_creature_status status = {.struct_size = sizeof status};
    TOUR_CALL(&tour, cai_creature_get_status(tour.world, creature(TOUR_DIRECTED), &status));
    assert_int_equal(status.behaviour, CAI_BEHAVIOUR_DIRECTED);
    assert_at_most(apart(status.destination, xz(11, 3)), 0);
}

static void plays_on(void **state) {
    (void)state;
    const cai_vec3 over_steps = {0, 0.5F, 0};
    cai_vec3 member = pose_of(TOUR_MEMBERS).position;
    for (uint32_t frame = TOUR_BUSY_FRAME; frame < 690; frame++) {
        cai_pose before[TOUR_CREATURES];
        cai_world_get_poses(tour.world, before, sizeof *before, TOUR_CREATURES, NULL);
        tour_play(&tour, frame, frame + 1);
        for (uint32_t nth = 0; nth < TOUR_CREATURES; nth++) {
            assert_true((pose_of(nth).flags & CAI_POSE_TELEPORTED) ||
                        !level_crosses_wall(&tour.level, plus(before[nth].position, over_steps),
                                            plus(pose_of(nth).position, over_steps)));
        }
    }
    assert_at_least(apart(pose_of(TOUR_MEMBERS).position, member), 3);
    assert_at_most(apart(pose_of(TOUR_DIRECTED).position, xz(11, 3)), 0.5);
    assert_near(pose_of(9).position.y, 0, 0.01);
    assert_true(tour.event_types & 1U << CAI_EVENT_MODIFIER_ENDED);
    assert_true(tour.event_types & 1U << CAI_EVENT_LANDED);
}

#define BOTH_WAYS(test)                                                                                      \
    cmocka_unit_test_setup_teardown(test, open_as_it_is, close_world), {                                     \
#test " with foreign caches", test, open_with_foreign_caches, close_world, NULL                      \
    }

int main(int count, char **words) {
    path = words[count - 1];
    const struct CMUnitTest tests[] = {BOTH_WAYS(holds_its_settings), BOTH_WAYS(holds_its_lists),
                                       BOTH_WAYS(holds_its_creatures), BOTH_WAYS(plays_on)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
