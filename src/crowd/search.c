#include "crowd/search.h"

#include "body/rows.h"

#define LONGEST_RUN 128 // entries read from one run of buckets
#define GROUPS_AT_ONCE 64
#define MOST_GROUPS (GROUPS_AT_ONCE + 2 * LONGEST_RUN / 4)

// A hit is the number of its group, then the lanes of that group that are near, then its own lane.
#define HIT_GROUP_SHIFT 6
#define HIT_NEAR_SHIFT 2

// Up to four entries of a run.
typedef struct group {
    uint32_t first, end; // `end` is that of the run
} group;

// Runs are first cut into groups, and those are then read in one loop. A loop for each run would end where
// the processor cannot predict.
typedef struct search {
    const cai_grid *grid;
    const cai_bodies *bodies;
    const cai_query *query;
    cai_finds *finds;
    group groups[MOST_GROUPS + 4];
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

// Returns how many hits it wrote.
static CAI_INLINED size_t read_groups(const search *job, size_t count, bool looks_ahead, uint16_t *hits) {
    const cai_grid *grid = job->grid;
    const cai_query *query = job->query;
    const cai_stance *self = &job->bodies->before[query->row];
    const cai_v4 at = cai_v4_all(self->at);
    const cai_v4 own_velocity = cai_v4_all(cai_scale(self->heading, self->speed));
    const cai_v4 course = cai_v4_all(query->velocity);
    const cai_f4 margin = cai_f4_all(self->radius + query->margin);
    const cai_f4 berth = cai_f4_all(self->radius + query->berth);
    const cai_f4 range = cai_f4_all(self->radius + query->range);
    const cai_f4 beside = cai_f4_all(self->radius + query->beside);
    const cai_f4 horizon = cai_f4_all(query->horizon);
    uint16_t *next = hits;
    for (size_t i = 0; i < count; i++) {
        const size_t entry = job->groups[i].first;
        cai_v4 offset = cai_v4_sub(cai_v4_load(grid->x + entry, grid->y + entry), at);
        cai_v4 velocity = cai_v4_load(grid->vx + entry, grid->vy + entry);
        cai_f4 radius = cai_f4_load(grid->radius + entry);
        cai_mask4 near = is_within(
            nearest_approach(offset, cai_v4_sub(own_velocity, velocity), cai_f4_all(CAI_CONTACT_SECONDS)),
            radius, margin);
        cai_mask4 found = near;
        if (looks_ahead) {
            cai_f4 squared = cai_v4_dot(offset, offset);
            cai_mask4 on_course = cai_both(
                is_within(nearest_approach(offset, cai_v4_sub(course, velocity), horizon), radius, berth),
                is_within(squared, radius, range));
            found = cai_either(found, on_course);
            near = cai_either(near, is_within(squared, radius, beside));
        }
        uint32_t in_run = (1U << cai_min_u32(job->groups[i].end - (uint32_t)entry, 4)) - 1;
        next = cai_append_lanes(next, i << HIT_GROUP_SHIFT | cai_lane_bits(near) << HIT_NEAR_SHIFT,
                                cai_lane_bits(found) & in_run);
    }
    return (size_t)(next - hits);
}

// Whether it collides with all of a tier, and they all overlap it in height.
static inline bool meets_all(const cai_stance *self, const cai_traits *traits, const cai_census *census) {
    return (traits->collides_with & census->shared_layers) != 0 && census->high - self->z < traits->height &&
           self->z - census->low < census->shortest && census->high - census->low < census->height;
}

// The buckets of one storey are shared with others.
static inline bool meets(const cai_bodies *bodies, uint32_t row, uint32_t other, const cai_tier *tier,
                         uint32_t storey) {
    const cai_traits *self = &bodies->traits[row];
    float z = bodies->before[other].z;
    float above = z - bodies->before[row].z;
    return ((self->collides_with & bodies->traits[other].layers) != 0) & (above < self->height) &
           (-above < bodies->traits[other].height) & (cai_storey(tier, z) == storey);
}

static inline void find_in_groups(const search *job, size_t groups, const cai_tier *tier, uint32_t storey) {
    const cai_bodies *bodies = job->bodies;
    const uint32_t row = job->query->row;
    uint16_t hits[4 * MOST_GROUPS + 4];
    size_t hit_count =
        job->query->range > 0 ? read_groups(job, groups, true, hits) : read_groups(job, groups, false, hits);
    const bool unchecked = meets_all(&bodies->before[row], &bodies->traits[row], &tier->census);
    cai_finds *finds = job->finds;
    uint32_t count = finds->count;
    uint32_t near_count = finds->near_count;
    size_t i = 0;
    for (; i < hit_count && count < CAI_MOST_FINDS; i++) {
        uint32_t lane = hits[i] % 4;
        uint32_t other = job->grid->row[job->groups[hits[i] >> HIT_GROUP_SHIFT].first + lane];
        uint32_t kept = (other != row) & (unchecked || meets(bodies, row, other, tier, storey));
        finds->rows[count] = finds->near[near_count] = other;
        count += kept;
        near_count += kept & (uint32_t)hits[i] >> (HIT_NEAR_SHIFT + lane);
    }
    finds->overflowed |= i < hit_count;
    finds->count = count;
    finds->near_count = near_count;
}

// Appends the groups of a run, and returns the new end.
static inline group *cut_run(const search *job, group *next, uint32_t entry, uint32_t end) {
    if (end - entry > LONGEST_RUN) {
        // Another part of a heap for each body and each time, so that it still comes apart.
        entry += cai_scramble(job->query->row + (uint32_t)job->bodies->step * CAI_GOLDEN) %
                 (end - entry - LONGEST_RUN + 1);
        end = entry + LONGEST_RUN;
        job->finds->overflowed = true;
    }
    group *last = next + (end - entry + 3) / 4;
    do {
        CAI_UNROLLED
        for (int i = 0; i < 4; i++, entry += 4) {
            *next++ = (group){entry, end};
        }
    } while (next < last);
    return last;
}

typedef struct patch {
    uint32_t left, bottom, width, lines;
} patch;

static inline void read_patch(search *job, const cai_tier *tier, patch cells, uint32_t storey) {
    const uint32_t *starts = job->grid->starts + tier->first_bucket;
    const uint32_t buckets = tier->buckets;
    // Lines that would overlap, or go round the table, are read as one, so that no bucket is read twice.
    uint64_t span = (uint64_t)(cells.lines - 1) * tier->pitch + cells.width;
    if (cells.width > tier->pitch || span > buckets) {
        cells.width = span < buckets ? (uint32_t)span : buckets;
        cells.lines = 1;
    }
    uint32_t first = cai_bucket(tier, cells.left, cells.bottom, storey);
    while (cells.lines > 0) {
        group *next = job->groups;
        for (; cells.lines > 0 && next < job->groups + GROUPS_AT_ONCE; cells.lines--) {
            uint32_t end = first + cells.width;
            next = cut_run(job, next, starts[first], starts[cai_min_u32(end, buckets)]);
            if (end > buckets) {
                next = cut_run(job, next, starts[0], starts[end - buckets]);
            }
            first = (first + tier->pitch) & (buckets - 1);
        }
        find_in_groups(job, (size_t)(next - job->groups), tier, storey);
    }
}

static inline void search_tier(search *job, const cai_tier *tier) {
    const cai_query *query = job->query;
    const cai_stance *self = &job->bodies->before[query->row];
    const cai_census *census = &tier->census;
    float lowest = self->z - census->height;
    float highest = self->z + job->bodies->traits[query->row].height;
    if (lowest >= census->high || highest <= census->low) {
        return;
    }
    // A square round the body, joined with one that lies ahead of it.
    float near = self->radius + census->radius + cai_search_gap(query->margin, self->speed + census->speed);
    cai_vec2 low = {-near, -near};
    cai_vec2 high = {near, near};
    if (query->range > 0) {
        float reach = query->range + self->radius + census->radius;
        float far = query->berth < query->range ? 0.5F * reach : reach;
        cai_vec2 ahead = cai_scale(cai_unit_or(query->velocity, self->heading), reach - far);
        low = (cai_vec2){cai_min(-near, ahead.x - far), cai_min(-near, ahead.y - far)};
        high = (cai_vec2){cai_max(near, ahead.x + far), cai_max(near, ahead.y + far)};
    }
    patch cells = {cai_cell(tier, self->at.x + low.x), cai_cell(tier, self->at.y + low.y), 0, 0};
    cells.width = cai_cell(tier, self->at.x + high.x) - cells.left + 1;
    cells.lines = cai_cell(tier, self->at.y + high.y) - cells.bottom + 1;
    for (uint32_t storey = cai_storey(tier, lowest), top = cai_storey(tier, highest); storey <= top;
         storey++) {
        read_patch(job, tier, cells, storey);
    }
}

void cai_search(const cai_grid *grid, const cai_bodies *bodies, const cai_query *query, cai_finds *finds) {
    search job; // its groups are left unset
    job.grid = grid;
    job.bodies = bodies;
    job.query = query;
    job.finds = finds;
    finds->count = finds->near_count = 0;
    finds->overflowed = false;
    for (uint32_t tiers = grid->occupied; tiers != 0; tiers &= tiers - 1) {
        search_tier(&job, &grid->tiers[cai_lowest_bit(tiers)]);
    }
    for (uint32_t i = 0; i < 3; i++) {
        finds->rows[finds->count + i] = query->row;
    }
}
