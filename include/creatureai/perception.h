/** @file
 * Perception: what creatures see and hear, how they react, and where they look.
 *
 * A species' settings say which layers its creatures notice, flee, chase or investigate. A reaction
 * interrupts a creature's behaviour, which goes on afterwards.
 */
#ifndef CREATUREAI_PERCEPTION_H
#define CREATUREAI_PERCEPTION_H

#include "base.h"

CAI_BEGIN_DECLS

#define CAI_MAX_PERCEPTS 5 /**< What one creature keeps in mind: four that it saw, and one that it heard. */

/** How a creature learned of something. */
enum cai_sense {
    CAI_SENSE_SIGHT = 0,   /**< It saw it. */
    CAI_SENSE_HEARING = 1, /**< It heard a noise. */
    CAI_SENSE_ALARM = 2    /**< Another of its species, or the host, told it. */
};

/** What interrupts a behaviour. */
enum cai_reaction {
    CAI_REACTION_NONE = 0,        /**< Nothing. */
    CAI_REACTION_INVESTIGATE = 1, /**< It goes to a place, and looks round. */
    CAI_REACTION_CHASE = 2,       /**< It runs after what it sees, and then searches for it. */
    CAI_REACTION_FLEE = 3         /**< It gets away, and watches until it is calm. */
};

/** What a creature knows of one subject. */
typedef struct cai_percept {
    uint64_t subject;  /**< Id of an actor or creature, which may be dead. 0 for a noise without a source. */
    cai_vec3 position; /**< The last known place. */
    float age;         /**< Seconds since the subject was known to be there. */
    uint32_t sense;    /**< The ::cai_sense that gave the place. */
    uint32_t in_sight; /**< Switch: it is between ::CAI_EVENT_NOTICED by sight and ::CAI_EVENT_LOST_SIGHT. */
} cai_percept;

/** A noise. Walls do not stop it. */
typedef struct cai_noise_desc {
    uint32_t struct_size; /**< Set by cai_default_noise_desc(). */
    uint32_t layers;      /**< Species that notice or react to any of these hear it. Default all. */
    uint64_t source;      /**< Id of the actor or creature that makes it. Default 0, for none. */
    cai_vec3 position;    /**< Default the origin. */
    float range;          /**< How far it carries. 0 to 10,000 m. Default 10. */
} cai_noise_desc;

/** Fills `size` bytes of a desc with the defaults, in the world's units. */
CAI_API cai_result CAI_CALL cai_noise_desc_init(cai_world *world, cai_noise_desc *desc, uint32_t size);

/** The default settings, in the world's units. */
static inline cai_noise_desc cai_default_noise_desc(cai_world *world) {
    cai_noise_desc desc;
    cai_noise_desc_init(world, &desc, sizeof desc);
    return desc;
}

/** Makes a noise. The next step reports who heard it. */
CAI_API cai_result CAI_CALL cai_world_make_noise(cai_world *world, const cai_noise_desc *desc);

/** Lists the creatures on any of `layers` whose feet are within `radius` of a point, nearest first. */
CAI_API cai_result CAI_CALL cai_world_find_creatures(cai_world *world, const cai_vec3 *point, float radius,
                                                     uint32_t layers, cai_creature *creatures,
                                                     uint32_t capacity, uint32_t *total);

/** Lists what a creature has in mind. */
CAI_API cai_result CAI_CALL cai_creature_get_percepts(cai_world *world, cai_creature creature,
                                                      cai_percept *percepts, uint32_t stride,
                                                      uint32_t capacity, uint32_t *total);

/** @name Reactions on demand
 * They work for any species. Giving the creature a behaviour ends one that the host began.
 * @{ */

/** Makes it flee the actor or creature whose id is `threat`, seen or not, until it is safe and calm. */
CAI_API cai_result CAI_CALL cai_creature_flee(cai_world *world, cai_creature creature, uint64_t threat);

/** Makes it walk to a point, look round, and go back to what it did. */
CAI_API cai_result CAI_CALL cai_creature_investigate(cai_world *world, cai_creature creature,
                                                     const cai_vec3 *point);

/** Ends any reaction, and makes it forget all that it has noticed. */
CAI_API cai_result CAI_CALL cai_creature_calm(cai_world *world, cai_creature creature);

/** @} */

/** @name Facing and looks
 * The head follows at once. The body turns too whenever it stands idle, unless it is a walker.
 * @{ */

/** Makes it face a point until told otherwise. NULL ends that. */
CAI_API cai_result CAI_CALL cai_creature_face(cai_world *world, cai_creature creature, const cai_vec3 *point);

/** Makes it face the actor or creature whose id is `target`, for as long as that exists. 0 ends that. */
CAI_API cai_result CAI_CALL cai_creature_watch(cai_world *world, cai_creature creature, uint64_t target);

/** Reads the level unit vectors along which `count` creatures look, at the time of their poses. Each looks at
 * what it faces or reacts to, and otherwise ahead, with idle glances. Its cone of sight turns with it. */
CAI_API cai_result CAI_CALL cai_creatures_get_looks(cai_world *world, const cai_creature *creatures,
                                                    cai_vec3 *looks, uint32_t count);

/** @} */

CAI_END_DECLS

#endif
