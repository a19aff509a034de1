#include "body/search.h"

#include "base/simd.h"
#include "body/grid.h"
#include "body/rows.h"

#define LONGEST_RUN 128 // entries read from one run of buckets
#define WINDOWS_PER_RUN (LONGEST_RUN / CAI_WINDOW_ENTRIES)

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

static void test_windows(cai_search *search, const cai_window *last) {
    const cai_grid grid = *search->grid;
    const size_t windows = (size_t)(last - search->windows);
    uint8_t near[CAI_SEARCH_WINDOWS];
    for (size_t i = 0; i < windows; i++) {
        const cai_window *window = &search->windows[i];
        const cai_disc *disc = &search->discs[window->disc];
        const probe self = {cai_v4_all(disc->at), cai_v4_all(disc->velocity), cai_f4_all(disc->radius)};
        uint32_t bits =
            test_four(&grid, &self, window->first) | test_four(&grid, &self, (size_t)window->first + 4) << 4;
        near[i] = (uint8_t)(bits & ~(UINT32_MAX << cai_min_u32(window->length, CAI_WINDOW_ENTRIES)));
    }
    uint16_t hits[CAI_SEARCH_WINDOWS * CAI_WINDOW_ENTRIES + 4];
    uint16_t *end = hits;
    for (uint32_t i = 0; i < windows; i++) {
        end = cai_append_lanes(end, CAI_WINDOW_ENTRIES * i, near[i] & 15U);
        end = cai_append_lanes(end, CAI_WINDOW_ENTRIES * i + 4, near[i] / 16U);
    }
    search->take_hits(search, hits, (uint32_t)(end - hits));
}

static cai_window *queue_long_run(cai_search *search, cai_window *next, uint32_t disc, uint32_t entry,
                                  uint32_t length) {
    if (length > LONGEST_RUN) {
        entry += cai_scramble(search->chance + disc) % (length - LONGEST_RUN + 1);
        length = LONGEST_RUN;
        search->overflowed |= 1U << disc;
    }
    for (uint32_t done = 0; done < length; done += CAI_WINDOW_ENTRIES) {
        *next++ = (cai_window){entry + done, (uint16_t)disc, (uint16_t)(length - done)};
    }
    return next;
}

static inline cai_window *queue_run(cai_search *search, cai_window *next, uint32_t disc, uint32_t entry,
                                    uint32_t end) {
    if (next > search->windows + (CAI_SEARCH_WINDOWS - WINDOWS_PER_RUN)) {
        test_windows(search, next);
        next = search->windows;
    }
    uint32_t length = end - entry;
    if (length > 2 * CAI_WINDOW_ENTRIES) {
        return queue_long_run(search, next, disc, entry, length);
    }
    next[0] = (cai_window){entry, (uint16_t)disc, (uint16_t)length};
    next[1] =
        (cai_window){entry + CAI_WINDOW_ENTRIES, (uint16_t)disc, (uint16_t)(length - CAI_WINDOW_ENTRIES)};
    return next + (length + CAI_WINDOW_ENTRIES - 1) / CAI_WINDOW_ENTRIES;
}

// The cells round a disc, as buckets that count on past the tier's last.
typedef struct patch {
    uint32_t first, width;
    uint64_t end;
} patch;

// For a patch that wraps round, or whose lines overlap. It goes at most one round, so that no bucket is read
// twice.
static cai_window *queue_wrapping(cai_search *search, cai_window *next, uint32_t disc, const cai_tier *tier,
                                  patch cells) {
    const uint32_t buckets = tier->buckets;
    uint32_t line = cells.first;
    uint32_t stop = cells.end < line + buckets ? (uint32_t)cells.end : line + buckets;
    for (uint32_t place = line; place < stop;) {
        uint32_t line_end = cai_min_u32(line + cells.width, stop);
        uint32_t end = place < buckets ? cai_min_u32(line_end, buckets) : line_end;
        const uint32_t *run = &search->grid->starts[tier->first_bucket + (place & (buckets - 1))];
        next = queue_run(search, next, disc, run[0], run[end - place]);
        line += end == line_end ? tier->pitch : 0;
        place = cai_max_u32(line, end);
    }
    return next;
}

void cai_search_tier(cai_search *search, const cai_tier *tier, const float *ranges, uint32_t count) {
    const cai_tier shape = *tier;
    const uint32_t *starts = search->grid->starts + shape.first_bucket;
    cai_window *next = search->windows;
    for (uint32_t disc = 0; disc < count; disc++) {
        cai_vec2 at = search->discs[disc].at;
        uint32_t left = cai_cell(&shape, at.x - ranges[disc]);
        uint32_t bottom = cai_cell(&shape, at.y - ranges[disc]);
        patch cells = {cai_bucket(&shape, left, bottom), cai_cell(&shape, at.x + ranges[disc]) - left + 1, 0};
        cells.end = (uint64_t)(cai_cell(&shape, at.y + ranges[disc]) - bottom) * shape.pitch + cells.first +
                    cells.width;
        if (cells.end > shape.buckets || cells.width > shape.pitch) {
            next = queue_wrapping(search, next, disc, tier, cells);
            continue;
        }
        for (size_t line = cells.first; line < cells.end; line += shape.pitch) {
            next = queue_run(search, next, disc, starts[line], starts[line + cells.width]);
        }
    }
    test_windows(search, next);
}
