/** @file
 * Results, vectors, handles, limits and the conventions that all calls share.
 *
 * - **Units.** Lengths are in the world's units, times in seconds, angles in radians. Ranges and
 *   defaults are quoted in metres, and scale with cai_world_desc::units_per_metre.
 * - **Switches** are `uint32_t`: 0 is off and 1 is on. Any other value is refused.
 * - **Failure.** A call that fails changes nothing, and cai_world_get_error() names the cause.
 * - **Structs that start with `struct_size`** may grow. Get one from its `cai_default_*` function,
 *   or from its `*_init` function in other languages. Set `struct_size` before a getter fills one.
 * - **Lists** are copied into the caller's array. `stride` is the `sizeof` of one element as the
 *   caller knows it. `*total` receives the length of the whole list, of which at most `capacity`
 *   elements are written. The array may be NULL when `capacity` is 0, and `total` may be NULL.
 * - **Handles** belong to the world that made them. Zero is null. An id has 53 bits, so it
 *   survives a trip through a double. A destroyed object's id is never valid again.
 */
#ifndef CREATUREAI_BASE_H
#define CREATUREAI_BASE_H

#include <stdint.h>

#define CAI_VERSION_MAJOR 1 /**< Changes only with the soname. */
#define CAI_VERSION_MINOR 1 /**< Grows when something is added. */
#define CAI_VERSION_PATCH 0 /**< Grows when something is mended. */
/** The header's version as one number, to compare with cai_version(). */
#define CAI_VERSION (CAI_VERSION_MAJOR * 10000 + CAI_VERSION_MINOR * 100 + CAI_VERSION_PATCH)

/** @cond */
#if defined(_WIN32) && defined(CAI_BUILDING_SHARED)
#define CAI_API __declspec(dllexport)
#elif defined(CAI_BUILDING_SHARED)
#define CAI_API __attribute__((visibility("default")))
#else
#define CAI_API extern
#endif

#if defined(_WIN32)
#define CAI_CALL __cdecl
#else
#define CAI_CALL
#endif

#ifdef __cplusplus
#define CAI_BEGIN_DECLS extern "C" {
#define CAI_END_DECLS }
#else
#define CAI_BEGIN_DECLS
#define CAI_END_DECLS
#endif
/** @endcond */

CAI_BEGIN_DECLS

/** @name Limits
 * Input beyond a limit is refused. A later version may raise one.
 * @{ */
#define CAI_MAX_CREATURES 4000000  /**< Creatures and actors together, in one world. */
#define CAI_MAX_OBJECTS 1000000    /**< Species, paths, zones or herds in one world, of each kind. */
#define CAI_MAX_PATH_NODES 100000  /**< Nodes in one path. */
#define CAI_MAX_PATH_LINKS 400000  /**< Links in one path. */
#define CAI_MAX_LEVEL_EVENTS 64    /**< Level events of one path. */
#define CAI_MAX_MODIFIERS 4        /**< Modifiers that the host gives to one creature at a time. */
#define CAI_MAX_STEPS_PER_TICK 240 /**< Largest cai_world_desc::max_steps_per_tick. */
/** Largest coordinate, in metres. Movement is fully precise within 8,192 m of the origin. */
#define CAI_MAX_COORDINATE 100000
/** @} */

/** No node, link or place. */
#define CAI_NO_INDEX 0xFFFFFFFFU

/** What a call returns: one of ::cai_result_code. */
typedef int32_t cai_result;

/** Values of ::cai_result. */
enum cai_result_code {
    CAI_OK = 0,                  /**< The call succeeded. */
    CAI_ERROR_ARGUMENT = 1,      /**< A null pointer, NaN, or a value out of range. */
    CAI_ERROR_HANDLE = 2,        /**< A handle is null, dead, or of another kind. */
    CAI_ERROR_OUT_OF_MEMORY = 3, /**< The allocator refused. */
    CAI_ERROR_LIMIT = 4,         /**< The call would pass one of the `CAI_MAX_*` counts. */
    CAI_ERROR_IN_CALLBACK = 5,   /**< The world was called from one of its own callbacks. */
    CAI_ERROR_BUFFER_SIZE = 6,   /**< The caller's buffer is too small. */
    CAI_ERROR_CORRUPT = 7,       /**< A snapshot or route map is truncated or damaged. */
    CAI_ERROR_NEWER_VERSION = 8  /**< A snapshot, route map or struct needs a later library. */
};

/** A point or direction in the host's axes. In 2D, `z` is returned as 0 and read only by a throw. */
typedef struct cai_vec3 {
    float x; /**< First axis. */
    float y; /**< Second axis. */
    float z; /**< Third axis. */
} cai_vec3;

/** A rotation in the host's axes. It is normalised on input, and must not be zero. */
typedef struct cai_quat {
    float x; /**< Vector part. */
    float y; /**< Vector part. */
    float z; /**< Vector part. */
    float w; /**< Scalar part. */
} cai_quat;

/** Holds everything. One thread at a time may use a world; separate worlds share nothing. */
typedef struct cai_world cai_world;

/** Handle of a creature. */
typedef struct cai_creature {
    uint64_t id; /**< Zero is null. */
} cai_creature;

/** Handle of a body that the host moves, such as the player. */
typedef struct cai_actor {
    uint64_t id; /**< Zero is null. */
} cai_actor;

/** Handle of the tuning that creatures share. */
typedef struct cai_species {
    uint64_t id; /**< Zero is null. */
} cai_species;

/** Handle of a node path. */
typedef struct cai_path {
    uint64_t id; /**< Zero is null. */
} cai_path;

/** Handle of a zone. */
typedef struct cai_zone {
    uint64_t id; /**< Zero is null. */
} cai_zone;

/** Handle of a herd. */
typedef struct cai_herd {
    uint64_t id; /**< Zero is null. */
} cai_herd;

/** The kinds of handle. */
enum cai_kind {
    CAI_KIND_NONE = 0,     /**< Null, dead, or not a handle. */
    CAI_KIND_CREATURE = 1, /**< A ::cai_creature. */
    CAI_KIND_ACTOR = 2,    /**< A ::cai_actor. */
    CAI_KIND_SPECIES = 3,  /**< A ::cai_species. */
    CAI_KIND_PATH = 4,     /**< A ::cai_path. */
    CAI_KIND_ZONE = 5,     /**< A ::cai_zone. */
    CAI_KIND_HERD = 6      /**< A ::cai_herd. */
};

/** The running library's version, in the form of ::CAI_VERSION. */
CAI_API uint32_t CAI_CALL cai_version(void);

/** A result's name, such as "CAI_ERROR_HANDLE". Never NULL. */
CAI_API const char *CAI_CALL cai_result_name(cai_result result);

CAI_END_DECLS

#endif
