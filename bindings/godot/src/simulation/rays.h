/* Answers the library's rays from the engine's physics. */
#ifndef SIMULATION_RAYS_H
#define SIMULATION_RAYS_H

#include "simulation/level.h"

/* CSG, GridMap and tile colliders cannot be hit until this many physics frames after they were added. */
enum {
    SETTLING_TICKS = 2
};

/* What is known of a collider in this tick. */
typedef struct verdict {
    gd_object collider;
    const level_part *part;
    bool is_level;
} verdict;

/* A shape that has been swept. The engine is slow to resize one. */
typedef struct swept_shape {
    float radius, height;
    gd_value resource;
} swept_shape;

typedef struct ray_caster {
    gd_id node_id;  /* A RayCast3D, which answers a hit in half the time of intersect_ray(). */
    gd_object node; /* The same, or NULL while it cannot cast. */
    gd_id shape_node_id;
    swept_shape *shapes;
    uint32_t world_mask;
    uint32_t node_mask;
    gd_id *bodies; /* Sorted. Nodes whose colliders rays pass through, apart from those of creatures. */
    verdict verdicts[256];
} ray_caster;

struct simulation;

/* With physics on its own thread, rays work only in the physics frame. */
bool can_reach_physics(const gd_space *space);

/* Call it before any call of the library that casts rays. */
void prepare_rays(struct simulation *sim);
void free_rays(ray_caster *rays);

bool belongs_to_level(struct simulation *sim, gd_object collider);
void CAI_CALL cast_ray(void *user, const cai_ray *ray, cai_hit *hit);
void CAI_CALL cast_shape(void *user, const cai_ray *ray, cai_hit *hit);

/* For qsort() and bsearch() on 64-bit ids. */
int compare_ids(const void *left, const void *right);

#endif
