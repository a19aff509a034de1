// The state of the crowd layer.
#ifndef CAI_CROWD_CROWD_H
#define CAI_CROWD_CROWD_H

#include "body/neighbours.h"

#define CAI_CALM_WALKER (-1.0F)

typedef struct cai_disc {
    cai_vec2 at, velocity;
    float radius;
} cai_disc;

// Entries of about one size, which share a cell size and a table of buckets.
typedef struct cai_tier {
    float radius, speed; // the largest; 0 for an empty tier
    float cells_per_metre;
    uint32_t buckets; // a power of 2
    uint32_t pitch;   // buckets from a cell to the next along Y
    uint32_t first_bucket;
} cai_tier;

#define CAI_FORMATION_TIER 4 // those before it are of bodies
#define CAI_TIERS 5

// What one chunk of rows has to file.
typedef struct cai_filing {
    uint32_t count;
    float speeds[CAI_FORMATION_TIER]; // the highest in each tier
} cai_filing;

// Scratch of the neighbour search, made anew each time: entries sorted by the bucket of their cell.
typedef struct cai_grid {
    float *x, *y, *vx, *vy, *radius;
    uint32_t *row;
    uint32_t *starts;    // by bucket
    cai_filing *filings; // by chunk
    cai_tier tiers[CAI_TIERS];
} cai_grid;

typedef struct cai_crowd {
    cai_grid grid;
    float *precedence;
} cai_crowd;

extern const cai_column cai_crowd_columns[];

#endif
