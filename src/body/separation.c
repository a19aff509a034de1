#include "body/separation.h"

#include "base/fence.h"
#include "base/simd.h"
#include "base/trig.h"
#include "body/neighbours.h"
#include "body/walls.h"

// In metres a second, for a body of radius 0.3.
#define PARTING_SPEED 1.2F // of bodies that overlap
#define EASING_SPEED 0.9F  // out of a wall, or aside for a body that presses

#define FORESIGHT 0.3F // radii before it is touched at which a wall is confirmed

#define KNOCK_SECONDS 0.25F
#define FORGETTING_DISTANCE 8.0F // radii

typedef struct move {
    cai_vec2 shove; // what others add to the body's own move
    cai_fence fence;
} move;

// Opposite for the two, and scattered over pairs, so that a heap on one point opens like a fan.
static cai_vec2 way_apart(uint32_t row, uint32_t other) {
    uint32_t pair = cai_scramble(cai_min_u32(row, other) * CAI_GOLDEN + cai_max_u32(row, other));
    return cai_scale(cai_direction(2 * CAI_PI * cai_fraction_of(pair)), row < other ? 1 : -1);
}

// Aside rather than ahead, or it would be driven along.
static cai_vec2 make_way(const cai_stance *self, const cai_stance *other, cai_vec2 normal, float gap) {
    float space = CAI_PERSONAL_SPACE * self->radius;
    if (gap >= space) {
        return (cai_vec2){0, 0};
    }
    if (other->urge == 0 || cai_dot(other->heading, normal) < 0.5F) {
        return cai_scale(normal, cai_min(1 - gap / space, 1));
    }
    cai_vec2 aside =
        cai_advance(normal, cai_left(other->heading), 3 * cai_sign(cai_cross(other->heading, normal)));
    return cai_scale(cai_unit_or(aside, normal), cai_min(2 - 2 * gap / space, 1));
}

// Each of two creatures may close half the gap between them, so they never come to overlap.
static void mind_neighbours(const cai_bodies *bodies, uint32_t row, float pace, move *out) {
    const cai_stance *self = &bodies->before[row];
    const cai_traits *traits = &bodies->traits[row];
    const cai_neighbours *neighbours = &bodies->neighbours[row];
    cai_vec2 parting = {0, 0};
    cai_vec2 yielding = {0, 0};
    float longest =
        bodies->motion.drive[row] * bodies->step_seconds + cai_length(out->shove) + PARTING_SPEED * pace;
    float range = self->radius + cai_max(CAI_PERSONAL_SPACE * self->radius, 2 * longest);
    uint32_t near = 0;
    for (uint32_t i = 0; i < neighbours->count; i++) {
        const cai_stance *other = &bodies->before[neighbours->rows[i]];
        near |= (uint32_t)(cai_distance_squared(self->at, other->at) < cai_square(range + other->radius))
                << i;
    }
    for (; near != 0; near &= near - 1) {
        uint32_t i = cai_lowest_bit(near);
        uint32_t other_row = neighbours->rows[i];
        if (!cai_is_solid(bodies, other_row)) {
            continue;
        }
        const cai_stance *other = &bodies->before[other_row];
        cai_vec2 offset = cai_sub(self->at, other->at);
        float touching = self->radius + other->radius;
        float distance = cai_length(offset);
        cai_vec2 normal = distance > 1e-4F ? cai_scale(offset, 1 / distance) : way_apart(row, other_row);
        float gap = distance - touching;
        bool actor = bodies->traits[other_row].presence & CAI_IS_ACTOR;
        if (gap > -0.3F * touching) {
            cai_add_rail(&out->fence, normal, (gap - 0.005F * touching) * (actor ? 1 : 0.5F));
        }
        if (gap < 0 && actor) {
            float most = cai_min(other->speed, cai_tuning(bodies, row)->run_speed) * bodies->step_seconds +
                         PARTING_SPEED * pace;
            out->shove = cai_advance(out->shove, normal, cai_min(0.001F - gap, most));
        } else if (gap < 0) {
            parting = cai_advance(parting, normal, 0.001F - 0.5F * gap);
        }
        bool superior = neighbours->superiors >> i & 1;
        bool presses = other->urge > 0 && cai_dot(other->heading, normal) > 0.2F &&
                       !(bodies->traits[other_row].presence & CAI_IS_YIELDING);
        if ((traits->presence & CAI_IS_YIELDING) && (superior || presses)) {
            yielding = cai_add(yielding, make_way(self, other, normal, gap));
        }
    }
    if (traits->speed_scale > 0) {
        out->shove = cai_add(out->shove, cai_limit(parting, PARTING_SPEED * pace));
        out->shove = cai_advance(out->shove, cai_limit(yielding, 1), EASING_SPEED * pace);
    }
}

static cai_doubt mind_walls(cai_bodies *bodies, uint32_t row, cai_vec2 wish, float pace, move *out) {
    const cai_stance *self = &bodies->before[row];
    const cai_walls *walls = &bodies->walls[row];
    cai_doubt doubt = {CAI_NO_INDEX, 0};
    float length = cai_length(wish);
    cai_vec2 easing = {0, 0};
    for (uint32_t i = 0; i < walls->count;) {
        cai_touch touch = cai_touch_wall(&walls->items[i], self->at);
        float gap = touch.distance - CAI_WALL_CLEARANCE * self->radius;
        if (gap > FORGETTING_DISTANCE * self->radius + 2 * length) {
            cai_forget_wall(bodies, row, i);
            continue;
        }
        if (gap < length + FORESIGHT * self->radius + EASING_SPEED * pace) {
            float approach = -cai_dot(wish, touch.normal);
            bool clipped = touch.distance < 0.99F * self->radius;
            bool in_the_way =
                clipped || (approach > 0 && gap * length < approach * (length + FORESIGHT * self->radius));
            bool doubted = in_the_way && !cai_is_confirmed(bodies, row, i, touch.fraction);
            if (doubted) {
                doubt = (cai_doubt){i, touch.fraction};
            } else if (clipped) {
                easing = cai_advance(easing, touch.normal, -gap);
            }
            cai_add_rail(&out->fence, touch.normal, gap);
        }
        i++;
    }
    out->shove = cai_add(out->shove, cai_limit(easing, EASING_SPEED * pace));
    return doubt;
}

cai_doubt cai_resolve_move(cai_bodies *bodies, uint32_t row) {
    const cai_stance *before = &bodies->before[row];
    cai_stance *now = &bodies->now[row];
    float dt = bodies->step_seconds;
    float pace = dt * cai_min(before->radius / 0.3F, 1.5F); // metres in this step, for each m/s
    float stride = bodies->motion.drive[row] * dt;
    cai_vec2 own = cai_scale(now->heading, stride);
    move outcome;
    outcome.fence.count = 0;
    outcome.shove = cai_has_flag(bodies, row, CAI_KNOCKED) ? cai_scale(bodies->handling[row].knock, dt)
                                                           : (cai_vec2){0, 0};
    if (cai_has_flag(bodies, row, CAI_HAS_NEIGHBOURS)) {
        mind_neighbours(bodies, row, pace, &outcome);
    }
    cai_doubt doubt = {CAI_NO_INDEX, 0};
    if (cai_has_flag(bodies, row, CAI_HAS_WALLS)) {
        doubt = mind_walls(bodies, row, cai_add(own, outcome.shove), pace, &outcome);
    }
    cai_vec2 allowed = cai_fence_in(&outcome.fence, cai_add(own, outcome.shove));
    if (cai_equal(allowed, own)) {
        now->at = cai_add(before->at, own);
        now->speed = bodies->motion.drive[row];
        cai_set_flag(bodies, row, CAI_HELD, false);
        return doubt;
    }
    // Anything less is rounding, and would keep a crowd from ever resting.
    float length = cai_length(allowed);
    now->speed = length > 0.02F * pace ? length / dt : 0;
    now->at = now->speed > 0 ? cai_add(before->at, allowed) : before->at;
    cai_set_flag(bodies, row, CAI_HELD, stride > 0 && cai_dot(allowed, now->heading) < 0.5F * stride);
    if (now->speed > 0) {
        cai_set_flag(bodies, row, CAI_AWAKE, true);
    }
    return doubt;
}

static void fade_knock(cai_bodies *bodies, uint32_t row) {
    cai_vec2 *knock = &bodies->handling[row].knock;
    *knock = cai_scale(*knock, KNOCK_SECONDS / (KNOCK_SECONDS + bodies->step_seconds));
    if (cai_length(*knock) < 0.05F) {
        *knock = (cai_vec2){0, 0};
        cai_set_flag(bodies, row, CAI_KNOCKED, false);
    }
}

// Whether no neighbour is in its personal space, and its move closes no more than half of any gap.
// Then the move stands as it is.
static bool keeps_its_distance(const cai_bodies *bodies, uint32_t row) {
    const cai_neighbours *neighbours = &bodies->neighbours[row];
    const cai_stance *self = &bodies->before[row];
    cai_v4 at = cai_v4_all(self->at);
    cai_v4 two_moves = cai_v4_all(cai_scale(cai_sub(bodies->now[row].at, self->at), 2));
    uint32_t close = 0;
    for (uint32_t i = 0; i < neighbours->count; i += 4) {
        cai_f4 others[4];
        for (uint32_t lane = 0; lane < 4; lane++) {
            others[lane] =
                cai_f4_load(&bodies->before[neighbours->rows[cai_min_u32(i + lane, neighbours->count - 1U)]]);
        }
        cai_f4_transpose(others); // into x, y, z and radius
        cai_v4 offset = cai_v4_sub((cai_v4){others[0], others[1]}, at);
        cai_f4 distance = cai_f4_sqrt(cai_v4_dot(offset, offset));
        cai_f4 gap = cai_f4_sub(distance, cai_f4_add(others[3], cai_f4_all(1.02F * self->radius)));
        close |= cai_lane_bits(cai_f4_less(gap, cai_f4_all((CAI_PERSONAL_SPACE - 0.02F) * self->radius)));
        close |= cai_lane_bits(cai_f4_less(cai_f4_mul(gap, distance), cai_v4_dot(offset, two_moves)));
    }
    return close == 0;
}

void cai_separate_bodies(cai_bodies *bodies, uint32_t first, uint32_t end) {
    uint32_t rows[CAI_CHUNK_ROWS];
    uint32_t count =
        cai_rows_with(bodies, first, end, CAI_HAS_NEIGHBOURS | CAI_HAS_WALLS | CAI_KNOCKED | CAI_HELD, rows);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t row = rows[i];
        if (cai_has_flag(bodies, row, CAI_KNOCKED)) {
            fade_knock(bodies, row);
        }
        // The legs lose their speed against what holds them, so that the body does not skid along it.
        if (cai_has_flag(bodies, row, CAI_HELD)) {
            bodies->motion.drive[row] = cai_min(bodies->motion.drive[row],
                                                bodies->before[row].speed + bodies->motion.acceleration[row]);
        }
        if (!cai_has_flag(bodies, row, CAI_AWAKE | CAI_HAS_NEIGHBOURS | CAI_KNOCKED | CAI_HELD)) {
            continue;
        }
        if (!cai_has_flag(bodies, row, CAI_HAS_WALLS | CAI_KNOCKED | CAI_HELD) &&
            keeps_its_distance(bodies, row)) {
            continue;
        }
        cai_doubt doubt = cai_resolve_move(bodies, row);
        const cai_stance *now = &bodies->now[row];
        if (doubt.wall != CAI_NO_INDEX || (now->speed > 0 && !cai_has_felt(&bodies->motion, row, now->at))) {
            cai_set_flag(bodies, row, CAI_MUST_FEEL, true);
        }
    }
}
