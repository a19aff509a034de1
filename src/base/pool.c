#include "base/pool.h"

#include "base/vector.h"

#include <string.h>

#define FEWEST_BUCKET_BITS 2
#define TOLERATED_GAPS 8 // free slots, beyond one for each that is live

static uint32_t bucket_bits_for(uint32_t slots) {
    uint32_t bits = FEWEST_BUCKET_BITS;
    while (1U << bits < slots) {
        bits++;
    }
    return bits;
}

static void link_slot(cai_pool *pool, uint32_t index) {
    uint32_t *bucket = cai_pool_bucket(pool, pool->ids[index]);
    pool->chains[index] = *bucket;
    *bucket = index + 1;
}

void cai_pool_rehash(cai_pool *pool) {
    memset(pool->buckets, 0, sizeof *pool->buckets << pool->bucket_bits);
    for (uint32_t i = 0; i < cai_pool_size(pool); i++) {
        if (cai_pool_is_live(pool, i)) {
            link_slot(pool, i);
        }
    }
}

bool cai_pool_reserve_slots(cai_memory *memory, cai_pool *pool, uint32_t slots) {
    if (!CAI_RESERVE(memory, pool->ids, slots) || !CAI_RESERVE(memory, pool->chains, slots)) {
        return false;
    }
    if (pool->buckets && slots <= CAI_COUNT(pool->buckets)) {
        return true;
    }
    if (!CAI_EXTEND(memory, pool->buckets, 1U << bucket_bits_for(slots))) {
        return false;
    }
    pool->bucket_bits = bucket_bits_for(slots);
    cai_pool_rehash(pool);
    return true;
}

bool cai_pool_reserve(cai_memory *memory, cai_pool *pool) {
    return pool->issued < CAI_MOST_IDS && cai_pool_reserve_slots(memory, pool, cai_pool_next(pool) + 1);
}

uint64_t cai_pool_add(cai_pool *pool, uint32_t kind) {
    uint32_t index = cai_pool_next(pool);
    if (pool->first_free) {
        pool->first_free = (uint32_t)pool->ids[index];
    } else {
        cai_array_set_count(pool->ids, index + 1);
    }
    uint64_t serial = pool->issued++;
    pool->ids[index] = (serial >> CAI_ID_KIND_SHIFT) << CAI_ID_HIGH_SHIFT | kind << CAI_ID_KIND_SHIFT |
                       (serial & CAI_ID_LOW_MASK);
    pool->live++;
    link_slot(pool, index);
    return pool->ids[index];
}

void cai_pool_remove(cai_pool *pool, uint32_t index) {
    uint32_t *link = cai_pool_bucket(pool, pool->ids[index]);
    while (*link != index + 1) {
        link = &pool->chains[*link - 1];
    }
    *link = pool->chains[index];
    pool->ids[index] = pool->first_free;
    pool->first_free = index + 1;
    pool->live--;
}

bool cai_pool_is_sparse(const cai_pool *pool) {
    return cai_pool_size(pool) > 2 * pool->live + TOLERATED_GAPS;
}

const uint32_t *cai_pool_begin_compacting(cai_pool *pool) {
    for (uint32_t i = 0, place = 0; i < cai_pool_size(pool); i++) {
        pool->chains[i] = cai_pool_is_live(pool, i) ? place++ : CAI_NO_INDEX;
    }
    return pool->chains;
}

void cai_pool_move_items(const cai_pool *pool, void *items, size_t item_size) {
    char *bytes = items;
    for (uint32_t i = 0; i < cai_pool_size(pool); i++) {
        if (pool->chains[i] < i) {
            memcpy(bytes + pool->chains[i] * item_size, bytes + i * item_size, item_size);
        }
    }
    memset(bytes + pool->live * item_size, 0, (cai_pool_size(pool) - pool->live) * item_size);
}

void cai_pool_end_compacting(cai_pool *pool) {
    cai_pool_move_items(pool, pool->ids, sizeof *pool->ids);
    cai_array_set_count(pool->ids, pool->live);
    pool->first_free = 0;
    cai_pool_rehash(pool);
}

void cai_pool_shrink(cai_memory *memory, cai_pool *pool, uint32_t slots) {
    CAI_SHRINK(memory, pool->ids, slots);
    CAI_SHRINK(memory, pool->chains, slots);
    pool->bucket_bits = cai_min_u32(pool->bucket_bits, bucket_bits_for(slots));
    CAI_SHRINK(memory, pool->buckets, 1U << pool->bucket_bits);
    cai_pool_rehash(pool);
}

void cai_pool_free(cai_pool *pool) {
    arrfree(pool->ids);
    arrfree(pool->buckets);
    arrfree(pool->chains);
}
