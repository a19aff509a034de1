/* A body that a door, crate or block has entered is eased out. The host announces each change. */
#include "cast.h"

#define CLEAR 0.05 /* Metres of depth that count as none. */

/* Announces the box that the solid sweeps in each tick. */
static void slide(test_rig *rig, level_piece piece, cai_vec3 offset, float speed) {
    test_solid *solid = level_solid_of(&rig->level, piece);
    long ticks = lroundf(sqrtf(dot(offset, offset)) / (speed * RIG_TICK));
    cai_vec3 step = times(offset, 1 / (float)ticks);
    cai_vec3 reach = plus(solid_reach(solid), xz(fabsf(step.x), fabsf(step.z)));
    for (; ticks > 0; ticks--) {
        level_move(&rig->level, piece, step);
        rig_announce(rig, minus(solid->centre, reach), plus(solid->centre, reach));
        rig_tick(rig, RIG_TICK);
    }
}

static void assert_walks_to(test_rig *rig, cai_creature creature, cai_vec3 goal) {
    rig_send(rig, creature, goal, CAI_GAIT_WALK);
    run_until_all_arrive(rig, 15);
    assert_at_most(apart(rig_position(rig, creature), goal), 1);
    assert_near(rig_position(rig, creature).y, 0, CLEAR);
}

static void a_closing_door_leaves_it_on_one_side(test_rig *rig) {
    level_solid(&rig->level, xz(-0.2F, -10), xyz(0.2F, 3, -1));
    level_solid(&rig->level, xz(-0.2F, 1), xyz(0.2F, 3, 10));
    level_piece door = level_solid(&rig->level, xz(-0.2F, 1), xyz(0.2F, 3, 3));
    cai_vec3 start = jitter(rig, xz(0, 0), 0.4F, 0.6F);
    cai_creature creature = place_standing(rig, start);
    rig_run(rig, 1);
    slide(rig, door, xz(0, -2), 4);
    rig_run(rig, 1.5F);
    rig_forget(rig);
    rig_run(rig, 2);
    assert_at_most(rig_body_of(rig, creature)->deepest, CLEAR);
    assert_near(rig_position(rig, creature).y, 0, CLEAR);
    assert_at_most(apart(rig_position(rig, creature), start), 3);
}

static void a_sliding_crate_leaves_it_on_the_floor(test_rig *rig) {
    level_piece crate =
        level_solid(&rig->level, xz(-3.5F, -0.5F), xyz(-2.5F, rig_random(rig, 0.5F, 1.3F), 0.5F));
    float angle = rig_random_angle(rig);
    level_turn_solids(&rig->level, angle);
    cai_vec3 start = turned_left(jitter(rig, xz(0, 0), 0, 0.6F), angle);
    cai_creature creature = place_standing(rig, start);
    rig_run(rig, 1);
    cai_vec3 offset = times(bearing(angle), rig_random(rig, 2.5F, 3.5F));
    slide(rig, crate, offset, rig_random(rig, 0.5F, 3));
    rig_run(rig, 2);
    cai_vec3 feet = rig_position(rig, creature);
    assert_near(feet.y, 0, CLEAR);
    assert_at_most(depth_now(rig, creature), CLEAR);
    assert_at_most(apart(feet, start), 4);
    assert_walks_to(rig, creature, turned_left(xz(8, turned_left(feet, -angle).z), angle));
}

static void a_block_that_appears_on_it_lets_it_out(test_rig *rig) {
    const bool walks = rig->seed % 2;
    cai_creature creature = walks ? place_anyhow(rig, xz(0, 0)) : place_standing(rig, xz(0, 0));
    rig_run(rig, rig_random(rig, 1, 2));
    float half = rig_random(rig, 0.5F, 1);
    cai_vec3 middle = jitter(rig, rig_position(rig, creature), half, half);
    cai_vec3 low = plus(middle, xz(-half, -half));
    cai_vec3 high = plus(middle, xyz(half, rig_random(rig, 1, 2), half));
    level_solid(&rig->level, low, high);
    rig_announce(rig, low, high);
    rig_run(rig, 3);
    cai_vec3 feet = rig_position(rig, creature);
    assert_at_most(depth_now(rig, creature), CLEAR);
    assert_at_least(feet.y, -CLEAR);
    assert_at_most(apart(feet, middle), walks ? 10 : 3);
    assert_walks_to(rig, creature, plus(middle, times(unit(xz(feet.x - middle.x, feet.z - middle.z)), 12)));
}

/* The rig fails if it crosses the wall. */
static void a_rail_that_appears_in_its_head_leaves_it_on_its_side_of_a_wall(test_rig *rig) {
    cai_creature creature = place_walker(rig, xz(0, 0), EAST);
    assert_ok(rig, cai_creature_stop(rig->world, creature));
    rig_run(rig, 1);
    const float wall = rig_random(rig, 0.31F, 0.35F);
    level_wall(&rig->level, xz(wall, -5), xz(wall, 5));
    const cai_vec3 low = xyz(-5, 1, -0.04F);
    const cai_vec3 high = xyz(wall, 1.08F, 0.04F);
    level_solid(&rig->level, low, high);
    rig_announce(rig, low, high);
    rig_run(rig, 2);
    assert_at_most(rig_position(rig, creature).x, wall);
    assert_at_most(depth_now(rig, creature), CLEAR);
}

int main(int count, char **words) {
    const test_trial trials[] = {TRIAL(a_closing_door_leaves_it_on_one_side, 20),
                                 TRIAL(a_sliding_crate_leaves_it_on_the_floor, 30),
                                 TRIAL(a_block_that_appears_on_it_lets_it_out, 30),
                                 TRIAL(a_rail_that_appears_in_its_head_leaves_it_on_its_side_of_a_wall, 4)};
    return run_trials(trials, COUNT_OF(trials), count, words);
}
