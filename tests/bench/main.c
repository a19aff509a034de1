/* Usage: creatureai-bench [WORKLOAD]. A workload's name runs it alone, without the peer, for a profiler. */
#include "measure.h"

#include <stdlib.h>
#include <string.h>

static const workload herds = {"herds", LAYOUT_CIRCLES, 10000, 40};
static const workload resting = {"resting", LAYOUT_RESTING, 10000, 40};
static const workload mingle = {"mingle", LAYOUT_CIRCLES, 10000, 12};
static const workload rooms = {"rooms", LAYOUT_ROOMS, 2000, 0};
static const workload walkers_1k = {"walkers-1k", LAYOUT_WALKERS, 1000, 0};
static const workload walkers_10k = {"walkers-10k", LAYOUT_WALKERS, 10000, 0};
static const workload walkers_100k = {"walkers-100k", LAYOUT_WALKERS, 100000, 0};

static void print_heading(void) {
    printf("%-13s %-12s %9s %9s %8s %9s %8s\n", "workload", "library", "creatures", "ns/tick", "overlap",
           "off-place", "rays");
}

static void run(entrant *entrants, int count) {
    static const char *const names[] = {"flat", "ground", "two-threads", "DetourCrowd"};
    measure(entrants, count);
    for (const entrant *row = entrants; row < entrants + count; row++) {
        figures result = row->result;
        printf("%-13s %-12s %9d %9.1f %8.3f %9.2f %8.3f\n", row->work->name, names[row->kind],
               row->work->creatures, row->kind == OURS_TWO_THREADS ? result.wall : result.cpu, result.overlap,
               result.place_error, result.rays);
    }
    (void)fflush(stdout);
}

typedef struct comparison {
    figures flat;
    figures peer;
    figures extra;
} comparison;

/* `extra` takes turns with the others, unless it has no work. */
static comparison compare(const workload *work, entrant extra) {
    entrant entrants[] = {{.work = work, .kind = OURS_FLAT},
                          {.work = work, .kind = OURS_GROUND},
                          {.work = work, .kind = PEER},
                          extra};
    run(entrants, extra.work ? 4 : 3);
    return (comparison){entrants[0].result, entrants[2].result, entrants[3].result};
}

static void run_all(void) {
    print_heading();
    comparison apart = compare(&herds, (entrant){.work = &resting, .kind = OURS_FLAT});
    comparison mingled = compare(&mingle, (entrant){.work = &mingle, .kind = OURS_TWO_THREADS});
    comparison indoors = compare(&rooms, (entrant){0});
    entrant walkers[] = {{.work = &walkers_1k, .kind = OURS_FLAT},
                         {.work = &walkers_10k, .kind = OURS_FLAT},
                         {.work = &walkers_10k, .kind = OURS_GROUND},
                         {.work = &walkers_100k, .kind = OURS_FLAT}};
    run(walkers, COUNT_OF(walkers));
    snapshot_cost cost = measure_snapshots(&herds);
    printf("\nA snapshot of herds, per creature: %.0f bytes, %.1f ns to save, %.1f ns to restore\n\n",
           cost.bytes, cost.save, cost.restore);
    printf("ratio_herds %.2f\n", apart.peer.cpu / apart.flat.cpu);
    printf("ratio_mingle %.2f\n", mingled.peer.cpu / mingled.flat.cpu);
    printf("ratio_rooms %.2f\n", indoors.peer.cpu / indoors.flat.cpu);
    printf("growth_100k %.2f\n", walkers[3].result.cpu / walkers[0].result.cpu);
    printf("resting_share %.3f\n", apart.extra.cpu / apart.flat.cpu);
    printf("spike %.2f\n", indoors.flat.spike);
    printf("speedup_two_threads %.2f\n", mingled.flat.wall / mingled.extra.wall);
    printf("bytes_per_creature %.0f\n", apart.flat.bytes);
}

int main(int argc, char **argv) {
    const workload *all[] = {&herds, &resting, &mingle, &rooms, &walkers_1k, &walkers_10k, &walkers_100k};
    if (argc == 1) {
        run_all();
        return EXIT_SUCCESS;
    }
    for (size_t i = 0; argc == 2 && i < COUNT_OF(all); i++) {
        if (strcmp(argv[1], all[i]->name) == 0) {
            print_heading();
            run(&(entrant){.work = all[i], .kind = OURS_FLAT}, 1);
            return EXIT_SUCCESS;
        }
    }
    (void)fputs("Usage: creatureai-bench [WORKLOAD]\nWorkloads:", stderr);
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        (void)fprintf(stderr, " %s", all[i]->name);
    }
    (void)fputs("\n", stderr);
    return 2;
}
