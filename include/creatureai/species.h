/** @file
 * Species: the tuning that many creatures share. A change reaches them all at once.
 */
#ifndef CREATUREAI_SPECIES_H
#define CREATUREAI_SPECIES_H

#include "base.h"

CAI_BEGIN_DECLS

/** How a walker chooses a direction at an obstacle. */
enum cai_steering {
    CAI_STEERING_FAN = 0,   /**< By which rays of a fan are open, and by its bias. */
    CAI_STEERING_SCORED = 1 /**< By the lowest cost, returning to its goal direction when free. */
};

/** Where a walker keeps between the walls. */
enum cai_centering {
    CAI_CENTERING_OFF = 0,        /**< Anywhere. */
    CAI_CENTERING_MIDDLE = 1,     /**< Half way between both. */
    CAI_CENTERING_LEFT_WALL = 2,  /**< At the centering distance from its left wall. */
    CAI_CENTERING_RIGHT_WALL = 3, /**< At the centering distance from its right wall. */
    CAI_CENTERING_CLEAR = 4       /**< At least the centering distance from both. */
};

/** A species' settings. Those from `steering` to `goal_weight` concern walkers alone. */
typedef struct cai_species_desc {
    uint32_t struct_size; /**< Set by cai_default_species_desc(). */
    float radius;         /**< Of the upright cylinder that is the body. 0.02 to 20 m. Default 0.3. */
    uint64_t user_data;   /**< The host's own. Default 0. */
    float height;         /**< 0.02 to 100 m. Default 1.1. */
    float walk_speed;     /**< 0.01 to 100 m/s. Default 2. */
    /** Top speed, as when it runs or catches up; never below `walk_speed` in effect. 0.01 to 100 m/s.
     * Default 5. */
    float run_speed;
    float acceleration; /**< Braking is twice as strong. 0.1 to 1,000 m/s². Default 10. */
    float turn_rate;    /**< 0.1 to 100 rad/s. Default 3π, which is 540 degrees a second. */
    /** Highest step it climbs; at most 0.8 of `height` in effect. 0 to 100 m. Default 0.3. */
    float step_height;
    float max_drop;        /**< Deepest step it walks down. More is a ledge. 0 to 100 m. Default 0.5. */
    float max_slope;       /**< Steepest floor it walks on. 0 to 1.4 rad. Default π/4. */
    float gravity;         /**< 0.1 to 1,000 m/s². Default 9.81. */
    uint32_t avoid_ledges; /**< Switch: treat ledges as walls, rather than fall. Default on. */
    /** How much pace, pauses, reaction time and sway differ between creatures.
     * 0 (not at all) to 1. Default 1. */
    float personality;
    uint32_t steering; /**< A ::cai_steering. Default ::CAI_STEERING_FAN. */
    float look_ahead;  /**< Gap between body and obstacle at which it turns. 0.01 to 50 m. Default 0.3. */
    uint32_t fan_rays; /**< Directions tried on each side, spread over a right angle. 1 to 8. Default 3. */
    float fan_range;   /**< Room beyond the body that makes a direction open. 0.05 to 100 m. Default 1.4. */
    /** Turns end on a multiple of this angle from the X axis. 0 (any angle) to π/2 rad. Default 0. */
    float turn_snap;
    /** It waits behind a creature that faces within this angle of its own heading, and goes round
     * any other. 0 to π rad. Default π/4. */
    float same_way_angle;
    float wait_time;           /**< Length of one wait. 0 to 600 s. Default 0.75. */
    uint32_t wait_retries;     /**< Waits in a row before it goes round or back. 0 to 1,000. Default 3. */
    uint32_t centering;        /**< A ::cai_centering. Default ::CAI_CENTERING_OFF. */
    float centering_distance;  /**< From a wall to the body's centre. 0 to 100 m. Default 0.75. */
    float centering_dead_band; /**< Error that it lets pass. 0.001 to 10 m. Default 0.04. */
    float centering_range;     /**< A wall further away counts as an opening. 0.1 to 100 m. Default 3. */
    float obstacle_weight;     /**< Scored steering: cost of a wall close by. 0 to 1,000. Default 4. */
    float creature_weight;     /**< Scored steering: cost of a creature close by. 0 to 1,000. Default 2. */
    float goal_weight;   /**< Scored steering: cost of facing away from the goal. 0 to 1,000. Default 1. */
    float jump_distance; /**< Widest gap that it jumps on a route. 0 to 100 m. Default 0. */
    float jump_height;   /**< Highest ledge that it jumps up on a route. 0 to 100 m. Default 0. */
    float jump_drop;     /**< Deepest ledge that it jumps down on a route. 0 to 100 m. Default 0. */
    /** Bits of the layers whose actors and creatures it sees and hears, without reacting. It never notices
     * its own species. Default none. */
    uint32_t notices;
    uint32_t flees_from;   /**< Likewise, and it flees them. Wins over the next two. Default none. */
    uint32_t chases;       /**< Likewise, and it chases them. Wins over the next. Default none. */
    uint32_t investigates; /**< Likewise, and it goes to have a look. Default none. */
    /** Bits of its `ray_mask` that its sight rays keep. Clear those of glass. Default all. */
    uint32_t sight_mask;
    float sight_range;   /**< 0 to 10,000 m. Default 15. */
    float sight_angle;   /**< Of the whole cone, seen from above. 0 to 2π rad. Default 2π/3. */
    float hearing_range; /**< It hears no noise from further off. 0 to 10,000 m. Default 30. */
    /** It joins in when another of its species flees or chases this near. 0 to 10,000 m. Default 5. */
    float alarm_range;
    /** It flees a threat this near, which it sees even behind it. 0 to 10,000 m. Default 6. */
    float flee_distance;
    float calm_time;    /**< Mean time that it watches after it has fled. 0 to 600 s. Default 4. */
    float search_time;  /**< For which it looks round at a last known place. 0 to 600 s. Default 4. */
    float neck_angle;   /**< How far its head turns to each side. 0 to π rad. Default 2. */
    float glance_angle; /**< Of its widest idle glance, times `personality`. 0 to π rad. Default 0.9. */
    uint32_t reserved;  /**< Must be 0. */
} cai_species_desc;

/** Fills `size` bytes of a desc with the defaults, in the world's units. */
CAI_API cai_result CAI_CALL cai_species_desc_init(cai_world *world, cai_species_desc *desc, uint32_t size);

/** The default settings, in the world's units. */
static inline cai_species_desc cai_default_species_desc(cai_world *world) {
    cai_species_desc desc;
    cai_species_desc_init(world, &desc, sizeof desc);
    return desc;
}

/** Makes a species. */
CAI_API cai_result CAI_CALL cai_species_create(cai_world *world, const cai_species_desc *desc,
                                               cai_species *species);

/** Destroys a species. Its creatures take the default tuning, stop, and raise ::CAI_EVENT_ORPHANED. */
CAI_API cai_result CAI_CALL cai_species_destroy(cai_world *world, cai_species species);

/** Reads a species' settings. */
CAI_API cai_result CAI_CALL cai_species_get_desc(cai_world *world, cai_species species,
                                                 cai_species_desc *desc);

/** Changes a species' settings. */
CAI_API cai_result CAI_CALL cai_species_set_desc(cai_world *world, cai_species species,
                                                 const cai_species_desc *desc);

CAI_END_DECLS

#endif
