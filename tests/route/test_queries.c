/* Questions with no creature, reading a creature's way, and learning, saving and drawing the map. */
#include "site.h"

#include <stdlib.h>
#include <string.h>

#define ROOMS 4
#define ROOM 6.0F
#define FIRST_ROOM xz(3, 3)
#define LAST_ROOM xz(21, 21)

static void assert_walkable(const test_rig *rig, const test_route *route) {
    float length = 0;
    for (uint32_t i = 1; i < route->count; i++) {
        cai_vec3 from = route->points[i - 1].position;
        cai_vec3 leg = minus(route->points[i].position, from);
        length += distance_between(from, route->points[i].position);
        for (int part = 0; part <= 50; part++) {
            cai_vec3 feet = plus(from, times(leg, (float)part / 50));
            assert_at_most(level_depth(&rig->level, plus(feet, xyz(0, 0.1F, 0)), RADIUS, 1), 0.2F * RADIUS);
        }
    }
    assert_near(route->info.length, length, 0.01);
}

static void a_way_is_found_between_two_points(test_rig *rig) {
    site_rooms(rig, ROOMS, ROOM, 1);
    for (int i = 0; i < 10; i++) {
        cai_vec3 to = jitter(rig, plus(FIRST_ROOM, xz(ROOM * (float)(i % ROOMS), 3 * ROOM)), 2, 2);
        cai_vec3 from = jitter(rig, plus(FIRST_ROOM, xz(ROOM * (float)(i % 3), 0)), 2, 2);
        test_route route = site_route(rig, from, to);
        assert_int_equal(route.info.status, CAI_ROUTE_COMPLETE);
        assert_at_most(distance_between(route.points[0].position, on_site(rig, from)), 0.01);
        assert_at_most(distance_between(route.points[route.count - 1].position, on_site(rig, to)), 0.01);
        assert_walkable(rig, &route);
    }
    test_route out = site_route(rig, FIRST_ROOM, xz(30, 21));
    assert_int_equal(out.info.status, CAI_ROUTE_PARTIAL);
    assert_at_most(apart(off_site(rig, out.info.end), xz(30, 21)), 6.1 + RADIUS + 0.4);
    assert_walkable(rig, &out);
}

static void a_question_in_slices_keeps_to_its_rays(test_rig *rig) {
    site_rooms(rig, ROOMS, ROOM, 1);
    const cai_vec3 ends[] = {on_site(rig, FIRST_ROOM), on_site(rig, LAST_ROOM)};
    cai_route_query query = cai_default_route_query(rig->world);
    query.max_rays = 64;
    cai_route_info info = {sizeof info, CAI_ROUTE_PENDING, 0, {0, 0, 0}};
    int calls = 0;
    for (; info.status == CAI_ROUTE_PENDING && calls < 1000; calls++) {
        rig_forget(rig);
        assert_ok(rig, cai_route_find(rig->world, &query, &ends[0], &ends[1], &info, NULL, 0, 0, NULL));
        assert_at_most(rig->rays, 3 * 64);
    }
    assert_between(calls, 5, 200);
    assert_int_equal(info.status, CAI_ROUTE_COMPLETE);
}

static void random_points_are_reachable_and_spread_evenly(test_rig *rig) {
    site_room(rig, xz(-4, -4), xz(4, 4));
    const cai_vec3 from = on_site(rig, xz(-2, 1));
    uint32_t quarters[4] = {0};
    for (uint32_t seed = 0; seed < 400; seed++) {
        cai_route_info info = {.struct_size = sizeof info};
        assert_ok(rig, cai_route_random_point(rig->world, NULL, &from, 30, seed, &info));
        cai_vec3 point = off_site(rig, info.end);
        assert_int_equal(info.status, CAI_ROUTE_COMPLETE);
        assert_at_most(fmaxf(fabsf(point.x), fabsf(point.z)), 3.9 - 0.9 * RADIUS);
        quarters[(point.x > 0) + 2 * (point.z > 0)]++;
    }
    for (size_t i = 0; i < COUNT_OF(quarters); i++) {
        assert_between(quarters[i], 60, 140);
    }
    for (uint32_t seed = 0; seed < 50; seed++) {
        cai_route_info info = {.struct_size = sizeof info};
        assert_ok(rig, cai_route_random_point(rig->world, NULL, &from, 2, seed, &info));
        assert_at_most(apart(info.end, from), 2 + RADIUS);
    }
}

static uint32_t count_lines(const test_rig *rig, uint32_t layer) {
    uint32_t total = 0;
    assert_ok(rig, cai_world_get_debug_lines(rig->world, layer, NULL, 0, 0, &total));
    return total;
}

static test_route read_route(const test_rig *rig, cai_creature creature) {
    test_route route = {.info.struct_size = sizeof route.info};
    assert_ok(rig, cai_creature_get_route(rig->world, creature, &route.info, route.points,
                                          sizeof *route.points, MAX_CORNERS, &route.count));
    return route;
}

static void a_creatures_way_is_read_and_drawn(test_rig *rig) {
    site_rooms(rig, ROOMS, ROOM, 1);
    cai_creature creature = site_trip(rig, FIRST_ROOM, LAST_ROOM);
    assert_int_equal(count_lines(rig, CAI_DEBUG_ROUTE_MAP | CAI_DEBUG_ROUTES), 0);
    rig_run(rig, 2);
    test_route route = read_route(rig, creature);
    assert_int_equal(route.info.status, CAI_ROUTE_COMPLETE);
    assert_at_most(apart(route.info.end, on_site(rig, LAST_ROOM)), 0.01);
    assert_at_most(apart(route.points[0].position, rig_position(rig, creature)), 0.05);
    assert_int_equal(count_lines(rig, CAI_DEBUG_ROUTES), route.count - 1);
    assert_at_least(count_lines(rig, CAI_DEBUG_ROUTE_MAP), 500);
    reset_odometers(rig);
    assert_near(finish_trip(rig, creature, LAST_ROOM, 25), route.info.length, 0.07 * route.info.length);
    assert_int_equal(read_route(rig, creature).info.status, CAI_ROUTE_NONE);
    assert_ok(rig, cai_route_map_clear(rig->world));
    assert_int_equal(count_lines(rig, CAI_DEBUG_ROUTE_MAP), 0);
}

/* Returns the route rays. */
static uint64_t make_trips(test_rig *rig) {
    rig_forget(rig);
    for (int i = 0; i < ROOMS; i++) {
        site_trip(rig, plus(FIRST_ROOM, xz(ROOM * (float)i, 0)), minus(LAST_ROOM, xz(ROOM * (float)i, 0)));
    }
    run_until_all_arrive(rig, 30);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_ARRIVED, ANY_CREATURE), ROOMS);
    return route_rays(rig);
}

static void *save_map(const test_rig *rig, uint64_t *size) {
    assert_ok(rig, cai_route_map_save(rig->world, NULL, 0, size));
    void *bytes = test_malloc((size_t)*size);
    assert_ok(rig, cai_route_map_save(rig->world, bytes, *size, size));
    return bytes;
}

static void a_saved_map_spares_a_new_world_its_rays(test_rig *rig) {
    site_rooms(rig, ROOMS, ROOM, 1);
    uint64_t cold = make_trips(rig);
    uint64_t size = 0;
    void *bytes = save_map(rig, &size);
    test_rig *later = rig_open_seeded("with_a_saved_map", rig->seed);
    site_rooms(later, ROOMS, ROOM, 1);
    assert_ok(later, cai_route_map_load(later->world, bytes, size));
    assert_at_most(make_trips(later), (double)cold / 20);
    rig_close(later);
    test_free(bytes);
}

static void an_area_is_learned_ahead_of_need(test_rig *rig) {
    site_rooms(rig, ROOMS, ROOM, 1);
    const cai_vec3 from = on_site(rig, FIRST_ROOM);
    uint32_t status = 0;
    assert_ok(rig, cai_route_learn(rig->world, NULL, &from, 100, &status));
    assert_int_equal(status, CAI_ROUTE_COMPLETE);
    uint64_t learning = route_rays(rig);
    assert_at_most(learning, 25 * ROOMS * ROOMS * ROOM * ROOM);
    uint64_t size = 0;
    assert_ok(rig, cai_route_map_save(rig->world, NULL, 0, &size));
    assert_at_most(size, 200 * ROOMS * ROOMS * ROOM * ROOM);
    assert_at_most(make_trips(rig), (double)learning / 8);
}

static void assert_refused(const test_rig *rig, cai_result result, uint64_t hash, const char *word) {
    assert_int_not_equal(result, CAI_OK);
    assert_non_null(strstr(cai_world_get_error(rig->world), word));
    assert_int_equal(rig_hash(rig), hash);
}

static void bad_questions_and_maps_change_nothing(test_rig *rig) {
    site_rooms(rig, ROOMS, ROOM, 1);
    test_route route = site_route(rig, FIRST_ROOM, LAST_ROOM);
    const cai_vec3 *from = &route.points[0].position;
    const cai_vec3 nowhere = xz(NAN, 0);
    const uint64_t hash = rig_hash(rig);
    cai_world *world = rig->world;
    cai_route_query query = cai_default_route_query(world);
    query.max_rays = 1;
    assert_refused(rig, cai_route_find(world, &query, from, from, &route.info, NULL, 0, 0, NULL), hash,
                   "max_rays");
    assert_refused(rig, cai_route_find(world, NULL, from, &nowhere, &route.info, NULL, 0, 0, NULL), hash,
                   "to");
    assert_refused(rig, cai_route_find(world, NULL, from, from, NULL, NULL, 0, 0, NULL), hash, "info");
    assert_refused(rig, cai_route_random_point(world, NULL, from, -1, 0, &route.info), hash, "range");
    assert_refused(rig, cai_route_link_remove(world, 5), hash, "id");

    uint64_t size = 0;
    unsigned char *bytes = save_map(rig, &size);
    assert_refused(rig, cai_route_map_save(world, bytes, size - 1, &size), hash, "capacity");
    assert_refused(rig, cai_route_map_load(world, bytes, size - 1), hash, "truncated");
    bytes[size / 2] ^= 1;
    assert_refused(rig, cai_route_map_load(world, bytes, size), hash, "damaged");
    test_free(bytes);
}

/* They share one search, which each has aimed at itself in turn. */
static void routes_to_one_goal_do_not_double_back(test_rig *rig) {
    site_room(rig, xz(-8, -8), xz(8, 8));
    for (int i = 0; i < 14; i++) {
        const cai_vec3 end = jitter(rig, xz(0, 0), 5, 5);
        site_wall(rig, end, plus(end, i % 2 ? xz(2.5F, 0) : xz(0, 2.5F)));
    }
    for (int i = 0; i < 100; i++) {
        const cai_vec3 start = jitter(rig, xz(0, 0), 7, 7);
        if (level_depth(&rig->level, on_site(rig, start), 1.2F * RADIUS, HEIGHT) > 0) {
            continue;
        }
        const test_route route = site_route(rig, start, xz(-7, -7));
        for (uint32_t n = 2; n < route.count; n++) {
            const cai_vec3 in = minus(route.points[n - 1].position, route.points[n - 2].position);
            const cai_vec3 out = minus(route.points[n].position, route.points[n - 1].position);
            const float shorter = fminf(apart(in, xz(0, 0)), apart(out, xz(0, 0)));
            assert_true(shorter < 2 * RADIUS || apart(unit(in), times(unit(out), -1)) > 0.3F);
        }
    }
}

int main(int count, char **words) {
    const test_trial trials[] = {
        TRIAL(a_way_is_found_between_two_points, 8),
        TRIAL(a_question_in_slices_keeps_to_its_rays, 3),
        TRIAL(random_points_are_reachable_and_spread_evenly, 2),
        TRIAL(a_creatures_way_is_read_and_drawn, 2),
        TRIAL(a_saved_map_spares_a_new_world_its_rays, 2),
        TRIAL(an_area_is_learned_ahead_of_need, 2),
        TRIAL(bad_questions_and_maps_change_nothing, 1),
        TRIAL(routes_to_one_goal_do_not_double_back, 6),
    };
    return run_trials(trials, COUNT_OF(trials), count, words);
}
