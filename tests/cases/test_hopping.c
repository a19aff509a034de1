/* A herd keeps up with a player who hops as it does with one who does not. */
#include "cast.h"

#define SPEED 3.5F
#define STRIDES 20
#define HOP_HEIGHT 1.0F
#define HOP_LENGTH (0.903F * SPEED)

/* The furthest that any member falls behind, when the first `hops` strides are jumps. */
static float worst_lag(test_rig *rig, int hops) {
    rig_add_player(rig, xz(0, 0));
    cai_herd_desc desc = player_herd_desc(rig);
    place_herd(rig, &desc, 16, 4, xz(-2, 0), EAST);
    rig_run(rig, 2);
    rig_walk(rig, xz(rig_random(rig, 8, 12), 0), SPEED);
    for (int stride = 0; stride < STRIDES; stride++) {
        cai_vec3 landing = plus(rig->player_position, xz(HOP_LENGTH, 0));
        if (stride < hops) {
            rig_jump(rig, landing, HOP_HEIGHT);
        } else {
            rig_walk(rig, landing, SPEED);
        }
        rig_walk(rig, plus(landing, xz(rig_random(rig, 0.5F, 1.5F), 0)), SPEED);
    }
    float lag = 0;
    for (uint32_t i = 0; i < rig->body_count; i++) {
        lag = fmaxf(lag, rig->bodies[i].furthest);
    }
    return lag;
}

static void a_herd_keeps_up_with_a_player_who_hops(test_rig *rig) {
    test_rig *control = rig_open_seeded("without_hops", rig->seed);
    float lag_without_hops = worst_lag(control, 0);
    rig_close(control);
    assert_at_most(lag_without_hops, 13);
    assert_at_most(worst_lag(rig, rig->seed % 2 ? STRIDES : 1), lag_without_hops + 1.5);
}

int main(int count, char **words) {
    return run_trials(&TRIAL(a_herd_keeps_up_with_a_player_who_hops, 4), 1, count, words);
}
