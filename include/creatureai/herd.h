/** @file
 * Herds: creatures that accompany a target, or go to a point, in a pattern.
 */
#ifndef CREATUREAI_HERD_H
#define CREATUREAI_HERD_H

#include "base.h"

CAI_BEGIN_DECLS

/** How a herd's places lie. */
enum cai_pattern {
    CAI_PATTERN_RINGS = 0,  /**< Rings round a middle place. They do not turn with the herd. */
    CAI_PATTERN_GRID = 1,   /**< Rows and files, about as many of each. */
    CAI_PATTERN_WEDGE = 2,  /**< A triangle, tip first. */
    CAI_PATTERN_COLUMN = 3, /**< One behind the other, along the target's trail. */
    CAI_PATTERN_CUSTOM = 4  /**< As given to cai_herd_set_offsets(); further members line up behind. */
};

/** A place of the host's own pattern, from the herd's centre. Each is -1,000 to 1,000 m. */
typedef struct cai_offset {
    float forward; /**< In the herd's direction of travel. */
    float left;    /**< To the herd's left. */
} cai_offset;

/** A herd's settings. */
typedef struct cai_herd_desc {
    uint32_t struct_size; /**< Set by cai_default_herd_desc(). */
    uint32_t pattern;     /**< A ::cai_pattern. Default ::CAI_PATTERN_RINGS. */
    uint64_t user_data;   /**< The host's own, repeated in events. Default 0. */
    cai_actor target;     /**< Whom it accompanies. Default null: members stand unless it is sent. */
    float distance;       /**< From the target to the front of the pattern. 0 to 100 m. Default 2. */
    /** Between neighbouring places. No less than any member's width; 0.04 to 100 m. Default 1. */
    float spacing;
    float min_delay; /**< Shortest reaction time of a member. 0 to 10 s. Default 0.05. */
    float max_delay; /**< Longest reaction time. `min_delay` to 10 s. Default 0.4. */
    /** Trail remembered behind the herd, or more if its single file is longer. A member further back
     * takes a route, or with `teleport_lost` is lost. 1 to 1,000 m. Default 25. */
    float lost_distance;
    uint32_t teleport_lost; /**< Switch: put lost members on free floor near the herd. Default off. */
    /** How far from its place a member grazes while the herd stands. 0 to 100 m. Default 0: it is exactly
     * still. */
    float graze_radius;
    float graze_pause_time; /**< Mean time that it grazes between walks. 0 to 600 s. Default 4. */
} cai_herd_desc;

/** What a herd is doing. */
typedef struct cai_herd_status {
    uint32_t struct_size;  /**< Set by the caller. */
    uint32_t members;      /**< How many it has. */
    uint32_t lost_members; /**< How many of them are lost. */
    uint32_t resting;      /**< Switch: the herd and all members are exactly still. */
    uint32_t narrowed;     /**< Switch: the level leaves no room for the whole pattern. */
    cai_vec3 centre;       /**< Of the pattern, on the floor. */
    cai_vec3 heading;      /**< Level unit vector: the way it last travelled. */
    float speed;           /**< Of the centre, in world units per second. */
    uint32_t sent;         /**< Switch: it was sent to a point, and has not been recalled. */
    uint32_t arrived;      /**< Switch: it has gathered at that point. */
} cai_herd_status;

/** Fills `size` bytes of a desc with the defaults, in the world's units. */
CAI_API cai_result CAI_CALL cai_herd_desc_init(cai_world *world, cai_herd_desc *desc, uint32_t size);

/** The default settings, in the world's units. */
static inline cai_herd_desc cai_default_herd_desc(cai_world *world) {
    cai_herd_desc desc;
    cai_herd_desc_init(world, &desc, sizeof desc);
    return desc;
}

/** Makes an empty herd. */
CAI_API cai_result CAI_CALL cai_herd_create(cai_world *world, const cai_herd_desc *desc, cai_herd *herd);

/** Destroys a herd. Its members stop, and raise ::CAI_EVENT_ORPHANED. */
CAI_API cai_result CAI_CALL cai_herd_destroy(cai_world *world, cai_herd herd);

/** Reads a herd's settings. A target that was destroyed reads as null. */
CAI_API cai_result CAI_CALL cai_herd_get_desc(cai_world *world, cai_herd herd, cai_herd_desc *desc);

/** Changes a herd's settings. */
CAI_API cai_result CAI_CALL cai_herd_set_desc(cai_world *world, cai_herd herd, const cai_herd_desc *desc);

/** Sends a herd to a point, at a ::cai_gait of walk or run. It needs no target. It travels in its pattern,
 * and stays there until it is sent on or recalled. Once all that can come have gathered, the member in the
 * first place raises ::CAI_EVENT_ARRIVED, or ::CAI_EVENT_STUCK if the herd could only get near. */
CAI_API cai_result CAI_CALL cai_herd_go_to(cai_world *world, cai_herd herd, const cai_vec3 *point,
                                           uint32_t gait);

/** Lets a herd that was sent to a point accompany its target again. */
CAI_API cai_result CAI_CALL cai_herd_recall(cai_world *world, cai_herd herd);

/** Sets the places of ::CAI_PATTERN_CUSTOM. The array is copied. */
CAI_API cai_result CAI_CALL cai_herd_set_offsets(cai_world *world, cai_herd herd, const cai_offset *offsets,
                                                 uint32_t count);

/** Lists the places of ::CAI_PATTERN_CUSTOM. */
CAI_API cai_result CAI_CALL cai_herd_get_offsets(cai_world *world, cai_herd herd, cai_offset *offsets,
                                                 uint32_t capacity, uint32_t *total);

/** Lists the members, in the order of their places. */
CAI_API cai_result CAI_CALL cai_herd_get_members(cai_world *world, cai_herd herd, cai_creature *members,
                                                 uint32_t capacity, uint32_t *total);

/** Reads what a herd is doing. */
CAI_API cai_result CAI_CALL cai_herd_get_status(cai_world *world, cai_herd herd, cai_herd_status *status);

/** Works out where `count` members would stand in the open, for an editor's preview. It reads the
 * desc's pattern and spacing; for ::CAI_PATTERN_CUSTOM it gives a column. */
CAI_API cai_result CAI_CALL cai_herd_preview_pattern(cai_world *world, const cai_herd_desc *desc,
                                                     cai_offset *offsets, uint32_t count);

CAI_END_DECLS

#endif
