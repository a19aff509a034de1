/* Set-ups and checks that the cases share. */
#ifndef TESTS_CAST_H
#define TESTS_CAST_H

#include "stage.h"
#include "trials.h"

#define RADIUS 0.3F /* Of the default body. */
#define HEIGHT 1.1F

/* Asserts that it starts clear of all solids. */
cai_creature place_walker(test_rig *rig, cai_vec3 position, cai_vec3 heading);
/* The same, facing any way. */
cai_creature place_anyhow(test_rig *rig, cai_vec3 position);
cai_creature place_standing(test_rig *rig, cai_vec3 position);
/* A herd of the player's in rows of `abreast`, 1 m apart, from `front` back against `way`. */
test_herd place_herd(test_rig *rig, const cai_herd_desc *desc, uint32_t count, uint32_t abreast,
                     cai_vec3 front, cai_vec3 way);
/* Two solid walls along X, either side of the origin. */
void build_corridor(test_rig *rig, float width);

/* Moved by up to so much along X and Z. */
cai_vec3 jitter(test_rig *rig, cai_vec3 point, float x, float z);
bool raised(const test_rig *rig, uint32_t event_type, cai_creature creature);
float depth_now(const test_rig *rig, cai_creature creature);
/* Starts rig_body::walked afresh, and keeps the events. */
void reset_odometers(test_rig *rig);
/* It has reported arriving, and is this near to the goal. */
void assert_arrived(const test_rig *rig, cai_creature creature, cai_vec3 goal, float tolerance);
/* Runs until each creature has reported arriving, or time is up. */
void run_until_all_arrive(test_rig *rig, float seconds);

#endif
