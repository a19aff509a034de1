#include "body/grid.h"

#include <string.h>

#define SMALLEST_CELL 0.25F // metres
#define FASTEST 100.0F      // m/s
#define PADDING 8           // a search reads whole vectors
#define FEWEST_BUCKETS 16

static uint32_t buckets_for(uint32_t entries) {
    uint32_t count = FEWEST_BUCKETS;
    while (count < entries) {
        count *= 2;
    }
    return count;
}

static uint32_t most_buckets(uint32_t rows) {
    return buckets_for(rows) + buckets_for(rows) / 8 + CAI_TIERS * FEWEST_BUCKETS;
}

bool cai_reserve_grid(cai_memory *memory, cai_grid *grid, uint32_t rows) {
    uint32_t entries = rows + PADDING;
    return CAI_EXTEND(memory, grid->x, entries) && CAI_EXTEND(memory, grid->y, entries) &&
           CAI_EXTEND(memory, grid->vx, entries) && CAI_EXTEND(memory, grid->vy, entries) &&
           CAI_EXTEND(memory, grid->radius, entries) && CAI_EXTEND(memory, grid->row, entries) &&
           CAI_EXTEND(memory, grid->starts, most_buckets(rows) + 1);
}

void cai_free_grid(cai_grid *grid) {
    arrfree(grid->x);
    arrfree(grid->y);
    arrfree(grid->vx);
    arrfree(grid->vy);
    arrfree(grid->radius);
    arrfree(grid->row);
    arrfree(grid->starts);
    arrfree(grid->formations);
}

static cai_tier *tier_of(cai_grid *grid, float radius) {
    return &grid->tiers[(radius > 0.15F) + (radius > 0.7F) + (radius > 3.5F)];
}

// Until the buckets are shared out, `buckets` counts entries and `speed` is what to expect.
static void expect(cai_tier *tier, float radius, float speed, uint32_t count) {
    tier->radius = cai_max(tier->radius, radius);
    tier->speed = cai_max(tier->speed, cai_min(speed, FASTEST));
    tier->buckets += count;
}

static void take_census(cai_bodies *bodies) {
    cai_grid *grid = &bodies->grid;
    memset(grid->tiers, 0, sizeof grid->tiers);
    for (const cai_breed *breed = bodies->breeds; breed < bodies->breeds + CAI_COUNT(bodies->breeds);
         breed++) {
        if (breed->creatures > 0) {
            expect(tier_of(grid, breed->tuning.radius), breed->tuning.radius, breed->tuning.run_speed,
                   breed->creatures);
        }
    }
    for (uint32_t i = 0; i < cai_pool_size(&bodies->actor_pool); i++) {
        uint32_t row = bodies->actors[i].row;
        if (cai_pool_is_live(&bodies->actor_pool, i) && bodies->traits[row].layers != 0) {
            expect(tier_of(grid, bodies->before[row].radius), bodies->before[row].radius, 0, 1);
        }
    }
    for (uint32_t i = 0; i < CAI_COUNT(grid->formations); i++) {
        const cai_formation *formation = &grid->formations[i];
        expect(&grid->tiers[CAI_FORMATION_TIER], formation->disc.radius, 0, 1);
        cai_tier *left = tier_of(grid, bodies->before[formation->rows[0]].radius);
        left->buckets -= cai_min_u32(CAI_COUNT(formation->rows), left->buckets);
    }
}

// Returns how many there are in all.
static uint32_t share_out_buckets(cai_grid *grid, uint32_t most) {
    uint32_t wanted = 0;
    for (cai_tier *tier = grid->tiers; tier < grid->tiers + CAI_TIERS; tier++) {
        tier->buckets = buckets_for(tier->buckets);
        wanted += tier->buckets;
    }
    uint32_t thrift = 1;
    while (wanted / thrift > most) {
        thrift *= 2;
    }
    uint32_t total = 0;
    for (cai_tier *tier = grid->tiers; tier < grid->tiers + CAI_TIERS; tier++) {
        float cell = 2 * tier->radius + cai_search_gap(tier->radius, 2 * tier->speed);
        tier->cells_per_metre = 1 / cai_max(cell, SMALLEST_CELL);
        tier->speed = 0;
        tier->buckets /= thrift;
        // Odd, so that a long line along Y spreads over all the buckets.
        tier->pitch = (uint32_t)sqrtf(1.4F * (float)tier->buckets) | 1;
        tier->starts = grid->starts + total;
        total += tier->buckets;
    }
    return total;
}

static inline uint32_t *bucket_at(const cai_tier *tier, cai_vec2 at) {
    return &tier->starts[cai_bucket(tier, cai_cell(tier, at.x), cai_cell(tier, at.y))];
}

static inline void count_in(cai_tier *tier, cai_vec2 at, float speed) {
    ++*bucket_at(tier, at);
    if (speed > tier->speed) {
        tier->speed = cai_min(speed, FASTEST);
    }
}

static inline void enter(const cai_grid *grid, const cai_tier *tier, cai_disc disc, uint32_t row) {
    size_t entry = --*bucket_at(tier, disc.at);
    grid->x[entry] = disc.at.x;
    grid->y[entry] = disc.at.y;
    grid->vx[entry] = disc.velocity.x;
    grid->vy[entry] = disc.velocity.y;
    grid->radius[entry] = disc.radius;
    grid->row[entry] = row;
}

// One that only looks for others is filed too if there are formations, so that they notice it.
static inline bool is_filed(const cai_bodies *bodies, size_t row, uint32_t lookers) {
    const cai_traits *traits = &bodies->traits[row];
    return !(bodies->flags[row] & CAI_IN_FORMATION) &&
           (traits->layers | (traits->collides_with & lookers)) != 0 && !(traits->presence & CAI_IS_ABSENT);
}

// A counting sort. Going backwards leaves each bucket in the order of its rows.
void cai_file_bodies(cai_bodies *bodies) {
    cai_grid *grid = &bodies->grid;
    const cai_stance *stances = bodies->before;
    const cai_formation *formations = grid->formations;
    cai_tier *of_formations = &grid->tiers[CAI_FORMATION_TIER];
    uint32_t rows = cai_row_count(bodies);
    uint32_t lookers = CAI_COUNT(formations) > 0 ? UINT32_MAX : 0;
    take_census(bodies);
    uint32_t buckets = share_out_buckets(grid, most_buckets(rows));
    uint32_t *starts = memset(grid->starts, 0, (buckets + 1) * sizeof *grid->starts);
    for (size_t row = 0; row < rows; row++) {
        if (is_filed(bodies, row, lookers)) {
            count_in(tier_of(grid, stances[row].radius), stances[row].at, stances[row].speed);
        }
    }
    for (uint32_t i = 0; i < CAI_COUNT(formations); i++) {
        count_in(of_formations, formations[i].disc.at, cai_length(formations[i].disc.velocity));
    }
    for (uint32_t bucket = 0, total = 0; bucket <= buckets; bucket++) {
        total += starts[bucket];
        starts[bucket] = total;
    }
    for (size_t row = rows; row-- > 0;) {
        if (is_filed(bodies, row, lookers)) {
            enter(grid, tier_of(grid, stances[row].radius), cai_disc_of(&stances[row]), (uint32_t)row);
        }
    }
    for (uint32_t i = 0; i < CAI_COUNT(formations); i++) {
        enter(grid, of_formations, formations[i].disc, formations[i].rows[0]);
    }
}
