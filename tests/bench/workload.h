/* The crowds that both libraries are given. */
#ifndef BENCH_WORKLOAD_H
#define BENCH_WORKLOAD_H

#include <creatureai/creatureai.h>

CAI_BEGIN_DECLS

#include "scenes/tiles.h"

#define TICKS_PER_SECOND 60
#define TICK (1.0F / TICKS_PER_SECOND)
#define RADIUS 0.4F
#define HEIGHT 1.1F
#define TOP_SPEED 3.5F
#define HERD_SIZE 25
#define SPACING 1.2F
#define STOREY_HEIGHT 3.0F

typedef enum layout {
    LAYOUT_CIRCLES,
    LAYOUT_RESTING,
    LAYOUT_ROOMS,
    LAYOUT_HORDE,
    /* Walkers from here on. */
    LAYOUT_WALKERS,
    LAYOUT_STOREYS,
    LAYOUT_CHANGES
} layout;

typedef struct workload {
    const char *name;
    layout kind;
    int creatures;
    float pitch; /* Between the circles' centres, in metres. */
} workload;

static inline bool workload_has_walkers(const workload *work) {
    return work->kind >= LAYOUT_WALKERS;
}

/* Of one storey. Has no cells for open ground. */
tile_map workload_level(const workload *work);
cai_vec3 workload_start(const workload *work, int creature);

int workload_target_count(const workload *work);
int workload_target_of(const workload *work, int creature);
cai_vec3 workload_target(const workload *work, int target, float seconds);

/* Where a target's herd or horde belongs. Both libraries are judged against this. */
cai_vec3 workload_centre(const workload *work, int target, float seconds);
/* From that centre to a place of the pattern. Zero in a horde. */
cai_vec3 workload_offset(const workload *work, int place);

CAI_END_DECLS

#endif
