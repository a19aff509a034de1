#include "body/grid.h"

#include "body/stances.h"

#include <string.h>

#define SMALLEST_CELL 0.25F // metres
#define FASTEST 100.0F      // m/s
#define PADDING 4           // a search reads whole vectors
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
    uint32_t loose = bodies->pool.live;
    for (uint32_t i = 0; i < CAI_COUNT(grid->formations); i++) {
        expect(&grid->tiers[CAI_FORMATION_TIER], grid->formations[i].disc.radius, 0, 2);
        loose -= CAI_COUNT(grid->formations[i].rows);
    }
    // A few among many formations get a small table, but a sparse one, as each formation reads much of it.
    for (uint32_t i = 0; i < CAI_FORMATION_TIER; i++) {
        grid->tiers[i].buckets = cai_min_u32(grid->tiers[i].buckets, 4 * loose);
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
        tier->first_bucket = total;
        total += tier->buckets;
    }
    return total;
}

static inline uint32_t bucket_at(const cai_tier *tier, cai_vec2 at) {
    return tier->first_bucket + cai_bucket(tier, cai_cell(tier, at.x), cai_cell(tier, at.y));
}

// Lists the rows to file, and their buckets. Returns how many. One that only looks for others is filed too if
// there are formations, so that they notice it.
static uint32_t find_buckets(cai_bodies *bodies, uint32_t *listed, uint32_t *buckets) {
    cai_grid *grid = &bodies->grid;
    const uint16_t *flags = bodies->flags;
    const cai_traits *traits = bodies->traits;
    const cai_stance *stance = bodies->before;
    const uint32_t lookers = CAI_COUNT(grid->formations) > 0 ? UINT32_MAX : 0;
    // Neighbouring rows mostly have one radius.
    float radius = 0;
    cai_tier tier = grid->tiers[0];
    uint32_t count = 0;
    for (size_t row = 0, rows = cai_row_count(bodies); row < rows; row++, traits++, stance++) {
        if ((flags[row] & CAI_IN_FORMATION) || (traits->layers | (traits->collides_with & lookers)) == 0 ||
            (traits->presence & CAI_IS_ABSENT)) {
            continue;
        }
        if (stance->radius != radius || stance->speed > tier.speed) {
            radius = stance->radius;
            cai_tier *own = tier_of(grid, radius);
            own->speed = cai_max(own->speed, cai_min(stance->speed, FASTEST));
            tier = *own;
        }
        listed[count] = (uint32_t)row;
        buckets[count++] = bucket_at(&tier, stance->at);
    }
    return count;
}

static void copy_bodies(const cai_bodies *bodies, uint32_t count) {
    const cai_grid grid = bodies->grid;
    const cai_stance *stances = bodies->before;
    for (size_t entry = 0; entry < count; entry += 4) {
        cai_places place = cai_load_places(stances, grid.row + entry);
        cai_bearings bearing = cai_load_bearings(stances, grid.row + entry);
        cai_f4_store(grid.x + entry, place.at.x);
        cai_f4_store(grid.y + entry, place.at.y);
        cai_f4_store(grid.vx + entry, cai_f4_mul(bearing.heading.x, bearing.speed));
        cai_f4_store(grid.vy + entry, cai_f4_mul(bearing.heading.y, bearing.speed));
        cai_f4_store(grid.radius + entry, place.radius);
    }
}

static void enter_formations(cai_grid *grid) {
    cai_tier *tier = &grid->tiers[CAI_FORMATION_TIER];
    for (uint32_t i = 0; i < CAI_COUNT(grid->formations); i++) {
        cai_disc disc = grid->formations[i].disc;
        size_t entry = --grid->starts[bucket_at(tier, disc.at)];
        grid->x[entry] = disc.at.x;
        grid->y[entry] = disc.at.y;
        grid->vx[entry] = disc.velocity.x;
        grid->vy[entry] = disc.velocity.y;
        grid->radius[entry] = disc.radius;
        grid->row[entry] = grid->formations[i].rows[0];
        tier->speed = cai_max(tier->speed, cai_length(disc.velocity));
    }
}

// A counting sort. Going backwards leaves each bucket in the order of its rows.
void cai_file_bodies(cai_bodies *bodies) {
    cai_grid *grid = &bodies->grid;
    const uint32_t rows = cai_row_count(bodies);
    take_census(bodies);
    const uint32_t total = share_out_buckets(grid, most_buckets(rows));
    uint32_t *starts = memset(grid->starts, 0, (total + 1) * sizeof *grid->starts);
    // These are free until the rows are in order.
    uint32_t *listed = (uint32_t *)(void *)grid->x;
    uint32_t *buckets = (uint32_t *)(void *)grid->y;
    const uint32_t filed = find_buckets(bodies, listed, buckets);
    for (size_t i = 0; i < filed; i++) {
        starts[buckets[i]]++;
    }
    for (uint32_t i = 0; i < CAI_COUNT(grid->formations); i++) {
        starts[bucket_at(&grid->tiers[CAI_FORMATION_TIER], grid->formations[i].disc.at)]++;
    }
    uint32_t sum = 0;
    CAI_UNROLLED
    for (size_t bucket = 0; bucket <= total; bucket++) {
        starts[bucket] = sum += starts[bucket];
    }
    for (uint32_t i = filed, *order = grid->row; i-- > 0;) {
        order[--starts[buckets[i]]] = listed[i];
    }
    memset(grid->row + filed, 0, 3 * sizeof *grid->row);
    copy_bodies(bodies, filed);
    enter_formations(grid);
}
