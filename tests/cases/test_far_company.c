/* Walkers in roomy halls do not overlap, whatever else is in the world. */
#include "cast.h"

#define STOREY 3.0F
#define SPACING 1.6F
#define MOST 3600
#define LOOKS 24

/* The level is one storey, which repeats upwards. */
static void CAI_CALL cast_in_tower(void *level, const cai_ray *ray, cai_hit *hit) {
    cai_ray lowered = *ray;
    lowered.origin.y -= STOREY * floorf((ray->origin.y + 0.1F) / STOREY);
    level_raycast(level, &lowered, hit);
}

static void build_tower(test_rig *rig, float side) {
    cai_world_desc desc = {.struct_size = sizeof desc};
    assert_ok(rig, cai_world_get_desc(rig->world, &desc));
    desc.raycast = cast_in_tower;
    desc.raycast_user = &rig->level;
    assert_ok(rig, cai_world_set_desc(rig->world, &desc));
    level_remove(&rig->level, rig->floor);
    level_solid(&rig->level, xyz(-10, -0.2F, -10), xz(5010, side + 10));
    level_solid(&rig->level, xyz(-1, STOREY - 0.2F, -1), xyz(side + 1, STOREY, side + 1));
    level_box(&rig->level, xz(0, 0), xyz(side, STOREY, side));
}

static float nearest_pair(const cai_pose *poses, uint32_t count) {
    float nearest = INFINITY;
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t j = 0; j < i; j++) {
            cai_vec3 gap = minus(poses[i].position, poses[j].position);
            nearest = dot(gap, gap) < nearest ? dot(gap, gap) : nearest;
        }
    }
    return sqrtf(nearest);
}

/* Ticks the world itself: the rig's measures would cost more than these crowds do. */
static void roam(test_rig *rig, uint32_t storeys, uint32_t rows) {
    build_tower(rig, SPACING * (float)rows);
    const uint32_t each = rows * rows;
    const uint32_t count = storeys * each;
    static cai_creature walkers[MOST];
    static cai_pose poses[MOST];
    assert_at_most(count, MOST);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t storey = i / each;
        uint32_t row = i % each / rows;
        cai_vec3 spot =
            xyz(((float)(i % rows) + 0.5F) * SPACING, (float)storey * STOREY, ((float)row + 0.5F) * SPACING);
        walkers[i] = rig_add_walker(rig, spot, bearing(rig_random_angle(rig)), CAI_BIAS_NONE);
    }
    double mean_speed = 0;
    for (int look = 0; look < LOOKS; look++) {
        for (int frame = 0; frame < 15; frame++) {
            assert_ok(rig, cai_tick(rig->world, RIG_TICK));
        }
        assert_ok(rig, cai_creatures_get_poses(rig->world, walkers, poses, sizeof *poses, count));
        for (uint32_t storey = 0; storey < storeys; storey++) {
            assert_at_least(nearest_pair(&poses[storey * each], each), 0.75 * 2 * RADIUS);
            for (uint32_t i = storey * each; i < (storey + 1) * each; i++) {
                assert_near(poses[i].position.y, (float)storey * STOREY, 0.05);
                mean_speed += poses[i].speed / (double)(count * LOOKS);
            }
        }
    }
    assert_at_least(mean_speed, 0.4);
}

static void on_a_hundred_storeys(test_rig *rig) {
    roam(rig, 100, 6);
}

static void with_a_fast_creature_far_away(test_rig *rig) {
    cai_species_desc fast = cai_default_species_desc(rig->world);
    fast.run_speed = 100;
    rig_use_species(rig, &fast);
    add_standing(rig, xz(5000, 0));
    rig->species = (cai_species){0};
    roam(rig, 1, 40);
}

int main(int count, char **words) {
    const test_trial trials[] = {TRIAL(on_a_hundred_storeys, 1), TRIAL(with_a_fast_creature_far_away, 1)};
    return run_trials(trials, COUNT_OF(trials), count, words);
}
