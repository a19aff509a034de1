/* The work that both libraries are given. */
#ifndef BENCH_WORKLOAD_H
#define BENCH_WORKLOAD_H

#include <creatureai/creatureai.h>

CAI_BEGIN_DECLS

#include "scenes/tiles.h"

#define TICK (1.0F / 60)
#define RADIUS 0.4F
#define TOP_SPEED 3.5F
#define HERD_SIZE 25
#define SPACING 1.2F

typedef enum layout {
    LAYOUT_CIRCLES,
    LAYOUT_RESTING,
    LAYOUT_ROOMS,
    LAYOUT_WALKERS
} layout;

typedef struct workload {
    const char *name;
    layout kind;
    int creatures;
    float pitch; /* Between the circles' centres, in metres. */
} workload;

/* Has no cells for open ground. */
tile_map workload_level(const workload *work);
cai_vec3 workload_start(const workload *work, int creature);
cai_vec3 workload_target(const workload *work, int herd, float seconds);

CAI_END_DECLS

#endif
