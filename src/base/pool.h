// Hands out ids and slots. An object's data lives at its slot, in arrays beside the pool. Ids are serial
// numbers, and a chained hash table finds their slots, so objects can move when a pool has become sparse.
#ifndef CAI_BASE_POOL_H
#define CAI_BASE_POOL_H

#include "base/array.h"

// An id is the low 24 bits of its serial number, then 3 of its kind, then the other 26 of the number.
#define CAI_ID_KIND_SHIFT 24
#define CAI_ID_HIGH_SHIFT 27
#define CAI_ID_LOW_MASK ((1U << CAI_ID_KIND_SHIFT) - 1)
#define CAI_MOST_IDS (UINT64_C(1) << 50)
#define CAI_GOLDEN_64 UINT64_C(0x9E3779B97F4A7C15) // two to the 64th, over the golden ratio

// Takes up a slot that no handle of the host can name.
#define CAI_KIND_HIDDEN 7

// Links to slots are the slot plus 1, or 0 for none.
typedef struct cai_pool {
    uint64_t *ids; // a free slot has the link to the next free one, and so no kind
    uint32_t first_free;
    uint32_t live;
    uint64_t issued; // the next serial number

    uint32_t *buckets; // links; there are two to the power of `bucket_bits`
    uint32_t *chains;  // for each slot, the link to the next in its bucket
    uint32_t bucket_bits;
} cai_pool;

static inline uint32_t cai_id_kind(uint64_t id) {
    return (uint32_t)(id >> CAI_ID_KIND_SHIFT) & 7;
}

static inline bool cai_id_is(uint64_t id, uint32_t kind) {
    return ((uint32_t)id & 7U << CAI_ID_KIND_SHIFT) == kind << CAI_ID_KIND_SHIFT;
}

static inline uint64_t cai_id_serial(uint64_t id) {
    return (id >> CAI_ID_HIGH_SHIFT) << CAI_ID_KIND_SHIFT | (id & CAI_ID_LOW_MASK);
}

// Slots, free ones included.
static inline uint32_t cai_pool_size(const cai_pool *pool) {
    return CAI_COUNT(pool->ids);
}

// The slot that the next cai_pool_add() takes.
static inline uint32_t cai_pool_next(const cai_pool *pool) {
    return pool->first_free ? pool->first_free - 1 : cai_pool_size(pool);
}

static inline bool cai_pool_is_live(const cai_pool *pool, uint32_t index) {
    return cai_id_kind(pool->ids[index]) != CAI_KIND_NONE;
}

// Ids in a row get buckets in a row. Fibonacci hashing of the other bits spreads those with a stride.
static inline uint32_t *cai_pool_bucket(const cai_pool *pool, uint64_t id) {
    uint32_t bits = pool->bucket_bits;
    uint32_t spread = (uint32_t)((id >> bits) * CAI_GOLDEN_64 >> (64 - bits));
    return &pool->buckets[((uint32_t)id + spread) & ((1U << bits) - 1)];
}

// The slot of the object with this id, or CAI_NO_INDEX. Slots change between steps, so keep ids instead.
static inline uint32_t cai_pool_find(const cai_pool *pool, uint64_t id) {
    uint32_t link = pool->buckets ? *cai_pool_bucket(pool, id) : 0;
    while (link != 0 && pool->ids[link - 1] != id) {
        link = pool->chains[link - 1];
    }
    return link - 1;
}

static inline bool cai_pool_has(const cai_pool *pool, uint64_t id, uint32_t kind) {
    return cai_id_is(id, kind) && cai_pool_find(pool, id) != CAI_NO_INDEX;
}

// Makes room for this many slots in all.
bool cai_pool_reserve_slots(cai_memory *memory, cai_pool *pool, uint32_t slots);

// Makes room for one cai_pool_add().
bool cai_pool_reserve(cai_memory *memory, cai_pool *pool);
uint64_t cai_pool_add(cai_pool *pool, uint32_t kind);
void cai_pool_remove(cai_pool *pool, uint32_t index);

// Fills the hash table from `ids`.
void cai_pool_rehash(cai_pool *pool);

// True when it is worth compacting: well over half of its slots are free.
bool cai_pool_is_sparse(const cai_pool *pool);

// Compacting moves the live slots to the front, in their order. The first call returns each slot's new place,
// or CAI_NO_INDEX. Nothing can be found until the last. The one between moves an array that has an item for
// each slot, and makes the rest of it zero.
const uint32_t *cai_pool_begin_compacting(cai_pool *pool);
void cai_pool_move_items(const cai_pool *pool, void *items, size_t item_size);
void cai_pool_end_compacting(cai_pool *pool);

// Gives back spare room beyond this many slots, if there is much.
void cai_pool_shrink(cai_memory *memory, cai_pool *pool, uint32_t slots);
void cai_pool_free(cai_pool *pool);

#endif
