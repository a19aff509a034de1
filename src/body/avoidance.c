#include "body/avoidance.h"

#include "base/fence.h"
#include "body/neighbours.h"
#include "body/stances.h"
#include "body/walls.h"

// It goes no faster towards a thing than would close the gap in this many seconds.
#define WALL_HEADWAY 0.22F
#define BODY_HEADWAY 0.25F
#define WALL_BERTH 0.15F // radii that it likes to leave
#define BODY_BERTH (CAI_PERSONAL_SPACE + 0.1F)
#define SHOULDERING 2.5F // radii a second at which it walks into one who must give way

// Cosine and sine of 55 degrees.
#define SIDESTEP_COSINE 0.5735764F
#define SIDESTEP_SINE 0.8191520F

// The lanes of the velocities that it tries.
enum {
    STRAIGHT,
    RIGHT,
    LEFT
};

// Of the four neighbours from `first` on. True if one is in the way that will not clear it by going on.
static inline bool fence_four(const cai_bodies *bodies, uint32_t row, uint32_t first, cai_vec2 wished,
                              bool insistent, cai_fence *fence) {
    const cai_stance *self = &bodies->before[row];
    const cai_neighbours *neighbours = &bodies->neighbours[row];
    const uint32_t *listed = neighbours->rows + first;
    const uint32_t rows[4] = {listed[0], listed[1], listed[2], neighbours->rows[3]};
    const cai_places other = cai_load_places(bodies->before, rows);
    const cai_bearings going = cai_load_bearings(bodies->before, rows);
    const cai_v4 wish = cai_v4_all(wished);
    cai_v4 offset = cai_v4_sub(cai_v4_all(self->at), other.at);
    cai_f4 distance = cai_v4_length(offset);
    cai_v4 normal = cai_v4_scale(offset, cai_f4_div(cai_f4_all(1), cai_f4_add(distance, cai_f4_all(1e-6F))));
    cai_f4 coming = cai_v4_dot(going.heading, normal);
    cai_v4 closing = cai_v4_sub(wish, cai_v4_scale(going.heading, going.speed));
    cai_f4 passing = cai_f4_add(other.radius, cai_f4_all(self->radius * (1 + 0.5F * CAI_PERSONAL_SPACE)));
    cai_f4 aside = cai_v4_cross(offset, closing);

    uint32_t yielders = (uint32_t)neighbours->yielders >> first;
    uint32_t superiors = (uint32_t)neighbours->superiors >> first;
    uint32_t inferiors = yielders & (uint32_t)neighbours->inferiors >> first;
    uint32_t same_way = cai_lane_bits(cai_f4_above(cai_v4_dot(going.heading, wish), 0));
    uint32_t trailing = inferiors & same_way & cai_lane_bits(cai_f4_above(coming, -0.3F));
    uint32_t will_pass = cai_lane_bits(cai_f4_less(
        cai_f4_mul(cai_f4_mul(passing, passing), cai_v4_dot(closing, closing)), cai_f4_mul(aside, aside)));
    uint32_t heeded = (uint32_t)neighbours->listed >> first & ~trailing & ~will_pass & 15;

    uint32_t insisting = insistent ? 15 : 0;
    uint32_t shouldered = inferiors | (insisting & yielders & ~superiors);
    cai_f4 gap = cai_f4_sub(distance, cai_f4_add(other.radius, cai_f4_all(self->radius * (1 + BODY_BERTH))));
    cai_f4 slack = cai_f4_sub(cai_f4_times(gap, 1 / BODY_HEADWAY), cai_f4_mul(coming, going.speed));
    slack = cai_f4_select(cai_lane_mask(shouldered),
                          cai_f4_max(slack, cai_f4_all(SHOULDERING * self->radius)), slack);
    for (uint32_t rest = heeded; rest != 0; rest &= rest - 1) {
        uint32_t lane = cai_lowest_bit(rest);
        cai_add_rail(fence, cai_v4_lane(normal, lane), cai_f4_lane(slack, lane));
    }
    cai_f4 approach = cai_f4_sub(cai_f4_all(0), cai_v4_dot(wish, normal));
    uint32_t glancing = cai_lane_bits(cai_f4_below(approach, 0.85F * cai_length(wished)));
    uint32_t clearing = (superiors & same_way) | (shouldered & insisting & glancing);
    return (heeded & ~clearing & cai_lane_bits(cai_f4_less(slack, approach))) != 0;
}

static void fence_walls(const cai_bodies *bodies, uint32_t row, cai_fence *fence) {
    const cai_stance *self = &bodies->before[row];
    for (uint32_t i = 0; i < bodies->walls[row].count; i++) {
        cai_touch touch = cai_touch_wall(&bodies->walls[row].items[i], self->at);
        float gap = touch.distance - self->radius * (1 + WALL_BERTH);
        // Some slack is left, or it could not enter a gap that it barely fits.
        cai_add_rail(fence, touch.normal,
                     cai_max(gap / WALL_HEADWAY, touch.distance > 1.04F * self->radius ? self->radius : 0));
    }
}

// Any movement beats standing nose to nose. Its present heading settles a near tie, else its right.
static uint32_t best_lane(cai_v4 tried, cai_vec2 wish, cai_vec2 heading) {
    float speed = cai_length(wish);
    cai_vec2 favoured = cai_advance(cai_advance(wish, heading, 0.3F * speed), cai_left(wish), -0.25F);
    float scores[4];
    cai_f4_store(scores, cai_f4_add(cai_v4_dot(tried, cai_v4_all(favoured)),
                                    cai_f4_times(cai_v4_length(tried), 0.5F * speed)));
    uint32_t best = scores[RIGHT] > scores[STRAIGHT] ? RIGHT : STRAIGHT;
    return scores[LEFT] > scores[best] ? LEFT : best;
}

cai_vec2 cai_avoid(const cai_bodies *bodies, uint32_t row, cai_vec2 wish, bool insistent) {
    cai_fence fence;
    fence.count = 0;
    bool obstructed = false;
    for (uint32_t first = 0; bodies->neighbours[row].listed >> first != 0; first += 4) {
        obstructed |= fence_four(bodies, row, first, wish, insistent, &fence);
    }
    bool near_walls = cai_has_flag(bodies, row, CAI_HAS_WALLS);
    if (near_walls) {
        fence_walls(bodies, row, &fence);
    }
    if (fence.count == 0) {
        return wish;
    }
    cai_v4 tried =
        cai_v4_sidestep(cai_v4_scale(cai_v4_all(wish), cai_f4_of(1, SIDESTEP_COSINE, SIDESTEP_COSINE, 0)),
                        cai_v4_all(wish), cai_f4_of(0, -SIDESTEP_SINE, SIDESTEP_SINE, 0));
    cai_fence_in(&fence, &tried);
    cai_vec2 straight = cai_v4_lane(tried, STRAIGHT);
    float squared_speed = cai_dot(wish, wish);
    // The notch where two remembered walls meet at a corner can hold a body that heads straight on.
    bool caught = insistent & near_walls & (cai_dot(straight, straight) < 0.05F * squared_speed);
    bool swerves = (obstructed | caught) & (cai_dot(straight, wish) <= 0.7F * squared_speed);
    return cai_v4_lane(tried, swerves * best_lane(tried, wish, bodies->before[row].heading));
}

cai_vec2 cai_skirt_wall(cai_vec2 normal, cai_vec2 direction, float *side) {
    cai_vec2 left = cai_negate(cai_left(normal));
    if (*side == 0) {
        *side = cai_sign(cai_dot(left, direction));
    }
    return cai_unit_or(cai_advance(cai_scale(left, *side), normal, -0.3F), direction);
}
