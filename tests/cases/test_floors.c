/* What counts as floor: planks with gaps do, and steep faces do not. */
#include "cast.h"

#define PLANKS 15
#define PLANK 0.25F
#define DITCH_DEPTH 3.0F

static void gaps_between_planks_are_floor(test_rig *rig) {
    const float gap = rig_random(rig, 0.02F, 0.15F);
    const float far_side = PLANKS * (PLANK + gap) + gap;
    level_remove(&rig->level, rig->floor);
    level_solid(&rig->level, xyz(-20, -5, -10), xz(0, 10));
    level_solid(&rig->level, xyz(far_side, -5, -10), xz(30, 10));
    for (int i = 0; i < PLANKS; i++) {
        float x = gap + (PLANK + gap) * (float)i;
        level_solid(&rig->level, xyz(x, -0.05F, -3), xz(x + PLANK, 3));
    }
    const float angle = rig_random_angle(rig);
    level_turn_solids(&rig->level, angle);
    cai_species_desc species = cai_default_species_desc(rig->world);
    species.avoid_ledges = rig->seed % 3 != 0;
    rig_use_species(rig, &species);
    cai_vec3 way = bearing(angle + rig_random(rig, -0.15F, 0.15F));
    cai_vec3 start = turned_left(jitter(rig, xz(-2.5F, 0), 0.5F, 0), angle);
    cai_creature creature = place_walker(rig, start, way);
    if (rig->seed % 2) {
        rig_send(rig, creature, plus(start, times(way, far_side + 5)), CAI_GAIT_WALK);
    }
    rig_run(rig, 9);
    assert_false(raised(rig, CAI_EVENT_FELL, creature));
    assert_at_least(turned_left(rig_position(rig, creature), -angle).x, far_side);
}

/* A V along Z. Returns a creature that has had time to land in it. */
static cai_creature drop_into_ditch(test_rig *rig, float gradient) {
    const float rim = DITCH_DEPTH / gradient;
    level_remove(&rig->level, rig->floor);
    for (int side = -1; side <= 1; side += 2) {
        cai_vec3 top = xyz((float)side * rim, DITCH_DEPTH, 0);
        level_beam(&rig->level, times(top, -0.1F), top, 40, 1);
        level_solid(&rig->level, xyz(top.x, -1, -20), xyz((float)side * 20, DITCH_DEPTH, 20));
    }
    cai_creature creature = add_standing(rig, jitter(rig, xyz(0, DITCH_DEPTH + 1, 0), 0.6F * rim, 0));
    rig_run(rig, 5);
    cai_pose pose = rig_pose(rig, creature);
    assert_int_not_equal(pose.state, CAI_STATE_FALLING);
    assert_at_least(pose.position.y, fabsf(pose.position.x) * gradient - 0.1);
    return creature;
}

static void a_steep_ditch_is_slid_down(test_rig *rig) {
    float gradient = tanf(rig_random(rig, 50, 70) * DEGREES);
    assert_at_most(rig_position(rig, drop_into_ditch(rig, gradient)).y, RADIUS * gradient + 0.2);
}

static void a_gentle_ditch_is_walked_along(test_rig *rig) {
    cai_creature creature = drop_into_ditch(rig, tanf(rig_random(rig, 20, 40) * DEGREES));
    rig_send(rig, creature, xz(0, 6), CAI_GAIT_WALK);
    rig_run(rig, 12);
    assert_at_least(rig_position(rig, creature).z, 5);
}

int main(int count, char **words) {
    const test_trial trials[] = {TRIAL(gaps_between_planks_are_floor, 24),
                                 TRIAL(a_steep_ditch_is_slid_down, 20),
                                 TRIAL(a_gentle_ditch_is_walked_along, 10)};
    return run_trials(trials, COUNT_OF(trials), count, words);
}
