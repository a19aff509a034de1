#include "route/charting.h"

#include "route/exits.h"
#include "route/hops.h"
#include "route/survey.h"

#include <stdlib.h>

#define CROOKED_STEPS 4                          // the least detour that is worth measuring
#define GATHER_BITS UINT64_C(0x0102040810204080) // times a first column, puts it in the top byte

// The exits that lead to one other tile.
typedef struct border {
    uint32_t base;                // that tile's first node
    uint64_t cells;               // there
    uint8_t from[CAI_TILE_CELLS]; // for each of those, a cell here
} border;

typedef struct chart {
    cai_surveyor *surveyor;
    uint32_t base; // the tile's first node
    cai_tile_patch patch;
    uint64_t settled, members;
    uint64_t exits[CAI_COMPASS];       // the settled cells that have one in each direction
    uint64_t inner[CAI_COMPASS];       // and of those, the ones that it takes to another cell of the patch
    uint32_t border_count, gate_count; // the second may exceed its array
    border *borders;
    cai_gate gates[CAI_TILE_GATES];
} chart;

static void sort_exits(chart *job) {
    const cai_map_cell *cells = cai_tile_of(job->surveyor->atlas, job->base)->cells;
    for (uint32_t row = 0; row < CAI_TILE_CELLS; row += CAI_TILE_SIDE) {
        uint64_t bytes = 0;
        CAI_UNROLLED_8
        for (uint32_t x = 0; x < CAI_TILE_SIDE; x++) {
            bytes |= (uint64_t)cells[row + x].exits << 8 * x;
        }
        CAI_UNROLLED_8
        for (uint32_t i = 0; i < CAI_COMPASS; i++) {
            job->exits[i] |= (bytes >> i & CAI_FIRST_COLUMN) * GATHER_BITS >> 56 << row;
        }
    }
    for (uint32_t i = 0; i < CAI_COMPASS; i++) {
        job->exits[i] &= job->settled;
        job->inner[i] = job->exits[i] & cai_step_cells(job->patch.cells, cai_opposite(i));
        for (uint64_t rest = job->inner[i] & cai_widen_cells(job->patch.climbs); rest != 0;
             rest &= rest - 1) {
            const uint32_t node = job->base + cai_first_cell(rest);
            if (cai_next_node(&job->surveyor->lattice, node, i) - job->base >= CAI_TILE_CELLS) {
                job->inner[i] &= ~cai_only_cell(node);
            }
        }
    }
}

// By the steps that can be taken both ways.
static void flood(chart *job) {
    uint64_t mutual[CAI_COMPASS];
    for (uint32_t i = 0; i < CAI_COMPASS; i++) {
        mutual[i] = job->inner[i] & cai_step_cells(job->inner[cai_opposite(i)], cai_opposite(i));
    }
    for (uint64_t former = 0; job->members != former;) {
        former = job->members;
        CAI_UNROLLED_8
        for (uint32_t i = 0; i < CAI_COMPASS; i++) {
            job->members |= cai_step_cells(job->members & mutual[i], i);
        }
    }
}

// Those with an exit in each direction.
static uint64_t surrounded_cells(const chart *job) {
    uint64_t cells = UINT64_MAX;
    for (uint32_t i = 0; i < CAI_COMPASS; i++) {
        cells &= job->exits[i];
    }
    return cells;
}

static void find_hops(const chart *job) {
    const uint64_t rim = job->members & ~surrounded_cells(job);
    if (rim == 0) {
        return;
    }
    const uint32_t first = job->base + cai_first_cell(rim);
    const uint16_t z = cai_cell_of(job->surveyor->atlas, first)->z;
    const bool any = cai_may_have_hops(job->surveyor, first);
    for (uint64_t rest = rim; rest != 0 && !job->surveyor->halt; rest &= rest - 1) {
        const uint32_t node = job->base + cai_first_cell(rest);
        const cai_tile *tile = cai_tile_of(job->surveyor->atlas, node);
        if (any || tile->hop_count > 0 || !cai_is_level(tile->cells[node - job->base].z, z)) {
            cai_find_hops(job->surveyor, node);
        }
    }
}

static inline uint32_t step_from(const cai_lattice *lattice, uint32_t node, uint32_t direction) {
    return direction % 2 ? cai_next_node(lattice, node, direction)
                         : cai_neighbour(lattice, node, direction / 2);
}

// Far from barriers it need not learn what lies round `from`.
static inline bool leads_to(cai_surveyor *surveyor, uint32_t from, uint32_t direction, uint32_t to) {
    const cai_atlas *atlas = surveyor->atlas;
    bool clear = cai_node_is(atlas, from, CAI_CELL_OPEN) ||
                 (cai_settle_node(surveyor, from) && cai_has_exit(cai_cell_of(atlas, from), direction));
    return clear && step_from(&surveyor->lattice, from, direction) == to;
}

// Whether two straight steps do what a diagonal one does.
static bool is_shortcut(cai_surveyor *surveyor, uint32_t node, uint32_t direction, uint32_t next) {
    for (uint32_t turn = 1; turn < CAI_COMPASS; turn += CAI_COMPASS - 2) {
        uint32_t first = (direction + turn) % CAI_COMPASS;
        uint32_t corner = cai_has_exit(cai_cell_of(surveyor->atlas, node), first)
                              ? step_from(&surveyor->lattice, node, first)
                              : CAI_NO_NODE;
        if (corner != CAI_NO_NODE &&
            leads_to(surveyor, corner, (direction + CAI_COMPASS - turn) % CAI_COMPASS, next)) {
            return true;
        }
    }
    return false;
}

// The cells for which that is plain, as the first step stays in the patch.
static uint64_t plain_shortcuts(const chart *job, uint32_t direction) {
    const uint32_t left = (direction + 1) % CAI_COMPASS;
    const uint32_t right = direction - 1;
    return ~cai_widen_cells(job->patch.climbs) &
           ((job->inner[left] & cai_step_cells(job->exits[right], cai_opposite(left))) |
            (job->inner[right] & cai_step_cells(job->exits[left], cai_opposite(right))));
}

static void add_crossing(chart *job, uint32_t cell, uint32_t next) {
    const uint32_t base = next - next % CAI_TILE_CELLS;
    uint32_t index = job->border_count;
    while (index > 0 && job->borders[index - 1].base != base) {
        index--;
    }
    if (index == 0 && job->border_count == CAI_TILE_GATES) {
        job->gate_count = CAI_TILE_GATES + 1;
        return;
    }
    border *to = &job->borders[index > 0 ? index - 1 : job->border_count++];
    to->base = base;
    to->cells = index > 0 ? to->cells : 0;
    if (!(to->cells & cai_only_cell(next))) {
        to->cells |= cai_only_cell(next);
        to->from[next - base] = (uint8_t)cell;
    }
}

// The straight ones first, as they make the better gates.
static void find_crossings(chart *job) {
    for (uint32_t i = 0; i < CAI_COMPASS; i++) {
        const uint32_t direction = i % CAI_SIDES * 2 + i / CAI_SIDES;
        uint64_t rest = job->members & job->exits[direction] & ~job->inner[direction];
        for (rest &= direction % 2 ? ~plain_shortcuts(job, direction) : UINT64_MAX; rest != 0;
             rest &= rest - 1) {
            const uint32_t cell = cai_first_cell(rest);
            const uint32_t next = step_from(&job->surveyor->lattice, job->base + cell, direction);
            if (next != CAI_NO_NODE &&
                (direction % 2 == 0 || !is_shortcut(job->surveyor, job->base + cell, direction, next))) {
                add_crossing(job, cell, next);
            }
        }
    }
}

// Of some cells beyond a border, the first and those that lie side by side with it.
static uint64_t first_group(cai_surveyor *surveyor, uint32_t base, uint64_t cells) {
    uint64_t group = cai_only_cell(cai_first_cell(cells));
    for (uint64_t done = 0; done != group;) {
        const uint32_t cell = cai_first_cell(group & ~done);
        done |= cai_only_cell(cell);
        for (uint64_t rest = cai_widen_cells(cai_only_cell(cell)) & cells & ~group; rest != 0;
             rest &= rest - 1) {
            const uint32_t other = cai_first_cell(rest);
            const uint32_t direction =
                cai_direction_of(cai_cell_x(other) - cai_cell_x(cell), cai_cell_y(other) - cai_cell_y(cell));
            group |= (uint64_t)leads_to(surveyor, base + cell, direction, base + other) << other;
        }
    }
    return group;
}

static uint32_t middle_of(uint64_t group) {
    int32_t count = 0;
    int32_t x = 0;
    int32_t y = 0;
    for (uint64_t rest = group; rest != 0; rest &= rest - 1, count++) {
        x += cai_cell_x(cai_first_cell(rest));
        y += cai_cell_y(cai_first_cell(rest));
    }
    uint32_t best = UINT32_MAX;
    for (uint64_t rest = group; rest != 0; rest &= rest - 1) {
        const uint32_t cell = cai_first_cell(rest);
        const uint32_t off =
            (uint32_t)(abs(count * cai_cell_x(cell) - x) + abs(count * cai_cell_y(cell) - y));
        best = cai_min_u32(best, off * CAI_TILE_CELLS + cell);
    }
    return best % CAI_TILE_CELLS;
}

static void find_gates(chart *job) {
    const cai_atlas *atlas = job->surveyor->atlas;
    const cai_key first = cai_node_key(atlas, job->base);
    for (const border *to = job->borders; to < job->borders + job->border_count; to++) {
        for (uint64_t rest = to->cells; rest != 0 && job->gate_count <= CAI_TILE_GATES;) {
            const uint64_t group = first_group(job->surveyor, to->base, rest);
            const uint32_t cell = middle_of(group);
            const cai_key key = cai_node_key(atlas, to->base + cell);
            job->gates[job->gate_count++ % CAI_TILE_GATES] = (cai_gate){
                to->base + cell, to->from[cell], 0, (int8_t)(key.x - first.x), (int8_t)(key.y - first.y)};
            rest &= ~group;
        }
    }
}

// What was learned on the way may have outdated cells that were seen earlier.
static bool is_up_to_date(const chart *job) {
    const cai_map_cell *cells = cai_tile_of(job->surveyor->atlas, job->base)->cells;
    uint32_t flags = CAI_CELL_EXITS;
    for (uint64_t rest = job->settled; rest != 0; rest &= rest - 1) {
        flags &= cells[cai_first_cell(rest)].flags;
    }
    return flags != 0;
}

// Its old name if that is still a member, or else a member that is not likely to be lost.
static uint8_t choose_label(const chart *job, const cai_tile *tile) {
    for (uint64_t rest = job->members; rest != 0; rest &= rest - 1) {
        const uint32_t cell = cai_first_cell(rest);
        if (tile->regions[cell] == cell + 1) {
            return tile->regions[cell];
        }
    }
    const uint64_t surrounded = job->members & surrounded_cells(job);
    return (uint8_t)(cai_first_cell(surrounded ? surrounded : job->members) + 1);
}

static bool is_crooked(const chart *job, const cai_tile *tile) {
    for (uint32_t gate = 0; (job->members != UINT64_MAX || tile->barrier_count > 0) && gate < job->gate_count;
         gate++) {
        cai_rings rings;
        cai_measure_region(tile, job->gates[gate].cell, &rings);
        // Each ring should hold all of the region that lies in a square a little smaller.
        uint64_t square = rings.within[0];
        for (uint32_t steps = CROOKED_STEPS - 1; steps < rings.count;
             steps++, square = cai_widen_cells(square)) {
            if (square & job->members & ~rings.within[steps]) {
                return true;
            }
        }
    }
    return false;
}

static void record_relief(cai_tile *tile, uint16_t z) {
    bool level = true;
    for (const cai_map_cell *cell = tile->cells; level && cell < tile->cells + CAI_TILE_CELLS; cell++) {
        level = !(cell->flags & CAI_CELL_FLOOR) ||
                (cai_is_level(cell->z, z) && (cell->edges == CAI_ALL_LEVEL || cai_is_all_flat(cell->edges)));
    }
    tile->level_z = z;
    tile->relief = level ? CAI_RELIEF_LEVEL : CAI_RELIEF_UNEVEN;
}

static void record(const chart *job, cai_tile *tile) {
    const uint8_t label = choose_label(job, tile);
    bool renamed = false;
    for (uint64_t rest = job->members; rest != 0; rest &= rest - 1) {
        uint8_t *old = &tile->regions[cai_first_cell(rest)];
        renamed = renamed || (*old && *old != label);
        *old = label;
    }
    job->surveyor->atlas->renamings += renamed;
    for (uint32_t i = 0; i < job->gate_count; i++) {
        tile->gates[tile->gate_count] = job->gates[i];
        tile->gates[tile->gate_count++].region = label;
    }
    record_relief(tile, tile->cells[label - 1].z);
    for (uint32_t i = 0; i < CAI_SIDES; i++) {
        const uint32_t back = cai_opposite(i);
        tile->steps[i] |= job->members & cai_step_cells(job->members, back) &
                          (job->inner[i] | cai_step_cells(job->inner[back], back));
    }
    tile->crooked = is_crooked(job, tile) ? tile->crooked | job->members : tile->crooked & ~job->members;
    tile->charted |= job->members;
}

// A strip of floor that is too narrow to be a region may have been learned in a tile that was charted before.
static void renew_reliefs_round(const chart *job) {
    const cai_atlas *atlas = job->surveyor->atlas;
    for (uint32_t side = 0; side < CAI_SIDES; side++) {
        const uint32_t index = atlas->borders[job->base / CAI_TILE_CELLS * CAI_SIDES + side];
        cai_tile *tile = index == CAI_NO_TILE ? NULL : &atlas->tiles[index];
        if (tile && tile->charted && tile->relief == CAI_RELIEF_UNEVEN) {
            record_relief(tile, tile->level_z);
        }
    }
}

// False if the node has no floor to stand on.
static bool explore(chart *job, uint32_t node) {
    job->patch = cai_survey_patch(job->surveyor, node);
    job->settled = job->surveyor->halt ? 0 : cai_settle_cells(job->surveyor, job->base, job->patch.cells);
    if (job->surveyor->halt || !(job->settled & job->members)) {
        return false;
    }
    sort_exits(job);
    flood(job);
    find_hops(job);
    find_crossings(job);
    find_gates(job);
    return !job->surveyor->halt;
}

bool cai_chart_region(cai_surveyor *surveyor, uint32_t node) {
    while (!cai_is_charted(surveyor->atlas, node)) {
        if (surveyor->halt || cai_tile_of(surveyor->atlas, node)->intricate) {
            return false;
        }
        border borders[CAI_TILE_GATES];
        chart job = {surveyor, node - node % CAI_TILE_CELLS, .members = cai_only_cell(node),
                     .borders = borders};
        if (!explore(&job, node)) {
            surveyor->halt = surveyor->halt == CAI_HALT_UNANSWERED ? CAI_RUNNING : surveyor->halt;
            return false;
        }
        cai_tile *tile = cai_tile_of(surveyor->atlas, node);
        if (is_up_to_date(&job)) {
            tile->intricate = tile->gate_count + job.gate_count > CAI_TILE_GATES;
            surveyor->atlas->renamings += tile->intricate;
            if (!tile->intricate) {
                record(&job, tile);
                renew_reliefs_round(&job);
            }
        }
    }
    return true;
}
