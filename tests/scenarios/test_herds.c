/* Situations in which herds commonly go wrong. */
#include "stage.h"

#include <string.h>

typedef struct roll_call {
    uint32_t places[MAX_MEMBERS];
    cai_vec3 positions[MAX_MEMBERS];
    cai_vec3 centre;
} roll_call;

static roll_call call_roll(const test_rig *rig, const test_herd *herd) {
    roll_call roll = {.centre = herd_status(rig, herd).centre};
    for (uint32_t i = 0; i < herd->count; i++) {
        roll.places[i] = rig_status(rig, herd->members[i]).place;
        roll.positions[i] = rig_position(rig, herd->members[i]);
    }
    return roll;
}

static uint32_t places_changed(const test_rig *rig, const test_herd *herd, const roll_call *before) {
    uint32_t changed = 0;
    for (uint32_t i = 0; i < herd->count; i++) {
        changed += rig_status(rig, herd->members[i]).place != before->places[i];
    }
    return changed;
}

/* Counts the members that stand elsewhere in the pattern, whatever their places are called. */
static uint32_t members_moved(const test_rig *rig, const test_herd *herd, const roll_call *before) {
    cai_vec3 shift = minus(herd_status(rig, herd).centre, before->centre);
    uint32_t moved = 0;
    for (uint32_t i = 0; i < herd->count; i++) {
        moved += apart(rig_position(rig, herd->members[i]), plus(before->positions[i], shift)) > 0.5F;
    }
    return moved;
}

static void a_spinning_player_moves_nobody(void **state) {
    (void)state;
    for (uint32_t pattern = CAI_PATTERN_RINGS; pattern <= CAI_PATTERN_COLUMN; pattern++) {
        test_rig *rig = rig_open(__func__);
        add_resting_herd(rig, pattern, 12);
        /* A character that turns on the spot swings its feet round a small circle. */
        for (int tick = 0; tick < 300; tick++) {
            float angle = (float)tick * 6 * DEGREES;
            rig_move_player(rig, xz(0.1F * sinf(angle), 0.1F - 0.1F * cosf(angle)));
            rig_tick(rig, RIG_TICK);
        }
        assert_at_most(rig->worst.speed, 0);
        rig_close(rig);
    }
}

static void nobody_swaps_on_an_arc_or_its_reverse(void **state) {
    (void)state;
    for (uint32_t pattern = CAI_PATTERN_COLUMN + 1; pattern-- > 0;) {
        test_rig *rig = rig_open(__func__);
        test_herd herd = add_resting_herd(rig, pattern, 12);
        roll_call start = call_roll(rig, &herd);
        for (int degrees = 5; degrees <= 360; degrees += 5) {
            float angle = (float)(degrees <= 180 ? degrees : 360 - degrees) * DEGREES;
            rig_walk(rig, xz(10 * sinf(angle), 10 - 10 * cosf(angle)), 2);
            if (degrees <= 180) {
                assert_at_most(places_changed(rig, &herd, &start), 0);
            }
        }
        run_until_resting(rig, &herd, 15);
        assert_formed(rig, &herd);
        if (pattern == CAI_PATTERN_RINGS) {
            assert_at_most(members_moved(rig, &herd, &start), 0);
        }
        assert_at_most(rig->worst.overlap, 0.05);
        rig_close(rig);
    }
}

static void a_departure_or_a_join_moves_at_most_one_other(void **state) {
    (void)state;
    for (uint32_t trial = 0; trial < 4 * 12; trial++) {
        test_rig *rig = rig_open(__func__);
        test_herd herd = add_resting_herd(rig, trial / 12, 12);
        cai_creature leaver = herd.members[trial % 12];
        herd.members[trial % 12] = herd.members[--herd.count];
        roll_call before = call_roll(rig, &herd);
        assert_ok(rig, cai_creature_destroy(rig->world, leaver));
        run_until_resting(rig, &herd, 15);
        assert_at_most(places_changed(rig, &herd, &before), 1);
        assert_at_most(members_moved(rig, &herd, &before), 1);
        assert_formed(rig, &herd);

        before = call_roll(rig, &herd);
        test_herd grown = herd;
        add_member(rig, &grown, xz(-6, 8));
        run_until_resting(rig, &grown, 15);
        assert_at_most(places_changed(rig, &herd, &before), 1);
        assert_at_most(members_moved(rig, &herd, &before), 1);
        assert_formed(rig, &grown);
        rig_close(rig);
    }
}

static void note_starts(test_rig *rig) {
    double *started = rig->user;
    for (uint32_t i = 0; i < rig->body_count; i++) {
        if (started[i] == 0 && rig->bodies[i].pose.speed > 0.5F) {
            started[i] = rig->time;
        }
    }
}

static void long_delays_stagger_without_overlap(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    rig_add_player(rig, xz(0, 0));
    cai_herd_desc desc = player_herd_desc(rig);
    desc.min_delay = 0;
    desc.max_delay = 2;
    test_herd herd = add_herd(rig, &desc, 12);
    run_until_resting(rig, &herd, 20);

    double started[12] = {0};
    rig->user = started;
    rig->after_tick = note_starts;
    for (int leg = 1; leg <= 6; leg++) {
        rig_walk(rig, xz(7.0F * (float)leg, 0), 2);
        rig_run(rig, 0.7F * (float)leg);
    }
    double first = INFINITY;
    double last = 0;
    for (uint32_t i = 0; i < herd.count; i++) {
        first = fmin(first, started[i]);
        last = fmax(last, started[i]);
    }
    assert_between(last - first, 0.8, 2.5);
    run_until_resting(rig, &herd, 8);
    assert_formed(rig, &herd);
    assert_at_most(rig->worst.overlap, 0.05);
    rig_close(rig);
}

static void build_door(test_rig *rig, float width) {
    level_wall(&rig->level, xz(10, -40), xz(10, -width / 2));
    level_wall(&rig->level, xz(10, width / 2), xz(10, 40));
}

static void all_pass_a_narrow_door_and_a_turn(void **state) {
    (void)state;
    for (uint32_t trial = 0; trial < 8; trial++) {
        test_rig *rig = rig_open(__func__);
        build_door(rig, 1);
        test_herd herd = add_resting_herd(rig, trial / 2, 12);
        float turn = trial % 2 ? 11 : 15;
        const cai_vec3 route[] = {xz(turn, 0), xz(turn, 6), xz(20, 18)};
        rig_walk_along(rig, route, COUNT_OF(route), 2);
        rig_run(rig, 20);
        for (uint32_t i = 0; i < herd.count; i++) {
            assert_at_least(rig_position(rig, herd.members[i]).x, 10);
        }
        assert_formed(rig, &herd);
        assert_at_most(rig_count_events(rig, CAI_EVENT_LOST, ANY_CREATURE), 0);
        assert_at_most(rig->worst.overlap, 0.15);
        assert_at_most(rig->worst.wall_depth, 1 / 3.0);
        rig_close(rig);
    }
}

/* As at the well of a staircase. Wherever the herd's samples of the floor fall, it must not cut across. */
static void goes_round_a_narrow_gap_that_the_player_went_round(void **state) {
    (void)state;
    for (int shift = 0; shift < 6; shift++) {
        float far = 1.0F + 0.12F * (float)shift;
        test_rig *rig = rig_open(__func__);
        level_remove(&rig->level, rig->floor);
        level_floor(&rig->level, xz(-20, -3), xz(10, 0.5F));
        level_floor(&rig->level, xz(10, -3), xz(13, 4));
        level_floor(&rig->level, xz(-20, 0.98F), xz(10, 4));
        rig_add_player(rig, xz(0, -1));
        cai_herd_desc desc = player_herd_desc(rig);
        test_herd herd = add_herd(rig, &desc, 8);
        const cai_vec3 way[] = {xz(11, -far), xz(11, far + 0.7F), xz(-12, far + 0.7F)};
        rig_walk_along(rig, way, COUNT_OF(way), 2.5F);
        run_until_resting(rig, &herd, 15);
        for (uint32_t i = 0; i < herd.count; i++) {
            assert_at_least(rig_position(rig, herd.members[i]).z, 0.98);
        }
        assert_at_most(furthest_member(rig, &herd, rig->player_position), 8);
        rig_close(rig);
    }
}

static void a_wide_door_changes_nothing(void **state) {
    (void)state;
    test_rig *open = rig_open(__func__);
    test_rig *walled = rig_open(__func__);
    build_door(walled, 6);
    add_resting_herd(open, CAI_PATTERN_RINGS, 12);
    test_herd herd = add_resting_herd(walled, CAI_PATTERN_RINGS, 12);
    for (int leg = 1; leg <= 200; leg++) {
        float along = fminf(0.2F * (float)leg, 32);
        cai_vec3 point = xz(fminf(along, 18), fmaxf(along - 18, 0));
        rig_walk(open, point, 2);
        rig_walk(walled, point, 2);
        assert_at_most(herd_status(walled, &herd).narrowed, 0);
        for (uint32_t i = 0; i < herd.count; i++) {
            assert_at_most(apart(open->bodies[i].pose.position, walled->bodies[i].pose.position), 0.05);
        }
    }
    rig_run(walled, 20);
    assert_formed(walled, &herd);
    rig_close(open);
    rig_close(walled);
}

static void a_resting_herd_parts_and_closes_up(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    test_herd herd = add_resting_herd(rig, CAI_PATTERN_RINGS, 30);
    rig_walk(rig, times(herd_status(rig, &herd).centre, 2.5F), 2);
    run_until_resting(rig, &herd, 5);
    assert_at_most(rig->worst.player_overlap, 0.15);
    assert_at_most(rig->worst.overlap, 0.15);
    assert_formed(rig, &herd);
    rig_forget(rig);
    rig_run(rig, 5);
    assert_at_most(rig->worst.speed, 0);
    rig_close(rig);
}

static void spacing_below_a_body_is_refused(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    test_herd herd = add_resting_herd(rig, CAI_PATTERN_RINGS, 4);
    cai_species_desc giant = cai_default_species_desc(rig->world);
    giant.radius = 0.6F;
    rig_use_species(rig, &giant);
    cai_creature outsider = add_standing(rig, xz(0, 8));
    uint64_t hash = rig_hash(rig);

    cai_herd_desc desc = player_herd_desc(rig);
    desc.spacing = 0.55F;
    assert_int_equal(cai_herd_set_desc(rig->world, herd.handle, &desc), CAI_ERROR_ARGUMENT);
    assert_non_null(strstr(cai_world_get_error(rig->world), "spacing"));
    assert_int_equal(cai_creature_join(rig->world, outsider, herd.handle), CAI_ERROR_ARGUMENT);
    assert_non_null(strstr(cai_world_get_error(rig->world), "spacing"));
    assert_int_equal(rig_hash(rig), hash);
    rig_close(rig);
}

static void count_teleports(test_rig *rig) {
    uint32_t *teleports = rig->user;
    for (uint32_t i = 0; i < rig->body_count; i++) {
        *teleports += (rig->bodies[i].pose.flags & CAI_POSE_TELEPORTED) != 0;
    }
    assert_all_on_the_floor(rig);
}

static void a_teleported_player_loses_each_member_once(void **state) {
    (void)state;
    for (uint32_t fetch = 0; fetch <= 1; fetch++) {
        test_rig *rig = rig_open(__func__);
        level_remove(&rig->level, rig->floor);
        level_floor(&rig->level, xz(-20, -20), xz(20, 20));
        /* The player arrives between a drop and a wall. */
        level_floor(&rig->level, xz(998.5F, -20), xz(1020, 20));
        level_wall(&rig->level, xz(990, -1.5F), xz(1020, -1.5F));
        test_herd herd = add_resting_herd(rig, CAI_PATTERN_RINGS, 12);
        cai_herd_desc desc = player_herd_desc(rig);
        desc.teleport_lost = fetch;
        assert_ok(rig, cai_herd_set_desc(rig->world, herd.handle, &desc));

        uint32_t teleports = 0;
        rig->user = &teleports;
        rig->after_tick = count_teleports;
        rig_teleport_player(rig, xz(1000, 0));
        rig_run(rig, 15);
        assert_near(teleports, fetch * herd.count, 0);
        for (uint32_t i = 0; i < herd.count; i++) {
            cai_pose pose = rig_pose(rig, herd.members[i]);
            assert_near(rig_count_events(rig, CAI_EVENT_LOST, pose.creature), 1, 0);
            assert_near(rig_count_events(rig, CAI_EVENT_FOUND, pose.creature), fetch, 0);
            if (fetch) {
                assert_int_equal(rig_event(rig, CAI_EVENT_FOUND, pose.creature, 0).value, 1);
                assert_at_most(apart(pose.position, rig->player_position), 15);
                assert_at_least(pose.position.z, -1.5);
            } else {
                assert_int_equal(pose.state, CAI_STATE_LOST);
            }
        }
        assert_at_most(rig->worst.overlap, 0.05);
        assert_at_most(rig->worst.wall_depth, 1 / 3.0);
        rig_close(rig);
    }
}

static void the_herd_keeps_up_with_a_running_player(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    test_herd herd = add_resting_herd(rig, CAI_PATTERN_RINGS, 12);
    for (int metres = 1; metres <= 120; metres++) {
        rig_walk(rig, xz((float)metres, 0), 4);
        assert_at_most(furthest_member(rig, &herd, rig->player_position), 10);
    }
    for (uint32_t i = 0; i < herd.count; i++) {
        assert_int_equal(rig_pose(rig, herd.members[i]).gait, CAI_GAIT_RUN);
    }
    assert_at_most(rig->event_count, 0);
    assert_at_most(rig->worst.overlap, 0.05);
    rig_close(rig);
}

static test_herd add_mixed_herd(test_rig *rig, cai_vec3 target) {
    rig_add_player(rig, target);
    cai_herd_desc desc = player_herd_desc(rig);
    desc.spacing = 2.2F;
    test_herd herd = add_herd(rig, &desc, 0);
    for (int i = 0; i < 10; i++) {
        cai_species_desc species = cai_default_species_desc(rig->world);
        species.radius = 0.2F + 0.2F * (float)(i % 5);
        rig_use_species(rig, &species);
        cai_vec3 offset = xz(i < 5 ? -1.1F : 1.1F, 2.2F * (float)(i % 5 - 2));
        add_member(rig, &herd, plus(times(target, 1.6F), offset));
    }
    return herd;
}

static void two_herds_of_mixed_sizes_cross(void **state) {
    (void)state;
    const cai_vec3 other_starts[] = {xz(12, 0.7F), xz(0, -13)};
    for (size_t trial = 0; trial < COUNT_OF(other_starts); trial++) {
        test_rig *rig = rig_open(__func__);
        test_herd first = add_mixed_herd(rig, other_starts[trial]);
        cai_actor other = rig->player;
        test_herd second = add_mixed_herd(rig, xz(-12, 0));
        rig_run(rig, 10);
        for (int tick = 1; tick <= 1200; tick++) {
            float share = 1 - (float)tick / 360;
            cai_vec3 position = times(other_starts[trial], share);
            assert_ok(rig, cai_actor_move(rig->world, other, &position));
            rig_move_player(rig, xz(-12 * share, 0));
            rig_tick(rig, RIG_TICK);
        }
        rig_run(rig, 10);
        assert_formed(rig, &first);
        assert_formed(rig, &second);
        assert_at_most(rig->worst.overlap, 0.15);
        rig_close(rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spinning_player_moves_nobody),
        cmocka_unit_test(nobody_swaps_on_an_arc_or_its_reverse),
        cmocka_unit_test(a_departure_or_a_join_moves_at_most_one_other),
        cmocka_unit_test(long_delays_stagger_without_overlap),
        cmocka_unit_test(all_pass_a_narrow_door_and_a_turn),
        cmocka_unit_test(goes_round_a_narrow_gap_that_the_player_went_round),
        cmocka_unit_test(a_wide_door_changes_nothing),
        cmocka_unit_test(a_resting_herd_parts_and_closes_up),
        cmocka_unit_test(spacing_below_a_body_is_refused),
        cmocka_unit_test(a_teleported_player_loses_each_member_once),
        cmocka_unit_test(the_herd_keeps_up_with_a_running_player),
        cmocka_unit_test(two_herds_of_mixed_sizes_cross),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
