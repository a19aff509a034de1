/* Set-ups and checks that several scenarios share. */
#ifndef TESTS_STAGE_H
#define TESTS_STAGE_H

#include "rig.h"

#define EAST xz(1, 0)
#define WEST xz(-1, 0)
#define MAX_MEMBERS 40

typedef struct test_herd {
    cai_herd handle;
    cai_creature members[MAX_MEMBERS];
    uint32_t count;
} test_herd;

/* Gives the creatures made from now on no personality. */
void use_plain_species(test_rig *rig);
cai_creature add_standing(test_rig *rig, cai_vec3 position);
cai_creature add_going(test_rig *rig, cai_vec3 from, cai_vec3 to, uint32_t gait);
/* At the start of a straight path that follows the rig's player. */
cai_creature add_follower(test_rig *rig, cai_vec3 start, cai_vec3 end);
cai_zone add_zone(test_rig *rig, uint32_t role, cai_vec3 centre, cai_vec3 half_size);
/* A stem 2 m wide along X from -1, which meets a closed crossbar between x = 6 and 8. */
void build_t_junction(test_level *level);

/* The default desc, with the rig's player as target. */
cai_herd_desc player_herd_desc(test_rig *rig);
void add_member(test_rig *rig, test_herd *herd, cai_vec3 position);
/* The members start in rows of four, west of the target. */
test_herd add_herd(test_rig *rig, const cai_herd_desc *desc, uint32_t count);
/* Adds a player at the origin and a herd, and runs until it rests. */
test_herd add_resting_herd(test_rig *rig, uint32_t pattern, uint32_t count);
cai_herd_status herd_status(const test_rig *rig, const test_herd *herd);
void run_until_resting(test_rig *rig, const test_herd *herd, float seconds);
/* Level distances between a point and the members. */
float nearest_member(const test_rig *rig, const test_herd *herd, cai_vec3 point);
float furthest_member(const test_rig *rig, const test_herd *herd, cai_vec3 point);
/* The whole pattern stands by its target, with each member on its place. */
void assert_formed(const test_rig *rig, const test_herd *herd);

bool has_floor_under(test_rig *rig, cai_vec3 feet);
/* For test_rig::after_tick. */
void assert_all_on_the_floor(test_rig *rig);

#endif
