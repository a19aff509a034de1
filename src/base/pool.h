// Hands out ids. An object's data lives at its id's index, in arrays beside the pool.
#ifndef CAI_BASE_POOL_H
#define CAI_BASE_POOL_H

#include "base/array.h"

// An id is an index, then a kind, then a generation: 24 + 3 + 26 bits.
#define CAI_ID_INDEX_BITS 24
#define CAI_ID_GENERATION_SHIFT 27
#define CAI_LAST_GENERATION ((1U << 26) - 1)

// Takes up a slot that no handle of the host can name.
#define CAI_KIND_HIDDEN 7

typedef struct cai_pool {
    uint64_t *ids;       // a free slot has no kind, and the next `first_free` in place of its index
    uint32_t first_free; // a slot's index plus 1, or 0 for none
    uint32_t live;
} cai_pool;

static inline uint32_t cai_id_index(uint64_t id) {
    return (uint32_t)id & ((1U << CAI_ID_INDEX_BITS) - 1);
}
static inline uint32_t cai_id_kind(uint64_t id) {
    return (uint32_t)(id >> CAI_ID_INDEX_BITS) & 7;
}

static inline bool cai_id_is(uint64_t id, uint32_t kind) {
    return ((uint32_t)id & 7U << CAI_ID_INDEX_BITS) == kind << CAI_ID_INDEX_BITS;
}

// Slots that were ever used, free ones included.
static inline uint32_t cai_pool_size(const cai_pool *pool) {
    return CAI_COUNT(pool->ids);
}

// The index that the next cai_pool_add() takes.
static inline uint32_t cai_pool_next(const cai_pool *pool) {
    return pool->first_free ? pool->first_free - 1 : cai_pool_size(pool);
}

static inline bool cai_pool_is_live(const cai_pool *pool, uint32_t index) {
    return cai_id_kind(pool->ids[index]) != CAI_KIND_NONE;
}

// The slot of the object with this id, or CAI_NO_INDEX. Slots change between steps, so keep ids instead.
static inline uint32_t cai_pool_find(const cai_pool *pool, uint64_t id) {
    uint32_t index = cai_id_index(id);
    return index < cai_pool_size(pool) && pool->ids[index] == id && !cai_id_is(id, CAI_KIND_NONE)
               ? index
               : CAI_NO_INDEX;
}

static inline bool cai_pool_has(const cai_pool *pool, uint64_t id, uint32_t kind) {
    uint32_t index = cai_id_index(id);
    return cai_id_is(id, kind) && index < cai_pool_size(pool) && pool->ids[index] == id;
}

// Makes room for one cai_pool_add().
bool cai_pool_reserve(cai_memory *memory, cai_pool *pool);
uint64_t cai_pool_add(cai_pool *pool, uint32_t kind);
void cai_pool_remove(cai_pool *pool, uint32_t index);

#endif
