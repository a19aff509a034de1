/** @file
 * The world: its creation, the tick, and what concerns all creatures at once.
 */
#ifndef CREATUREAI_WORLD_H
#define CREATUREAI_WORLD_H

#include "base.h"
#include "ray.h"

CAI_BEGIN_DECLS

/** The host's axes. Whatever they are, left is the creature's own left. */
enum cai_axes {
    CAI_AXES_Y_UP_RIGHT_HANDED = 0, /**< As in Godot and glTF. */
    CAI_AXES_Y_UP_LEFT_HANDED = 1,  /**< As in Unity. */
    CAI_AXES_Z_UP_RIGHT_HANDED = 2, /**< As in Blender. */
    CAI_AXES_Z_UP_LEFT_HANDED = 3,  /**< As in Unreal. */
    CAI_AXES_2D_Y_UP = 4,           /**< Seen from above, X right and Y up the screen. Always flat. */
    CAI_AXES_2D_Y_DOWN = 5          /**< Seen from above, X right and Y down the screen. Always flat. */
};

/** Returns `size` bytes aligned as by malloc, or NULL. Called on the thread that calls the world. */
typedef void *(CAI_CALL *cai_allocate_fn)(void *user, uint64_t size);

/** Takes back a block, with the size that it was allocated with. */
typedef void(CAI_CALL *cai_release_fn)(void *user, void *block, uint64_t size);

/** Does the items from `first` up to, but not including, `end`. */
typedef void(CAI_CALL *cai_task_fn)(void *context, uint32_t first, uint32_t end);

/** Lends the host's job system.
 *
 * Call `task(context, first, end)` on any threads, for ranges that cover 0 to `count` exactly once,
 * and return when all have finished. One item is a few hundred creatures or more.
 * It is called inside cai_tick() and cai_world_get_poses().
 */
typedef void(CAI_CALL *cai_parallel_for_fn)(void *user, cai_task_fn task, void *context, uint32_t count);

/** Room for the reason why a world could not be created. */
typedef struct cai_message {
    char text[256]; /**< Ends with a zero byte. */
} cai_message;

/** A world's settings. */
typedef struct cai_world_desc {
    uint32_t struct_size;  /**< Set by cai_default_world_desc(). */
    uint32_t axes;         /**< A ::cai_axes. Default Y up, right-handed. Creation only. */
    float units_per_metre; /**< 0.001 to 10,000. Default 1. Creation only. */
    float step_rate;       /**< Fixed steps per second, 10 to 240. Default 60. */
    /** A longer tick drops the rest of its time. 1 to ::CAI_MAX_STEPS_PER_TICK. Default 8. */
    uint32_t max_steps_per_tick;
    /** Switch: cast no ground rays, and keep each creature at its height. Default off. */
    uint32_t flat;
    /** Most rays in one step: 0 for no limit, or at least 32. Default 0.
     * Creatures take turns, and one that gets no ray slows down. */
    uint32_t ray_budget;
    /** Switch: `raycast` may run on the threads of `parallel_for`, several at once. Default off. */
    uint32_t raycast_thread_safe;
    /** Switch: keep the last tick's rays for ::CAI_DEBUG_RAYS. Default off. */
    uint32_t record_rays;
    uint32_t reserved;                /**< Must be 0. */
    uint64_t seed;                    /**< Seeds the creatures made from now on. Any value. Default 1. */
    cai_raycast_fn raycast;           /**< Required. Default NULL. */
    void *raycast_user;               /**< Passed to `raycast`. Default NULL. */
    cai_parallel_for_fn parallel_for; /**< Default NULL: all work is on the ticking thread. */
    void *parallel_for_user;          /**< Passed to `parallel_for`. Default NULL. */
    cai_allocate_fn allocate;         /**< Default NULL, for malloc. Creation only. */
    cai_release_fn release;           /**< Set together with `allocate`. Default NULL. Creation only. */
    void *allocator_user;             /**< Passed to both. Default NULL. Creation only. */
    cai_message *failure;             /**< Receives the reason if creation fails. Default NULL. Not kept. */
    /** Most rays in one step for learning routes. It grows in proportion while more than 500 creatures are on
     * routes or wait for one. 64 to 1,000,000. Default 400. */
    uint32_t route_ray_budget;
    /** Most memory for what is learned of routes, in units of 1,024 bytes. 1,024 to 4,000,000. Default
     * 16,384. */
    uint32_t route_kilobytes;
    /** Optional: sweeps an upright cylinder along a ray, and fills in cai_hit::point too. With it no part of
     * the level is too small to stop a body, and fewer rays are cast. Default NULL. */
    cai_raycast_fn shape_cast;
    void *shape_cast_user;    /**< Passed to `shape_cast`. Default NULL. */
    uint32_t has_kill_height; /**< Switch: use `kill_height`. Default off. */
    /** Feet that pass below it raise ::CAI_EVENT_OUT_OF_WORLD, unless the world is flat. It moves with
     * cai_world_shift_origin(). -100,000 to 100,000 m. Default 0. */
    float kill_height;
} cai_world_desc;

/** Counters. Those of 64 bits add up from the world's creation, and are no part of a snapshot. */
typedef struct cai_stats {
    uint32_t struct_size;         /**< Set by the caller. */
    uint32_t creatures;           /**< Creatures now. */
    uint32_t resting_creatures;   /**< Those that are exactly still, and cost almost nothing. */
    uint32_t reserved;            /**< Always 0. */
    uint64_t bytes;               /**< Memory that the world holds now. */
    uint64_t steps;               /**< Fixed steps run. */
    uint64_t dropped_steps;       /**< Steps left out by cai_world_desc::max_steps_per_tick. */
    uint64_t wall_rays;           /**< Rays of ::CAI_RAY_WALL. */
    uint64_t ground_rays;         /**< Rays of ::CAI_RAY_GROUND. */
    uint64_t steer_rays;          /**< Rays of ::CAI_RAY_STEER. */
    uint64_t herd_rays;           /**< Rays of ::CAI_RAY_HERD. */
    uint64_t deferred_rays;       /**< Rays put off by cai_world_desc::ray_budget. */
    uint64_t unavailable_answers; /**< Answers of ::CAI_HIT_UNAVAILABLE. */
    uint64_t invalid_answers;     /**< Answers with NaN, an impossible distance or an unknown status. */
    uint64_t neighbour_overflows; /**< Times a creature had more neighbours than it keeps track of. */
    uint64_t zone_overflows;      /**< Entries into a zone by a creature that was in 8 or more already. */
    uint64_t route_rays;          /**< Rays of ::CAI_RAY_ROUTE. */
    uint64_t sight_rays;          /**< Rays of ::CAI_RAY_SIGHT. */
} cai_stats;

/** Fills `size` bytes of a desc with the defaults. */
CAI_API cai_result CAI_CALL cai_world_desc_init(cai_world_desc *desc, uint32_t size);

/** The default settings. */
static inline cai_world_desc cai_default_world_desc(void) {
    cai_world_desc desc;
    cai_world_desc_init(&desc, sizeof desc);
    return desc;
}

/** Makes an empty world. On failure `*world` is NULL, and cai_world_desc::failure says why. */
CAI_API cai_result CAI_CALL cai_world_create(const cai_world_desc *desc, cai_world **world);

/** Frees a world and all in it. NULL is allowed. Refused only from inside a callback. */
CAI_API cai_result CAI_CALL cai_world_destroy(cai_world *world);

/** Reads the settings. */
CAI_API cai_result CAI_CALL cai_world_get_desc(cai_world *world, cai_world_desc *desc);

/** Changes the settings. Those marked creation only must be as they were. */
CAI_API cai_result CAI_CALL cai_world_set_desc(cai_world *world, const cai_world_desc *desc);

/** Why the latest failed call failed. Never NULL; valid until the next call on this world. */
CAI_API const char *CAI_CALL cai_world_get_error(const cai_world *world);

/** Allocates ahead for this many creatures and actors in all, and this many events in one tick.
 * The world keeps that room for good. It gives back other room when most of it has fallen out of use. */
CAI_API cai_result CAI_CALL cai_world_reserve(cai_world *world, uint32_t creatures, uint32_t events);

/** Advances the world by a frame's time, 0 or more.
 *
 * Runs whole fixed steps until the world has reached the host's time, and interpolates poses back
 * to it. Replaces the list of events. After ::CAI_ERROR_OUT_OF_MEMORY the world has stopped at the
 * end of a step, and the next tick delivers the events that found no room. If it was for learning the level,
 * creatures go on knowing less, so peers in lockstep must then restore.
 */
CAI_API cai_result CAI_CALL cai_tick(cai_world *world, float seconds);

/** Announces that the level changed inside the box with these opposite corners. Creatures near it
 * look again in the next step. */
CAI_API cai_result CAI_CALL cai_world_announce_change(cai_world *world, const cai_vec3 *low,
                                                      const cai_vec3 *high);

/** Adds `offset` to every position in the world, for a host that has moved its level by as much. */
CAI_API cai_result CAI_CALL cai_world_shift_origin(cai_world *world, const cai_vec3 *offset);

/** The ::cai_kind of the live object with this id, or ::CAI_KIND_NONE. */
CAI_API uint32_t CAI_CALL cai_world_get_kind(const cai_world *world, uint64_t id);

/** Lists the ids of all live objects of a ::cai_kind. */
CAI_API cai_result CAI_CALL cai_world_get_ids(cai_world *world, uint32_t kind, uint64_t *ids,
                                              uint32_t capacity, uint32_t *total);

/** Reads the counters. */
CAI_API cai_result CAI_CALL cai_world_get_stats(cai_world *world, cai_stats *stats);

CAI_END_DECLS

#endif
