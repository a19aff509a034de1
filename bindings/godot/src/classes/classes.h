/* The classes, and what more than one of them needs. */
#ifndef CLASSES_CLASSES_H
#define CLASSES_CLASSES_H

#include "simulation/proxies.h"

extern const gd_class actor_class, creature_class, herd_class, link_class, modifier_class, path_class,
    route_link_class, species_class, swarm_class, waypoint_class, world_class, zone_class;

extern const gd_enum behaviour_enum, bias_enum, centering_enum, error_enum, event_enum, gait_enum, kind_enum,
    move_enum, patrol_mode_enum, reaction_enum, route_status_enum, sense_enum, state_enum, turn_enum;

extern const gd_method route_methods[];

enum {
    SPACES = 2
};
extern gd_space spaces[SPACES];
bool load_spaces(void);
void unload_spaces(void);

/* The library's defaults in one space. Its world holds nothing, and serves the editor's previews. */
typedef struct library_defaults {
    cai_world *world;
    cai_actor_desc actor;
    cai_creature_desc creature;
    cai_herd_desc herd;
    cai_modifier modifier;
    cai_path_desc path;
    cai_patrol_desc patrol;
    cai_roam_desc roam;
    cai_noise_desc noise;
    cai_species_desc species;
    cai_zone_desc zone;
} library_defaults;

const library_defaults *defaults_of(const void *self);

typedef struct modifier_resource {
    gd_instance instance;
    cai_modifier modifier;
} modifier_resource;

const cai_modifier *modifier_of(gd_value resource); /* NULL for null. */
gd_value new_modifier(const gd_space *space, const cai_modifier *modifier);

static inline cai_world *library_of(const void *self) {
    return ((const member *)self)->simulation->world;
}

/* An integer argument. Out of range stays out of range, for the library to refuse. */
static inline uint32_t to_small(gd_value number) {
    const int64_t value = gd_to_int(number);
    return value < 0 || value > UINT32_MAX ? UINT32_MAX : (uint32_t)value;
}

/* Syncs a member on every tick, for those whose settings depend on other nodes. */
void sync_always(member *self);

/* A world node's simulation, with a driver; or NULL, with the cause reported. */
simulation *running_simulation(member *self);

gd_value positions_of(const cai_route_point *points, uint32_t count);

/* A range of 0 stands for the default. */
void make_noise(member *self, cai_noise_desc noise, gd_value range);

/* The parent of a member, if that is a body that a script can move. */
gd_id moving_parent(const member *self);

/* Defines the `read` of a property. `value` may use `self`. */
#define READER(name, value)                                                                                  \
    static gd_value read_##name(void *self, const gd_value *unused) {                                        \
        (void)unused;                                                                                        \
        return value;                                                                                        \
    }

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
