/* A second thread that spins while it waits, as a game's workers do during a frame.
 * It yields as it spins, or a busy machine would stall every job for a time slice. */
#ifndef BENCH_POOL_H
#define BENCH_POOL_H

#include <creatureai/creatureai.h>

void pool_start(void);
void pool_stop(void);
/* Only between those two. */
void CAI_CALL pool_parallel_for(void *user, cai_task_fn task, void *context, uint32_t count);

#endif
