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

typedef struct entrant {
    const workload *work;
    variant kind;
    figures result;
} entrant;

/* Runs them in turns, so that a noisy machine affects all alike. */
void measure(entrant *entrants, int count);
snapshot_cost measure_snapshots(const workload *work);

#endif
