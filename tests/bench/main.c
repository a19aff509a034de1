/* Usage: creatureai-bench [WORKLOAD]. A workload's name runs it alone, without the peer, for a profiler. */
#include "measure.h"

#include <stdlib.h>
#include <string.h>

#define FLAT (1U << OURS_FLAT)
#define COMPARED (FLAT | 1U << OURS_GROUND | 1U << PEER)

enum {
    HERDS,
    MINGLE,
    ROOMS,
    RESTING,
    WALKERS_1K,
    WALKERS_10K,
    WALKERS_100K,
    WORKLOADS
};

static const struct {
    workload work;
    unsigned variants;
} plan[WORKLOADS] = {
    [HERDS] = {{"herds", LAYOUT_CIRCLES, 10000, 40}, COMPARED},
    [MINGLE] = {{"mingle", LAYOUT_CIRCLES, 10000, 12}, COMPARED | 1U << OURS_TWO_THREADS},
    [ROOMS] = {{"rooms", LAYOUT_ROOMS, 2000, 0}, COMPARED},
    [RESTING] = {{"resting", LAYOUT_RESTING, 10000, 40}, FLAT},
    [WALKERS_1K] = {{"walkers-1k", LAYOUT_WALKERS, 1000, 0}, FLAT},
    [WALKERS_10K] = {{"walkers-10k", LAYOUT_WALKERS, 10000, 0}, FLAT | 1U << OURS_GROUND},
    [WALKERS_100K] = {{"walkers-100k", LAYOUT_WALKERS, 100000, 0}, FLAT},
};

static void print_heading(void) {
    printf("%-13s %-12s %9s %9s %8s %8s %8s\n", "workload", "library", "creatures", "ns/tick", "overlap",
           "off-place", "rays");
}

static void run(const workload *work, unsigned variants, figures *results) {
    static const char *const names[VARIANTS] = {"flat", "ground", "two-threads", "DetourCrowd"};
    measure(work, variants, results);
    for (variant kind = 0; kind < VARIANTS; kind++) {
        const figures *row = &results[kind];
        if (variants >> kind & 1U) {
            printf("%-13s %-12s %9d %9.1f %8.3f %9.2f %8.3f\n", work->name, names[kind], work->creatures,
                   kind == OURS_TWO_THREADS ? row->wall : row->cpu, row->overlap, row->place_error,
                   row->rays);
        }
    }
    (void)fflush(stdout);
}

static void run_all(void) {
    figures results[WORKLOADS][VARIANTS];
    print_heading();
    for (int i = 0; i < WORKLOADS; i++) {
        run(&plan[i].work, plan[i].variants, results[i]);
    }
    snapshot_cost cost = measure_snapshots(&plan[HERDS].work);
    printf("\nA snapshot of herds, per creature: %.0f bytes, %.1f ns to save, %.1f ns to restore\n\n",
           cost.bytes, cost.save, cost.restore);
    for (int i = HERDS; i <= ROOMS; i++) {
        printf("ratio_%s %.2f\n", plan[i].work.name, results[i][PEER].cpu / results[i][OURS_FLAT].cpu);
    }
    printf("growth_100k %.2f\n", results[WALKERS_100K][OURS_FLAT].cpu / results[WALKERS_1K][OURS_FLAT].cpu);
    printf("resting_share %.3f\n", results[RESTING][OURS_FLAT].cpu / results[HERDS][OURS_FLAT].cpu);
    printf("spike %.2f\n", results[ROOMS][OURS_FLAT].spike);
    printf("speedup_two_threads %.2f\n",
           results[MINGLE][OURS_FLAT].wall / results[MINGLE][OURS_TWO_THREADS].wall);
    printf("bytes_per_creature %.0f\n", results[HERDS][OURS_FLAT].bytes);
}

int main(int argc, char **argv) {
    if (argc == 1) {
        run_all();
        return EXIT_SUCCESS;
    }
    for (int i = 0; argc == 2 && i < WORKLOADS; i++) {
        if (strcmp(argv[1], plan[i].work.name) == 0) {
            print_heading();
            run(&plan[i].work, FLAT, (figures[VARIANTS]){0});
            return EXIT_SUCCESS;
        }
    }
    (void)fputs("Usage: creatureai-bench [WORKLOAD]\nWorkloads:", stderr);
    for (int i = 0; i < WORKLOADS; i++) {
        (void)fprintf(stderr, " %s", plan[i].work.name);
    }
    (void)fputs("\n", stderr);
    return 2;
}
