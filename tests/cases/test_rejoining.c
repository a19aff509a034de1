/* Members find their own way to a player whose trail they cannot take. */
#include "cast.h"

static test_herd lead_herd(test_rig *rig, cai_vec3 player, uint32_t count, uint32_t abreast, cai_vec3 way) {
    rig_add_player(rig, player);
    cai_herd_desc desc = player_herd_desc(rig);
    test_herd herd = place_herd(rig, &desc, count, abreast, minus(player, times(way, 2.25F)), way);
    rig_run(rig, 2);
    return herd;
}

static void a_pet_goes_round_a_crate_that_its_owner_hopped(test_rig *rig) {
    float half = rig_random(rig, 0.5F, 1.5F);
    float line = rig_random(rig, -0.3F, 0.3F);
    level_solid(&rig->level, xz(-0.4F, -half), xyz(0.4F, 0.8F, half));
    test_herd pet = lead_herd(rig, xz(-8, line), 1, 1, EAST);
    rig_walk(rig, xz(-1.6F, line), 3);
    rig_jump(rig, xz(1.6F, line), 1.2F);
    rig_walk(rig, xz(8, line), 3);
    rig_run(rig, 15);
    assert_at_most(furthest_member(rig, &pet, rig->player_position), 4);
    assert_at_most(rig->bodies[0].deepest, 0.15);
}

static void a_herd_comes_when_a_door_reopens(test_rig *rig) {
    const bool shuts = rig->seed % 3 != 0;
    const bool announced = rig->seed % 3 == 1;
    const cai_vec3 low = xz(0, -0.6F);
    const cai_vec3 high = xyz(0.2F, 3, 0.6F);
    level_solid(&rig->level, xz(0, -1000), xyz(0.2F, 3, low.z));
    level_solid(&rig->level, xz(0, high.z), xyz(0.2F, 3, 1000));
    level_solid(&rig->level, xz(0.2F, 1.5F), xyz(4, 3, 30));
    *level_solid_of(&rig->level, rig->floor) = solid_between(xyz(-30, -1, -30), xz(30, 30));
    test_herd herd = lead_herd(rig, jitter(rig, xz(-7, 0), 0, 3), 4, 2, EAST);
    rig_walk_along(rig, (const cai_vec3[]){xz(-1, 0), xz(0.6F, 0)}, 2, 2);
    level_piece door = shuts ? level_solid(&rig->level, low, high) : 0;
    if (announced) {
        rig_announce(rig, low, high);
    }
    rig_walk_along(rig, (const cai_vec3[]){xz(6, 0), xz(6, rig_random(rig, 4, 10))}, 2, 2);
    rig_run(rig, rig_random(rig, 20, 30));
    for (uint32_t i = 0; shuts && i < herd.count; i++) {
        assert_at_most(rig->bodies[i].pose.position.x, 0);
    }
    level_remove(&rig->level, door);
    if (announced) {
        rig_announce(rig, low, high);
    }
    rig_run(rig, 20);
    assert_at_most(furthest_member(rig, &herd, rig->player_position), 6);
    for (uint32_t i = 0; i < herd.count; i++) {
        assert_at_least(rig->bodies[i].pose.position.x, 4);
    }
}

static void a_herd_that_is_outrun_comes_on_foot(test_rig *rig) {
    const bool jogs = rig->seed % 3 == 0;
    const bool teleports = rig->seed % 3 == 2;
    cai_vec3 way = bearing(rig_random_angle(rig));
    test_herd herd = lead_herd(rig, xz(0, 0), 9, 3, way);
    if (teleports) {
        rig_teleport_player(rig, times(bearing(rig_random_angle(rig)), 35));
    } else {
        float speed = jogs ? 3 : rig_random(rig, 6, 8);
        rig_walk(rig, times(way, speed * rig_random(rig, 20, 40)), speed);
    }
    rig_run(rig, 90);
    assert_at_most(furthest_member(rig, &herd, rig->player_position), 8);
    for (uint32_t i = 0; i < herd.count; i++) {
        assert_int_not_equal(rig->bodies[i].pose.state, CAI_STATE_LOST);
        assert_false(rig->bodies[i].teleported);
    }
}

int main(int count, char **words) {
    const test_trial trials[] = {TRIAL(a_pet_goes_round_a_crate_that_its_owner_hopped, 10),
                                 TRIAL(a_herd_comes_when_a_door_reopens, 6),
                                 TRIAL(a_herd_that_is_outrun_comes_on_foot, 6)};
    return run_trials(trials, COUNT_OF(trials), count, words);
}
