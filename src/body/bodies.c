#include "body/bodies.h"

#include <string.h>

void cai_list_rows(const cai_bodies *bodies, uint32_t first, uint32_t end, uint32_t flags,
                   cai_row_list *list) {
    const uint16_t *column = bodies->flags;
    uint64_t any = 0;
    for (uint32_t row = first / 4 * 4; row < end; row += 4) {
        uint64_t four = 0;
        memcpy(&four, column + row, sizeof four);
        any |= four;
    }
    uint32_t count = 0;
    // Without a branch for each row, which could not be predicted.
    for (size_t row = any & flags * UINT64_C(0x0001000100010001) ? first : end; row < end; row++) {
        list->rows[count] = (uint32_t)row;
        count += (column[row] & flags) != 0;
    }
    list->count = count;
}
