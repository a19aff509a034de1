/* What makes a herd look alive: drifting and keeping together as it travels, and grazing as it rests. */
#include "cast.h"

typedef struct looseness {
    float mean_distance, most_distance; /* From their places. */
    float mean_angle;                   /* From the herd's heading, in degrees. */
} looseness;

static looseness travel(test_rig *rig) {
    const int samples = 40;
    test_herd herd = add_resting_herd(rig, CAI_PATTERN_RINGS, 12);
    rig_walk(rig, xz(15, 0), 2);
    looseness found = {0};
    for (int sample = 1; sample <= samples; sample++) {
        rig_walk(rig, xz(15 + (float)sample, 0), 2);
        for (uint32_t i = 0; i < herd.count; i++) {
            cai_pose pose = rig_pose(rig, herd.members[i]);
            float distance = apart(pose.position, rig_status(rig, herd.members[i]).destination);
            found.mean_distance += distance / (float)(samples * herd.count);
            found.most_distance = fmaxf(found.most_distance, distance);
            found.mean_angle += fabsf(asinf(pose.heading.z)) / DEGREES / (float)(samples * herd.count);
        }
    }
    run_until_resting(rig, &herd, 5);
    assert_formed(rig, &herd);
    assert_at_most(rig->worst.overlap, 0);
    return found;
}

static void members_drift_round_their_places(test_rig *rig) {
    looseness found = travel(rig);
    assert_between(found.mean_distance, 0.1, 0.3);
    assert_at_most(found.most_distance, 0.5);
    assert_between(found.mean_angle, 1.5, 8);
}

static void without_personality_the_pattern_is_exact(test_rig *rig) {
    use_plain_species(rig);
    looseness found = travel(rig);
    assert_at_most(found.most_distance, 0.05);
    assert_at_most(found.mean_angle, 0.1);
}

/* Seeds differ in where that falls between a member's thoughts. */
static void a_member_in_steady_travel_heeds_a_modifier_at_its_next_thought(test_rig *rig) {
    test_herd herd = add_resting_herd(rig, CAI_PATTERN_RINGS, 7);
    const float start = 20 + 0.2F * (float)rig->seed;
    rig_walk(rig, xz(start, 0), 2);
    cai_modifier halt = cai_default_modifier(rig->world);
    halt.overrides = CAI_OVERRIDE_SPEED;
    halt.speed_scale = 0.1F;
    for (uint32_t i = 0; i < herd.count; i++) {
        assert_ok(rig, cai_creature_set_modifier(rig->world, herd.members[i], 0, &halt, CAI_UNTIL_REMOVED));
    }
    rig_walk(rig, xz(start + 0.5F, 0), 2);
    for (uint32_t i = 0; i < herd.count; i++) {
        assert_at_most(rig_pose(rig, herd.members[i]).speed, 1.6);
    }
}

/* In single file the last of them would be 20 m behind. */
static void a_large_herd_takes_wide_doors_two_abreast(test_rig *rig) {
    test_herd herd = add_resting_herd(rig, CAI_PATTERN_RINGS, 24);
    const float half = rig_random(rig, 0.8F, 1);
    for (int door = 1; door <= 5; door++) {
        const float x = 7 * (float)door;
        level_solid(&rig->level, xz(x, half), xyz(x + 0.5F, 3, 20));
        level_solid(&rig->level, xz(x, -20), xyz(x + 0.5F, 3, -half));
    }
    rig_walk(rig, xz(38, 0), 3);
    assert_at_most(furthest_member(rig, &herd, rig->player_position), 14);
    assert_at_most(rig->worst.overlap, 0.05);
}

static void set_grazing(test_rig *rig, const test_herd *herd, float radius) {
    cai_herd_desc desc = player_herd_desc(rig);
    desc.graze_radius = radius;
    assert_ok(rig, cai_herd_set_desc(rig->world, herd->handle, &desc));
}

static void a_herd_grazes_where_it_rests_and_then_follows(test_rig *rig) {
    const int samples = 120;
    test_herd herd = add_resting_herd(rig, CAI_PATTERN_RINGS, 12);
    cai_vec3 centre = herd_status(rig, &herd).centre;
    set_grazing(rig, &herd, 2);
    float paused = 0;
    for (int sample = 0; sample < samples; sample++) {
        rig_run(rig, 0.5F);
        assert_at_most(furthest_member(rig, &herd, centre), 2 + 2 + 0.5);
        for (uint32_t i = 0; i < herd.count; i++) {
            paused += (float)(rig->bodies[i].pose.state == CAI_STATE_GRAZING) / (float)(samples * herd.count);
        }
    }
    assert_between(paused, 0.4, 0.85);
    for (uint32_t i = 0; i < herd.count; i++) {
        assert_at_least(rig->bodies[i].walked, 3);
    }
    assert_ok(rig, cai_creature_destroy(rig->world, herd.members[0]));
    herd.members[0] = herd.members[--herd.count];
    rig_walk(rig, xz(20, 0), 2);
    assert_at_most(furthest_member(rig, &herd, rig->player_position), 8);
    rig_run(rig, 10);
    set_grazing(rig, &herd, 0);
    run_until_resting(rig, &herd, 8);
    assert_formed(rig, &herd);
    assert_at_most(rig->worst.overlap, 0.05);
    assert_at_most(rig->event_count, 0);
}

int main(int count, char **words) {
    const test_trial trials[] = {TRIAL(members_drift_round_their_places, 3),
                                 TRIAL(without_personality_the_pattern_is_exact, 1),
                                 TRIAL(a_member_in_steady_travel_heeds_a_modifier_at_its_next_thought, 4),
                                 TRIAL(a_large_herd_takes_wide_doors_two_abreast, 3),
                                 TRIAL(a_herd_grazes_where_it_rests_and_then_follows, 3)};
    return run_trials(trials, COUNT_OF(trials), count, words);
}
