/* What Creature3D and CreatureSwarm3D share: one or more creatures with the same settings and orders. */
#ifndef CLASSES_CROWD_H
#define CLASSES_CROWD_H

#include "classes/classes.h"
#include "classes/presence.h"

/* What a node tells its creatures to do. */
typedef struct orders {
    uint32_t behaviour;
    uint32_t autostart;
    gd_id path, herd, chase_target, patrol_path; /* Its leader: at most one of them. */
    gd_id named_leader;                          /* As of the last change to any of those. */
    uint32_t restart_behaviour;                  /* What it begins with. Methods leave this alone. */
    uint32_t travel_gait;
    float target_desired_distance;
    gd_id roam_zone;
    cai_roam_desc roam;
    cai_patrol_desc patrol;
} orders;

typedef struct crowd {
    member member;
    cai_creature_desc desc;
    gd_value species;
    int64_t seed; /* Negative for the library's choice. */
    float floor_tilt;
    uint32_t rotates;
    presence presence;
    gd_id look_target;
    uint64_t told_look_target;
    bool is_remote; /* Another peer moves it. */
    orders orders;
    /* What its creatures were last told, so that they are told only once. */
    uint64_t told_leader;
    bool orders_changed;
} crowd;

extern const gd_property crowd_properties[];

/* For a gd_class and its traits. */
void crowd_create(void *self);
void crowd_destroy(void *self);
void crowd_notify(void *self, int32_t notification);
void crowd_adopt(member *self);

/* Brings the creatures that it has in line with its properties. */
cai_result crowd_update(crowd *self);

/* Call it before each tick. Returns whether all its creatures must be shown anew. */
bool crowd_prepare(crowd *self);

/* Makes the creature of an index that is free, or is the next. */
cai_result crowd_add(crowd *self, size_t index, cai_vec3 position, cai_vec3 heading);

cai_result crowd_teleport(crowd *self, cai_creature creature, const cai_vec3 *position,
                          const cai_vec3 *heading);

const cai_species_desc *crowd_species(const crowd *self);

/* Faces along the heading, and leans with the floor. */
gd_transform crowd_transform(const crowd *self, const cai_pose *pose, cai_vec3 scale);

/* Keeps the physics body of one of its creatures in place, if it has a presence. */
void crowd_place_body(crowd *self, size_t index, cai_vec3 position, bool jumped);

/* Why its creatures cannot do as told, or NULL. */
const char *crowd_warning(const crowd *self);

/* For the method tables of nodes in a simulation. */
gd_value get_creature_world(void *self, const gd_value *arguments);
#define GET_CREATURE_WORLD                                                                                   \
    {                                                                                                        \
        "get_creature_world", get_creature_world,                                                            \
            "The world that moves it. One is made if the scene has none.",                                   \
            .result = NODE(NULL, "CreatureWorld3D")                                                          \
    }

/* From a velocity and an upward speed. */
static inline cai_vec3 launch_velocity(const gd_space *space, const gd_value *arguments) {
    return plus(gd_to_vector3(arguments[0]), times(space->up, (float)gd_to_float(arguments[1])));
}

#define GAIT_ARGUMENT                                                                                        \
    { "gait", GD_TYPE(INT), NULL, &gait_enum, true, CAI_GAIT_WALK }

#endif
