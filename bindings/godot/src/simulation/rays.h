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

typedef struct ray_caster {

    gd_object node; /* A RayCast3D, which answers a hit in half the time of intersect_ray(). */
    uint32_t world_mask;
    uint32_t node_mask;
    gd_id *bodies; /* Sorted. Nodes whose colliders rays pass through, apart from those of creatures. */
    verdict verdicts[256];
} ray_caster;

struct simulation;

/* Call it before any call of the library that casts rays. `node_id` is where the driver, which must be in
 * the tree, keeps its ray node. */
void prepare_rays(struct simulation *sim, gd_id *node_id);

bool belongs_to_level(struct simulation *sim, gd_object collider);
void CAI_CALL cast_ray(void *user, const cai_ray *ray, cai_hit *hit);

/* For qsort() and bsearch() on 64-bit ids. */
int compare_ids(const void *left, const void *right);

#endif
