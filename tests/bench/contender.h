/* One library at one crowd's workload. */
#ifndef BENCH_CONTENDER_H
#define BENCH_CONTENDER_H

#include "workload.h"

CAI_BEGIN_DECLS

typedef struct contender contender;

struct contender {
    /* All that a host pays for in a frame: setting targets, the update, and reading every position. */
    void (*tick)(contender *self, float seconds_from_start);
    cai_vec3 (*position)(contender *self, int creature);
    /* Which of its herd's places a member has taken. */
    int (*place)(contender *self, int creature);
    void (*destroy)(contender *self);
    cai_world *world; /* NULL for the peer. */
};

typedef enum variant {
    OURS,
    OURS_FLAT,
    OURS_TWO_THREADS,
    PEER
} variant;

contender *ours_create(const workload *work, variant kind);
contender *peer_create(const workload *work);

CAI_END_DECLS

#endif
