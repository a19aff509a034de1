/* Sight, hearing, and the query for creatures near a point. */
#include "cast.h"

#define GLASS 4 /* A bit of the ray mask. */

static void assert_sightings(test_rig *rig, uint32_t count) {
    assert_int_equal(rig_count_events(rig, CAI_EVENT_NOTICED, ANY_CREATURE), count);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_LOST_SIGHT, ANY_CREATURE), count);
    for (uint32_t i = 0; i < rig->event_count; i++) {
        assert_int_equal(rig->events[i].subject, rig->player.id);
    }
}

static void cross_at(test_rig *rig, float x) {
    add_standing(rig, xz(0, 0), xz(1, 0));
    add_player(rig, xz(x, -20));
    rig_walk(rig, xz(x, 20), 1.5F);
}

static void one_that_crosses_in_the_open_is_seen_once(test_rig *rig) {
    use_senses(rig, PLAYER_LAYER, 0, 0);
    cross_at(rig, rig_random(rig, 2, 14));
    assert_sightings(rig, 1);
}

/* The level's only wall is the pane. */
static void let_through_glass(test_rig *rig, const cai_ray *ray, cai_hit *hit) {
    (void)rig;
    hit->status = ray->mask & GLASS ? hit->status : CAI_HIT_NONE;
}

static void glass_outside_its_mask_hides_nothing(test_rig *rig) {
    level_wall(&rig->level, xz(3, -30), xz(3, 30));
    rig->after_ray = let_through_glass;
    cai_species_desc desc = cai_default_species_desc(rig->world);
    desc.notices = PLAYER_LAYER;
    desc.sight_mask = ~(uint32_t)GLASS;
    rig_use_species(rig, &desc);
    cross_at(rig, 6);
    assert_sightings(rig, 1);
}

static void a_wall_hides(test_rig *rig) {
    level_wall(&rig->level, xz(3, -30), xz(3, 30));
    use_senses(rig, PLAYER_LAYER, 0, 0);
    cross_at(rig, 6);
    assert_sightings(rig, 0);
}

static void it_does_not_see_behind_its_back(test_rig *rig) {
    use_senses(rig, PLAYER_LAYER, 0, 0);
    add_standing(rig, xz(0, 0), xz(1, 0));
    add_player(rig, xz(-4, -8));
    rig_walk(rig, xz(-4, 8), 0.5F);
    assert_sightings(rig, 0);
    assert_int_equal(rig->rays_by_purpose[CAI_RAY_SIGHT], 0);
}

static void dithering_at_an_edge_does_not_flicker(test_rig *rig) {
    level_wall(&rig->level, xz(5, 0), xz(5, -2));
    use_senses(rig, PLAYER_LAYER, 0, 0);
    add_standing(rig, xz(0, 0), xz(1, 0));
    /* Those of its range, its cone and a wall's shadow. */
    const cai_vec3 edges[] = {xz(14.99F, 0.5F), xz(4, 6.93F), xz(10, 0)};
    const cai_vec3 sway = xz(0.3F, -0.3F);
    add_player(rig, xz(100, 0));
    for (size_t edge = 0; edge < COUNT_OF(edges); edge++) {
        rig_teleport_player(rig, edges[edge]);
        rig_forget(rig);
        for (int i = 0; i < 30; i++) {
            rig_walk(rig, plus(edges[edge], sway), 3);
            rig_walk(rig, minus(edges[edge], sway), 3);
        }
        rig_teleport_player(rig, xz(100, 0));
        rig_run(rig, 1);
        assert_sightings(rig, 1);
    }
}

static void a_crowd_does_not_hide_what_matters(test_rig *rig) {
    for (int i = 0; i < 30; i++) {
        add_standing(rig, xz(2 + 0.7F * (float)(i % 10), (float)(i % 3) + 1), xz(1, 0));
    }
    use_senses(rig, 1, 0, PLAYER_LAYER);
    cai_creature guard = add_standing(rig, xz(0, 0), xz(1, 0));
    rig_run(rig, 2);
    add_player(rig, xz(12, -1));
    assert_true(rig_run_until(rig, CAI_EVENT_REACTED, 1));
    assert_int_equal(rig_event(rig, CAI_EVENT_REACTED, guard, 0).subject, rig->player.id);
}

static void all_get_to_see_within_a_ray_budget(test_rig *rig) {
    cai_world_desc world = cai_default_world_desc();
    assert_ok(rig, cai_world_get_desc(rig->world, &world));
    world.ray_budget = 32;
    assert_ok(rig, cai_world_set_desc(rig->world, &world));
    use_senses(rig, PLAYER_LAYER, 0, 0);
    rig->crowded = true;
    for (int i = 0; i < 300; i++) {
        int row = i / 20;
        cai_vec3 at = xz(3 + 0.65F * (float)row, 0.65F * (float)(i % 20) - 6.5F);
        add_standing(rig, at, times(at, -1));
    }
    add_player(rig, xz(0, 0));
    for (int step = 0; step < 360; step++) {
        uint64_t rays = rig->rays;
        rig_tick(rig, RIG_TICK);
        assert_at_most(rig->rays - rays, 32);
    }
    assert_int_equal(rig_count_events(rig, CAI_EVENT_NOTICED, ANY_CREATURE), 300);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_LOST_SIGHT, ANY_CREATURE), 0);
}

static void footsteps_are_noticed_once_and_give_a_place(test_rig *rig) {
    use_senses(rig, PLAYER_LAYER, 0, 0);
    cai_creature near = add_standing(rig, xz(0, 0), xz(1, 0));
    add_standing(rig, xz(8, 0), xz(1, 0));
    cai_noise_desc noise = cai_default_noise_desc(rig->world);
    noise.source = add_player(rig, xz(-5, 0)).id;
    for (int i = 0; i < 10; i++) {
        noise.position = xz(-5, 0.1F * (float)i);
        noise.layers = i < 9 ? PLAYER_LAYER : 1;
        assert_ok(rig, cai_world_make_noise(rig->world, &noise));
        rig_run(rig, 0.5F);
    }
    assert_int_equal(rig->event_count, 1);
    assert_int_equal(rig_event(rig, CAI_EVENT_NOTICED, near, 0).value, CAI_SENSE_HEARING);
    cai_percept known[CAI_MAX_PERCEPTS];
    uint32_t count = 0;
    assert_ok(rig,
              cai_creature_get_percepts(rig->world, near, known, sizeof *known, CAI_MAX_PERCEPTS, &count));
    assert_int_equal(count, 1);
    assert_int_equal(known[0].subject, rig->player.id);
    assert_at_most(apart(known[0].position, xz(-5, 0.8F)), 0.001);
    assert_near(known[0].age, 1, 0.11);
}

#define SCATTERED 200

static void check_query(test_rig *rig, const cai_creature *all) {
    float x = rig_random(rig, -20, 20);
    cai_vec3 point = xz(x, rig_random(rig, -20, 20));
    float radius = rig_random(rig, 0, 15);
    uint32_t layers = 1 + rig_random_index(rig, 3);
    cai_creature found[SCATTERED];
    uint32_t total = 0;
    assert_ok(rig, cai_world_find_creatures(rig->world, &point, radius, layers, found, SCATTERED, &total));
    uint32_t within = 0;
    for (uint32_t i = 0; i < SCATTERED; i++) {
        cai_pose pose;
        assert_ok(rig, cai_creature_get_pose(rig->world, all[i], &pose));
        within += ((1 + i % 2) & layers) && distance_between(pose.position, point) <= radius;
    }
    assert_int_equal(total, within);
    float last = 0;
    for (uint32_t i = 0; i < total; i++) {
        cai_pose pose;
        assert_ok(rig, cai_creature_get_pose(rig->world, found[i], &pose));
        assert_between(distance_between(pose.position, point), last - 1e-4F, radius);
        last = distance_between(pose.position, point);
    }
}

static cai_vec3 anywhere(test_rig *rig) {
    float x = rig_random(rig, -20, 20);
    return xz(x, rig_random(rig, -20, 20));
}

static cai_creature add_anywhere(test_rig *rig, uint32_t index) {
    cai_creature_desc desc = rig_creature_desc(rig, anywhere(rig), xz(1, 0));
    desc.layers = 1 + index % 2;
    return rig_add(rig, &desc);
}

static void queries_agree_with_trying_everyone(test_rig *rig) {
    rig->crowded = true;
    cai_creature all[SCATTERED];
    for (uint32_t i = 0; i < SCATTERED; i++) {
        all[i] = add_anywhere(rig, i);
    }
    for (uint32_t round = 0; round < 12; round++) {
        cai_vec3 place = anywhere(rig);
        if (round % 4 == 0) {
            rig_run(rig, 0.3F);
        } else if (round % 4 == 1) {
            assert_ok(rig, cai_creature_teleport(rig->world, all[round], &place, NULL));
        } else if (round % 4 == 2) {
            assert_ok(rig, cai_creature_destroy(rig->world, all[round]));
            all[round] = add_anywhere(rig, round);
        } else {
            rig_shift_origin(rig, xz(1, 2));
        }
        for (int query = 0; query < 50; query++) {
            check_query(rig, all);
        }
    }
}

int main(int word_count, char **words) {
    const test_trial trials[] = {
        TRIAL(one_that_crosses_in_the_open_is_seen_once, 10),
        TRIAL(glass_outside_its_mask_hides_nothing, 2),
        TRIAL(a_wall_hides, 2),
        TRIAL(it_does_not_see_behind_its_back, 6),
        TRIAL(dithering_at_an_edge_does_not_flicker, 4),
        TRIAL(a_crowd_does_not_hide_what_matters, 2),
        TRIAL(all_get_to_see_within_a_ray_budget, 1),
        TRIAL(footsteps_are_noticed_once_and_give_a_place, 1),
        TRIAL(queries_agree_with_trying_everyone, 2),
    };
    return run_trials(trials, COUNT_OF(trials), word_count, words);
}
