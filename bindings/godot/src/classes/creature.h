/* Creature3D: how the node and its creature keep in step. Its tables are in creature_*.c. */
#ifndef CLASSES_CREATURE_H
#define CLASSES_CREATURE_H

#include "classes/orders.h"
#include "classes/remote.h"

/* How its last go_to() stands. */
typedef enum trip {
    TRIP_NONE,
    TRIP_UNDER_WAY,
    TRIP_ARRIVED
} trip;

typedef struct creature_node {
    crowd crowd;
    cai_pose pose;
    gd_transform shown;  /* Any other transform was set by the game. */
    gd_transform parent; /* As of the last such change. */
    cai_vec3 scale;      /* Global, and negative along an axis that is mirrored. */
    cai_vec3 own_scale;  /* As the game set it. */
    cai_vec3 target_position;
    trip trip;
    remote remote;
    bool needs_showing;
    bool keeps_rotation; /* The game has turned it in this frame, for show only. */
} creature_node;

extern const member_traits creature_traits;
extern const gd_property sense_properties[];
extern const gd_method sense_methods[], navigation_methods[];

/* Its creature, up to date with the node. Null, with the cause reported, if it has none. */
cai_creature creature_of(creature_node *self);

/* Moves the node to its creature's pose at once. */
void creature_refresh(creature_node *self);

#if defined(__GNUC__) || defined(__clang__)
#define MAYBE_UNUSED __attribute__((unused))
#else
#define MAYBE_UNUSED
#endif

/* Defines a method that runs only if the node has a creature. */
#define COMMAND(name)                                                                                        \
    static gd_value do_##name(void *self, cai_creature creature, const gd_value *arguments);                 \
    static gd_value name(void *self, const gd_value *arguments) {                                            \
        const cai_creature creature = creature_of(self);                                                     \
        return creature.id ? do_##name(self, creature, arguments) : GD_NIL;                                  \
    }                                                                                                        \
    static gd_value do_##name(void *self, cai_creature creature, MAYBE_UNUSED const gd_value *arguments)

/* For a property: its creature, or null if it has none. Nothing is reported. */
static inline cai_creature creature_if_any(member *self) {
    return (cai_creature){self->present ? member_id(self) : 0};
}

#endif
