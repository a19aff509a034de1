#include "crowd/avoidance.h"

#include "base/fence.h"
#include "body/walls.h"
#include "crowd/priority.h"

// It goes no faster towards a thing than would close the gap in this many seconds.
#define WALL_HEADWAY 0.11F
#define BODY_HEADWAY 0.31F
#define QUEUE_HEADWAY 0.25F

// In radii.
#define WALL_BERTH 0.15F
#define BODY_BERTH 0.07F
#define QUEUE_BERTH 0.15F
#define PASSING_BERTH 0.27F // it takes no notice of one that it will miss by this much
#define WALL_SKIN 0.04F
#define SHOULDERING 3.5F // a second, at which it walks into one who must give way

#define QUEUE_WIDTH 0.9F    // share of the two radii, within which one is in line with another
#define TURNED_AWAY (-0.3F) // cosine

// It tries a sidestep when it keeps less than this share of its wish, and scores each way by these.
#define SIDESTEP_BELOW 0.75F
#define HEADING_WEIGHT 0.52F
#define RIGHT_WEIGHT 0.25F
#define MOVING_WEIGHT 0.65F

// Making way, as shares of its speed.
#define ESCAPE 0.45F
#define BACKING 0.2F       // of that, away from the asker rather than aside
#define RETREATING 0.3F    // more, once it retreats
#define UNWEDGING 2.0F     // along the asker's line, where the two are wedged side by side
#define HASTE 0.5F         // share of the delay before it retreats, that it skips where it has no room
#define LEAST_URGENCY 0.2F // for an asker that is still far
#define LEAST_SLOWING 0.13F
#define RETREAT_DELAY 0.6F // seconds for which it only steps aside, before it backs off too

#define WALL_HUG 0.3F // while it skirts a wall it leans into it, so that it turns the corner

// Cosine and sine of 55 degrees.
static const cai_vec2 sidestep = {0.5735764F, 0.8191520F};

static void fence_walls(const cai_bodies *bodies, uint32_t row, cai_fence *fence) {
    const cai_stance *self = &bodies->before[row];
    const cai_walls *walls = &bodies->walls[row];
    for (uint32_t i = 0; cai_has_flag(bodies, row, CAI_HAS_WALLS) && i < walls->count; i++) {
        cai_touch touch = cai_touch_wall(&walls->items[i], self->at);
        float gap = touch.distance - self->radius * (1 + WALL_BERTH);
        // Some slack is left, or it could not enter a gap that it barely fits.
        float least = touch.distance > (1 + WALL_SKIN) * self->radius ? self->radius : 0;
        cai_add_rail(fence, touch.normal, cai_max(gap / WALL_HEADWAY, least));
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
        cai_vec2 closing = cai_advance(wish, other->heading, -other->speed);
        float passing = other->radius + self->radius * (1 + PASSING_BERTH);
        if (cai_square(cai_cross(offset, closing)) > passing * passing * cai_dot(closing, closing)) {
            continue;
        }
        float distance = cai_length(offset);
        cai_vec2 normal = cai_scale(offset, 1 / cai_max(distance, 1e-6F));
        bool inferior = neighbours->inferiors >> i & 1;
        bool same_way = cai_dot(other->heading, wish) > 0 && other->wanted_speed > 0;
        float coming = cai_dot(other->heading, normal);
        if (inferior && same_way && coming > TURNED_AWAY) {
            continue;
        }
        float gap = distance - other->radius - self->radius * (1 + BODY_BERTH);
        float slack =
            cai_max(gap / BODY_HEADWAY - coming * other->speed, inferior ? SHOULDERING * self->radius : 0);
        cai_add_rail(fence, normal, slack);
        bool queues = (neighbours->superiors >> i & 1) && same_way;
        obstructed |= slack + cai_dot(wish, normal) < 0 && !queues;
    }
    return obstructed;
}

cai_vec2 cai_queue(const cai_bodies *bodies, uint32_t row, cai_vec2 wish) {
    const cai_stance *self = &bodies->before[row];
    const cai_neighbours *neighbours = &bodies->neighbours[row];
    float speed = cai_length(wish);
    cai_vec2 direction = cai_unit_or(wish, self->heading);
    for (uint32_t rest = neighbours->superiors & ~(uint32_t)neighbours->askers; rest != 0; rest &= rest - 1) {
        const cai_stance *other = &bodies->before[neighbours->rows[cai_lowest_bit(rest)]];
        cai_vec2 offset = cai_sub(other->at, self->at);
        float touching = self->radius + other->radius;
        float alike = cai_dot(other->heading, direction);
        if (cai_dot(offset, direction) > 0 && fabsf(cai_cross(direction, offset)) < QUEUE_WIDTH * touching &&
            alike > TURNED_AWAY) {
            float gap = cai_length(offset) - touching - QUEUE_BERTH * self->radius;
            speed = cai_clamp(gap / QUEUE_HEADWAY + other->speed * cai_max(alike, 0), 0, speed);
        }
    }
    return cai_scale(direction, speed);
}

cai_vec2 cai_along_walls(const cai_bodies *bodies, uint32_t row, cai_vec2 velocity) {
    cai_fence walls;
    walls.count = 0;
    fence_walls(bodies, row, &walls);
    cai_v4 lanes = cai_v4_all(velocity);
    cai_fence_in(&walls, &lanes);
    return cai_v4_lane(lanes, 0);
}

// Any movement beats standing nose to nose. Its present heading settles a near tie, else its right.
static cai_vec2 best_of_three(cai_v4 allowed, cai_vec2 wish, cai_vec2 heading) {
    float speed = cai_length(wish);
    cai_vec2 favoured =
        cai_advance(cai_advance(wish, heading, HEADING_WEIGHT * speed), cai_left(wish), -RIGHT_WEIGHT);
    cai_vec2 best = {0, 0};
    float best_score = -INFINITY;
    for (uint32_t lane = 0; lane < 3; lane++) {
        cai_vec2 velocity = cai_v4_lane(allowed, lane);
        float score = cai_dot(velocity, favoured) + MOVING_WEIGHT * speed * cai_length(velocity);
        if (score > best_score) {
            best_score = score;
            best = velocity;
        }
    }
    return best;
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
    cai_vec2 straight = cai_v4_lane(allowed, 0);
    if (!obstructed || cai_dot(straight, wish) > SIDESTEP_BELOW * cai_dot(wish, wish)) {
        return straight;
    }
    return best_of_three(allowed, wish, bodies->before[row].heading);
}

cai_vec2 cai_make_way(const cai_crowd *crowd, const cai_bodies *bodies, uint32_t row, cai_vec2 preferred,
                      float speed) {
    const cai_stance *self = &bodies->before[row];
    const cai_neighbours *neighbours = &bodies->neighbours[row];
    float asked = crowd->traffic[row].asked_time / RETREAT_DELAY;
    float retreat = 0;

    cai_vec2 escape = {0, 0};
    float most_urgency = 0;
    for (uint32_t rest = neighbours->askers; rest != 0; rest &= rest - 1) {
        const cai_stance *other = &bodies->before[neighbours->rows[cai_lowest_bit(rest)]];
        cai_vec2 offset = cai_sub(self->at, other->at);
        float gap = cai_length(offset) - self->radius - other->radius;
        float nearness = 1 - gap / (CAI_ASKING_GAP * cai_min(self->radius, other->radius));
        float urgency = cai_min(LEAST_URGENCY + cai_max(nearness, 0), 1);
        cai_vec2 aside = cai_scale(cai_left(other->heading), cai_sign(cai_cross(other->heading, offset)));
        // Where walls leave no room at the side, it goes back.
        float cramped = 1 - cai_dot(cai_along_walls(bodies, row, cai_scale(aside, speed)), aside) / speed;
        retreat = cai_max(retreat, cai_clamp(asked - 1 + HASTE * cramped, 0, 1));
        cai_vec2 way = cai_advance(cai_scale(aside, 1 - retreat * cramped), cai_unit_or(offset, aside),
                                   BACKING + retreat * RETREATING);
        way = cai_advance(way, other->heading,
                          UNWEDGING * retreat * cramped * cai_sign(cai_dot(other->heading, offset)));
        escape = cai_advance(escape, way, urgency * ESCAPE);
        most_urgency = cai_max(most_urgency, urgency);
    }
    cai_vec2 onward = cai_scale(preferred, 1 - most_urgency * cai_max(retreat, LEAST_SLOWING));
    return cai_limit(cai_advance(onward, escape, speed), cai_max(speed, cai_length(preferred)));
}

cai_vec2 cai_skirt_wall(cai_vec2 normal, cai_vec2 direction, float *side) {
    cai_vec2 left = cai_negate(cai_left(normal));
    if (*side == 0) {
        *side = cai_sign(cai_dot(left, direction));
    }
    return cai_unit_or(cai_advance(cai_scale(left, *side), normal, -WALL_HUG), direction);
}
