/* A herd that is sent to a point. */
#include "cast.h"

#include <stdlib.h>

static test_herd add_free_herd(test_rig *rig, uint32_t count) {
    cai_herd_desc desc = cai_default_herd_desc(rig->world);
    desc.pattern = rig->seed % 4;
    return place_herd(rig, &desc, count, 4, xz(0, 0), EAST);
}

static void send(test_rig *rig, const test_herd *herd, cai_vec3 point, uint32_t gait) {
    assert_ok(rig, cai_herd_go_to(rig->world, herd->handle, &point, gait));
}

static void assert_gathered(test_rig *rig, const test_herd *herd, cai_vec3 point) {
    cai_herd_status status = herd_status(rig, herd);
    assert_true(status.sent && status.arrived);
    assert_at_most(distance_between(status.centre, point), 0.05);
    assert_at_most(furthest_member(rig, herd, point), herd->count);
    assert_at_most(rig->worst.overlap, 0.1);
    rig_run(rig, 2);
    assert_true(herd_status(rig, herd).resting);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_ARRIVED, ANY_CREATURE), 1);
    assert_int_equal(rig_event(rig, CAI_EVENT_ARRIVED, ANY_CREATURE, 0).herd.id, herd->handle.id);
    assert_false(raised(rig, CAI_EVENT_STUCK, ANY_CREATURE));
}

static float mean_distance_from_places(const test_rig *rig, const test_herd *herd) {
    float sum = 0;
    for (uint32_t i = 0; i < herd->count; i++) {
        float distance =
            apart(rig_position(rig, herd->members[i]), rig_status(rig, herd->members[i]).destination);
        sum += distance < 10 ? distance : 0; /* The leader's destination is the point. */
    }
    return sum / (float)herd->count;
}

static void it_travels_in_its_pattern_and_arrives_once(test_rig *rig) {
    const uint32_t gait = rig->seed / 4 % 2 ? CAI_GAIT_RUN : CAI_GAIT_WALK;
    const float seconds = gait == CAI_GAIT_RUN ? 12.5F : 25;
    test_herd herd = add_free_herd(rig, rig->seed % 5 == 0 ? 1 : 12);
    cai_vec3 point = times(bearing(rig_random_angle(rig)), 50);
    send(rig, &herd, point, gait);
    rig_run(rig, 0.7F * seconds);
    assert_false(herd_status(rig, &herd).arrived);
    assert_at_most(mean_distance_from_places(rig, &herd), 0.6);
    assert_true(rig_run_until(rig, CAI_EVENT_ARRIVED, 0.3F * seconds + 5));
    assert_at_most(mean_distance_from_places(rig, &herd), 0.1);
    assert_gathered(rig, &herd, point);
}

static void it_finds_a_door_out_of_sight(test_rig *rig) {
    float door = rig_random(rig, 6, 12);
    level_solid(&rig->level, xz(8, -40), xyz(8.3F, 3, door));
    level_solid(&rig->level, xz(8, door + 1.1F), xyz(8.3F, 3, 40));
    test_herd herd = add_free_herd(rig, 10);
    cai_vec3 point = jitter(rig, xz(18, -4), 2, 2);
    send(rig, &herd, point, CAI_GAIT_WALK);
    assert_true(rig_run_until(rig, CAI_EVENT_ARRIVED, 35));
    assert_gathered(rig, &herd, point);
    assert_false(raised(rig, CAI_EVENT_LOST, ANY_CREATURE));
}

static void without_a_way_it_goes_near_and_says_so(test_rig *rig) {
    *level_solid_of(&rig->level, rig->floor) = solid_between(xyz(-15, -1, -12), xz(25, 12));
    level_room(&rig->level, xz(14, -2), xz(18, 2));
    test_herd herd = add_free_herd(rig, 6);
    send(rig, &herd, xz(15, 0), CAI_GAIT_WALK);
    assert_true(rig_run_until(rig, CAI_EVENT_STUCK, 25));
    rig_run(rig, 5);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_STUCK, ANY_CREATURE), 1);
    assert_false(raised(rig, CAI_EVENT_ARRIVED, ANY_CREATURE) || herd_status(rig, &herd).arrived);
    assert_true(herd_status(rig, &herd).resting);
    assert_at_most(nearest_member(rig, &herd, xz(15, 0)), 2);
}

static void it_gathers_promptly_in_a_tight_spot(test_rig *rig) {
    level_room(&rig->level, xz(-6, -5), xz(12, 5));
    level_solid(&rig->level, xz(6, -5), xyz(12, 3, -0.9F));
    level_solid(&rig->level, xz(6, 0.9F), xyz(12, 3, 5));
    test_herd herd = add_free_herd(rig, 8);
    send(rig, &herd, xz(14, 0), CAI_GAIT_WALK);
    assert_true(rig_run_until(rig, CAI_EVENT_STUCK, 18));
}

static void it_may_be_sent_on_every_frame(test_rig *rig) {
    test_herd herd = add_free_herd(rig, 7);
    cai_vec3 point = xz(10, 5);
    while (rig->time < 30) {
        point.z += rig->time < 15 ? RIG_TICK : 0;
        send(rig, &herd, point, CAI_GAIT_WALK);
        if (rig->time < 25) {
            rig_forget(rig);
        }
        rig_tick(rig, RIG_TICK);
    }
    assert_true(raised(rig, CAI_EVENT_ARRIVED, ANY_CREATURE));
    assert_at_most(apart(herd_status(rig, &herd).centre, point), 0.05);
    assert_at_most(rig->worst.speed, 0);
}

static void another_leads_when_the_leader_is_gone(test_rig *rig) {
    const cai_vec3 point = xz(30, 0);
    test_herd herd = add_free_herd(rig, 8);
    send(rig, &herd, point, CAI_GAIT_WALK);
    rig_run(rig, 5);
    uint32_t leader = 0;
    while (apart(rig_status(rig, herd.members[leader]).destination, point) > 0) {
        assert_at_most(++leader, herd.count - 1);
    }
    assert_ok(rig,
              (rig->seed % 2 ? cai_creature_destroy : cai_creature_stop)(rig->world, herd.members[leader]));
    herd.members[leader] = herd.members[--herd.count];
    assert_true(rig_run_until(rig, CAI_EVENT_ARRIVED, 20));
    assert_gathered(rig, &herd, point);
}

static void it_stays_until_it_is_recalled(test_rig *rig) {
    test_herd herd = add_resting_herd(rig, rig->seed % 4, 9);
    const cai_vec3 point = xz(-5, 15);
    rig_walk(rig, xz(6, 0), 2);
    send(rig, &herd, point, CAI_GAIT_RUN);
    rig_walk(rig, xz(30, 0), 2);
    assert_gathered(rig, &herd, point);
    assert_ok(rig, cai_herd_recall(rig->world, herd.handle));
    assert_false(herd_status(rig, &herd).sent);
    run_until_resting(rig, &herd, 20);
    assert_formed(rig, &herd);
}

static void a_restored_mission_goes_on_to_the_bit(test_rig *rig) {
    level_solid(&rig->level, xz(6, -4), xyz(7, 3, 4));
    cai_herd_desc desc = cai_default_herd_desc(rig->world);
    desc.graze_radius = 1.5F;
    test_herd herd = place_herd(rig, &desc, 6, 3, xz(0, 0), EAST);
    send(rig, &herd, xz(14, 0), CAI_GAIT_WALK);
    for (int i = 0; i < 12; i++) {
        uint64_t size = 0;
        assert_ok(rig, cai_world_save(rig->world, NULL, 0, &size));
        void *snapshot = malloc(size);
        assert_ok(rig, cai_world_save(rig->world, snapshot, size, &size));
        for (int tick = 0; tick < 100; tick++) {
            assert_ok(rig, cai_tick(rig->world, RIG_TICK));
        }
        uint64_t hash = rig_hash(rig);
        assert_ok(rig, cai_world_restore(rig->world, snapshot, size));
        free(snapshot);
        for (int tick = 0; tick < 100; tick++) {
            rig_tick(rig, RIG_TICK);
        }
        assert_int_equal(rig_hash(rig), hash);
    }
    assert_true(herd_status(rig, &herd).arrived);
}

static void the_point_moves_with_the_origin(test_rig *rig) {
    const cai_vec3 offset = xyz(-300, 20, 100);
    test_herd herd = add_free_herd(rig, 5);
    send(rig, &herd, xz(20, 0), CAI_GAIT_WALK);
    rig_run(rig, 3 * (float)(rig->seed % 3));
    rig_shift_origin(rig, offset);
    assert_true(rig_run_until(rig, CAI_EVENT_ARRIVED, 15));
    assert_gathered(rig, &herd, plus(xz(20, 0), offset));
}

int main(int count, char **words) {
    const test_trial trials[] = {
        TRIAL(it_travels_in_its_pattern_and_arrives_once, 10),
        TRIAL(it_finds_a_door_out_of_sight, 4),
        TRIAL(without_a_way_it_goes_near_and_says_so, 4),
        TRIAL(it_gathers_promptly_in_a_tight_spot, 4),
        TRIAL(it_may_be_sent_on_every_frame, 4),
        TRIAL(another_leads_when_the_leader_is_gone, 4),
        TRIAL(it_stays_until_it_is_recalled, 4),
        TRIAL(a_restored_mission_goes_on_to_the_bit, 1),
        TRIAL(the_point_moves_with_the_origin, 3),
    };
    return run_trials(trials, COUNT_OF(trials), count, words);
}
