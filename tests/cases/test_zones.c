/* Zones that move, and many zones at once. */
#include "cast.h"

#define IN_A_ROW 6
#define MOST_ZONES 24

/* A thin trap goes through a row of creatures, of which the first and the last are beyond its ends. */
static void move_blade(test_rig *rig, float metres_per_tick, cai_creature row[IN_A_ROW]) {
    float angle = rig_random_angle(rig);
    cai_zone_desc desc = cai_default_zone_desc(rig->world);
    desc.role = CAI_ZONE_TRAP;
    desc.position = turned_left(xyz(-6, 1, 0), angle);
    desc.rotation = (cai_quat){0, sinf(angle / 2), 0, cosf(angle / 2)};
    desc.half_size = xyz(0.05F, 1, 4);
    cai_zone blade;
    assert_ok(rig, cai_zone_create(rig->world, &desc, NULL, &blade));
    for (uint32_t i = 0; i < IN_A_ROW; i++) {
        cai_vec3 start = turned_left(xz(rig_random(rig, 0, 3), 2 * (float)i - 5), angle);
        row[i] = place_walker(rig, start, times(bearing(angle), rig->seed & 2 ? 1 : -1));
        if ((i + rig->seed) % 2) {
            assert_ok(rig, cai_creature_stop(rig->world, row[i]));
        }
    }
    rig_run(rig, 1);
    for (int ticks = (int)ceilf(30 / metres_per_tick); ticks > 0; ticks--) {
        desc.position = plus(desc.position, times(bearing(angle), metres_per_tick));
        assert_ok(rig, cai_zone_set_desc(rig->world, blade, &desc));
        rig_tick(rig, RIG_TICK);
    }
    rig_run(rig, 0.5F);
}

static void a_moving_trap_catches_what_it_sweeps(test_rig *rig) {
    cai_creature row[IN_A_ROW];
    move_blade(rig, rig_random(rig, 6, 48) * RIG_TICK, row);
    for (int i = 0; i < IN_A_ROW; i++) {
        assert_int_equal(rig_count_events(rig, CAI_EVENT_TRAPPED, row[i]), i > 0 && i < IN_A_ROW - 1);
    }
}

static void a_trap_that_is_put_far_away_catches_none(test_rig *rig) {
    cai_creature row[IN_A_ROW];
    move_blade(rig, 60, row);
    assert_false(raised(rig, CAI_EVENT_TRAPPED, ANY_CREATURE));
}

static float pace_of(uint32_t priority) {
    return 0.5F + 0.04F * (float)priority;
}

static void the_highest_of_many_zones_wins(test_rig *rig) {
    const uint32_t count = 2 + rig->seed % (MOST_ZONES - 1);
    cai_zone by_priority[MOST_ZONES] = {0};
    for (uint32_t made = 0; made < count; made++) {
        uint32_t priority = rig_random_index(rig, count);
        while (by_priority[priority].id) {
            priority = (priority + 1) % count;
        }
        cai_modifier pace = cai_default_modifier(rig->world);
        pace.overrides = CAI_OVERRIDE_SPEED;
        pace.priority = (int32_t)priority;
        pace.speed_scale = pace_of(priority);
        by_priority[priority] =
            add_zone(rig, CAI_ZONE_MODIFIER, xyz(rig_random(rig, 41, 46), 1, 0), xyz(40, 2, 10));
        assert_ok(rig, cai_zone_set_modifier(rig->world, by_priority[priority], &pace));
    }
    cai_creature walker = place_walker(rig, xz(rig->seed % 2 ? 0 : 7, 0), EAST);
    rig_run(rig, 10);
    assert_at_least(rig_position(rig, walker).x, 6);
    assert_near(rig_status(rig, walker).speed_scale, pace_of(count - 1), 0.001);
    assert_ok(rig, cai_zone_destroy(rig->world, by_priority[count - 1]));
    rig_run(rig, 0.5F);
    assert_near(rig_status(rig, walker).speed_scale, pace_of(count - 2), 0.001);
}

int main(int count, char **words) {
    const test_trial trials[] = {TRIAL(a_moving_trap_catches_what_it_sweeps, 24),
                                 TRIAL(a_trap_that_is_put_far_away_catches_none, 4),
                                 TRIAL(the_highest_of_many_zones_wins, 46)};
    return run_trials(trials, COUNT_OF(trials), count, words);
}
