/** @file
 * Actors: bodies that the host moves, such as the player.
 *
 * Creatures keep out of an actor's way. They can see, chase or flee one, and paths and herds take one as
 * their target.
 */
#ifndef CREATUREAI_ACTOR_H
#define CREATUREAI_ACTOR_H

#include "base.h"

CAI_BEGIN_DECLS

/** An actor's settings. */
typedef struct cai_actor_desc {
    uint32_t struct_size; /**< Set by cai_default_actor_desc(). */
    cai_vec3 position;    /**< Of the feet. Default the origin. */
    uint64_t user_data;   /**< The host's own. Default 0. */
    float radius;         /**< 0.02 to 20 m. Default 0.3. */
    float height;         /**< 0.02 to 100 m. Default 1.8. */
    uint32_t layers;      /**< Bits of the layers that it is on; 0 for a target with no body. Default 1. */
    uint32_t reserved;    /**< Must be 0. */
} cai_actor_desc;

/** Fills `size` bytes of a desc with the defaults, in the world's units. */
CAI_API cai_result CAI_CALL cai_actor_desc_init(cai_world *world, cai_actor_desc *desc, uint32_t size);

/** The default settings, in the world's units. */
static inline cai_actor_desc cai_default_actor_desc(cai_world *world) {
    cai_actor_desc desc;
    cai_actor_desc_init(world, &desc, sizeof desc);
    return desc;
}

/** Makes an actor. */
CAI_API cai_result CAI_CALL cai_actor_create(cai_world *world, const cai_actor_desc *desc, cai_actor *actor);

/** Destroys an actor. Creatures that followed it raise ::CAI_EVENT_ORPHANED, and stand until they,
 * or their path or herd, have a new target. */
CAI_API cai_result CAI_CALL cai_actor_destroy(cai_world *world, cai_actor actor);

/** Reads an actor's settings, with the latest position that the host gave. */
CAI_API cai_result CAI_CALL cai_actor_get_desc(cai_world *world, cai_actor actor, cai_actor_desc *desc);

/** Changes an actor's settings. A new position acts as cai_actor_move(). */
CAI_API cai_result CAI_CALL cai_actor_set_desc(cai_world *world, cai_actor actor, const cai_actor_desc *desc);

/** Says where an actor is at the end of the coming tick. The tick's steps interpolate its way there.
 * A move faster than 100 m/s counts as a teleport. */
CAI_API cai_result CAI_CALL cai_actor_move(cai_world *world, cai_actor actor, const cai_vec3 *position);

/** Does cai_actor_move() for `count` actors. */
CAI_API cai_result CAI_CALL cai_actors_move(cai_world *world, const cai_actor *actors,
                                            const cai_vec3 *positions, uint32_t count);

/** Puts an actor somewhere without its having walked there. Herds do not take that for a way. */
CAI_API cai_result CAI_CALL cai_actor_teleport(cai_world *world, cai_actor actor, const cai_vec3 *position);

CAI_END_DECLS

#endif
