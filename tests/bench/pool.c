#include "pool.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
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
    uint32_t count;
    atomic_int unclaimed;
} worker;

static bool claim(void) {
    return atomic_fetch_sub(&worker.unclaimed, 1) > 0;
}

static void *work(void *unused) {
    for (int state = WAITING; state != STOPPING; state = atomic_load(&worker.state)) {
        if (state == WORKING) {
            for (uint32_t end = worker.count; claim(); end--) {
                worker.task(worker.context, end - 1, end);
            }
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

/* The two work from opposite ends until they meet. That evens out their loads, and keeps most creatures in
 * one core's cache from call to call. */
void CAI_CALL pool_parallel_for(void *user, cai_task_fn task, void *context, uint32_t count) {
    (void)user;
    worker.task = task;
    worker.context = context;
    worker.count = count;
    atomic_store(&worker.unclaimed, (int)count);
    atomic_store(&worker.state, WORKING);
    for (uint32_t first = 0; claim(); first++) {
        task(context, first, first + 1);
    }
    while (atomic_load(&worker.state) == WORKING) {
        sched_yield();
    }
}
