/* A herd that the host carries along with its player is at rest. */
#include "cast.h"

static void drift(test_rig *rig, const test_herd *herd, cai_vec3 velocity, int seconds) {
    cai_vec3 step = times(velocity, RIG_TICK);
    for (int frame = 0; frame < seconds * 60; frame++) {
        level_move(&rig->level, rig->floor, step);
        rig_move_player(rig, plus(rig->player_position, step));
        for (uint32_t i = 0; i < herd->count; i++) {
            rig_carry(rig, herd->members[i], step);
        }
        rig_tick(rig, RIG_TICK);
    }
}

static void a_herd_on_a_raft_stands_still(test_rig *rig) {
    *level_solid_of(&rig->level, rig->floor) = solid_between(xyz(-8, -0.5F, -8), xz(8, 8));
    rig_add_player(rig, xz(0, 0));
    cai_herd_desc desc = player_herd_desc(rig);
    test_herd herd = place_herd(rig, &desc, 6, 3, xz(-2, 0), EAST);
    rig_run(rig, 5);
    cai_vec3 way = bearing(rig_random_angle(rig));
    cai_vec3 velocity = times(way, rig_random(rig, 0.5F, 2));
    drift(rig, &herd, velocity, 5);
    reset_odometers(rig);
    drift(rig, &herd, velocity, 10);
    assert_at_most(furthest_member(rig, &herd, rig->player_position), 7);
    for (const rig_body *body = rig->bodies; body < rig->bodies + rig->body_count; body++) {
        assert_near(body->pose.position.y, 0, 0.05);
        assert_at_most(body->walked, 0.1);
        assert_int_equal(body->pose.gait, CAI_GAIT_IDLE);
    }
}

int main(int count, char **words) {
    return run_trials(&TRIAL(a_herd_on_a_raft_stands_still, 6), 1, count, words);
}
