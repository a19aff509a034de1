/** @file
 * Debug lines, for any renderer to draw. What exactly is drawn may change between versions.
 */
#ifndef CREATUREAI_DEBUG_H
#define CREATUREAI_DEBUG_H

#include "base.h"

CAI_BEGIN_DECLS

/** Bits that choose what to draw. */
enum cai_debug_layer {
    CAI_DEBUG_BODIES = 1,      /**< Outlines and headings of creatures and actors. */
    CAI_DEBUG_RAYS = 2,        /**< The last tick's first 8,192 rays. Needs cai_world_desc::record_rays. */
    CAI_DEBUG_WALLS = 4,       /**< The walls and ledges that each creature remembers. */
    CAI_DEBUG_LINKS = 8,       /**< Path nodes, and open and closed links. */
    CAI_DEBUG_SAFE_SPOTS = 16, /**< Targets' projections, and the spots that followers make for. */
    CAI_DEBUG_PLACES = 32,     /**< Herds' centres, trails and places. */
    CAI_DEBUG_ZONES = 64,      /**< Outlines of zones. */
    CAI_DEBUG_ROUTE_MAP = 128, /**< What has been learned of where creatures can go. */
    CAI_DEBUG_ROUTES = 256,    /**< The route that each creature follows. */
    CAI_DEBUG_SENSES = 512,    /**< Cones of sight, and last known places. */
    CAI_DEBUG_ALL = 0x7FFFFFFF /**< All of these, and any that later versions add. */
};

/** One line to draw. */
typedef struct cai_debug_line {
    cai_vec3 from;   /**< One end. */
    cai_vec3 to;     /**< The other end. */
    uint32_t layer;  /**< The ::cai_debug_layer that it belongs to. */
    uint32_t colour; /**< A suggestion, as 0xRRGGBB. */
} cai_debug_line;

/** Lists the lines of the chosen ::cai_debug_layer bits. */
CAI_API cai_result CAI_CALL cai_world_get_debug_lines(cai_world *world, uint32_t layers,
                                                      cai_debug_line *lines, uint32_t stride,
                                                      uint32_t capacity, uint32_t *total);

CAI_END_DECLS

#endif
