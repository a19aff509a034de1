/** @file
 * The raycast callback, which is the library's only view of the level.
 */
#ifndef CREATUREAI_RAY_H
#define CREATUREAI_RAY_H

#include "base.h"

CAI_BEGIN_DECLS

/** Why a ray is cast. A host may treat all purposes alike, and must accept unknown ones. */
enum cai_ray_purpose {
    CAI_RAY_WALL = 0,   /**< A body feels for walls. */
    CAI_RAY_GROUND = 1, /**< Straight down, for the floor. Never cast in a flat world. */
    CAI_RAY_STEER = 2,  /**< A creature looks ahead, round or aside to choose its way. */
    CAI_RAY_HERD = 3,   /**< A herd measures its trail, or a member looks for its place. */
    CAI_RAY_ROUTE = 4,  /**< The level is learned for routes. `creature` may be null. */
    CAI_RAY_SIGHT = 5   /**< A creature tests its line of sight. */
};

/** One question to the host. It lives only during the callback, and may grow at its end. */
typedef struct cai_ray {
    uint32_t struct_size;  /**< Bytes that this library filled. */
    uint32_t purpose;      /**< A ::cai_ray_purpose. */
    cai_creature creature; /**< Who casts. A herd casts in the name of one of its members. */
    uint64_t user_data;    /**< That creature's user data, so the host can skip its own collider. */
    cai_vec3 origin;       /**< Where the ray starts. */
    cai_vec3 direction;    /**< Unit vector. */
    float length;          /**< World units, above 0. */
    uint32_t mask;         /**< That creature's cai_creature_desc::ray_mask. */
    float radius;          /**< Of the upright cylinder that a shape cast sweeps. 0 for a ray. */
    float height;          /**< Of that cylinder, whose base is centred on `origin`. 0 for a ray. */
} cai_ray;

/** Values of cai_hit::status. */
enum cai_hit_status {
    CAI_HIT_NONE = 0,       /**< The ray met nothing. */
    CAI_HIT_SURFACE = 1,    /**< The ray met the level. */
    CAI_HIT_UNAVAILABLE = 2 /**< The host cannot tell yet. The creature waits and asks again. */
};

/** The host's answer. It arrives filled in as a miss, so a host writes only on a hit.
 *
 * The fields from `collider` on arrive as zero, and a host whose level never moves may leave them so.
 */
typedef struct cai_hit {
    uint32_t struct_size; /**< Bytes that the host may write. */
    uint32_t status;      /**< A ::cai_hit_status. */
    float distance;       /**< World units from the origin to the nearest hit: 0 to the length. */
    cai_vec3 normal;      /**< Of the surface, any length and either side. Zero if unknown. */
    uint64_t collider;    /**< The host's own id of what was hit, or 0 to leave it unnamed. */
    cai_vec3 velocity;    /**< Of the surface where it was hit, in world units per second. */
    float turn_rate;      /**< Of the surface about the up axis, in radians per second to the left. */
    /** Switch: this collider never moves. Any other that is named may start to, so a creature that stands on
     * it or near it looks again on every step. */
    uint32_t is_static;
    cai_vec3 point; /**< Shape casts only: where the cylinder touches the level. */
} cai_hit;

/** Finds the nearest surface of the level along a ray.
 *
 * Leave out creatures, actors and traps. It is called only inside cai_tick() and the calls that take a
 * ::cai_route_query, where calls on that world are refused. An answer with NaN or an impossible distance is
 * counted and asked again.
 */
typedef void(CAI_CALL *cai_raycast_fn)(void *user, const cai_ray *ray, cai_hit *hit);

CAI_END_DECLS

#endif
