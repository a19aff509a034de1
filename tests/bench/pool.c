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
    uint32_t count;
    atomic_uint unclaimed;
} worker;

/* Many items at first and single ones at the end, as each claim is a message between the cores. */
static uint32_t claim(void) {
    unsigned left = atomic_load(&worker.unclaimed);
    while (left > 0 && !atomic_compare_exchange_weak(&worker.unclaimed, &left, left - (left + 3) / 4)) {
    }
    return (left + 3) / 4;
}

static void *work(void *unused) {
    for (int state = WAITING; state != STOPPING; state = atomic_load(&worker.state)) {
        if (state == WORKING) {
            for (uint32_t end = worker.count, items = 0; (items = claim()) > 0; end -= items) {
                worker.task(worker.context, end - items, end);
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
    atomic_store(&worker.unclaimed, count);
    atomic_store(&worker.state, WORKING);
    for (uint32_t first = 0, items = 0; (items = claim()) > 0; first += items) {
        task(context, first, first + items);
    }
    while (atomic_load(&worker.state) == WORKING) {
        sched_yield();
    }
}
