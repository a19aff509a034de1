/* Creatures that are sent past each other. */
#include "cast.h"

static void two_groups_pass_in_a_corridor(test_rig *rig) {
    build_corridor(rig, 3);
    cai_creature creatures[12];
    cai_vec3 goals[12];
    for (int i = 0; i < 12; i++) {
        cai_vec3 way = i < 6 ? EAST : WEST;
        int row = i % 6 / 2;
        cai_vec3 start = jitter(rig, xz(-way.x * (5 + 1.2F * (float)row), i % 2 ? 0.7F : -0.7F), 0.1F, 0.2F);
        goals[i] = plus(start, times(way, 16));
        creatures[i] = add_going(rig, start, goals[i], CAI_GAIT_WALK);
    }
    rig_run(rig, 30);
    for (int i = 0; i < 12; i++) {
        assert_arrived(rig, creatures[i], goals[i], 1);
    }
}

static void one_parked_by_a_wall_is_passed_on_the_open_side(test_rig *rig) {
    level_solid(&rig->level, xz(-15, -10), xyz(15, 3, 0));
    add_standing(rig, xz(0, rig_random(rig, 0.4F, 0.85F)));
    cai_vec3 goal = xz(rig->seed % 2 ? 5 : -5, rig_random(rig, 0.35F, 0.85F));
    cai_creature passer = add_going(rig, xz(-goal.x, goal.z), goal, CAI_GAIT_WALK);
    rig_run(rig, 12);
    assert_arrived(rig, passer, goal, 0.5F);
    assert_at_most(rig_body_of(rig, passer)->deepest, 0.1);
}

static void a_big_one_and_many_small_ones_cross(test_rig *rig) {
    cai_creature creatures[25];
    cai_vec3 goals[25] = {jitter(rig, xz(10, 0), 0, 1)};
    rig_use_size(rig, 1.2F, 2.5F);
    creatures[0] = add_going(rig, xz(-6, goals[0].z), goals[0], CAI_GAIT_WALK);
    rig_use_size(rig, 0.2F, 0.6F);
    for (int i = 1; i < 25; i++) {
        int row = (i - 1) / 6;
        cai_vec3 start = jitter(rig, xz(3 + 0.8F * (float)row, 0.8F * ((float)(i % 6) - 2.5F)), 0.15F, 0.15F);
        goals[i] = xz(2 * start.x - 19, 2 * start.z);
        creatures[i] = add_going(rig, start, goals[i], CAI_GAIT_WALK);
    }
    rig_run(rig, 30);
    for (int i = 0; i < 25; i++) {
        assert_arrived(rig, creatures[i], goals[i], 1);
    }
}

int main(int count, char **words) {
    const test_trial trials[] = {
        TRIAL(two_groups_pass_in_a_corridor, 6),
        TRIAL(one_parked_by_a_wall_is_passed_on_the_open_side, 20),
        TRIAL(a_big_one_and_many_small_ones_cross, 4),
    };
    return run_trials(trials, COUNT_OF(trials), count, words);
}
