/* What Creature3D and CreatureSwarm3D share: one or more creatures with the same settings and orders. */
#ifndef CLASSES_CROWD_H
#define CLASSES_CROWD_H

#include "classes/classes.h"

typedef struct crowd {
    member member;
    cai_creature_desc desc;
    gd_value species;
    gd_id path, herd;
    uint32_t autostart;
    int64_t seed; /* Negative for the library's choice. */
    float floor_tilt;
    bool disabled;
    /* The path or herd that its creatures were last sent to, so that they are sent only once. */
    gd_id leader_node;
    uint64_t leader;
} crowd;

extern const gd_property crowd_properties[];

/* For a gd_class and its traits. */
void crowd_create(void *self);
void crowd_notify(void *self, int32_t notification);
const char *crowd_changed(void *self, const gd_property *property);
void crowd_adopt(member *self);

/* Brings the creatures that it has in line with its properties. */
cai_result crowd_update(crowd *self);
cai_result crowd_add(crowd *self, cai_vec3 position, cai_vec3 heading);

/* Records a change of leader that the library has made already. */
void crowd_set_leader(crowd *self, gd_id herd);

/* Faces -Z along the heading, and leans with the floor. */
gd_transform crowd_transform(const crowd *self, const cai_pose *pose, cai_vec3 scale);

/* The level direction of -Z, or zero. */
cai_vec3 heading_of(const gd_transform *transform);

/* Why its creatures cannot join their herd, or NULL. */
const char *crowd_warning(const crowd *self);

/* For the method tables of nodes in a simulation. */
gd_value get_creature_world(void *self, const gd_value *arguments);
#define GET_CREATURE_WORLD                                                                                   \
    {                                                                                                        \
        "get_creature_world", get_creature_world,                                                            \
            "The world that moves it. One is made if the scene has none.",                                   \
            .result = NODE(NULL, "CreatureWorld3D")                                                          \
    }

#endif
