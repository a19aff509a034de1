#include "crowd/search.h"

#include "base/simd.h"

#define LONGEST_RUN 128 // entries read from one run of buckets

typedef struct search {
    const cai_grid *grid;
    const cai_bodies *bodies;
    const cai_query *query;
    cai_finds *finds;
    cai_v4 at, velocity, course;
    cai_f4 near_radius, far_radius, range;
    cai_f4 horizon;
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

static CAI_INLINED void read_run(const search *job, uint32_t entry, uint32_t end, bool looks_ahead) {
    const cai_grid *grid = job->grid;
    cai_finds *finds = job->finds;
    if (end - entry > LONGEST_RUN) {
        // Another part of a heap for each body and each time, so that it still comes apart.
        entry += cai_scramble(job->query->row + (uint32_t)job->bodies->step * CAI_GOLDEN) %
                 (end - entry - LONGEST_RUN + 1);
        end = entry + LONGEST_RUN;
        finds->overflowed = true;
    }
    uint32_t count = finds->count;
    for (; entry < end && count <= CAI_MOST_FINDS; entry += 4) {
        cai_v4 offset = cai_v4_sub(cai_v4_load(grid->x + entry, grid->y + entry), job->at);
        cai_v4 velocity = cai_v4_load(grid->vx + entry, grid->vy + entry);
        cai_f4 radius = cai_f4_load(grid->radius + entry);
        uint32_t near = cai_lane_bits(is_within(
            nearest_approach(offset, cai_v4_sub(job->velocity, velocity), cai_f4_all(CAI_CONTACT_SECONDS)),
            radius, job->near_radius));
        uint32_t found = near;
        if (looks_ahead) {
            found |= cai_lane_bits(
                cai_both(is_within(nearest_approach(offset, cai_v4_sub(job->course, velocity), job->horizon),
                                   radius, job->far_radius),
                         is_within(cai_v4_dot(offset, offset), radius, job->range)));
        }
        for (found &= end - entry < 4 ? (1U << (end - entry)) - 1 : 15; found != 0; found &= found - 1) {
            uint32_t lane = cai_lowest_bit(found);
            finds->items[count++] = grid->row[entry + lane] | (near >> lane) << 31;
        }
    }
    finds->overflowed |= entry < end;
    finds->count = count;
}

// The finds from `first` on were read for one storey, but their buckets are shared with others.
static void keep_those_met(const search *job, const cai_tier *tier, uint32_t storey, uint32_t first) {
    const cai_bodies *bodies = job->bodies;
    const uint32_t row = job->query->row;
    const cai_traits *self = &bodies->traits[row];
    cai_finds *finds = job->finds;
    uint32_t kept = first;
    for (uint32_t i = first; i < finds->count; i++) {
        uint32_t other = finds->items[i] & ~CAI_FIND_IS_NEAR;
        float z = bodies->before[other].z;
        float above = z - bodies->before[row].z;
        finds->items[kept] = finds->items[i];
        kept += other != row && (self->collides_with & bodies->traits[other].layers) != 0 &&
                above < self->height && -above < bodies->traits[other].height &&
                cai_storey(tier, z) == storey;
    }
    finds->count = kept;
}

typedef struct patch {
    uint32_t left, bottom, width, lines;
} patch;

static CAI_INLINED void read_patch(const search *job, const cai_tier *tier, patch cells, uint32_t storey,
                                   bool looks_ahead) {
    const uint32_t *starts = job->grid->starts + tier->first_bucket;
    // Lines that would overlap, or go round the table, are read as one, so that no bucket is read twice.
    uint64_t span = (uint64_t)(cells.lines - 1) * tier->pitch + cells.width;
    if (cells.width > tier->pitch || span > tier->buckets) {
        cells.width = span < tier->buckets ? (uint32_t)span : tier->buckets;
        cells.lines = 1;
    }
    for (uint32_t line = 0; line < cells.lines; line++) {
        uint32_t first = cai_bucket(tier, cells.left, cells.bottom + line, storey);
        uint32_t end = first + cells.width;
        read_run(job, starts[first], starts[cai_min_u32(end, tier->buckets)], looks_ahead);
        if (end > tier->buckets) {
            read_run(job, starts[0], starts[end - tier->buckets], looks_ahead);
        }
    }
}

static void search_tier(const search *job, const cai_tier *tier) {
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
    float reach = query->range > 0 ? query->range + self->radius + census->radius : 0;
    float far = query->berth < query->range ? 0.5F * reach : reach;
    cai_vec2 ahead = cai_scale(cai_unit_or(query->velocity, self->heading), reach - far);
    patch cells = {cai_cell(tier, self->at.x + cai_min(-near, ahead.x - far)),
                   cai_cell(tier, self->at.y + cai_min(-near, ahead.y - far)), 0, 0};
    cells.width = cai_cell(tier, self->at.x + cai_max(near, ahead.x + far)) - cells.left + 1;
    cells.lines = cai_cell(tier, self->at.y + cai_max(near, ahead.y + far)) - cells.bottom + 1;
    for (uint32_t storey = cai_storey(tier, lowest), top = cai_storey(tier, highest); storey <= top;
         storey++) {
        uint32_t first = job->finds->count;
        if (query->range > 0) {
            read_patch(job, tier, cells, storey, true);
        } else {
            read_patch(job, tier, cells, storey, false);
        }
        keep_those_met(job, tier, storey, first);
    }
}

void cai_search(const cai_grid *grid, const cai_bodies *bodies, const cai_query *query, cai_finds *finds) {
    const cai_stance *self = &bodies->before[query->row];
    const search job = {
        .grid = grid,
        .bodies = bodies,
        .query = query,
        .finds = finds,
        .at = cai_v4_all(self->at),
        .velocity = cai_v4_all(cai_scale(self->heading, self->speed)),
        .course = cai_v4_all(query->velocity),
        .near_radius = cai_f4_all(self->radius + query->margin),
        .far_radius = cai_f4_all(self->radius + query->berth),
        .range = cai_f4_all(self->radius + query->range),
        .horizon = cai_f4_all(query->horizon),
    };
    finds->count = 0;
    finds->overflowed = false;
    for (const cai_tier *tier = grid->tiers; tier < grid->tiers + CAI_TIERS; tier++) {
        if (tier->census.count > 0) {
            search_tier(&job, tier);
        }
    }
}
