/* Fleeing, alarm and calm. */
#include "cast.h"

#define GATE_X 15.0F
#define DOG_SPEED 4.5F

static int count_in_state(const test_rig *rig, const cai_creature *sheep, uint32_t state) {
    int count = 0;
    for (int i = 0; i < FLOCK; i++) {
        count += rig_pose(rig, sheep[i]).state == state;
    }
    return count;
}

static size_t list_in_field(const test_rig *rig, const cai_creature *sheep, cai_creature *left) {
    size_t count = 0;
    for (int i = 0; i < FLOCK; i++) {
        if (rig_position(rig, sheep[i]).x < GATE_X) {
            left[count++] = sheep[i];
        }
    }
    return count;
}

/* The dog keeps behind the sheep that is furthest from the gate. There is no getting behind one at the fence.
 */
static void work_the_flock(test_rig *rig, const cai_creature *sheep, size_t count) {
    const cai_vec3 gate = xz(GATE_X, 0);
    cai_vec3 last = gate;
    for (size_t i = 0; i < count; i++) {
        cai_vec3 at = rig_position(rig, sheep[i]);
        bool at_fence = at.x < -14 || fabsf(at.z) > 14;
        last = apart(at, gate) > apart(last, gate) && !at_fence ? at : last;
    }
    cai_vec3 goal = plus(last, times(minus(last, gate), 4 / fmaxf(apart(last, gate), 0.1F)));
    goal = xz(fmaxf(fminf(goal.x, 14.5F), -14.5F), fmaxf(fminf(goal.z, 14.5F), -14.5F));
    float share = fminf(DOG_SPEED * rig->tick / fmaxf(apart(goal, rig->player_position), 0.01F), 1);
    rig_move_player(rig, plus(rig->player_position, times(minus(goal, rig->player_position), share)));
    rig_tick(rig, rig->tick);
}

static void a_dog_works_a_flock_through_a_gate(test_rig *rig) {
    const cai_vec3 fence[] = {xz(GATE_X, 1.5F), xz(GATE_X, 15),  xz(-15, 15),
                              xz(-15, -15),     xz(GATE_X, -15), xz(GATE_X, -1.5F)};
    level_walls(&rig->level, fence, COUNT_OF(fence));
    use_senses(rig, 0, PLAYER_LAYER, 0);
    cai_creature sheep[FLOCK];
    add_flock(rig, sheep, xz(-2, rig_random(rig, -4, 4)), NULL);
    rig_run(rig, 15);
    float grazing_spread = spread_of(rig, sheep, FLOCK);
    float least_spread = grazing_spread;
    int most_fleeing = 0;
    add_player(rig, xz(-14.5F, 14.5F));
    cai_creature left[FLOCK];
    size_t count = FLOCK;
    for (double end = rig->time + 60; rig->time < end && count > 2; count = list_in_field(rig, sheep, left)) {
        work_the_flock(rig, count == FLOCK ? sheep : left, count);
        least_spread = fminf(least_spread, spread_of(rig, sheep, FLOCK));
        int fleeing = count_in_state(rig, sheep, CAI_STATE_FLEEING);
        most_fleeing = fleeing > most_fleeing ? fleeing : most_fleeing;
    }
    assert_at_most(count, 2);
    assert_at_most(least_spread, 0.75F * grazing_spread);
    assert_at_least(most_fleeing, 15);

    rig_teleport_player(rig, xz(-100, 0));
    rig_forget(rig);
    rig_run(rig, 15);
    uint32_t calmed = rig_count_events(rig, CAI_EVENT_CALMED, ANY_CREATURE);
    assert_at_least(calmed, 15);
    for (uint32_t i = 0; i + 8 < calmed; i++) {
        uint64_t steps = rig_event(rig, CAI_EVENT_CALMED, ANY_CREATURE, i + 8).step -
                         rig_event(rig, CAI_EVENT_CALMED, ANY_CREATURE, i).step;
        assert_at_least(steps, 20);
    }
    assert_int_equal(
        count_in_state(rig, sheep, CAI_STATE_GRAZING) + count_in_state(rig, sheep, CAI_STATE_ROAMING), FLOCK);
}

static void alarm_runs_along_a_file_and_dies_out(test_rig *rig) {
    use_senses(rig, 0, PLAYER_LAYER, 0);
    cai_creature file[FLOCK];
    for (int i = 0; i < FLOCK; i++) {
        file[i] = add_standing(rig, xz(4 * (float)i, 0), xz(1, 0));
    }
    cai_actor dog = add_player(rig, xz(-5, 0));
    rig_run(rig, 0.5F);
    rig_teleport_player(rig, xz(-100, 0));
    rig_run(rig, 20);
    assert_int_equal(rig_event(rig, CAI_EVENT_NOTICED, file[0], 0).value, CAI_SENSE_SIGHT);
    for (int i = 1; i < 3; i++) {
        cai_event told = rig_event(rig, CAI_EVENT_NOTICED, file[i], 0);
        assert_int_equal(told.value, CAI_SENSE_ALARM);
        assert_int_equal(told.subject, dog.id);
        assert_true(told.step > rig_event(rig, CAI_EVENT_REACTED, file[i - 1], 0).step);
        assert_at_least(rig_position(rig, file[i]).x, 4 * (float)i + 0.3F);
    }
    assert_int_equal(rig_count_events(rig, CAI_EVENT_REACTED, file[FLOCK - 1]), 0);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_CALMED, ANY_CREATURE),
                     rig_count_events(rig, CAI_EVENT_REACTED, ANY_CREATURE));
}

/* Straight ahead is a dead end. The way out turns off to the side, and then doubles back before it leads
 * away. */
static void it_takes_the_way_that_leads_away(test_rig *rig) {
    float side = rig->seed % 2 ? 1 : -1;
    cai_vec3 walls[] = {xz(1, 1),    xz(-8, 1),    xz(-8, -1),      xz(6, -1),   xz(6, 1),
                        xz(2.5F, 1), xz(2.5F, 4),  xz(0.5F, 4),     xz(0.5F, 6), xz(30, 6),
                        xz(30, 8),   xz(-1.5F, 8), xz(-1.5F, 2.5F), xz(1, 2.5F), xz(1, 1)};
    for (size_t i = 0; i < COUNT_OF(walls); i++) {
        walls[i].z *= side;
    }
    level_walls(&rig->level, walls, COUNT_OF(walls));
    cai_creature hare = add_standing(rig, xz(0, 0), xz(1, 0));
    cai_actor fox = add_player(rig, xz(-3.5F, 0));
    assert_ok(rig, cai_creature_flee(rig->world, hare, fox.id));
    rig_run(rig, 1.5F);
    const cai_vec3 way[] = {xz(1.7F, 0), xz(1.7F, 3.2F * side), xz(-0.5F, 3.2F * side)};
    rig_walk_along(rig, way, COUNT_OF(way), 1.5F);
    rig_run(rig, 2);
    assert_at_least(rig_position(rig, hare).z * side, 6);
    assert_at_least(apart(rig_position(rig, hare), rig->player_position), 6);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_CORNERED, hare), 0);
}

static void in_a_dead_end_it_says_that_it_is_cornered(test_rig *rig) {
    level_room(&rig->level, xz(-20, -0.8F), xz(4, 0.8F));
    use_senses(rig, 0, PLAYER_LAYER, 0);
    cai_creature hare = add_standing(rig, xz(0, 0), xz(1, 0));
    add_player(rig, xz(-10, 0));
    rig_walk(rig, xz(1, 0), 2);
    rig_run(rig, 5);
    cai_pose pose = rig_pose(rig, hare);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_CORNERED, hare), 1);
    assert_int_equal(pose.state, CAI_STATE_CORNERED);
    assert_at_least(pose.position.x, 2.7);
    assert_at_most(angle_between(pose.heading, minus(rig->player_position, pose.position)), 0.4);
    rig_walk(rig, xz(-19, 0), 5);
    rig_run(rig, 10);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_CALMED, hare), 1);
}

static void a_cornered_flock_huddles_and_stands(test_rig *rig) {
    level_room(&rig->level, xz(-30, -1.6F), xz(6, 1.6F));
    use_senses(rig, 0, PLAYER_LAYER, 0);
    cai_creature sheep[FLOCK];
    for (int i = 0; i < FLOCK; i++) {
        sheep[i] = add_standing(rig, xz(-0.5F * (float)i, i % 2 ? 0.8F : -0.8F), xz(1, 0));
    }
    add_player(rig, xz(-18, 0));
    rig_walk(rig, xz(-1.5F, 0), 1.5F);
    rig_run(rig, 8);
    rig_forget(rig);
    rig_run(rig, 10);
    float walked = 0;
    for (int i = 0; i < FLOCK; i++) {
        walked += rig_body_of(rig, sheep[i])->walked;
        /* A few may have broken back past the dog. */
        assert_true(rig_pose(rig, sheep[i]).state == CAI_STATE_CORNERED ||
                    rig_position(rig, sheep[i]).x < -7);
    }
    assert_at_most(walked / FLOCK, 0.3);
    assert_at_least(count_in_state(rig, sheep, CAI_STATE_CORNERED), FLOCK / 2.0);
}

static void on_a_plateau_it_runs_along_the_edge(test_rig *rig) {
    level_solid(&rig->level, xyz(-20, 0, -20), xyz(3, 3, 20));
    cai_world_desc desc = {.struct_size = sizeof desc};
    assert_ok(rig, cai_world_get_desc(rig->world, &desc));
    desc.ray_budget = rig->seed % 2 ? 0 : 32;
    assert_ok(rig, cai_world_set_desc(rig->world, &desc));
    use_senses(rig, 0, PLAYER_LAYER, 0);
    cai_creature goat = add_standing(rig, xyz(0, 3, 0), xz(1, 0));
    add_player(rig, xyz(-10, 3, rig_random(rig, -2, 2)));
    rig_walk(rig, xyz(1, 3, 0), 3);
    assert_true(rig_run_until(rig, CAI_EVENT_CALMED, 20));
    assert_near(rig_position(rig, goat).y, 3, 0.01);
    assert_at_least(apart(rig_position(rig, goat), rig->player_position), 6);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_CORNERED, goat), 0);
}

static void it_flees_a_creature_and_a_bang(test_rig *rig) {
    use_senses(rig, 0, 0, 1);
    cai_creature_desc desc = rig_creature_desc(rig, xz(-5, 0), xz(1, 0));
    desc.layers = PLAYER_LAYER;
    cai_creature wolf = rig_add(rig, &desc);
    use_senses(rig, 0, PLAYER_LAYER, 0);
    cai_creature sheep = add_standing(rig, xz(0, 0), xz(1, 0));
    rig_run(rig, 5);
    assert_int_equal(rig_event(rig, CAI_EVENT_REACTED, sheep, 0).subject, wolf.id);
    assert_int_equal(rig_pose(rig, wolf).state, CAI_STATE_CHASING);
    assert_at_least(rig_position(rig, sheep).x, 10);
    assert_ok(rig, cai_creature_destroy(rig->world, wolf));
    assert_true(rig_run_until(rig, CAI_EVENT_CALMED, 15));
    assert_int_equal(rig_count_events(rig, CAI_EVENT_LOST_SIGHT, sheep), 1);

    cai_vec3 start = rig_position(rig, sheep);
    make_noise(rig, plus(start, xz(0, 15)), 20);
    assert_true(rig_run_until(rig, CAI_EVENT_CALMED, 15));
    assert_at_most(rig_position(rig, sheep).z, start.z - 3);
}

int main(int word_count, char **words) {
    const test_trial trials[] = {
        TRIAL(a_dog_works_a_flock_through_a_gate, 8),  TRIAL(alarm_runs_along_a_file_and_dies_out, 3),
        TRIAL(it_takes_the_way_that_leads_away, 4),    TRIAL(in_a_dead_end_it_says_that_it_is_cornered, 3),
        TRIAL(a_cornered_flock_huddles_and_stands, 3), TRIAL(on_a_plateau_it_runs_along_the_edge, 4),
        TRIAL(it_flees_a_creature_and_a_bang, 3),
    };
    return run_trials(trials, COUNT_OF(trials), word_count, words);
}
