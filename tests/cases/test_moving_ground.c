/* Floors and walls whose motion the host reports in its ray hits, and nowhere else. */
#include "cast.h"

#define ON_ITS_SPOT 0.05 /* Metres. */
#define DECK 3.0F        /* From the middle of a platform to its edge. */
#define SEAM 0.03F       /* Between a platform and its landing. */

enum machine {
    LIFT,
    FERRY,
    TURNTABLE,
    CONVEYOR,
    MACHINES
};

static test_solid *solid_of(test_rig *rig, level_piece piece) {
    return level_solid_of(&rig->level, piece);
}

/* A platform at rest, with a landing on its western side and nothing else round it. */
static level_piece build_platform(test_rig *rig) {
    rig->level.names_colliders = true;
    rig->level.misses_from_inside = rig_random_index(rig, 2);
    *solid_of(rig, rig->floor) = solid_between(xyz(-20, -1, -DECK), xz(-DECK - SEAM, DECK));
    return level_solid(&rig->level, xyz(-DECK, -0.3F, -DECK), xz(DECK, DECK));
}

static void start_machine(test_rig *rig, test_solid *deck, enum machine machine) {
    const float speed = rig_random(rig, 0.5F, 3);
    const float sign = rig_random_index(rig, 2) ? 1 : -1;
    deck->velocity = machine == LIFT ? xyz(0, sign * speed, 0) : xz(machine == FERRY ? speed : 0, 0);
    deck->spin = machine == TURNTABLE ? sign * speed / 3 : 0;
    deck->belt = xz(0, machine == CONVEYOR ? sign * speed / 10 : 0);
}

/* Where a point is on a deck, whose surface has moved on by `belt`. */
static cai_vec3 spot_on(const test_solid *deck, cai_vec3 belt, cai_vec3 point) {
    cai_vec3 offset = minus(minus(point, belt), deck->centre);
    return xyz(dot(offset, deck->axes[0]), offset.y, dot(offset, deck->axes[2]));
}

static cai_ground_status ground_of(test_rig *rig, cai_creature creature) {
    cai_ground_status ground = {.struct_size = sizeof ground};
    assert_ok(rig, cai_creature_get_ground(rig->world, creature, &ground));
    return ground;
}

static void ride(test_rig *rig, enum machine machine, bool host_carries) {
    const level_piece piece = build_platform(rig);
    test_solid *deck = solid_of(rig, piece);
    cai_creature rider = place_standing(rig, jitter(rig, xz(0, 0), 1, 1));
    rig_run(rig, rig_random(rig, 0.5F, 3));
    const cai_vec3 spot = spot_on(deck, xz(0, 0), rig_position(rig, rider));
    const float facing = dot(rig_pose(rig, rider).heading, deck->axes[0]);
    start_machine(rig, deck, machine);
    cai_vec3 belt = xz(0, 0);
    for (int tick = 0; tick < 5 * 60; tick++) {
        if (host_carries) {
            rig_carry(rig, rider, times(plus(deck->velocity, deck->belt), RIG_TICK));
        }
        rig_tick(rig, RIG_TICK);
        belt = plus(belt, times(deck->belt, RIG_TICK));
        cai_pose pose = rig_pose(rig, rider);
        assert_at_most(distance_between(spot_on(deck, belt, pose.position), spot), ON_ITS_SPOT);
        assert_near(dot(pose.heading, deck->axes[0]), facing, 0.05);
        assert_int_equal(pose.gait, CAI_GAIT_IDLE);
    }
    cai_ground_status ground = ground_of(rig, rider);
    assert_true(ground.grounded);
    assert_int_equal(ground.collider, piece);
    assert_at_most(distance_between(ground.velocity, solid_velocity_at(deck, rig_position(rig, rider))),
                   0.05);
    assert_near(ground.turn_rate, deck->spin, 0.001);
    assert_int_equal(rig->event_count, 0);
}

static void a_rider_stays_on_its_spot(test_rig *rig) {
    ride(rig, rig->seed % MACHINES, false);
}

static void a_rider_that_the_host_carries_too_is_carried_once(test_rig *rig) {
    const enum machine machines[] = {LIFT, FERRY, CONVEYOR};
    ride(rig, machines[rig->seed % COUNT_OF(machines)], true);
}

static void assert_walks_to(test_rig *rig, cai_creature creature, cai_vec3 goal) {
    rig_forget(rig);
    rig_send(rig, creature, goal, CAI_GAIT_WALK);
    run_until_all_arrive(rig, 20);
    assert_arrived(rig, creature, goal, 0.5F);
    assert_false(raised(rig, CAI_EVENT_FELL, creature));
}

static void a_passenger_walks_on_and_off(test_rig *rig) {
    const level_piece piece = build_platform(rig);
    const cai_vec3 trip = rig->seed % 2 ? xyz(0, 4, 0) : xz(8, 0);
    const level_piece landing =
        level_solid(&rig->level, plus(trip, xyz(DECK + SEAM, -1, -DECK)), plus(trip, xz(20, DECK)));
    cai_creature creature = place_standing(rig, jitter(rig, xz(-6, 0), 1, 2));
    assert_walks_to(rig, creature, jitter(rig, xz(0, 0), 1, 1));
    assert_int_equal(ground_of(rig, creature).collider, piece);
    solid_of(rig, piece)->velocity = times(trip, 0.25F);
    rig_run(rig, 4);
    solid_of(rig, piece)->velocity = xz(0, 0);
    assert_walks_to(rig, creature, jitter(rig, plus(trip, xz(7, 0)), 1, 2));
    assert_int_equal(ground_of(rig, creature).collider, landing);
}

/* Both lie in the floor, and never stop. */
static void a_running_machine_is_crossed(test_rig *rig) {
    rig->level.names_colliders = true;
    test_solid *deck = solid_of(rig, level_solid(&rig->level, xyz(-2, -0.3F, -2), xyz(2, 0.02F, 2)));
    deck->spin = rig->seed % 2 ? rig_random(rig, -0.4F, 0.4F) : 0;
    deck->belt = xz(0, rig->seed % 2 ? 0 : rig_random(rig, -0.8F, 0.8F));
    cai_creature creature = place_standing(rig, jitter(rig, xz(-6, 0), 1, 1));
    const cai_vec3 goal = jitter(rig, xz(6, 0), 1, 1);
    assert_walks_to(rig, creature, goal);
    rig_run(rig, 2);
    assert_at_most(apart(rig_position(rig, creature), goal), 0.5);
}

static void a_wall_over_a_conveyor_holds_its_riders(test_rig *rig) {
    rig->level.names_colliders = true;
    solid_of(rig, rig->floor)->belt = xz(rig_random(rig, 0.5F, 3), 0);
    const float bottom = rig->seed % 2 ? 0.05F : rig_random(rig, 0.35F, 0.9F);
    const level_piece wall =
        level_solid(&rig->level, xyz(0, bottom, -30), xyz(0.08F, rig->seed % 2 ? 2 : bottom + 0.08F, 30));
    cai_creature first = place_standing(rig, xz(-2, 0));
    place_standing(rig, jitter(rig, xz(-3, 0), 0, 0.2F));
    rig_run(rig, 8);
    assert_at_most(rig->worst.solid_depth, 1 / 3.0);
    assert_at_most(rig_overlap(rig), 0.15);
    assert_between(rig_position(rig, first).x, -0.5, 0);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_BUMPED, first), 1);
    assert_int_equal(rig_event(rig, CAI_EVENT_BUMPED, first, 0).collider, wall);
}

static void a_walker_stays_on_a_moving_ferry(test_rig *rig) {
    test_solid *deck = solid_of(rig, build_platform(rig));
    level_move(&rig->level, rig->floor, xz(-100, 0));
    deck->velocity = times(bearing(rig_random_angle(rig)), rig_random(rig, 0.5F, 3));
    deck->spin = rig->seed % 2 ? 0.3F : 0;
    cai_creature walker = place_anyhow(rig, xz(0, 0));
    rig_run(rig, 15);
    assert_false(raised(rig, CAI_EVENT_FELL, walker));
    assert_at_least(rig_count_events(rig, CAI_EVENT_TURNED, walker), 2);
}

/* It slides from 2 m away until it touches a fixed wall. Returns the creature, which was at the origin. */
static cai_creature squeeze(test_rig *rig, float half_width) {
    rig->level.names_colliders = true;
    rig->level.tells_what_is_fixed = rig->seed % 2;
    level_solid(&rig->level, xz(3, -half_width - 3), xyz(4, 3, half_width + 3));
    const level_piece piece = level_solid(&rig->level, xz(-2.4F, -half_width), xyz(-2, 3, half_width));
    solid_of(rig, piece)->velocity = xz(1, 0);
    cai_creature creature = place_standing(rig, jitter(rig, xz(0, 0), 0, 0.4F));
    rig_run(rig, 4);
    assert_near(rig_position(rig, creature).x, 2 + RADIUS, ON_ITS_SPOT);
    assert_at_most(rig->worst.solid_depth, 1 / 3.0);
    assert_int_equal(rig_event(rig, CAI_EVENT_BUMPED, creature, 0).collider, piece);
    rig_run(rig, 1);
    solid_of(rig, piece)->velocity = xz(0, 0);
    rig_run(rig, 3);
    assert_near(rig_position(rig, creature).y, 0, ON_ITS_SPOT);
    return creature;
}

static void a_narrow_wall_pushes_and_lets_out_at_the_side(test_rig *rig) {
    cai_creature creature = squeeze(rig, rig_random(rig, 0.6F, 0.9F));
    assert_at_most(depth_now(rig, creature), ON_ITS_SPOT);
    assert_at_most(rig_position(rig, creature).x, 3);
    assert_false(raised(rig, CAI_EVENT_CRUSHED, creature));
}

static void a_wide_wall_crushes_once(test_rig *rig) {
    cai_creature creature = squeeze(rig, 20);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_CRUSHED, creature), 1);
    assert_at_most(rig_position(rig, creature).x, 3);
}

/* The crate comes too fast to be seen, and rises as it does on a bounce. */
static void a_bouncing_crate_lifts_nobody(test_rig *rig) {
    rig->level.names_colliders = true;
    rig->level.misses_from_inside = rig->seed % 2;
    cai_creature creature = place_standing(rig, jitter(rig, xz(0, 0), 0.2F, 0.2F));
    rig_run(rig, 1);
    test_solid *crate = solid_of(rig, level_solid(&rig->level, xz(-0.4F, -0.4F), xyz(0.4F, 0.7F, 0.4F)));
    crate->velocity = xyz(0, 1, 0);
    rig_run(rig, 0.1F);
    crate->velocity = xz(0, 0);
    rig_run(rig, 2);
    assert_at_most(rig->worst.highest, ON_ITS_SPOT);
    assert_at_most(depth_now(rig, creature), ON_ITS_SPOT);
}

static void a_crate_eases_nobody_out_through_a_rail(test_rig *rig) {
    const float rail = rig_random(rig, 0.4F, 1);
    level_solid(&rig->level, xyz(0.45F, rail, -5), xyz(0.53F, rail + 0.08F, 5));
    cai_creature creature = place_standing(rig, jitter(rig, xz(0, 0), 0.1F, 0.1F));
    rig_run(rig, 1);
    level_solid(&rig->level, xz(-0.8F, -0.8F), xyz(0.2F, 0.8F, 0.8F));
    rig_announce(rig, xz(-0.8F, -0.8F), xyz(0.2F, 0.8F, 0.8F));
    rig_run(rig, 3);
    assert_at_most(rig_position(rig, creature).x, 0.45);
    assert_at_most(depth_now(rig, creature), ON_ITS_SPOT);
}

/* No floor tells it that the level moves, so the host announces the wall's start. */
static void a_wall_pushes_in_a_flat_world(test_rig *rig) {
    cai_world_desc desc = cai_default_world_desc();
    assert_ok(rig, cai_world_get_desc(rig->world, &desc));
    desc.flat = 1;
    assert_ok(rig, cai_world_set_desc(rig->world, &desc));
    rig->level.names_colliders = true;
    cai_creature creature = place_standing(rig, xz(0, 0));
    rig_run(rig, 1);
    solid_of(rig, level_solid(&rig->level, xz(-3.2F, -5), xyz(-2.8F, 3, 5)))->velocity = xz(1, 0);
    rig_announce(rig, xz(-3.2F, -5), xyz(-2.8F, 3, 5));
    rig_run(rig, 5);
    assert_near(rig_position(rig, creature).x, 2.2 + RADIUS, ON_ITS_SPOT);
}

static void a_fall_out_of_the_world_is_reported_once(test_rig *rig) {
    cai_world_desc desc = cai_default_world_desc();
    assert_ok(rig, cai_world_get_desc(rig->world, &desc));
    desc.has_kill_height = rig->seed % 2;
    desc.kill_height = rig_random(rig, -20, -2);
    assert_ok(rig, cai_world_set_desc(rig->world, &desc));
    cai_creature creature = place_standing(rig, xz(0, 0));
    rig_run(rig, 1);
    level_remove(&rig->level, rig->floor);
    rig_run(rig, 10);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_OUT_OF_WORLD, creature), 1);
    cai_event event = rig_event(rig, CAI_EVENT_OUT_OF_WORLD, creature, 0);
    assert_int_equal(event.value, desc.has_kill_height ? CAI_FALL_KILL_HEIGHT : CAI_FALL_ENDLESS);
    assert_near(event.position.y, desc.has_kill_height ? desc.kill_height : -40, 1);
}

int main(int count, char **words) {
    const test_trial trials[] = {
        TRIAL(a_rider_stays_on_its_spot, 16),
        TRIAL(a_rider_that_the_host_carries_too_is_carried_once, 9),
        TRIAL(a_passenger_walks_on_and_off, 8),
        TRIAL(a_running_machine_is_crossed, 8),
        TRIAL(a_wall_over_a_conveyor_holds_its_riders, 12),
        TRIAL(a_walker_stays_on_a_moving_ferry, 8),
        TRIAL(a_narrow_wall_pushes_and_lets_out_at_the_side, 12),
        TRIAL(a_wide_wall_crushes_once, 8),
        TRIAL(a_bouncing_crate_lifts_nobody, 6),
        TRIAL(a_crate_eases_nobody_out_through_a_rail, 12),
        TRIAL(a_wall_pushes_in_a_flat_world, 4),
        TRIAL(a_fall_out_of_the_world_is_reported_once, 4),
    };
    return run_trials(trials, COUNT_OF(trials), count, words);
}
