/** @file
 * Events: what happened to creatures during a tick.
 *
 * They are ordered by step, then by creature, and stay until the next tick, whatever the host does
 * meanwhile. What a call between ticks causes is reported by the next tick.
 */
#ifndef CREATUREAI_EVENT_H
#define CREATUREAI_EVENT_H

#include "base.h"

CAI_BEGIN_DECLS

/** What happened. Ignore types that you do not know: later versions may add some. */
enum cai_event_type {
    CAI_EVENT_ZONE_ENTERED = 0,   /**< It entered `zone`. */
    CAI_EVENT_ZONE_EXITED = 1,    /**< It left `zone`, or one of the two was destroyed. */
    CAI_EVENT_TRAPPED = 2,        /**< The trap `zone` stopped it. */
    CAI_EVENT_GOAL_REACHED = 3,   /**< The goal `zone` stopped it. */
    CAI_EVENT_MODIFIER_ENDED = 4, /**< The time of the modifier in slot `value` ran out. */
    CAI_EVENT_TURNED = 5,         /**< A walker chose a new direction. `value` is a ::cai_turn. */
    CAI_EVENT_WAITING = 6,        /**< A walker began a wait behind another creature. */
    CAI_EVENT_STUCK = 7,          /**< It has no way, or is held up. Once, until it has moved again. */
    CAI_EVENT_FELL = 8,           /**< It lost the floor. */
    CAI_EVENT_LANDED = 9,         /**< It found the floor again. */
    CAI_EVENT_BLOCKED = 10,       /**< A follower stopped at the closed link `value` of `path`. */
    CAI_EVENT_CORNERED = 11,      /**< A follower, or one that flees, has no room left to give way. */
    CAI_EVENT_OUT_OF_REACH = 12,  /**< A follower's target went out of reach. */
    CAI_EVENT_IN_REACH = 13,      /**< A follower's target came back. */
    CAI_EVENT_RELEASED = 14,      /**< A follower left `path` by the exit, into `herd` unless that is null. */
    CAI_EVENT_LOST = 15,          /**< A member knows no way back to `herd`. */
    CAI_EVENT_FOUND = 16,    /**< A lost member is with `herd` again. `value` is 1 if it was teleported. */
    CAI_EVENT_ARRIVED = 17,  /**< It reached its goal, its target, its path's start or its patrol's end. */
    CAI_EVENT_ORPHANED = 18, /**< Something that it depended on, of the ::cai_kind `value`, was destroyed. */
    CAI_EVENT_BUMPED = 19,   /**< Its body has come to touch `collider`. Unnamed ones raise nothing. */
    CAI_EVENT_CRUSHED = 20,  /**< The level is in its body, with no way out. Once, until it is free. */
    CAI_EVENT_OUT_OF_WORLD = 21, /**< It has left the level downwards. `value` is a ::cai_fall. */
    CAI_EVENT_TOOK_OFF = 22,     /**< It began a jump on its route. ::CAI_EVENT_LANDED ends it. */
    /** It is its turn on the route link whose id is `value`. See cai_creature_finish_link(). */
    CAI_EVENT_LINK_REACHED = 23,
    CAI_EVENT_NOTICED = 24,         /**< It became aware of `subject`, by the ::cai_sense `value`. */
    CAI_EVENT_LOST_SIGHT = 25,      /**< It no longer sees `subject`. One follows each noticing by sight. */
    CAI_EVENT_REACTED = 26,         /**< It began the ::cai_reaction `value` to `subject`. */
    CAI_EVENT_CALMED = 27,          /**< Its reaction is over, and its behaviour goes on. */
    CAI_EVENT_CAUGHT = 28,          /**< It chased `subject` as a reaction, and has it within reach. */
    CAI_EVENT_WAYPOINT_REACHED = 29 /**< A patrol reached the point whose index is `value`. */
};

/** Which way a walker turned. */
enum cai_turn {
    CAI_TURN_LEFT = 1,  /**< To its own left. */
    CAI_TURN_RIGHT = 2, /**< To its own right. */
    CAI_TURN_BACK = 3   /**< Back the way it came. */
};

/** One thing that happened. Its handles may be dead by the time that they are read. */
typedef struct cai_event {
    uint32_t type;             /**< A ::cai_event_type. */
    uint32_t value;            /**< As the type says, else 0. */
    uint64_t step;             /**< Number of the fixed step, counted from the world's first. */
    cai_creature creature;     /**< To whom it happened. */
    uint64_t user_data;        /**< That creature's user data. */
    cai_zone zone;             /**< The zone concerned, or null. */
    cai_path path;             /**< The path that the creature was on, or null. */
    cai_herd herd;             /**< The herd that the creature is in, or null. */
    uint64_t source_user_data; /**< User data of the first of those three that is not null, else 0. */
    cai_vec3 position;         /**< Of the creature's feet. */
    uint32_t reserved;         /**< Always 0. */
    uint64_t collider;         /**< The cai_hit::collider that it bumped into, else 0. */
    uint64_t subject;          /**< Id of the actor or creature that it noticed or reacted to, else 0. */
} cai_event;

/** Lists the last tick's events, skipping the first `first`. `*total` counts them all. */
CAI_API cai_result CAI_CALL cai_world_get_events(cai_world *world, uint32_t first, cai_event *events,
                                                 uint32_t stride, uint32_t capacity, uint32_t *total);

CAI_END_DECLS

#endif
