/* Roaming and flocking. */
#include "cast.h"

#define SAMPLES 600 /* Half a second apart. */

static float share_in_step(const bool *a, const bool *b) {
    int starts = 0;
    int together = 0;
    for (int i = 1; i < SAMPLES; i++) {
        starts += a[i - 1] && !a[i];
        together += a[i - 1] && !a[i] && b[i - 1] && !b[i];
    }
    return (float)together / (float)starts;
}

static void twenty_graze_in_a_pen(test_rig *rig) {
    level_room(&rig->level, xz(-15, -15), xz(15, 15));
    cai_roam_desc desc = cai_default_roam_desc(rig->world);
    desc.radius = 25; /* So that it is the fence that holds them. */
    cai_creature sheep[FLOCK];
    add_flock(rig, sheep, xz(0, 0), &desc);
    rig->tick = 0.1F;
    static bool stands[FLOCK][SAMPLES];
    int by_the_fence = 0;
    float drift = 0;
    for (int sample = 0; sample < SAMPLES; sample++) {
        rig_run(rig, 0.5F);
        for (int i = 0; i < FLOCK; i++) {
            cai_pose pose = rig_pose(rig, sheep[i]);
            stands[i][sample] = pose.speed < 0.05F;
            by_the_fence += level_wall_distance(&rig->level, pose.position) < 2;
        }
        assert_between(spread_of(rig, sheep, FLOCK), 1.8, 7);
        drift = fmaxf(drift, apart(centre_of(rig, sheep, FLOCK), xz(0, 0)));
    }
    for (int i = 0; i < FLOCK; i++) {
        int standing = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            standing += stands[i][sample];
        }
        assert_between((float)standing / SAMPLES, 0.4, 0.8);
        for (int other = 0; other < i; other++) {
            assert_at_most(share_in_step(stands[i], stands[other]), 0.35);
        }
    }
    assert_at_most((float)by_the_fence / (FLOCK * SAMPLES), 1.0 / 3);
    assert_at_least(drift, 4);
    assert_int_equal(rig->event_count, 0);
}

static void it_walks_home_and_keeps_within_its_radius(test_rig *rig) {
    const cai_vec3 home = xz(20, 0);
    cai_creature sheep = add_standing(rig, xz(0, 0), xz(0, 1));
    cai_roam_desc desc = cai_default_roam_desc(rig->world);
    desc.radius = 3;
    assert_ok(rig, cai_creature_roam(rig->world, sheep, &home, &desc));
    rig_run(rig, 25);
    rig_forget(rig);
    for (int second = 0; second < 90; second++) {
        rig_run(rig, 1);
        assert_at_most(apart(rig_position(rig, sheep), home), 3.1);
    }
    assert_at_least(rig_body_of(rig, sheep)->walked, 12);
}

static void a_zone_is_its_home_until_that_is_destroyed(test_rig *rig) {
    cai_zone_desc meadow = cai_default_zone_desc(rig->world);
    meadow.position = xz(10, 0);
    meadow.half_size = xyz(6, 1, 1.5F);
    cai_roam_desc desc = cai_default_roam_desc(rig->world);
    assert_ok(rig, cai_zone_create(rig->world, &meadow, NULL, &desc.zone));
    cai_creature sheep = add_standing(rig, xz(0, 0), xz(1, 0));
    assert_ok(rig, cai_creature_roam(rig->world, sheep, NULL, &desc));
    rig_run(rig, 120);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_ZONE_ENTERED, sheep), 1);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_ZONE_EXITED, sheep), 0);
    assert_at_least(rig_body_of(rig, sheep)->walked, 20);

    assert_ok(rig, cai_zone_destroy(rig->world, desc.zone));
    rig_run(rig, 10);
    assert_int_equal(rig_event(rig, CAI_EVENT_ORPHANED, sheep, 0).value, CAI_KIND_ZONE);
    rig_forget(rig);
    rig_run(rig, 20);
    assert_at_most(rig_body_of(rig, sheep)->walked, 0.01);
    assert_int_equal(rig->event_count, 0);
}

static void only_a_group_keeps_together(test_rig *rig) {
    const cai_vec3 home = xz(0, 0);
    cai_roam_desc desc = cai_default_roam_desc(rig->world);
    desc.radius = 40;
    cai_creature sheep[FLOCK];
    add_flock(rig, sheep, home, &desc);
    for (uint32_t i = FLOCK / 2; i < FLOCK; i++) {
        desc.group = i;
        assert_ok(rig, cai_creature_roam(rig->world, sheep[i], &home, &desc));
    }
    rig->tick = 0.1F;
    rig_run(rig, 120);
    assert_at_most(spread_of(rig, sheep, FLOCK / 2), 5);
    assert_at_least(spread_of(rig, sheep + FLOCK / 2, FLOCK / 2), 8);
}

static void it_stirs_in_a_small_stall_and_stays_on_a_plateau(test_rig *rig) {
    level_room(&rig->level, xz(-1.5F, -1.5F), xz(1.5F, 1.5F));
    level_solid(&rig->level, xyz(10, 0, -3), xyz(16, 2, 3));
    const cai_creature goats[] = {add_standing(rig, xz(0, 0), xz(1, 0)),
                                  add_standing(rig, xyz(13, 2, 0), xz(1, 0))};
    for (size_t i = 0; i < COUNT_OF(goats); i++) {
        assert_ok(rig, cai_creature_roam(rig->world, goats[i], NULL, NULL));
    }
    rig_run(rig, 90);
    assert_at_least(rig_body_of(rig, goats[0])->walked, 4);
    assert_at_least(rig_body_of(rig, goats[1])->walked, 8);
    assert_int_equal(rig->event_count, 0);
}

static void shut_out_of_home_they_graze_on_and_return_when_they_can(test_rig *rig) {
    level_room(&rig->level, xz(-6, -6), xz(6, 6));
    cai_creature sheep[FLOCK];
    add_flock(rig, sheep, xz(0, 0), NULL);
    const cai_vec3 home = xz(-25, 0);
    for (int i = 0; i < FLOCK; i++) {
        assert_ok(rig, cai_creature_roam(rig->world, sheep[i], &home, NULL));
    }
    rig->tick = 0.1F;
    rig_run(rig, 60);
    rig_forget(rig);
    int by_the_fence = 0;
    for (int second = 0; second < 60; second++) {
        rig_run(rig, 1);
        for (int i = 0; i < FLOCK; i++) {
            by_the_fence += rig_position(rig, sheep[i]).x < -4.5F;
        }
    }
    assert_at_most(by_the_fence, 60 * FLOCK / 3.0);
    for (int i = 0; i < FLOCK; i++) {
        assert_at_least(rig_body_of(rig, sheep[i])->walked, 4);
    }
    for (int i = 0; i < FLOCK; i++) {
        assert_ok(rig, cai_creature_teleport(rig->world, sheep[i], &(cai_vec3){-8, 0, (float)i - 10}, NULL));
    }
    rig_run(rig, 30);
    for (int i = 0; i < FLOCK; i++) {
        assert_at_most(apart(rig_position(rig, sheep[i]), home), 10.2);
    }
}

static void they_keep_clear_of_a_dog_that_lies_in_their_home(test_rig *rig) {
    use_senses(rig, 0, PLAYER_LAYER, 0);
    cai_creature sheep[FLOCK];
    add_flock(rig, sheep, xz(0, 0), NULL);
    add_player(rig, xz(-15, 0));
    rig_walk(rig, xz(rig_random(rig, -2, 4), 0), 3);
    rig->tick = 0.1F;
    rig_run(rig, 20);
    rig_forget(rig);
    rig_run(rig, 90);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_REACTED, ANY_CREATURE), 0);
    for (int i = 0; i < FLOCK; i++) {
        assert_at_least(rig_body_of(rig, sheep[i])->walked, 4);
    }
    rig_walk(rig, xz(-60, 0), 5);
    rig_run(rig, 45);
    for (int i = 0; i < FLOCK; i++) {
        assert_at_most(apart(rig_position(rig, sheep[i]), xz(0, 0)), 10.2);
    }
}

int main(int word_count, char **words) {
    const test_trial trials[] = {
        TRIAL(twenty_graze_in_a_pen, 4),
        TRIAL(it_walks_home_and_keeps_within_its_radius, 3),
        TRIAL(a_zone_is_its_home_until_that_is_destroyed, 3),
        TRIAL(shut_out_of_home_they_graze_on_and_return_when_they_can, 2),
        TRIAL(they_keep_clear_of_a_dog_that_lies_in_their_home, 3),
        TRIAL(only_a_group_keeps_together, 1),
        TRIAL(it_stirs_in_a_small_stall_and_stays_on_a_plateau, 3),
    };
    return run_trials(trials, COUNT_OF(trials), word_count, words);
}
