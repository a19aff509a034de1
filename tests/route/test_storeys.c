/* Stairs and ramps, up and then down. Every third seed's host gives no normals. */
#include "site.h"

#define STOREY 3.0F
#define SLAB 0.2F
#define STEPS 15
#define FLIGHT 4.5F /* Long. */

static void go_and_return(test_rig *rig, cai_vec3 bottom, cai_vec3 top, float longest) {
    rig->after_ray = rig->seed % 3 == 0 ? drop_normals : NULL;
    cai_creature creature = site_trip(rig, bottom, top);
    assert_at_most(finish_trip(rig, creature, top, longest), longest);
    rig_forget(rig);
    rig_send(rig, creature, on_site(rig, bottom), CAI_GAIT_RUN);
    assert_at_most(finish_trip(rig, creature, bottom, longest), longest);
}

/* Flights 1 m wide lead to and fro between landings. */
static void open_sided_stairs_lead_over_four_storeys(test_rig *rig) {
    for (int storey = 0; storey < 3; storey++) {
        const float way = storey % 2 ? -1 : 1;
        const float z = storey % 2 ? 2 : 0;
        const float top = STOREY * (float)(storey + 1);
        for (int i = 0; i < STEPS; i++) {
            cai_vec3 tread = xyz(way * FLIGHT * (((float)i + 0.5F) / STEPS - 0.5F),
                                 top - STOREY * (float)(STEPS - 1 - i) / STEPS, z);
            site_solid(rig, minus(tread, xyz(FLIGHT / STEPS / 2, SLAB, 0)),
                       plus(tread, xz(FLIGHT / STEPS / 2, 1)));
        }
        const float x = way > 0 ? FLIGHT / 2 : -FLIGHT / 2 - 3;
        site_solid(rig, xyz(x, top - SLAB, -1), xyz(x + 3, top, 4));
    }
    go_and_return(rig, jitter(rig, xz(4, 2), 0.5F, 0.5F), xyz(4, 3 * STOREY, 2), 36);
}

static void a_spiral_stair_is_climbed(test_rig *rig) {
    const int per_turn = 16;
    site_solid(rig, xz(-0.2F, -0.2F), xyz(0.2F, 3 * STOREY, 0.2F));
    for (int i = 1; i <= 2 * per_turn; i++) {
        const float angle = 360 * DEGREES * (float)i / (float)per_turn;
        const float top = STOREY * (float)i / (float)per_turn;
        test_solid *tread =
            level_solid_of(&rig->level, site_solid(rig, xyz(0, top - SLAB, -0.36F), xyz(1.8F, top, 0.36F)));
        solid_turn(tread, xyz(0, 1, 0), angle);
        tread->centre = turned_left(tread->centre, angle);
    }
    site_solid(rig, xyz(0.2F, 2 * STOREY - SLAB, -4), xyz(5, 2 * STOREY, 0));
    go_and_return(rig, jitter(rig, xz(4, 3), 0.5F, 0.5F), xyz(4, 2 * STOREY, -3), 32);
}

static void a_goal_overhead_is_reached_by_a_distant_ramp(test_rig *rig) {
    site_solid(rig, xyz(-5, STOREY - SLAB, -5), xyz(15, STOREY, 5));
    level_beam(&rig->level, on_site(rig, xz(15 + rig_random(rig, 4, 8), 0)), on_site(rig, xyz(15, STOREY, 0)),
               1.5F, SLAB);
    go_and_return(rig, jitter(rig, xz(0, 0), 1, 1), xyz(0, STOREY, 0), 53);
}

static void a_slope_that_is_too_steep_is_gone_round(test_rig *rig) {
    site_solid(rig, xz(0, -6), xyz(6, STOREY, 6));
    level_beam(&rig->level, on_site(rig, xz(-2, 0)), on_site(rig, xyz(0, STOREY, 0)), 4, SLAB);
    level_beam(&rig->level, on_site(rig, xz(3, 12)), on_site(rig, xyz(3, STOREY, 6)), 2, SLAB);
    go_and_return(rig, jitter(rig, xz(-6, 0), 1, 1), xyz(3, STOREY, 0), 32);
}

int main(int count, char **words) {
    const test_trial trials[] = {
        TRIAL(open_sided_stairs_lead_over_four_storeys, 12),
        TRIAL(a_spiral_stair_is_climbed, 12),
        TRIAL(a_goal_overhead_is_reached_by_a_distant_ramp, 3),
        TRIAL(a_slope_that_is_too_steep_is_gone_round, 6),
    };
    return run_trials(trials, COUNT_OF(trials), count, words);
}
