#include "body/rows.h"
#include "body/neighbours.h"

#include "base/simd.h"

uint32_t cai_flags_among(const cai_bodies *bodies, uint32_t first, uint32_t end) {
    uint64_t any = 0;
    const uint16_t *stop = bodies->flags + end;
    for (const uint16_t *row = bodies->flags + (first - first % CAI_ROW_ROUNDING); row < stop;
         row += CAI_ROW_ROUNDING) {
        CAI_UNROLLED
        for (size_t i = 0; i < CAI_ROW_ROUNDING; i += 4) {
            any |= cai_load_flags(row + i);
        }
    }
    any |= any >> 32;
    return (uint16_t)(any | any >> 16);
}

// A counting sort with a byte of one number for each count. Only the last of 256 rows can carry, into a count
// that none has.
void cai_group_by_crowding(const cai_bodies *bodies, const cai_row_list *list,
                           uint32_t rows[CAI_CHUNK_ROWS]) {
    const cai_neighbours *neighbours = bodies->neighbours + list->chunk_start;
    const uint32_t count = list->count;
    uint8_t shifts[CAI_CHUNK_ROWS];
    uint64_t counts = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t shift = 8 * cai_lowest_bit(neighbours[list->offsets[i]].listed + 1U);
        shifts[i] = (uint8_t)shift;
        counts += UINT64_C(1) << shift;
    }
    uint64_t places = counts * UINT64_C(0x0101010101010100);
    for (uint32_t i = 0, chunk_start = list->chunk_start; i < count; i++) {
        rows[(uint8_t)(places >> shifts[i])] = chunk_start + list->offsets[i];
        places += UINT64_C(1) << shifts[i];
    }
    for (uint32_t i = count; i % 4 != 0; i++) {
        rows[i] = rows[i - 1];
    }
}
