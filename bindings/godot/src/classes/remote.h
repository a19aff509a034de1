/* Makes smooth motion, with a speed and a gait, of the positions that another peer sends now and then. */
#ifndef CLASSES_REMOTE_H
#define CLASSES_REMOTE_H

#include "glue/space.h"

typedef struct remote {
    gd_id synchronizer;
    cai_pose pose;
    cai_vec3 goal;   /* The latest position. */
    cai_vec3 facing; /* The latest heading, or zero if none is sent. */
    float pace;      /* Towards the goal. */
    float interval;  /* Seconds between positions, averaged. */
    float since_goal;
    /* What the peer sends need not be guessed. */
    bool told_speed, told_gait, told_state;
} remote;

void remote_begin(remote *self, const cai_pose *pose, cai_vec3 position);
void remote_aim(remote *self, const cai_species_desc *species, cai_vec3 position);
void remote_advance(remote *self, const gd_space *space, const cai_species_desc *species, float seconds);

#endif
