/* What one body has felt serves the next: busy floor takes fewer rays, and the promise still holds there. */
#include "cast.h"

#define ROOM 4.0F /* From its middle to a wall. */
#define CROWD 24
#define LEARNING_SECONDS 40

/* Everybody is sent somewhere else every two seconds. Returns the rays for each creature and step. */
static double mill_about(test_rig *rig, int seconds) {
    rig_forget(rig);
    for (int second = 0; second < seconds; second++) {
        for (uint32_t i = (uint32_t)second % 2; i < rig->body_count; i += 2) {
            rig_send(rig, rig->bodies[i].pose.creature, jitter(rig, xz(0, 0), ROOM - 1, ROOM - 1),
                     CAI_GAIT_WALK);
        }
        rig_run(rig, 1);
    }
    return (double)(rig->rays - rig->rays_by_purpose[CAI_RAY_ROUTE]) / (CROWD * seconds * 60);
}

static void fill_room(test_rig *rig) {
    rig->crowded = true;
    level_room(&rig->level, xz(-ROOM, -ROOM), xz(ROOM, ROOM));
    for (int i = 0; i < CROWD; i++) {
        int row = i / 8;
        place_standing(rig, xz(0.9F * (float)(i % 8) - 3.2F, 0.7F * (float)row - 3.5F));
    }
    rig_run(rig, 0.1F);
}

static void busy_floor_takes_half_the_rays(test_rig *rig) {
    fill_room(rig);
    const double at_first = mill_about(rig, 4);
    mill_about(rig, LEARNING_SECONDS);
    const double once_known = mill_about(rig, 10);
    assert_at_most(once_known, at_first / 2);
    assert_at_most(once_known, 0.45);
}

/* A post, a rail, a cube in the air, and a wall without thickness along an axis. */
static void add_thin_things(test_rig *rig) {
    const cai_vec3 side = xyz(0.08F, 0.08F, 0.08F);
    const cai_vec3 post = jitter(rig, xz(-2, 0), 0.5F, 0.5F);
    const cai_vec3 rail = jitter(rig, xyz(1, rig_random(rig, 0.35F, 1), 0), 0.5F, 0.5F);
    const cai_vec3 cube = jitter(rig, xyz(-1, rig_random(rig, 0.35F, 1), 2), 0.5F, 0.5F);
    const cai_vec3 wall = jitter(rig, xz(1, 2), 0.5F, 0.5F);
    level_solid(&rig->level, post, plus(post, xyz(side.x, 0.5F, side.z)));
    level_solid(&rig->level, rail, plus(rail, plus(side, xz(1, 0))));
    level_solid(&rig->level, cube, plus(cube, side));
    level_wall(&rig->level, wall, plus(wall, xz(1.5F, 0)));
}

static void assert_all_keep_clear(test_rig *rig) {
    mill_about(rig, 15);
    assert_at_most(rig->worst.solid_depth, 0.5);
    assert_at_most(rig->worst.wall_depth, 0.5);
}

static void thin_things_on_known_floor_stop_a_body(test_rig *rig) {
    add_thin_things(rig);
    fill_room(rig);
    mill_about(rig, LEARNING_SECONDS);
    assert_all_keep_clear(rig);
}

static void a_rail_that_is_announced_on_known_floor_stops_a_body(test_rig *rig) {
    fill_room(rig);
    mill_about(rig, LEARNING_SECONDS);
    const cai_vec3 low = jitter(rig, xyz(-ROOM, rig_random(rig, 0.35F, 1), 0), 0, 1);
    const cai_vec3 high = plus(low, xyz(2 * ROOM, 0.08F, 0.08F));
    level_solid(&rig->level, low, high);
    rig_announce(rig, low, high);
    mill_about(rig, 4);
    assert_all_keep_clear(rig);
}

/* It appears where nobody is. The rig fails if anybody crosses it. */
static void a_wall_that_is_not_announced_on_known_floor_stops_a_body(test_rig *rig) {
    fill_room(rig);
    mill_about(rig, LEARNING_SECONDS);
    for (uint32_t i = 0; i < CROWD; i++) {
        rig_send(rig, rig->bodies[i].pose.creature, jitter(rig, xz(-2.5F, 0), 1, 3), CAI_GAIT_WALK);
    }
    rig_run(rig, 8);
    level_wall(&rig->level, xz(1.5F, -2), xz(1.5F, 2));
    mill_about(rig, 2);
    assert_all_keep_clear(rig);
}

static void a_pit_that_is_not_announced_on_known_floor_is_avoided(test_rig *rig) {
    fill_room(rig);
    mill_about(rig, LEARNING_SECONDS);
    for (uint32_t i = 0; i < CROWD; i++) {
        rig_send(rig, rig->bodies[i].pose.creature, jitter(rig, xz(-2.5F, 0), 1, 3), CAI_GAIT_WALK);
    }
    rig_run(rig, 8);
    *level_solid_of(&rig->level, rig->floor) = solid_between(xyz(-ROOM, -1, -ROOM), xz(1.5F, ROOM));
    mill_about(rig, 15);
    assert_false(raised(rig, CAI_EVENT_FELL, ANY_CREATURE));
    for (uint32_t i = 0; i < CROWD; i++) {
        assert_at_most(rig->bodies[i].pose.position.x, 1.5 + RADIUS);
    }
}

int main(int count, char **words) {
    const test_trial trials[] = {
        TRIAL(busy_floor_takes_half_the_rays, 2),
        TRIAL(thin_things_on_known_floor_stop_a_body, 3),
        TRIAL(a_rail_that_is_announced_on_known_floor_stops_a_body, 2),
        TRIAL(a_wall_that_is_not_announced_on_known_floor_stops_a_body, 2),
        TRIAL(a_pit_that_is_not_announced_on_known_floor_is_avoided, 2),
    };
    return run_trials(trials, COUNT_OF(trials), count, words);
}
