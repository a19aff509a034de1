/** @file
 * Roaming: wandering and grazing near a home, alone or as a loose flock.
 */
#ifndef CREATUREAI_ROAM_H
#define CREATUREAI_ROAM_H

#include "base.h"

CAI_BEGIN_DECLS

/** How a creature roams. */
typedef struct cai_roam_desc {
    uint32_t struct_size; /**< Set by cai_default_roam_desc(). */
    float radius;         /**< Of its home. 0 to 10,000 m. Default 10. */
    cai_zone zone;        /**< Its home, in place of the point and radius. Default null. */
    float pause_time;     /**< Mean time that it grazes between walks. 0 to 600 s. Default 4. */
    /** Of its walks, as a share of its walking speed. 0.05 to 1. Default 0.5. */
    float speed_scale;
    float flocking; /**< How much it keeps with its group. 0 (not at all) to 1. Default 0.5. */
    uint32_t group; /**< Roamers of one species with the same number are a group. Default 0. */
} cai_roam_desc;

/** Fills `size` bytes of a desc with the defaults, in the world's units. */
CAI_API cai_result CAI_CALL cai_roam_desc_init(cai_world *world, cai_roam_desc *desc, uint32_t size);

/** The default settings, in the world's units. */
static inline cai_roam_desc cai_default_roam_desc(cai_world *world) {
    cai_roam_desc desc;
    cai_roam_desc_init(world, &desc, sizeof desc);
    return desc;
}

/** Replaces a creature's behaviour: it roams round `home`. A NULL home is where it stands, and a NULL desc
 * gives the defaults. If the zone is destroyed, it stands and raises ::CAI_EVENT_ORPHANED. */
CAI_API cai_result CAI_CALL cai_creature_roam(cai_world *world, cai_creature creature, const cai_vec3 *home,
                                              const cai_roam_desc *desc);

CAI_END_DECLS

#endif
