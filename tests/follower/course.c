#include "course.h"

#include <stdlib.h>

static void keep_log(test_rig *rig) {
    test_course *course = rig->user;
    if (!course->follower.id) {
        return;
    }
    course_log *log = &course->log;
    cai_pose pose = rig_pose(rig, course->follower);
    cai_creature_status status = rig_status(rig, course->follower);
    cai_vec3 at = pose.position;
    bool east = at.x > rig->player_position.x;
    log->low = xyz(fminf(log->low.x, at.x), fminf(log->low.y, at.y), fminf(log->low.z, at.z));
    log->high = xyz(fmaxf(log->high.x, at.x), fmaxf(log->high.y, at.y), fmaxf(log->high.z, at.z));
    log->slowest = fminf(log->slowest, pose.speed);
    log->fastest = fmaxf(log->fastest, pose.speed);
    log->nearest = fminf(log->nearest, distance_between(at, rig->player_position));
    log->furthest = fmaxf(log->furthest, distance_between(at, rig->player_position));
    log->turned += distance_between(pose.heading, course->pose.heading);
    log->changes_of_state += pose.state != course->pose.state;
    log->changes_of_gait += pose.gait != course->pose.gait;
    log->changes_of_link += status.link != course->status.link;
    log->changes_of_side += east != course->east_of_player;
    course->pose = pose;
    course->status = status;
    course->east_of_player = east;
}

test_course *course_open(test_rig *rig, cai_vec3 player, const cai_vec3 *nodes, size_t node_count,
                         const cai_link *links, size_t link_count) {
    test_course *course = calloc(1, sizeof *course);
    assert_non_null(course);
    course->rig = rig;
    rig->user = course;
    rig->after_tick = keep_log;
    cai_path_desc desc = cai_default_path_desc(rig->world);
    desc.target = rig_add_player(rig, player);
    assert_ok(rig, cai_path_create(rig->world, &desc, nodes, (uint32_t)node_count, links,
                                   (uint32_t)link_count, &course->path));
    return course;
}

test_course *course_open_line(test_rig *rig, float player_x, float length) {
    return course_open(rig, xz(player_x, 0), (cai_vec3[]){xz(0, 0), xz(length, 0)}, 2, NULL, 0);
}

void course_close(test_course *course) {
    rig_close(course->rig);
    free(course);
}

cai_creature course_add(test_course *course, cai_vec3 position) {
    cai_creature_desc desc = rig_creature_desc(course->rig, position, xz(1, 0));
    desc.path = course->path;
    cai_creature added = rig_add(course->rig, &desc);
    if (!course->follower.id) {
        course->follower = added;
        keep_log(course->rig);
        course_forget(course);
    }
    return added;
}

void course_forget(test_course *course) {
    rig_forget(course->rig);
    course->log = (course_log){.low = course->pose.position,
                               .high = course->pose.position,
                               .slowest = INFINITY,
                               .nearest = INFINITY};
}

cai_path_desc course_desc(const test_course *course) {
    cai_path_desc desc = cai_default_path_desc(course->rig->world);
    assert_ok(course->rig, cai_path_get_desc(course->rig->world, course->path, &desc));
    return desc;
}

void course_set_desc(const test_course *course, cai_path_desc desc) {
    assert_ok(course->rig, cai_path_set_desc(course->rig->world, course->path, &desc));
}

void course_switch(const test_course *course, uint32_t level_event, bool on) {
    assert_ok(course->rig, cai_path_set_level_event(course->rig->world, course->path, level_event, on));
}

cai_projection course_project(const test_course *course, cai_vec3 point) {
    cai_projection projection = {.struct_size = sizeof projection};
    assert_ok(course->rig, cai_path_project(course->rig->world, course->path, &point, &projection));
    return projection;
}

uint32_t course_events(const test_course *course, uint32_t type) {
    return rig_count_events(course->rig, type, course->follower);
}
