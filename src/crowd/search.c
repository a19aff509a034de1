#include "crowd/search.h"

#include "body/rows.h"

#define LONGEST_RUN 128 // entries read from one run of buckets

// Each is a case of the same search, which is inlined for it.
enum purpose {
    FIND_NEAR,
    FIND_NEAR_OR_BESIDE,
    FIND_ON_COURSE
};

// It finds those that come within `berth` of the body in some seconds. Lengths include the body's radius.
typedef struct search {
    const cai_grid *grid;
    const cai_bodies *bodies;
    uint32_t row;
    cai_v4 at, velocity;
    cai_f4 seconds, berth;
    cai_f4 limit;           // the query's `beside` or `range`
    cai_f4 slowest_closing; // squared
    uint32_t closers;       // not 0 if any find closes faster
    uint32_t *next;         // where the next find goes
    uint32_t *full;
    bool overflowed;
} search;

// The squared distance at which two come nearest within some seconds. `closing` is one's velocity less the
// other's.
static inline cai_f4 nearest_approach(cai_v4 offset, cai_v4 closing, cai_f4 seconds) {
    cai_f4 when =
        cai_f4_div(cai_v4_dot(offset, closing), cai_f4_add(cai_v4_dot(closing, closing), cai_f4_all(1e-4F)));
    cai_v4 miss =
        cai_v4_sub(offset, cai_v4_scale(closing, cai_f4_min(cai_f4_max(when, cai_f4_all(0)), seconds)));
    return cai_v4_dot(miss, miss);
}

static inline cai_mask4 is_within(cai_f4 squared_distance, cai_f4 radius, cai_f4 more) {
    cai_f4 reach = cai_f4_add(radius, more);
    return cai_f4_less(squared_distance, cai_f4_mul(reach, reach));
}

// Of the entries in these lanes.
static CAI_INLINED uint32_t test_four(search *job, size_t entry, uint32_t lanes, enum purpose purpose) {
    const cai_grid *grid = job->grid;
    cai_v4 offset = cai_v4_sub(cai_v4_load(grid->x + entry, grid->y + entry), job->at);
    cai_v4 closing = cai_v4_sub(job->velocity, cai_v4_load(grid->vx + entry, grid->vy + entry));
    cai_f4 radius = cai_f4_load(grid->radius + entry);
    cai_mask4 found = is_within(nearest_approach(offset, closing, job->seconds), radius, job->berth);
    if (purpose != FIND_NEAR) {
        cai_mask4 within_limit = is_within(cai_v4_dot(offset, offset), radius, job->limit);
        found = purpose == FIND_ON_COURSE ? cai_both(found, within_limit) : cai_either(found, within_limit);
    }
    lanes &= cai_lane_bits(cai_unless(found, cai_u4_are(grid->row + entry, cai_u4_all(job->row))));
    if (purpose == FIND_ON_COURSE) {
        job->closers |=
            lanes & cai_lane_bits(cai_both(cai_f4_less(job->slowest_closing, cai_v4_dot(closing, closing)),
                                           cai_f4_above(cai_v4_dot(offset, closing), 0)));
    }
    return lanes;
}

static CAI_INLINED void read_run(search *job, uint32_t first, uint32_t end, enum purpose purpose) {
    if (end - first > LONGEST_RUN) {
        // Another part of a heap for each body and each time, so that it still comes apart.
        first += cai_scramble(job->row + (uint32_t)job->bodies->step * CAI_GOLDEN) %
                 (end - first - LONGEST_RUN + 1);
        end = first + LONGEST_RUN;
        job->overflowed = true;
    }
    for (size_t entry = first; entry < end; entry += 4) {
        uint32_t lanes = test_four(job, entry, cai_first_lanes(end - (uint32_t)entry), purpose);
        // Most of those on course are found, so a branch for each could not be predicted.
        if (purpose != FIND_ON_COURSE && lanes == 0) {
            continue;
        }
        if (job->next > job->full) {
            job->overflowed = true;
            return;
        }
        job->next = cai_append_chosen(job->next, job->grid->row + entry, lanes);
    }
}

// Whether it collides with all of a tier, and they all overlap it in height.
static inline bool meets_all(const cai_stance *self, const cai_traits *traits, const cai_census *census) {
    return (traits->collides_with & census->shared_layers) != 0 && census->high - self->z < traits->height &&
           self->z - census->low < census->shortest && census->high - census->low < census->height;
}

// These were read for one storey, but their buckets are shared with others. Returns the new end.
static uint32_t *keep_those_met(const cai_bodies *bodies, uint32_t row, const cai_tier *tier, uint32_t storey,
                                uint32_t *first, const uint32_t *end) {
    const cai_traits *self = &bodies->traits[row];
    if (meets_all(&bodies->before[row], self, &tier->census)) {
        return first + (end - first);
    }
    uint32_t *kept = first;
    for (; first < end; first++) {
        uint32_t other = *first;
        float z = bodies->before[other].z;
        float above = z - bodies->before[row].z;
        *kept = other;
        kept += (self->collides_with & bodies->traits[other].layers) != 0 && above < self->height &&
                -above < bodies->traits[other].height && cai_storey(tier, z) == storey;
    }
    return kept;
}

typedef struct patch {
    uint32_t left, bottom, width, lines;
} patch;

// The cells under a rectangle.
static inline patch patch_of(const cai_tier *tier, cai_vec2 low, cai_vec2 high) {
    patch cells = {cai_cell(tier, low.x), cai_cell(tier, low.y), 0, 0};
    cells.width = cai_cell(tier, high.x) - cells.left + 1;
    cells.lines = cai_cell(tier, high.y) - cells.bottom + 1;
    // Lines that would overlap, or go round the table, are read as one, so that no bucket is read twice.
    uint64_t span = (uint64_t)(cells.lines - 1) * tier->pitch + cells.width;
    if (cells.width > tier->pitch || span > tier->buckets) {
        cells.width = span < tier->buckets ? (uint32_t)span : tier->buckets;
        cells.lines = 1;
    }
    return cells;
}

static CAI_INLINED void read_patch(search *job, const cai_tier *tier, patch cells, uint32_t storey,
                                   enum purpose purpose) {
    const uint32_t *starts = job->grid->starts + tier->first_bucket;
    const uint32_t buckets = tier->buckets;
    uint32_t first = cai_bucket(tier, cells.left, cells.bottom, storey);
    for (uint32_t line = 0; line < cells.lines; line++, first = (first + tier->pitch) & (buckets - 1)) {
        uint32_t end = first + cells.width;
        read_run(job, starts[first], starts[cai_min_u32(end, buckets)], purpose);
        if (end > buckets) {
            read_run(job, starts[0], starts[end - buckets], purpose);
        }
    }
}

static CAI_INLINED void search_tier(search *job, const cai_tier *tier, const cai_query *query,
                                    enum purpose purpose) {
    const cai_stance *self = &job->bodies->before[job->row];
    const cai_census *census = &tier->census;
    float lowest = self->z - census->height;
    float highest = self->z + job->bodies->traits[job->row].height;
    if (lowest >= census->high || highest <= census->low) {
        return;
    }
    float touching = self->radius + census->radius;
    float near = touching + cai_search_gap(query->margin, self->speed + census->speed);
    cai_vec2 low = {-near, -near};
    cai_vec2 high = {near, near};
    if (purpose == FIND_ON_COURSE) {
        // The same square, joined with one that lies ahead.
        float far = 0.5F * (touching + query->range);
        cai_vec2 ahead = cai_scale(cai_unit_or(query->velocity, self->heading), far);
        low = (cai_vec2){cai_min(-near, ahead.x - far), cai_min(-near, ahead.y - far)};
        high = (cai_vec2){cai_max(near, ahead.x + far), cai_max(near, ahead.y + far)};
    }
    patch cells = patch_of(tier, cai_add(self->at, low), cai_add(self->at, high));
    uint32_t storey = tier->one_storey ? 0 : cai_storey(tier, lowest);
    for (uint32_t top = tier->one_storey ? 0 : cai_storey(tier, highest); storey <= top; storey++) {
        uint32_t *first = job->next;
        read_patch(job, tier, cells, storey, purpose);
        if (job->next != first) {
            job->next = keep_those_met(job->bodies, job->row, tier, storey, first, job->next);
        }
    }
}

static CAI_INLINED void find(const cai_grid *grid, const cai_bodies *bodies, const cai_query *query,
                             enum purpose purpose, cai_finds *finds) {
    const cai_stance *self = &bodies->before[query->row];
    const bool ahead = purpose == FIND_ON_COURSE;
    search job = {
        .grid = grid,
        .bodies = bodies,
        .row = query->row,
        .at = cai_v4_all(self->at),
        .velocity = cai_v4_all(ahead ? query->velocity : cai_scale(self->heading, self->speed)),
        .seconds = cai_f4_all(ahead ? query->horizon : CAI_CONTACT_SECONDS),
        .berth = cai_f4_all(self->radius + (ahead ? query->berth : query->margin)),
        .limit = cai_f4_all(self->radius + (ahead ? query->range : query->beside)),
        .slowest_closing = cai_f4_all(cai_square(query->slowest_closing)),
        .next = finds->rows,
        .full = finds->rows + CAI_MOST_FINDS - 4,
    };
    for (uint32_t tiers = grid->occupied; tiers != 0; tiers &= tiers - 1) {
        search_tier(&job, &grid->tiers[cai_lowest_bit(tiers)], query, purpose);
    }
    finds->overflowed = job.overflowed;
    finds->count = ahead && job.closers == 0 ? 0 : (uint32_t)(job.next - finds->rows);
}

void cai_find_near(const cai_grid *grid, const cai_bodies *bodies, const cai_query *query, cai_finds *finds) {
    if (query->beside > query->margin) {
        find(grid, bodies, query, FIND_NEAR_OR_BESIDE, finds);
    } else {
        find(grid, bodies, query, FIND_NEAR, finds);
    }
}

void cai_find_on_course(const cai_grid *grid, const cai_bodies *bodies, const cai_query *query,
                        cai_finds *finds) {
    find(grid, bodies, query, FIND_ON_COURSE, finds);
    for (uint32_t i = 0; i < 3; i++) {
        finds->rows[finds->count + i] = query->row;
    }
}
