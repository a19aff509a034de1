/* The classes, and what more than one of them needs. */
#ifndef CLASSES_CLASSES_H
#define CLASSES_CLASSES_H

#include "simulation/proxies.h"

extern const gd_class actor_class, creature_class, herd_class, link_class, modifier_class, path_class,
    species_class, swarm_class, world_class, zone_class;

extern const gd_enum behaviour_enum, bias_enum, centering_enum, event_enum, gait_enum, kind_enum, state_enum,
    turn_enum;

/* The library's defaults. Its world holds nothing, and serves the editor's previews. */
extern struct defaults {
    cai_world *world;
    cai_actor_desc actor;
    cai_creature_desc creature;
    cai_herd_desc herd;
    cai_modifier modifier;
    cai_path_desc path;
    cai_species_desc species;
    cai_zone_desc zone;
} defaults;

typedef struct modifier_resource {
    gd_instance instance;
    cai_modifier modifier;
} modifier_resource;

const cai_modifier *modifier_of(gd_value resource); /* NULL for null. */
gd_value new_modifier(const cai_modifier *modifier);

/* Syncs a member on every tick, for those whose settings depend on other nodes. */
void sync_always(member *self);

/* The parent of a node, if that is a body that a script can move. */
gd_id moving_parent(gd_object node);

/* The length of each axis. */
cai_vec3 scale_of(const gd_transform *transform);

/* Parameters and results, for the tables. */
#define PLAIN(name_, type_)                                                                                  \
    { .name = (name_), .type = GD_TYPE(type_) }
#define NODE(name_, class_)                                                                                  \
    { .name = (name_), .type = GD_TYPE(OBJECT), .class_name = (class_) }
#define CHOICE(name_, choices_)                                                                              \
    { .name = (name_), .type = GD_TYPE(INT), .choices = &(choices_) }
#define OPTIONAL(name_, type_, value)                                                                        \
    { .name = (name_), .type = GD_TYPE(type_), .optional = true, .fallback = (value) }

#endif
