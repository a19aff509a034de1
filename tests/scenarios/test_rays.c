/* What creatures ask of the host's raycast, and what they make of poor answers. */
#include "stage.h"

static void answer_unavailable(test_rig *rig, const cai_ray *ray, cai_hit *hit) {
    (void)rig;
    (void)ray;
    hit->status = CAI_HIT_UNAVAILABLE;
}

static void nobody_moves_before_rays_are_available(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    rig_add_player(rig, xz(20, 0));
    rig_add_walker(rig, xz(0, 6), EAST, CAI_BIAS_LEFT);
    add_going(rig, xz(0, 3), xz(30, 3), CAI_GAIT_RUN);
    add_follower(rig, xz(0, -3), xz(30, -3));
    cai_herd_desc desc = player_herd_desc(rig);
    test_herd herd = add_herd(rig, &desc, 0);
    add_member(rig, &herd, xz(0, 0));

    rig->after_ray = answer_unavailable;
    rig_run(rig, 5);
    assert_at_most(rig->event_count, 0);
    assert_at_least(rig->rays, 1);
    assert_near(rig_stats(rig).unavailable_answers, rig->rays, 0);
    for (uint32_t i = 0; i < rig->body_count; i++) {
        assert_near(rig->bodies[i].pose.position.x, 0, 0.01);
        assert_near(rig->bodies[i].pose.position.y, 0, 0);
        assert_at_least(rig->bodies[i].pose.heading.x, 0.99);
    }
    rig->after_ray = NULL;
    rig_run(rig, 3);
    assert_at_most(rig->event_count, 0);
    for (uint32_t i = 0; i < rig->body_count; i++) {
        assert_at_least(rig->bodies[i].pose.position.x, 3);
    }
    rig_close(rig);
}

static void a_walker_stops_when_rays_fail_on_its_way(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    build_t_junction(&rig->level);
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
    rig_run(rig, 2);
    rig->after_ray = answer_unavailable;
    rig_run(rig, 6);
    assert_at_most(rig_pose(rig, walker).speed, 0);
    assert_at_most(rig->event_count, 0);
    rig->after_ray = NULL;
    assert_true(rig_run_until(rig, CAI_EVENT_TURNED, 4));
    assert_int_equal(rig_event(rig, CAI_EVENT_TURNED, walker, 0).value, CAI_TURN_LEFT);
    rig_close(rig);
}

typedef struct spoiler {
    uint32_t random;
    uint32_t invalid;
} spoiler;

static void spoil_one_hit_in_twenty(test_rig *rig, const cai_ray *ray, cai_hit *hit) {
    spoiler *self = rig->user;
    self->random = self->random * 1664525U + 1013904223U;
    uint32_t draw = (self->random >> 8U) % 120;
    if (hit->status != CAI_HIT_SURFACE || draw >= 6) {
        return;
    }
    const float distances[] = {NAN, -1, 3 * ray->length + 1, hit->distance, hit->distance, hit->distance};
    const float normal_factors[] = {1, 1, 1, NAN, 0, -1};
    hit->distance = distances[draw];
    hit->normal = times(hit->normal, normal_factors[draw]);
    self->invalid += draw < 4;
}

static void add_walkers_in_a_yard(test_rig *rig) {
    level_room(&rig->level, xz(-8, -8), xz(8, 8));
    level_post(&rig->level, xz(3, 4), 0.6F);
    level_wall(&rig->level, xz(-8, -2), xz(-3, -5));
    for (int i = 0; i < 10; i++) {
        rig_add_walker(rig, xz((float)i - 5, 0), xz(cosf((float)i), sinf((float)i)), CAI_BIAS_NONE);
    }
}

static void assert_the_yard_is_calm(test_rig *rig) {
    rig->after_tick = assert_all_on_the_floor;
    rig_run(rig, 60);
    assert_at_most(rig->worst.speed, 3.5);
    assert_at_most(rig->worst.highest - rig->worst.lowest, 0.01);
    assert_at_most(rig->worst.wall_depth, 1 / 3.0);
    assert_at_most(rig_count_events(rig, CAI_EVENT_STUCK, ANY_CREATURE), 0);
    for (uint32_t i = 0; i < rig->body_count; i++) {
        assert_at_least(rig_count_events(rig, CAI_EVENT_TURNED, rig->bodies[i].pose.creature), 4);
    }
}

static void nonsense_answers_are_counted_and_survived(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    spoiler spoiled = {.random = 1};
    rig->user = &spoiled;
    rig->after_ray = spoil_one_hit_in_twenty;
    add_walkers_in_a_yard(rig);
    assert_the_yard_is_calm(rig);
    assert_at_least(spoiled.invalid, 50);
    assert_near(rig_stats(rig).invalid_answers, spoiled.invalid, 0);
    rig_close(rig);
}

static void drop_normal(test_rig *rig, const cai_ray *ray, cai_hit *hit) {
    (void)rig;
    (void)ray;
    hit->normal = xz(0, 0);
}

static void walkers_need_no_normals(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    rig->after_ray = drop_normal;
    add_walkers_in_a_yard(rig);
    assert_the_yard_is_calm(rig);
    assert_at_most(rig_stats(rig).invalid_answers, 0);
    rig_close(rig);
}

static void a_herd_needs_no_normals_for_a_door_and_a_ramp(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    rig->after_ray = drop_normal;
    level_wall(&rig->level, xz(4, -20), xz(4, -0.6F));
    level_wall(&rig->level, xz(4, 0.6F), xz(4, 20));
    level_ramp(&rig->level, xyz(8, 0, -10), xyz(14, 2, 10));
    level_floor(&rig->level, xyz(14, 2, -10), xyz(40, 2, 10));
    test_herd herd = add_resting_herd(rig, CAI_PATTERN_RINGS, 12);
    const cai_vec3 route[] = {xz(8, 0), xyz(14, 2, 0), xyz(26, 2, 0)};
    rig_walk_along(rig, route, COUNT_OF(route), 2);
    run_until_resting(rig, &herd, 20);
    assert_formed(rig, &herd);
    rig_close(rig);
}

static void a_body_that_starts_in_a_wall_is_eased_out(void **state) {
    (void)state;
    for (int trial = 0; trial < 16; trial++) {
        test_rig *rig = rig_open(__func__);
        level_wall(&rig->level, xz(0.2F, -20), xz(0.2F, 20));
        float angle = (float)(trial % 8) * 45 * DEGREES;
        cai_creature creature = rig_add_walker(rig, xz(0, 0), xz(cosf(angle), sinf(angle)), CAI_BIAS_LEFT);
        if (trial >= 8) {
            assert_ok(rig, cai_creature_stop(rig->world, creature));
        }
        rig_run(rig, 1);
        assert_at_most(rig_position(rig, creature).x, -0.09);
        assert_at_most(rig->worst.speed, 3.5);
        rig_close(rig);
    }
}

/* As engines do that report a ray from inside a solid as a hit at its start. */
static void hit_from_inside(test_rig *rig, const cai_ray *ray, cai_hit *hit) {
    (void)rig;
    if (ray->origin.x > -0.1F) {
        hit->status = CAI_HIT_SURFACE;
        hit->distance = 0;
        hit->normal = xz(0, 0);
    }
}

static void a_centre_that_starts_in_a_solid_is_freed_or_reported(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    rig->after_ray = hit_from_inside;
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_LEFT);
    rig_run(rig, 1);
    assert_true(rig_position(rig, walker).x < -0.1F || rig_count_events(rig, CAI_EVENT_STUCK, walker) == 1);
    assert_at_most(rig->worst.speed, 3.5);
    assert_at_most(rig->worst.highest, 0.3);
    rig_close(rig);
}

static void a_thousand_reach_a_wall_on_a_tight_budget(void **state) {
    (void)state;
    cai_world_desc world = cai_default_world_desc();
    world.ray_budget = 100;
    test_rig *rig = rig_open_with(__func__, world);
    rig->crowded = true;
    use_plain_species(rig);
    level_wall(&rig->level, xz(4, -100), xz(4, 2100));
    for (int i = 0; i < 1000; i++) {
        rig_add_walker(rig, xz(0, 2 * (float)i), EAST, CAI_BIAS_LEFT);
    }
    for (int tick = 1; tick <= 20 * 60; tick++) {
        uint64_t before = rig->rays;
        rig_tick(rig, RIG_TICK);
        assert_at_most(rig->rays - before, world.ray_budget);
    }
    assert_at_least(rig_stats(rig).deferred_rays, 1);
    assert_at_most(rig->worst.wall_depth, 1 / 3.0);
    for (uint32_t i = 0; i < rig->body_count; i++) {
        cai_pose pose = rig->bodies[i].pose;
        assert_at_least(rig_count_events(rig, CAI_EVENT_TURNED, pose.creature), 1);
        assert_at_least(apart(pose.position, rig_event(rig, CAI_EVENT_TURNED, pose.creature, 0).position), 1);
    }
    assert_at_most(rig_count_events(rig, CAI_EVENT_STUCK, ANY_CREATURE), 0);
    rig_close(rig);
}

static double rays_per_creature_and_step(test_rig *rig, float seconds) {
    rig_forget(rig);
    rig_run(rig, seconds);
    return (double)rig->rays / (rig->body_count * (double)seconds * 60);
}

static void resting_creatures_cast_almost_nothing(void **state) {
    (void)state;
    for (int kind = 0; kind < 4; kind++) {
        test_rig *rig = rig_open(__func__);
        level_wall(&rig->level, xz(3, 0.6F), xz(30, 0.6F));
        if (kind == 0) {
            add_standing(rig, xz(5, 0.25F));
        } else if (kind == 1) {
            rig_add_player(rig, xz(0, 0));
            add_follower(rig, xz(-5, 0), xz(30, 0));
        } else {
            add_resting_herd(rig, CAI_PATTERN_RINGS, kind == 2 ? 1 : 12);
        }
        if (kind > 0) {
            rig_walk(rig, xz(15, 0), 2);
        }
        rig_run(rig, 10);
        assert_near(rig_stats(rig).resting_creatures, rig->body_count, 0);
        assert_at_most(rays_per_creature_and_step(rig, 20), 0.05);
        rig_close(rig);
    }
}

static void walkers_cast_less_than_a_ray_a_step(void **state) {
    (void)state;
    for (int flat = 0; flat <= 1; flat++) {
        test_rig *rig = flat ? rig_open_flat(__func__) : rig_open(__func__);
        add_walkers_in_a_yard(rig);
        assert_at_most(rays_per_creature_and_step(rig, 30), flat ? 0.6 : 0.75);
        rig_close(rig);
    }
}

static void check_caster(test_rig *rig, const cai_ray *ray, cai_hit *hit) {
    (void)hit;
    bool is_marked = ray->creature.id == ((const cai_creature *)rig->user)->id;
    assert_int_not_equal(ray->creature.id, 0);
    assert_int_equal(ray->user_data, is_marked ? 77 : 0);
    assert_int_equal(ray->mask, is_marked ? 5 : UINT32_MAX);
    assert_true(ray->purpose != CAI_RAY_GROUND || ray->direction.y == -1);
}

static void rays_name_their_caster_and_are_counted_by_purpose(void **state) {
    (void)state;
    test_rig *rig = rig_open(__func__);
    build_t_junction(&rig->level);
    cai_creature_desc marked_desc = rig_creature_desc(rig, xz(0, 0), EAST);
    marked_desc.user_data = 77;
    marked_desc.ray_mask = 5;
    cai_creature marked = rig_add(rig, &marked_desc);
    rig_add_player(rig, xz(0, 20));
    cai_herd_desc desc = player_herd_desc(rig);
    add_herd(rig, &desc, 6);
    rig->user = &marked;
    rig->after_ray = check_caster;
    rig_walk(rig, xz(15, 20), 2);

    cai_stats stats = rig_stats(rig);
    const uint64_t counted[] = {stats.wall_rays, stats.ground_rays, stats.steer_rays, stats.herd_rays};
    for (size_t purpose = 0; purpose < COUNT_OF(counted); purpose++) {
        assert_at_least(counted[purpose], 1);
        assert_near(counted[purpose], rig->rays_by_purpose[purpose], 0);
    }
    assert_at_most(stats.deferred_rays + stats.unavailable_answers + stats.invalid_answers, 0);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_moves_before_rays_are_available),
        cmocka_unit_test(a_walker_stops_when_rays_fail_on_its_way),
        cmocka_unit_test(nonsense_answers_are_counted_and_survived),
        cmocka_unit_test(walkers_need_no_normals),
        cmocka_unit_test(a_herd_needs_no_normals_for_a_door_and_a_ramp),
        cmocka_unit_test(a_body_that_starts_in_a_wall_is_eased_out),
        cmocka_unit_test(a_centre_that_starts_in_a_solid_is_freed_or_reported),
        cmocka_unit_test(a_thousand_reach_a_wall_on_a_tight_budget),
        cmocka_unit_test(resting_creatures_cast_almost_nothing),
        cmocka_unit_test(walkers_cast_less_than_a_ray_a_step),
        cmocka_unit_test(rays_name_their_caster_and_are_counted_by_purpose),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
