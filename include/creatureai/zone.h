/** @file
 * Zones: volumes that modify, trap or welcome the creatures that enter them.
 *
 * A creature is inside when the upright line through its body touches the zone. The whole way that
 * it and the zone moved is tested, so no zone is too thin. Every entry has one exit.
 */
#ifndef CREATUREAI_ZONE_H
#define CREATUREAI_ZONE_H

#include "base.h"
#include "modifier.h"

CAI_BEGIN_DECLS

/** A zone's shape. In 2D these are a rectangle and a circle. */
enum cai_shape {
    CAI_SHAPE_BOX = 0,   /**< Of cai_zone_desc::half_size, rotated. */
    CAI_SHAPE_SPHERE = 1 /**< Of cai_zone_desc::radius. */
};

/** What a zone does, besides applying its modifier and reporting entries and exits.
 * A creature that a zone has stopped is in nobody's way. */
enum cai_zone_role {
    CAI_ZONE_MODIFIER = 0, /**< Nothing more. */
    CAI_ZONE_TRAP = 1,     /**< Stops the creature, with ::CAI_EVENT_TRAPPED. */
    CAI_ZONE_GOAL = 2      /**< Stops the creature, with ::CAI_EVENT_GOAL_REACHED. */
};

/** A zone's settings. */
typedef struct cai_zone_desc {
    uint32_t struct_size; /**< Set by cai_default_zone_desc(). */
    uint32_t role;        /**< A ::cai_zone_role. Default ::CAI_ZONE_MODIFIER. */
    uint64_t user_data;   /**< The host's own, repeated in events. Default 0. */
    uint32_t shape;       /**< A ::cai_shape. Default ::CAI_SHAPE_BOX. */
    cai_vec3 position;    /**< Of its centre. Default the origin. */
    cai_quat rotation;    /**< Of a box. Default none. */
    cai_vec3 half_size;   /**< Of a box, along its own axes. Each 0 to 100,000 m. Default 1. */
    float radius;         /**< Of a sphere. 0 to 100,000 m. Default 1. */
    uint32_t enabled;     /**< Switch: when off, nobody is inside. Default on. */
    /** Switch: the modifier stays on a creature that leaves, until another lasting zone overrides
     * the same setting. What stays gives way to any other modifier. Default off. */
    uint32_t lasting;
    uint32_t affects;  /**< Bits of the layers whose creatures it acts on. Default all. */
    uint32_t reserved; /**< Must be 0. */
    /** To the routes of those that it affects, a metre inside counts as this many. 1 to 1,000. Default 1. */
    float route_cost;
    uint32_t closed_to_routes; /**< Switch: their routes do not enter it. Default off. */
} cai_zone_desc;

/** Fills `size` bytes of a desc with the defaults, in the world's units. */
CAI_API cai_result CAI_CALL cai_zone_desc_init(cai_world *world, cai_zone_desc *desc, uint32_t size);

/** The default settings, in the world's units. */
static inline cai_zone_desc cai_default_zone_desc(cai_world *world) {
    cai_zone_desc desc;
    cai_zone_desc_init(world, &desc, sizeof desc);
    return desc;
}

/** Makes a zone. `modifier` may be NULL. */
CAI_API cai_result CAI_CALL cai_zone_create(cai_world *world, const cai_zone_desc *desc,
                                            const cai_modifier *modifier, cai_zone *zone);

/** Destroys a zone. The next tick reports the exits. */
CAI_API cai_result CAI_CALL cai_zone_destroy(cai_world *world, cai_zone zone);

/** Reads a zone's settings. */
CAI_API cai_result CAI_CALL cai_zone_get_desc(cai_world *world, cai_zone zone, cai_zone_desc *desc);

/** Moves, resizes or switches a zone. In the next step it sweeps its way to the new place, unless it was
 * off, goes faster than 100 m/s or turns by more than 60 degrees. */
CAI_API cai_result CAI_CALL cai_zone_set_desc(cai_world *world, cai_zone zone, const cai_zone_desc *desc);

/** Reads a zone's modifier. */
CAI_API cai_result CAI_CALL cai_zone_get_modifier(cai_world *world, cai_zone zone, cai_modifier *modifier);

/** Changes a zone's modifier, also for those inside. NULL removes it. */
CAI_API cai_result CAI_CALL cai_zone_set_modifier(cai_world *world, cai_zone zone,
                                                  const cai_modifier *modifier);

CAI_END_DECLS

#endif
