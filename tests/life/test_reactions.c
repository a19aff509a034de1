/* Chasing and investigating, and going back to what it did. */
#include "cast.h"

static void assert_looks_round(test_rig *rig, cai_creature guard) {
    const cai_vec3 sides[] = {xz(1, 0), xz(0, 1), xz(-1, 0), xz(0, -1)};
    uint32_t seen = 0;
    while (rig_pose(rig, guard).state == CAI_STATE_SEARCHING) {
        for (size_t i = 0; i < COUNT_OF(sides); i++) {
            seen |= (uint32_t)(angle_between(look_of(rig, guard), sides[i]) < 60 * DEGREES) << i;
        }
        rig_tick(rig, rig->tick);
    }
    assert_int_equal(seen, 15);
}

static void assert_returns_to_its_post(test_rig *rig, cai_creature guard) {
    assert_true(rig_run_until(rig, CAI_EVENT_CALMED, 30));
    rig_run(rig, 1);
    assert_at_most(apart(rig_position(rig, guard), xz(0, 0)), 0.15);
    assert_at_most(angle_between(rig_pose(rig, guard).heading, xz(1, 0)), 0.01);
}

static void it_searches_the_last_known_place_and_returns(test_rig *rig) {
    level_wall(&rig->level, xz(11, 1), xz(11, 30));
    level_wall(&rig->level, xz(11, 4), xz(13.5F, 4));
    use_senses(rig, 0, 0, PLAYER_LAYER);
    cai_creature guard = add_standing(rig, xz(0, 0), xz(1, 0));
    add_player(rig, xz(14, 0));
    rig_run(rig, 0.3F);
    const cai_vec3 way[] = {xz(14, 5), xz(11.5F, 6)};
    rig_walk_along(rig, way, COUNT_OF(way), 5);
    assert_true(run_until_state(rig, guard, CAI_STATE_SEARCHING, 10));
    cai_percept known;
    assert_ok(rig, cai_creature_get_percepts(rig->world, guard, &known, sizeof known, 1, NULL));
    assert_at_most(apart(known.position, xz(14, 1.3F)), 0.7);
    assert_at_most(apart(known.position, rig_position(rig, guard)), 0.7);
    assert_looks_round(rig, guard);
    assert_returns_to_its_post(rig, guard);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_REACTED, guard), 1);
    assert_int_equal(rig_event(rig, CAI_EVENT_REACTED, guard, 0).value, CAI_REACTION_CHASE);
}

static void it_goes_to_a_noise_behind_a_wall(test_rig *rig) {
    level_wall(&rig->level, xz(-3, -4), xz(-3, 4));
    use_senses(rig, 0, 0, PLAYER_LAYER);
    cai_creature guard = add_standing(rig, xz(0, 0), xz(1, 0));
    make_noise(rig, xz(-6, 0), 10);
    assert_true(run_until_state(rig, guard, CAI_STATE_SEARCHING, 20));
    assert_int_equal(rig_event(rig, CAI_EVENT_REACTED, guard, 0).value, CAI_REACTION_INVESTIGATE);
    assert_at_most(apart(rig_position(rig, guard), xz(-6, 0)), 0.6);
    assert_at_most(rig->worst.speed, 2.3);
    assert_looks_round(rig, guard);
    assert_returns_to_its_post(rig, guard);
}

static void a_noise_that_goes_on_keeps_it_searching(test_rig *rig) {
    use_senses(rig, 0, 0, PLAYER_LAYER);
    cai_creature guard = add_standing(rig, xz(0, 0), xz(1, 0));
    for (int tick = 0; tick < 20 * 60; tick++) {
        if (tick % 20 == 0) {
            make_noise(rig, xz(-6, 0), 10);
        }
        rig_tick(rig, rig->tick);
        assert_true(tick < 8 * 60 || rig_pose(rig, guard).state == CAI_STATE_SEARCHING);
    }
    assert_returns_to_its_post(rig, guard);
}

static void it_catches_once_and_calls_a_fellow(test_rig *rig) {
    use_senses(rig, 0, 0, PLAYER_LAYER);
    cai_creature guard = add_standing(rig, xz(0, 0), xz(1, 0));
    cai_creature fellow = add_standing(rig, xz(-2, 0), xz(-1, 0));
    cai_creature distant = add_standing(rig, xz(-12, 0), xz(-1, 0));
    add_player(rig, xz(8, 0));
    rig_walk(rig, xz(20, 4), 2);
    rig_run(rig, 3);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_CAUGHT, guard), 1);
    assert_int_equal(rig_event(rig, CAI_EVENT_CAUGHT, guard, 0).subject, rig->player.id);
    assert_int_equal(rig_event(rig, CAI_EVENT_NOTICED, fellow, 0).value, CAI_SENSE_ALARM);
    assert_at_most(apart(rig_position(rig, fellow), rig->player_position), 2);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_NOTICED, distant), 0);
}

static void the_curious_have_one_look(test_rig *rig) {
    cai_species_desc desc = cai_default_species_desc(rig->world);
    desc.investigates = PLAYER_LAYER;
    rig_use_species(rig, &desc);
    cai_creature cow = add_standing(rig, xz(0, 0), xz(1, 0));
    add_player(rig, xz(8, 0));
    assert_true(run_until_state(rig, cow, CAI_STATE_SEARCHING, 10));
    assert_between(apart(rig_position(rig, cow), rig->player_position), 1, 3);
    assert_returns_to_its_post(rig, cow);
    rig_run(rig, 20);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_REACTED, cow), 1);
}

static void every_behaviour_goes_on_afterwards(test_rig *rig) {
    cai_herd_desc herd = cai_default_herd_desc(rig->world);
    cai_path_desc path = cai_default_path_desc(rig->world);
    herd.target = path.target = add_player(rig, xz(0, 0));
    const cai_vec3 nodes[] = {xz(-10, 2), xz(10, 2)};
    const cai_vec3 goal = xz(30, 0);
    cai_creature_desc member = rig_creature_desc(rig, xz(-2, -1), xz(1, 0));
    cai_creature_desc follower = rig_creature_desc(rig, xz(-2, 2), xz(1, 0));
    assert_ok(rig, cai_herd_create(rig->world, &herd, &member.herd));
    assert_ok(rig, cai_path_create(rig->world, &path, nodes, 2, NULL, 0, &follower.path));
    const cai_creature all[] = {rig_add(rig, &member), rig_add(rig, &follower),
                                add_standing(rig, xz(3, 0), xz(1, 0)),
                                rig_add_walker(rig, xz(0, -20), xz(1, 0), CAI_BIAS_NONE)};
    rig_send(rig, all[2], goal, CAI_GAIT_WALK);
    rig_run(rig, 2);
    cai_vec3 bushes[COUNT_OF(all)];
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        bushes[i] = plus(rig_position(rig, all[i]), xz(0, i == 1 ? 8 : -8));
        assert_ok(rig, cai_creature_investigate(rig->world, all[i], &bushes[i]));
    }
    rig_run(rig, 7);
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        assert_int_equal(rig_pose(rig, all[i]).state, CAI_STATE_SEARCHING);
        assert_at_most(apart(rig_position(rig, all[i]), bushes[i]), 0.6);
    }
    rig_run(rig, 25);
    assert_at_most(apart(rig_position(rig, all[0]), xz(0, 0)), 4);
    assert_near(rig_position(rig, all[1]).z, 2, 0.5);
    assert_at_most(apart(rig_position(rig, all[2]), goal), 0.2);
    assert_int_equal(rig_pose(rig, all[3]).state, CAI_STATE_WALKING);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_CALMED, ANY_CREATURE), COUNT_OF(all));
}

static void the_host_can_end_a_reaction(test_rig *rig) {
    use_senses(rig, 0, 0, PLAYER_LAYER);
    cai_creature guard = add_standing(rig, xz(0, 0), xz(1, 0));
    add_player(rig, xz(12, 0));
    assert_true(run_until_state(rig, guard, CAI_STATE_CHASING, 2));
    rig_teleport_player(rig, xz(100, 0));
    assert_ok(rig, cai_creature_calm(rig->world, guard));
    rig_run(rig, 2);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_LOST_SIGHT, guard), 1);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_CALMED, guard), 1);
    assert_int_equal(rig_pose(rig, guard).state, CAI_STATE_IDLE);

    assert_ok(rig, cai_creature_investigate(rig->world, guard, &(cai_vec3){0, 0, 30}));
    rig_run(rig, 2);
    assert_ok(rig, cai_creature_stop(rig->world, guard));
    rig_send(rig, guard, xz(-3, 0), CAI_GAIT_WALK);
    assert_true(rig_run_until(rig, CAI_EVENT_ARRIVED, 6));
    assert_int_equal(rig_count_events(rig, CAI_EVENT_CALMED, guard), 2);
}

int main(int word_count, char **words) {
    const test_trial trials[] = {
        TRIAL(a_noise_that_goes_on_keeps_it_searching, 2),
        TRIAL(it_searches_the_last_known_place_and_returns, 4),
        TRIAL(it_goes_to_a_noise_behind_a_wall, 4),
        TRIAL(it_catches_once_and_calls_a_fellow, 4),
        TRIAL(the_curious_have_one_look, 4),
        TRIAL(every_behaviour_goes_on_afterwards, 3),
        TRIAL(the_host_can_end_a_reaction, 1),
    };
    return run_trials(trials, COUNT_OF(trials), word_count, words);
}
