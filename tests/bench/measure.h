#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include "contender.h"

/* Times are in nanoseconds per creature and tick. */
typedef struct figures {
    double cpu; /* Median, of the ticking thread. */
    double wall;
    double spike;       /* 99th-percentile tick over the median. */
    double overlap;     /* 99th percentile of each creature's worst, as a share of a diameter. */
    double place_error; /* Mean, in metres. */
    double rays;        /* Per creature and tick. */
    double bytes;       /* Per creature. */
} figures;

typedef struct snapshot_cost {
    double save; /* Median nanoseconds per creature. */
    double restore;
    double bytes;
} snapshot_cost;

/* Runs the variants whose bits are set in turns, and fills `results[variant]` for each. */
void measure(const workload *work, unsigned variants, figures *results);
snapshot_cost measure_snapshots(const workload *work);

#endif
