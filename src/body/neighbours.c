#include "body/neighbours.h"

#include "base/simd.h"
#include "body/grid.h"

#define FORESIGHT 0.35F // seconds
#define MOST_CANDIDATES 120
#define LONGEST_RUN 128 // entries read from one run of buckets

// The body that searches.
typedef struct probe {
    cai_v4 at, velocity;
    cai_f4 reach; // its radius and its margin
    uint32_t row;
} probe;

// Rows that passed the quick test. Runs can overlap, so one may come twice.
typedef struct search {
    bool overflowed;
    uint32_t count;
    uint32_t rows[MOST_CANDIDATES + 8];
} search;

static bool can_meet(const cai_bodies *bodies, uint32_t row, uint32_t other) {
    const cai_traits *own = &bodies->traits[row];
    const cai_traits *others = &bodies->traits[other];
    float above = bodies->before[other].z - bodies->before[row].z;
    return ((own->collides_with & others->layers) != 0) & (above < own->height) & (-above < others->height);
}

static void drop_unmet_and_repeated(const cai_bodies *bodies, uint32_t row, search *state) {
    uint32_t count = 0;
    uint64_t seen = 0; // by the rows' low bits, which rules out most repeats at once
    for (uint32_t i = 0; i < state->count; i++) {
        uint32_t other = state->rows[i];
        bool repeated = false;
        for (uint32_t j = 0; (seen >> other % 64 & 1) && j < count; j++) {
            repeated = repeated || state->rows[j] == other;
        }
        seen |= UINT64_C(1) << other % 64;
        state->rows[count] = other;
        count += can_meet(bodies, row, other) && !repeated;
    }
    state->count = count;
}

static void keep_nearest(const cai_bodies *bodies, uint32_t row, search *state) {
    float gaps[MOST_CANDIDATES + 8] = {0};
    for (uint32_t i = 0; i < state->count; i++) {
        const cai_stance *other = &bodies->before[state->rows[i]];
        gaps[i] = cai_distance(other->at, bodies->before[row].at) - other->radius;
    }
    for (uint32_t kept = 0; kept < CAI_MAX_NEIGHBOURS; kept++) {
        uint32_t nearest = kept;
        for (uint32_t i = kept + 1; i < state->count; i++) {
            nearest = gaps[i] < gaps[nearest] ? i : nearest;
        }
        uint32_t other = state->rows[nearest];
        state->rows[nearest] = state->rows[kept];
        state->rows[kept] = other;
        gaps[nearest] = gaps[kept];
    }
    state->count = CAI_MAX_NEIGHBOURS;
    state->overflowed = true;
}

// The lanes of four entries that come within reach of it, if all keep their velocities.
static inline uint32_t test_entries(const cai_grid *grid, const probe *self, uint32_t entry) {
    cai_v4 offset = cai_v4_sub(cai_v4_load(grid->x + entry, grid->y + entry), self->at);
    cai_v4 closing = cai_v4_sub(self->velocity, cai_v4_load(grid->vx + entry, grid->vy + entry));
    cai_f4 when =
        cai_f4_div(cai_v4_dot(offset, closing), cai_f4_add(cai_v4_dot(closing, closing), cai_f4_all(1e-4F)));
    when = cai_f4_min(cai_f4_max(when, cai_f4_all(0)), cai_f4_all(FORESIGHT));
    cai_v4 nearest = cai_v4_sub(offset, cai_v4_scale(closing, when));
    cai_f4 reach = cai_f4_add(self->reach, cai_f4_load(grid->radius + entry));
    return cai_lane_bits(cai_f4_less(cai_v4_dot(nearest, nearest), cai_f4_mul(reach, reach))) &
           ~cai_lanes_holding(grid->row + entry, self->row);
}

static inline void read_run(const cai_bodies *bodies, const cai_grid *grid, const probe *self, search *state,
                            uint32_t entry, uint32_t end) {
    if (end - entry > LONGEST_RUN) {
        // Another part for each body and each time, so that a heap still comes apart.
        entry +=
            cai_scramble(self->row + (uint32_t)bodies->step * CAI_GOLDEN) % (end - entry - LONGEST_RUN + 1);
        end = entry + LONGEST_RUN;
        state->overflowed = true;
    }
    for (; entry < end; entry += 8) {
        uint32_t near = test_entries(grid, self, entry) | test_entries(grid, self, entry + 4) << 4;
        near &= 0xFFU >> (8 - cai_min_u32(end - entry, 8));
        if (near != 0) {
            // Without a branch for each, which could not be predicted.
            uint32_t count = state->count;
            for (uint32_t lane = 0; lane < 8; lane++) {
                state->rows[count] = grid->row[entry + lane];
                count += near >> lane & 1;
            }
            state->count = cai_min_u32(count, MOST_CANDIDATES);
        }
    }
}

static inline void search_tier(const cai_bodies *bodies, const cai_grid *grid, const probe *self,
                               search *state, uint32_t index, float range) {
    const cai_tier *tier = &grid->tiers[index];
    cai_vec2 at = bodies->before[self->row].at;
    uint32_t buckets = grid->bucket_mask + 1;
    uint32_t left = cai_cell(tier, at.x - range);
    uint32_t width = cai_min_u32(cai_cell(tier, at.x + range) - left + 1, buckets);
    for (uint32_t y = cai_cell(tier, at.y - range), top = cai_cell(tier, at.y + range); y <= top; y++) {
        // A second round only where the run wraps past the last bucket.
        for (uint32_t bucket = cai_bucket(grid, index, left, y), rest = width; rest > 0; bucket = 0) {
            uint32_t length = cai_min_u32(rest, buckets - bucket);
            read_run(bodies, grid, self, state, grid->starts[bucket], grid->starts[bucket + length]);
            rest -= length;
        }
    }
}

// Both sides of a pair work this out at the same time, so they agree. The order is total, so the
// first of a crowd can always clear its way, and a doorway cannot jam.
static void rank_neighbours(const cai_bodies *bodies, uint32_t row, cai_neighbours *found) {
    float own = bodies->precedence[row];
    for (uint32_t i = 0; i < found->count; i++) {
        uint32_t other = found->rows[i];
        float theirs = bodies->precedence[other];
        uint32_t first = (uint32_t)(theirs > own) | ((theirs == own) & (other < row));
        found->superiors |= (uint8_t)(((theirs > 0) & first) << i);
        found->inferiors |= (uint8_t)(((theirs > 0) & !first) << i);
    }
}

static void list_neighbours(cai_bodies *bodies, uint32_t row, search *state) {
    drop_unmet_and_repeated(bodies, row, state);
    if (state->count > CAI_MAX_NEIGHBOURS) {
        keep_nearest(bodies, row, state);
    }
    cai_neighbours *neighbours = &bodies->neighbours[row];
    *neighbours = (cai_neighbours){.count = (uint16_t)state->count};
    for (uint32_t i = 0; i < state->count; i++) {
        neighbours->rows[i] = state->rows[i];
    }
    rank_neighbours(bodies, row, neighbours);
    cai_set_flag(bodies, row, CAI_HAS_NEIGHBOURS, state->count > 0);
}

// Room for what velocities do not foretell, such as a start or a swerve.
static float margin_of(const cai_bodies *bodies, uint32_t row) {
    const cai_stance *stance = &bodies->before[row];
    const cai_species_desc *tuning = cai_tuning(bodies, row);
    float start =
        cai_min(0.5F * tuning->acceleration * CAI_LIST_SECONDS, tuning->run_speed) * CAI_LIST_SECONDS;
    // Near walls there may be a doorway to take turns at.
    float margin = (cai_has_flag(bodies, row, CAI_HAS_WALLS) ? 0.9F : 0.25F) * stance->radius +
                   0.5F * CAI_LIST_SECONDS * stance->speed + start;
    return bodies->traits[row].presence & CAI_IS_YIELDING
               ? margin
               : cai_max(margin, tuning->look_ahead + stance->radius);
}

void cai_find_neighbours(cai_bodies *bodies, uint32_t first, uint32_t end) {
    const cai_grid grid = bodies->grid;
    for (uint32_t row = first; row < end; row++) {
        const cai_stance *stance = &bodies->before[row];
        const cai_traits *traits = &bodies->traits[row];
        if (traits->collides_with == 0 || (traits->presence & (CAI_IS_ABSENT | CAI_IS_ACTOR))) {
            continue;
        }
        float margin = margin_of(bodies, row);
        const probe self = {cai_v4_all(stance->at), cai_v4_all(cai_scale(stance->heading, stance->speed)),
                            cai_f4_all(stance->radius + margin), row};
        search state;
        state.overflowed = false;
        state.count = 0;
        for (uint32_t i = 0; i < CAI_TIERS; i++) {
            const cai_tier *tier = &grid.tiers[i];
            if (tier->radius > 0) {
                float gap = cai_max(cai_search_gap(stance->radius, stance->speed + tier->speed), margin);
                search_tier(bodies, &grid, &self, &state, i, stance->radius + tier->radius + gap);
            }
        }
        if (state.count > 0 || cai_has_flag(bodies, row, CAI_HAS_NEIGHBOURS)) {
            list_neighbours(bodies, row, &state);
        }
        if (state.overflowed) {
            bodies->tallies[row / CAI_CHUNK_ROWS].neighbour_overflows++;
        }
    }
}

cai_encounter cai_body_ahead(const cai_bodies *bodies, uint32_t row, cai_vec2 direction, float range) {
    const cai_stance *self = &bodies->before[row];
    const cai_neighbours *neighbours = &bodies->neighbours[row];
    cai_encounter first = {CAI_NO_INDEX, range};
    for (uint32_t i = 0; cai_has_flag(bodies, row, CAI_HAS_NEIGHBOURS) && i < neighbours->count; i++) {
        const cai_stance *other = &bodies->before[neighbours->rows[i]];
        float travel = cai_travel_to_point(cai_sub(other->at, self->at), direction,
                                           self->radius + other->radius, first.distance);
        if (travel < first.distance && cai_is_solid(bodies, neighbours->rows[i])) {
            first = (cai_encounter){neighbours->rows[i], travel};
        }
    }
    return first;
}
