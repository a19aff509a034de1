/** @file
 * Patrols: visiting points in turn.
 */
#ifndef CREATUREAI_PATROL_H
#define CREATUREAI_PATROL_H

#include "base.h"

CAI_BEGIN_DECLS

/** What a patrol does after its last point. */
enum cai_patrol_mode {
    CAI_PATROL_LOOP = 0,           /**< Goes on to the first. */
    CAI_PATROL_BACK_AND_FORTH = 1, /**< Turns round. */
    CAI_PATROL_ONCE = 2            /**< Stands there, and raises ::CAI_EVENT_ARRIVED. */
};

/** One point of a patrol. */
typedef struct cai_waypoint {
    cai_vec3 position; /**< On the floor. */
    float wait_time;   /**< 0 to 100,000 s. With 0 it passes without braking. */
    cai_vec3 heading;  /**< The way to face while it waits, or zero for the way it came. */
} cai_waypoint;

/** How a creature patrols. */
typedef struct cai_patrol_desc {
    uint32_t struct_size; /**< Set by cai_default_patrol_desc(). */
    uint32_t mode;        /**< A ::cai_patrol_mode. Default ::CAI_PATROL_LOOP. */
    cai_path path; /**< Its nodes, in the order of their indices, in place of waypoints. Default null. */
    uint32_t gait; /**< A ::cai_gait of walk or run. Default ::CAI_GAIT_WALK. */
    /** Index of the point to go to first. Default ::CAI_NO_INDEX: the nearest, or 0 for ::CAI_PATROL_ONCE. */
    uint32_t first;
    float end_wait_time; /**< Least wait at the first and the last point. 0 to 100,000 s. Default 0. */
    uint32_t reserved;   /**< Must be 0. */
} cai_patrol_desc;

/** Fills `size` bytes of a desc with the defaults. */
CAI_API cai_result CAI_CALL cai_patrol_desc_init(cai_world *world, cai_patrol_desc *desc, uint32_t size);

/** The default settings. */
static inline cai_patrol_desc cai_default_patrol_desc(cai_world *world) {
    cai_patrol_desc desc;
    cai_patrol_desc_init(world, &desc, sizeof desc);
    return desc;
}

/** Replaces a creature's behaviour: it patrols 1 to ::CAI_MAX_PATH_NODES waypoints, which are copied, or with
 * a `count` of 0 the desc's path. A NULL desc gives the defaults.
 *
 * It raises ::CAI_EVENT_WAYPOINT_REACHED at each point, and ::CAI_EVENT_STUCK for one that it has to leave
 * out. If the path is destroyed, it stands and raises ::CAI_EVENT_ORPHANED. */
CAI_API cai_result CAI_CALL cai_creature_patrol(cai_world *world, cai_creature creature,
                                                const cai_waypoint *waypoints, uint32_t count,
                                                const cai_patrol_desc *desc);

CAI_END_DECLS

#endif
