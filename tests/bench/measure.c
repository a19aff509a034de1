#include "measure.h"

#include "pool.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

#define TURN 30 /* Ticks that one contender runs before the next has its turn. */
#define WARM_TURNS 12
#define TIMED_TURNS 16
#define WALKER_TURNS 4 /* To warm up, and again to be timed: walkers have no pattern to find first. */
#define SETTLING_TICKS 600
#define SAMPLES (TIMED_TURNS * TURN)

typedef struct record {
    contender *runner;
    double cpu[SAMPLES];
    double wall[SAMPLES];
    double overlap[TIMED_TURNS];
    double place_error;
    cai_stats warm;
} record;

static double now(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static int by_x(const void *a, const void *b) {
    return by_value(&(double){((const cai_vec3 *)a)->x}, &(double){((const cai_vec3 *)b)->x});
}

static double percentile(double *values, int count, int percent) {
    qsort(values, count, sizeof *values, by_value);
    return values[count * percent / 100];
}

static void judge(record *self, int count, int turn) {
    cai_vec3 *points = new_array(count, sizeof *points);
    double *overlaps = new_array(count, sizeof *overlaps);
    for (int i = 0; i < count; i++) {
        points[i] = self->runner->position(self->runner, i);
        cai_vec3 place = self->runner->place(self->runner, i);
        self->place_error += hypotf(place.x - points[i].x, place.z - points[i].z) / (double)count;
    }
    qsort(points, count, sizeof *points, by_x);
    for (int i = 0; i < count; i++) {
        for (int j = i + 1; j < count && points[j].x - points[i].x < 2 * RADIUS; j++) {
            if (fabsf(points[j].z - points[i].z) < 2 * RADIUS) {
                double overlap =
                    1 - hypotf(points[j].x - points[i].x, points[j].z - points[i].z) / (2 * RADIUS);
                overlaps[i] = fmax(overlaps[i], overlap);
                overlaps[j] = fmax(overlaps[j], overlap);
            }
        }
    }
    self->overlap[turn] = percentile(overlaps, count, 99);
    free(points);
    free(overlaps);
}

static cai_stats stats_of(const contender *runner) {
    cai_stats stats = {.struct_size = sizeof stats};
    if (runner->world) {
        must(runner->world, cai_world_get_stats(runner->world, &stats));
    }
    return stats;
}

static double rays_in(cai_stats stats) {
    return (double)(stats.wall_rays + stats.ground_rays + stats.steer_rays + stats.herd_rays);
}

/* Turns before 0 warm up. */
static void take_turn(record *self, int turn, bool threaded) {
    if (turn == 0) {
        self->warm = stats_of(self->runner);
    }
    if (threaded) {
        pool_start();
    }
    for (int tick = turn * TURN; tick < (turn + 1) * TURN; tick++) {
        double cpu = now(CLOCK_THREAD_CPUTIME_ID);
        double wall = now(CLOCK_MONOTONIC);
        self->runner->tick(self->runner, (float)(WARM_TURNS * TURN + tick + 1) * TICK);
        if (turn >= 0) {
            self->wall[tick] = now(CLOCK_MONOTONIC) - wall;
            self->cpu[tick] = now(CLOCK_THREAD_CPUTIME_ID) - cpu;
        }
    }
    if (threaded) {
        pool_stop();
    }
}

/* The median of the turns' means. That of single ticks would leave out work done every few ticks. */
static double typical(const double *ticks, int turns) {
    double means[SAMPLES / TURN] = {0};
    for (int tick = 0; tick < turns * TURN; tick++) {
        means[tick / TURN] += ticks[tick] / TURN;
    }
    return percentile(means, turns, 50);
}

static figures sum_up(record *self, int count, int turns) {
    cai_stats stats = stats_of(self->runner);
    int samples = turns * TURN;
    double cpu = typical(self->cpu, turns);
    double median = percentile(self->cpu, samples, 50);
    return (figures){
        .cpu = cpu / count,
        .wall = typical(self->wall, turns) / count,
        .spike = percentile(self->cpu, samples, 99) / median,
        .overlap = percentile(self->overlap, turns, 50),
        .place_error = self->place_error / turns,
        .rays = (rays_in(stats) - rays_in(self->warm)) / count / samples,
        .bytes = (double)stats.bytes / count,
    };
}

void measure(entrant *entrants, int count) {
    bool walkers = entrants->work->kind == LAYOUT_WALKERS;
    int turns = walkers ? WALKER_TURNS : TIMED_TURNS;
    record *records = new_array(count, sizeof *records);
    for (int i = 0; i < count; i++) {
        const workload *work = entrants[i].work;
        records[i].runner =
            entrants[i].kind == PEER ? peer_create(work) : ours_create(work, entrants[i].kind);
        for (int tick = 0; work->kind == LAYOUT_RESTING && tick < SETTLING_TICKS; tick++) {
            records[i].runner->tick(records[i].runner, 0);
        }
    }
    for (int turn = walkers ? -WALKER_TURNS : -WARM_TURNS; turn < turns; turn++) {
        for (int i = 0; i < count; i++) {
            take_turn(&records[i], turn, entrants[i].kind == OURS_TWO_THREADS);
            if (turn >= 0) {
                judge(&records[i], entrants[i].work->creatures, turn);
            }
        }
    }
    for (int i = 0; i < count; i++) {
        entrants[i].result = sum_up(&records[i], entrants[i].work->creatures, turns);
        records[i].runner->destroy(records[i].runner);
    }
    free(records);
}

snapshot_cost measure_snapshots(const workload *work) {
    record self = {.runner = ours_create(work, OURS_FLAT)};
    cai_world *world = self.runner->world;
    for (int turn = -WARM_TURNS; turn < 0; turn++) {
        take_turn(&self, turn, false);
    }
    uint64_t size = 0;
    must(world, cai_world_save(world, NULL, 0, &size));
    void *buffer = new_array(size, 1);
    double saves[TURN];
    double restores[TURN];
    for (int i = 0; i < TURN; i++) {
        double start = now(CLOCK_THREAD_CPUTIME_ID);
        must(world, cai_world_save(world, buffer, size, &size));
        double saved = now(CLOCK_THREAD_CPUTIME_ID);
        must(world, cai_world_restore(world, buffer, size));
        restores[i] = (now(CLOCK_THREAD_CPUTIME_ID) - saved) / work->creatures;
        saves[i] = (saved - start) / work->creatures;
    }
    free(buffer);
    self.runner->destroy(self.runner);
    return (snapshot_cost){percentile(saves, TURN, 50), percentile(restores, TURN, 50),
                           (double)size / work->creatures};
}
