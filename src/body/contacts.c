#include "body/contacts.h"

#include "base/trig.h"
#include "body/neighbours.h"
#include "body/stances.h"

#define PARTING_SPEED 1.2F   // m/s at which overlapping bodies of radius 0.3 come apart
#define YIELDING_SPEED 1.46F // and at which one steps aside for another that presses
#define SKIN 0.01F           // radii that it leaves for rounding
#define SLIGHT 0.02F         // radii of overlap that are left to come apart by themselves
#define PASSED_ON 0.9F       // share of its deepest overlap
#define DEEP 0.6F            // radii of overlap past which two may slide through each other to get apart

// The parts of a step aside: across the other's heading, and away from it. Together they are about 1 long.
#define SIDE_SHARE 0.88F
#define BACK_SHARE 0.29F

// Opposite for the two, and scattered over pairs, so that a heap on one point opens like a fan.
static cai_vec2 way_apart(uint32_t row, uint32_t other) {
    uint32_t pair = cai_scramble(cai_min_u32(row, other) * CAI_GOLDEN + cai_max_u32(row, other));
    return cai_scale(cai_direction(2 * CAI_PI * cai_fraction_of(pair)), row < other ? 1 : -1);
}

// Bodies overlap only where they were put on each other, or an actor has walked into them.
static cai_vec2 part_from_overlaps(const cai_bodies *bodies, cai_moves *moves, uint32_t lane) {
    uint32_t row = moves->rows[lane];
    float pace = cai_f4_lane(moves->pace, lane);
    const cai_stance *self = &bodies->before[row];
    const cai_neighbours *neighbours = &bodies->neighbours[row];
    cai_vec2 by_actors = {0, 0};
    cai_vec2 parting = {0, 0};
    float deepest = 0;
    for (uint32_t rest = neighbours->listed; rest != 0; rest &= rest - 1) {
        uint32_t other_row = neighbours->rows[cai_lowest_bit(rest)];
        const cai_stance *other = &bodies->before[other_row];
        cai_vec2 offset = cai_sub(self->at, other->at);
        float distance = cai_length(offset);
        float depth = self->radius + other->radius - distance;
        if (depth <= 0) {
            continue;
        }
        if (depth > DEEP * self->radius) {
            moves->fence.rails[cai_lowest_bit(rest)].slack[lane] = CAI_NO_LIMIT;
        }
        cai_vec2 normal = distance > 1e-4F ? cai_scale(offset, 1 / distance) : way_apart(row, other_row);
        if (bodies->traits[other_row].presence & CAI_IS_ACTOR) {
            float most = cai_min(other->speed, cai_tuning(bodies, row)->run_speed) * bodies->step_seconds +
                         PARTING_SPEED * pace;
            by_actors = cai_advance(by_actors, normal, cai_min(0.001F + depth, most));
        } else if (bodies->traits[row].speed_scale > 0) {
            parting = cai_advance(parting, normal, 0.001F + 0.5F * depth);
            deepest = cai_max(deepest, depth);
        }
    }
    // It may press into others nearly as far, so that the overlap spreads to the edge of a heap and ends
    // there.
    for (uint32_t rest = neighbours->listed; deepest > SLIGHT * self->radius && rest != 0; rest &= rest - 1) {
        const cai_stance *other = &bodies->before[neighbours->rows[cai_lowest_bit(rest)]];
        float *slack = &moves->fence.rails[cai_lowest_bit(rest)].slack[lane];
        *slack = cai_max(*slack, 0.5F * (cai_distance(self->at, other->at) - self->radius - other->radius +
                                         PASSED_ON * deepest));
    }
    return cai_add(by_actors, cai_limit(parting, PARTING_SPEED * pace));
}

// It steps aside rather than ahead of a superior that comes straight on, or it would be driven along. `depth`
// is the share of its personal space that is taken.
static inline cai_v4 make_way(cai_bearings other, cai_v4 normal, cai_f4 depth) {
    cai_f4 approach = cai_f4_only(cai_f4_above(other.wanted_speed, 0), cai_v4_dot(other.heading, normal));
    cai_mask4 straight = cai_f4_above(approach, 0.5F);
    cai_f4 share = cai_f4_min(cai_f4_add(depth, cai_f4_only(straight, depth)), cai_f4_all(1));
    cai_f4 aside = cai_f4_only(straight, cai_f4_times(share, SIDE_SHARE));
    cai_v4 away = cai_v4_scale(normal, cai_f4_sub(share, cai_f4_times(aside, (1 - BACK_SHARE) / SIDE_SHARE)));
    return cai_v4_sidestep(away, other.heading,
                           cai_f4_flip(cai_f4_below(cai_v4_cross(other.heading, normal), 0), aside));
}

// The same neighbour of each of four bodies, some of which may have to make way for theirs.
typedef struct pressure {
    cai_f4 depth; // 0 in the other lanes
    uint32_t others[4];
    const cai_rail *rail;
    cai_v4 *yielding;
} pressure;

// Each of two bodies may close half the gap between them, so they never come to overlap. Rail n is for
// neighbour n. Returns the lanes that overlap one.
static inline uint32_t set_rails(const cai_bodies *bodies, cai_moves *moves, cai_v4 *yielding,
                                 pressure **pressures) {
    const cai_stance *stances = bodies->before;
    cai_four_lists near = cai_first_neighbours(bodies, moves->rows);
    const cai_f4 skin = cai_f4_times(moves->radius, SKIN);
    const cai_f4 per_space = cai_f4_div(cai_f4_all(1 / CAI_PERSONAL_SPACE), moves->radius);
    cai_f4 least_gap = cai_f4_all(0);
    pressure *next = *pressures;
    for (; near.listed != 0; cai_next_neighbours(&near)) {
        const uint32_t others[4] = CAI_ROWS_OF(near);
        cai_places other = cai_load_places(stances, others);
        cai_v4 offset = cai_v4_sub(moves->from, other.at);
        cai_f4 distance;
        cai_v4 normal = cai_v4_unit(offset, &distance);
        cai_f4 gap = cai_f4_select(CAI_ARE(near, listed),
                                   cai_f4_sub(distance, cai_f4_add(other.radius, moves->radius)),
                                   cai_f4_all(CAI_NO_LIMIT));
        least_gap = cai_f4_min(least_gap, gap);
        cai_rail *rail = &moves->fence.rails[near.index];
        cai_store_rails(rail, normal, cai_f4_max(cai_f4_times(cai_f4_sub(gap, skin), 0.5F), cai_f4_all(0)));

        cai_f4 depth = cai_f4_max(cai_f4_sub(cai_f4_all(1), cai_f4_mul(gap, per_space)), cai_f4_all(0));
        depth = cai_f4_only(CAI_ARE(near, superiors), depth);
        *next = (pressure){depth, {others[0], others[1], others[2], others[3]}, rail, yielding};
        next += cai_lane_bits(cai_f4_above(depth, 0)) != 0;
    }
    moves->fence.count = (uint32_t)near.index;
    *pressures = next;
    return cai_lane_bits(cai_f4_below(least_gap, 0));
}

static void add_partings(const cai_bodies *bodies, cai_moves *moves, uint32_t lanes) {
    cai_vec2 shoves[4] = {0};
    for (; lanes != 0; lanes &= lanes - 1) {
        shoves[cai_lowest_bit(lanes)] = part_from_overlaps(bodies, moves, cai_lowest_bit(lanes));
    }
    moves->shove = cai_v4_add(moves->shove, cai_v4_of(shoves));
}

// Short loops run faster than one long one, whose steps wait for each other.
void cai_mind_neighbours(const cai_bodies *bodies, cai_moves *batch, size_t count) {
    pressure pressures[CAI_MOVES_BATCH * CAI_MAX_NEIGHBOURS];
    pressure *end = pressures;
    cai_v4 yielding[CAI_MOVES_BATCH];
    uint32_t overlapping[CAI_MOVES_BATCH];
    for (size_t i = 0; i < count; i++) {
        yielding[i] = cai_v4_all((cai_vec2){0, 0});
        overlapping[i] = set_rails(bodies, &batch[i], &yielding[i], &end);
    }
    for (const pressure *on = pressures; on < end; on++) {
        cai_v4 normal = cai_v4_load(on->rail->normal_x, on->rail->normal_y);
        *on->yielding = cai_v4_add(
            *on->yielding, make_way(cai_load_bearings(bodies->before, on->others), normal, on->depth));
    }
    for (size_t i = 0; i < count; i++) {
        cai_moves *moves = &batch[i];
        moves->shove = cai_v4_advance(moves->shove, cai_v4_limit(yielding[i], cai_f4_all(1)),
                                      cai_f4_times(moves->pace, YIELDING_SPEED));
        if (overlapping[i] != 0) {
            add_partings(bodies, moves, overlapping[i]);
        }
    }
}
