#include "support.h"

#include <stdlib.h>

static void *memory_or_exit(void *block) {
    if (!block) {
        (void)fputs("creatureai-sandbox: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return block;
}

void *new_array(size_t count, size_t size) {
    return memory_or_exit(calloc(count + 1, size));
}

void *resize_array(void *array, size_t count, size_t size) {
    return memory_or_exit(count < SIZE_MAX / size ? realloc(array, (count + 1) * size) : NULL);
}

/* SplitMix64, of which the top 24 bits fit a float exactly. */
float random_share(uint64_t *state) {
    uint64_t bits = *state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return (float)(uint32_t)(bits >> 40) * 0x1p-24F;
}
