// stb_ds arrays on a world's allocator. Reserve first; after that the ordinary macros cannot fail.
// Its hash maps are off limits: they share a global seed.
#ifndef CAI_BASE_ARRAY_H
#define CAI_BASE_ARRAY_H

#include <creatureai/world.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct cai_memory {
    cai_allocate_fn allocate; // NULL for malloc
    cai_release_fn release;
    void *user;
    uint64_t bytes;    // held now
    uint32_t refusals; // of blocks that were needed
} cai_memory;

void *cai_allocate(cai_memory *memory, size_t size);
void cai_release(cai_memory *memory, void *block, size_t size);

void *cai_array_reallocate(void *header, size_t size);
void cai_array_release(void *header);

// Renamed, so that a static link neither clashes with a host's stb_ds nor uses it.
// NOLINTBEGIN(readability-identifier-naming)
#define stbds_arrfreef cai_stbds_arrfreef
#define stbds_arrgrowf cai_stbds_arrgrowf
#define stbds_hash_bytes cai_stbds_hash_bytes
#define stbds_hash_string cai_stbds_hash_string
#define stbds_hmdel_key cai_stbds_hmdel_key
#define stbds_hmfree_func cai_stbds_hmfree_func
#define stbds_hmget_key cai_stbds_hmget_key
#define stbds_hmget_key_ts cai_stbds_hmget_key_ts
#define stbds_hmput_default cai_stbds_hmput_default
#define stbds_hmput_key cai_stbds_hmput_key
#define stbds_rand_seed cai_stbds_rand_seed
#define stbds_shmode_func cai_stbds_shmode_func
#define stbds_stralloc cai_stbds_stralloc
#define stbds_strreset cai_stbds_strreset
// NOLINTEND(readability-identifier-naming)
#define STBDS_REALLOC(context, header, size) cai_array_reallocate(header, size)
#define STBDS_FREE(context, header) cai_array_release(header)
#include <stb_ds.h>

// `array` is the address of an array's pointer. On failure the array is as it was.
bool cai_array_reserve(cai_memory *memory, void *array, size_t item_size, size_t count);
bool cai_array_extend(cai_memory *memory, void *array, size_t item_size, size_t count);
void cai_array_shrink(cai_memory *memory, void *array, size_t item_size, size_t count);

// Cuts the length down to at most `count`. If there is room for far more than that, it moves to a smaller
// block, unless the allocator refuses.
#define CAI_SHRINK(memory, array, count) cai_array_shrink(memory, &(array), sizeof *(array), count)

// Makes room for `count` items in all.
#define CAI_RESERVE(memory, array, count) cai_array_reserve(memory, &(array), sizeof *(array), count)

// Lengthens to at least `count` items. New items are zero.
#define CAI_EXTEND(memory, array, count) cai_array_extend(memory, &(array), sizeof *(array), count)

#define CAI_COUNT(array) ((uint32_t)arrlenu(array))

// Sets the length, within what was reserved.
static inline void cai_array_set_count(void *array, size_t count) {
    if (array) {
        stbds_header(array)->length = count;
    }
}

#endif
