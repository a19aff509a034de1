// Who is near whom: ways to read a body's list of neighbours.
#ifndef CAI_BODY_NEIGHBOURS_H
#define CAI_BODY_NEIGHBOURS_H

#include "base/simd.h"
#include "body/bodies.h"

#include <string.h>

#define CAI_MAX_NEIGHBOURS 7

// Bit n of each byte is about `rows[n]`. An entry that is not listed still names some row.
struct cai_neighbours {
    uint8_t listed;
    uint8_t superiors; // it has the right of way over this body
    uint8_t inferiors; // and the reverse
    uint8_t askers;    // a superior, whose way this body is in
    uint32_t rows[CAI_MAX_NEIGHBOURS];
};

// In radii: a body is eased away from a superior that comes this near.
#define CAI_PERSONAL_SPACE 0.1F

// The four bytes that start a list of neighbours, as one number: some bits in one of them.
#define CAI_ROLE(name, bits) ((uint32_t)(bits) << 8 * offsetof(cai_neighbours, name))

// The lists of four bodies, one in each lane.
typedef struct cai_four_lists {
    const cai_neighbours *lists[4];
    cai_u4 roles;    // shifted, so that bit 0 of each byte is about the present neighbour
    uint32_t listed; // the same for all four at once; 0 past the last
    size_t index;    // of the present neighbour
} cai_four_lists;

static inline cai_four_lists cai_first_neighbours(const cai_bodies *bodies, const uint32_t rows[4]) {
    cai_four_lists four = {0};
    uint32_t roles[4];
    CAI_UNROLLED
    for (int lane = 0; lane < 4; lane++) {
        four.lists[lane] = &bodies->neighbours[rows[lane]];
        memcpy(&roles[lane], four.lists[lane], sizeof *roles);
    }
    four.roles = cai_u4_of(roles[0], roles[1], roles[2], roles[3]);
    four.listed = (uint8_t)(roles[0] | roles[1] | roles[2] | roles[3]);
    return four;
}

static inline void cai_next_neighbours(cai_four_lists *four) {
    four->roles = cai_u4_halve(four->roles);
    four->listed /= 2;
    four->index++;
}

#define CAI_ROWS_OF(four)                                                                                    \
    {                                                                                                        \
        (four).lists[0]->rows[(four).index], (four).lists[1]->rows[(four).index],                            \
            (four).lists[2]->rows[(four).index], (four).lists[3]->rows[(four).index]                         \
    }
#define CAI_ARE(four, name) cai_u4_have((four).roles, cai_u4_all(CAI_ROLE(name, 1)))

typedef struct cai_body_hit {
    uint32_t row;   // CAI_NO_INDEX for nobody
    float distance; // that the body can go before they touch, else the range
} cai_body_hit;

// The first creature or actor that the body would touch, going along a direction.
cai_body_hit cai_body_ahead(const cai_bodies *bodies, uint32_t row, cai_vec2 direction, float range);

#endif
