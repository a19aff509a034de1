/* Watches the level's colliders: tells the library what has changed, and the rays what moves.
 *
 * The engine reports only new nodes, so the rest is polled. What may move is looked at in every tick, and all
 * else by turns.
 */
#ifndef SIMULATION_LEVEL_H
#define SIMULATION_LEVEL_H

#include "simulation/cells.h"
#include "simulation/shapes.h"

typedef enum part_kind {
    PART_SHAPE,
    PART_CSG,
    PART_CELLS
} part_kind;

/* A node that gives a collider some of its form. */
typedef struct level_part {
    gd_id collider; /* What rays report: a body, a CSG root or a map. 0 once it is gone. */
    gd_id node;
    part_kind kind;
    uint64_t name; /* For the library. Unlike an instance id, it is the same in each run of a scene. */
    gd_transform at, before; /* Of the collider, now and one tick ago. */
    /* A change to any field from here to `swept` is a change of the level. */
    gd_transform placement; /* Of the node in the collider. */
    gd_box box;             /* In the collider's space. */
    cai_vec3 belt_velocity, belt_spin;
    uint32_t layers; /* 0 while it is switched off. */
    gd_box swept;    /* Global, since it began to move. */
    solid shape;
    cell_map map;
    uint32_t next_reading; /* The tick in which a map's cells are due. */
    bool is_new;
    bool is_level; /* It is no creature's, actor's or target's. */
    bool is_thin;  /* A post, wire or rail, which rays may miss. */
    bool mobile;   /* It is of a class that moves, or has been seen to. */
    bool moving;
} level_part;

/* The engine puts off changes to colliders, so each is announced again until it must have arrived. */
typedef struct level_change {
    gd_box box;
    uint32_t ticks_left;
} level_change;

typedef struct collider_name {
    uint64_t name;
    gd_id collider;
} collider_name;

typedef struct level_watch {
    level_part *parts; /* Sorted by collider. */
    level_part *arrivals;
    level_change *changes;
    collider_name *names; /* Sorted. */
    uint64_t last_name;
    bool has_thin_parts;
    bool rebase; /* The library knows the level as it is now, so the next look announces nothing. */
} level_watch;

struct simulation;

/* Takes note of a node that has entered the tree, if it is part of a collider of that space. */
void level_add_node(struct simulation *sim, gd_object node);

void level_look(struct simulation *sim);
void level_announce(struct simulation *sim, gd_box box);
void level_warn_creatures(struct simulation *sim); /* Of the parts that have just moved. */
void level_free(level_watch *level);

/* The first part of a collider, until the next look. NULL if it has no node. */
const level_part *level_find(const level_watch *level, gd_id collider);

gd_id level_collider_named(const level_watch *level, uint64_t name); /* Or 0. */

/* Tells the library which collider a ray met, and how it moves at that point. */
void level_describe_hit(const struct simulation *sim, const level_part *part, cai_vec3 point, cai_hit *hit);

#endif
