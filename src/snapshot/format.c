#include "snapshot/format.h"

#include <string.h>

#define LANES 4 // independent, so that their multiplications overlap

// One to one in each argument, so a change within one word always changes the digest.
static uint64_t mix(uint64_t state, uint64_t word) {
    state = (state ^ word) * 0x9E3779B97F4A7C15U;
    return state ^ (state >> 29);
}

static inline void mix_block(uint64_t lanes[LANES], const char *block) {
    uint64_t words[LANES];
    memcpy(words, block, sizeof words);
    lanes[0] = mix(lanes[0], words[0]);
    lanes[1] = mix(lanes[1], words[1]);
    lanes[2] = mix(lanes[2], words[2]);
    lanes[3] = mix(lanes[3], words[3]);
}

uint64_t cai_digest(uint64_t seed, const void *bytes, size_t size) {
    uint64_t lanes[LANES] = {1, 2, 3, 4};
    char last[sizeof lanes] = {0};
    size_t whole = size - size % sizeof lanes;
    for (size_t at = 0; at < whole; at += sizeof lanes) {
        mix_block(lanes, (const char *)bytes + at);
    }
    memcpy(last, (const char *)bytes + whole, size - whole);
    mix_block(lanes, last);
    uint64_t digest = mix(seed, size);
    for (int i = 0; i < LANES; i++) {
        digest = mix(digest, lanes[i]);
    }
    return digest;
}

uint64_t cai_snapshot_checksum(const void *snapshot, size_t size) {
    size_t first = offsetof(cai_snapshot_header, size);
    return cai_digest(0, (const char *)snapshot + first, size - first);
}

void cai_seal_snapshot(void *snapshot, size_t size) {
    uint64_t word = size;
    memcpy((char *)snapshot + offsetof(cai_snapshot_header, size), &word, sizeof word);
    word = cai_snapshot_checksum(snapshot, size);
    memcpy((char *)snapshot + offsetof(cai_snapshot_header, checksum), &word, sizeof word);
}
