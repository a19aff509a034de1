/* Facing, looks, and velocity in the pose. */
#include "cast.h"

static void one_that_stands_turns_at_its_turn_rate(test_rig *rig) {
    cai_species_desc desc = cai_default_species_desc(rig->world);
    desc.turn_rate = 2;
    rig_use_species(rig, &desc);
    cai_creature creature = add_standing(rig, xz(0, 0), xz(1, 0));
    const cai_vec3 point = xz(-3, 3);
    assert_ok(rig, cai_creature_face(rig->world, creature, &point));
    rig_run(rig, 0.5F);
    assert_near(fabsf(rig_pose(rig, creature).turn_rate), 2, 0.05);
    rig_run(rig, 2);
    assert_at_most(angle_between(rig_pose(rig, creature).heading, point), 0.001);
    assert_at_most(angle_between(look_of(rig, creature), point), 0.001);
    assert_at_most(rig_body_of(rig, creature)->walked, 0);
    assert_true(rig_pose(rig, creature).flags & CAI_POSE_RESTING);
}

static void one_that_walks_turns_only_its_head(test_rig *rig) {
    cai_creature twins[2];
    for (int i = 0; i < 2; i++) {
        cai_creature_desc desc = rig_creature_desc(rig, xz(0, 20 * (float)i), xz(1, 0));
        desc.seed = rig->seed;
        twins[i] = rig_add(rig, &desc);
        rig_send(rig, twins[i], xz(30, 20 * (float)i), CAI_GAIT_WALK);
    }
    const cai_vec3 point = xz(10, -4);
    assert_ok(rig, cai_creature_face(rig->world, twins[0], &point));
    rig_run(rig, 0.5F);
    while (rig_position(rig, twins[0]).x < 11) {
        rig_tick(rig, rig->tick);
        cai_pose pose = rig_pose(rig, twins[0]);
        assert_at_most(angle_between(look_of(rig, twins[0]), minus(point, pose.position)), 3 * DEGREES);
        assert_near(pose.speed, rig_pose(rig, twins[1]).speed, 1e-3);
        assert_at_most(distance_between(pose.velocity, times(pose.heading, pose.speed)), 0.01);
    }
    rig_run(rig, 4);
    assert_near(angle_between(look_of(rig, twins[0]), xz(1, 0)), 2, 0.05);
}

static void it_watches_a_target_while_that_exists(test_rig *rig) {
    cai_creature creature = add_standing(rig, xz(0, 0), xz(1, 0));
    assert_ok(rig, cai_creature_watch(rig->world, creature, add_player(rig, xz(3, 0)).id));
    const cai_vec3 way[] = {xz(0, 3), xz(-3, 0), xz(0, -3)};
    rig_walk_along(rig, way, COUNT_OF(way), 2);
    assert_at_most(angle_between(rig_pose(rig, creature).heading, xz(0, -1)), 0.1);
    assert_ok(rig, cai_actor_destroy(rig->world, rig->player));
    float widest = 0;
    for (int i = 0; i < 60; i++) {
        rig_run(rig, 0.5F);
        widest = fmaxf(widest, angle_between(look_of(rig, creature), rig_pose(rig, creature).heading));
    }
    assert_at_least(widest, 0.3);
}

static void idle_glances_are_smooth_and_come_from_personality(test_rig *rig) {
    const cai_creature lively[] = {add_standing(rig, xz(0, 0), xz(1, 0)),
                                   add_standing(rig, xz(0, 5), xz(1, 0))};
    cai_species_desc desc = cai_default_species_desc(rig->world);
    desc.personality = 0;
    rig_use_species(rig, &desc);
    cai_creature plain = add_standing(rig, xz(0, 10), xz(1, 0));
    rig_run(rig, 0.5F);
    float widest = 0;
    float furthest_apart = 0;
    for (int tick = 0; tick < 3000; tick++) {
        cai_vec3 last = look_of(rig, lively[0]);
        rig_tick(rig, 0.01F);
        cai_vec3 look = look_of(rig, lively[0]);
        assert_at_most(angle_between(look, last), 0.08);
        assert_at_most(angle_between(look_of(rig, plain), xz(1, 0)), 0);
        assert_true(rig_pose(rig, lively[0]).flags & CAI_POSE_RESTING);
        widest = fmaxf(widest, angle_between(look, xz(1, 0)));
        furthest_apart = fmaxf(furthest_apart, angle_between(look, look_of(rig, lively[1])));
    }
    assert_between(widest, 0.3, 0.901);
    assert_at_least(furthest_apart, 0.3);
}

static void velocity_includes_a_fall(test_rig *rig) {
    cai_creature creature = add_standing(rig, xyz(0, 20, 0), xz(1, 0));
    rig_run(rig, 1);
    assert_near(rig_pose(rig, creature).velocity.y, -9.8, 0.5);
}

int main(int word_count, char **words) {
    const test_trial trials[] = {
        TRIAL(one_that_stands_turns_at_its_turn_rate, 1),
        TRIAL(one_that_walks_turns_only_its_head, 3),
        TRIAL(it_watches_a_target_while_that_exists, 2),
        TRIAL(idle_glances_are_smooth_and_come_from_personality, 3),
        TRIAL(velocity_includes_a_fall, 1),
    };
    return run_trials(trials, COUNT_OF(trials), word_count, words);
}
