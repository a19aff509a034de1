#include "behaviour/herd/pattern.h"

#include "base/trig.h"
#include <creatureai/herd.h>

#define RANK_DEPTH 0.8660254F // the height of an equilateral triangle

// The largest whole number whose square is at most `value`.
static uint32_t whole_root(uint32_t value) {
    uint32_t root = (uint32_t)sqrtf((float)value);
    return root * root > value ? root - 1 : root;
}

// Ring n has 6n places. They fill six sectors in turn, so a ring that is not full is still even.
static cai_vec2 ring_place(uint32_t place) {
    if (place == 0) {
        return (cai_vec2){0, 0};
    }
    uint32_t ring = (whole_root(12 * place - 3) + 3) / 6;
    uint32_t index = place - 1 - 3 * ring * (ring - 1);
    uint32_t slot = index % 6 * ring + index / 6;
    return cai_scale(cai_direction(2 * CAI_PI * (float)slot / (float)(6 * ring)), (float)ring);
}

// 0, -1, 1, -2, 2 and so on.
static float outwards(uint32_t index) {
    uint32_t distance = (index + 1) / 2;
    return index % 2 ? -(float)distance : (float)distance;
}

// Each larger square adds a file and a row.
static cai_vec2 grid_place(uint32_t place) {
    uint32_t shell = whole_root(place);
    uint32_t index = place - shell * shell;
    return index < shell ? (cai_vec2){outwards(index), outwards(shell)}
                         : (cai_vec2){outwards(shell), outwards(index - shell)};
}

static cai_vec2 wedge_place(uint32_t place) {
    uint32_t rank = (whole_root(8 * place + 1) - 1) / 2;
    uint32_t index = place - rank * (rank + 1) / 2;
    return (cai_vec2){-RANK_DEPTH * (float)rank, outwards(index) + (rank % 2 ? 0.5F : 0)};
}

cai_vec2 cai_pattern_place(uint32_t pattern, uint32_t place) {
    switch (pattern) {
    case CAI_PATTERN_RINGS:
        return ring_place(place);
    case CAI_PATTERN_GRID:
        return grid_place(place);
    case CAI_PATTERN_WEDGE:
        return wedge_place(place);
    default:
        return (cai_vec2){-(float)place, 0};
    }
}
