#include "crowd/grid.h"

#include "body/stances.h"

#include <string.h>

#define SMALLEST_CELL 0.25F // metres
#define FASTEST 100.0F      // m/s
#define PADDING 4           // a search reads whole vectors
#define FEWEST_BUCKETS 16

_Static_assert(CAI_MAX_CREATURES < UINT32_MAX / CAI_CHUNK_ROWS / 3, "a ticket must hold any bucket");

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
           CAI_EXTEND(memory, grid->filings, rows / CAI_CHUNK_ROWS + 1) &&
           CAI_EXTEND(memory, grid->starts, most_buckets(rows) + 1);
}

void cai_free_grid(cai_grid *grid) {
    arrfree(grid->x);
    arrfree(grid->y);
    arrfree(grid->vx);
    arrfree(grid->vy);
    arrfree(grid->radius);
    arrfree(grid->row);
    arrfree(grid->filings);
    arrfree(grid->starts);
}

static inline size_t tier_index(float radius) {
    return (size_t)(radius > 0.15F) + (radius > 0.7F) + (radius > 3.5F);
}

static cai_tier *tier_of(cai_grid *grid, float radius) {
    return &grid->tiers[tier_index(radius)];
}

// Until the buckets are shared out, `buckets` counts entries and `speed` is what to expect.
static void expect(cai_tier *tier, float radius, float speed, uint32_t count) {
    tier->radius = cai_max(tier->radius, radius);
    tier->speed = cai_max(tier->speed, cai_min(speed, FASTEST));
    tier->buckets += count;
}

static void take_census(cai_crowd *crowd, cai_bodies *bodies) {
    cai_grid *grid = &crowd->grid;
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
}

static void share_out_buckets(cai_grid *grid, uint32_t most) {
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
        tier->first_bucket = total;
        total += tier->buckets;
    }
}

static inline uint32_t bucket_at(const cai_tier *tier, cai_vec2 at) {
    return tier->first_bucket + cai_bucket(tier, cai_cell(tier, at.x), cai_cell(tier, at.y));
}

// The bodies that a chunk has to file, from the chunk's start on. Each ticket is a bucket, times
// CAI_CHUNK_ROWS, and a place in the chunk. They borrow a column that is free until the rows are in order.
static uint32_t *tickets_of(const cai_grid *grid, size_t chunk) {
    return (uint32_t *)(void *)grid->x + chunk * CAI_CHUNK_ROWS;
}

void cai_plan_grid(cai_crowd *crowd, cai_bodies *bodies) {
    take_census(crowd, bodies);
    share_out_buckets(&crowd->grid, most_buckets(cai_row_count(bodies)));
}

// One that only looks for others is filed too if there are formations, so that they notice it.
void cai_locate_bodies(cai_crowd *crowd, cai_bodies *bodies, uint32_t first, uint32_t end) {
    const cai_grid *grid = &crowd->grid;
    const cai_traits *traits = bodies->traits + first;
    const cai_stance *stance = bodies->before + first;
    const uint32_t lookers = 0;
    cai_filing filing = {0};
    uint32_t *tickets = tickets_of(grid, first / CAI_CHUNK_ROWS);
    // Neighbouring rows mostly have one radius.
    float radius = 0;
    cai_tier tier = grid->tiers[0];
    for (uint32_t offset = 0; offset < end - first; offset++, traits++, stance++) {
        if ((traits->layers | (traits->collides_with & lookers)) == 0 || (traits->presence & CAI_IS_ABSENT)) {
            continue;
        }
        if (stance->radius != radius || stance->speed > tier.speed) {
            radius = stance->radius;
            size_t index = tier_index(radius);
            tier = grid->tiers[index];
            tier.speed = filing.speeds[index] =
                cai_max(filing.speeds[index], cai_min(stance->speed, FASTEST));
        }
        tickets[filing.count++] = bucket_at(&tier, stance->at) * CAI_CHUNK_ROWS + offset;
    }
    grid->filings[first / CAI_CHUNK_ROWS] = filing;
}

// Leaves the end of each bucket in `starts`.
static void measure_buckets(cai_grid *grid, size_t chunks) {
    const cai_tier *last = &grid->tiers[CAI_FORMATION_TIER];
    const size_t total = last->first_bucket + last->buckets;
    uint32_t *starts = memset(grid->starts, 0, (total + 1) * sizeof *grid->starts);
    for (size_t chunk = 0; chunk < chunks; chunk++) {
        const uint32_t *ticket = tickets_of(grid, chunk);
        for (const uint32_t *end = ticket + grid->filings[chunk].count; ticket < end; ticket++) {
            starts[*ticket / CAI_CHUNK_ROWS]++;
        }
    }
    uint32_t sum = 0;
    CAI_UNROLLED
    for (size_t bucket = 0; bucket <= total; bucket++) {
        starts[bucket] = sum += starts[bucket];
    }
}

static void enter(const cai_grid *grid, size_t entry, cai_disc disc) {
    grid->x[entry] = disc.at.x;
    grid->y[entry] = disc.at.y;
    grid->vx[entry] = disc.velocity.x;
    grid->vy[entry] = disc.velocity.y;
    grid->radius[entry] = disc.radius;
}

// A counting sort. Going backwards leaves each bucket in the order of its rows.
void cai_sort_grid(cai_crowd *crowd, cai_bodies *bodies) {
    cai_grid *grid = &crowd->grid;
    const uint32_t chunks = (cai_row_count(bodies) + CAI_CHUNK_ROWS - 1) / CAI_CHUNK_ROWS;
    uint32_t *starts = grid->starts;
    uint32_t *order = grid->row;
    measure_buckets(grid, chunks);
    for (uint32_t chunk = chunks; chunk-- > 0;) {
        const cai_filing *filing = &grid->filings[chunk];
        const uint32_t *first = tickets_of(grid, chunk);
        for (const uint32_t *ticket = first + filing->count; ticket > first;) {
            ticket--;
            order[--starts[*ticket / CAI_CHUNK_ROWS]] = chunk * CAI_CHUNK_ROWS + *ticket % CAI_CHUNK_ROWS;
        }
        for (size_t i = 0; i < CAI_FORMATION_TIER; i++) {
            grid->tiers[i].speed = cai_max(grid->tiers[i].speed, filing->speeds[i]);
        }
    }
}

void cai_copy_bodies(cai_crowd *crowd, cai_bodies *bodies, uint32_t first, uint32_t end) {
    const cai_grid grid = crowd->grid;
    const cai_stance *stances = bodies->before;
    end = cai_min_u32(end, grid.starts[grid.tiers[CAI_FORMATION_TIER].first_bucket]);
    size_t entry = first;
    for (; entry + 4 <= end; entry += 4) {
        cai_places place = cai_load_places(stances, grid.row + entry);
        cai_bearings bearing = cai_load_bearings(stances, grid.row + entry);
        cai_f4_store(grid.x + entry, place.at.x);
        cai_f4_store(grid.y + entry, place.at.y);
        cai_f4_store(grid.vx + entry, cai_f4_mul(bearing.heading.x, bearing.speed));
        cai_f4_store(grid.vy + entry, cai_f4_mul(bearing.heading.y, bearing.speed));
        cai_f4_store(grid.radius + entry, place.radius);
    }
    // A whole vector would run on into the formations' entries.
    for (; entry < end; entry++) {
        const cai_stance *stance = &stances[grid.row[entry]];
        enter(&grid, entry,
              (cai_disc){stance->at, cai_scale(stance->heading, stance->speed), stance->radius});
    }
}
