// Picks out the rows of a chunk that a pass has work for, by their flags and four at a time.
#ifndef CAI_BODY_ROWS_H
#define CAI_BODY_ROWS_H

#include "body/bodies.h"

#include <string.h>

// Times a flag, this gives that flag in each of four rows.
#define CAI_EACH_ROW UINT64_C(0x0001000100010001)

// The flags of four rows side by side.
static inline uint64_t cai_load_flags(const uint16_t *four) {
    uint64_t flags = 0;
    memcpy(&flags, four, sizeof flags);
    return flags;
}

static inline void cai_store_flags(uint16_t *four, uint64_t flags) {
    memcpy(four, &flags, sizeof flags);
}

// Bit n is set if the nth of four rows has any of `wanted`, which must not include the top flag.
static inline uint32_t cai_lanes_with(uint64_t four, uint32_t wanted) {
    uint64_t tops = ((four & wanted * CAI_EACH_ROW) + 0x7FFF * CAI_EACH_ROW) & 0x8000 * CAI_EACH_ROW;
    return (uint32_t)(tops * UINT64_C(0x0000200040008001) >> 60);
}

// The reverse: a flag in each of four rows whose bit is set.
static inline uint64_t cai_flag_lanes(uint32_t lanes, uint32_t flag) {
    return (lanes * UINT64_C(0x0000200040008001) & CAI_EACH_ROW) * flag;
}

// All the flags that any of these rows has, and perhaps those of a few rows beside them.
uint32_t cai_flags_among(const cai_bodies *bodies, uint32_t first, uint32_t end);

typedef struct cai_row_list {
    uint32_t chunk_start;
    uint32_t count;
    uint8_t offsets[CAI_CHUNK_ROWS + 4];
} cai_row_list;

static inline void cai_start_list(cai_row_list *list, uint32_t first) {
    list->chunk_start = first / CAI_CHUNK_ROWS * CAI_CHUNK_ROWS;
    list->count = 0;
}

// Adds those whose bit is set, of the four rows from a multiple of 4. A branch for each could not be
// predicted.
static inline void cai_list_lanes(cai_row_list *list, uint32_t row, uint32_t lanes) {
    // For each set of lanes, their numbers as bytes, and how many they are as a digit.
    static const uint32_t packed[16] = {0, 0,      1,      0x0100,   2,      0x0200,   0x0201,   0x020100,
                                        3, 0x0300, 0x0301, 0x030100, 0x0302, 0x030200, 0x030201, 0x03020100};
    const uint64_t counts = UINT64_C(0x4332322132212110);
    uint32_t offsets = packed[lanes] + row % CAI_CHUNK_ROWS * 0x01010101U;
    uint32_t count = list->count;
    memcpy(list->offsets + count, &offsets, sizeof offsets);
    list->count = count + (uint32_t)(counts >> 4 * lanes & 7);
}

static inline uint32_t cai_listed_row(const cai_row_list *list, uint32_t index) {
    return list->chunk_start + list->offsets[index];
}

#endif
