#include "body/search.h"

#include "base/simd.h"
#include "body/grid.h"

#define LONGEST_RUN 128 // entries read from one run of buckets
#define WINDOW 8        // entries tested at once
#define WINDOWS 4       // whose hits are kept as bits, as a branch for each hit could not be predicted

typedef struct hits {
    uint32_t bits;
    uint32_t windows;
    uint32_t firsts[WINDOWS]; // entries
} hits;

typedef struct probe {
    cai_v4 at, velocity;
    cai_f4 radius;
} probe;

static inline uint32_t test_four(const cai_grid *grid, const probe *self, size_t entry) {
    cai_v4 offset = cai_v4_sub(cai_v4_load(grid->x + entry, grid->y + entry), self->at);
    cai_v4 closing = cai_v4_sub(cai_v4_load(grid->vx + entry, grid->vy + entry), self->velocity);
    cai_f4 ago =
        cai_f4_div(cai_v4_dot(offset, closing), cai_f4_add(cai_v4_dot(closing, closing), cai_f4_all(1e-4F)));
    ago = cai_f4_max(cai_f4_min(ago, cai_f4_all(0)), cai_f4_all(-CAI_SEARCH_SECONDS));
    cai_v4 nearest = cai_v4_sub(offset, cai_v4_scale(closing, ago));
    cai_f4 reach = cai_f4_add(cai_f4_load(grid->radius + entry), self->radius);
    return cai_lane_bits(cai_f4_less(cai_v4_dot(nearest, nearest), cai_f4_mul(reach, reach)));
}

static inline void collect(const cai_grid *grid, hits *found, cai_search *search) {
    uint32_t count = search->count;
    if (count > CAI_MOST_FOUND - WINDOWS * WINDOW) {
        found->bits = 0;
        search->overflowed = true;
    }
    for (; found->bits != 0; found->bits &= found->bits - 1) {
        uint32_t bit = cai_lowest_bit(found->bits);
        search->rows[count++] = grid->row[found->firsts[bit / WINDOW] + bit % WINDOW];
    }
    search->count = count;
    found->windows = 0;
}

static inline void read_run(const cai_grid *grid, const probe *self, uint32_t entry, uint32_t end,
                            hits *found, cai_search *search) {
    if (end - entry > LONGEST_RUN) {
        entry += cai_scramble(search->chance) % (end - entry - LONGEST_RUN + 1);
        end = entry + LONGEST_RUN;
        search->overflowed = true;
    }
    for (; entry < end; entry += WINDOW) {
        if (found->windows == WINDOWS) {
            collect(grid, found, search);
        }
        uint32_t near = test_four(grid, self, entry) | test_four(grid, self, (size_t)entry + 4) << 4;
        near &= (1U << cai_min_u32(end - entry, WINDOW)) - 1;
        found->bits |= near << WINDOW * found->windows;
        found->firsts[found->windows++] = entry;
    }
}

void cai_search_tier(const cai_grid *grid, const cai_tier *tier, float range, cai_search *search) {
    const cai_disc disc = search->disc;
    const probe self = {cai_v4_all(disc.at), cai_v4_all(disc.velocity), cai_f4_all(disc.radius)};
    const uint32_t *starts = tier->starts;
    const uint32_t buckets = tier->buckets;
    const uint32_t pitch = tier->pitch;
    uint32_t left = cai_cell(tier, disc.at.x - range);
    uint32_t bottom = cai_cell(tier, disc.at.y - range);
    uint32_t width = cai_cell(tier, disc.at.x + range) - left + 1;
    uint64_t extent = (uint64_t)(cai_cell(tier, disc.at.y + range) - bottom) * pitch + width;
    // Places count on past the last bucket, but for at most one round, so that none is read twice.
    uint32_t line = cai_bucket(tier, left, bottom);
    uint32_t stop = line + (extent < buckets ? (uint32_t)extent : buckets);
    hits found;
    found.bits = found.windows = 0;
    for (uint32_t place = line; place < stop;) {
        uint32_t line_end = cai_min_u32(line + width, stop);
        uint32_t end = place < buckets ? cai_min_u32(line_end, buckets) : line_end;
        const uint32_t *run = &starts[place & (buckets - 1)];
        read_run(grid, &self, run[0], run[end - place], &found, search);
        line += end == line_end ? pitch : 0;
        place = cai_max_u32(line, end);
    }
    collect(grid, &found, search);
}
