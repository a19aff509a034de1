// A priority queue in an array that has room. Ties go to the lower item, so the order is total.
#ifndef CAI_BASE_HEAP_H
#define CAI_BASE_HEAP_H

#include "base/array.h"

typedef struct cai_ranked {
    uint32_t group;
    float rank;
    uint32_t item;
} cai_ranked;

static inline bool cai_ranks_before(cai_ranked a, cai_ranked b) {
    if (a.group != b.group) {
        return a.group < b.group;
    }
    return a.rank != b.rank ? a.rank < b.rank : a.item < b.item;
}

static inline void cai_heap_push(cai_ranked *heap, cai_ranked entry) {
    uint32_t at = CAI_COUNT(heap);
    cai_array_set_count(heap, at + 1);
    for (; at > 0 && cai_ranks_before(entry, heap[(at - 1) / 2]); at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = entry;
}

static inline cai_ranked cai_heap_pop(cai_ranked *heap) {
    uint32_t count = CAI_COUNT(heap) - 1;
    cai_ranked first = heap[0];
    cai_ranked last = heap[count];
    uint32_t at = 0;
    for (uint32_t child = 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && cai_ranks_before(heap[child + 1], heap[child]);
        if (!cai_ranks_before(heap[child], last)) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    cai_array_set_count(heap, count);
    return first;
}

#endif
