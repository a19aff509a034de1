#include "body/grid.h"

#include "body/neighbours.h"

#include <string.h>

#define SMALLEST_CELL 0.25F // metres
#define FASTEST 100.0F      // m/s
#define PADDING 8           // a search reads whole vectors

static uint32_t bucket_count(uint32_t rows) {
    uint32_t count = 16;
    while (count < rows) {
        count *= 2;
    }
    return count;
}

bool cai_reserve_grid(cai_memory *memory, cai_grid *grid, uint32_t rows) {
    uint32_t entries = rows + PADDING;
    return CAI_EXTEND(memory, grid->x, entries) && CAI_EXTEND(memory, grid->y, entries) &&
           CAI_EXTEND(memory, grid->vx, entries) && CAI_EXTEND(memory, grid->vy, entries) &&
           CAI_EXTEND(memory, grid->radius, entries) && CAI_EXTEND(memory, grid->row, entries) &&

           CAI_EXTEND(memory, grid->starts, bucket_count(rows) + 1);
}

void cai_free_grid(cai_grid *grid) {
    arrfree(grid->x);
    arrfree(grid->y);
    arrfree(grid->vx);
    arrfree(grid->vy);
    arrfree(grid->radius);
    arrfree(grid->row);

    arrfree(grid->starts);
}

static uint32_t tier_of(float radius) {
    return (uint32_t)(radius > 0.15F) + (uint32_t)(radius > 0.7F) + (uint32_t)(radius > 3.5F);
}

static void size_tiers(cai_bodies *bodies) {
    cai_tier tiers[CAI_TIERS] = {0};
    for (uint32_t row = 0, rows = cai_row_count(bodies); row < rows; row++) {
        const cai_stance *stance = &bodies->before[row];
        cai_tier *tier = &tiers[tier_of(stance->radius)];
        // Rows that are not in use have no radius.
        if (stance->radius > tier->radius || stance->speed > tier->speed) {
            tier->radius = cai_max(tier->radius, stance->radius);
            tier->speed = cai_max(tier->speed, cai_min(stance->speed, FASTEST));
        }
    }
    for (uint32_t i = 0; i < CAI_TIERS; i++) {
        float cell = 2 * tiers[i].radius + cai_search_gap(tiers[i].radius, 2 * tiers[i].speed);
        tiers[i].cells_per_metre = 1 / cai_max(cell, SMALLEST_CELL);
        bodies->grid.tiers[i] = tiers[i];
    }
}

// CAI_NO_INDEX for a row that is in nobody's way.
static inline uint32_t bucket_of(const cai_bodies *bodies, const cai_grid *grid, uint32_t row) {
    const cai_stance *stance = &bodies->before[row];
    uint32_t tier = tier_of(stance->radius);
    if (stance->radius == 0 || !cai_is_solid(bodies, row)) {
        return CAI_NO_INDEX;
    }
    return cai_bucket(grid, tier, cai_cell(&grid->tiers[tier], stance->at.x),
                      cai_cell(&grid->tiers[tier], stance->at.y));
}

// A counting sort. Going backwards leaves each bucket in the order of its rows.
void cai_file_bodies(cai_bodies *bodies) {
    size_tiers(bodies);
    uint32_t rows = cai_row_count(bodies);
    uint32_t buckets = bucket_count(rows);
    bodies->grid.bucket_mask = buckets - 1;
    const cai_grid grid = bodies->grid;
    memset(grid.starts, 0, (buckets + 1) * sizeof *grid.starts);
    for (uint32_t row = 0; row < rows; row++) {
        uint32_t bucket = bucket_of(bodies, &grid, row);
        if (bucket != CAI_NO_INDEX) {
            grid.starts[bucket]++;
        }
    }
    for (uint32_t bucket = 0, total = 0; bucket <= buckets; bucket++) {
        total += grid.starts[bucket];
        grid.starts[bucket] = total;
    }
    for (uint32_t row = rows; row-- > 0;) {
        uint32_t bucket = bucket_of(bodies, &grid, row);
        if (bucket != CAI_NO_INDEX) {
            const cai_stance *stance = &bodies->before[row];
            uint32_t entry = --grid.starts[bucket];
            grid.x[entry] = stance->at.x;
            grid.y[entry] = stance->at.y;
            grid.vx[entry] = stance->heading.x * stance->speed;
            grid.vy[entry] = stance->heading.y * stance->speed;
            grid.radius[entry] = stance->radius;
            grid.row[entry] = row;
        }
    }
}
