#include "body/contacts.h"

#include "base/trig.h"
#include "body/neighbours.h"
#include "body/stances.h"

#define PARTING_SPEED 1.2F  // m/s at which overlapping bodies of radius 0.3 come apart
#define YIELDING_SPEED 1.4F // and at which one steps aside for another that presses
#define SKIN 0.01F          // radii that it leaves for rounding
#define DEEP 0.6F           // radii of overlap past which two may slide through each other to get apart

// By the neighbours' order in their list.
typedef struct gaps {
    float normal_x[8], normal_y[8]; // away from the neighbour
    float gap[8];
    uint32_t intruding; // bits: it is within the body's personal space
    uint32_t limiting;  // bits: the move would close more than half the gap
} gaps;

static inline void measure_gaps(const cai_bodies *bodies, uint32_t row, cai_vec2 own, gaps *out) {
    const cai_neighbours *neighbours = &bodies->neighbours[row];
    const cai_stance *self = &bodies->before[row];
    uint32_t count = neighbours->count;
    out->intruding = out->limiting = 0;
    for (uint32_t i = 0; i < count; i += 4) {
        const uint32_t *rows = neighbours->rows;
        const uint32_t four[4] = {rows[i], rows[cai_min_u32(i + 1, count - 1)],
                                  rows[cai_min_u32(i + 2, count - 1)], rows[cai_min_u32(i + 3, count - 1)]};
        cai_places others = cai_load_places(bodies->before, four);
        cai_v4 offset = cai_v4_sub(cai_v4_all(self->at), others.at);
        cai_f4 distance = cai_f4_sqrt(cai_v4_dot(offset, offset));
        cai_v4 normal =
            cai_v4_scale(offset, cai_f4_div(cai_f4_all(1), cai_f4_max(distance, cai_f4_all(1e-4F))));
        cai_f4 gap = cai_f4_sub(distance, cai_f4_add(others.radius, cai_f4_all(self->radius)));
        cai_f4_store(out->normal_x + i, normal.x);
        cai_f4_store(out->normal_y + i, normal.y);
        cai_f4_store(out->gap + i, gap);
        cai_f4 closing = cai_v4_dot(normal, cai_v4_all(cai_scale(own, -2)));
        out->intruding |= cai_lane_bits(cai_f4_less(gap, cai_f4_all(CAI_PERSONAL_SPACE * self->radius))) << i;
        out->limiting |= cai_lane_bits(cai_f4_less(gap, cai_f4_add(closing, cai_f4_all(SKIN * self->radius))))
                         << i;
    }
    out->intruding &= (1U << count) - 1;
}

// Opposite for the two, and scattered over pairs, so that a heap on one point opens like a fan.
static cai_vec2 way_apart(uint32_t row, uint32_t other) {
    uint32_t pair = cai_scramble(cai_min_u32(row, other) * CAI_GOLDEN + cai_max_u32(row, other));
    return cai_scale(cai_direction(2 * CAI_PI * cai_fraction_of(pair)), row < other ? 1 : -1);
}

// Aside rather than ahead of one that comes at it, or it would be driven along.
static cai_vec2 make_way(const cai_stance *other, cai_vec2 normal, float depth) {
    if (other->urge == 0 || cai_dot(other->heading, normal) < 0.5F) {
        return cai_scale(normal, cai_min(depth, 1));
    }
    cai_vec2 aside =
        cai_advance(normal, cai_left(other->heading), 3 * cai_sign(cai_cross(other->heading, normal)));
    return cai_scale(aside, cai_min(2 * depth, 1) / cai_length(aside));
}

static cai_vec2 shove_of_intruders(const cai_bodies *bodies, uint32_t row, const gaps *near, float pace) {
    const cai_traits *traits = &bodies->traits[row];
    const cai_neighbours *neighbours = &bodies->neighbours[row];
    float per_space = 1 / (CAI_PERSONAL_SPACE * bodies->before[row].radius);
    cai_vec2 by_actors = {0, 0};
    cai_vec2 parting = {0, 0};
    cai_vec2 yielding = {0, 0};
    for (uint32_t rest = near->intruding; rest != 0; rest &= rest - 1) {
        uint32_t i = cai_lowest_bit(rest);
        uint32_t other_row = neighbours->rows[i];
        const cai_stance *other = &bodies->before[other_row];
        uint32_t presence = bodies->traits[other_row].presence;
        cai_vec2 normal = {near->normal_x[i], near->normal_y[i]};
        float gap = near->gap[i];
        if (!cai_is_solid(bodies, other_row)) {
            continue;
        }
        if (gap < 0) {
            normal = cai_dot(normal, normal) > 0.99F ? normal : way_apart(row, other_row);
            float most = cai_min(other->speed, cai_tuning(bodies, row)->run_speed) * bodies->step_seconds +
                         PARTING_SPEED * pace;
            by_actors =
                cai_advance(by_actors, normal, presence & CAI_IS_ACTOR ? cai_min(0.001F - gap, most) : 0);
            parting = cai_advance(parting, normal, presence & CAI_IS_ACTOR ? 0 : 0.001F - 0.5F * gap);
        }
        bool presses =
            !(presence & CAI_IS_YIELDING) && other->urge > 0 && cai_dot(other->heading, normal) > 0.2F;
        if ((traits->presence & CAI_IS_YIELDING) && ((neighbours->superiors >> i & 1) || presses)) {
            yielding = cai_add(yielding, make_way(other, normal, 1 - gap * per_space));
        }
    }
    if (traits->speed_scale == 0) {
        return by_actors;
    }
    return cai_advance(cai_add(by_actors, cai_limit(parting, PARTING_SPEED * pace)), cai_limit(yielding, 1),
                       YIELDING_SPEED * pace);
}

// Each of two creatures may close half the gap between them, so they never come to overlap.
void cai_mind_neighbours(const cai_bodies *bodies, uint32_t row, bool always, cai_move *move) {
    const cai_neighbours *neighbours = &bodies->neighbours[row];
    gaps near;
    measure_gaps(bodies, row, move->own, &near);
    if (near.intruding) {
        move->shove = cai_add(move->shove, shove_of_intruders(bodies, row, &near, move->pace));
    }
    if (!always && !near.limiting && cai_equal(move->shove, (cai_vec2){0, 0})) {
        return;
    }
    float radius = bodies->before[row].radius;
    float longest = cai_length(cai_add(move->own, move->shove)) + CAI_EASING_SPEED * move->pace;
    uint32_t count = move->fence.count;
    // Without branches, which could not be predicted. A rail that is of no use is overwritten.
    for (uint32_t i = 0; i < neighbours->count; i++) {
        const cai_traits *other = &bodies->traits[neighbours->rows[i]];
        float share = 0.5F + 0.5F * (float)(other->presence & CAI_IS_ACTOR);
        float slack = (near.gap[i] - SKIN * radius) * share;
        move->fence.rails[count] = (cai_rail){{near.normal_x[i], near.normal_y[i]}, cai_max(slack, 0)};
        count += (uint32_t)(slack < longest) & (near.gap[i] > -DEEP * radius) & (other->layers != 0) &
                 !(other->presence & CAI_IS_ABSENT);
    }
    move->fence.count = count;
}
