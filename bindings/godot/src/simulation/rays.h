/* Answers the library's rays from the engine's physics. */
#ifndef SIMULATION_RAYS_H
#define SIMULATION_RAYS_H

#include "glue/engine.h"

/* CSG and GridMap colliders cannot be hit until this many physics frames after they were added. */
enum {
    SETTLING_TICKS = 2
};

typedef struct ray_caster {
    gd_object node; /* A RayCast3D, which answers a hit in half the time of intersect_ray(). */
    uint32_t world_mask;
    uint32_t node_mask;
    gd_id *bodies; /* Sorted. Nodes whose colliders rays pass through, apart from those of creatures. */
    struct {
        gd_object collider;
        bool is_level;
    } verdicts[256]; /* Of this tick. */
} ray_caster;

struct simulation;

void prepare_rays(struct simulation *sim, gd_object ray_node, uint32_t mask);
void CAI_CALL cast_ray(void *user, const cai_ray *ray, cai_hit *hit);

/* For qsort() and bsearch() on 64-bit ids. */
int compare_ids(const void *left, const void *right);

#endif
