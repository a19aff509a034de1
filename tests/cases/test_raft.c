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

static cai_vec3 on_deck(const test_solid *deck, cai_vec3 point) {
    cai_vec3 offset = minus(point, deck->centre);
    return xyz(dot(offset, deck->axes[0]), dot(offset, deck->axes[1]), dot(offset, deck->axes[2]));
}

/* The player stands at `spot` of the deck, which moves by `step` in each tick. */
static void sail(test_rig *rig, cai_vec3 *spot, cai_vec3 step, int seconds) {
    test_solid *deck = level_solid_of(&rig->level, rig->floor);
    for (int frame = 0; frame < seconds * 60; frame++) {
        test_solid next = *deck;
        solid_turn(&next, xyz(0, 1, 0), deck->spin * RIG_TICK);
        *spot = plus(*spot, step);
        cai_vec3 offset = plus(plus(times(next.axes[0], spot->x), times(next.axes[1], spot->y)),
                               times(next.axes[2], spot->z));
        rig_move_player(rig, plus(plus(deck->centre, times(deck->velocity, RIG_TICK)), offset));
        rig_tick(rig, RIG_TICK);
    }
}

/* A ferry, a lift and a turntable, whose motion the host reports only in its hits. */
static void a_herd_rests_and_follows_on_a_moving_floor(test_rig *rig) {
    test_solid *deck = level_solid_of(&rig->level, rig->floor);
    rig->level.names_colliders = true;
    *deck = solid_between(xyz(-12, -0.5F, -12), xz(12, 12));
    rig_add_player(rig, xz(0, 0));
    cai_herd_desc desc = player_herd_desc(rig);
    test_herd herd = place_herd(rig, &desc, rig->seed > 3 ? 1 : 7, 3, xz(-2, 0), EAST);
    rig_run(rig, 5);
    deck->velocity = times(bearing(rig_random_angle(rig)), rig->seed % 3 == 0 ? 2 : 0);
    deck->velocity.y = rig->seed % 3 == 1 ? 1 : 0;
    deck->spin = rig->seed % 3 == 2 ? 0.2F : 0;
    rig_announce(rig, xyz(-12, -0.5F, -12), xz(12, 12));
    cai_vec3 spot = on_deck(deck, rig->player_position);
    for (int leg = 0; leg < 2; leg++) {
        sail(rig, &spot, xz(0, 0), 5);
        cai_vec3 before[7];
        for (uint32_t i = 0; i < herd.count; i++) {
            before[i] = on_deck(deck, rig->bodies[i].pose.position);
        }
        sail(rig, &spot, xz(0, 0), 10);
        for (uint32_t i = 0; i < herd.count; i++) {
            assert_at_most(distance_between(on_deck(deck, rig->bodies[i].pose.position), before[i]), 0.05);
            assert_int_equal(rig->bodies[i].pose.state, CAI_STATE_IDLE);
        }
        assert_true(herd_status(rig, &herd).resting);
        assert_at_most(furthest_member(rig, &herd, rig->player_position), 7);
        sail(rig, &spot, xz(0, 2 * RIG_TICK), 4 * (1 - leg));
    }
    assert_false(raised(rig, CAI_EVENT_LOST, ANY_CREATURE));
}

int main(int count, char **words) {
    const test_trial trials[] = {TRIAL(a_herd_on_a_raft_stands_still, 6),
                                 TRIAL(a_herd_rests_and_follows_on_a_moving_floor, 6)};
    return run_trials(trials, COUNT_OF(trials), count, words);
}
