/* Clocks in nanoseconds, and percentiles. */
#ifndef BENCH_TIMING_H
#define BENCH_TIMING_H

/* Of the calling thread, so it leaves out the time that other programs take. */
double cpu_time(void);
double wall_time(void);

/* Both sort the values. */
double percentile(double *values, int count, int percent);
double median(double *values, int count);

#endif
