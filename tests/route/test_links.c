/* Ladders and teleporters that the host declares. */
#include "site.h"

#define ROOF 3.0F
#define LADDER 7
#define FOOT xz(-0.5F, 0)
#define HEAD xyz(0.6F, ROOF, 0)
#define CLIMBERS 10

static cai_route_link_desc link_between(test_rig *rig, cai_vec3 from, cai_vec3 to) {
    cai_route_link_desc desc = cai_default_route_link_desc(rig->world);
    desc.from = on_site(rig, from);
    desc.to = on_site(rig, to);
    return desc;
}

static void build_ladder(test_rig *rig) {
    site_solid(rig, xz(0, -5), xyz(10, ROOF, 5));
    cai_route_link_desc desc = link_between(rig, FOOT, HEAD);
    assert_ok(rig, cai_route_link_set(rig->world, LADDER, &desc));
}

static void suspend(test_rig *rig, cai_creature creature, bool suspended) {
    cai_creature_desc desc = cai_default_creature_desc(rig->world);
    assert_ok(rig, cai_creature_get_desc(rig->world, creature, &desc));
    desc.suspended = suspended;
    assert_ok(rig, cai_creature_set_desc(rig->world, creature, &desc));
}

/* Even seeds show the climb, as a game would. */
static void climb(test_rig *rig, cai_creature creature) {
    for (int tick = 0; tick < 60; tick++) {
        if (rig->seed % 2 == 0) {
            cai_vec3 rung = on_site(rig, plus(FOOT, xyz(0, ROOF * (float)tick / 60, 0)));
            suspend(rig, creature, true);
            assert_ok(rig, cai_creature_teleport(rig->world, creature, &rung, NULL));
        }
        rig_tick(rig, RIG_TICK);
    }
    suspend(rig, creature, false);
    assert_ok(rig, cai_creature_finish_link(rig->world, creature));
}

static void ten_take_a_ladder_in_turn(test_rig *rig) {
    build_ladder(rig);
    const cai_vec3 goal = xyz(7, ROOF, 0);
    for (int i = 0; i < CLIMBERS; i++) {
        site_trip(rig, jitter(rig, xz(-6, (float)i - 5), 1, 0.1F), goal);
    }
    for (uint32_t turn = 0; turn < CLIMBERS; turn++) {
        assert_true(rig_run_until(rig, CAI_EVENT_LINK_REACHED, 8));
        cai_event event = rig_event(rig, CAI_EVENT_LINK_REACHED, ANY_CREATURE, turn);
        assert_int_equal(event.value, LADDER);
        assert_at_most(apart(off_site(rig, event.position), FOOT), 1.2);
        climb(rig, event.creature);
        assert_int_equal(rig_count_events(rig, CAI_EVENT_LINK_REACHED, ANY_CREATURE), turn + 1);
    }
    run_until_all_arrive(rig, 10);
    for (const rig_body *body = rig->bodies; body < rig->bodies + rig->body_count; body++) {
        assert_arrived(rig, body->pose.creature, on_site(rig, goal), 2.5F);
    }
    assert_false(raised(rig, CAI_EVENT_STUCK, ANY_CREATURE));
}

/* Most cannot get near the ladder, as those who wait there stand in their way. */
static void a_crowd_waits_at_a_slow_ladder(test_rig *rig) {
    const int crowd = 16;
    build_ladder(rig);
    for (int i = 0; i < crowd; i++) {
        site_trip(rig, jitter(rig, xz(-4 - (float)(i % 2), (float)i / 2 - 4), 0.1F, 0.1F), xyz(7, ROOF, 0));
    }
    for (int turn = 0; turn < crowd; turn++) {
        assert_true(rig_run_until(rig, CAI_EVENT_LINK_REACHED, 8));
        rig_run(rig, turn < 2 ? 30 : 0);
        climb(rig, rig_event(rig, CAI_EVENT_LINK_REACHED, ANY_CREATURE, (uint32_t)turn).creature);
    }
    assert_false(raised(rig, CAI_EVENT_STUCK, ANY_CREATURE));
}

static void a_link_serves_its_directions_and_layers(test_rig *rig) {
    build_ladder(rig);
    const cai_vec3 roof = xyz(7, ROOF, 0);
    test_route up = site_route(rig, xz(-5, 3), roof);
    assert_int_equal(up.info.status, CAI_ROUTE_COMPLETE);
    uint32_t rides = 0;
    for (uint32_t i = 0; i < up.count; i++) {
        rides += up.points[i].move == CAI_ROUTE_LINK && up.points[i].link == LADDER;
    }
    assert_int_equal(rides, 1);
    assert_int_equal(site_route(rig, roof, xz(-5, 3)).info.status, CAI_ROUTE_PARTIAL);

    cai_route_link_desc desc = cai_default_route_link_desc(rig->world);
    assert_ok(rig, cai_route_link_get(rig->world, LADDER, &desc));
    desc.two_way = 1;
    assert_ok(rig, cai_route_link_set(rig->world, LADDER, &desc));
    assert_int_equal(site_route(rig, roof, xz(-5, 3)).info.status, CAI_ROUTE_COMPLETE);
    desc.layers = 2;
    assert_ok(rig, cai_route_link_set(rig->world, LADDER, &desc));
    assert_int_equal(site_route(rig, xz(-5, 3), roof).info.status, CAI_ROUTE_PARTIAL);
}

static void a_teleporter_is_taken_where_it_saves_a_walk(test_rig *rig) {
    cai_route_link_desc desc = link_between(rig, xz(-3, 2), xz(60, -2));
    desc.teleports = 1;
    desc.cost = 1;
    assert_ok(rig, cai_route_link_set(rig->world, 0, &desc));
    cai_creature far = site_trip(rig, xz(0, 0), xz(55, 0));
    cai_creature near = site_trip(rig, xz(0, 3), xz(12, 3));
    assert_at_most(finish_trip(rig, far, xz(55, 0), 8), 11);
    finish_trip(rig, near, xz(12, 3), 8);
    assert_true(raised(rig, CAI_EVENT_LINK_REACHED, far) && !raised(rig, CAI_EVENT_LINK_REACHED, near));
}

static void a_ladder_that_is_removed_is_reported(test_rig *rig) {
    build_ladder(rig);
    cai_creature creature = site_trip(rig, xz(-6, 0), xyz(7, ROOF, 0));
    if (rig->seed % 2) {
        assert_true(rig_run_until(rig, CAI_EVENT_LINK_REACHED, 6));
    }
    rig_run(rig, 1);
    assert_ok(rig, cai_route_link_remove(rig->world, LADDER));
    assert_at_most(fail_trip(rig, creature, 20).y, 0.01);
    assert_int_equal(cai_creature_finish_link(rig->world, creature), CAI_ERROR_ARGUMENT);
}

static void a_climber_that_dies_frees_the_ladder(test_rig *rig) {
    build_ladder(rig);
    site_trip(rig, xz(-4, 0), xyz(7, ROOF, 0));
    site_trip(rig, xz(-5, 1), xyz(7, ROOF, 0));
    assert_true(rig_run_until(rig, CAI_EVENT_LINK_REACHED, 6));
    assert_false(rig_run_until(rig, CAI_EVENT_LINK_REACHED, 10));
    assert_ok(rig, cai_creature_destroy(rig->world,
                                        rig_event(rig, CAI_EVENT_LINK_REACHED, ANY_CREATURE, 0).creature));
    assert_true(rig_run_until(rig, CAI_EVENT_LINK_REACHED, 2));
    assert_false(raised(rig, CAI_EVENT_STUCK, ANY_CREATURE));
}

int main(int count, char **words) {
    const test_trial trials[] = {
        TRIAL(ten_take_a_ladder_in_turn, 4),
        TRIAL(a_crowd_waits_at_a_slow_ladder, 2),
        TRIAL(a_link_serves_its_directions_and_layers, 2),
        TRIAL(a_teleporter_is_taken_where_it_saves_a_walk, 2),
        TRIAL(a_ladder_that_is_removed_is_reported, 2),
        TRIAL(a_climber_that_dies_frees_the_ladder, 2),
    };
    return run_trials(trials, COUNT_OF(trials), count, words);
}
