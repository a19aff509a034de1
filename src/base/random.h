// Integer random numbers. Draw once per statement: the order of a call's arguments is not fixed.
#ifndef CAI_BASE_RANDOM_H
#define CAI_BASE_RANDOM_H

#include <stdint.h>

// Odd, and near 2^32 over the golden ratio, so that its multiples spread evenly.
#define CAI_GOLDEN 0x9E3779B9U

// One to one, and each input bit changes about half of the output bits.
static inline uint32_t cai_scramble(uint32_t bits) {
    bits = (bits ^ (bits >> 16)) * 0x85EBCA6BU;
    bits = (bits ^ (bits >> 13)) * 0xC2B2AE35U;
    return bits ^ (bits >> 16);
}

static inline uint32_t cai_random_bits(uint32_t *state) {
    *state += CAI_GOLDEN;
    return cai_scramble(*state);
}

// From 0 up to 1.
static inline float cai_fraction_of(uint32_t bits) {
    return (float)(bits >> 8) * (1.0F / 16777216);
}

#endif
