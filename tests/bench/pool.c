#include "pool.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    WAITING,
    WORKING,
    STOPPING
};

static struct {
    pthread_t thread;
    atomic_int state;
    cai_task_fn task;
    void *context;
    uint32_t first;
    uint32_t end;
} worker;

static void *work(void *unused) {
    for (int state = WAITING; state != STOPPING; state = atomic_load(&worker.state)) {
        if (state == WORKING) {
            worker.task(worker.context, worker.first, worker.end);
            atomic_store(&worker.state, WAITING);
        }
        sched_yield();
    }
    return unused;
}

void pool_start(void) {
    atomic_store(&worker.state, WAITING);
    if (pthread_create(&worker.thread, NULL, work, NULL) != 0) {
        abort();
    }
}

void pool_stop(void) {
    atomic_store(&worker.state, STOPPING);
    pthread_join(worker.thread, NULL);
}

/* Fixed halves keep each creature in one core's cache from pass to pass. */
void CAI_CALL pool_parallel_for(void *user, cai_task_fn task, void *context, uint32_t count) {
    (void)user;
    worker.task = task;
    worker.context = context;
    worker.first = (count + 1) / 2;
    worker.end = count;
    atomic_store(&worker.state, count > 1 ? WORKING : WAITING);
    task(context, 0, worker.first);
    while (atomic_load(&worker.state) == WORKING) {
        sched_yield();
    }
}
