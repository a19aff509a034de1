/* Doors and bridges that come and go. Odd seeds announce the change. */
#include "site.h"

#define NEAR_WAY 17.0F /* Metres that a trip by the near door stays under. */
#define WEST_END xz(-8, 0)
#define EAST_END xz(8, 0)

static void build_two_doors(test_rig *rig) {
    site_room(rig, xz(-10, -4), xz(10, 14));
    site_wall(rig, xz(0, -4), xz(0, 0.4F));
    site_wall(rig, xz(0, 1.6F), xz(0, 10));
    site_wall(rig, xz(0, 11.2F), xz(0, 14));
}

static level_piece changed(test_rig *rig, level_piece piece) {
    if (rig->seed % 2) {
        announce_piece(rig, level_solid_of(&rig->level, piece));
    }
    return piece;
}

static level_piece shut_near_door(test_rig *rig) {
    return changed(rig, site_wall(rig, xz(0, 0.4F), xz(0, 1.6F)));
}

static float send_again(test_rig *rig, cai_creature creature, cai_vec3 goal) {
    rig_forget(rig);
    rig_send(rig, creature, on_site(rig, goal), CAI_GAIT_WALK);
    return finish_trip(rig, creature, goal, 25);
}

static void a_door_that_shuts_is_gone_round_and_used_again_later(test_rig *rig) {
    build_two_doors(rig);
    cai_creature creature = site_trip(rig, jitter(rig, WEST_END, 0.3F, 0.3F), EAST_END);
    rig_run(rig, 1);
    level_piece door = shut_near_door(rig);
    assert_between(finish_trip(rig, creature, EAST_END, 25), 25, rig->seed % 2 ? 29 : 35);
    assert_between(send_again(rig, creature, WEST_END), 25, 28);
    level_remove(&rig->level, changed(rig, door));
    rig_run(rig, rig->seed % 2 ? 0 : 2);
    assert_at_most(send_again(rig, creature, EAST_END), NEAR_WAY);
}

static void a_door_that_was_always_shut_is_used_once_it_opens(test_rig *rig) {
    build_two_doors(rig);
    level_piece door = site_wall(rig, xz(0, 0.4F), xz(0, 1.6F));
    cai_creature creature = site_trip(rig, jitter(rig, WEST_END, 0.3F, 0.3F), EAST_END);
    assert_at_least(finish_trip(rig, creature, EAST_END, 25), 25);
    level_remove(&rig->level, changed(rig, door));
    rig_run(rig, rig->seed % 2 ? 0 : 10);
    assert_at_most(send_again(rig, creature, WEST_END), NEAR_WAY);
}

static void one_on_a_detour_turns_to_a_door_that_is_announced_open(test_rig *rig) {
    build_two_doors(rig);
    level_piece door = site_wall(rig, xz(0, 0.4F), xz(0, 1.6F));
    cai_creature creature = site_trip(rig, WEST_END, EAST_END);
    rig_run(rig, 1.5F);
    announce_piece(rig, level_solid_of(&rig->level, door));
    level_remove(&rig->level, door);
    assert_at_most(finish_trip(rig, creature, EAST_END, 25), NEAR_WAY + 2);
}

static void a_chaser_that_is_shut_out_comes_when_the_door_opens(test_rig *rig) {
    build_two_doors(rig);
    site_wall(rig, xz(0, 10), xz(0, 11.2F));
    level_piece door = site_wall(rig, xz(0, 0.4F), xz(0, 1.6F));
    cai_actor player = rig_add_player(rig, on_site(rig, xz(8, 7)));
    cai_creature chaser = site_creature(rig, WEST_END);
    assert_ok(rig, cai_creature_chase(rig->world, chaser, player.id, CAI_GAIT_RUN, 1));
    assert_at_most(apart(fail_trip(rig, chaser, 6), xz(8, 7)), 8.1 + 2.5 * RADIUS);
    assert_int_equal(rig_pose(rig, chaser).state, CAI_STATE_LOST);
    rig_forget(rig);
    rig_run(rig, 10);
    assert_at_most(route_rays(rig), 10 * 200);
    level_remove(&rig->level, changed(rig, door));
    assert_true(rig_run_until(rig, CAI_EVENT_ARRIVED, rig->seed % 2 ? 5.5F : 8));
}

static void a_bridge_that_goes_is_not_walked_off(test_rig *rig) {
    level_remove(&rig->level, rig->floor);
    site_solid(rig, xyz(-10, -1, -4), xz(-2, 14));
    site_solid(rig, xyz(2, -1, -4), xz(10, 14));
    site_solid(rig, xyz(-2, -1, 10), xz(2, 12));
    level_piece bridge = site_solid(rig, xyz(-2, -1, 1), xz(2, 3));
    cai_creature creature = site_trip(rig, WEST_END, EAST_END);
    rig_run(rig, 1);
    level_remove(&rig->level, changed(rig, bridge));
    assert_between(finish_trip(rig, creature, EAST_END, 30), 25, 40);
    changed(rig, site_solid(rig, xyz(-2, -1, 1), xz(2, 3)));
    rig_run(rig, rig->seed % 2 ? 0 : 10);
    assert_at_most(send_again(rig, creature, WEST_END), NEAR_WAY + 1);
}

static void a_level_that_keeps_changing_elsewhere_holds_nobody_up(test_rig *rig) {
    site_rooms(rig, 5, 6, 1.2F);
    cai_creature creature = site_trip(rig, xz(3, 3), xz(27, 27));
    while (rig->time < 30 && !raised(rig, CAI_EVENT_ARRIVED, creature)) {
        cai_vec3 place = on_site(rig, jitter(rig, xz(15, 15), 15, 15));
        rig_announce(rig, place, plus(place, xyz(1, 1, 1)));
        rig_run(rig, 0.1F);
    }
    finish_trip(rig, creature, xz(27, 27), 0);
}

static void a_door_in_which_a_player_stood_is_not_taken_for_shut(test_rig *rig) {
    site_room(rig, xz(-6, -6), xz(6, 6));
    site_solid(rig, xz(-1, -6), xyz(0, WALL_TOP, -0.5F));
    site_solid(rig, xz(-1, 0.5F), xyz(0, WALL_TOP, 6));
    rig_add_player(rig, on_site(rig, jitter(rig, xz(0.4F, 0.6F), 0.05F, 0.1F)));
    const cai_creature creature = site_trip(rig, jitter(rig, xz(-2, 0), 0.3F, 1), xz(0.5F, 5));
    rig_run(rig, 1);
    rig_walk(rig, on_site(rig, xz(0.2F, 0)), 0.5F);
    rig_walk(rig, on_site(rig, jitter(rig, xz(-1.2F, 0), 0.4F, 0.1F)), rig_random(rig, 0.4F, 0.8F));
    rig_teleport_player(rig, on_site(rig, xz(5, -5)));
    finish_trip(rig, creature, xz(0.5F, 5), 10);
}

int main(int count, char **words) {
    const test_trial trials[] = {
        TRIAL(a_door_that_shuts_is_gone_round_and_used_again_later, 8),
        TRIAL(a_door_that_was_always_shut_is_used_once_it_opens, 4),
        TRIAL(one_on_a_detour_turns_to_a_door_that_is_announced_open, 8),
        TRIAL(a_chaser_that_is_shut_out_comes_when_the_door_opens, 4),
        TRIAL(a_bridge_that_goes_is_not_walked_off, 4),
        TRIAL(a_level_that_keeps_changing_elsewhere_holds_nobody_up, 2),
        TRIAL(a_door_in_which_a_player_stood_is_not_taken_for_shut, 8),
    };
    return run_trials(trials, COUNT_OF(trials), count, words);
}
