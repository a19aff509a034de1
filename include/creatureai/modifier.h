/** @file
 * Modifiers: overrides of a creature's settings, given by the host or by a zone.
 */
#ifndef CREATUREAI_MODIFIER_H
#define CREATUREAI_MODIFIER_H

#include "base.h"

CAI_BEGIN_DECLS

/** Bits of cai_modifier::overrides. */
enum cai_override {
    CAI_OVERRIDE_BIAS = 1,          /**< cai_modifier::bias applies. */
    CAI_OVERRIDE_CENTERING = 2,     /**< cai_modifier::centering and its distance apply. */
    CAI_OVERRIDE_SPEED = 4,         /**< cai_modifier::speed_scale applies. */
    CAI_OVERRIDE_DIRECTION = 8,     /**< cai_modifier::direction applies. */
    CAI_OVERRIDE_STAND_STILL = 16,  /**< cai_modifier::stand_still applies. */
    CAI_OVERRIDE_AVOID_LEDGES = 32, /**< cai_modifier::avoid_ledges applies. */
    CAI_OVERRIDE_TAG = 64           /**< cai_modifier::tag applies. */
};

/** A set of overrides. For each setting the highest priority wins. Among equals, a given modifier
 * beats a zone, a higher slot a lower one, and the zone entered last the others. */
typedef struct cai_modifier {
    uint32_t struct_size;     /**< Set by cai_default_modifier(). */
    uint32_t overrides;       /**< Bits of ::cai_override: which fields apply. Default none. */
    int32_t priority;         /**< Any value. Default 0. */
    uint32_t bias;            /**< A ::cai_bias. Default ::CAI_BIAS_NONE. */
    uint32_t centering;       /**< A ::cai_centering. Default ::CAI_CENTERING_OFF. */
    float centering_distance; /**< From a wall to the body's centre. 0 to 100 m. Default 0.75. */
    float speed_scale;        /**< Factor on walking and running speed. 0.01 to 20. Default 1. */
    cai_vec3 direction;    /**< A walker turns this way when it can. Not straight up or down. Default +X. */
    uint32_t stand_still;  /**< Switch: it stands firm, and walkers go round it or back. Default on. */
    uint32_t avoid_ledges; /**< Switch: as cai_species_desc::avoid_ledges. Default on. */
    uint32_t tag;          /**< Reported as its state. ::CAI_STATE_FIRST_TAG to 65,535. Default 256. */
} cai_modifier;

/** Fills `size` bytes of a modifier with the defaults, in the world's units. */
CAI_API cai_result CAI_CALL cai_modifier_init(cai_world *world, cai_modifier *modifier, uint32_t size);

/** A modifier that overrides nothing yet. */
static inline cai_modifier cai_default_modifier(cai_world *world) {
    cai_modifier modifier;
    cai_modifier_init(world, &modifier, sizeof modifier);
    return modifier;
}

/** Duration of a modifier that lasts until it is removed. */
#define CAI_UNTIL_REMOVED (-1.0F)

/** Gives a creature a modifier, in place of any in that slot.
 * `slot` is below ::CAI_MAX_MODIFIERS; `seconds` is 0 to 1,000,000, or ::CAI_UNTIL_REMOVED. */
CAI_API cai_result CAI_CALL cai_creature_set_modifier(cai_world *world, cai_creature creature, uint32_t slot,
                                                      const cai_modifier *modifier, float seconds);

/** Reads a slot's modifier and, unless `seconds` is NULL, its time left. An empty slot overrides nothing. */
CAI_API cai_result CAI_CALL cai_creature_get_modifier(cai_world *world, cai_creature creature, uint32_t slot,
                                                      cai_modifier *modifier, float *seconds);

/** Empties a slot. */
CAI_API cai_result CAI_CALL cai_creature_remove_modifier(cai_world *world, cai_creature creature,
                                                         uint32_t slot);

/** Empties all slots, and ends the effects that lasting zones left on the creature. */
CAI_API cai_result CAI_CALL cai_creature_clear_modifiers(cai_world *world, cai_creature creature);

CAI_END_DECLS

#endif
