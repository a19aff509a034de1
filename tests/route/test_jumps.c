/* Gaps, ledges and drops, for species that may jump them and species that may not. */
#include "site.h"

#define GAP 1.5F
#define LEDGE 1.0F
#define DROP 3.0F

static void use_jumper(test_rig *rig, float share) {
    cai_species_desc desc = cai_default_species_desc(rig->world);
    desc.jump_distance = share * GAP;
    desc.jump_height = share * LEDGE;
    desc.jump_drop = share * DROP;
    rig_use_species(rig, &desc);
}

/* The seed picks the obstacle. Returns a goal beyond it. */
static cai_vec3 build_obstacle(test_rig *rig) {
    static const cai_vec3 far_sides[] = {{GAP, 0, 0}, {0, LEDGE, 0}, {0, -DROP, 0}};
    const cai_vec3 far = far_sides[rig->seed % COUNT_OF(far_sides)];
    level_remove(&rig->level, rig->floor);
    site_solid(rig, xyz(-8, -20, -5), xz(0, 5));
    site_solid(rig, xyz(far.x, -20, -5), xyz(9, far.y, 5));
    return jitter(rig, xyz(6, far.y, 0), 1, 2);
}

static void one_that_may_jump_flies_an_arc(test_rig *rig) {
    cai_vec3 goal = build_obstacle(rig);
    use_jumper(rig, 1);
    cai_creature creature = site_trip(rig, jitter(rig, xz(-5, 0), 1, 2), goal);
    assert_at_most(finish_trip(rig, creature, goal, 12), 15);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_TOOK_OFF, creature), 1);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_LANDED, creature), 1);
    assert_between(off_site(rig, rig_event(rig, CAI_EVENT_TOOK_OFF, creature, 0).position).x, -2, 0);
    assert_near(rig_event(rig, CAI_EVENT_LANDED, creature, 0).position.y, goal.y, 0.01);
    assert_between(rig->worst.highest - fmaxf(goal.y, 0), 0.01, 1);
    assert_at_most(rig->worst.solid_depth, 0.2);
}

static void one_that_may_not_jump_so_far_reports(test_rig *rig) {
    cai_vec3 goal = build_obstacle(rig);
    use_jumper(rig, rig->seed % 2 ? 0 : 0.8F);
    cai_creature creature = site_trip(rig, jitter(rig, xz(-5, 0), 1, 2), goal);
    assert_between(fail_trip(rig, creature, 10).x, -1, 0);
    assert_false(raised(rig, CAI_EVENT_TOOK_OFF, creature));
}

static void one_that_may_not_jump_goes_round(test_rig *rig) {
    cai_vec3 goal = build_obstacle(rig);
    site_solid(rig, xyz(-8, -1, 5), xz(-4, 9));
    site_solid(rig, xyz(5, goal.y - 1, 5), xyz(9, goal.y, 9));
    level_beam(&rig->level, on_site(rig, xz(-4, 8)), on_site(rig, xyz(5, goal.y, 8)), 2, 0.2F);
    cai_creature creature = site_trip(rig, xz(-5, 0), goal);
    assert_at_least(finish_trip(rig, creature, goal, 20), 18);
    assert_false(raised(rig, CAI_EVENT_TOOK_OFF, creature));
}

/* Those who wait at the brink stand in the way of the rest. */
static void a_crowd_waits_at_a_narrow_jump(test_rig *rig) {
    const int crowd = 24;
    level_remove(&rig->level, rig->floor);
    site_solid(rig, xyz(-8, -20, -5), xz(0, 5));
    site_solid(rig, xyz(GAP, -20, -0.7F), xz(5, 0.7F));
    site_solid(rig, xyz(5, -20, -5), xz(16, 5));
    use_jumper(rig, 1);
    for (int i = 0; i < crowd; i++) {
        const int row = i / 3;
        site_trip(rig, jitter(rig, xz(-3 - (float)(i % 3), (float)row - 3.5F), 0.1F, 0.1F), xz(12, 0));
    }
    run_until_all_arrive(rig, 90);
    assert_false(raised(rig, CAI_EVENT_STUCK, ANY_CREATURE));
}

static void a_drop_is_one_way(test_rig *rig) {
    site_solid(rig, xz(-6, -3), xyz(0, DROP, 3));
    use_jumper(rig, 1);
    assert_int_equal(site_route(rig, xz(4, 0), xyz(-3, DROP, 0)).info.status, CAI_ROUTE_PARTIAL);
    test_route down = site_route(rig, xyz(-3, DROP, 0), xz(4, 0));
    assert_int_equal(down.info.status, CAI_ROUTE_COMPLETE);
    uint32_t jumps = 0;
    for (uint32_t i = 0; i < down.count; i++) {
        jumps += down.points[i].move == CAI_ROUTE_JUMP;
    }
    assert_int_equal(jumps, 1);
}

static void a_pack_crosses_a_row_of_islands(test_rig *rig) {
    level_remove(&rig->level, rig->floor);
    site_solid(rig, xyz(-8, -20, -5), xz(0, 5));
    site_solid(rig, xyz(1.2F, -20, -2), xyz(4, 0.6F, 2));
    site_solid(rig, xyz(5.2F, -20, -2), xyz(8, -0.3F, 2));
    site_solid(rig, xyz(9.2F, -20, -5), xz(18, 5));
    use_jumper(rig, 1);
    for (int i = 0; i < 8; i++) {
        site_trip(rig, xz(-3 - (float)(i % 2), (float)i - 4), xz(14, 0));
    }
    run_until_all_arrive(rig, 40);
    for (const rig_body *body = rig->bodies; body < rig->bodies + rig->body_count; body++) {
        assert_arrived(rig, body->pose.creature, on_site(rig, xz(14, 0)), 2.5F);
    }
    assert_false(raised(rig, CAI_EVENT_STUCK, ANY_CREATURE));
}

static void a_low_ceiling_forbids_a_jump(test_rig *rig) {
    level_remove(&rig->level, rig->floor);
    site_solid(rig, xyz(-8, -20, -5), xz(0, 5));
    site_solid(rig, xyz(GAP, -20, -5), xz(9, 5));
    site_solid(rig, xyz(-8, HEIGHT + 0.1F, -6), xyz(9, 3, 6));
    use_jumper(rig, 1);
    assert_at_most(fail_trip(rig, site_trip(rig, xz(-5, 0), xz(6, 0)), 10).x, 0);
}

int main(int count, char **words) {
    const test_trial trials[] = {
        TRIAL(one_that_may_jump_flies_an_arc, 12),  TRIAL(one_that_may_not_jump_so_far_reports, 6),
        TRIAL(one_that_may_not_jump_goes_round, 3), TRIAL(a_drop_is_one_way, 2),
        TRIAL(a_crowd_waits_at_a_narrow_jump, 2),   TRIAL(a_pack_crosses_a_row_of_islands, 16),
        TRIAL(a_low_ceiling_forbids_a_jump, 2),
    };
    return run_trials(trials, COUNT_OF(trials), count, words);
}
