/** @file
 * Routes: queries about ways through the level, the links that ways may take, and the learned map.
 *
 * Creatures find their routes without any of this. The library learns the level from rays where a search
 * needs it, and shares what it has learned among bodies of like size.
 */
#ifndef CREATUREAI_ROUTE_H
#define CREATUREAI_ROUTE_H

#include "base.h"

CAI_BEGIN_DECLS

#define CAI_MAX_ROUTE_LINKS 10000     /**< Links in one world. */
#define CAI_MAX_ROUTE_LINK_ID 1000000 /**< Their ids are from 0 to this. */

/** What is known of a route. */
enum cai_route_status {
    CAI_ROUTE_NONE = 0,     /**< The creature is not on a route. */
    CAI_ROUTE_PENDING = 1,  /**< Not known yet. Ask again: the work so far is kept. */
    CAI_ROUTE_COMPLETE = 2, /**< It leads to the goal. */
    CAI_ROUTE_PARTIAL = 3   /**< There is no way to the goal, and it leads as near as it can. */
};

/** How a point of a route is reached from the one before. */
enum cai_route_move {
    CAI_ROUTE_WALK = 0, /**< In a straight line, seen from above. */
    CAI_ROUTE_JUMP = 1, /**< By a jump. */
    CAI_ROUTE_LINK = 2  /**< By the link cai_route_point::link. */
};

/** One corner of a route. */
typedef struct cai_route_point {
    cai_vec3 position; /**< On the floor. */
    uint32_t move;     /**< A ::cai_route_move. */
    uint32_t link;     /**< The id of that link, else 0. */
} cai_route_point;

/** A route as a whole. */
typedef struct cai_route_info {
    uint32_t struct_size; /**< Set by the caller. */
    uint32_t status;      /**< A ::cai_route_status. The other fields count if it is complete or partial. */
    float length;         /**< Of the way from the start to `end`, in world units. */
    cai_vec3 end;         /**< The goal's floor, or the nearest reachable point at which the body has room. */
} cai_route_info;

/** For whom a route is asked.
 *
 * A query casts rays inside the call, with a null cai_ray::creature. It counts against no budget of the
 * world. It adds to the map, even if memory then runs out, so peers in lockstep must make the same queries.
 */
typedef struct cai_route_query {
    uint32_t struct_size; /**< Set by cai_default_route_query(). */
    /** About the most rays that one call casts before it answers ::CAI_ROUTE_PENDING: 0 for as many as it
     * takes, or at least 64. Default 0. */
    uint32_t max_rays;
    cai_species species; /**< Whose size and limits count. Default null, for the default tuning. */
    uint32_t ray_mask;   /**< As cai_creature_desc::ray_mask. Default all. */
    uint32_t layers;     /**< As cai_creature_desc::layers, for zones and links. Default 1. */
} cai_route_query;

/** Fills `size` bytes of a query with the defaults. */
CAI_API cai_result CAI_CALL cai_route_query_init(cai_world *world, cai_route_query *query, uint32_t size);

/** The default query. */
static inline cai_route_query cai_default_route_query(cai_world *world) {
    cai_route_query query;
    cai_route_query_init(world, &query, sizeof query);
    return query;
}

/** Finds the way between two points, and lists its corners, starting with `from`.
 *
 * `info` alone says whether `to` can be reached, and else which point nearest to it can. `query` may be NULL
 * for the default, here and below. */
CAI_API cai_result CAI_CALL cai_route_find(cai_world *world, const cai_route_query *query,
                                           const cai_vec3 *from, const cai_vec3 *to, cai_route_info *info,
                                           cai_route_point *points, uint32_t stride, uint32_t capacity,
                                           uint32_t *total);

/** Chooses a point within `range` of walking from `from`, as `info->end`. The seed decides which. The status
 * is partial if no body can stand at `from`. */
CAI_API cai_result CAI_CALL cai_route_random_point(cai_world *world, const cai_route_query *query,
                                                   const cai_vec3 *from, float range, uint32_t seed,
                                                   cai_route_info *info);

/** Learns all that is within `range` of walking from `from`, ahead of need. `*status` is a
 * ::cai_route_status: partial if no body can stand at `from`, or the area is too large for
 * cai_world_desc::route_kilobytes. */
CAI_API cai_result CAI_CALL cai_route_learn(cai_world *world, const cai_route_query *query,
                                            const cai_vec3 *from, float range, uint32_t *status);

/** Reads the way that a creature follows now, and lists its next corners, starting with its feet. Of a long
 * way it knows up to 20 corners at a time, and fewer if its goal moves. */
CAI_API cai_result CAI_CALL cai_creature_get_route(cai_world *world, cai_creature creature,
                                                   cai_route_info *info, cai_route_point *points,
                                                   uint32_t stride, uint32_t capacity, uint32_t *total);

/** A way that rays cannot find, such as a ladder or a teleporter. */
typedef struct cai_route_link_desc {
    uint32_t struct_size; /**< Set by cai_default_route_link_desc(). */
    cai_vec3 from;        /**< On the floor where it is entered. Default the origin. */
    cai_vec3 to;          /**< On the floor where it is left. Default the origin. */
    uint32_t two_way;     /**< Switch: it may be taken from `to` to `from` too. Default off. */
    /** The walk that it counts as; 0 for the distance between its ends. 0 to 100,000 m. Default 0. */
    float cost;
    /** Switch: the library puts a creature down at the far end at once. Default off: after
     * ::CAI_EVENT_LINK_REACHED the creature waits for cai_creature_finish_link(). */
    uint32_t teleports;
    uint32_t layers; /**< Bits of the layers whose creatures may take it. Default all. */
} cai_route_link_desc;

/** Fills `size` bytes of a desc with the defaults. */
CAI_API cai_result CAI_CALL cai_route_link_desc_init(cai_world *world, cai_route_link_desc *desc,
                                                     uint32_t size);

/** The default settings. */
static inline cai_route_link_desc cai_default_route_link_desc(cai_world *world) {
    cai_route_link_desc desc;
    cai_route_link_desc_init(world, &desc, sizeof desc);
    return desc;
}

/** Declares a link under an id of the host's choice, or changes the one that has this id. */
CAI_API cai_result CAI_CALL cai_route_link_set(cai_world *world, uint32_t id,
                                               const cai_route_link_desc *desc);

/** Reads a link's settings. */
CAI_API cai_result CAI_CALL cai_route_link_get(cai_world *world, uint32_t id, cai_route_link_desc *desc);

/** Removes a link. A creature that is on it goes on from where it is. */
CAI_API cai_result CAI_CALL cai_route_link_remove(cai_world *world, uint32_t id);

/** Ends a creature's ride on a link: puts it down at the far end, and lets the next one on. Until then the
 * host may suspend and teleport it, to show it climbing. */
CAI_API cai_result CAI_CALL cai_creature_finish_link(cai_world *world, cai_creature creature);

/** Writes all that has been learned of the level. With a NULL buffer it only tells the size. */
CAI_API cai_result CAI_CALL cai_route_map_save(cai_world *world, void *buffer, uint64_t capacity,
                                               uint64_t *size);

/** Replaces all that has been learned with what cai_route_map_save() wrote, in a world with the same axes. */
CAI_API cai_result CAI_CALL cai_route_map_load(cai_world *world, const void *buffer, uint64_t size);

/** Forgets all that has been learned, and frees its memory. */
CAI_API cai_result CAI_CALL cai_route_map_clear(cai_world *world);

CAI_END_DECLS

#endif
