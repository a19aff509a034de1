/* The creatures that the tests of life share. */
#ifndef TESTS_LIFE_CAST_H
#define TESTS_LIFE_CAST_H

#include "trials.h"

#define PLAYER_LAYER 2
#define FLOCK 20

/* The default species but for these, for the creatures made from now on. */
cai_species use_senses(test_rig *rig, uint32_t notices, uint32_t flees_from, uint32_t chases);

/* The rig's player, on PLAYER_LAYER. */
cai_actor add_player(test_rig *rig, cai_vec3 position);
cai_creature add_standing(test_rig *rig, cai_vec3 position, cai_vec3 heading);
/* FLOCK roamers, loosely round their home. */
void add_flock(test_rig *rig, cai_creature *sheep, cai_vec3 home, const cai_roam_desc *desc);

void make_noise(test_rig *rig, cai_vec3 position, float range);

cai_vec3 centre_of(const test_rig *rig, const cai_creature *creatures, size_t count);
/* The mean distance from their centre. */
float spread_of(const test_rig *rig, const cai_creature *creatures, size_t count);
cai_vec3 look_of(const test_rig *rig, cai_creature creature);
/* Between two directions, as seen from above. */
float angle_between(cai_vec3 a, cai_vec3 b);
/* Returns whether it came to that state in time. */
bool run_until_state(test_rig *rig, cai_creature creature, uint32_t state, float seconds);

#endif
