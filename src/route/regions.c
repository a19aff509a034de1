#include "route/regions.h"

#include "base/simd.h"
#include "route/hops.h"
#include "route/survey.h"

#include <stdlib.h>

#define MOST_CROSSINGS 96
#define CROOKED_STEPS 2 // the least detour that is worth measuring

// An exit that leaves the tile.
typedef struct crossing {
    uint32_t node; // that it leads to
    uint8_t cell;
    int8_t x, y; // as in a gate
} crossing;

typedef struct chart {
    cai_surveyor *surveyor;
    uint32_t base; // the tile's first node
    uint64_t members;
    uint32_t count, crossing_count, gate_count; // the last two may exceed their arrays
    uint8_t cells[CAI_TILE_CELLS];
    crossing crossings[MOST_CROSSINGS];
    cai_gate gates[CAI_TILE_GATES];
} chart;

// Of an offset of at most one cell along each axis.
static uint32_t direction_of(int32_t x, int32_t y) {
    static const uint8_t directions[3][3] = {{5, 6, 7}, {4, 0, 0}, {3, 2, 1}};
    return directions[y + 1][x + 1];
}

static int32_t sign_of(int32_t value) {
    return (value > 0) - (value < 0);
}

static bool has_exit(const cai_map_cell *cell, uint32_t direction) {
    return cell->exits >> direction % CAI_COMPASS & 1;
}

// Far from barriers it need not learn what lies round `from`.
static bool leads_to(cai_surveyor *surveyor, uint32_t from, uint32_t direction, uint32_t to) {
    const cai_atlas *atlas = surveyor->atlas;
    bool clear = cai_node_is(atlas, from, CAI_CELL_OPEN) ||
                 (cai_settle_node(surveyor, from) && has_exit(cai_cell_of(atlas, from), direction));
    return clear && cai_next_node(&surveyor->lattice, from, direction) == to;
}

// Whether two straight steps do what a diagonal one does.
static bool is_shortcut(cai_surveyor *surveyor, uint32_t node, uint32_t direction, uint32_t next) {
    for (uint32_t turn = 1; turn < CAI_COMPASS; turn += CAI_COMPASS - 2) {
        uint32_t first = (direction + turn) % CAI_COMPASS;
        uint32_t corner = has_exit(cai_cell_of(surveyor->atlas, node), first)
                              ? cai_next_node(&surveyor->lattice, node, first)
                              : CAI_NO_NODE;
        if (corner != CAI_NO_NODE &&
            leads_to(surveyor, corner, (direction + CAI_COMPASS - turn) % CAI_COMPASS, next)) {
            return true;
        }
    }
    return false;
}

static void follow_exit(chart *job, uint32_t cell, uint32_t direction) {
    cai_surveyor *surveyor = job->surveyor;
    uint32_t next = cai_next_node(&surveyor->lattice, job->base + cell, direction);
    if (next == CAI_NO_NODE) {
        return;
    }
    if (next - job->base < CAI_TILE_CELLS) {
        if (cai_settle_node(surveyor, next) &&
            has_exit(cai_cell_of(surveyor->atlas, next), direction + CAI_SIDES)) {
            job->members |= (uint64_t)1 << (next - job->base);
            job->cells[job->count++] = (uint8_t)(next - job->base);
        }
    } else if (direction % 2 == 0 || !is_shortcut(surveyor, job->base + cell, direction, next)) {
        job->crossings[job->crossing_count++ % MOST_CROSSINGS] = (crossing){
            next, (uint8_t)cell, (int8_t)((int32_t)(cell % CAI_TILE_SIDE) + cai_compass[direction][0]),
            (int8_t)((int32_t)(cell / CAI_TILE_SIDE) + cai_compass[direction][1])};
    }
}

static void flood(chart *job) {
    cai_surveyor *surveyor = job->surveyor;
    for (uint32_t i = 0; i < job->count && !surveyor->halt; i++) {
        uint32_t cell = job->cells[i];
        uint32_t exits = cai_cell_of(surveyor->atlas, job->base + cell)->exits;
        // On open floor the straight exits reach all that the diagonal ones do.
        uint32_t stride =
            exits == UINT8_MAX && cai_node_is(surveyor->atlas, job->base + cell, CAI_CELL_OPEN) ? 2 : 1;
        for (uint32_t direction = 0; direction < CAI_COMPASS; direction += stride) {
            uint32_t beside = cai_cell_beside(cell, direction);
            if (exits >> direction & 1 && (beside == CAI_NO_CELL || !(job->members >> beside & 1))) {
                follow_exit(job, cell, direction);
            }
        }
        if (exits != UINT8_MAX) {
            cai_find_hops(surveyor, job->base + cell);
        }
    }
}

static bool lead_to_one_region(cai_surveyor *surveyor, const crossing *a, const crossing *b) {
    if (a->node / CAI_TILE_CELLS != b->node / CAI_TILE_CELLS || abs(b->x - a->x) > 1 ||
        abs(b->y - a->y) > 1) {
        return false;
    }
    return a->node == b->node || leads_to(surveyor, a->node, direction_of(b->x - a->x, b->y - a->y), b->node);
}

static cai_gate middle_of(const crossing *group, int32_t count) {
    int32_t x = 0;
    int32_t y = 0;
    for (int32_t i = 0; i < count; i++) {
        x += group[i].x;
        y += group[i].y;
    }
    const crossing *best = group;
    for (const crossing *next = group + 1; next < group + count; next++) {
        if (abs(count * next->x - x) + abs(count * next->y - y) <
            abs(count * best->x - x) + abs(count * best->y - y)) {
            best = next;
        }
    }
    return (cai_gate){best->node, best->cell, 0, best->x, best->y};
}

// Sorts the crossings into groups that lie side by side, and makes a gate of each.
static void find_gates(chart *job) {
    crossing *all = job->crossings;
    for (uint32_t first = 0, end = 0; first < job->crossing_count; first = end) {
        end = first + 1;
        for (uint32_t i = first; i < end; i++) {
            for (uint32_t other = end; other < job->crossing_count; other++) {
                if (lead_to_one_region(job->surveyor, &all[i], &all[other])) {
                    crossing joined = all[other];
                    all[other] = all[end];
                    all[end++] = joined;
                }
            }
        }
        job->gates[job->gate_count++ % CAI_TILE_GATES] = middle_of(all + first, (int32_t)(end - first));
    }
}

// What was learned on the way may have outdated cells that were seen earlier.
static bool is_up_to_date(const chart *job) {
    for (uint32_t i = 0; i < job->count; i++) {
        if (!cai_node_is(job->surveyor->atlas, job->base + job->cells[i], CAI_CELL_EXITS)) {
            return false;
        }
    }
    return true;
}

// Its old name if that is still a member, or else the member that is least likely to be lost.
static uint8_t choose_label(const chart *job, const cai_tile *tile) {
    uint32_t best = job->cells[0];
    for (uint32_t i = 0; i < job->count; i++) {
        uint32_t cell = job->cells[i];
        if (tile->regions[cell] == cell + 1) {
            return tile->regions[cell];
        }
        best = tile->cells[cell].exits == UINT8_MAX ? cell : best;
    }
    return (uint8_t)(best + 1);
}

// How far a step in one of the first four directions moves a cell's bit.
static const uint32_t bit_shifts[CAI_SIDES] = {1, CAI_TILE_SIDE + 1, CAI_TILE_SIDE, CAI_TILE_SIDE - 1};

void cai_measure_region(const cai_tile *tile, uint32_t cell, cai_rings *rings) {
    rings->centre = cell;
    const uint64_t steps[CAI_SIDES] = {tile->steps[0], tile->steps[1], tile->steps[2], tile->steps[3]};
    uint32_t count = 0;
    for (uint64_t reached = (uint64_t)1 << cell, former = 0; reached != former;) {
        former = rings->within[count++] = reached;
        CAI_UNROLLED
        for (uint32_t i = 0; i < CAI_SIDES; i++) {
            reached |= (former & steps[i]) << bit_shifts[i] | (former >> bit_shifts[i] & steps[i]);
        }
    }
    rings->count = count;
}

static uint32_t straight_steps(uint32_t from, uint32_t to) {
    return cai_max_u32((uint32_t)abs((int32_t)(to % CAI_TILE_SIDE) - (int32_t)(from % CAI_TILE_SIDE)),
                       (uint32_t)abs((int32_t)(to / CAI_TILE_SIDE) - (int32_t)(from / CAI_TILE_SIDE)));
}

uint32_t cai_detour_to(const cai_rings *rings, uint32_t cell) {
    uint32_t straight = straight_steps(rings->centre, cell);
    uint32_t steps = straight;
    while (steps < rings->count && !(rings->within[steps] >> cell & 1)) {
        steps++;
    }
    return steps - straight;
}

static void record_steps(const chart *job, cai_tile *tile) {
    for (uint32_t direction = 0; direction < CAI_SIDES; direction++) {
        for (uint32_t i = 0; i < job->count; i++) {
            uint32_t cell = job->cells[i];
            uint32_t next = cai_cell_beside(cell, direction);
            if (next != CAI_NO_CELL && job->members >> next & 1 &&
                (has_exit(&tile->cells[cell], direction) ||
                 has_exit(&tile->cells[next], direction + CAI_SIDES))) {
                tile->steps[direction] |= (uint64_t)1 << cell;
            }
        }
    }
}

// By one cell all round.
static uint64_t widen(uint64_t cells) {
    const uint64_t first_column = 0x0101010101010101;
    cells |= (cells << 1 & ~first_column) | (cells & ~first_column) >> 1;
    return cells | cells << CAI_TILE_SIDE | cells >> CAI_TILE_SIDE;
}

static bool is_crooked(const chart *job, const cai_tile *tile) {
    for (uint32_t gate = 0;
         (job->count < CAI_TILE_CELLS || tile->barrier_count > 0) && gate < job->gate_count; gate++) {
        cai_rings rings;
        cai_measure_region(tile, job->gates[gate].cell, &rings);
        // Each ring should hold all of the region that lies in a square a little smaller.
        uint64_t square = rings.within[0];
        for (uint32_t steps = CROOKED_STEPS - 1; steps < rings.count; steps++, square = widen(square)) {
            if (square & job->members & ~rings.within[steps]) {
                return true;
            }
        }
    }
    return false;
}

static void record_relief(cai_tile *tile, uint16_t z) {
    tile->level_z = z;
    tile->relief = CAI_RELIEF_LEVEL;
    for (const cai_map_cell *cell = tile->cells; cell < tile->cells + CAI_TILE_CELLS; cell++) {
        bool level = cai_is_level(cell->z, z);
        for (uint32_t side = 0; cell->edges != CAI_ALL_LEVEL && side < CAI_SIDES; side++) {
            enum cai_edge edge = cai_edge_of(cell, side);
            level = level && (edge == CAI_EDGE_LEVEL || edge == CAI_EDGE_WALL || edge == CAI_EDGE_LEDGE);
        }
        if (!level && (cell->flags & CAI_CELL_FLOOR)) {
            tile->relief = CAI_RELIEF_UNEVEN;
        }
    }
}

static void record(const chart *job, cai_tile *tile) {
    uint8_t label = choose_label(job, tile);
    bool renamed = false;
    for (uint32_t i = 0; i < job->count; i++) {
        uint8_t *old = &tile->regions[job->cells[i]];
        renamed = renamed || (*old && *old != label);
        *old = label;
    }
    job->surveyor->atlas->renamings += renamed;
    for (uint32_t i = 0; i < job->gate_count; i++) {
        tile->gates[tile->gate_count] = job->gates[i];
        tile->gates[tile->gate_count++].region = label;
    }
    record_relief(tile, tile->cells[job->cells[0]].z);
    record_steps(job, tile);
    tile->crooked = is_crooked(job, tile) ? tile->crooked | job->members : tile->crooked & ~job->members;
    tile->charted |= job->members;
}

bool cai_chart_region(cai_surveyor *surveyor, uint32_t node) {
    const uint32_t cell = node % CAI_TILE_CELLS;
    while (!cai_is_charted(surveyor->atlas, node)) {
        if (surveyor->halt || cai_tile_of(surveyor->atlas, node)->intricate) {
            return false;
        }
        chart job = {surveyor, node - cell, (uint64_t)1 << cell, 1, .cells = {(uint8_t)cell}};
        bool stands = cai_settle_node(surveyor, node);
        if (stands) {
            flood(&job);
        }
        if (job.crossing_count <= MOST_CROSSINGS) {
            find_gates(&job);
        }
        if (!stands || surveyor->halt) {
            surveyor->halt = surveyor->halt == CAI_HALT_UNANSWERED ? CAI_RUNNING : surveyor->halt;
            return false;
        }
        cai_tile *tile = cai_tile_of(surveyor->atlas, node);
        if (is_up_to_date(&job)) {
            tile->intricate =
                job.crossing_count > MOST_CROSSINGS || tile->gate_count + job.gate_count > CAI_TILE_GATES;
            surveyor->atlas->renamings += tile->intricate;
            if (!tile->intricate) {
                record(&job, tile);
            }
        }
    }
    return true;
}

static uint32_t step_from(const cai_tile *tile, uint32_t cell, uint32_t direction) {
    uint32_t next = cai_cell_beside(cell, direction);
    return next != CAI_NO_CELL &&
                   tile->steps[direction % CAI_SIDES] >> (direction < CAI_SIDES ? cell : next) & 1
               ? next
               : CAI_NO_CELL;
}

// Ring by ring towards the end, by straight steps where they do.
static uint32_t descend(const cai_tile *tile, uint32_t base, uint32_t cell, uint32_t end, uint32_t *nodes) {
    cai_rings rings;
    cai_measure_region(tile, end, &rings);
    uint32_t steps = straight_steps(end, cell) + cai_detour_to(&rings, cell);
    if (steps >= rings.count) {
        return 0;
    }
    uint32_t count = 0;
    for (nodes[count++] = base + cell; steps-- > 0; nodes[count++] = base + cell) {
        for (uint32_t i = 0; i < CAI_COMPASS && !(rings.within[steps] >> cell & 1); i++) {
            uint32_t next = step_from(tile, cell, i % CAI_SIDES * 2 + i / CAI_SIDES);
            cell = next != CAI_NO_CELL && rings.within[steps] >> next & 1 ? next : cell;
        }
    }
    return count;
}

uint32_t cai_cross_region(const cai_atlas *atlas, uint32_t from, uint32_t to,
                          uint32_t nodes[CAI_TILE_CELLS]) {
    const cai_tile *tile = cai_tile_of(atlas, from);
    const uint32_t base = from - from % CAI_TILE_CELLS;
    if (to - base >= CAI_TILE_CELLS) {
        return 0;
    }
    // Heading straight for the end nearly always gets there.
    uint32_t count = 0;
    for (uint32_t cell = from - base; cell != CAI_NO_CELL;) {
        nodes[count++] = base + cell;
        if (base + cell == to) {
            return count;
        }
        int32_t x = (int32_t)(to % CAI_TILE_SIDE) - (int32_t)(cell % CAI_TILE_SIDE);
        int32_t y = (int32_t)((to - base) / CAI_TILE_SIDE) - (int32_t)(cell / CAI_TILE_SIDE);
        cell = step_from(tile, cell, direction_of(sign_of(x), sign_of(y)));
    }
    return descend(tile, base, from - base, to - base, nodes);
}
