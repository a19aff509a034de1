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
    cai_f4 speed, wanted_speed;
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

static inline cai_v4 cai_load_headings(const cai_stance *stances, const uint32_t rows[4]) {
    return cai_v4_gather(&stances[rows[0]].heading, &stances[rows[1]].heading, &stances[rows[2]].heading,
                         &stances[rows[3]].heading);
}

static inline cai_f4 cai_load_speeds(const cai_stance four[4]) {
    return cai_f4_of(four[0].speed, four[1].speed, four[2].speed, four[3].speed);
}

static inline cai_f4 cai_load_column(const float *column, const uint32_t rows[4]) {
    return cai_f4_of(column[rows[0]], column[rows[1]], column[rows[2]], column[rows[3]]);
}

// A pair of fields of four stances that lie side by side.
#define CAI_LOAD_PAIRS(four, field)                                                                          \
    cai_v4_gather(&(four)[0].field, &(four)[1].field, &(four)[2].field, &(four)[3].field)

#endif
