#include "trips.h"

#include "host.h"
#include "router.h"
#include "timing.h"
#include "workload.h"

#include <stdlib.h>

#define SHORTEST 20.0F /* metres */
#define LONGEST 160.0F

typedef struct trip {
    cai_vec3 from;
    cai_vec3 to;
    float length; /* The peer's. */
} trip;

/* One library's times, a round each, and sums over all its routes. */
typedef struct tally {
    double *cold;
    double *warm;
    int asked;
    int found;
    double length;
    double peer_length;
} tally;

/* Each round has new trips, so that nothing is gained by remembering answers. */
static void draw_trips(trip *trips, router *peer, uint64_t *random) {
    for (trip *next = trips; next < trips + TRIPS;) {
        next->from = building_random_point(random);
        next->to = building_random_point(random);
        next->length = peer->find(peer, next->from, next->to);
        next += next->length >= SHORTEST && next->length <= LONGEST;
    }
}

/* Returns the time that they took. */
static double find_all(router *finder, const trip *trips, tally *sums) {
    double start = cpu_time();
    for (const trip *next = trips; next < trips + TRIPS; next++) {
        float length = finder->find(finder, next->from, next->to);
        sums->asked++;
        if (length > 0) {
            sums->found++;
            sums->length += length;
            sums->peer_length += next->length;
        }
    }
    return cpu_time() - start;
}

/* The router was made from `start` on. Returns its rays. */
static double run_cold(double start, router *finder, const trip *trips, tally *sums, int round) {
    find_all(finder, trips, sums);
    sums->cold[round] = cpu_time() - start;
    double rays = rays_in(stats_of(finder->world));
    finder->destroy(finder);
    return rays;
}

static tally start_tally(int rounds) {
    return (tally){.cold = new_array(rounds, sizeof(double)), .warm = new_array(rounds, sizeof(double))};
}

static void finish_tally(tally *sums, int rounds, route_figures *result) {
    result->cold = median(sums->cold, rounds);
    result->warm = median(sums->warm, rounds);
    result->found = (double)sums->found / sums->asked;
    result->length = sums->length / sums->peer_length;
    free(sums->cold);
    free(sums->warm);
}

trip_figures measure_trips(int rounds) {
    building level = building_create();
    physics *rays = physics_create(&level);
    router *known = our_router_create(rays);
    router *baked = peer_router_create(&level);
    trip trips[TRIPS] = {0};
    uint64_t random = 1;
    trip_figures result = {0};
    tally ours = start_tally(rounds);
    tally peer = start_tally(rounds);

    for (int round = 0; round < rounds; round++) {
        draw_trips(trips, baked, &random);
        double start = cpu_time();
        result.ours.cold_rays += run_cold(start, our_router_create(rays), trips, &ours, round) / rounds;
        start = cpu_time();
        run_cold(start, peer_router_create(&level), trips, &peer, round);
    }

    uint64_t empty = stats_of(known->world).bytes;
    our_router_learn(known, trips[0].from);
    find_all(known, trips, &ours);
    cai_stats learned = stats_of(known->world);
    for (int round = 0; round < rounds; round++) {
        draw_trips(trips, baked, &random);
        ours.warm[round] = find_all(known, trips, &ours) / TRIPS;
        peer.warm[round] = find_all(baked, trips, &peer) / TRIPS;
    }
    cai_stats last = stats_of(known->world);
    result.ours.warm_rays = (rays_in(last) - rays_in(learned)) / rounds / TRIPS;
    result.bytes_per_square_metre = (double)(last.bytes - empty) / level.floor_area;

    finish_tally(&ours, rounds, &result.ours);
    finish_tally(&peer, rounds, &result.peer);
    known->destroy(known);
    baked->destroy(baked);
    physics_destroy(rays);
    building_free(&level);
    return result;
}
