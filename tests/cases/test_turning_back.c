/* A zone that turns walkers back does so for a whole bunch. */
#include "cast.h"

static float zone_depth(const test_rig *rig) {
    return rig->seed % 2 ? 1 : 0.5F;
}

static void assert_none_is_through(test_rig *rig) {
    for (uint32_t i = 0; i < rig->body_count; i++) {
        assert_at_most(rig->bodies[i].pose.position.x, zone_depth(rig) + RADIUS);
    }
}

static void a_zone_turns_a_bunch_of_walkers_back(test_rig *rig) {
    build_corridor(rig, 3);
    cai_modifier back = cai_default_modifier(rig->world);
    back.overrides = CAI_OVERRIDE_DIRECTION;
    back.direction = WEST;
    cai_zone zone =
        add_zone(rig, CAI_ZONE_MODIFIER, xyz(zone_depth(rig) / 2, 1, 0), xyz(zone_depth(rig) / 2, 2, 3));
    assert_ok(rig, cai_zone_set_modifier(rig->world, zone, &back));
    for (int i = 0; i < (rig->seed % 2 ? 10 : 21); i++) {
        int row = i / 3;
        place_walker(rig, jitter(rig, xz(-3 - 0.9F * (float)row, 0.9F * (float)(i % 3 - 1)), 0.1F, 0.1F),
                     EAST);
    }
    rig->after_tick = assert_none_is_through;
    rig_run(rig, 20);
    for (const rig_body *body = rig->bodies; body < rig->bodies + rig->body_count; body++) {
        assert_true(body->pose.position.x < 0 || body->pose.speed > 0);
    }
}

int main(int count, char **words) {
    return run_trials(&TRIAL(a_zone_turns_a_bunch_of_walkers_back, 8), 1, count, words);
}
