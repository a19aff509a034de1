#include "snapshot/format.h"

#include <string.h>

#define LANES 4 // independent, so that their multiplications overlap

// One to one in each argument, so a change within one word always changes the digest.
static uint64_t mix(uint64_t state, uint64_t word) {
    state = (state ^ word) * 0x9E3779B97F4A7C15U;
    return state ^ (state >> 29);
}

static uint64_t word_at(const char *bytes, size_t index) {
    uint64_t word = 0;
    memcpy(&word, bytes + index * sizeof word, sizeof word);
    return word;
}

static void mix_blocks(uint64_t lanes[LANES], const char *bytes, size_t words) {
    uint64_t a = lanes[0];
    uint64_t b = lanes[1];
    uint64_t c = lanes[2];
    uint64_t d = lanes[3];
    for (size_t i = 0; i < words; i += LANES) {
        a = mix(a, word_at(bytes, i));
        b = mix(b, word_at(bytes, i + 1));
        c = mix(c, word_at(bytes, i + 2));
        d = mix(d, word_at(bytes, i + 3));
    }
    lanes[0] = a, lanes[1] = b, lanes[2] = c, lanes[3] = d;
}

uint64_t cai_digest(uint64_t seed, const void *bytes, size_t size) {
    uint64_t lanes[LANES] = {1, 2, 3, 4};
    char last[sizeof lanes] = {0};
    size_t whole = size - size % sizeof lanes;
    mix_blocks(lanes, bytes, whole / sizeof *lanes);
    memcpy(last, (const char *)bytes + whole, size - whole);
    mix_blocks(lanes, last, LANES);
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
