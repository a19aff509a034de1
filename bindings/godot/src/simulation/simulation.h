/* One cai_world for each World3D that holds any of our nodes, and the nodes' membership of it.
 *
 * A node joins when it enters the tree, but gets its objects in the library only when first needed. So the
 * order of nodes in a scene does not matter, and a node that is only reparented keeps its state.
 * All of this runs on the main thread.
 */
#ifndef SIMULATION_SIMULATION_H
#define SIMULATION_SIMULATION_H

#include "glue/class.h"
#include "simulation/rays.h"

#include <string.h>

typedef struct member member;
typedef struct simulation simulation;

/* What gd_class::traits points to, for the classes that are members. */
typedef struct member_traits {
    uint32_t kind; /* The cai_kind of its objects. */
    bool is_swarm;
    cai_result (*sync)(member *self); /* Makes its objects, or brings them in line with its properties. */
    /* Each may be NULL. */
    void (*before_tick)(member *self);
    void (*show)(member *self, uint32_t index, const cai_pose *pose);
    void (*after_tick)(member *self);
    void (*release)(member *self, gd_id herd); /* Its creature has left a path by the exit. */
    void (*adopt)(member *self);               /* Its objects now come from a snapshot. */
} member_traits;

struct member {
    gd_instance instance;
    simulation *simulation; /* NULL in the editor, and from soon after it leaves the tree. */
    uint64_t *ids;          /* Its objects in the library. */
    uint32_t slot;
    uint32_t first_sighted_tick;
    gd_id body; /* A node whose colliders are no part of the level, or 0. */
    bool present;
    bool stale;     /* Needs its sync. */
    bool displaced; /* The library has moved it, so the node's own position is out of date. */
    bool on_demand;
};

/* The object that stands in for a species resource, or for a target that is a plain node. */
typedef struct proxy {
    gd_id owner;
    uint64_t id;
    uint64_t revision; /* Of a species. */
    cai_vec3 feet;     /* Of a target, in its own space. */
    bool in_use;
} proxy;

struct simulation {
    gd_id space;
    cai_world *world;
    member **members;             /* By slot, with NULL in free slots. */
    member_traits const **traits; /* Likewise, so that a pass need not fetch the members that it skips. */
    uint32_t *free_slots;
    uint32_t present_members;
    member *driver; /* The CreatureWorld3D that ticks it. */
    proxy *species;
    proxy *targets;
    cai_pose *poses;
    ray_caster rays;
    uint32_t ticks;
    bool has_absent_members;
    bool bodies_changed;
    bool leaders_changed; /* A path or herd was made, which creatures may be waiting for. */
    bool loading;
};

static inline const member_traits *traits_of(const member *self) {
    return self->instance.class->traits;
}

/* User data names the member's slot, and which of its objects is meant. */
static inline uint64_t user_data_of(const member *self, size_t index) {
    return (uint64_t)index << 32 | self->slot;
}

static inline uint32_t index_in(uint64_t user_data) {
    return (uint32_t)(user_data >> 32);
}

/* Settings are sent only when they differ from the library's, since any change wakes resting creatures. */
static inline bool differ(const void *left, const void *right, size_t size) {
    return size > 0 && memcmp(left, right, size) != 0;
}

/* For a gd_class. */
void member_notify(void *self, int32_t notification);
void member_destroy(void *self);
const char *member_changed(void *self, const gd_property *property);

/* Reports a failed call of the library as the member's error. Returns whether it succeeded. */
bool member_check(member *self, cai_result result);

/* Whether it is in a running scene; if not, that is reported. */
bool member_is_running(member *self);

/* The id of its first object, brought up to date, or 0. `self` may be NULL. */
uint64_t member_id(member *self);

/* The running member of this simulation that a node is, or NULL. */
member *member_of_node(simulation *sim, gd_object node);

/* The member that owns an object with this user data, or NULL if that is gone. */
member *member_of_object(simulation *sim, uint64_t id, uint64_t user_data);

void member_set_body(member *self, gd_id body);
void member_keep_objects(member *self, size_t count); /* Destroys the others. */

void simulation_destroy_object(simulation *sim, uint64_t id);
void simulation_drop_absent(simulation *sim);

/* Its CreatureWorld3D, made if there is none. */
member *simulation_driver(simulation *sim);

/* Makes a CreatureWorld3D the driver, unless another that was placed by hand already is. */
void simulation_offer_driver(member *world);

#endif
