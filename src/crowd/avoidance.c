#include "crowd/avoidance.h"

#include "base/fence.h"
#include "body/walls.h"

// It goes no faster towards a thing than would close the gap in this many seconds.
#define WALL_HEADWAY 0.15F
#define BODY_HEADWAY TUNE(HEADWAY, 0.19)

// In radii.
#define WALL_BERTH 0.15F
#define BODY_BERTH TUNE(BODY_BERTH, 0.05)
#define SHOULDERING TUNE(SHOULDER, 3.53) // a second, at which it walks into one who must give way
#define ASKING_GAP TUNE(ASKING_GAP, 1.5)

#define RETREAT_DELAY                                                                                        \
    TUNE(RETREAT_DELAY, 0.6) // seconds for which it only steps aside, before it backs off too

// Cosine and sine of 55 degrees.
static const cai_vec2 sidestep = {0.5735764F, 0.8191520F};

static void fence_walls(const cai_bodies *bodies, uint32_t row, cai_fence *fence) {
    const cai_stance *self = &bodies->before[row];
    const cai_walls *walls = &bodies->walls[row];
    for (uint32_t i = 0; cai_has_flag(bodies, row, CAI_HAS_WALLS) && i < walls->count; i++) {
        cai_touch touch = cai_touch_wall(&walls->items[i], self->at);
        float gap = touch.distance - self->radius * (1 + WALL_BERTH);
        // Some slack is left, or it could not enter a gap that it barely fits.
        cai_add_rail(fence, touch.normal,
                     cai_max(gap / WALL_HEADWAY, touch.distance > 1.04F * self->radius ? self->radius : 0));
    }
}

// Returns whether one is in its way that will not clear it by going on.
static bool fence_neighbours(const cai_bodies *bodies, uint32_t row, cai_vec2 wish, cai_fence *fence) {
    const cai_stance *self = &bodies->before[row];
    const cai_neighbours *neighbours = &bodies->neighbours[row];
    bool obstructed = false;
    for (uint32_t rest = neighbours->listed; rest != 0; rest &= rest - 1) {
        uint32_t i = cai_lowest_bit(rest);
        const cai_stance *other = &bodies->before[neighbours->rows[i]];
        cai_vec2 offset = cai_sub(self->at, other->at);
        float distance = cai_length(offset);
        cai_vec2 normal = cai_scale(offset, 1 / cai_max(distance, 1e-6F));
        cai_vec2 closing = cai_advance(wish, other->heading, -other->speed);
        float passing = other->radius + self->radius * (1 + TUNE(PASSING, 0.27));
        bool inferior = neighbours->inferiors >> i & 1;
        bool same_way = cai_dot(other->heading, wish) > 0 && other->wanted_speed > 0;
        float coming = cai_dot(other->heading, normal);
        if (cai_square(cai_cross(offset, closing)) > passing * passing * cai_dot(closing, closing) ||
            (inferior && same_way && coming > -0.3F)) {
            continue;
        }
        float gap = distance - other->radius - self->radius * (1 + BODY_BERTH);
        float slack =
            cai_max(gap / BODY_HEADWAY - coming * other->speed, inferior ? SHOULDERING * self->radius : 0);
        cai_add_rail(fence, normal, slack);
        bool queues = (neighbours->superiors >> i & 1) && (same_way || TUNE(QUEUEALL, 0) > 0);
        obstructed |= slack + cai_dot(wish, normal) < 0 && !queues && !(inferior && TUNE(NOSTEP, 0) > 0);
    }
    return obstructed;
}

// Behind a superior that goes its way it keeps its line and slows down, as pushing past gains a crowd
// nothing.
cai_vec2 cai_queue(const cai_bodies *bodies, uint32_t row, cai_vec2 wish) {
    const cai_stance *self = &bodies->before[row];
    const cai_neighbours *neighbours = &bodies->neighbours[row];
    float speed = cai_length(wish);
    cai_vec2 direction = cai_unit_or(wish, self->heading);
    for (uint32_t rest = neighbours->superiors & ~(uint32_t)neighbours->askers; rest != 0; rest &= rest - 1) {
        const cai_stance *other = &bodies->before[neighbours->rows[cai_lowest_bit(rest)]];
        cai_vec2 offset = cai_sub(other->at, self->at);
        float along = cai_dot(offset, direction);
        float touching = self->radius + other->radius;
        float aside = fabsf(cai_cross(direction, offset)) / touching;
        if (along > 0 && aside < TUNE(QSIDE, 0.9) && cai_dot(other->heading, direction) > TUNE(QDOT, -0.3)) {
            float gap = cai_length(offset) - touching - TUNE(QBERTH, 0.31) * self->radius;
            float onward = other->speed * cai_max(cai_dot(other->heading, direction), 0);
            speed = cai_min(speed,
                            cai_max(gap / TUNE(QHEAD, 0.30) + TUNE(QON, 1) * onward, TUNE(QMIN, 0) * speed) +
                                TUNE(QSOFT, 0) * aside * aside * speed);
        }
    }
    return cai_scale(direction, speed);
}

static cai_vec2 fenced(const cai_fence *fence, cai_vec2 velocity) {
    cai_v4 lanes = cai_v4_all(velocity);
    cai_fence_in(fence, &lanes);
    return cai_v4_lane(lanes, 0);
}

cai_vec2 cai_avoid(const cai_bodies *bodies, uint32_t row, cai_vec2 wish) {
    if (!cai_has_flag(bodies, row, CAI_HAS_NEIGHBOURS | CAI_HAS_WALLS)) {
        return wish;
    }
    cai_fence fence;
    fence.count = 0;
    bool obstructed = fence_neighbours(bodies, row, wish, &fence);
    fence_walls(bodies, row, &fence);
    const cai_vec2 tried[4] = {wish, cai_rotate(wish, (cai_vec2){sidestep.x, -sidestep.y}),
                               cai_rotate(wish, sidestep), wish};
    cai_v4 allowed = cai_v4_of(tried);
    cai_fence_in(&fence, &allowed);
    cai_vec2 best = cai_v4_lane(allowed, 0);
    float squared_speed = cai_dot(wish, wish);
    if (!obstructed || cai_dot(best, wish) > TUNE(SWERVES, 0.47) * squared_speed) {
        return best;
    }
    // Any movement beats standing nose to nose. Its present heading settles a near tie, else its right.
    float speed = sqrtf(squared_speed);
    cai_vec2 favoured = cai_advance(cai_advance(wish, bodies->before[row].heading, TUNE(HEADF, 0.52) * speed),
                                    cai_left(wish), -TUNE(RIGHTF, 0.25));
    float best_score = -INFINITY;
    for (uint32_t lane = 0; lane < 3; lane++) {
        cai_vec2 velocity = cai_v4_lane(allowed, lane);
        float score = cai_dot(velocity, favoured) + TUNE(MOVEF, 0.65) * speed * cai_length(velocity);
        if (score > best_score) {
            best_score = score;
            best = velocity;
        }
    }
    return best;
}

cai_vec2 cai_make_way(const cai_crowd *crowd, const cai_bodies *bodies, uint32_t row, cai_vec2 preferred,
                      float speed) {
    const cai_stance *self = &bodies->before[row];
    const cai_neighbours *neighbours = &bodies->neighbours[row];
    float retreat = cai_clamp(crowd->traffic[row].asked_time / RETREAT_DELAY - 1, 0, 1);
    cai_fence walls;
    walls.count = 0;
    fence_walls(bodies, row, &walls);
    cai_vec2 escape = {0, 0};
    float urgency = 0;
    for (uint32_t rest = neighbours->askers; rest != 0; rest &= rest - 1) {
        const cai_stance *other = &bodies->before[neighbours->rows[cai_lowest_bit(rest)]];
        cai_vec2 offset = cai_sub(self->at, other->at);
        float gap = cai_length(offset) - self->radius - other->radius;
        float depth = cai_clamp(1.2F - gap / (ASKING_GAP * cai_min(self->radius, other->radius)), 0.2F, 1);
        cai_vec2 aside = cai_scale(cai_left(other->heading), cai_sign(cai_cross(other->heading, offset)));
        cai_vec2 away = cai_unit_or(offset, aside);
        // Where walls leave no room at the side, it goes back.
        float cramped = 1 - cai_dot(fenced(&walls, cai_scale(aside, speed)), aside) / speed;
        escape = cai_advance(escape, cai_advance(aside, away, TUNE(BACK, 0.2) + retreat * (0.3F + cramped)),
                             depth * TUNE(ESC, 0.56));
        urgency = cai_max(urgency, depth);
    }
    float keep = 1 - urgency * cai_max(retreat, TUNE(KEEP, 0.13));
    return cai_limit(cai_advance(cai_scale(preferred, keep), escape, speed),
                     cai_max(speed, cai_length(preferred)));
}

cai_vec2 cai_skirt_wall(cai_vec2 normal, cai_vec2 direction, float *side) {
    cai_vec2 left = cai_negate(cai_left(normal));
    if (*side == 0) {
        *side = cai_sign(cai_dot(left, direction));
    }
    return cai_unit_or(cai_advance(cai_scale(left, *side), normal, -0.3F), direction);
}
