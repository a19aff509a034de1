/* A rig with a player, a path and a follower, and a log of what the follower does. */
#ifndef TESTS_COURSE_H
#define TESTS_COURSE_H

#include "rig.h"

typedef struct course_log {
    cai_vec3 low, high; /* Bounds of its track. */
    float slowest, fastest;
    float nearest, furthest; /* From the player. */
    float turned;            /* Radians, to either side. */
    uint32_t changes_of_state, changes_of_gait, changes_of_link;
    uint32_t changes_of_side; /* Of the player, along X. */
} course_log;

typedef struct test_course {
    test_rig *rig;
    cai_path path;
    cai_creature follower;
    course_log log;
    /* After the last tick. */
    cai_pose pose;
    cai_creature_status status;
    bool east_of_player;
} test_course;

/* The path has the default settings, and NULL links make a chain. There is no follower yet. */
test_course *course_open(test_rig *rig, cai_vec3 player, const cai_vec3 *nodes, size_t node_count,
                         const cai_link *links, size_t link_count);
/* A path of one link, from the origin along X. */
test_course *course_open_line(test_rig *rig, float player_x, float length);
void course_close(test_course *course);

/* The log is of the first one added. */
cai_creature course_add(test_course *course, cai_vec3 position);
/* Starts the log afresh, and the rig's results too. */
void course_forget(test_course *course);

cai_path_desc course_desc(const test_course *course);
void course_set_desc(const test_course *course, cai_path_desc desc);
void course_switch(const test_course *course, uint32_t level_event, bool on);
cai_projection course_project(const test_course *course, cai_vec3 point);
uint32_t course_events(const test_course *course, uint32_t type);

/* A creature is exactly still, within half a metre of a point. */
#define assert_rests_at(rig, creature, point)                                                                \
    do {                                                                                                     \
        assert_at_most(distance_between(rig_position(rig, creature), point), 0.5);                           \
        assert_true(rig_pose(rig, creature).flags &CAI_POSE_RESTING);                                        \
    } while (0)

#endif
