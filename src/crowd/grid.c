#include "crowd/grid.h"

#include "base/array.h"

#define CELL_RADII 6.0F
#define CELL_SECONDS 0.2F   // a cell is at least as wide as its fastest body goes in this time
#define STOREY_HEIGHTS 2.5F // of the tallest body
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

static uint32_t chunk_count(const cai_bodies *bodies) {
    return (cai_row_count(bodies) + CAI_CHUNK_ROWS - 1) / CAI_CHUNK_ROWS;
}

bool cai_reserve_grid(cai_memory *memory, cai_grid *grid, uint32_t rows) {
    uint32_t entries = rows + PADDING;
    return CAI_EXTEND(memory, grid->x, entries) && CAI_EXTEND(memory, grid->y, entries) &&
           CAI_EXTEND(memory, grid->vx, entries) && CAI_EXTEND(memory, grid->vy, entries) &&
           CAI_EXTEND(memory, grid->radius, entries) && CAI_EXTEND(memory, grid->row, entries) &&
           CAI_EXTEND(memory, grid->chunks, rows / CAI_CHUNK_ROWS + 1) &&
           CAI_EXTEND(memory, grid->starts, most_buckets(rows) + 1);
}

void cai_free_grid(cai_grid *grid) {
    arrfree(grid->x);
    arrfree(grid->y);
    arrfree(grid->vx);
    arrfree(grid->vy);
    arrfree(grid->radius);
    arrfree(grid->row);
    arrfree(grid->chunks);
    arrfree(grid->starts);
}

static inline bool can_be_met(const cai_traits *traits) {
    return traits->layers != 0 && !(traits->presence & CAI_IS_ABSENT);
}

// Height and speed count as the radius that makes a search about as wide.
static inline size_t tier_of(const cai_stance *stance, const cai_traits *traits) {
    float size = cai_max(stance->radius, cai_max(traits->height * 0.125F, stance->speed * 0.0625F));
    return (size_t)(size > 0.15F) + (size > 0.7F) + (size > 3.5F);
}

static inline void add_census(cai_census *sum, cai_census part) {
    *sum = (cai_census){sum->count + part.count,
                        cai_max(sum->radius, part.radius),
                        cai_max(sum->height, part.height),
                        cai_max(sum->speed, part.speed),
                        cai_min(sum->low, part.low),
                        cai_max(sum->high, part.high),
                        cai_min(sum->shortest, part.shortest),
                        sum->shared_layers & part.shared_layers};
}

static const cai_census nobody = {
    .low = INFINITY, .high = -INFINITY, .shortest = INFINITY, .shared_layers = UINT32_MAX};

void cai_count_bodies(cai_grid *grid, const cai_bodies *bodies, uint32_t first, uint32_t end) {
    cai_chunk_census chunk = {{nobody, nobody, nobody, nobody}};
    // Most rows are in the tier of the one before, so that tier's sums are kept in registers.
    size_t tier = 0;
    cai_census sum = nobody;
    for (uint32_t row = first; row < end; row++) {
        const cai_stance *stance = &bodies->before[row];
        const cai_traits *traits = &bodies->traits[row];
        if (!can_be_met(traits)) {
            continue;
        }
        if (tier_of(stance, traits) != tier) {
            chunk.tiers[tier] = sum;
            tier = tier_of(stance, traits);
            sum = chunk.tiers[tier];
        }
        add_census(&sum, (cai_census){1, stance->radius, traits->height, cai_min(stance->speed, FASTEST),
                                      stance->z, stance->z, traits->height, traits->layers});
    }
    chunk.tiers[tier] = sum;
    grid->chunks[first / CAI_CHUNK_ROWS] = chunk;
}

void cai_plan_grid(cai_grid *grid, const cai_bodies *bodies) {
    uint32_t wanted = 0;
    grid->occupied = 0;
    for (size_t i = 0; i < CAI_TIERS; i++) {
        cai_tier *tier = &grid->tiers[i];
        tier->census = nobody;
        for (uint32_t chunk = 0; chunk < chunk_count(bodies); chunk++) {
            add_census(&tier->census, grid->chunks[chunk].tiers[i]);
        }
        tier->buckets = buckets_for(tier->census.count);
        wanted += tier->buckets;
        grid->occupied |= (uint32_t)(tier->census.count > 0) << i;
    }
    uint32_t thrift = 1;
    while (wanted / thrift > most_buckets(cai_row_count(bodies))) {
        thrift *= 2;
    }
    uint32_t total = 0;
    for (cai_tier *tier = grid->tiers; tier < grid->tiers + CAI_TIERS; tier++) {
        const cai_census *census = &tier->census;
        float cell = cai_max(CELL_RADII * census->radius, CELL_SECONDS * census->speed);
        tier->cells_per_metre = 1 / cai_max(cell, SMALLEST_CELL);
        tier->storeys_per_metre = 1 / cai_max(STOREY_HEIGHTS * census->height, SMALLEST_CELL);
        tier->one_storey = census->count > 0 && cai_storey(tier, census->high) == 0;
        tier->buckets /= thrift;
        // Odd, so that a long line along Y spreads over all the buckets.
        tier->pitch = (uint32_t)sqrtf((float)tier->buckets) | 1;
        tier->first_bucket = total;
        total += tier->buckets;
    }
}

// The bodies of a chunk, from the chunk's start on. Each ticket is a bucket, times CAI_CHUNK_ROWS, and a
// place in the chunk. They borrow a column that is free until the rows are in order.
static uint32_t *tickets_of(const cai_grid *grid, size_t chunk) {
    return (uint32_t *)(void *)grid->x + chunk * CAI_CHUNK_ROWS;
}

static uint32_t ticket_count(const cai_grid *grid, size_t chunk) {
    const cai_census *tiers = grid->chunks[chunk].tiers;
    return tiers[0].count + tiers[1].count + tiers[2].count + tiers[3].count;
}

void cai_hash_bodies(cai_grid *grid, const cai_bodies *bodies, uint32_t first, uint32_t end) {
    uint32_t *ticket = tickets_of(grid, first / CAI_CHUNK_ROWS);
    for (uint32_t row = first; row < end; row++) {
        const cai_stance *stance = &bodies->before[row];
        if (can_be_met(&bodies->traits[row])) {
            const cai_tier *tier = &grid->tiers[tier_of(stance, &bodies->traits[row])];
            uint32_t bucket = cai_bucket(tier, cai_cell(tier, stance->at.x), cai_cell(tier, stance->at.y),
                                         cai_storey(tier, stance->z));
            *ticket++ = (tier->first_bucket + bucket) * CAI_CHUNK_ROWS + (row - first);
        }
    }
}

static uint32_t bucket_count(const cai_grid *grid) {
    return grid->tiers[CAI_TIERS - 1].first_bucket + grid->tiers[CAI_TIERS - 1].buckets;
}

// A counting sort. Going backwards leaves each bucket in the order of its rows.
void cai_sort_grid(cai_grid *grid, const cai_bodies *bodies) {
    const size_t total = bucket_count(grid);
    uint32_t *starts = memset(grid->starts, 0, (total + 1) * sizeof *grid->starts);
    for (uint32_t chunk = 0; chunk < chunk_count(bodies); chunk++) {
        const uint32_t *ticket = tickets_of(grid, chunk);
        for (const uint32_t *end = ticket + ticket_count(grid, chunk); ticket < end; ticket++) {
            starts[*ticket / CAI_CHUNK_ROWS]++;
        }
    }
    uint32_t sum = 0;
    for (size_t bucket = 0; bucket <= total; bucket++) {
        starts[bucket] = sum += starts[bucket];
    }
    uint32_t *order = grid->row;
    for (uint32_t chunk = chunk_count(bodies); chunk-- > 0;) {
        const uint32_t *first = tickets_of(grid, chunk);
        for (const uint32_t *ticket = first + ticket_count(grid, chunk); ticket > first;) {
            ticket--;
            order[--starts[*ticket / CAI_CHUNK_ROWS]] = chunk * CAI_CHUNK_ROWS + *ticket % CAI_CHUNK_ROWS;
        }
    }
}

void cai_copy_bodies(cai_grid *grid, const cai_bodies *bodies, uint32_t first, uint32_t end) {
    const cai_grid entries = *grid;
    end = cai_min_u32(end, entries.starts[bucket_count(grid)]);
    for (size_t entry = first; entry < end; entry++) {
        const cai_stance *stance = &bodies->before[entries.row[entry]];
        entries.x[entry] = stance->at.x;
        entries.y[entry] = stance->at.y;
        entries.vx[entry] = stance->heading.x * stance->speed;
        entries.vy[entry] = stance->heading.y * stance->speed;
        entries.radius[entry] = stance->radius;
    }
}
