#include "placing.h"

#include "vector.h"

#include <stdlib.h>

#define PITCH 0.22F /* Metres between the spots that are tried. */
#define PLAYER_GAP 1.0F

enum {
    RANDOM_TRIES = 100000,
    BODY_PITCHES = 3 /* Least distance between two bodies. */
};

static float random_between(uint64_t *random, float low, float high) {
    return low + (high - low) * random_share(random);
}

cai_vec3 random_heading(uint64_t *random) {
    for (;;) {
        cai_vec3 way = {0};
        way.x = 2 * random_share(random) - 1;
        way.z = 2 * random_share(random) - 1;
        if (vec_length(way) > 0.1F && vec_length(way) <= 1)
            return way;
    }
}

bool place_at_random(const sandbox_level *level, uint64_t *random, cai_vec3 *feet) {
    for (int i = 0; i < RANDOM_TRIES; i++) {
        feet->x = random_between(random, level->low.x, level->high.x);
        feet->y = random_between(random, level->low.y, level->high.y);
        feet->z = random_between(random, level->low.z, level->high.z);
        if (!level_find_floor(level, feet, BODY_HEIGHT) || !level_has_room(level, *feet))
            continue;
        /* The back of a ceiling is solid too, but seldom meant for walking on. */
        bool faces_up = level_cast(level, vec_raised(*feet, 0.1F), (cai_vec3){0, -1, 0}, 1).normal.y > 0;
        if (faces_up || i > RANDOM_TRIES / 20)
            return true;
    }
    return false;
}

typedef struct spot {
    cai_vec3 feet;
    float distance;
    int cell;
} spot;

enum cell_state {
    CELL_UNSEEN,
    CELL_FREE,
    CELL_TAKEN
};

/* A square of spots round a centre, with a margin that is never flooded. */
typedef struct lattice {
    int side;
    uint8_t *cells;
    spot *spots; /* Those that can be walked to from the centre. */
    size_t count;
} lattice;

static bool is_in_margin(const lattice *grid, int cell) {
    int column = cell % grid->side;
    int row = cell / grid->side;
    int end = grid->side - BODY_PITCHES;
    return column < BODY_PITCHES || row < BODY_PITCHES || column >= end || row >= end;
}

static void flood(lattice *grid, const sandbox_level *level, cai_vec3 centre) {
    static const int ways[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int middle = grid->side / 2 * (grid->side + 1);
    grid->cells[middle] = CELL_FREE;
    grid->spots[grid->count++] = (spot){centre, 0, middle};
    for (size_t i = 0; i < grid->count; i++) {
        for (size_t w = 0; w < COUNT_OF(ways); w++) {
            spot next = grid->spots[i];
            next.cell += ways[w][0] + ways[w][1] * grid->side;
            cai_vec3 offset = {PITCH * (float)ways[w][0], 0, PITCH * (float)ways[w][1]};
            if (grid->cells[next.cell] != CELL_UNSEEN || is_in_margin(grid, next.cell) ||
                !level_step(level, &next.feet, offset))
                continue;
            next.distance = vec_distance(centre, next.feet);
            grid->cells[next.cell] = CELL_FREE;
            grid->spots[grid->count++] = next;
        }
    }
}

static int nearer_first(const void *left, const void *right) {
    const spot *a = left;
    const spot *b = right;
    if (a->distance != b->distance)
        return a->distance < b->distance ? -1 : 1;
    return a->cell - b->cell;
}

/* In sight, and not across a gap or on another storey. */
static bool is_straight_walk(const sandbox_level *level, cai_vec3 from, cai_vec3 to) {
    if (!level_in_sight(level, from, to))
        return false;
    int steps = 1 + (int)(vec_distance(from, to) / PITCH);
    cai_vec3 offset = vec_scale((cai_vec3){to.x - from.x, 0, to.z - from.z}, 1 / (float)steps);
    for (int i = 0; i < steps; i++)
        if (!level_step(level, &from, offset))
            return false;
    return fabsf(from.y - to.y) < BODY_STEP;
}

static bool take_if_free(lattice *grid, const spot *at, const sandbox_level *level, cai_vec3 player) {
    if (vec_distance(at->feet, player) < PLAYER_GAP || !level_has_room(level, at->feet))
        return false;
    for (int row = 1 - BODY_PITCHES; row < BODY_PITCHES; row++)
        for (int column = 1 - BODY_PITCHES; column < BODY_PITCHES; column++)
            grid->cells[at->cell + row * grid->side + column] = CELL_TAKEN;
    return true;
}

uint32_t place_around(const sandbox_level *level, cai_vec3 centre, cai_vec3 player, cai_vec3 *places,
                      uint32_t count) {
    lattice grid = {.side = 200 + 2 * BODY_PITCHES * (int)sqrtf((float)count)};
    size_t cells = (size_t)grid.side * (size_t)grid.side;
    grid.cells = new_array(cells, 1);
    grid.spots = new_array(cells, sizeof *grid.spots);
    flood(&grid, level, centre);
    spot *by_distance = new_array(grid.count, sizeof *by_distance);
    for (size_t i = 0; i < grid.count; i++)
        by_distance[i] = grid.spots[i];
    qsort(by_distance, grid.count, sizeof *by_distance, nearer_first);

    uint32_t placed = 0;
    for (const spot *at = by_distance; at < by_distance + grid.count && placed < count; at++)
        if (grid.cells[at->cell] == CELL_FREE && is_straight_walk(level, centre, at->feet) &&
            take_if_free(&grid, at, level, player))
            places[placed++] = at->feet;
    for (const spot *at = grid.spots; at < grid.spots + grid.count && placed < count; at++)
        if (grid.cells[at->cell] == CELL_FREE && take_if_free(&grid, at, level, player))
            places[placed++] = at->feet;
    free(by_distance);
    free(grid.spots);
    free(grid.cells);
    return placed;
}
