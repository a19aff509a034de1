// Scans the way ahead of a body with long parallel rays, from its step to its head and from shoulder to
// shoulder. The rays lie on a grid, so that nothing a quarter of a radius across fits between them.
//
// The essential rays, one in each row and column, come before any move: they meet every rail and post. The
// others follow as the body goes along, and as far as its ration lasts: first the grid's rim, which meets
// whatever stands, hangs or juts out, and then its inside. One lane serves until the body leaves its line.
#ifndef CAI_BODY_LANE_H
#define CAI_BODY_LANE_H

#include "body/breed.h"
#include "body/terrain.h"

#define CAI_SHOULDER 0.98F // radii from a lane's line to its outermost columns

// Above the feet.
static inline float cai_row_height(const cai_breed *breed, uint32_t row) {
    return breed->lowest + breed->row_spacing * (float)row;
}

// The nth ray of the pattern, for a lane that starts at `feet`.
static inline cai_beam cai_lane_beam(const cai_breed *breed, uint32_t n, cai_point feet, cai_vec2 direction,
                                     float rise, float range) {
    uint32_t row = breed->pattern[n] / CAI_LANE_COLUMNS;
    uint32_t column = breed->pattern[n] % CAI_LANE_COLUMNS;
    float aside = CAI_SHOULDER * breed->tuning.radius * ((float)column * 2 / (CAI_LANE_COLUMNS - 1) - 1);
    return (cai_beam){cai_lift(cai_advance(cai_plan(feet), cai_left(direction), aside), feet.z), direction,
                      rise, range, cai_row_height(breed, row)};
}

static inline float cai_highest_row(const cai_breed *breed) {
    return cai_row_height(breed, breed->rows - 1U);
}

// The heights of the rows in turn, each far from the last.
static inline float cai_roving_height(const cai_breed *breed, uint32_t turn) {
    float share = cai_fraction_of(turn * CAI_GOLDEN);
    return breed->lowest + breed->row_spacing * floorf(share * (float)breed->rows);
}

// Lays the strip for a move, in its lane or in a new one, and casts the essential rays that are still due.
// On a strip that is known to be free, few are. False for want of a ray.
bool cai_enter_lane(cai_bodies *bodies, uint32_t row, cai_vec2 direction, float length,
                    enum cai_freedom freedom);

// Casts more of the pattern, if it can afford to.
void cai_fill_lane(cai_bodies *bodies, uint32_t row, float length);

// After a wait for rays, or where the chart or its fellows do their work: it casts only the essential ones
// for a while.
void cai_forgo_rays(cai_lane *lane);

// Where the body's lane ends. That is at its feet if it has none.
cai_point cai_lane_end(const cai_bodies *bodies, uint32_t row);

// Twice a second.
void cai_age_lane(cai_bodies *bodies, uint32_t row);

#endif
