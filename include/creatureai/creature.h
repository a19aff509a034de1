/** @file
 * Creatures: making them, giving them a behaviour, moving them by hand, and reading their poses.
 */
#ifndef CREATUREAI_CREATURE_H
#define CREATUREAI_CREATURE_H

#include "base.h"

CAI_BEGIN_DECLS

/** What decides where a creature goes. It has one behaviour at a time. */
enum cai_behaviour {
    CAI_BEHAVIOUR_WALKER = 0,   /**< Goes straight, and turns at obstacles. */
    CAI_BEHAVIOUR_FOLLOWER = 1, /**< Keeps a target company along a path. */
    CAI_BEHAVIOUR_HERD = 2,     /**< Keeps its place in a herd. */
    CAI_BEHAVIOUR_DIRECTED = 3, /**< Stands, or goes where the host sent it. */
    CAI_BEHAVIOUR_CHASE = 4,    /**< Keeps near an actor or another creature. */
    CAI_BEHAVIOUR_ROAM = 5,     /**< Wanders and grazes near a home. */
    CAI_BEHAVIOUR_PATROL = 6    /**< Visits points in turn. */
};

/** Which way a walker turns when both sides are open. */
enum cai_bias {
    CAI_BIAS_NONE = 0, /**< A seeded choice. */
    CAI_BIAS_LEFT = 1, /**< To its own left. */
    CAI_BIAS_RIGHT = 2 /**< To its own right. */
};

/** What a creature is doing. */
enum cai_state {
    CAI_STATE_IDLE = 0,           /**< Stands: waiting, arrived, at rest, or told to. */
    CAI_STATE_WALKING = 1,        /**< A walker goes straight, or a directed creature is on its way. */
    CAI_STATE_ROTATING = 2,       /**< A walker turns. */
    CAI_STATE_CENTERING = 3,      /**< A walker shifts towards its line between the walls. */
    CAI_STATE_FOLLOWING = 4,      /**< A follower makes for its safe spot, or a member for its place. */
    CAI_STATE_GOING_HOME = 5,     /**< A follower returns to the start of its path. */
    CAI_STATE_LEAVING = 6,        /**< A follower makes for the exit of its solved path. */
    CAI_STATE_BLOCKED = 7,        /**< A follower waits at a closed link. */
    CAI_STATE_CATCHING_UP = 8,    /**< A member is far behind its place, and runs. */
    CAI_STATE_LOST = 9,           /**< A member has no way to its herd, or a chaser to its target. */
    CAI_STATE_FALLING = 10,       /**< Is in the air: it falls, jumps or was thrown. */
    CAI_STATE_TRAPPED = 11,       /**< Stopped by a trap zone. */
    CAI_STATE_AT_GOAL = 12,       /**< Stopped by a goal zone. */
    CAI_STATE_SUSPENDED = 13,     /**< Suspended by the host. */
    CAI_STATE_CHASING = 14,       /**< A chaser makes for its target. */
    CAI_STATE_ROAMING = 15,       /**< A roamer or a grazing member walks. */
    CAI_STATE_GRAZING = 16,       /**< A roamer or a grazing member pauses. */
    CAI_STATE_PATROLLING = 17,    /**< A patrol makes for its next point. */
    CAI_STATE_FLEEING = 18,       /**< Gets away from a threat. */
    CAI_STATE_CORNERED = 19,      /**< Faces a threat from which no way leads. */
    CAI_STATE_ALERT = 20,         /**< Stands and watches: it is startled, or not yet calm. */
    CAI_STATE_INVESTIGATING = 21, /**< Makes for a last known place. */
    CAI_STATE_SEARCHING = 22,     /**< Looks round there. */
    CAI_STATE_RETURNING = 23,     /**< Walks back to where it stood. */
    CAI_STATE_FIRST_TAG = 256     /**< From here to 65,535 are the host's own: see cai_modifier::tag. */
};

/** Which animation fits. It does not flicker. */
enum cai_gait {
    CAI_GAIT_IDLE = 0, /**< Standing, or turning on the spot. */
    CAI_GAIT_WALK = 1, /**< Up to a little over walking speed. */
    CAI_GAIT_RUN = 2   /**< Faster. */
};

/** Bits of cai_pose::flags. */
enum cai_pose_flag {
    /** It was teleported in or just before the last tick: do not blend from the old pose. */
    CAI_POSE_TELEPORTED = 1,
    CAI_POSE_RESTING = 2 /**< It is exactly still. */
};

/** A creature's settings. It starts as a follower if given a path, as a member if given a herd, and
 * otherwise as a walker. */
typedef struct cai_creature_desc {
    uint32_t struct_size;   /**< Set by cai_default_creature_desc(). */
    uint32_t bias;          /**< A ::cai_bias. Default ::CAI_BIAS_NONE. */
    uint64_t user_data;     /**< The host's own, repeated in rays, poses and events. Default 0. */
    cai_species species;    /**< Default null, for the default tuning. */
    cai_path path;          /**< The path to follow. Default null. Start value. */
    cai_herd herd;          /**< The herd to join; not together with `path`. Default null. Start value. */
    cai_vec3 position;      /**< Of the feet. Default the origin. Start value. */
    cai_vec3 heading;       /**< Any length, but not straight up or down. Default +X. Start value. */
    uint32_t layers;        /**< Bits of the layers that it is on. Default 1. */
    uint32_t collides_with; /**< Bits of the layers whose creatures and actors it avoids. Default all. */
    uint32_t ray_mask;      /**< Handed to the host with each ray. Default all bits. */
    /** Switch: the host moves the body, by cai_creatures_get_wanted_velocities() and
     * cai_creatures_report_positions(). Default off. */
    uint32_t steer_only;
    /** Switch: it neither thinks nor moves, others pass through it, and it keeps its state. Default off. */
    uint32_t suspended;
    /** Decides its personality and random choices. Any value. Default 0, which draws one from the
     * world's seed; the one drawn is what reads back. */
    uint32_t seed;
} cai_creature_desc;

/** All that drawing a creature needs, interpolated to the host's time. */
typedef struct cai_pose {
    cai_creature creature; /**< Whose pose it is. */
    uint64_t user_data;    /**< That creature's user data. */
    cai_vec3 position;     /**< Of the feet. */
    cai_vec3 heading;      /**< Level unit vector. */
    cai_vec3 floor_normal; /**< Unit vector, for tilting a model. Straight up in a flat world, so +Z in 2D. */
    float speed;           /**< Over the ground, in world units per second. */
    float turn_rate;       /**< Radians per second, positive to its left. */
    uint16_t state;        /**< A ::cai_state, or a modifier's tag. */
    uint8_t gait;          /**< A ::cai_gait. */
    uint8_t flags;         /**< Bits of ::cai_pose_flag. */
    cai_vec3 velocity;     /**< Over the last step, falls included, in world units per second. */
    uint32_t reserved;     /**< Always 0. */
} cai_pose;

/** What a creature is up to, beyond its pose. */
typedef struct cai_creature_status {
    uint32_t struct_size; /**< Set by the caller. */
    uint32_t behaviour;   /**< A ::cai_behaviour. */
    cai_path path;        /**< A follower's path, else null. */
    cai_herd herd;        /**< A member's herd, else null. */
    /** Where its behaviour is taking it, such as a safe spot, a place or a goal, else its own position. */
    cai_vec3 destination;
    uint32_t link;      /**< The link that a follower is on, else ::CAI_NO_INDEX. */
    uint32_t place;     /**< A member's place in the pattern, else ::CAI_NO_INDEX. */
    uint32_t bias;      /**< The ::cai_bias in effect, modifiers included. */
    uint32_t centering; /**< The ::cai_centering in effect, modifiers included. */
    float speed_scale;  /**< The factor in effect; 0 while a modifier makes it stand still. */
} cai_creature_status;

/** Fills `size` bytes of a desc with the defaults. */
CAI_API cai_result CAI_CALL cai_creature_desc_init(cai_world *world, cai_creature_desc *desc, uint32_t size);

/** The default settings. */
static inline cai_creature_desc cai_default_creature_desc(cai_world *world) {
    cai_creature_desc desc;
    cai_creature_desc_init(world, &desc, sizeof desc);
    return desc;
}

/** Makes a creature. */
CAI_API cai_result CAI_CALL cai_creature_create(cai_world *world, const cai_creature_desc *desc,
                                                cai_creature *creature);

/** Destroys a creature. The next tick reports its exit from the zones that it was in. */
CAI_API cai_result CAI_CALL cai_creature_destroy(cai_world *world, cai_creature creature);

/** Reads a creature's settings, with its present path, herd, position and heading. */
CAI_API cai_result CAI_CALL cai_creature_get_desc(cai_world *world, cai_creature creature,
                                                  cai_creature_desc *desc);

/** Changes a creature's settings. Start values are ignored: they have calls of their own.
 * A `seed` of 0 keeps the one that it has. */
CAI_API cai_result CAI_CALL cai_creature_set_desc(cai_world *world, cai_creature creature,
                                                  const cai_creature_desc *desc);

/** @name Behaviours
 * Each replaces the creature's behaviour, and frees it from a trap or goal.
 * @{ */

/** Makes it a walker, going the way it faces. */
CAI_API cai_result CAI_CALL cai_creature_walk(cai_world *world, cai_creature creature);

/** Makes it a follower, from the nearest point of a path. */
CAI_API cai_result CAI_CALL cai_creature_follow(cai_world *world, cai_creature creature, cai_path path);

/** Makes it a member of a herd. Refused if its body is wider than the herd's spacing. */
CAI_API cai_result CAI_CALL cai_creature_join(cai_world *world, cai_creature creature, cai_herd herd);

/** Sends it to a point at a ::cai_gait of walk or run. It ends with ::CAI_EVENT_ARRIVED or ::CAI_EVENT_STUCK.
 * It finds its own route. Where others stand on the point, it arrives beside them. It may be sent anew on
 * every frame. */
CAI_API cai_result CAI_CALL cai_creature_go_to(cai_world *world, cai_creature creature, const cai_vec3 *point,
                                               uint32_t gait);

/** Does cai_creature_go_to(), but stops `stopping_distance` short, along its way: 0 to 100,000 m. */
CAI_API cai_result CAI_CALL cai_creature_go_near(cai_world *world, cai_creature creature,
                                                 const cai_vec3 *point, uint32_t gait,
                                                 float stopping_distance);

/** Makes it follow the actor or creature whose id is `target`, at a ::cai_gait of walk or run.
 *
 * It rests within `stopping_distance` of the target's centre (0 to 100,000 m), or as near as bodies allow.
 * It raises ::CAI_EVENT_ARRIVED each time that it has caught up, ::CAI_EVENT_STUCK when there is no way, and
 * ::CAI_EVENT_ORPHANED if the target is destroyed. */
CAI_API cai_result CAI_CALL cai_creature_chase(cai_world *world, cai_creature creature, uint64_t target,
                                               uint32_t gait, float stopping_distance);

/** Makes it stand until told otherwise. It steps aside for those who cannot get past, and then back. */
CAI_API cai_result CAI_CALL cai_creature_stop(cai_world *world, cai_creature creature);

/** @} */

/** @name Host control
 * The creature keeps its behaviour, and goes on from where the host left it.
 * @{ */

/** Puts it somewhere else, free of any trap or goal. A NULL heading keeps the present one. */
CAI_API cai_result CAI_CALL cai_creature_teleport(cai_world *world, cai_creature creature,
                                                  const cai_vec3 *position, const cai_vec3 *heading);

/** Shoves it with a level velocity of up to 100 m/s, which dies away. Walls still hold, and so do
 * ledges that it avoids. Any upward or downward part is ignored. */
CAI_API cai_result CAI_CALL cai_creature_push(cai_world *world, cai_creature creature,
                                              const cai_vec3 *velocity);

/** Moves it along with the floor that it stands on, and turns it to its left by -π to π radians.
 * Call it on each frame in which a platform moves, unless hits give cai_hit::velocity. */
CAI_API cai_result CAI_CALL cai_creature_carry(cai_world *world, cai_creature creature,
                                               const cai_vec3 *offset, float turn);

/** Reads the level velocities that steer-only creatures want, after a tick. Others are refused. */
CAI_API cai_result CAI_CALL cai_creatures_get_wanted_velocities(cai_world *world,
                                                                const cai_creature *creatures,
                                                                cai_vec3 *velocities, uint32_t count);

/** Says where the host's bodies of steer-only creatures got to. Call it before every tick. */
CAI_API cai_result CAI_CALL cai_creatures_report_positions(cai_world *world, const cai_creature *creatures,
                                                           const cai_vec3 *positions, uint32_t count);

/** @} */

/** Lists every creature's pose. The order changes only when creatures are made or destroyed. */
CAI_API cai_result CAI_CALL cai_world_get_poses(cai_world *world, cai_pose *poses, uint32_t stride,
                                                uint32_t capacity, uint32_t *total);

/** Reads the poses of `count` creatures, in the caller's order. */
CAI_API cai_result CAI_CALL cai_creatures_get_poses(cai_world *world, const cai_creature *creatures,
                                                    cai_pose *poses, uint32_t stride, uint32_t count);

/** Reads one creature's pose. */
static inline cai_result cai_creature_get_pose(cai_world *world, cai_creature creature, cai_pose *pose) {
    return cai_creatures_get_poses(world, &creature, pose, sizeof *pose, 1);
}

/** Reads what a creature is up to. */
CAI_API cai_result CAI_CALL cai_creature_get_status(cai_world *world, cai_creature creature,
                                                    cai_creature_status *status);

CAI_END_DECLS

#endif
