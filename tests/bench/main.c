/* With no arguments, runs every comparison. With a workload's name, runs it alone, for a profiler. */
#include "table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define TRIP_ROUNDS 9
#define BRIEF_SECONDS 10
#define MOST_CREATURES 1000000
#define MOST_PEER_AGENTS 16000 /* DetourCrowd hangs with many more. */
#define MOST_SECONDS 3600
#define USAGE_ERROR 2

static const workload herds = {"herds", LAYOUT_CIRCLES, 10000, 40};
static const workload resting = {"resting", LAYOUT_RESTING, 10000, 40};
static const workload mingle = {"mingle", LAYOUT_CIRCLES, 10000, 12};
static const workload rooms = {"rooms", LAYOUT_ROOMS, 2000, 0};
static const workload horde = {"horde", LAYOUT_HORDE, 2000, 0};
static const workload walkers_1k = {"walkers-1k", LAYOUT_WALKERS, 1000, 0};
static const workload walkers_100k = {"walkers-100k", LAYOUT_WALKERS, 100000, 0};
static const workload storeys_10 = {"storeys-10", LAYOUT_STOREYS, 1000, 0};
static const workload storeys_100 = {"storeys-100", LAYOUT_STOREYS, 10000, 0};
static const workload changes_1k = {"changes-1k", LAYOUT_CHANGES, 1000, 0};
static const workload changes_10k = {"changes-10k", LAYOUT_CHANGES, 10000, 0};
static const workload *const crowds[] = {&herds,       &resting,    &mingle,       &rooms,
                                         &horde,       &walkers_1k, &walkers_100k, &storeys_10,
                                         &storeys_100, &changes_1k, &changes_10k};

/* Six seconds and then sixty. A turn's first tick finds the caches cold, so turns are long enough to keep it
 * out of the 99th percentile. */
static const schedule judged = {2 * TICKS_PER_SECOND, 3, 30};
/* Walkers have no places to find or keep. */
static const schedule walking = {TICKS_PER_SECOND / 2, 4, 7};

static void run(entrant *entrants, int count, schedule plan) {
    measure(entrants, count, plan);
    for (int i = 0; i < count; i++) {
        print_crowd(&entrants[i]);
    }
}

typedef struct comparison {
    figures ours;
    figures peer;
    figures extras[2];
} comparison;

/* The extras take turns with the two, up to the first that has no work. */
static comparison compare(const workload *work, entrant first_extra, entrant second_extra) {
    entrant rows[] = {{.work = work, .kind = OURS}, {.work = work, .kind = PEER}, first_extra, second_extra};
    run(rows, 2 + (first_extra.work != NULL) + (second_extra.work != NULL), judged);
    return (comparison){rows[0].result, rows[1].result, {rows[2].result, rows[3].result}};
}

static double growth(const workload *small, const workload *large) {
    entrant rows[] = {{.work = small, .kind = OURS}, {.work = large, .kind = OURS}};
    run(rows, COUNT_OF(rows), walking);
    return rows[1].result.cpu / rows[0].result.cpu;
}

static void run_all(void) {
    const entrant none = {0};
    print_crowd_heading();
    comparison apart = compare(&herds, (entrant){.work = &herds, .kind = OURS_FLAT},
                               (entrant){.work = &resting, .kind = OURS});
    comparison mingled = compare(&mingle, (entrant){.work = &mingle, .kind = OURS_TWO_THREADS}, none);
    comparison indoors = compare(&rooms, none, none);
    comparison chasing = compare(&horde, none, none);
    double growth_100k = growth(&walkers_1k, &walkers_100k);
    double growth_storeys = growth(&storeys_10, &storeys_100);
    double growth_changes = growth(&changes_1k, &changes_10k);
    printf("\n");
    trip_figures trips = measure_trips(TRIP_ROUNDS);
    print_trips(&trips);
    printf("\n");
    print_snapshot(measure_snapshots(&herds));
    printf("\n");
    printf("ratio_herds_flat %.2f\n", apart.peer.cpu / apart.extras[0].cpu);
    printf("ratio_herds %.2f\n", apart.peer.cpu / apart.ours.cpu);
    printf("ratio_mingle %.2f\n", mingled.peer.cpu / mingled.ours.cpu);
    printf("off_place_mingle %.2f\n", mingled.ours.off_place);
    printf("ratio_rooms %.2f\n", indoors.peer.cpu / indoors.ours.cpu);
    printf("off_place_rooms %.2f\n", indoors.ours.off_place);
    printf("ratio_horde %.2f\n", chasing.peer.cpu / chasing.ours.cpu);
    printf("ratio_cold_routes %.2f\n", trips.peer.cold / trips.ours.cold);
    printf("ratio_warm_route %.3f\n", trips.peer.warm / trips.ours.warm);
    printf("rays_known_ground %.3f\n", indoors.ours.rays);
    printf("growth_100k %.2f\n", growth_100k);
    printf("growth_storeys %.2f\n", growth_storeys);
    printf("growth_changes %.2f\n", growth_changes);
    printf("spike %.2f\n", fmax(indoors.ours.spike, chasing.ours.spike));
    printf("resting_share %.3f\n", apart.extras[1].cpu / apart.ours.cpu);
    printf("speedup_two_threads %.2f\n", mingled.ours.wall / mingled.extras[0].wall);
    printf("bytes_per_creature %.0f\n", apart.ours.bytes);
    printf("bytes_per_square_metre %.0f\n", trips.bytes_per_square_metre);
}

typedef struct options {
    variant kind;
    bool with_peer;
    int creatures; /* 0 for the workload's own. */
    int seconds;
} options;

static int usage(const char *complaint) {
    (void)fprintf(stderr,
                  "%s\nUsage: creatureai-bench [[-f | -t] [-p] [-n CREATURES] [-s SECONDS] WORKLOAD]\n"
                  "  -f  in a flat world\n"
                  "  -t  on two threads\n"
                  "  -p  beside DetourCrowd\n"
                  "  -n  this many creatures, from %d to %d\n"
                  "  -s  time this many simulated seconds, up to %d (default %d)\n"
                  "Workloads: trips",
                  complaint, HERD_SIZE, MOST_CREATURES, MOST_SECONDS, BRIEF_SECONDS);
    for (size_t i = 0; i < COUNT_OF(crowds); i++) {
        (void)fprintf(stderr, " %s", crowds[i]->name);
    }
    (void)fputs("\n", stderr);
    return USAGE_ERROR;
}

static int run_crowd(workload work, options chosen) {
    work.creatures = chosen.creatures ? chosen.creatures : work.creatures;
    if (chosen.with_peer && (workload_has_walkers(&work) || work.creatures > MOST_PEER_AGENTS)) {
        return usage("DetourCrowd runs no walkers, and no more than 16,000 agents.");
    }
    schedule plan = workload_has_walkers(&work) ? walking : judged;
    plan.timed_turns = (chosen.seconds * TICKS_PER_SECOND + plan.turn_ticks - 1) / plan.turn_ticks;
    entrant rows[] = {{.work = &work, .kind = chosen.kind}, {.work = &work, .kind = PEER}};
    print_crowd_heading();
    run(rows, chosen.with_peer ? 2 : 1, plan);
    print_rays(&rows[0]);
    return EXIT_SUCCESS;
}

static int run_one(const char *name, options chosen) {
    if (strcmp(name, "trips") == 0) {
        trip_figures trips = measure_trips(1);
        print_trips(&trips);
        printf("\nBytes per square metre: %.0f\n", trips.bytes_per_square_metre);
        return EXIT_SUCCESS;
    }
    for (size_t i = 0; i < COUNT_OF(crowds); i++) {
        if (strcmp(name, crowds[i]->name) == 0) {
            return run_crowd(*crowds[i], chosen);
        }
    }
    return usage("There is no such workload.");
}

static bool read_number(const char *text, int least, int most, int *number) {
    char *end = NULL;
    long value = strtol(text, &end, 10);
    *number = (int)value;
    return *end == '\0' && value >= least && value <= most;
}

int main(int argc, char **argv) {
    if (argc == 1) {
        run_all();
        return EXIT_SUCCESS;
    }
    options chosen = {.kind = OURS, .seconds = BRIEF_SECONDS};
    for (int letter = 0; (letter = getopt(argc, argv, ":ftphn:s:")) != -1;) {
        if (letter == 'f' || letter == 't') {
            chosen.kind = letter == 'f' ? OURS_FLAT : OURS_TWO_THREADS;
        } else if (letter == 'p') {
            chosen.with_peer = true;
        } else if (letter == 'h') {
            usage("With no arguments, it runs every comparison.");
            return EXIT_SUCCESS;
        } else if (letter == '?') {
            return usage("There is no such option.");
        } else if (!(letter == 'n' && read_number(optarg, HERD_SIZE, MOST_CREATURES, &chosen.creatures)) &&
                   !(letter == 's' && read_number(optarg, 1, MOST_SECONDS, &chosen.seconds))) {
            return usage("The options -n and -s each take a whole number in its range.");
        }
    }
    return optind == argc - 1 ? run_one(argv[optind], chosen)
                              : usage("Name one workload, after the options.");
}
