#include "base/pool.h"

bool cai_pool_reserve(cai_memory *memory, cai_pool *pool) {
    uint32_t slots = cai_pool_next(pool) + 1;
    return slots < 1U << CAI_ID_INDEX_BITS && CAI_RESERVE(memory, pool->ids, slots);
}

uint64_t cai_pool_add(cai_pool *pool, uint32_t kind) {
    uint32_t index = cai_pool_next(pool);
    uint64_t generation = 0;
    if (pool->first_free) {
        generation = pool->ids[index] >> CAI_ID_GENERATION_SHIFT;
        pool->first_free = cai_id_index(pool->ids[index]);
    } else {
        cai_array_set_count(pool->ids, index + 1);
    }
    pool->live++;
    pool->ids[index] = (generation + 1) << CAI_ID_GENERATION_SHIFT | kind << CAI_ID_INDEX_BITS | index;
    return pool->ids[index];
}

void cai_pool_remove(cai_pool *pool, uint32_t index) {
    uint64_t generation = pool->ids[index] >> CAI_ID_GENERATION_SHIFT;
    pool->ids[index] = generation << CAI_ID_GENERATION_SHIFT;
    pool->live--;
    // A slot out of generations is retired, so that no id comes back.
    if (generation < CAI_LAST_GENERATION) {
        pool->ids[index] |= pool->first_free;
        pool->first_free = index + 1;
    }
}
