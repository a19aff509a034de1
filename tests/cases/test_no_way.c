/* Where there is truly no way, a creature says so. */
#include "cast.h"

#define STOREY 3.0F
#define CHASM 1.5F

static void lay_ground(test_rig *rig, float half) {
    *level_solid_of(&rig->level, rig->floor) = solid_between(xyz(-half, -0.3F, -half), xz(half, half));
}

static void a_herd_behind_a_chasm_is_lost(test_rig *rig) {
    level_remove(&rig->level, rig->floor);
    level_solid(&rig->level, xyz(-20, -10, -8), xz(0, 8));
    level_solid(&rig->level, xyz(CHASM, -10, -8), xz(30, 8));
    float line = rig_random(rig, -1, 1);
    rig_add_player(rig, xz(-8, line));
    cai_herd_desc desc = player_herd_desc(rig);
    desc.lost_distance = 8;
    desc.teleport_lost = rig->seed % 2;
    place_herd(rig, &desc, 12, 3, xz(-10, 0), EAST);
    rig_run(rig, 1);
    rig_walk(rig, xz(-0.4F, line), 3);
    rig_jump(rig, xz(CHASM + 0.4F, line), 1);
    rig_walk(rig, xz(CHASM + rig_random(rig, 8, 10), line), 3);
    rig_run(rig, 5);
    assert_at_least(rig_count_events(rig, CAI_EVENT_LOST, ANY_CREATURE), 12);
    rig_run(rig, 15);
    assert_false(raised(rig, CAI_EVENT_FELL, ANY_CREATURE));
    for (const rig_body *body = rig->bodies; body < rig->bodies + rig->body_count; body++) {
        assert_true(raised(rig, CAI_EVENT_LOST, body->pose.creature));
        if (desc.teleport_lost) {
            assert_at_least(body->pose.position.x, CHASM);
            assert_at_most(apart(body->pose.position, rig->player_position), 8);
        } else {
            assert_int_equal(body->pose.state, CAI_STATE_LOST);
        }
    }
}

static void a_pet_under_a_balcony_is_lost_and_rests(test_rig *rig) {
    lay_ground(rig, 20);
    level_solid(&rig->level, xyz(0, STOREY - 0.2F, -5), xyz(10, STOREY, 5));
    float line = rig_random(rig, -2, 2);
    rig_add_player(rig, xz(-7, line));
    cai_herd_desc desc = player_herd_desc(rig);
    cai_creature pet = place_herd(rig, &desc, 1, 1, xz(-9, line), EAST).members[0];
    rig_run(rig, 1);
    rig_walk(rig, xz(-2.5F, line), 3);
    cai_vec3 spot = xyz(rig_random(rig, 4, 7), STOREY, line);
    if (rig->seed % 2) {
        rig_teleport_player(rig, spot);
    } else {
        rig_jump(rig, xyz(0.8F, STOREY, line), STOREY + 0.6F);
        rig_walk(rig, spot, 3);
    }
    rig_run(rig, 20);
    reset_odometers(rig);
    rig_run(rig, 10);
    assert_at_most(rig_body_of(rig, pet)->walked, 0.1);
    assert_true(raised(rig, CAI_EVENT_LOST, pet));
    assert_int_equal(rig_pose(rig, pet).state, CAI_STATE_LOST);
}

static void a_pet_is_lost_when_its_owner_rises_out_of_reach(test_rig *rig) {
    lay_ground(rig, 12);
    rig_add_player(rig, xz(0, 0));
    cai_herd_desc desc = player_herd_desc(rig);
    cai_creature pet = place_herd(rig, &desc, 1, 1, xz(-2, 0), EAST).members[0];
    rig_run(rig, 3);
    rig_walk(rig, xyz(0, 2 * STOREY, 0), 2);
    level_piece platform = level_solid(&rig->level, xyz(-1, 2 * STOREY - 0.2F, -1), xyz(3, 2 * STOREY, 1));
    rig_run(rig, 10);
    assert_int_equal(rig_pose(rig, pet).state, CAI_STATE_LOST);
    level_remove(&rig->level, platform);
    rig_walk(rig, xz(0, 0), 2);
    rig_run(rig, 5);
    assert_int_equal(rig_pose(rig, pet).state, CAI_STATE_IDLE);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_LOST, pet), 1);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_FOUND, pet), 1);
}

/* Two herds are fetched at once, to where others stand. */
static void members_are_fetched_clear_of_everybody(test_rig *rig) {
    rig_add_player(rig, xz(0, 0));
    cai_herd_desc desc = player_herd_desc(rig);
    desc.teleport_lost = 1;
    const test_herd herds[] = {place_herd(rig, &desc, 8, 2, xz(-2, 3), EAST),
                               place_herd(rig, &desc, 8, 2, xz(-2, -3), EAST)};
    for (int i = 0; i < 16; i++) {
        int row = i / 4;
        place_standing(rig, jitter(rig, xz(148 - 1.3F * (float)row, 1.3F * (float)(i % 4) - 2), 0.2F, 0.2F));
    }
    rig_teleport_player(rig, xz(150, 0));
    rig_run(rig, 5);
    assert_at_most(rig->worst.overlap, 0.02);
    assert_at_most(rig->worst.player_overlap, 0.02);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_FOUND, ANY_CREATURE), 16);
    assert_at_most(furthest_member(rig, &herds[0], rig->player_position), 10);
    assert_at_most(furthest_member(rig, &herds[1], rig->player_position), 10);
}

static void a_goal_upstairs_is_not_reached_from_below(test_rig *rig) {
    lay_ground(rig, 15);
    level_solid(&rig->level, xyz(-4, STOREY - 0.2F, -4), xyz(4, STOREY, 4));
    cai_vec3 side = bearing(rig_random_angle(rig));
    cai_vec3 goal = jitter(rig, xyz(0, STOREY, 1), 2, 0);
    cai_creature creature = add_going(rig, times(side, rig_random(rig, 6, 10)), goal, CAI_GAIT_WALK);
    rig_run(rig, 40);
    assert_false(raised(rig, CAI_EVENT_ARRIVED, creature));
    assert_true(raised(rig, CAI_EVENT_STUCK, creature));
    rig_send(rig, creature, xz(goal.x, -2), CAI_GAIT_WALK);
    assert_true(rig_run_until(rig, CAI_EVENT_ARRIVED, 20));
}

static void open_trapdoor(test_rig *rig, cai_vec3 middle, float seconds) {
    const cai_vec3 low = plus(middle, xyz(-0.4F, -0.3F, -0.4F));
    const cai_vec3 high = plus(middle, xz(0.4F, 0.4F));
    level_remove(&rig->level, rig->floor);
    level_solid(&rig->level, xyz(-40, low.y, -20), xz(low.x, 20));
    level_solid(&rig->level, xyz(high.x, low.y, -20), xz(40, 20));
    level_solid(&rig->level, xyz(-40, low.y, -20), xz(40, low.z));
    level_solid(&rig->level, xyz(-40, low.y, high.z), xz(40, 20));
    rig_announce(rig, low, high);
    rig_run(rig, seconds);
    level_solid(&rig->level, low, high);
    rig_announce(rig, low, high);
}

static void a_member_that_falls_for_ever_is_lost(test_rig *rig) {
    rig_add_player(rig, xz(0, 0));
    cai_herd_desc desc = player_herd_desc(rig);
    desc.teleport_lost = rig->seed % 2;
    test_herd herd = place_herd(rig, &desc, 6, 3, jitter(rig, xz(-2.5F, 0), 0, 0.1F), EAST);
    rig_run(rig, 8);
    cai_creature faller = herd.members[rig_random_index(rig, herd.count)];
    cai_vec3 feet = rig_position(rig, faller);
    open_trapdoor(rig, xz(feet.x, feet.z), 1.5F);
    if (rig->seed & 2) {
        rig_walk(rig, xz(20, 0), 20 / 8.5F);
    } else {
        rig_run(rig, 8.5F);
    }
    assert_true(raised(rig, CAI_EVENT_FELL, faller) && raised(rig, CAI_EVENT_LOST, faller));
    rig_run(rig, 15);
    assert_int_equal(raised(rig, CAI_EVENT_FOUND, faller), desc.teleport_lost);
    for (const rig_body *body = rig->bodies; body < rig->bodies + rig->body_count; body++) {
        bool there =
            fabsf(body->pose.position.y) < 0.05F && apart(body->pose.position, rig->player_position) < 8;
        assert_int_equal(there, desc.teleport_lost || body->pose.creature.id != faller.id);
    }
}

int main(int count, char **words) {
    const test_trial trials[] = {
        TRIAL(a_herd_behind_a_chasm_is_lost, 4),
        TRIAL(a_pet_under_a_balcony_is_lost_and_rests, 12),
        TRIAL(a_pet_is_lost_when_its_owner_rises_out_of_reach, 1),
        TRIAL(members_are_fetched_clear_of_everybody, 4),
        TRIAL(a_goal_upstairs_is_not_reached_from_below, 4),
        TRIAL(a_member_that_falls_for_ever_is_lost, 8),
    };
    return run_trials(trials, COUNT_OF(trials), count, words);
}
