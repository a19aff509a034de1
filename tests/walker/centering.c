/* Centering in a corridor 3 m wide. It runs east, so its left wall is at z = -1.5. */
#include "fixtures.h"

typedef struct trial {
    uint32_t rule;
    float start;
    float line;
} trial;

static const trial trials[] = {
    {CAI_CENTERING_OFF, 0.9F, 0.9F},          {CAI_CENTERING_MIDDLE, 1.1F, 0},
    {CAI_CENTERING_MIDDLE, -0.3F, 0},         {CAI_CENTERING_LEFT_WALL, 1.1F, -0.75F},
    {CAI_CENTERING_LEFT_WALL, -1.1F, -0.75F}, {CAI_CENTERING_RIGHT_WALL, -1.1F, 0.75F},
    {CAI_CENTERING_CLEAR, 1.15F, 0.75F},      {CAI_CENTERING_CLEAR, -0.4F, -0.4F},
};

/* Openings 2 m wide, onto nothing and into niches 1 m deep, on one side and on both. */
static void build_corridor(test_level *level) {
    for (int side = -1; side <= 1; side += 2) {
        float z = 1.5F * (float)side;
        float from = -2;
        for (int i = 0; i < 6; i++) {
            float x = 10 + 6 * (float)i + (side < 0 && i % 3 == 0 ? 3.0F : 0.0F);
            level_wall(level, xz(from, z), xz(x, z));
            from = x + 2;
            if (i % 2) {
                const cai_vec3 niche[] = {xz(x, z), xz(x, z + (float)side), xz(from, z + (float)side),
                                          xz(from, z)};
                level_walls(level, niche, COUNT_OF(niche));
            }
        }
        level_wall(level, xz(from, z), xz(60, z));
    }
}

static void expect_to_settle(test_rig *rig, const trial *one, cai_vec3 heading) {
    cai_creature walker = rig_add_walker(rig, xz(0, one->start), heading, CAI_BIAS_NONE);
    bool centered = false;
    for (cai_pose pose = rig_pose(rig, walker); pose.position.x < 50; pose = rig_pose(rig, walker)) {
        assert_at_most(rig->time, 40);
        centered = centered || pose.state == CAI_STATE_CENTERING;
        if (pose.position.x > 8) {
            assert_near(pose.position.z, one->line, 0.05);
            assert_near(pose.heading.z, 0, 0.05);
            assert_int_equal(pose.state, CAI_STATE_WALKING);
        }
        rig_tick(rig, RIG_TICK);
    }
    assert_int_equal(centered, one->start != one->line);
}

static void each_rule_settles_and_ignores_openings(void **state) {
    (void)state;
    for (uint32_t i = 0; i < 8 * COUNT_OF(trials); i++) {
        const trial *one = &trials[i / 8];
        cai_world_desc setup = cai_default_world_desc();
        setup.flat = i % 2;
        setup.seed = i;
        test_rig *rig = rig_open_with(__func__, setup);
        cai_species_desc species = cai_default_species_desc(rig->world);
        species.centering = one->rule;
        rig_use_species(rig, &species);
        build_corridor(&rig->level);
        bool askew = i % 4 > 1 && one->rule != CAI_CENTERING_OFF && one->rule != CAI_CENTERING_CLEAR;
        expect_to_settle(rig, one, xz(1, askew ? -0.2F * one->start : 0));
        rig_close(rig);
    }
}

static void it_follows_a_corridor_that_widens_for_good(void **state) {
    (void)state;
    test_rig *rig = rig_open_flat(__func__);
    cai_species_desc species = cai_default_species_desc(rig->world);
    species.centering = CAI_CENTERING_MIDDLE;
    rig_use_species(rig, &species);
    const cai_vec3 right[] = {xz(-2, 1.5F), xz(8, 1.5F), xz(8, 2.5F), xz(60, 2.5F)};
    level_walls(&rig->level, right, COUNT_OF(right));
    level_wall(&rig->level, xz(-2, -1.5F), xz(60, -1.5F));
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_NONE);
    rig_run(rig, 10);
    assert_near(rig_position(rig, walker).z, 0.5, 0.05);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rule_settles_and_ignores_openings),
        cmocka_unit_test(it_follows_a_corridor_that_widens_for_good),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
