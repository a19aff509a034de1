/* One cai_world for each World3D or World2D that holds any of our nodes, and the nodes' membership of it.
 *
 * A node joins when it enters the tree, but gets its objects in the library only when first needed. So the
 * order of nodes in a scene does not matter, and a node that is only reparented keeps its state.
 * All of this runs on the main thread.
 */
#ifndef SIMULATION_SIMULATION_H
#define SIMULATION_SIMULATION_H

#include "glue/class.h"
#include "simulation/crossings.h"
#include "simulation/level.h"
#include "simulation/rays.h"

#include <string.h>

typedef struct member member;
typedef struct simulation simulation;

/* Beside the library's kinds. A link's id is from 1 to CAI_MAX_ROUTE_LINKS, which no handle is. */
enum {
    KIND_ROUTE_LINK = 100
};

/* What gd_class::traits points to, for the classes that are members. */
typedef struct member_traits {
    uint32_t kind; /* The cai_kind of its objects. */
    bool is_swarm;
    cai_result (*sync)(member *self); /* Makes its objects, or brings them in line with its properties. */
    /* Each may be NULL. */
    void (*before_tick)(member *self);
    void (*show)(member *self, uint32_t index, const cai_pose *pose);
    void (*after_tick)(member *self);
    void (*hear)(member *self, const cai_event *event, gd_id herd); /* That concerns it. */
    void (*adopt)(member *self);                       /* Its objects now come from a snapshot. */
    void (*receive)(member *self, gd_id synchronizer); /* Another peer has just set its position. */
} member_traits;

struct member {
    gd_instance instance;
    simulation *simulation; /* NULL in the editor, and from soon after it leaves the tree. */
    uint64_t *ids;          /* Its objects in the library. */
    uint32_t slot;
    uint32_t attached_tick;
    uint32_t first_sighted_tick;
    gd_id body; /* A node whose colliders are no part of the level, or 0. */
    bool present;
    bool stale;     /* Needs its sync. */
    bool displaced; /* The library has moved it, so the node's own position is out of date. */
    bool on_demand;
    bool halted; /* It is paused or disabled, while others go on. */
};

/* The object that stands in for a species resource, or for a target that is a plain node. */
typedef struct proxy {
    gd_id owner;
    uint64_t id;
    uint64_t revision; /* Of a species. */
    solid shape;       /* Of a target. */
    bool in_use;
    bool pinned; /* A reaction may need it, so it lasts as long as its node. */
} proxy;

/* A physics frame that was put off, and where the actors were in it. */
typedef struct late_frame {
    float seconds;
    cai_actor *actors;
    cai_vec3 *positions;
} late_frame;

struct simulation {
    const gd_space *space;
    gd_id space_id;
    cai_world *world;
    member **members;             /* By slot, with NULL in free slots. */
    member_traits const **traits; /* Likewise, so that a pass need not fetch the members that it skips. */
    uint32_t *free_slots;
    uint32_t present_members;
    member *driver; /* The CreatureWorld3D that ticks it. */
    proxy *species;
    proxy *targets;
    gd_id recent_node;
    uint64_t recent_body;
    cai_pose *poses;
    ray_caster rays;
    level_watch level;
    crossing *crossings;
    late_frame *late_frames;
    uint32_t ticks;
    uint32_t first_stepped_tick; /* Until then, the colliders of a new scene may be missing. */
    uint32_t all_sighted_tick;   /* The latest first_sighted_tick of a member. */
    uint32_t step_factor;        /* On the world's max_steps_per_tick, for the engine's time scale. */
    float seconds;               /* Of the tick that is running, or else 0. */
    bool owes_frames; /* A loaded game goes on in time with the level, so it makes up for those ticks. */
    bool processing_changed;
    bool paused;
    bool has_absent_members;
    bool bodies_changed;
    bool leaders_changed; /* A path or herd was made, which creatures may be waiting for. */
    bool loading;
};

static inline const member_traits *traits_of(const member *self) {
    return self->instance.class->traits;
}

static inline gd_transform member_transform(const member *self) {
    return gd_global_transform(space_of(self), self->instance.object);
}

/* Steps through the members: start with `*slot` at 0. Returns NULL after the last. */
member *next_member(const simulation *sim, size_t *slot);

cai_world_desc world_desc_in(const gd_space *space);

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

member *member_of_link(simulation *sim, uint32_t id); /* Or NULL. */

/* The link of a CAI_EVENT_LINK_REACHED, with its ends in the order in which they are passed. */
cai_route_link_desc link_as_taken(simulation *sim, const cai_event *event);

void member_set_body(member *self, gd_id body);
void member_keep_objects(member *self, size_t count); /* Destroys the others. */

uint32_t simulation_kind_of(simulation *sim, uint64_t id);
void simulation_destroy_object(simulation *sim, uint64_t id);
void simulation_drop_absent(simulation *sim);
void simulation_forget_late_frames(simulation *sim);

/* Its CreatureWorld3D, made if there is none. */
member *simulation_driver(simulation *sim);

/* Makes a CreatureWorld3D the driver, unless another that was placed by hand already is. */
void simulation_offer_driver(member *world);

#endif
