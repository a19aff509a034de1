/* A libFuzzer target: the snapshot reader past its checksum, and the world that it accepts. */
#include "surgery.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t most);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    survive(bytes, size);
    return 0;
}

static uint32_t draw(uint64_t *noise, uint32_t count) {
    *noise = *noise * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*noise >> 33) % count;
}

/* Blind changes mostly break the framing, so most changes stay within one field. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed) {
    tour_snapshot snapshot = {bytes, size};
    uint64_t noise = seed;
    snapshot_part chosen = {0};
    uint32_t parts = 0;
    for (snapshot_part part = {0}; next_part(snapshot, &part);) {
        chosen = draw(&noise, ++parts) == 0 ? part : chosen;
    }
    if (parts == 0 || draw(&noise, 16) == 0) {
        return LLVMFuzzerMutate(bytes, size, most);
    }
    uint32_t index = draw(&noise, chosen.header.field_count);
    uint8_t *field = bytes + part_field(snapshot, &chosen, draw(&noise, chosen.header.count), index);
    size_t field_size = part_entry(snapshot, &chosen, index).size;
    if (field_size > 0 && draw(&noise, 2) == 0) {
        LLVMFuzzerMutate(field, field_size, field_size);
    } else {
        uint32_t word = draw(&noise, UINT16_MAX);
        make_wild(field, field_size, word, draw(&noise, WILD_WORDS));
    }
    return size;
}
