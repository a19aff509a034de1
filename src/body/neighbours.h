// Who is near whom. Ten times a second each body lists those that it may soon touch; one that does
// not yield also lists all within its look-ahead and a radius.
#ifndef CAI_BODY_NEIGHBOURS_H
#define CAI_BODY_NEIGHBOURS_H

#include "base/simd.h"
#include "body/grid.h"

#include <string.h>

// In radii: a yielding body is eased away from one that takes precedence and comes this near.
#define CAI_PERSONAL_SPACE 0.3F

// Metres by which a body may pass where its velocity points, by starting off.
static inline float cai_starting_room(const cai_species_desc *tuning) {
    return cai_min(0.5F * tuning->acceleration * CAI_LIST_SECONDS, tuning->run_speed) * CAI_LIST_SECONDS;
}

// The least margin of a body that does not yield.
static inline float cai_watching_margin(const cai_species_desc *tuning) {
    return tuning->look_ahead + tuning->radius;
}

// How near another must come to be listed. It is room for what velocities do not foretell, such as a swerve.
// Near walls there may be a doorway to take turns at.
static inline float cai_search_margin(float radius, float speed, float starting_room, bool near_walls) {
    return (near_walls ? 0.9F : 0.25F) * radius + 0.5F * CAI_LIST_SECONDS * speed + starting_room;
}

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

// Pass, after cai_file_bodies().
void cai_find_neighbours(cai_bodies *bodies, uint32_t first, uint32_t end);

// Pass, when roles have changed between two searches.
void cai_review_neighbours(cai_bodies *bodies, uint32_t first, uint32_t end);

typedef struct cai_encounter {
    uint32_t row;   // CAI_NO_INDEX for nobody
    float distance; // that the body can go before they touch, else the range
} cai_encounter;

// The first creature or actor that the body would touch, going along a direction.
cai_encounter cai_body_ahead(const cai_bodies *bodies, uint32_t row, cai_vec2 direction, float range);

#endif
