/* The exact geometry that other tests judge by, against sampling. */
#include "trials.h"

static test_solid random_solid(test_rig *rig) {
    test_solid solid = solid_between(xz(0, 0), xz(0, 0));
    for (int i = 0; i < 3; i++) {
        solid.half[i] = rig_random(rig, 0.1F, 1);
        solid_turn(&solid, solid.axes[i], rig->seed % 2 || i == 1 ? rig_random_angle(rig) : 0);
    }
    return solid;
}

/* Whether any of many upright rays through a cylinder meets the solid. */
static bool rays_meet(const test_solid *solid, cai_vec3 base, float radius, float height) {
    bool met = false;
    for (int ring = 0; ring <= 10 && !met; ring++) {
        for (int spoke = 0; spoke < 120 && !met; spoke++) {
            cai_vec3 out = times(bearing((float)spoke * 3 * DEGREES), radius * (float)ring / 10);
            cai_ray ray = {.origin = plus(base, out), .direction = xyz(0, 1, 0), .length = height};
            cai_vec3 normal;
            met = solid_cast(solid, &ray, &normal) <= height;
        }
    }
    return met;
}

static void depth_agrees_with_rays(test_rig *rig) {
    test_solid solid = random_solid(rig);
    for (int i = 0; i < 30; i++) {
        cai_vec3 base = bearing(rig_random_angle(rig));
        base = times(base, rig_random(rig, 0, 1.5F));
        base.y = rig_random(rig, -2, 1);
        float depth = solid_depth(&solid, base, 0.3F, 1);
        assert_true(rays_meet(&solid, plus(base, xyz(0, 0.001F, 0)), 0.299F, 0.998F) ? depth > 0
                                                                                     : depth < 0.03F);
    }
}

static void depth_is_the_shortest_way_out(test_rig *rig) {
    level_solid(&rig->level, xyz(0, 0, 0), xyz(2, 1, 2));
    assert_near(level_depth(&rig->level, xz(-0.2F, 1), 0.3F, 1), 0.1, 1e-5);
    assert_near(level_depth(&rig->level, xz(-0.12F, -0.16F), 0.3F, 1), 0.1, 1e-5);
    assert_near(level_depth(&rig->level, xz(0.1F, 1), 0.3F, 1), 0.4, 1e-5);
    assert_near(level_depth(&rig->level, xyz(1, 0.95F, 1), 0.3F, 1), 0.05, 1e-5);
    assert_near(level_depth(&rig->level, xyz(1, 1, 1), 0.3F, 1), 0, 0);
}

int main(int count, char **words) {
    const test_trial trials[] = {TRIAL(depth_agrees_with_rays, 10), TRIAL(depth_is_the_shortest_way_out, 1)};
    return run_trials(trials, COUNT_OF(trials), count, words);
}
