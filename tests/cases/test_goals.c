/* Goals that are shared, taken or given again and again. */
#include "cast.h"

static void many_sent_to_one_point_gather_and_rest(test_rig *rig) {
    cai_vec3 point = jitter(rig, xz(0, 0), 0, 3);
    for (int row = 0; row < 5; row++) {
        for (int file = 0; file < 6; file++) {
            cai_vec3 start = jitter(rig, xz(-6 - (float)row, (float)file - 2.5F), 0.15F, 0);
            rig_send(rig, place_walker(rig, start, EAST), point, CAI_GAIT_WALK);
        }
    }
    rig_run(rig, 12);
    reset_odometers(rig);
    rig_run(rig, 18);
    for (const rig_body *body = rig->bodies; body < rig->bodies + rig->body_count; body++) {
        assert_arrived(rig, body->pose.creature, point, 3);
        assert_at_most(body->walked, 0.1);
    }
    assert_false(raised(rig, CAI_EVENT_STUCK, ANY_CREATURE));
}

/* They come from the west, in files a metre apart. Returns the middle of where they come to rest. */
static cai_vec3 gather(test_rig *rig, cai_vec3 point, int count, int files, float seconds, float range) {
    for (int i = 0; i < count; i++) {
        int row = i / files;
        cai_vec3 start = xz(-8 - (float)row, (float)(i % files) - 0.5F * (float)(files - 1));
        rig_send(rig, place_walker(rig, jitter(rig, start, 0.15F, 0.1F), EAST), point, CAI_GAIT_WALK);
    }
    rig_run(rig, seconds);
    reset_odometers(rig);
    rig_run(rig, 2);
    cai_vec3 middle = {0};
    for (const rig_body *body = rig->bodies; body < rig->bodies + rig->body_count; body++) {
        assert_arrived(rig, body->pose.creature, point, range);
        assert_at_most(body->walked, 0.1);
        middle = plus(middle, times(body->pose.position, 1 / (float)count));
    }
    assert_false(raised(rig, CAI_EVENT_STUCK, ANY_CREATURE));
    return middle;
}

static void a_great_crowd_surrounds_its_point(test_rig *rig) {
    cai_vec3 point = jitter(rig, xz(0, 0), 0, 5);
    assert_at_most(apart(gather(rig, point, 120, 10, 35, 6.5F), point), 1.5);
}

static void a_long_file_surrounds_its_point(test_rig *rig) {
    cai_vec3 point = jitter(rig, xz(0, 0), 0, 5);
    assert_at_most(apart(gather(rig, point, 25, 1, 35, 3), point), 1);
}

static void many_gather_at_a_point_by_a_wall(test_rig *rig) {
    level_solid(&rig->level, xz(0, -30), xyz(0.2F, 3, 30));
    gather(rig, jitter(rig, xz(-0.8F, 0), 0.4F, 3), 30, 6, 20, 4.5F);
}

static void many_gather_at_a_point_in_a_corridor(test_rig *rig) {
    build_corridor(rig, 2.2F);
    gather(rig, jitter(rig, xz(0, 0), 0, 0.5F), 24, 2, 30, 7);
}

static void many_gather_at_a_point_behind_a_door(test_rig *rig) {
    level_solid(&rig->level, xz(-6.5F, 0.5F), xyz(-6, 3, 30));
    level_solid(&rig->level, xz(-6.5F, -30), xyz(-6, 3, -0.5F));
    cai_vec3 point = jitter(rig, xz(1, 0), 1, rig->seed % 2 ? 0 : 3);
    assert_at_most(apart(gather(rig, point, 60, 8, 60, 4.5F), point), 1.5);
}

static void a_goal_given_on_every_frame_is_reached(test_rig *rig) {
    const bool sent_once = rig->seed % 4 == 0;
    const bool in_the_open = rig->seed % 4 == 1;
    const float ambles_for = 8;
    float half = rig_random(rig, 0.5F, 2);
    float aside = rig_random(rig, -0.5F, 0.5F) * half;
    if (!in_the_open) {
        level_solid(&rig->level, xz(0, aside - half), xyz(1, 2, aside + half));
    }
    cai_creature hunter = place_walker(rig, xz(-4, 0), EAST);
    cai_vec3 pace = times(bearing(rig_random(rig, -0.5F, 0.5F)), 0.5F);
    cai_vec3 end = plus(xz(3, 0), times(pace, ambles_for));
    rig_send(rig, hunter, end, CAI_GAIT_WALK);
    while (rig->time < 20) {
        if (!sent_once) {
            rig_send(rig, hunter, plus(xz(3, 0), times(pace, fminf((float)rig->time, ambles_for))),
                     CAI_GAIT_WALK);
        }
        rig_tick(rig, RIG_TICK);
    }
    assert_at_most(apart(rig_position(rig, hunter), end), 1);
}

static void an_order_that_is_repeated_ends_once(test_rig *rig) {
    const bool shut_in = rig->seed % 2;
    if (shut_in) {
        level_room(&rig->level, xz(-2, -2), xz(2, 2));
    }
    const uint32_t end = shut_in ? CAI_EVENT_STUCK : CAI_EVENT_ARRIVED;
    cai_creature creature = place_anyhow(rig, xz(0, 0));
    cai_vec3 goal = times(bearing(rig_random_angle(rig)), 6);
    while (rig->time < 15) {
        rig_send(rig, creature, goal, CAI_GAIT_WALK);
        rig_run(rig, rig->seed > 2 ? 0.25F : RIG_TICK);
    }
    assert_int_equal(rig_count_events(rig, end, creature), 1);

    /* A host that waits for each end gets one for each order. */
    rig_run(rig, 1);
    for (uint32_t orders = 2; orders < 5; orders++) {
        rig_send(rig, creature, goal, CAI_GAIT_WALK);
        while (rig_count_events(rig, end, creature) < orders) {
            assert_at_most(rig->time, 30);
            rig_tick(rig, RIG_TICK);
        }
    }
}

static void a_goal_given_on_every_frame_still_reports_stuck(test_rig *rig) {
    level_room(&rig->level, xz(-2, -2), xz(2, 2));
    cai_creature prisoner = place_anyhow(rig, xz(0, 0));
    cai_vec3 goal = times(bearing(rig_random_angle(rig)), 6);
    while (rig->time < 20) {
        rig_send(rig, prisoner, goal, CAI_GAIT_WALK);
        rig_tick(rig, RIG_TICK);
    }
    assert_true(raised(rig, CAI_EVENT_STUCK, prisoner));
    assert_false(raised(rig, CAI_EVENT_ARRIVED, prisoner));
}

/* Returns how far it turned, in radians. The seed picks the gait, and how often it is sent. */
static float send_at_player(test_rig *rig, cai_creature creature, cai_vec3 pace, int seconds) {
    float turned = 0;
    for (int frame = 0; frame < seconds * 60; frame++) {
        rig_move_player(rig, plus(rig->player_position, times(pace, RIG_TICK)));
        if (rig->seed & 1 || frame % 15 == 0) {
            rig_send(rig, creature, rig->player_position, rig->seed & 2 ? CAI_GAIT_RUN : CAI_GAIT_WALK);
        }
        rig_tick(rig, RIG_TICK);
        turned += fabsf(rig_pose(rig, creature).turn_rate) * RIG_TICK;
    }
    return turned;
}

static void a_goal_under_the_player_is_reached_beside_them(test_rig *rig) {
    rig_add_player(rig, xz(0, 0));
    cai_vec3 way = bearing(rig_random_angle(rig));
    cai_creature pet = place_anyhow(rig, times(way, -rig_random(rig, 3, 8)));
    if (rig->seed & 4) {
        send_at_player(rig, pet, times(way, 1.5F), 4);
    }
    send_at_player(rig, pet, xz(0, 0), 12);
    reset_odometers(rig);
    assert_at_most(send_at_player(rig, pet, xz(0, 0), 5), 1);
    assert_at_most(rig_body_of(rig, pet)->walked, 0.1);
    assert_between(apart(rig_position(rig, pet), rig->player_position), 0.5, 1.5);
}

int main(int count, char **words) {
    const test_trial trials[] = {
        TRIAL(many_sent_to_one_point_gather_and_rest, 3),
        TRIAL(a_great_crowd_surrounds_its_point, 1),
        TRIAL(a_long_file_surrounds_its_point, 2),
        TRIAL(many_gather_at_a_point_by_a_wall, 2),
        TRIAL(many_gather_at_a_point_in_a_corridor, 2),
        TRIAL(many_gather_at_a_point_behind_a_door, 2),
        TRIAL(an_order_that_is_repeated_ends_once, 4),
        TRIAL(a_goal_given_on_every_frame_is_reached, 24),
        TRIAL(a_goal_given_on_every_frame_still_reports_stuck, 3),
        TRIAL(a_goal_under_the_player_is_reached_beside_them, 16),
    };
    return run_trials(trials, COUNT_OF(trials), count, words);
}
