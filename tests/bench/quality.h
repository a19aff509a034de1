/* How well a crowd does its work at one moment, judged from its positions. */
#ifndef BENCH_QUALITY_H
#define BENCH_QUALITY_H

#include "contender.h"

/* The 99th percentile of each creature's deepest overlap, as a share of a diameter. */
double judge_overlap(contender *runner, const workload *work);

/* Mean distance in metres from the workload's places. NaN if it has none. */
double judge_places(contender *runner, const workload *work, float seconds);

#endif
