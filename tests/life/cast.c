#include "cast.h"

cai_species use_senses(test_rig *rig, uint32_t notices, uint32_t flees_from, uint32_t chases) {
    cai_species_desc desc = cai_default_species_desc(rig->world);
    desc.notices = notices;
    desc.flees_from = flees_from;
    desc.chases = chases;
    return rig_use_species(rig, &desc);
}

cai_actor add_player(test_rig *rig, cai_vec3 position) {
    cai_actor player = rig_add_player(rig, position);
    cai_actor_desc desc = cai_default_actor_desc(rig->world);
    assert_ok(rig, cai_actor_get_desc(rig->world, player, &desc));
    desc.layers = PLAYER_LAYER;
    assert_ok(rig, cai_actor_set_desc(rig->world, player, &desc));
    return player;
}

cai_creature add_standing(test_rig *rig, cai_vec3 position, cai_vec3 heading) {
    cai_creature creature = rig_add_walker(rig, position, heading, CAI_BIAS_NONE);
    assert_ok(rig, cai_creature_stop(rig->world, creature));
    return creature;
}

void add_flock(test_rig *rig, cai_creature *sheep, cai_vec3 home, const cai_roam_desc *desc) {
    for (int i = 0; i < FLOCK; i++) {
        int row = i / 5;
        float x = 2 * (float)(i % 5) - 4 + rig_random(rig, -0.5F, 0.5F);
        float z = 2 * (float)row - 3 + rig_random(rig, -0.5F, 0.5F);
        float angle = rig_random_angle(rig);
        sheep[i] = add_standing(rig, plus(home, xz(x, z)), xz(cosf(angle), sinf(angle)));
        assert_ok(rig, cai_creature_roam(rig->world, sheep[i], &home, desc));
    }
}

void make_noise(test_rig *rig, cai_vec3 position, float range) {
    cai_noise_desc noise = cai_default_noise_desc(rig->world);
    noise.position = position;
    noise.range = range;
    assert_ok(rig, cai_world_make_noise(rig->world, &noise));
}

cai_vec3 centre_of(const test_rig *rig, const cai_creature *creatures, size_t count) {
    cai_vec3 sum = xz(0, 0);
    for (size_t i = 0; i < count; i++) {
        sum = plus(sum, rig_position(rig, creatures[i]));
    }
    return times(sum, 1 / (float)count);
}

float spread_of(const test_rig *rig, const cai_creature *creatures, size_t count) {
    cai_vec3 centre = centre_of(rig, creatures, count);
    float sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += apart(centre, rig_position(rig, creatures[i]));
    }
    return sum / (float)count;
}

cai_vec3 look_of(const test_rig *rig, cai_creature creature) {
    cai_vec3 look;
    assert_ok(rig, cai_creatures_get_looks(rig->world, &creature, &look, 1));
    return look;
}

float angle_between(cai_vec3 a, cai_vec3 b) {
    return fabsf(atan2f(a.x * b.z - a.z * b.x, a.x * b.x + a.z * b.z));
}

bool run_until_state(test_rig *rig, cai_creature creature, uint32_t state, float seconds) {
    for (double end = rig->time + (double)seconds; rig->time < end;) {
        rig_tick(rig, rig->tick);
        if (rig_pose(rig, creature).state == state) {
            return true;
        }
    }
    return false;
}
