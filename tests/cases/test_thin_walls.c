/* Walls that are low, thin or high up stop a body like any other. */
#include "cast.h"

#define PEN 4.0F /* From its middle to the inside of a wall. */
#define PENNED 4

enum pen_kind {
    ROAMING,
    SENT_OUT,
    LEFT_BEHIND
};

typedef struct test_pen {
    float angle;
    float outside; /* From its middle. */
    cai_creature creatures[PENNED];
} test_pen;

static cai_vec3 in_pen(const test_pen *pen, cai_vec3 point) {
    return turned_left(point, -pen->angle);
}

static void assert_all_are_penned(test_rig *rig) {
    for (uint32_t i = 0; i < rig->body_count; i++) {
        cai_vec3 feet = in_pen(rig->user, rig->bodies[i].pose.position);
        assert_at_most(fmaxf(fabsf(feet.x), fabsf(feet.z)), PEN);
        assert_near(feet.y, 0, 0.05);
    }
}

static void play_pen(test_rig *rig, test_pen *pen, float height, enum pen_kind kind) {
    pen->outside = PEN + rig_random(rig, 0.1F, 0.4F);
    for (int side = 0; side < 4; side++) {
        level_solid(&rig->level, xz(PEN, -pen->outside), xyz(pen->outside, height, pen->outside));
        level_turn_solids(&rig->level, 90 * DEGREES);
    }
    pen->angle = rig_random_angle(rig);
    level_turn_solids(&rig->level, pen->angle);
    for (int i = 0; i < PENNED; i++) {
        cai_vec3 start = jitter(rig, xz(-2, (float)i - 1.5F), 0.5F, 0);
        pen->creatures[i] = place_anyhow(rig, turned_left(start, pen->angle));
        if (kind == SENT_OUT) {
            rig_send(rig, pen->creatures[i], turned_left(xz(9, 3 * start.z), pen->angle), CAI_GAIT_WALK);
        }
    }
    if (kind == LEFT_BEHIND) {
        rig_add_player(rig, xz(0, 0));
        cai_herd_desc desc = player_herd_desc(rig);
        cai_herd herd = add_herd(rig, &desc, 0).handle;
        for (int i = 0; i < PENNED; i++) {
            assert_ok(rig, cai_creature_join(rig->world, pen->creatures[i], herd));
        }
        rig_walk(rig, times(bearing(pen->angle), PEN - 1.2F), 2);
        rig_jump(rig, times(bearing(pen->angle), pen->outside + 1.2F), 1.3F);
        rig_walk(rig, times(bearing(pen->angle), 12), 2);
    }
    rig_run(rig, 20);
}

static void a_pen_with_knee_high_walls_holds(test_rig *rig) {
    test_pen pen;
    enum pen_kind kind = rig->seed % 3;
    rig->user = &pen;
    rig->after_tick = assert_all_are_penned;
    play_pen(rig, &pen, rig_random(rig, 0.4F, 0.7F), kind);
    for (int i = 0; i < PENNED; i++) {
        assert_at_most(rig->bodies[i].deepest, RADIUS / 3);
        assert_at_least(rig->bodies[i].walked, kind == ROAMING ? 10 : 0);
    }
}

static void a_kerb_is_crossed(test_rig *rig) {
    test_pen pen;
    play_pen(rig, &pen, 0.2F, rig->seed % 2 ? SENT_OUT : LEFT_BEHIND);
    for (int i = 0; i < PENNED; i++) {
        assert_at_least(in_pen(&pen, rig->bodies[i].pose.position).x, pen.outside);
    }
}

static void assert_fence_turns_a_walker(test_rig *rig) {
    cai_vec3 start = jitter(rig, xz(-4, 0.1F), 1, 0);
    cai_creature walker = place_walker(rig, start, bearing(rig_random(rig, -0.6F, 0.6F)));
    rig_run(rig, 6);
    assert_at_most(rig_position(rig, walker).x, 0);
    assert_at_most(rig_body_of(rig, walker)->deepest, RADIUS / 3);
    assert_at_least(rig_body_of(rig, walker)->walked, 5);
}

static void a_fence_of_two_rails_holds(test_rig *rig) {
    float low = rig_random(rig, 0.35F, 0.5F);
    level_solid(&rig->level, xyz(0, low, -15), xyz(0.06F, low + 0.12F, 15));
    level_solid(&rig->level, xyz(0, low + 0.4F, -15), xyz(0.06F, low + 0.52F, 15));
    assert_fence_turns_a_walker(rig);
}

static void a_fence_of_pickets_holds(test_rig *rig) {
    for (int i = -60; i < 60; i++) {
        level_solid(&rig->level, xz(0, 0.25F * (float)i), xyz(0.04F, 1.2F, 0.25F * (float)i + 0.08F));
    }
    assert_fence_turns_a_walker(rig);
}

static void a_lamp_post_is_not_walked_through(test_rig *rig) {
    level_solid(&rig->level, xz(-0.05F, -0.05F), xyz(0.05F, 3, 0.05F));
    float angle = rig_random_angle(rig);
    cai_creature walker =
        place_walker(rig, turned_left(jitter(rig, xz(-5, 0), 1, RADIUS), angle), bearing(angle));
    rig_run(rig, 8);
    assert_at_most(rig_body_of(rig, walker)->deepest, RADIUS / 3);
    assert_at_least(rig_body_of(rig, walker)->walked, 8);
}

/* On odd seeds it is sent through. */
static const rig_body *approach_low_door(test_rig *rig, float body_height) {
    level_solid(&rig->level, xz(0, -30), xyz(0.15F, 4, -1));
    level_solid(&rig->level, xz(0, 1), xyz(0.15F, 4, 30));
    level_solid(&rig->level, xyz(0, rig_random(rig, 1.4F, 1.9F), -1), xyz(0.15F, 4, 1));
    rig_use_size(rig, 0.4F, body_height);
    cai_vec3 start = jitter(rig, xz(-4, 0), 1, 0.3F);
    cai_creature creature = place_walker(rig, start, EAST);
    if (rig->seed % 2) {
        rig_send(rig, creature, xz(4, start.z), CAI_GAIT_WALK);
    }
    rig_run(rig, 8);
    return rig_body_of(rig, creature);
}

static void a_lintel_stops_a_tall_body(test_rig *rig) {
    const rig_body *tall = approach_low_door(rig, 2.2F);
    assert_at_most(tall->pose.position.x, 0);
    assert_at_most(tall->deepest, 0.15);
}

static void a_lintel_lets_a_short_body_through(test_rig *rig) {
    assert_at_least(approach_low_door(rig, 0.8F)->pose.position.x, 2);
}

int main(int count, char **words) {
    const test_trial trials[] = {
        TRIAL(a_pen_with_knee_high_walls_holds, 12),  TRIAL(a_kerb_is_crossed, 4),
        TRIAL(a_fence_of_two_rails_holds, 20),        TRIAL(a_fence_of_pickets_holds, 20),
        TRIAL(a_lamp_post_is_not_walked_through, 40), TRIAL(a_lintel_stops_a_tall_body, 12),
        TRIAL(a_lintel_lets_a_short_body_through, 6),
    };
    return run_trials(trials, COUNT_OF(trials), count, words);
}
