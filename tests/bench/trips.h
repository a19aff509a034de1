/* Times routes through the building, before it is known and after. */
#ifndef BENCH_TRIPS_H
#define BENCH_TRIPS_H

#define TRIPS 200

/* Times are medians, in nanoseconds. */
typedef struct route_figures {
    double cold;      /* For all trips, with learning or baking. */
    double warm;      /* For one. */
    double found;     /* Share of the trips. */
    double length;    /* Of those found, over the peer's. */
    double cold_rays; /* For all trips. */
    double warm_rays; /* For one. */
} route_figures;

typedef struct trip_figures {
    route_figures ours;
    route_figures peer;
    double bytes_per_square_metre; /* That our world grows by when it learns the whole building. */
} trip_figures;

trip_figures measure_trips(int rounds);

#endif
