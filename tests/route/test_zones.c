/* Zones that are dear or closed to routes. */
#include "site.h"

#define START xz(-3, 0)
#define GOAL xz(3, 0)

/* A strip 2 m wide, across the straight way. */
static cai_zone_desc strip(test_rig *rig, float half_length) {
    cai_zone_desc desc = cai_default_zone_desc(rig->world);
    desc.half_size = xyz(1, 2, half_length);
    return desc;
}

/* Crossing costs 4 + 5 * 2 m, which is as much as going round a strip that reaches 5.7 m to each side. */
static void a_swamp_is_gone_round_unless_that_costs_more(test_rig *rig) {
    const bool wide = rig->seed % 2;
    cai_zone_desc swamp = strip(rig, wide ? 7.5F : 4);
    swamp.route_cost = 5;
    site_zone(rig, swamp);
    cai_creature creature = site_trip(rig, START, GOAL);
    assert_at_most(finish_trip(rig, creature, GOAL, 12), wide ? 6.6 : 13);
    assert_int_equal(raised(rig, CAI_EVENT_ZONE_ENTERED, creature), wide);
}

/* From the nearest side of a square round the site's origin. */
static float least_gap(const test_rig *rig, const test_route *route, float half) {
    const int samples = 100;
    float least = INFINITY;
    for (uint32_t i = 1; i < route->count; i++) {
        const cai_vec3 from = off_site(rig, route->points[i - 1].position);
        const cai_vec3 to = off_site(rig, route->points[i].position);
        for (int sample = 0; sample < samples; sample++) {
            const float share = (float)sample / (float)samples;
            least = fminf(least, fmaxf(fabsf(from.x + share * (to.x - from.x)),
                                       fabsf(from.z + share * (to.z - from.z))) -
                                     half);
        }
    }
    return least;
}

/* Shaving the corner would save next to nothing, however mild the cost. */
static void a_way_round_a_zone_keeps_the_body_clear_of_it(test_rig *rig) {
    static const float costs[] = {1.5F, 3, 10, 1};
    const float half = 2;
    cai_zone_desc desc = cai_default_zone_desc(rig->world);
    desc.half_size = xyz(half, 2, half);
    desc.route_cost = costs[rig->seed % COUNT_OF(costs)];
    desc.closed_to_routes = desc.route_cost == 1;
    site_zone(rig, desc);
    const cai_vec3 start = jitter(rig, xz(-5, half + 0.5F), 1, 1);
    const cai_vec3 goal = jitter(rig, xz(half + 0.8F, -4), 0.3F, 1);
    const test_route route = site_route(rig, start, goal);
    assert_at_least(least_gap(rig, &route, half), 0.28);
    cai_creature creature = site_creature(rig, start);
    rig_send(rig, creature, on_site(rig, goal),
             rig->seed / COUNT_OF(costs) % 2 ? CAI_GAIT_RUN : CAI_GAIT_WALK);
    assert_at_most(finish_trip(rig, creature, goal, 15), 18);
    assert_false(raised(rig, CAI_EVENT_ZONE_ENTERED, creature));
}

static void a_closed_zone_is_never_entered(test_rig *rig) {
    cai_zone_desc desc = strip(rig, 20);
    desc.closed_to_routes = 1;
    desc.shape = rig->seed % 3 ? CAI_SHAPE_BOX : CAI_SHAPE_SPHERE;
    desc.radius = 2;
    site_zone(rig, desc);
    cai_creature creature = site_creature(rig, START);
    rig_send(rig, creature, on_site(rig, GOAL), rig->seed % 2 ? CAI_GAIT_RUN : CAI_GAIT_WALK);
    finish_trip(rig, creature, GOAL, 30);
    assert_false(raised(rig, CAI_EVENT_ZONE_ENTERED, creature));
    rig_forget(rig);
    rig_send(rig, creature, xz(0, 0), CAI_GAIT_WALK);
    assert_at_most(apart(fail_trip(rig, creature, 10), xz(0, 0)), 3);
    assert_false(raised(rig, CAI_EVENT_ZONE_ENTERED, creature));
}

static void one_inside_a_closed_zone_leaves_it(test_rig *rig) {
    cai_zone_desc desc = strip(rig, 5);
    desc.closed_to_routes = 1;
    site_zone(rig, desc);
    finish_trip(rig, site_trip(rig, xz(0, 0), GOAL), GOAL, 12);
}

static void a_zone_bears_on_its_layers_while_it_is_on(test_rig *rig) {
    cai_zone_desc desc = strip(rig, 5);
    desc.closed_to_routes = 1;
    desc.affects = 2;
    cai_zone zone = site_zone(rig, desc);
    assert_ok(rig, cai_zone_get_desc(rig->world, zone, &desc));
    assert_at_most(site_route(rig, START, GOAL).info.length, 6.01);
    cai_creature creature = site_trip(rig, xz(-8, 0), GOAL);
    rig_run(rig, 1);
    desc.affects = 1;
    assert_ok(rig, cai_zone_set_desc(rig->world, zone, &desc));
    assert_at_least(site_route(rig, START, GOAL).info.length, 12);
    finish_trip(rig, creature, GOAL, 12);
    assert_false(raised(rig, CAI_EVENT_ZONE_ENTERED, creature));
    assert_ok(rig, cai_zone_destroy(rig->world, zone));
    assert_at_most(site_route(rig, START, GOAL).info.length, 6.01);
}

int main(int count, char **words) {
    const test_trial trials[] = {
        TRIAL(a_swamp_is_gone_round_unless_that_costs_more, 8),
        TRIAL(a_way_round_a_zone_keeps_the_body_clear_of_it, 8),
        TRIAL(a_closed_zone_is_never_entered, 6),
        TRIAL(one_inside_a_closed_zone_leaves_it, 2),
        TRIAL(a_zone_bears_on_its_layers_while_it_is_on, 2),
    };
    return run_trials(trials, COUNT_OF(trials), count, words);
}
