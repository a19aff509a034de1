/* Chasers, alone and as a horde. */
#include "site.h"

#define HORDE 500
#define ROOM 24.0F

static cai_creature add_chaser(test_rig *rig, cai_vec3 position, uint64_t target, float stopping_distance) {
    cai_creature creature = site_creature(rig, position);
    assert_ok(rig, cai_creature_chase(rig->world, creature, target, CAI_GAIT_RUN, stopping_distance));
    return creature;
}

static void a_chaser_rests_at_its_stopping_distance(test_rig *rig) {
    site_wall(rig, xz(0, -4), xz(0, 4));
    cai_actor player = rig_add_player(rig, on_site(rig, xz(0.5F, 0)));
    cai_creature chaser = add_chaser(rig, jitter(rig, xz(-1, 0), 0.2F, 1), player.id, 2);
    rig_run(rig, 6);
    assert_at_least(site_position(rig, chaser).x, 0); /* Not through the wall. */
    assert_near(apart(rig_position(rig, chaser), rig->player_position), 2, 0.3);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_ARRIVED, chaser), 1);

    rig_walk(rig, on_site(rig, xz(20, 5)), 3);
    assert_int_equal(rig_pose(rig, chaser).state, CAI_STATE_CHASING);
    assert_at_most(rig_body_of(rig, chaser)->furthest, 5);
    rig_run(rig, 3);
    assert_near(apart(rig_position(rig, chaser), rig->player_position), 2, 0.3);
    assert_between(rig_count_events(rig, CAI_EVENT_ARRIVED, chaser), 2, 3); /* The player may pass it. */
    assert_true(rig_pose(rig, chaser).flags & CAI_POSE_RESTING);
}

static void a_creature_is_chased_until_it_is_gone(test_rig *rig) {
    site_rooms(rig, 3, 6, 1.2F);
    cai_creature quarry = site_trip(rig, xz(9, 3), xz(15, 15));
    cai_creature chaser = add_chaser(rig, xz(3, 15), quarry.id, 1);
    rig_run(rig, 18);
    assert_at_most(apart(rig_position(rig, chaser), on_site(rig, xz(15, 15))), 1.5);
    assert_ok(rig, cai_creature_destroy(rig->world, quarry));
    rig_run(rig, 1);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_ORPHANED, chaser), 1);
    assert_int_equal(rig_pose(rig, chaser).state, CAI_STATE_IDLE);
}

static void a_target_that_jumps_is_not_lost(test_rig *rig) {
    site_room(rig, xz(-12, -12), xz(40, 12));
    cai_actor player = rig_add_player(rig, xz(0, 0));
    cai_creature chaser = add_chaser(rig, xz(-6, 0), player.id, 1);
    for (int i = 1; i <= 8; i++) {
        rig_jump(rig, on_site(rig, xz(4 * (float)i, 0)), 2.5F);
    }
    assert_false(raised(rig, CAI_EVENT_STUCK, chaser));
    assert_at_most(rig_body_of(rig, chaser)->furthest, 8);
}

static void a_pack_lets_its_target_turn_back_through_it(test_rig *rig) {
    site_room(rig, xz(-14, -1), xz(14, 1));
    cai_actor player = rig_add_player(rig, on_site(rig, xz(0, 0.5F)));
    for (int i = 0; i < 10; i++) {
        add_chaser(rig, jitter(rig, xz(-2 - (float)i, 0), 0.1F, 0.5F), player.id, 1);
    }
    rig_walk(rig, on_site(rig, xz(10, 0.5F)), 2.5F);
    rig_forget(rig);
    int trodden = 0;
    for (int tick = 0; tick < 6 * 60; tick++) {
        rig_move_player(rig, on_site(rig, xz(10 - 2.5F * RIG_TICK * (float)tick, 0.5F)));
        rig_tick(rig, RIG_TICK);
        for (uint32_t i = 0; i < rig->body_count; i++) {
            trodden += apart(rig->bodies[i].pose.position, rig->player_position) < 1.5F * RADIUS;
        }
    }
    assert_at_most((float)trodden * RIG_TICK, 0.2); /* Seconds, of all together. */
}

static void a_target_that_walks_at_its_chaser_is_reached(test_rig *rig) {
    const float stopping_distance = rig->seed % 2 ? 0 : 1.5F;
    cai_actor player = rig_add_player(rig, xz(0, 0));
    cai_creature chaser = add_chaser(rig, jitter(rig, xz(12, 0), 1, 0.3F), player.id, stopping_distance);
    rig_walk(rig, on_site(rig, xz(6, 0)), 2.5F);
    assert_true(raised(rig, CAI_EVENT_ARRIVED, chaser));
    assert_at_most(rig->worst.player_overlap, 0.01);
}

static void a_target_that_walks_away_is_reached(test_rig *rig) {
    cai_actor player = rig_add_player(rig, xz(0, 0));
    cai_creature chaser = add_chaser(rig, jitter(rig, xz(-5, 0), 1, 2), player.id, 0);
    rig_walk(rig, on_site(rig, xz(12, 0)), 1.5F);
    assert_true(raised(rig, CAI_EVENT_ARRIVED, chaser));
    assert_at_most(apart(rig_position(rig, chaser), rig->player_position), 2);
}

/* Returns the route rays. */
static uint64_t chase_through_rooms(test_rig *rig, int count) {
    rig->crowded = true;
    site_rooms(rig, 2, ROOM, 4);
    const cai_vec3 start = xz(1.5F * ROOM, 0.5F * ROOM);
    cai_actor player = rig_add_player(rig, on_site(rig, start));
    for (int i = 0; i < count; i++) {
        int row = i / 22;
        add_chaser(rig, xz(1 + (float)(i % 22), 1 + 0.9F * (float)row), player.id, 0);
    }
    test_route way = site_route(rig, start, times(xz(ROOM, ROOM), 1.5F));
    assert_ok(rig, cai_route_map_clear(rig->world));
    rig_forget(rig);
    for (uint32_t i = 1; i < way.count; i++) {
        rig_walk(rig, way.points[i].position, 2.5F);
    }
    while (rig->time < 150 && rig_stats(rig).resting_creatures < (uint32_t)count) {
        rig_run(rig, 1);
    }
    return route_rays(rig);
}

static void a_horde_shares_its_search_surrounds_its_target_and_rests(test_rig *rig) {
    assert_at_most(chase_through_rooms(rig, HORDE), 25 * 4 * ROOM * ROOM);
    reset_odometers(rig);
    rig_run(rig, 3);
    uint32_t sectors = 0;
    for (const rig_body *body = rig->bodies; body < rig->bodies + rig->body_count; body++) {
        cai_vec3 offset = minus(body->pose.position, rig->player_position);
        assert_at_most(apart(offset, xz(0, 0)), 17);
        assert_at_most(body->walked, 0.05);
        sectors |=
            apart(offset, xz(0, 0)) < 3 ? 1U << (int)(atan2f(offset.z, offset.x) / (45.1F * DEGREES) + 4) : 0;
    }
    assert_int_equal(sectors, 0xFF);
    assert_false(raised(rig, CAI_EVENT_STUCK, ANY_CREATURE));
}

static void a_large_horde_sets_out_soon_in_a_new_level(test_rig *rig) {
    const int count = 2000;
    rig->crowded = true;
    site_rooms(rig, 4, ROOM, 4);
    cai_actor player = rig_add_player(rig, on_site(rig, times(xz(ROOM, ROOM), 3.5F)));
    for (int i = 0; i < count; i++) {
        int row = i / 48;
        add_chaser(rig, xz(1 + 2 * (float)(i % 48), 1 + 2 * (float)row), player.id, 0);
    }
    rig_run(rig, 2);
    int waiting = 0;
    for (const rig_body *body = rig->bodies; body < rig->bodies + rig->body_count; body++) {
        waiting += body->pose.flags & CAI_POSE_RESTING && body->pose.state == CAI_STATE_CHASING;
    }
    assert_at_most(waiting, 0.1 * count);
}

int main(int count, char **words) {
    const test_trial trials[] = {
        TRIAL(a_chaser_rests_at_its_stopping_distance, 4),
        TRIAL(a_creature_is_chased_until_it_is_gone, 3),
        TRIAL(a_target_that_jumps_is_not_lost, 2),
        TRIAL(a_pack_lets_its_target_turn_back_through_it, 4),
        TRIAL(a_target_that_walks_at_its_chaser_is_reached, 4),
        TRIAL(a_target_that_walks_away_is_reached, 3),
        TRIAL(a_horde_shares_its_search_surrounds_its_target_and_rests, 1),
        TRIAL(a_large_horde_sets_out_soon_in_a_new_level, 1),
    };
    return run_trials(trials, COUNT_OF(trials), count, words);
}
