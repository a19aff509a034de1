/* A thrown creature flies on an arc, lands, and goes on with its behaviour. */
#include "cast.h"

static const cai_waypoint beat[] = {{{0, 0, 0}, 0, {0, 0, 0}}, {{0, 0, 6}, 0, {0, 0, 0}}};

/* Returns where it lands. */
static cai_vec3 throw_guard(test_rig *rig, cai_vec3 from, cai_vec3 velocity) {
    cai_creature guard = add_standing(rig, from, xz(0, 1));
    assert_ok(rig, cai_creature_patrol(rig->world, guard, beat, COUNT_OF(beat), NULL));
    rig_run(rig, rig_random(rig, 0.05F, 0.3F));
    assert_ok(rig, cai_creature_throw(rig->world, guard, &velocity));
    assert_true(run_until_state(rig, guard, CAI_STATE_FALLING, 0.1F));
    assert_true(rig_run_until(rig, CAI_EVENT_LANDED, 5));
    cai_vec3 landing = rig_position(rig, guard);
    rig_run(rig, 20);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_LANDED, guard), 1);
    assert_at_most(rig->worst.solid_depth, 0.1);
    rig_forget(rig);
    assert_true(rig_run_until(rig, CAI_EVENT_WAYPOINT_REACHED, 10));
    return landing;
}

static void a_wall_stops_it(test_rig *rig) {
    level_solid(&rig->level, xyz(3, 0, -3), xyz(3.2F, 6, 3));
    assert_between(throw_guard(rig, xz(0, 0), xyz(10, 5, 0)).x, 2, 2.73);
}

static void a_ceiling_stops_it(test_rig *rig) {
    level_solid(&rig->level, xyz(-20, 2, -20), xyz(20, 2.2F, 20));
    assert_between(throw_guard(rig, xz(0, 0), xyz(4, 10, 0)).x, 1, 3);
}

/* At 8 m/s upwards it flies for 1.63 s. */
static void it_clears_a_low_wall(test_rig *rig) {
    level_solid(&rig->level, xyz(3, 0, -2), xyz(3.2F, 2, 2));
    assert_near(throw_guard(rig, xz(0, 0), xyz(4, 8, 0)).x, 6.5, 0.3);
}

static void it_flies_off_a_cliff_that_it_would_not_walk_off(test_rig *rig) {
    level_solid(&rig->level, xyz(-20, 0, -5), xyz(-8, 5, 5));
    cai_vec3 landing = throw_guard(rig, xyz(-10, 5, 0), xyz(5, 2, 0));
    assert_near(landing.y, 0, 0.01);
    assert_near(landing.x, -3.6, 0.7);
}

int main(int word_count, char **words) {
    const test_trial trials[] = {
        TRIAL(a_wall_stops_it, 3),
        TRIAL(a_ceiling_stops_it, 3),
        TRIAL(it_clears_a_low_wall, 3),
        TRIAL(it_flies_off_a_cliff_that_it_would_not_walk_off, 3),
    };
    return run_trials(trials, COUNT_OF(trials), word_count, words);
}
