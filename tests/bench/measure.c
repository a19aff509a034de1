#include "measure.h"

#include "host.h"
#include "pool.h"
#include "quality.h"
#include "timing.h"

#include <stdlib.h>

#define SETTLING_TICKS (10 * TICKS_PER_SECOND)
#define SNAPSHOT_TICKS (6 * TICKS_PER_SECOND)
#define SNAPSHOTS 15

typedef struct record {
    contender *runner;
    int ticks;
    double *tick_cpu;
    /* One of each for every timed turn. The median of single ticks would leave out work done every few. */
    double *turn_cpu;
    double *turn_wall;
    double *overlap;
} record;

static record start_record(const entrant *entry, schedule plan) {
    record self = {
        .runner = entry->kind == PEER ? peer_create(entry->work) : ours_create(entry->work, entry->kind),
        .tick_cpu = new_array(plan.timed_turns * plan.turn_ticks, sizeof(double)),
        .turn_cpu = new_array(plan.timed_turns, sizeof(double)),
        .turn_wall = new_array(plan.timed_turns, sizeof(double)),
        .overlap = new_array(plan.timed_turns, sizeof(double)),
    };
    for (int tick = 0; entry->work->kind == LAYOUT_RESTING && tick < SETTLING_TICKS; tick++) {
        self.runner->tick(self.runner, 0);
    }
    return self;
}

static void advance(record *self) {
    self->ticks++;
    self->runner->tick(self->runner, (float)self->ticks * TICK);
}

static void time_turn(record *self, int turn, int ticks) {
    double wall = wall_time();
    double start = cpu_time();
    double last = start;
    for (int tick = 0; tick < ticks; tick++) {
        advance(self);
        double now = cpu_time();
        self->tick_cpu[turn * ticks + tick] = now - last;
        last = now;
    }
    self->turn_wall[turn] = (wall_time() - wall) / ticks;
    self->turn_cpu[turn] = (last - start) / ticks;
}

/* Turns before 0 warm up. */
static void take_turn(record *self, entrant *entry, schedule plan, int turn) {
    if (turn == plan.timed_turns / 2) {
        entry->result.halfway = stats_of(self->runner->world);
    }
    if (entry->kind == OURS_TWO_THREADS) {
        pool_start();
    }
    if (turn >= 0) {
        time_turn(self, turn, plan.turn_ticks);
    }
    for (int tick = 0; turn < 0 && tick < plan.turn_ticks; tick++) {
        advance(self);
    }
    if (entry->kind == OURS_TWO_THREADS) {
        pool_stop();
    }
    if (turn >= 0) {
        self->overlap[turn] = judge_overlap(self->runner, entry->work);
        entry->result.off_place +=
            judge_places(self->runner, entry->work, (float)self->ticks * TICK) / plan.timed_turns;
    }
}

static void finish_record(record *self, entrant *entry, schedule plan) {
    figures *result = &entry->result;
    int count = entry->work->creatures;
    int ticks = plan.timed_turns * plan.turn_ticks;
    int late_ticks = (plan.timed_turns - plan.timed_turns / 2) * plan.turn_ticks;
    result->last = stats_of(self->runner->world);
    result->cpu = median(self->turn_cpu, plan.timed_turns) / count;
    result->wall = median(self->turn_wall, plan.timed_turns) / count;
    result->spike = percentile(self->tick_cpu, ticks, 99) / median(self->tick_cpu, ticks);
    result->overlap = median(self->overlap, plan.timed_turns);
    result->rays = (rays_in(result->last) - rays_in(result->halfway)) / count / late_ticks;
    result->bytes = (double)result->last.bytes / count;
    self->runner->destroy(self->runner);
    free(self->tick_cpu);
    free(self->turn_cpu);
    free(self->turn_wall);
    free(self->overlap);
}

void measure(entrant *entrants, int count, schedule plan) {
    record *records = new_array(count, sizeof *records);
    for (int i = 0; i < count; i++) {
        records[i] = start_record(&entrants[i], plan);
    }
    for (int turn = -plan.warm_turns; turn < plan.timed_turns; turn++) {
        for (int i = 0; i < count; i++) {
            take_turn(&records[i], &entrants[i], plan, turn);
        }
    }
    for (int i = 0; i < count; i++) {
        finish_record(&records[i], &entrants[i], plan);
    }
    free(records);
}

snapshot_cost measure_snapshots(const workload *work) {
    record self = {.runner = ours_create(work, OURS)};
    cai_world *world = self.runner->world;
    while (self.ticks < SNAPSHOT_TICKS) {
        advance(&self);
    }
    uint64_t size = 0;
    must(world, cai_world_save(world, NULL, 0, &size));
    void *buffer = new_array(size, 1);
    double saves[SNAPSHOTS];
    double restores[SNAPSHOTS];
    for (int i = 0; i < SNAPSHOTS; i++) {
        double start = cpu_time();
        must(world, cai_world_save(world, buffer, size, &size));
        double saved = cpu_time();
        must(world, cai_world_restore(world, buffer, size));
        restores[i] = (cpu_time() - saved) / work->creatures;
        saves[i] = (saved - start) / work->creatures;
    }
    free(buffer);
    self.runner->destroy(self.runner);
    return (snapshot_cost){median(saves, SNAPSHOTS), median(restores, SNAPSHOTS),
                           (double)size / work->creatures};
}
