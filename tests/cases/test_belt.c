/* Walls hold a creature that the host carries. */
#include "cast.h"

static void a_wall_over_a_belt_holds_a_rider(test_rig *rig) {
    level_solid(&rig->level, xz(0, -30), xyz(0.2F, 3, 30));
    float speed = rig_random(rig, 0.8F, 3);
    cai_creature rider = place_standing(rig, jitter(rig, xz(-2.5F, 0), 0.5F, 0));
    rig_run(rig, 0.5F);
    while (rig->time < 6.5) {
        rig_carry(rig, rider, xz(speed * RIG_TICK, 0));
        rig_tick(rig, RIG_TICK);
    }
    assert_between(rig_position(rig, rider).x, -1, 0);
    assert_at_most(rig_body_of(rig, rider)->deepest, 0.15);
}

int main(int count, char **words) {
    return run_trials(&TRIAL(a_wall_over_a_belt_holds_a_rider, 12), 1, count, words);
}
