/** @file
 * A creature's body in the level: what it stands on, and throwing it.
 */
#ifndef CREATUREAI_BODY_H
#define CREATUREAI_BODY_H

#include "base.h"

CAI_BEGIN_DECLS

/** Values of ::CAI_EVENT_OUT_OF_WORLD. */
enum cai_fall {
    CAI_FALL_ENDLESS = 0,    /**< It has fallen 40 m, and there is no floor in the 1,000 m below it. */
    CAI_FALL_KILL_HEIGHT = 1 /**< Its feet have passed below cai_world_desc::kill_height. */
};

/** What a creature stands on. */
typedef struct cai_ground_status {
    uint32_t struct_size; /**< Set by the caller. */
    uint32_t grounded;    /**< Switch: off in the air, and until its first step has found the floor. */
    uint64_t collider;    /**< The cai_hit::collider of its floor. 0 in the air, and in a flat world. */
    cai_vec3 velocity;    /**< At which that floor moves under its feet, in world units per second. */
    float turn_rate;      /**< At which it turns, in radians per second to the left. */
} cai_ground_status;

/** Reads what a creature stands on. */
CAI_API cai_result CAI_CALL cai_creature_get_ground(cai_world *world, cai_creature creature,
                                                    cai_ground_status *status);

/** Throws a creature with a velocity of up to 100 m/s, which replaces the one that it had.
 *
 * It flies an arc that walls and ceilings stop, from ::CAI_EVENT_FELL to ::CAI_EVENT_LANDED, and then goes
 * on with its behaviour. In a flat world it lands at the height that it left. In 2D, `z` is the upward
 * speed, which decides how long it flies. A steer-only creature is refused, and one that is suspended,
 * trapped or at a goal stays where it is.
 */
CAI_API cai_result CAI_CALL cai_creature_throw(cai_world *world, cai_creature creature,
                                               const cai_vec3 *velocity);

CAI_END_DECLS

#endif
