/* How a walker turns at walls. */
#include "fixtures.h"

#define SEEDS 100

enum {
    OPEN_LEFT = 1,
    OPEN_RIGHT = 2
};

static cai_creature add_seeded(test_rig *rig, cai_vec3 position, uint32_t bias, uint32_t seed) {
    cai_creature_desc desc = rig_creature_desc(rig, position, EAST);
    desc.bias = bias;
    desc.seed = seed;
    return rig_add(rig, &desc);
}

/* A corridor runs east to a wall at x = 6, and each open side leads on for 20 m. */
static void build_junction(test_level *level, float width, uint32_t open) {
    for (uint32_t side = OPEN_LEFT; side <= OPEN_RIGHT; side++) {
        float z = side == OPEN_LEFT ? -width / 2 : width / 2;
        float far = open & side ? copysignf(20, z) : z;
        level_wall(level, xz(-20, z), xz(open & side ? 6 - width : 6, z));
        level_wall(level, xz(6, 0), xz(6, far));
        if (open & side) {
            level_wall(level, xz(6 - width, z), xz(6 - width, far));
        }
    }
}

static uint32_t way_taken(cai_vec3 position) {
    if (fabsf(position.z) > 2) {
        return position.z < 0 ? CAI_TURN_LEFT : CAI_TURN_RIGHT;
    }
    return position.x < 2 ? CAI_TURN_BACK : 0;
}

/* Counts the seeds by the way that they end up going, which their first event must announce. */
static void try_junction(const char *name, float width, uint32_t open, uint32_t bias, uint32_t ways[4]) {
    test_rig *rig = rig_open_flat(name);
    build_junction(&rig->level, width, open);
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        cai_creature walker = add_seeded(rig, xz(2, 0), bias, seed);
        rig_forget(rig);
        rig_run(rig, 6);
        uint32_t way = way_taken(rig_position(rig, walker));
        assert_int_equal(rig_event(rig, CAI_EVENT_TURNED, walker, 0).value, way);
        assert_int_equal(rig_count_events(rig, CAI_EVENT_TURNED, walker), 1);
        ways[way]++;
        assert_ok(rig, cai_creature_destroy(rig->world, walker));
    }
    rig_close(rig);
}

static void junctions_go_by_bias_or_by_what_is_open(void **state) {
    (void)state;
    const float widths[] = {1, 1.5F, 2, 3};
    const uint32_t only_way[] = {CAI_TURN_BACK, CAI_TURN_LEFT, CAI_TURN_RIGHT};
    for (uint32_t i = 0; i < COUNT_OF(widths) * 4 * 3; i++) {
        uint32_t bias = i % 3;
        uint32_t open = i / 3 % 4;
        uint32_t ways[4] = {0};
        try_junction(__func__, widths[i / 12], open, bias, ways);
        if (open < COUNT_OF(only_way)) {
            assert_int_equal(ways[only_way[open]], SEEDS);
        } else if (bias != CAI_BIAS_NONE) {
            assert_int_equal(ways[bias == CAI_BIAS_LEFT ? CAI_TURN_LEFT : CAI_TURN_RIGHT], SEEDS);
        } else {
            assert_in_range(ways[CAI_TURN_LEFT], 30, 70);
            assert_int_equal(ways[CAI_TURN_BACK], 0);
        }
    }
}

static void build_maze(test_level *level) {
    const cai_vec3 walls[] = {xz(-1, -1), xz(6, -1), xz(6, -9), xz(1, -9), xz(1, -11), xz(14, -11),
                              xz(14, -9), xz(8, -9), xz(8, 5),  xz(6, 5),  xz(6, 1),   xz(-1, 1)};
    level_walls(level, walls, COUNT_OF(walls));
}

/* Returns how far the slowest time exceeds the fastest, as a share of it. */
static double take_maze_in_turn(const char *name, float personality) {
    const uint32_t turns[] = {CAI_TURN_LEFT, CAI_TURN_LEFT, CAI_TURN_BACK};
    test_rig *rig = rig_open_flat(name);
    cai_species_desc species = cai_default_species_desc(rig->world);
    species.personality = personality;
    rig_use_species(rig, &species);
    build_maze(&rig->level);
    cai_zone_desc goal = band(rig, 12, 14);
    goal.position.z = -10;
    goal.role = CAI_ZONE_GOAL;
    add_zone(rig, goal, NULL);
    double fastest = INFINITY;
    double slowest = 0;
    for (int i = 0; i < 20; i++) {
        cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
        uint64_t start = rig_stats(rig).steps;
        assert_true(rig_run_until(rig, CAI_EVENT_GOAL_REACHED, 40));
        fastest = fmin(fastest, (double)(rig_stats(rig).steps - start));
        slowest = fmax(slowest, (double)(rig_stats(rig).steps - start));
        assert_int_equal(rig_count_events(rig, CAI_EVENT_TURNED, walker), COUNT_OF(turns));
        for (uint32_t nth = 0; nth < COUNT_OF(turns); nth++) {
            assert_int_equal(rig_event(rig, CAI_EVENT_TURNED, walker, nth).value, turns[nth]);
        }
    }
    rig_close(rig);
    return slowest / fastest - 1;
}

static void personality_changes_times_but_no_turns(void **state) {
    (void)state;
    assert_at_least(take_maze_in_turn(__func__, 1), 0.05);
    assert_at_most(take_maze_in_turn(__func__, 0), 0);
}

/* The rig's user is the turn rate of the turn under way, or 0. */
static void expect_no_reversal(test_rig *rig) {
    float *sense = rig->user;
    cai_pose pose = rig->bodies[0].pose;
    if (pose.state != CAI_STATE_ROTATING) {
        *sense = 0;
    } else if (fabsf(pose.turn_rate) > 1) {
        assert_at_least(pose.turn_rate * *sense, 0);
        *sense = pose.turn_rate;
    }
}

static void it_leaves_a_sharp_wedge(void **state) {
    (void)state;
    for (uint32_t seed = 1; seed <= 60; seed++) {
        test_rig *rig = rig_open_flat(__func__);
        float mouth = 8 * tanf(15 * DEGREES);
        const cai_vec3 wedge[] = {xz(0, -mouth), xz(8, 0), xz(0, mouth)};
        level_walls(&rig->level, wedge, COUNT_OF(wedge));
        float sense = 0;
        rig->user = &sense;
        rig->after_tick = expect_no_reversal;
        cai_creature walker =
            add_seeded(rig, xz(0, seed <= 30 ? 0 : 0.1F * ((float)seed - 45)), seed % 3, seed);
        rig_run(rig, 1);
        while (rig_position(rig, walker).x > 0) {
            assert_at_most(rig->time, 15);
            rig_tick(rig, RIG_TICK);
        }
        rig_close(rig);
    }
}

static void it_goes_round_a_post_that_the_centre_ray_misses(void **state) {
    (void)state;
    for (uint32_t i = 0; i < 120; i++) {
        test_rig *rig = rig_open_flat(__func__);
        float aside = 0.18F + 0.025F * (float)(i % 10);
        level_post(&rig->level, xz(4 + 0.013F * (float)i, i / 10 % 2 ? aside : -aside), 0.15F);
        cai_creature walker = add_seeded(rig, xz(0, 0), i % 3, i + 1);
        rig_run(rig, 7);
        assert_at_least(rig_position(rig, walker).x, 8);
        assert_at_most(fabsf(rig_position(rig, walker).z), 1);
        assert_at_most(rig->worst.wall_depth, 1.0 / 3);
        rig_close(rig);
    }
}

static void turns_snap_to_the_grid(void **state) {
    (void)state;
    test_rig *rig = rig_open_flat(__func__);
    cai_species_desc species = plain_species(rig);
    species.turn_snap = 90 * DEGREES;
    rig_use_species(rig, &species);
    level_wall(&rig->level, xz(5, -30), xz(5, 30));
    cai_creature walker = rig_add_walker(rig, xz(0, 0), xz(1, 0.3F), CAI_BIAS_RIGHT);
    rig_run(rig, 6);
    assert_near(rig_pose(rig, walker).heading.x, 0, 1e-6);
    assert_near(rig_pose(rig, walker).heading.z, 1, 1e-6);
    rig_close(rig);
}

static void sway_does_not_drift(void **state) {
    (void)state;
    for (uint32_t seed = 1; seed <= 10; seed++) {
        test_rig *rig = rig_open_flat(__func__);
        cai_creature walker = add_seeded(rig, xz(0, 0), CAI_BIAS_NONE, seed);
        while (rig->time < 200) {
            rig_run(rig, 0.3F);
            assert_at_most(fabsf(rig_position(rig, walker).z), 0.03);
        }
        rig_close(rig);
    }
}

static void scored_steering_resumes_its_goal(void **state) {
    (void)state;
    for (uint32_t seed = 1; seed <= 30; seed++) {
        test_rig *rig = rig_open_flat(__func__);
        cai_species_desc species = cai_default_species_desc(rig->world);
        species.steering = CAI_STEERING_SCORED;
        rig_use_species(rig, &species);
        level_wall(&rig->level, xz(4, -3), xz(4, 3));
        level_room(&rig->level, xz(9, -4), xz(11, 4));
        cai_creature walker = add_seeded(rig, xz(0, 0), seed % 3, seed);
        rig_run(rig, 20);
        assert_at_least(rig_position(rig, walker).x, 15);
        assert_at_least(rig_pose(rig, walker).heading.x, 0.99);
        rig_close(rig);
    }
}

static void the_widest_fan_works_on_the_least_budget(void **state) {
    (void)state;
    cai_world_desc setup = cai_default_world_desc();
    setup.ray_budget = 32;
    test_rig *rig = rig_open_with(__func__, setup);
    cai_species_desc species = plain_species(rig);
    species.fan_rays = 8;
    species.fan_range = 15;
    rig_use_species(rig, &species);
    build_junction(&rig->level, 2, OPEN_RIGHT);
    cai_creature walker = rig_add_walker(rig, xz(2, 0), EAST, CAI_BIAS_LEFT);
    rig_run(rig, 6);
    assert_int_equal(way_taken(rig_position(rig, walker)), CAI_TURN_RIGHT);
    rig_close(rig);
}

static void it_turns_at_a_door_that_shuts_and_not_at_one_that_opened(void **state) {
    (void)state;
    for (uint32_t i = 0; i < 20; i++) {
        test_rig *rig = open_plain(__func__);
        level_room(&rig->level, xz(-9, -1), xz(30, 1));
        level_piece door = level_wall(&rig->level, xz(4 + 0.05F * (float)i, -1), xz(4 + 0.05F * (float)i, 1));
        cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
        while (rig_position(rig, walker).x < 3.1F + 0.05F * (float)i) {
            rig_tick(rig, RIG_TICK);
        }
        level_remove(&rig->level, door);
        rig_run(rig, 2 + 0.02F * (float)i);
        assert_int_equal(rig_count_events(rig, CAI_EVENT_TURNED, walker), 0);
        float x = rig_position(rig, walker).x + 0.4F;
        level_wall(&rig->level, xz(x, -1), xz(x, 1));
        rig_run(rig, 3);
        assert_int_equal(rig_event(rig, CAI_EVENT_TURNED, walker, 0).value, CAI_TURN_BACK);
        rig_close(rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(junctions_go_by_bias_or_by_what_is_open),
        cmocka_unit_test(personality_changes_times_but_no_turns),
        cmocka_unit_test(it_leaves_a_sharp_wedge),
        cmocka_unit_test(it_goes_round_a_post_that_the_centre_ray_misses),
        cmocka_unit_test(turns_snap_to_the_grid),
        cmocka_unit_test(sway_does_not_drift),
        cmocka_unit_test(scored_steering_resumes_its_goal),
        cmocka_unit_test(the_widest_fan_works_on_the_least_budget),
        cmocka_unit_test(it_turns_at_a_door_that_shuts_and_not_at_one_that_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
