/* Times crowds in turns, and judges how well they do their work. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include "contender.h"

/* Times are in nanoseconds per creature and tick. */
typedef struct figures {
    double cpu; /* Median, of the ticking thread. */
    double wall;
    double spike;     /* 99th-percentile tick over the median. */
    double overlap;   /* 99th percentile of each creature's worst, as a share of a diameter. */
    double off_place; /* Mean, in metres. NaN for those who have no place. */
    double rays;      /* Per creature and tick, in the second half of the run. */
    double bytes;     /* Per creature. */
    cai_stats halfway;
    cai_stats last;
} figures;

typedef struct entrant {
    const workload *work;
    variant kind;
    figures result;
} entrant;

/* In turns, during each of which one entrant runs. */
typedef struct schedule {
    int turn_ticks;
    int warm_turns;
    int timed_turns;
} schedule;

/* Runs them in turns, so that a noisy machine affects all alike. */
void measure(entrant *entrants, int count, schedule plan);

typedef struct snapshot_cost {
    double save; /* Median nanoseconds per creature. */
    double restore;
    double bytes;
} snapshot_cost;

snapshot_cost measure_snapshots(const workload *work);

#endif
