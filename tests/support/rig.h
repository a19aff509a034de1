/* A world in a test level. Every tick asserts that poses are finite and that no wall was crossed.
 *
 * If CAI_TEST_PICTURES names a folder, rig_close() draws the level and the tracks into NAME.svg there.
 */
#ifndef TESTS_RIG_H
#define TESTS_RIG_H

#include "expect.h"
#include "level.h"

#define RIG_TICK (1.0F / 60)
#define RIG_RAY_PURPOSES 8
#define ANY_CREATURE ((cai_creature){0})

/* Asserts that a call on the rig's world succeeds, and prints the world's message if not. */
#define assert_ok(rig, call) rig_expect_ok(rig, call, __FILE__, __LINE__)

typedef struct rig_body {
    cai_pose pose; /* After the last tick. */
    float radius;
    float height;
    bool solid; /* Neither suspended nor stopped by a zone. */
    float step_height;
    /* Since rig_forget(). */
    float walked;   /* Over the ground, leaving out teleports and rig_carry(). */
    float deepest;  /* That any part of it has been in a solid, in metres. */
    float furthest; /* That it has been from the player, as seen from above. */
    bool teleported;
    cai_vec3 carried; /* Since the last tick. */
    cai_vec3 drawn;   /* Where its track in the picture ends. */
} rig_body;

/* The worst of any tick since rig_forget(). */
typedef struct rig_extremes {
    float overlap;        /* Of two creatures, as a share of their radii together. Layers are ignored. */
    float player_overlap; /* The same, of a creature and the player. */
    float wall_depth;     /* Of a body in a wall, as a share of its radius. */
    float solid_depth;    /* The same of a solid, between the body's step and its head. */
    float speed;          /* Level, from one position to the next. Teleports are left out. */
    float lowest;         /* Height of any feet. */
    float highest;
} rig_extremes;

typedef struct test_rig test_rig;

struct test_rig {
    cai_world *world;
    test_level level;
    level_piece floor; /* At height 0, and 5 km to each side. */

    /* Settings, which a test may change at any time. */
    cai_species species;               /* Of the creatures made from now on. */
    float tick;                        /* Seconds in each tick of rig_run() and rig_walk(). */
    bool crowded;                      /* Skips the overlap measure, which takes quadratic time. */
    void (*after_tick)(test_rig *rig); /* For checks that hold throughout. */
    void (*after_ray)(test_rig *rig, const cai_ray *ray, cai_hit *hit); /* May change the answer. */
    void *user;                                                         /* For those two. */

    /* Results. */
    uint32_t seed; /* Of rig_open_seeded(). */
    uint64_t random;
    double time;
    cai_actor player;
    cai_vec3 player_position;
    rig_body *bodies; /* In the order of cai_world_get_poses(). */
    uint32_t body_count;
    cai_event *events; /* These, the rays and the extremes gather until rig_forget(). */
    uint32_t event_count;
    uint64_t rays;
    uint64_t rays_by_purpose[RIG_RAY_PURPOSES];
    rig_extremes worst;

    struct picture *picture;
};

/* `name` names the picture: pass __func__. A flat world casts no ground rays. */
test_rig *rig_open(const char *name);
test_rig *rig_open_flat(const char *name);
/* The seed is the world's and rig_random()'s. The floor is a solid, 1 m thick. */
test_rig *rig_open_seeded(const char *name, uint32_t seed);
/* The rig supplies the raycast. Axes and units must be the default ones. */
test_rig *rig_open_with(const char *name, cai_world_desc desc);
/* Gives the world level_shape_cast(). Each cast counts as a ray. */
void rig_lend_shape_cast(test_rig *rig);
void rig_close(test_rig *rig);
void rig_expect_ok(const test_rig *rig, cai_result result, const char *file, int line);

/* Draw once in a statement, so that all compilers agree on the order. */
float rig_random(test_rig *rig, float low, float high);
/* From 0 up to, but not including, `count`. */
uint32_t rig_random_index(test_rig *rig, uint32_t count);
float rig_random_angle(test_rig *rig);

/* The default species but for its size, for the creatures made from now on. */
cai_species rig_use_size(test_rig *rig, float radius, float height);
/* Makes a species, and gives it to the creatures made from now on. */
cai_species rig_use_species(test_rig *rig, const cai_species_desc *desc);
/* The default desc with the rig's species, to change and hand to rig_add(). */
cai_creature_desc rig_creature_desc(test_rig *rig, cai_vec3 position, cai_vec3 heading);
cai_creature rig_add(test_rig *rig, const cai_creature_desc *desc);
cai_creature rig_add_walker(test_rig *rig, cai_vec3 position, cai_vec3 heading, uint32_t bias);
cai_actor rig_add_player(test_rig *rig, cai_vec3 position);
void rig_send(test_rig *rig, cai_creature creature, cai_vec3 goal, uint32_t gait);
void rig_carry(test_rig *rig, cai_creature creature, cai_vec3 offset);
void rig_announce(test_rig *rig, cai_vec3 low, cai_vec3 high);

void rig_tick(test_rig *rig, float seconds);
void rig_run(test_rig *rig, float seconds);
/* Runs until the next event of a type, and returns whether one came in time. */
bool rig_run_until(test_rig *rig, uint32_t event_type, float seconds);
/* Says where the player is after the next tick. */
void rig_move_player(test_rig *rig, cai_vec3 position);
void rig_teleport_player(test_rig *rig, cai_vec3 position);
/* These tick until the player has got there. */
void rig_walk(test_rig *rig, cai_vec3 to, float speed);
void rig_walk_along(test_rig *rig, const cai_vec3 *points, size_t count, float speed);
/* An arc under gravity that peaks `height` above its start. */
void rig_jump(test_rig *rig, cai_vec3 to, float height);
/* Moves the level and the world together. */
void rig_shift_origin(test_rig *rig, cai_vec3 offset);

/* Starts events, ray counts and extremes afresh. */
void rig_forget(test_rig *rig);
uint32_t rig_count_events(const test_rig *rig, uint32_t type, cai_creature creature);
/* The nth such event, from 0. It must exist. */
cai_event rig_event(const test_rig *rig, uint32_t type, cai_creature creature, uint32_t nth);
/* The creature must have lived through a tick. Valid until the next one. */
rig_body *rig_body_of(const test_rig *rig, cai_creature creature);
cai_pose rig_pose(const test_rig *rig, cai_creature creature);
cai_vec3 rig_position(const test_rig *rig, cai_creature creature);
cai_creature_status rig_status(const test_rig *rig, cai_creature creature);
cai_stats rig_stats(const test_rig *rig);
uint64_t rig_hash(const test_rig *rig);
/* The worst overlap after the last tick, as in rig_extremes. */
float rig_overlap(const test_rig *rig);

#endif
