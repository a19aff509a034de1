// Stances four at a time, with each field in a vector of its own.
#ifndef CAI_BODY_STANCES_H
#define CAI_BODY_STANCES_H

#include "base/simd.h"
#include "body/bodies.h"

// The first half of a stance.
typedef struct cai_places {
    cai_v4 at;
    cai_f4 z, radius;
} cai_places;

// The second half.
typedef struct cai_bearings {
    cai_v4 heading;
    cai_f4 speed, urge;
} cai_bearings;

static inline cai_places cai_load_places(const cai_stance *stances, const uint32_t rows[4]) {
    cai_f4 fields[4] = {cai_f4_load(&stances[rows[0]].at), cai_f4_load(&stances[rows[1]].at),
                        cai_f4_load(&stances[rows[2]].at), cai_f4_load(&stances[rows[3]].at)};
    cai_f4_transpose(fields);
    return (cai_places){{fields[0], fields[1]}, fields[2], fields[3]};
}

static inline cai_bearings cai_load_bearings(const cai_stance *stances, const uint32_t rows[4]) {
    cai_f4 fields[4] = {cai_f4_load(&stances[rows[0]].heading), cai_f4_load(&stances[rows[1]].heading),
                        cai_f4_load(&stances[rows[2]].heading), cai_f4_load(&stances[rows[3]].heading)};
    cai_f4_transpose(fields);
    return (cai_bearings){{fields[0], fields[1]}, fields[2], fields[3]};
}

// Writes the four values of each lane side by side, into records that lie `stride` bytes apart.
static inline void cai_store_fields(void *first, size_t stride, cai_f4 a, cai_f4 b, cai_f4 c, cai_f4 d) {
    cai_f4 records[4] = {a, b, c, d};
    cai_f4_transpose(records);
    cai_f4_store(first, records[0]);
    cai_f4_store((char *)first + stride, records[1]);
    cai_f4_store((char *)first + 2 * stride, records[2]);
    cai_f4_store((char *)first + 3 * stride, records[3]);
}

#endif
