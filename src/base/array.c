#define STB_DS_IMPLEMENTATION
#include "base/array.h"

#include <stdlib.h>
#include <string.h>

#define TOLERATED_ROOM 32 // items, beyond twice what is needed

// Plain arrays never use two fields of stb's header: `hash_table` holds the allocator, and `temp`
// the block's size, or 0 for a header that is still on the stack.

void *cai_allocate(cai_memory *memory, size_t size) {
    void *block = memory->allocate ? memory->allocate(memory->user, size) : malloc(size);
    if (block) {
        memory->bytes += size;
    } else {
        memory->refusals++;
    }
    return block;
}

void cai_release(cai_memory *memory, void *block, size_t size) {
    memory->bytes -= size;
    if (memory->release) {
        memory->release(memory->user, block, size);
    } else {
        free(block);
    }
}

void cai_array_release(void *header) {
    const stbds_array_header *old = header;
    if (old && old->temp > 0) {
        cai_release(old->hash_table, header, (size_t)old->temp);
    }
}

// stb cannot take NULL for an answer, so a refusal returns the old block.
void *cai_array_reallocate(void *header, size_t size) {
    stbds_array_header *old = header;
    stbds_array_header *grown = cai_allocate(old->hash_table, size);
    if (!grown) {
        return old;
    }
    memcpy(grown, old, old->temp > 0 ? (size_t)old->temp : sizeof *old);
    grown->temp = (ptrdiff_t)size;
    cai_array_release(old);
    return grown;
}

bool cai_array_reserve(cai_memory *memory, void *array, size_t item_size, size_t count) {
    void *items = NULL;
    memcpy(&items, array, sizeof items);
    size_t capacity = arrcap(items);
    if (count <= capacity) {
        return true;
    }
    if (count > PTRDIFF_MAX / 4 / item_size) {
        return false;
    }
    stbds_array_header empty = {.hash_table = memory};
    stbds_array_header *header = items ? stbds_header(items) : &empty;
    ptrdiff_t old_size = header->temp;

    // Hiding the capacity keeps stb from doubling it, which would leave half of a big world unused.
    size_t ample = capacity + capacity / 16;
    header->capacity = 0;
    void *grown = stbds_arrgrowf(header + 1, item_size, 0, count > ample ? count : ample);
    if (stbds_header(grown)->temp == old_size) {
        stbds_header(grown)->capacity = capacity;
        return false; // NOLINT(clang-analyzer-unix.Malloc): the same size means the same block
    }
    memcpy(array, &grown, sizeof grown);
    return true;
}

bool cai_array_extend(cai_memory *memory, void *array, size_t item_size, size_t count) {
    if (!cai_array_reserve(memory, array, item_size, count)) {
        return false;
    }
    char *items = NULL;
    memcpy(&items, array, sizeof items);
    size_t length = arrlenu(items);
    if (items && count > length) {
        memset(items + length * item_size, 0, (count - length) * item_size);
        cai_array_set_count(items, count);
    }
    return true;
}

void cai_array_shrink(cai_memory *memory, void *array, size_t item_size, size_t count) {
    char *items = NULL;
    memcpy(&items, array, sizeof items);
    size_t length = arrlenu(items) < count ? arrlenu(items) : count;
    cai_array_set_count(items, length);
    char *smaller = NULL;
    const uint32_t refusals = memory->refusals;
    // It stays an array even if empty, as NULL can mean that a column is not in use.
    if (items && arrcap(items) > 2 * count + TOLERATED_ROOM &&
        cai_array_reserve(memory, (void *)&smaller, item_size, count > 0 ? count : 1) && smaller) {
        memcpy(smaller, items, length * item_size);
        cai_array_set_count(smaller, length);
        arrfree(items);
        memcpy(array, (void *)&smaller, sizeof smaller);
    }
    memory->refusals = refusals; // it can do without
}
