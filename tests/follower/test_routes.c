/* Paths recorded from a player's own route, which is then walked again. */
#include "course.h"

#define MOST_NODES 4000
#define SEEDS 40

typedef struct test_route {
    cai_vec3 nodes[MOST_NODES];
    size_t count;
    uint32_t random;
} test_route;

static float draw(test_route *route, float low, float high) {
    route->random = route->random * 1664525U + 1013904223U;
    return low + (high - low) * (float)(route->random >> 8) / 16777216;
}

static void add_line(test_route *route, cai_vec3 to, float spacing, float noise) {
    cai_vec3 from = route->nodes[route->count - 1];
    int pieces = (int)(apart(from, to) / spacing) + 1;
    for (int i = 1; i <= pieces; i++) {
        cai_vec3 node = plus(from, times(minus(to, from), (float)i / (float)pieces));
        node.x += draw(route, -noise, noise);
        node.z += draw(route, -noise, noise);
        route->nodes[route->count++] = node;
    }
}

/* The route starts at the origin, and its second node is at x = 2. */
static test_course *open_route(const char *name, const test_route *route) {
    test_course *course = course_open(rig_open_flat(name), xz(2, 0), route->nodes, route->count, NULL, 0);
    course_add(course, xz(0, 0));
    return course;
}

/* At an even pace, however short its pieces are. */
static void walk_route(test_course *course, const test_route *route) {
    cai_vec3 at = route->nodes[1];
    for (size_t next = 2; next < route->count;) {
        float stride = 2.5F * RIG_TICK;
        for (; next < route->count && apart(at, route->nodes[next]) <= stride; next++) {
            stride -= apart(at, route->nodes[next]);
            at = route->nodes[next];
        }
        if (next < route->count) {
            at = plus(at, times(minus(route->nodes[next], at), stride / apart(at, route->nodes[next])));
        }
        rig_move_player(course->rig, at);
        rig_tick(course->rig, RIG_TICK);
    }
}

static void assert_kept_company(test_course *course) {
    rig_run(course->rig, 6);
    assert_at_least(course->log.nearest, 0.6);
    assert_at_most(course->log.furthest, 5);
    assert_true(course->pose.flags & CAI_POSE_RESTING);
}

static void dense_noisy_nodes_are_followed_smoothly(void **state) {
    (void)state;
    test_route route = {.nodes = {xz(0, 0), xz(2, 0)}, .count = 2};
    add_line(&route, xz(40, 0), 0.05F, 0.05F);
    test_course *course = open_route(__func__, &route);
    rig_walk(course->rig, xz(8, 0), 2);
    course_forget(course);
    rig_walk(course->rig, xz(38, 0), 2);
    assert_at_least(course->log.slowest, 1.2);
    assert_int_equal(course->log.changes_of_gait, 0);
    assert_at_most(course->log.turned, 30 * 25 * DEGREES);
    assert_kept_company(course);
    course_close(course);
}

static void a_route_that_doubles_back_is_followed_out_of_the_dead_end(void **state) {
    (void)state;
    const float gaps[] = {0, 0.1F, 0.25F, 0.4F, 0.55F, 0.8F, 1.5F};
    for (size_t i = 0; i < 2 * COUNT_OF(gaps); i++) {
        float gap = gaps[i / 2];
        const cai_vec3 corners[] = {xz(10, 0), xz(10, 15), xz(10 + gap, 15), xz(10 + gap, 0), xz(25, 0)};
        test_route route = {.nodes = {xz(0, 0), xz(2, 0)}, .count = 2};
        for (size_t corner = 0; corner < COUNT_OF(corners); corner++) {
            add_line(&route, corners[corner], i % 2 ? 0.25F : 100, 0);
        }
        test_course *course = open_route(__func__, &route);
        level_walls(&course->rig->level,
                    (cai_vec3[]){xz(9.5F, 1), xz(9.5F, 15.5F), xz(10.5F + gap, 15.5F), xz(10.5F + gap, 1)},
                    4);
        walk_route(course, &route);
        assert_kept_company(course);
        course_close(course);
    }
}

static void a_follower_left_at_the_tip_of_a_fold_gets_out(void **state) {
    (void)state;
    const test_route route = {.nodes = {xz(0, 0), xz(2, 0), xz(10, 0), xz(5, 0), xz(5, 9)}, .count = 5};
    for (int decimetres = 80; decimetres <= 100; decimetres++) {
        test_course *course =
            course_open(rig_open_flat(__func__), xz(5, 9), route.nodes, route.count, NULL, 0);
        course_add(course, xz(0.1F * (float)decimetres, 0));
        rig_run(course->rig, 6);
        assert_rests_at(course->rig, course->follower, xz(5, 7));
        course_close(course);
    }
}

static void a_route_that_wanders_across_itself_is_followed(void **state) {
    (void)state;
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        test_route route = {.nodes = {xz(0, 0), xz(2, 0), xz(6, 0)}, .count = 3, .random = seed * 7919};
        for (int corner = 0; corner < 12; corner++) {
            float x = draw(&route, 6, 20);
            add_line(&route, xz(x, draw(&route, -7, 7)), seed % 2 ? 0.3F : 100, seed % 2 ? 0.03F : 0);
        }
        test_course *course = open_route(__func__, &route);
        walk_route(course, &route);
        assert_kept_company(course);
        course_close(course);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dense_noisy_nodes_are_followed_smoothly),
        cmocka_unit_test(a_route_that_doubles_back_is_followed_out_of_the_dead_end),
        cmocka_unit_test(a_follower_left_at_the_tip_of_a_fold_gets_out),
        cmocka_unit_test(a_route_that_wanders_across_itself_is_followed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
