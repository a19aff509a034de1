#include "timing.h"

#include <stdlib.h>
#include <time.h>

static double read_clock(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

double cpu_time(void) {
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

double wall_time(void) {
    return read_clock(CLOCK_MONOTONIC);
}

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double percentile(double *values, int count, int percent) {
    qsort(values, count, sizeof *values, by_value);
    return values[count * percent / 100];
}

double median(double *values, int count) {
    return percentile(values, count, 50);
}
