#include "body/rows.h"

uint32_t cai_flags_among(const cai_bodies *bodies, uint32_t first, uint32_t end) {
    uint64_t any = 0;
    const uint16_t *stop = bodies->flags + end;
    for (const uint16_t *row = bodies->flags + (first - first % CAI_ROW_ROUNDING); row < stop;
         row += CAI_ROW_ROUNDING) {
        any |= cai_load_flags(row) | cai_load_flags(row + 4) | cai_load_flags(row + 8) |
               cai_load_flags(row + 12);
    }
    any |= any >> 32;
    return (uint16_t)(any | any >> 16);
}
