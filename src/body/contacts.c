#include "body/contacts.h"

#include "base/trig.h"
#include "body/neighbours.h"
#include "body/stances.h"

#include <string.h>

#define PARTING_SPEED 1.2F  // m/s at which overlapping bodies of radius 0.3 come apart
#define YIELDING_SPEED 1.4F // and at which one steps aside for another that presses
#define SKIN 0.01F          // radii that it leaves for rounding
#define DEEP 0.6F           // radii of overlap past which two may slide through each other to get apart

// Of the four bytes that start a list of neighbours: one bit in one of them.
#define ROLE(name, bit) cai_u4_all((uint32_t)(bit) << 8 * offsetof(cai_neighbours, name))

// Opposite for the two, and scattered over pairs, so that a heap on one point opens like a fan.
static cai_vec2 way_apart(uint32_t row, uint32_t other) {
    uint32_t pair = cai_scramble(cai_min_u32(row, other) * CAI_GOLDEN + cai_max_u32(row, other));
    return cai_scale(cai_direction(2 * CAI_PI * cai_fraction_of(pair)), row < other ? 1 : -1);
}

// Bodies overlap only where they were put on each other, or an actor has walked into them.
static cai_vec2 shove_of_overlaps(const cai_bodies *bodies, uint32_t row, float pace) {
    const cai_stance *self = &bodies->before[row];
    const cai_neighbours *neighbours = &bodies->neighbours[row];
    cai_vec2 by_actors = {0, 0};
    cai_vec2 parting = {0, 0};
    for (uint32_t rest = neighbours->listed; rest != 0; rest &= rest - 1) {
        uint32_t other_row = neighbours->rows[cai_lowest_bit(rest)];
        const cai_stance *other = &bodies->before[other_row];
        cai_vec2 offset = cai_sub(self->at, other->at);
        float distance = cai_length(offset);
        float depth = self->radius + other->radius - distance;
        if (depth <= 0) {
            continue;
        }
        cai_vec2 normal = distance > 1e-4F ? cai_scale(offset, 1 / distance) : way_apart(row, other_row);
        if (bodies->traits[other_row].presence & CAI_IS_ACTOR) {
            float most = cai_min(other->speed, cai_tuning(bodies, row)->run_speed) * bodies->step_seconds +
                         PARTING_SPEED * pace;
            by_actors = cai_advance(by_actors, normal, cai_min(0.001F + depth, most));
        } else if (bodies->traits[row].speed_scale > 0) {
            parting = cai_advance(parting, normal, 0.001F + 0.5F * depth);
        }
    }
    return cai_add(by_actors, cai_limit(parting, PARTING_SPEED * pace));
}

static void part_overlaps(const cai_bodies *bodies, const uint32_t rows[4], uint32_t lanes,
                          cai_moves *moves) {
    cai_vec2 shoves[4] = {0};
    for (; lanes != 0; lanes &= lanes - 1) {
        uint32_t lane = cai_lowest_bit(lanes);
        shoves[lane] = shove_of_overlaps(bodies, rows[lane], cai_f4_lane(moves->pace, lane));
    }
    moves->shove = cai_v4_add(moves->shove, cai_v4_of(shoves));
}

// For a superior, and for one that does not yield and walks at it. It steps aside rather than ahead of one
// that comes straight on, or it would be driven along. `depth` is the share of its personal space taken.
static inline cai_v4 make_way(cai_bearings other, cai_v4 normal, cai_f4 depth, cai_mask4 superior) {
    cai_f4 approach = cai_f4_only(cai_f4_above(other.urge, 0), cai_v4_dot(other.heading, normal));
    depth = cai_f4_only(cai_either(superior, cai_f4_above(approach, 0.2F)), depth);
    cai_mask4 straight = cai_f4_above(approach, 0.5F);
    cai_mask4 on_its_right = cai_f4_below(cai_v4_cross(other.heading, normal), 0);
    cai_v4 way = cai_v4_sidestep(normal, other.heading,
                                 cai_f4_flip(on_its_right, cai_f4_only(straight, cai_f4_all(3))));
    cai_f4 share = cai_f4_min(cai_f4_add(depth, cai_f4_only(straight, depth)), cai_f4_all(1));
    return cai_v4_scale(way, cai_f4_div(share, cai_f4_max(cai_v4_length(way), cai_f4_all(1))));
}

// Each of two bodies may close half the gap between them, so they never come to overlap.
void cai_mind_neighbours(const cai_bodies *bodies, const uint32_t rows[4], cai_moves *moves) {
    const cai_stance *stances = bodies->before;
    const cai_neighbours *lists[4];
    uint32_t heads[4];
    uint32_t any_listed = 0;
    CAI_UNROLLED
    for (int lane = 0; lane < 4; lane++) {
        lists[lane] = &bodies->neighbours[rows[lane]];
        memcpy(&heads[lane], lists[lane], sizeof *heads);
        any_listed |= lists[lane]->listed;
    }
    const cai_u4 roles = cai_u4_load(heads);
    const cai_f4 radius = moves->radius;
    const cai_f4 per_space = cai_f4_div(cai_f4_all(1 / CAI_PERSONAL_SPACE), radius);
    const cai_mask4 yields = cai_u4_have(roles, ROLE(yielders, CAI_ITSELF));
    cai_v4 yielding = cai_v4_all((cai_vec2){0, 0});
    cai_f4 least_gap = cai_f4_all(0);
    for (uint32_t i = 0, bit = 1; bit <= any_listed; i++, bit *= 2) {
        const uint32_t others[4] = {lists[0]->rows[i], lists[1]->rows[i], lists[2]->rows[i],
                                    lists[3]->rows[i]};
        cai_places other = cai_load_places(stances, others);
        cai_v4 offset = cai_v4_sub(moves->from, other.at);
        cai_f4 distance = cai_v4_length(offset);
        cai_v4 normal =
            cai_v4_scale(offset, cai_f4_div(cai_f4_all(1), cai_f4_max(distance, cai_f4_all(1e-4F))));
        cai_f4 gap =
            cai_f4_select(cai_u4_have(roles, ROLE(listed, bit)),
                          cai_f4_sub(distance, cai_f4_add(other.radius, radius)), cai_f4_all(CAI_NO_LIMIT));
        least_gap = cai_f4_min(least_gap, gap);

        cai_f4 slack =
            cai_f4_max(cai_f4_times(cai_f4_sub(gap, cai_f4_times(radius, SKIN)), 0.5F), cai_f4_all(0));
        cai_mask4 deep = cai_f4_less(gap, cai_f4_times(radius, -DEEP));
        cai_add_rails(&moves->fence, normal, cai_f4_add(slack, cai_f4_only(deep, cai_f4_all(CAI_NO_LIMIT))));

        cai_f4 depth = cai_f4_max(cai_f4_sub(cai_f4_all(1), cai_f4_mul(gap, per_space)), cai_f4_all(0));
        cai_mask4 superior = cai_u4_have(roles, ROLE(superiors, bit));
        cai_mask4 heeds = cai_unless(yields, cai_unless(cai_u4_have(roles, ROLE(yielders, bit)), superior));
        if (cai_lane_bits(heeds) != 0) {
            yielding = cai_v4_add(yielding, make_way(cai_load_bearings(stances, others), normal,
                                                     cai_f4_only(heeds, depth), superior));
        }
    }
    moves->shove = cai_v4_advance(moves->shove, cai_v4_limit(yielding, cai_f4_all(1)),
                                  cai_f4_times(moves->pace, YIELDING_SPEED));
    uint32_t overlapping = cai_lane_bits(cai_f4_below(least_gap, 0));
    if (overlapping != 0) {
        part_overlaps(bodies, rows, overlapping, moves);
    }
}
