#include "table.h"

#include <math.h>

void print_crowd_heading(void) {
    printf("%-13s %-12s %9s %8s %6s %8s %9s %6s %6s\n", "workload", "library", "creatures", "ns/tick",
           "spike", "overlap", "off-place", "rays", "bytes");
}

/* A dash stands for NaN. */
static void print_cell(int width, int decimals, double value) {
    if (isnan(value)) {
        printf(" %*s", width, "-");
    } else {
        printf(" %*.*f", width, decimals, value);
    }
}

void print_crowd(const entrant *row) {
    static const char *const names[] = {
        [OURS] = "ours", [OURS_FLAT] = "flat", [OURS_TWO_THREADS] = "two-threads", [PEER] = "DetourCrowd"};
    const figures *result = &row->result;
    printf("%-13s %-12s %9d", row->work->name, names[row->kind], row->work->creatures);
    print_cell(8, 1, row->kind == OURS_TWO_THREADS ? result->wall : result->cpu);
    print_cell(6, 2, row->kind == OURS_TWO_THREADS ? NAN : result->spike);
    print_cell(8, 3, result->overlap);
    print_cell(9, 2, result->off_place);
    print_cell(6, 3, row->kind == PEER ? NAN : result->rays);
    print_cell(6, 0, row->kind == PEER ? NAN : result->bytes);
    printf("\n");
    (void)fflush(stdout);
}

void print_rays(const entrant *row) {
    const cai_stats *from = &row->result.halfway;
    const cai_stats *to = &row->result.last;
    double steps = (double)(to->steps - from->steps) * row->work->creatures;
    printf("\nRays per creature and tick: %.3f wall, %.3f ground, %.3f steer, %.3f herd, %.3f route\n",
           (double)(to->wall_rays - from->wall_rays) / steps,
           (double)(to->ground_rays - from->ground_rays) / steps,
           (double)(to->steer_rays - from->steer_rays) / steps,
           (double)(to->herd_rays - from->herd_rays) / steps,
           (double)(to->route_rays - from->route_rays) / steps);
}

static void print_routes(const char *library, const route_figures *result, bool casts_rays) {
    printf("%-13s %-12s %9d %8.1f %8.1f %6.3f %7.3f", "trips", library, TRIPS, result->cold / 1e6,
           result->warm / 1e3, result->found, result->length);
    print_cell(9, 0, casts_rays ? result->cold_rays : NAN);
    print_cell(9, 1, casts_rays ? result->warm_rays : NAN);
    printf("\n");
}

void print_trips(const trip_figures *trips) {
    printf("%-13s %-12s %9s %8s %8s %6s %7s %9s %9s\n", "workload", "library", "routes", "cold-ms", "warm-us",
           "found", "length", "cold-rays", "warm-rays");
    print_routes("ours", &trips->ours, true);
    print_routes("Detour", &trips->peer, false);
}

void print_snapshot(snapshot_cost cost) {
    printf("A snapshot of herds, per creature: %.0f bytes, %.0f ns to save, %.0f ns to restore\n", cost.bytes,
           cost.save, cost.restore);
}
