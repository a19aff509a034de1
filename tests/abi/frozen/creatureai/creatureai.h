/* Written by tests/run abi. Do not edit. */
#ifndef CREATUREAI_CREATUREAI_H
#define CREATUREAI_CREATUREAI_H
#ifndef CREATUREAI_ACTOR_H
#define CREATUREAI_ACTOR_H
#ifndef CREATUREAI_BASE_H
#define CREATUREAI_BASE_H
#include <stdint.h>
#define CAI_VERSION_MAJOR 1
#define CAI_VERSION_MINOR 0
#define CAI_VERSION_PATCH 0
#define CAI_VERSION (CAI_VERSION_MAJOR * 10000 + CAI_VERSION_MINOR * 100 + CAI_VERSION_PATCH)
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
CAI_BEGIN_DECLS
#define CAI_MAX_CREATURES 4000000
#define CAI_MAX_OBJECTS 1000000
#define CAI_MAX_PATH_NODES 100000
#define CAI_MAX_PATH_LINKS 400000
#define CAI_MAX_LEVEL_EVENTS 64
#define CAI_MAX_MODIFIERS 4
#define CAI_MAX_STEPS_PER_TICK 240
#define CAI_MAX_COORDINATE 100000
#define CAI_NO_INDEX 0xFFFFFFFFU
typedef int32_t cai_result;
enum cai_result_code {
    CAI_OK = 0,
    CAI_ERROR_ARGUMENT = 1,
    CAI_ERROR_HANDLE = 2,
    CAI_ERROR_OUT_OF_MEMORY = 3,
    CAI_ERROR_LIMIT = 4,
    CAI_ERROR_IN_CALLBACK = 5,
    CAI_ERROR_BUFFER_SIZE = 6,
    CAI_ERROR_CORRUPT = 7,
    CAI_ERROR_NEWER_VERSION = 8
};
typedef struct cai_vec3 {
    float x;
    float y;
    float z;
} cai_vec3;
typedef struct cai_quat {
    float x;
    float y;
    float z;
    float w;
} cai_quat;
typedef struct cai_world cai_world;
typedef struct cai_creature {
    uint64_t id;
} cai_creature;
typedef struct cai_actor {
    uint64_t id;
} cai_actor;
typedef struct cai_species {
    uint64_t id;
} cai_species;
typedef struct cai_path {
    uint64_t id;
} cai_path;
typedef struct cai_zone {
    uint64_t id;
} cai_zone;
typedef struct cai_herd {
    uint64_t id;
} cai_herd;
enum cai_kind {
    CAI_KIND_NONE = 0,
    CAI_KIND_CREATURE = 1,
    CAI_KIND_ACTOR = 2,
    CAI_KIND_SPECIES = 3,
    CAI_KIND_PATH = 4,
    CAI_KIND_ZONE = 5,
    CAI_KIND_HERD = 6
};
CAI_API uint32_t CAI_CALL cai_version(void);
CAI_API const char *CAI_CALL cai_result_name(cai_result result);
CAI_END_DECLS
#endif
CAI_BEGIN_DECLS
typedef struct cai_actor_desc {
    uint32_t struct_size;
    cai_vec3 position;
    uint64_t user_data;
    float radius;
    float height;
    uint32_t layers;
    uint32_t reserved;
} cai_actor_desc;
CAI_API cai_result CAI_CALL cai_actor_desc_init(cai_world *world, cai_actor_desc *desc, uint32_t size);
static inline cai_actor_desc cai_default_actor_desc(cai_world *world) {
    cai_actor_desc desc;
    cai_actor_desc_init(world, &desc, sizeof desc);
    return desc;
}
CAI_API cai_result CAI_CALL cai_actor_create(cai_world *world, const cai_actor_desc *desc, cai_actor *actor);
CAI_API cai_result CAI_CALL cai_actor_destroy(cai_world *world, cai_actor actor);
CAI_API cai_result CAI_CALL cai_actor_get_desc(cai_world *world, cai_actor actor, cai_actor_desc *desc);
CAI_API cai_result CAI_CALL cai_actor_set_desc(cai_world *world, cai_actor actor, const cai_actor_desc *desc);
CAI_API cai_result CAI_CALL cai_actor_move(cai_world *world, cai_actor actor, const cai_vec3 *position);
CAI_API cai_result CAI_CALL cai_actors_move(cai_world *world, const cai_actor *actors,
                                            const cai_vec3 *positions, uint32_t count);
CAI_API cai_result CAI_CALL cai_actor_teleport(cai_world *world, cai_actor actor, const cai_vec3 *position);
CAI_END_DECLS
#endif
#ifndef CREATUREAI_CREATURE_H
#define CREATUREAI_CREATURE_H
CAI_BEGIN_DECLS
enum cai_behaviour {
    CAI_BEHAVIOUR_WALKER = 0,
    CAI_BEHAVIOUR_FOLLOWER = 1,
    CAI_BEHAVIOUR_HERD = 2,
    CAI_BEHAVIOUR_DIRECTED = 3
};
enum cai_bias {
    CAI_BIAS_NONE = 0,
    CAI_BIAS_LEFT = 1,
    CAI_BIAS_RIGHT = 2
};
enum cai_state {
    CAI_STATE_IDLE = 0,
    CAI_STATE_WALKING = 1,
    CAI_STATE_ROTATING = 2,
    CAI_STATE_CENTERING = 3,
    CAI_STATE_FOLLOWING = 4,
    CAI_STATE_GOING_HOME = 5,
    CAI_STATE_LEAVING = 6,
    CAI_STATE_BLOCKED = 7,
    CAI_STATE_CATCHING_UP = 8,
    CAI_STATE_LOST = 9,
    CAI_STATE_FALLING = 10,
    CAI_STATE_TRAPPED = 11,
    CAI_STATE_AT_GOAL = 12,
    CAI_STATE_SUSPENDED = 13,
    CAI_STATE_FIRST_TAG = 256
};
enum cai_gait {
    CAI_GAIT_IDLE = 0,
    CAI_GAIT_WALK = 1,
    CAI_GAIT_RUN = 2
};
enum cai_pose_flag {
    CAI_POSE_TELEPORTED =
        1,
    CAI_POSE_RESTING = 2
};
typedef struct cai_creature_desc {
    uint32_t struct_size;
    uint32_t bias;
    uint64_t user_data;
    cai_species species;
    cai_path path;
    cai_herd herd;
    cai_vec3 position;
    cai_vec3 heading;
    uint32_t layers;
    uint32_t collides_with;
    uint32_t ray_mask;
    uint32_t steer_only;
    uint32_t suspended;
    uint32_t seed;
} cai_creature_desc;
typedef struct cai_pose {
    cai_creature creature;
    uint64_t user_data;
    cai_vec3 position;
    cai_vec3 heading;
    cai_vec3 floor_normal;
    float speed;
    float turn_rate;
    uint16_t state;
    uint8_t gait;
    uint8_t flags;
} cai_pose;
typedef struct cai_creature_status {
    uint32_t struct_size;
    uint32_t behaviour;
    cai_path path;
    cai_herd herd;
    cai_vec3 destination;
    uint32_t link;
    uint32_t place;
    uint32_t bias;
    uint32_t centering;
    float speed_scale;
} cai_creature_status;
CAI_API cai_result CAI_CALL cai_creature_desc_init(cai_world *world, cai_creature_desc *desc, uint32_t size);
static inline cai_creature_desc cai_default_creature_desc(cai_world *world) {
    cai_creature_desc desc;
    cai_creature_desc_init(world, &desc, sizeof desc);
    return desc;
}
CAI_API cai_result CAI_CALL cai_creature_create(cai_world *world, const cai_creature_desc *desc,
                                                cai_creature *creature);
CAI_API cai_result CAI_CALL cai_creature_destroy(cai_world *world, cai_creature creature);
CAI_API cai_result CAI_CALL cai_creature_get_desc(cai_world *world, cai_creature creature,
                                                  cai_creature_desc *desc);
CAI_API cai_result CAI_CALL cai_creature_set_desc(cai_world *world, cai_creature creature,
                                                  const cai_creature_desc *desc);
CAI_API cai_result CAI_CALL cai_creature_walk(cai_world *world, cai_creature creature);
CAI_API cai_result CAI_CALL cai_creature_follow(cai_world *world, cai_creature creature, cai_path path);
CAI_API cai_result CAI_CALL cai_creature_join(cai_world *world, cai_creature creature, cai_herd herd);
CAI_API cai_result CAI_CALL cai_creature_go_to(cai_world *world, cai_creature creature, const cai_vec3 *point,
                                               uint32_t gait);
CAI_API cai_result CAI_CALL cai_creature_stop(cai_world *world, cai_creature creature);
CAI_API cai_result CAI_CALL cai_creature_teleport(cai_world *world, cai_creature creature,
                                                  const cai_vec3 *position, const cai_vec3 *heading);
CAI_API cai_result CAI_CALL cai_creature_push(cai_world *world, cai_creature creature,
                                              const cai_vec3 *velocity);
CAI_API cai_result CAI_CALL cai_creature_carry(cai_world *world, cai_creature creature,
                                               const cai_vec3 *offset, float turn);
CAI_API cai_result CAI_CALL cai_creatures_get_wanted_velocities(cai_world *world,
                                                                const cai_creature *creatures,
                                                                cai_vec3 *velocities, uint32_t count);
CAI_API cai_result CAI_CALL cai_creatures_report_positions(cai_world *world, const cai_creature *creatures,
                                                           const cai_vec3 *positions, uint32_t count);
CAI_API cai_result CAI_CALL cai_world_get_poses(cai_world *world, cai_pose *poses, uint32_t stride,
                                                uint32_t capacity, uint32_t *total);
CAI_API cai_result CAI_CALL cai_creatures_get_poses(cai_world *world, const cai_creature *creatures,
                                                    cai_pose *poses, uint32_t stride, uint32_t count);
static inline cai_result cai_creature_get_pose(cai_world *world, cai_creature creature, cai_pose *pose) {
    return cai_creatures_get_poses(world, &creature, pose, sizeof *pose, 1);
}
CAI_API cai_result CAI_CALL cai_creature_get_status(cai_world *world, cai_creature creature,
                                                    cai_creature_status *status);
CAI_END_DECLS
#endif
#ifndef CREATUREAI_DEBUG_H
#define CREATUREAI_DEBUG_H
CAI_BEGIN_DECLS
enum cai_debug_layer {
    CAI_DEBUG_BODIES = 1,
    CAI_DEBUG_RAYS = 2,
    CAI_DEBUG_WALLS = 4,
    CAI_DEBUG_LINKS = 8,
    CAI_DEBUG_SAFE_SPOTS = 16,
    CAI_DEBUG_PLACES = 32,
    CAI_DEBUG_ZONES = 64,
    CAI_DEBUG_ALL = 0x7FFFFFFF
};
typedef struct cai_debug_line {
    cai_vec3 from;
    cai_vec3 to;
    uint32_t layer;
    uint32_t colour;
} cai_debug_line;
CAI_API cai_result CAI_CALL cai_world_get_debug_lines(cai_world *world, uint32_t layers,
                                                      cai_debug_line *lines, uint32_t stride,
                                                      uint32_t capacity, uint32_t *total);
CAI_END_DECLS
#endif
#ifndef CREATUREAI_EVENT_H
#define CREATUREAI_EVENT_H
CAI_BEGIN_DECLS
enum cai_event_type {
    CAI_EVENT_ZONE_ENTERED = 0,
    CAI_EVENT_ZONE_EXITED = 1,
    CAI_EVENT_TRAPPED = 2,
    CAI_EVENT_GOAL_REACHED = 3,
    CAI_EVENT_MODIFIER_ENDED = 4,
    CAI_EVENT_TURNED = 5,
    CAI_EVENT_WAITING = 6,
    CAI_EVENT_STUCK = 7,
    CAI_EVENT_FELL = 8,
    CAI_EVENT_LANDED = 9,
    CAI_EVENT_BLOCKED = 10,
    CAI_EVENT_CORNERED = 11,
    CAI_EVENT_OUT_OF_REACH = 12,
    CAI_EVENT_IN_REACH = 13,
    CAI_EVENT_RELEASED = 14,
    CAI_EVENT_LOST = 15,
    CAI_EVENT_FOUND = 16,
    CAI_EVENT_ARRIVED = 17,
    CAI_EVENT_ORPHANED = 18
};
enum cai_turn {
    CAI_TURN_LEFT = 1,
    CAI_TURN_RIGHT = 2,
    CAI_TURN_BACK = 3
};
typedef struct cai_event {
    uint32_t type;
    uint32_t value;
    uint64_t step;
    cai_creature creature;
    uint64_t user_data;
    cai_zone zone;
    cai_path path;
    cai_herd herd;
    uint64_t source_user_data;
    cai_vec3 position;
    uint32_t reserved;
} cai_event;
CAI_API cai_result CAI_CALL cai_world_get_events(cai_world *world, uint32_t first, cai_event *events,
                                                 uint32_t stride, uint32_t capacity, uint32_t *total);
CAI_END_DECLS
#endif
#ifndef CREATUREAI_HERD_H
#define CREATUREAI_HERD_H
CAI_BEGIN_DECLS
enum cai_pattern {
    CAI_PATTERN_RINGS = 0,
    CAI_PATTERN_GRID = 1,
    CAI_PATTERN_WEDGE = 2,
    CAI_PATTERN_COLUMN = 3,
    CAI_PATTERN_CUSTOM = 4
};
typedef struct cai_offset {
    float forward;
    float left;
} cai_offset;
typedef struct cai_herd_desc {
    uint32_t struct_size;
    uint32_t pattern;
    uint64_t user_data;
    cai_actor target;
    float distance;
    float spacing;
    float min_delay;
    float max_delay;
    float lost_distance;
    uint32_t teleport_lost;
} cai_herd_desc;
typedef struct cai_herd_status {
    uint32_t struct_size;
    uint32_t members;
    uint32_t lost_members;
    uint32_t resting;
    uint32_t narrowed;
    cai_vec3 centre;
    cai_vec3 heading;
    float speed;
} cai_herd_status;
CAI_API cai_result CAI_CALL cai_herd_desc_init(cai_world *world, cai_herd_desc *desc, uint32_t size);
static inline cai_herd_desc cai_default_herd_desc(cai_world *world) {
    cai_herd_desc desc;
    cai_herd_desc_init(world, &desc, sizeof desc);
    return desc;
}
CAI_API cai_result CAI_CALL cai_herd_create(cai_world *world, const cai_herd_desc *desc, cai_herd *herd);
CAI_API cai_result CAI_CALL cai_herd_destroy(cai_world *world, cai_herd herd);
CAI_API cai_result CAI_CALL cai_herd_get_desc(cai_world *world, cai_herd herd, cai_herd_desc *desc);
CAI_API cai_result CAI_CALL cai_herd_set_desc(cai_world *world, cai_herd herd, const cai_herd_desc *desc);
CAI_API cai_result CAI_CALL cai_herd_set_offsets(cai_world *world, cai_herd herd, const cai_offset *offsets,
                                                 uint32_t count);
CAI_API cai_result CAI_CALL cai_herd_get_offsets(cai_world *world, cai_herd herd, cai_offset *offsets,
                                                 uint32_t capacity, uint32_t *total);
CAI_API cai_result CAI_CALL cai_herd_get_members(cai_world *world, cai_herd herd, cai_creature *members,
                                                 uint32_t capacity, uint32_t *total);
CAI_API cai_result CAI_CALL cai_herd_get_status(cai_world *world, cai_herd herd, cai_herd_status *status);
CAI_API cai_result CAI_CALL cai_herd_preview_pattern(cai_world *world, const cai_herd_desc *desc,
                                                     cai_offset *offsets, uint32_t count);
CAI_END_DECLS
#endif
#ifndef CREATUREAI_MODIFIER_H
#define CREATUREAI_MODIFIER_H
CAI_BEGIN_DECLS
enum cai_override {
    CAI_OVERRIDE_BIAS = 1,
    CAI_OVERRIDE_CENTERING = 2,
    CAI_OVERRIDE_SPEED = 4,
    CAI_OVERRIDE_DIRECTION = 8,
    CAI_OVERRIDE_STAND_STILL = 16,
    CAI_OVERRIDE_AVOID_LEDGES = 32,
    CAI_OVERRIDE_TAG = 64
};
typedef struct cai_modifier {
    uint32_t struct_size;
    uint32_t overrides;
    int32_t priority;
    uint32_t bias;
    uint32_t centering;
    float centering_distance;
    float speed_scale;
    cai_vec3 direction;
    uint32_t stand_still;
    uint32_t avoid_ledges;
    uint32_t tag;
} cai_modifier;
CAI_API cai_result CAI_CALL cai_modifier_init(cai_world *world, cai_modifier *modifier, uint32_t size);
static inline cai_modifier cai_default_modifier(cai_world *world) {
    cai_modifier modifier;
    cai_modifier_init(world, &modifier, sizeof modifier);
    return modifier;
}
#define CAI_UNTIL_REMOVED (-1.0F)
CAI_API cai_result CAI_CALL cai_creature_set_modifier(cai_world *world, cai_creature creature, uint32_t slot,
                                                      const cai_modifier *modifier, float seconds);
CAI_API cai_result CAI_CALL cai_creature_get_modifier(cai_world *world, cai_creature creature, uint32_t slot,
                                                      cai_modifier *modifier, float *seconds);
CAI_API cai_result CAI_CALL cai_creature_remove_modifier(cai_world *world, cai_creature creature,
                                                         uint32_t slot);
CAI_API cai_result CAI_CALL cai_creature_clear_modifiers(cai_world *world, cai_creature creature);
CAI_END_DECLS
#endif
#ifndef CREATUREAI_PATH_H
#define CREATUREAI_PATH_H
CAI_BEGIN_DECLS
typedef struct cai_link {
    uint32_t from;
    uint32_t to;
    uint64_t needs_on;
    uint64_t needs_off;
} cai_link;
typedef struct cai_path_desc {
    uint32_t struct_size;
    uint32_t
        solved;
    uint64_t user_data;
    cai_actor target;
    cai_herd herd;
    uint64_t level_events;
    uint32_t start_node;
    uint32_t exit_node;
    float safe_offset;
    float queue_gap;
    float reach;
    float end_margin;
    float hysteresis;
    uint32_t reserved;
} cai_path_desc;
typedef struct cai_projection {
    uint32_t struct_size;
    uint32_t link;
    float fraction;
    float distance;
    cai_vec3 point;
} cai_projection;
CAI_API cai_result CAI_CALL cai_path_desc_init(cai_world *world, cai_path_desc *desc, uint32_t size);
static inline cai_path_desc cai_default_path_desc(cai_world *world) {
    cai_path_desc desc;
    cai_path_desc_init(world, &desc, sizeof desc);
    return desc;
}
CAI_API cai_result CAI_CALL cai_path_create(cai_world *world, const cai_path_desc *desc,
                                            const cai_vec3 *nodes, uint32_t node_count, const cai_link *links,
                                            uint32_t link_count, cai_path *path);
CAI_API cai_result CAI_CALL cai_path_destroy(cai_world *world, cai_path path);
CAI_API cai_result CAI_CALL cai_path_get_desc(cai_world *world, cai_path path, cai_path_desc *desc);
CAI_API cai_result CAI_CALL cai_path_set_desc(cai_world *world, cai_path path, const cai_path_desc *desc);
CAI_API cai_result CAI_CALL cai_path_set_level_event(cai_world *world, cai_path path, uint32_t level_event,
                                                     uint32_t on);
CAI_API cai_result CAI_CALL cai_path_set_solved(cai_world *world, cai_path path, uint32_t solved);
CAI_API cai_result CAI_CALL cai_path_set_graph(cai_world *world, cai_path path, const cai_vec3 *nodes,
                                               uint32_t node_count, const cai_link *links,
                                               uint32_t link_count);
CAI_API cai_result CAI_CALL cai_path_move_nodes(cai_world *world, cai_path path, uint32_t first,
                                                const cai_vec3 *positions, uint32_t count);
CAI_API cai_result CAI_CALL cai_path_get_nodes(cai_world *world, cai_path path, cai_vec3 *nodes,
                                               uint32_t capacity, uint32_t *total);
CAI_API cai_result CAI_CALL cai_path_get_links(cai_world *world, cai_path path, cai_link *links,
                                               uint32_t capacity, uint32_t *total);
CAI_API cai_result CAI_CALL cai_path_project(cai_world *world, cai_path path, const cai_vec3 *point,
                                             cai_projection *projection);
CAI_END_DECLS
#endif
#ifndef CREATUREAI_RAY_H
#define CREATUREAI_RAY_H
CAI_BEGIN_DECLS
enum cai_ray_purpose {
    CAI_RAY_WALL = 0,
    CAI_RAY_GROUND = 1,
    CAI_RAY_STEER = 2,
    CAI_RAY_HERD = 3
};
typedef struct cai_ray {
    uint32_t struct_size;
    uint32_t purpose;
    cai_creature creature;
    uint64_t user_data;
    cai_vec3 origin;
    cai_vec3 direction;
    float length;
    uint32_t mask;
} cai_ray;
enum cai_hit_status {
    CAI_HIT_NONE = 0,
    CAI_HIT_SURFACE = 1,
    CAI_HIT_UNAVAILABLE = 2
};
typedef struct cai_hit {
    uint32_t struct_size;
    uint32_t status;
    float distance;
    cai_vec3 normal;
} cai_hit;
typedef void(CAI_CALL *cai_raycast_fn)(void *user, const cai_ray *ray, cai_hit *hit);
CAI_END_DECLS
#endif
#ifndef CREATUREAI_SNAPSHOT_H
#define CREATUREAI_SNAPSHOT_H
CAI_BEGIN_DECLS
CAI_API cai_result CAI_CALL cai_world_save(cai_world *world, void *buffer, uint64_t capacity, uint64_t *size);
CAI_API cai_result CAI_CALL cai_world_restore(cai_world *world, const void *buffer, uint64_t size);
CAI_API cai_result CAI_CALL cai_world_get_hash(cai_world *world, uint64_t *hash);
CAI_END_DECLS
#endif
#ifndef CREATUREAI_SPECIES_H
#define CREATUREAI_SPECIES_H
CAI_BEGIN_DECLS
enum cai_steering {
    CAI_STEERING_FAN = 0,
    CAI_STEERING_SCORED = 1
};
enum cai_centering {
    CAI_CENTERING_OFF = 0,
    CAI_CENTERING_MIDDLE = 1,
    CAI_CENTERING_LEFT_WALL = 2,
    CAI_CENTERING_RIGHT_WALL = 3,
    CAI_CENTERING_CLEAR = 4
};
typedef struct cai_species_desc {
    uint32_t struct_size;
    float radius;
    uint64_t user_data;
    float height;
    float walk_speed;
    float run_speed;
    float acceleration;
    float turn_rate;
    float step_height;
    float max_drop;
    float max_slope;
    float gravity;
    uint32_t avoid_ledges;
    float personality;
    uint32_t steering;
    float look_ahead;
    uint32_t fan_rays;
    float fan_range;
    float turn_snap;
    float same_way_angle;
    float wait_time;
    uint32_t wait_retries;
    uint32_t centering;
    float centering_distance;
    float centering_dead_band;
    float centering_range;
    float obstacle_weight;
    float creature_weight;
    float goal_weight;
} cai_species_desc;
CAI_API cai_result CAI_CALL cai_species_desc_init(cai_world *world, cai_species_desc *desc, uint32_t size);
static inline cai_species_desc cai_default_species_desc(cai_world *world) {
    cai_species_desc desc;
    cai_species_desc_init(world, &desc, sizeof desc);
    return desc;
}
CAI_API cai_result CAI_CALL cai_species_create(cai_world *world, const cai_species_desc *desc,
                                               cai_species *species);
CAI_API cai_result CAI_CALL cai_species_destroy(cai_world *world, cai_species species);
CAI_API cai_result CAI_CALL cai_species_get_desc(cai_world *world, cai_species species,
                                                 cai_species_desc *desc);
CAI_API cai_result CAI_CALL cai_species_set_desc(cai_world *world, cai_species species,
                                                 const cai_species_desc *desc);
CAI_END_DECLS
#endif
#ifndef CREATUREAI_WORLD_H
#define CREATUREAI_WORLD_H
CAI_BEGIN_DECLS
enum cai_axes {
    CAI_AXES_Y_UP_RIGHT_HANDED = 0,
    CAI_AXES_Y_UP_LEFT_HANDED = 1,
    CAI_AXES_Z_UP_RIGHT_HANDED = 2,
    CAI_AXES_Z_UP_LEFT_HANDED = 3,
    CAI_AXES_2D_Y_UP = 4,
    CAI_AXES_2D_Y_DOWN = 5
};
typedef void *(CAI_CALL *cai_allocate_fn)(void *user, uint64_t size);
typedef void(CAI_CALL *cai_release_fn)(void *user, void *block, uint64_t size);
typedef void(CAI_CALL *cai_task_fn)(void *context, uint32_t first, uint32_t end);
typedef void(CAI_CALL *cai_parallel_for_fn)(void *user, cai_task_fn task, void *context, uint32_t count);
typedef struct cai_message {
    char text[256];
} cai_message;
typedef struct cai_world_desc {
    uint32_t struct_size;
    uint32_t axes;
    float units_per_metre;
    float step_rate;
    uint32_t max_steps_per_tick;
    uint32_t flat;
    uint32_t ray_budget;
    uint32_t raycast_thread_safe;
    uint32_t record_rays;
    uint32_t reserved;
    uint64_t seed;
    cai_raycast_fn raycast;
    void *raycast_user;
    cai_parallel_for_fn parallel_for;
    void *parallel_for_user;
    cai_allocate_fn allocate;
    cai_release_fn release;
    void *allocator_user;
    cai_message *failure;
} cai_world_desc;
typedef struct cai_stats {
    uint32_t struct_size;
    uint32_t creatures;
    uint32_t resting_creatures;
    uint32_t reserved;
    uint64_t bytes;
    uint64_t steps;
    uint64_t dropped_steps;
    uint64_t wall_rays;
    uint64_t ground_rays;
    uint64_t steer_rays;
    uint64_t herd_rays;
    uint64_t deferred_rays;
    uint64_t unavailable_answers;
    uint64_t invalid_answers;
    uint64_t neighbour_overflows;
    uint64_t zone_overflows;
} cai_stats;
CAI_API cai_result CAI_CALL cai_world_desc_init(cai_world_desc *desc, uint32_t size);
static inline cai_world_desc cai_default_world_desc(void) {
    cai_world_desc desc;
    cai_world_desc_init(&desc, sizeof desc);
    return desc;
}
CAI_API cai_result CAI_CALL cai_world_create(const cai_world_desc *desc, cai_world **world);
CAI_API cai_result CAI_CALL cai_world_destroy(cai_world *world);
CAI_API cai_result CAI_CALL cai_world_get_desc(cai_world *world, cai_world_desc *desc);
CAI_API cai_result CAI_CALL cai_world_set_desc(cai_world *world, const cai_world_desc *desc);
CAI_API const char *CAI_CALL cai_world_get_error(const cai_world *world);
CAI_API cai_result CAI_CALL cai_world_reserve(cai_world *world, uint32_t creatures, uint32_t events);
CAI_API cai_result CAI_CALL cai_tick(cai_world *world, float seconds);
CAI_API cai_result CAI_CALL cai_world_announce_change(cai_world *world, const cai_vec3 *low,
                                                      const cai_vec3 *high);
CAI_API cai_result CAI_CALL cai_world_shift_origin(cai_world *world, const cai_vec3 *offset);
CAI_API uint32_t CAI_CALL cai_world_get_kind(const cai_world *world, uint64_t id);
CAI_API cai_result CAI_CALL cai_world_get_ids(cai_world *world, uint32_t kind, uint64_t *ids,
                                              uint32_t capacity, uint32_t *total);
CAI_API cai_result CAI_CALL cai_world_get_stats(cai_world *world, cai_stats *stats);
CAI_END_DECLS
#endif
#ifndef CREATUREAI_ZONE_H
#define CREATUREAI_ZONE_H
CAI_BEGIN_DECLS
enum cai_shape {
    CAI_SHAPE_BOX = 0,
    CAI_SHAPE_SPHERE = 1
};
enum cai_zone_role {
    CAI_ZONE_MODIFIER = 0,
    CAI_ZONE_TRAP = 1,
    CAI_ZONE_GOAL = 2
};
typedef struct cai_zone_desc {
    uint32_t struct_size;
    uint32_t role;
    uint64_t user_data;
    uint32_t shape;
    cai_vec3 position;
    cai_quat rotation;
    cai_vec3 half_size;
    float radius;
    uint32_t enabled;
    uint32_t lasting;
    uint32_t affects;
    uint32_t reserved;
} cai_zone_desc;
CAI_API cai_result CAI_CALL cai_zone_desc_init(cai_world *world, cai_zone_desc *desc, uint32_t size);
static inline cai_zone_desc cai_default_zone_desc(cai_world *world) {
    cai_zone_desc desc;
    cai_zone_desc_init(world, &desc, sizeof desc);
    return desc;
}
CAI_API cai_result CAI_CALL cai_zone_create(cai_world *world, const cai_zone_desc *desc,
                                            const cai_modifier *modifier, cai_zone *zone);
CAI_API cai_result CAI_CALL cai_zone_destroy(cai_world *world, cai_zone zone);
CAI_API cai_result CAI_CALL cai_zone_get_desc(cai_world *world, cai_zone zone, cai_zone_desc *desc);
CAI_API cai_result CAI_CALL cai_zone_set_desc(cai_world *world, cai_zone zone, const cai_zone_desc *desc);
CAI_API cai_result CAI_CALL cai_zone_get_modifier(cai_world *world, cai_zone zone, cai_modifier *modifier);
CAI_API cai_result CAI_CALL cai_zone_set_modifier(cai_world *world, cai_zone zone,
                                                  const cai_modifier *modifier);
CAI_END_DECLS
#endif
#endif
