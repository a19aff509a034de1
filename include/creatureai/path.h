/** @file
 * Node paths, along which followers keep a target company.
 */
#ifndef CREATUREAI_PATH_H
#define CREATUREAI_PATH_H

#include "base.h"

CAI_BEGIN_DECLS

/** A way between two nodes, open in both directions while its level events allow. */
typedef struct cai_link {
    uint32_t from;      /**< Index of a node. */
    uint32_t to;        /**< Index of another node. */
    uint64_t needs_on;  /**< Bit n: level event n must be on. */
    uint64_t needs_off; /**< Bit n: level event n must be off. */
} cai_link;

/** A path's settings. */
typedef struct cai_path_desc {
    uint32_t struct_size; /**< Set by cai_default_path_desc(). */
    /** Switch: with the target out of reach, followers leave by the exit rather than go home. Default off. */
    uint32_t solved;
    uint64_t user_data;    /**< The host's own, repeated in events. Default 0. */
    cai_actor target;      /**< Whom followers keep company. Default null: they stand. */
    cai_herd herd;         /**< The herd that followers join at the exit. Default null: they stop there. */
    uint64_t level_events; /**< Bit n: level event n is on. Default all off. */
    uint32_t start_node;   /**< Index of the followers' home. Default 0. */
    uint32_t exit_node;    /**< Index of the way out. Default ::CAI_NO_INDEX, for the last node. */
    /** Along the path, from the target's projection to each safe spot. 0 to 1,000 m. Default 2. */
    float safe_offset;
    float queue_gap; /**< Between the bodies of followers that queue. 0 to 100 m. Default 0.4. */
    float reach; /**< A target further from the usable path is out of reach. 0.1 to 100,000 m. Default 8. */
    float end_margin;  /**< So is one this far past an end of it. 0 to 100,000 m. Default 3. */
    float hysteresis;  /**< How far inside those limits the target must come back. 0 to 1,000 m. Default 1. */
    uint32_t reserved; /**< Must be 0. */
} cai_path_desc;

/** The point of a path that is nearest to another point. */
typedef struct cai_projection {
    uint32_t struct_size; /**< Set by the caller. */
    uint32_t link;        /**< Index of the link, or ::CAI_NO_INDEX if none is open at the start node. */
    float fraction;       /**< Along that link: 0 at its `from` node, 1 at its `to` node. */
    float distance;       /**< Between the two points, in world units. */
    cai_vec3 point;       /**< On the path. */
} cai_projection;

/** Fills `size` bytes of a desc with the defaults, in the world's units. */
CAI_API cai_result CAI_CALL cai_path_desc_init(cai_world *world, cai_path_desc *desc, uint32_t size);

/** The default settings, in the world's units. */
static inline cai_path_desc cai_default_path_desc(cai_world *world) {
    cai_path_desc desc;
    cai_path_desc_init(world, &desc, sizeof desc);
    return desc;
}

/** Makes a path of at least one node. With NULL links and a `link_count` of 0 it is a chain, in
 * which link n joins nodes n and n + 1. Both arrays are copied. */
CAI_API cai_result CAI_CALL cai_path_create(cai_world *world, const cai_path_desc *desc,
                                            const cai_vec3 *nodes, uint32_t node_count, const cai_link *links,
                                            uint32_t link_count, cai_path *path);

/** Destroys a path. Its followers stop, and raise ::CAI_EVENT_ORPHANED. */
CAI_API cai_result CAI_CALL cai_path_destroy(cai_world *world, cai_path path);

/** Reads a path's settings. A target or herd that was destroyed reads as null. */
CAI_API cai_result CAI_CALL cai_path_get_desc(cai_world *world, cai_path path, cai_path_desc *desc);

/** Changes a path's settings. */
CAI_API cai_result CAI_CALL cai_path_set_desc(cai_world *world, cai_path path, const cai_path_desc *desc);

/** Switches one level event, numbered below ::CAI_MAX_LEVEL_EVENTS. */
CAI_API cai_result CAI_CALL cai_path_set_level_event(cai_world *world, cai_path path, uint32_t level_event,
                                                     uint32_t on);

/** Marks the path's puzzle as solved or not. */
CAI_API cai_result CAI_CALL cai_path_set_solved(cai_world *world, cai_path path, uint32_t solved);

/** Replaces all nodes and links, as in cai_path_create(). The start and exit nodes must still exist.
 * Followers go on from the nearest point. */
CAI_API cai_result CAI_CALL cai_path_set_graph(cai_world *world, cai_path path, const cai_vec3 *nodes,
                                               uint32_t node_count, const cai_link *links,
                                               uint32_t link_count);

/** Moves `count` nodes, from index `first` on. */
CAI_API cai_result CAI_CALL cai_path_move_nodes(cai_world *world, cai_path path, uint32_t first,
                                                const cai_vec3 *positions, uint32_t count);

/** Lists the nodes. */
CAI_API cai_result CAI_CALL cai_path_get_nodes(cai_world *world, cai_path path, cai_vec3 *nodes,
                                               uint32_t capacity, uint32_t *total);

/** Lists the links. */
CAI_API cai_result CAI_CALL cai_path_get_links(cai_world *world, cai_path path, cai_link *links,
                                               uint32_t capacity, uint32_t *total);

/** Projects a point on the links that are open from the start node. */
CAI_API cai_result CAI_CALL cai_path_project(cai_world *world, cai_path path, const cai_vec3 *point,
                                             cai_projection *projection);

CAI_END_DECLS

#endif
