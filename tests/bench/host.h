/* What every workload asks of libcreatureai. */
#ifndef BENCH_HOST_H
#define BENCH_HOST_H

#include <creatureai/creatureai.h>

/* Ends the program with the world's message if a call failed. */
void must(const cai_world *world, cai_result result);

/* The default species, but for the workloads' radius and top speed. */
cai_species add_species(cai_world *world);

/* All zero for a NULL world. */
cai_stats stats_of(cai_world *world);
double rays_in(cai_stats stats);

#endif
