// A spatial hash of all bodies that can be met, made anew for each neighbour search. Cells that lie side by
// side along X have buckets side by side, so that a search reads a few unbroken runs of entries.
#ifndef CAI_CROWD_GRID_H
#define CAI_CROWD_GRID_H

#include "body/bodies.h"

#define CAI_TIERS 4

// The most that any of some bodies has, and the heights between which their feet are.
typedef struct cai_census {
    uint32_t count;
    float radius, height, speed;
    float low, high;
    float shortest;
    uint32_t shared_layers; // that all of them are on
} cai_census;

// Bodies of like size and speed share a cell size, so that a giant or a racer slows no search among the
// others.
typedef struct cai_tier {
    cai_census census;
    float cells_per_metre, storeys_per_metre;
    uint32_t buckets; // a power of 2
    uint32_t pitch;   // buckets from a cell to the next along Y
    uint32_t first_bucket;
    bool one_storey;
} cai_tier;

typedef struct cai_chunk_census {
    cai_census tiers[CAI_TIERS];
} cai_chunk_census;

// Entries are sorted by bucket.
typedef struct cai_grid {
    float *x, *y, *vx, *vy, *radius;
    uint32_t *row;
    uint32_t *starts; // by bucket
    cai_chunk_census *chunks;
    cai_tier tiers[CAI_TIERS];
    uint32_t occupied; // a bit for each tier that has bodies
} cai_grid;

bool cai_reserve_grid(cai_memory *memory, cai_grid *grid, uint32_t rows);
void cai_free_grid(cai_grid *grid);

// The passes that fill it, in their order. Those that take a range take a whole chunk, on any thread.
void cai_count_bodies(cai_grid *grid, const cai_bodies *bodies, uint32_t first, uint32_t end);
void cai_plan_grid(cai_grid *grid, const cai_bodies *bodies);
void cai_hash_bodies(cai_grid *grid, const cai_bodies *bodies, uint32_t first, uint32_t end);
void cai_sort_grid(cai_grid *grid, const cai_bodies *bodies);
void cai_copy_bodies(cai_grid *grid, const cai_bodies *bodies, uint32_t first, uint32_t end);

// The offsets keep the numbers positive.
static inline uint32_t cai_cell(const cai_tier *tier, float coordinate) {
    return (uint32_t)(int32_t)(coordinate * tier->cells_per_metre + 1048576);
}

static inline uint32_t cai_storey(const cai_tier *tier, float z) {
    return (uint32_t)(int32_t)((cai_clamp(z, tier->census.low, tier->census.high) - tier->census.low) *
                               tier->storeys_per_metre);
}

// Counted from the tier's first.
static inline uint32_t cai_bucket(const cai_tier *tier, uint32_t cell_x, uint32_t cell_y, uint32_t storey) {
    return ((storey * CAI_GOLDEN >> 8) + cell_y * tier->pitch + cell_x) & (tier->buckets - 1);
}

#endif
