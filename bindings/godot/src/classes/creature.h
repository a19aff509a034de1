/* Creature3D: how the node and its creature keep in step. Its tables are in creature_class.c. */
#ifndef CLASSES_CREATURE_H
#define CLASSES_CREATURE_H

#include "classes/orders.h"
#include "classes/remote.h"

typedef struct creature_node {
    crowd crowd;
    cai_pose pose;
    gd_transform shown;  /* Any other transform was set by the game. */
    gd_transform parent; /* As of the last such change. */
    cai_vec3 scale;      /* Global, and negative along an axis that is mirrored. */
    cai_vec3 own_scale;  /* As the game set it. */
    cai_vec3 target_position;
    remote remote;
    bool needs_showing;
    bool keeps_rotation; /* The game has turned it in this frame, for show only. */
} creature_node;

extern const member_traits creature_traits;

/* Its creature, up to date with the node. Null, with the cause reported, if it has none. */
cai_creature creature_of(creature_node *self);

/* Moves the node to its creature's pose at once. */
void creature_refresh(creature_node *self);

#endif
