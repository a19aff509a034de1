// Picks out the rows of a chunk that a pass has work for, by their flags and four at a time.
#ifndef CAI_BODY_ROWS_H
#define CAI_BODY_ROWS_H

#include "base/simd.h"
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

// Marks those of four rows that have all of `wanted`.
static inline cai_mask4 cai_have_flags(const uint16_t *four, uint32_t wanted) {
    return cai_u4_have(cai_u4_widen(four), cai_u4_all(wanted));
}

static inline uint64_t cai_gather_flags(const cai_bodies *bodies, const uint32_t rows[4]) {
    const uint16_t *flags = bodies->flags;
    return flags[rows[0]] | (uint64_t)flags[rows[1]] << 16 | (uint64_t)flags[rows[2]] << 32 |
           (uint64_t)flags[rows[3]] << 48;
}

// A bit for each lane of a group that has this many rows left.
static inline uint32_t cai_first_lanes(uint32_t count) {
    return count < 4 ? (1U << count) - 1 : 15;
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

// The numbers of the lanes whose bits are set, and then zeros.
static inline const uint16_t *cai_lane_numbers(uint32_t lanes) {
    static const uint16_t numbers[16][4] = {{0},    {0},       {1},       {0, 1},      {2},    {0, 2},
                                            {1, 2}, {0, 1, 2}, {3},       {0, 3},      {1, 3}, {0, 1, 3},
                                            {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    return numbers[lanes];
}

static inline size_t cai_count_lanes(uint32_t lanes) {
    static const uint8_t counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return counts[lanes];
}

// Appends `first` plus the number of each lane whose bit is set, and returns the new end. It may write four
// numbers all the same, as a branch for each could not be predicted.
static inline uint16_t *cai_append_lanes(uint16_t *end, uint64_t first, uint32_t lanes) {
    cai_store_flags(end, cai_load_flags(cai_lane_numbers(lanes)) + first * CAI_EACH_ROW);
    return end + cai_count_lanes(lanes);
}

// Likewise, those of four rows whose bit is set.
static inline uint32_t *cai_append_chosen(uint32_t *end, const uint32_t *four, uint32_t lanes) {
    const uint16_t *numbers = cai_lane_numbers(lanes);
    end[0] = four[numbers[0]];
    end[1] = four[numbers[1]];
    end[2] = four[numbers[2]];
    end[3] = four[3];
    return end + cai_count_lanes(lanes);
}

// Some rows of one chunk.
typedef struct cai_row_list {
    uint32_t chunk_start;
    uint32_t count;
    uint16_t offsets[CAI_CHUNK_ROWS + 4];
} cai_row_list;

static inline void cai_start_list(cai_row_list *list, uint32_t first) {
    list->chunk_start = first - first % CAI_CHUNK_ROWS;
    list->count = 0;
}

static inline uint32_t cai_listed_row(const cai_row_list *list, uint32_t index) {
    return list->chunk_start + list->offsets[index];
}

// Orders them by how many neighbours they have, so that the four of a group need as long as each other. The
// last is repeated to fill its group.
void cai_group_by_crowding(const cai_bodies *bodies, const cai_row_list *list, uint32_t rows[CAI_CHUNK_ROWS]);

#endif
