#include "crowd/search.h"

#include "base/simd.h"
#include "body/rows.h"
#include "crowd/grid.h"

#define LONGEST_RUN 128 // entries read from one run of buckets
#define WINDOWS_PER_RUN (LONGEST_RUN / 4)
#define MOST_LEFT 15U

typedef struct probe {
    cai_v4 at, velocity;
    cai_f4 radius;
} probe;

static inline uint32_t test_four(const cai_grid *grid, const probe *self, size_t entry) {
    cai_v4 offset = cai_v4_sub(cai_v4_load(grid->x + entry, grid->y + entry), self->at);
    cai_v4 parting = cai_v4_sub(cai_v4_load(grid->vx + entry, grid->vy + entry), self->velocity);
    cai_f4 ago =
        cai_f4_div(cai_v4_dot(offset, parting), cai_f4_add(cai_v4_dot(parting, parting), cai_f4_all(1e-4F)));
    ago = cai_f4_max(cai_f4_min(ago, cai_f4_all(0)), cai_f4_all(-CAI_SEARCH_SECONDS));
    cai_v4 nearest = cai_v4_sub(offset, cai_v4_scale(parting, ago));
    cai_f4 reach = cai_f4_add(cai_f4_load(grid->radius + entry), self->radius);
    return cai_lane_bits(cai_f4_less(cai_v4_dot(nearest, nearest), cai_f4_mul(reach, reach)));
}

static void test_windows(cai_search *search, const probe *probes, const uint32_t *last) {
    static const uint8_t lanes_left[MOST_LEFT + 1] = {0,  1,  3,  7,  15, 15, 15, 15,
                                                      15, 15, 15, 15, 15, 15, 15, 15};
    const cai_grid grid = *search->grid;
    const size_t count = (size_t)(last - search->windows);
    uint8_t near[CAI_SEARCH_WINDOWS];
    for (size_t i = 0; i < count; i++) {
        uint32_t window = search->windows[i];
        const probe *self = &probes[(window >> CAI_WINDOW_DISC_SHIFT) % CAI_SEARCH_DISCS];
        near[i] = (uint8_t)(test_four(&grid, self, window % (1U << CAI_WINDOW_DISC_SHIFT)) &
                            lanes_left[window >> CAI_WINDOW_LEFT_SHIFT]);
    }
    uint16_t hits[4 * CAI_SEARCH_WINDOWS + 4];
    uint16_t *end = hits;
    for (size_t i = 0; i < count; i++) {
        end = cai_append_lanes(end, 4 * i, near[i]);
    }
    search->take_hits(search, hits, (uint32_t)(end - hits));
}

static inline uint32_t window_of(uint32_t entry, uint32_t disc, uint32_t left) {
    return entry | disc << CAI_WINDOW_DISC_SHIFT | left << CAI_WINDOW_LEFT_SHIFT;
}

static uint32_t *queue_long_run(cai_search *search, uint32_t *next, uint32_t disc, uint32_t entry,
                                uint32_t length) {
    if (length > LONGEST_RUN) {
        entry += cai_scramble(search->chance + disc) % (length - LONGEST_RUN + 1);
        length = LONGEST_RUN;
        search->overflowed |= 1U << disc;
    }
    for (uint32_t done = 0; done < length; done += 4) {
        *next++ = window_of(entry + done, disc, cai_min_u32(length - done, MOST_LEFT));
    }
    return next;
}

// A short run writes four windows, of which only those with entries count.
static inline uint32_t *queue_run(cai_search *search, const probe *probes, uint32_t *next, uint32_t disc,
                                  uint32_t entry, uint32_t end) {
    if (next > search->windows + (CAI_SEARCH_WINDOWS - WINDOWS_PER_RUN)) {
        test_windows(search, probes, next);
        next = search->windows;
    }
    uint32_t length = end - entry;
    if (length > MOST_LEFT) {
        return queue_long_run(search, next, disc, entry, length);
    }
    CAI_UNROLLED
    for (uint32_t i = 0; i < 4; i++) {
        next[i] = window_of(entry, disc, length) + 4 * i - window_of(0, 0, 4 * i);
    }
    return next + (length + 3) / 4;
}

// The cells round a disc, as buckets that count on past the tier's last.
typedef struct patch {
    uint32_t first, width;
    uint64_t end;
} patch;

// For a patch that wraps round, or whose lines overlap. It goes at most one round, so that no bucket is read
// twice.
static uint32_t *queue_wrapping(cai_search *search, const probe *probes, uint32_t *next, uint32_t disc,
                                const cai_tier *tier, patch cells) {
    const uint32_t buckets = tier->buckets;
    uint32_t line = cells.first;
    uint32_t stop = cells.end < line + buckets ? (uint32_t)cells.end : line + buckets;
    for (uint32_t place = line; place < stop;) {
        uint32_t line_end = cai_min_u32(line + cells.width, stop);
        uint32_t end = place < buckets ? cai_min_u32(line_end, buckets) : line_end;
        const uint32_t *run = &search->grid->starts[tier->first_bucket + (place & (buckets - 1))];
        next = queue_run(search, probes, next, disc, run[0], run[end - place]);
        line += end == line_end ? tier->pitch : 0;
        place = cai_max_u32(line, end);
    }
    return next;
}

void cai_search_tier(cai_search *search, const cai_tier *tier, const float *ranges, uint32_t count) {
    const cai_tier shape = *tier;
    const uint32_t *starts = search->grid->starts + shape.first_bucket;
    uint32_t *next = search->windows;
    probe probes[CAI_SEARCH_DISCS];
    for (uint32_t disc = 0; disc < count; disc++) {
        cai_vec2 at = search->discs[disc].at;
        probes[disc] = (probe){cai_v4_all(at), cai_v4_all(search->discs[disc].velocity),
                               cai_f4_all(search->discs[disc].radius)};
        uint32_t left = cai_cell(&shape, at.x - ranges[disc]);
        uint32_t bottom = cai_cell(&shape, at.y - ranges[disc]);
        patch cells = {cai_bucket(&shape, left, bottom), cai_cell(&shape, at.x + ranges[disc]) - left + 1, 0};
        cells.end = (uint64_t)(cai_cell(&shape, at.y + ranges[disc]) - bottom) * shape.pitch + cells.first +
                    cells.width;
        if (cells.end > shape.buckets || cells.width > shape.pitch) {
            next = queue_wrapping(search, probes, next, disc, tier, cells);
            continue;
        }
        for (size_t line = cells.first; line < cells.end; line += shape.pitch) {
            next = queue_run(search, probes, next, disc, starts[line], starts[line + cells.width]);
        }
    }
    test_windows(search, probes, next);
}
