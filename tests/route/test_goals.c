/* Goals that can be reached by some bodies only, by none, or only from afar. */
#include "site.h"

#define SEARCH_RAYS 16000 /* Within which it gives up, though the plain is endless. */

static void a_goal_in_a_sealed_room_is_reported_from_beside_it(test_rig *rig) {
    site_room(rig, xz(0, -3), xz(6, 3));
    cai_vec3 goal = xz(5, rig_random(rig, -1, 1));
    cai_vec3 end = fail_trip(rig, site_trip(rig, jitter(rig, xz(-8, 0), 1, 3), goal), 15);
    assert_at_most(apart(end, goal), 1.1 + RADIUS + 0.4);
    assert_at_most(route_rays(rig), SEARCH_RAYS);
}

static void a_prisoner_reports_from_the_nearest_wall(test_rig *rig) {
    site_room(rig, xz(-3, -3), xz(3, 3));
    cai_vec3 goal = xz(40, 0);
    cai_vec3 end = fail_trip(rig, site_trip(rig, jitter(rig, xz(0, 0), 2, 2), goal), 6);
    assert_at_least(end.x, 2.9 - RADIUS - 0.3);
    assert_at_most(route_rays(rig), SEARCH_RAYS);
}

static void a_goal_in_a_wall_is_reported_from_beside_it(test_rig *rig) {
    rig->level.misses_from_inside = rig->seed % 2;
    site_solid(rig, xz(0, -3), xyz(6, WALL_TOP, 3));
    cai_vec3 goal = xz(4.5F, rig_random(rig, -1, 1));
    cai_vec3 end = fail_trip(rig, site_trip(rig, jitter(rig, xz(-8, 0), 1, 3), goal), 15);
    assert_at_most(apart(end, goal), 1.5 + RADIUS + 0.4);
    assert_at_most(route_rays(rig), SEARCH_RAYS);
}

static void the_middle_of_a_barrel_is_reached_at_a_stopping_distance(test_rig *rig) {
    site_solid(rig, xz(-0.5F, -0.5F), xyz(0.5F, 1.5F, 0.5F));
    cai_creature creature = site_creature(rig, xz(-6, 0));
    assert_ok(rig, cai_creature_go_near(rig->world, creature, &(cai_vec3){0, 0, 0}, CAI_GAIT_WALK, 2));
    assert_true(rig_run_until(rig, CAI_EVENT_ARRIVED, 5));
    assert_between(apart(rig_position(rig, creature), xz(0, 0)), 1.2, 2.1);
    assert_false(raised(rig, CAI_EVENT_STUCK, creature));
}

static void a_goal_in_the_air_is_reported_from_below(test_rig *rig) {
    cai_vec3 goal = xyz(12, rig_random(rig, 3, 30), 0);
    assert_at_most(apart(fail_trip(rig, site_trip(rig, xz(0, 0), goal), 10), goal), 1.5);
    assert_at_most(route_rays(rig), SEARCH_RAYS);
}

static void a_goal_against_a_wall_is_reached_beside_it(test_rig *rig) {
    site_wall(rig, xz(0, -4), xz(0, 4));
    cai_vec3 goal = xz(0.15F, rig_random(rig, -2, 2));
    cai_creature creature = site_trip(rig, xz(rig->seed % 2 ? -5 : 5, 0), goal);
    finish_trip(rig, creature, xz(0.1F + RADIUS, goal.z), 12);
}

static void a_goal_kilometres_off_is_reached_in_bounded_memory(test_rig *rig) {
    level_remove(&rig->level, rig->floor);
    rig->floor = level_floor(&rig->level, xz(-9000, -9000), xz(9000, 9000));
    for (int i = 1; i < 10; i++) {
        site_wall(rig, xz(500 * (float)i, -20), xz(500 * (float)i, 20));
    }
    cai_world_desc desc = world_desc(rig);
    desc.route_kilobytes = 1024;
    assert_ok(rig, cai_world_set_desc(rig->world, &desc));
    cai_creature creature = site_creature(rig, xz(0, 0));
    rig_send(rig, creature, on_site(rig, xz(5000, 0)), CAI_GAIT_RUN);
    rig->tick = 4 * RIG_TICK;
    uint64_t most = 0;
    while (rig->time < 1300 && !rig_run_until(rig, CAI_EVENT_ARRIVED, 1)) {
        most = rig_stats(rig).bytes > most ? rig_stats(rig).bytes : most;
    }
    assert_at_most(finish_trip(rig, creature, xz(5000, 0), 0), 5000 * 1.05);
    assert_at_most(most, 2 * 1024 * 1024);
    assert_at_most(route_rays(rig), 5000 * 40);
}

/* Each is further from the straight way than the last. */
static const struct {
    float z, width, height;
} doors[] = {{0, 0.7F, 0.8F},  {4, 0.7F, 2.4F},  {8, 1.7F, 0.8F},
             {13, 1.7F, 2.4F}, {19, 3.9F, 0.8F}, {26, 3.9F, 2.4F}};

static void each_size_takes_the_nearest_door_that_it_fits(test_rig *rig) {
    static const float radii[] = {0.2F, 0.5F, 1.2F};
    const uint32_t door = rig->seed % COUNT_OF(doors);
    site_room(rig, xz(-8, -4), xz(8, 31));
    float from = -4;
    for (size_t i = 0; i < COUNT_OF(doors); i++) {
        site_wall(rig, xz(0, from), xz(0, doors[i].z - doors[i].width / 2));
        site_solid(rig, xyz(-0.1F, doors[i].height, from),
                   xyz(0.1F, WALL_TOP, doors[i].z + doors[i].width / 2));
        from = doors[i].z + doors[i].width / 2;
    }
    site_wall(rig, xz(0, from), xz(0, 31));
    rig_use_size(rig, radii[door / 2], door % 2 ? 2 : 0.5F);
    cai_creature creature = site_trip(rig, jitter(rig, xz(-5, 0), 0.5F, 0.5F), xz(5, 0));
    do {
        rig_tick(rig, RIG_TICK);
    } while (rig->time < 30 && site_position(rig, creature).x < 0);
    assert_near(site_position(rig, creature).z, doors[door].z, doors[door].width / 2);
    assert_at_most(finish_trip(rig, creature, xz(5, 0), 30), 1.1F * 2 * hypotf(5.5F, doors[door].z) + 1);
}

/* Odd seeds have a thin wall. */
static void a_door_is_found_if_it_leaves_a_little_room(test_rig *rig) {
    const float thickness = rig->seed % 2 ? 0.1F : 0.6F;
    const float widths[] = {0.55F, 0.75F};
    const cai_vec3 start = jitter(rig, xz(-3, 0), 1, 1);
    site_room(rig, xz(-5, -5), xz(5, 5));
    for (size_t i = 0; i < COUNT_OF(widths); i++) {
        level_piece left = site_solid(rig, xz(0, -5), xyz(thickness, WALL_TOP, 2));
        level_piece right = site_solid(rig, xz(0, 2 + widths[i]), xyz(thickness, WALL_TOP, 5));
        assert_ok(rig, cai_route_map_clear(rig->world));
        if (widths[i] > 2 * RADIUS) {
            finish_trip(rig, site_trip(rig, start, xz(3, 0)), xz(3, 0), 8);
        } else {
            assert_int_equal(site_route(rig, start, xz(3, 0)).info.status, CAI_ROUTE_PARTIAL);
        }
        level_remove(&rig->level, left);
        level_remove(&rig->level, right);
    }
}

static void a_row_of_thin_posts_is_walked_round(test_rig *rig) {
    for (int i = -12; i <= 12; i++) {
        site_solid(rig, xz(0, 0.4F * (float)i), xyz(0.05F, 2, 0.4F * (float)i + 0.05F));
    }
    cai_creature creature = site_trip(rig, jitter(rig, xz(-4, 0), 1, 1), xz(4, 0));
    assert_at_most(finish_trip(rig, creature, xz(4, 0), 20), 25);
}

static void a_maze_is_crossed_by_a_host_without_normals(test_rig *rig) {
    rig->after_ray = drop_normals;
    site_rooms(rig, 4, 4, 1);
    assert_at_most(finish_trip(rig, site_trip(rig, xz(2, 2), xz(14, 14)), xz(14, 14), 25), 28);
}

static void hide_the_far_half(test_rig *rig, const cai_ray *ray, cai_hit *hit) {
    cai_vec3 end = plus(ray->origin, times(ray->direction, ray->length));
    if (rig->time < 4 && fmaxf(off_site(rig, ray->origin).x, off_site(rig, end).x) > 8) {
        hit->status = CAI_HIT_UNAVAILABLE;
    }
}

static void a_level_that_is_still_loading_is_waited_for(test_rig *rig) {
    rig->after_ray = hide_the_far_half;
    site_rooms(rig, 4, 4, 1.2F);
    finish_trip(rig, site_trip(rig, xz(2, 2), xz(14, 14)), xz(14, 14), 25);
}

int main(int count, char **words) {
    const test_trial trials[] = {
        TRIAL(a_goal_in_a_sealed_room_is_reported_from_beside_it, 4),
        TRIAL(a_prisoner_reports_from_the_nearest_wall, 4),
        TRIAL(a_goal_in_a_wall_is_reported_from_beside_it, 4),
        TRIAL(the_middle_of_a_barrel_is_reached_at_a_stopping_distance, 24),
        TRIAL(a_goal_in_the_air_is_reported_from_below, 2),
        TRIAL(a_goal_against_a_wall_is_reached_beside_it, 4),
        TRIAL(a_goal_kilometres_off_is_reached_in_bounded_memory, 1),
        TRIAL(each_size_takes_the_nearest_door_that_it_fits, 12),
        TRIAL(a_door_is_found_if_it_leaves_a_little_room, 24),
        TRIAL(a_row_of_thin_posts_is_walked_round, 6),
        TRIAL(a_maze_is_crossed_by_a_host_without_normals, 6),
        TRIAL(a_level_that_is_still_loading_is_waited_for, 3),
    };
    return run_trials(trials, COUNT_OF(trials), count, words);
}
