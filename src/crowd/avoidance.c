#include "crowd/avoidance.h"

#include "base/fence.h"
#include "body/neighbours.h"
#include "body/stances.h"
#include "body/walls.h"

// It goes no faster towards a thing than would close the gap in this many seconds.
#define WALL_HEADWAY 0.15F
#define BODY_HEADWAY 0.25F
#define WALL_BERTH 0.15F // radii that it likes to leave
#define BODY_BERTH (CAI_PERSONAL_SPACE + 0.1F)
#define SHOULDERING 2.5F // radii a second at which it walks into one who must give way

// Cosine and sine of 55 degrees.
#define SIDESTEP_COSINE 0.5735764F
#define SIDESTEP_SINE 0.8191520F

#define BATCH_GROUPS 4

// One body in each lane.
typedef struct group {
    cai_v4 wish;
    cai_mask4 insistent;
    cai_mask4 obstructed; // one is in its way that will not clear it by going on
    cai_mask4 near_walls;
    cai_v4 best;
    const uint32_t *rows;
    cai_fence fence;
} group;

static void fence_neighbours(const cai_bodies *bodies, group *four) {
    const cai_places self = cai_load_places(bodies->before, four->rows);
    const cai_v4 wish = four->wish;
    const cai_f4 glancing = cai_f4_times(cai_v4_length(wish), -0.85F);
    cai_mask4 obstructed = cai_lane_mask(0);
    cai_four_lists near = cai_first_neighbours(bodies, four->rows);
    for (; near.listed != 0; cai_next_neighbours(&near)) {
        const uint32_t rows[4] = CAI_ROWS_OF(near);
        const cai_places other = cai_load_places(bodies->before, rows);
        const cai_bearings going = cai_load_bearings(bodies->before, rows);
        cai_v4 offset = cai_v4_sub(self.at, other.at);
        cai_f4 distance;
        cai_v4 normal = cai_v4_unit(offset, &distance);
        cai_f4 coming = cai_v4_dot(going.heading, normal);
        cai_v4 closing = cai_v4_sub(wish, cai_v4_scale(going.heading, going.speed));
        cai_f4 passing = cai_f4_add(other.radius, cai_f4_times(self.radius, 1 + 0.5F * CAI_PERSONAL_SPACE));
        cai_f4 aside = cai_v4_cross(offset, closing);

        cai_mask4 inferior = cai_both(CAI_ARE(near, yielders), CAI_ARE(near, inferiors));
        cai_mask4 same_way = cai_f4_above(cai_v4_dot(going.heading, wish), 0);
        cai_mask4 trailing = cai_both(cai_both(inferior, same_way), cai_f4_above(coming, -0.3F));
        cai_mask4 will_pass = cai_f4_less(
            cai_f4_mul(cai_f4_mul(passing, passing), cai_v4_dot(closing, closing)), cai_f4_mul(aside, aside));
        cai_mask4 heeded = cai_unless(CAI_ARE(near, listed), cai_either(trailing, will_pass));
        cai_mask4 forced =
            cai_unless(cai_both(four->insistent, CAI_ARE(near, yielders)), CAI_ARE(near, superiors));

        cai_f4 gap =
            cai_f4_sub(distance, cai_f4_add(other.radius, cai_f4_times(self.radius, 1 + BODY_BERTH)));
        cai_f4 slack = cai_f4_sub(cai_f4_times(gap, 1 / BODY_HEADWAY), cai_f4_mul(coming, going.speed));
        slack = cai_f4_select(cai_either(inferior, forced),
                              cai_f4_max(slack, cai_f4_times(self.radius, SHOULDERING)), slack);
        slack = cai_f4_select(heeded, slack, cai_f4_all(CAI_NO_LIMIT));
        cai_store_rails(&four->fence.rails[near.index], normal, cai_f4_max(slack, cai_f4_all(0)));

        cai_f4 leaving = cai_v4_dot(wish, normal);
        cai_mask4 clears = cai_either(cai_both(CAI_ARE(near, superiors), same_way),
                                      cai_both(forced, cai_f4_less(glancing, leaving)));
        obstructed = cai_either(obstructed, cai_unless(cai_f4_below(cai_f4_add(slack, leaving), 0), clears));
    }
    four->fence.count = (uint32_t)near.index;
    four->obstructed = obstructed;
}

// Of the first `count` lanes.
static void fence_walls(const cai_bodies *bodies, group *four, uint32_t count) {
    uint32_t lanes =
        cai_lanes_with(cai_gather_flags(bodies, four->rows), CAI_HAS_WALLS) & cai_first_lanes(count);
    four->near_walls = cai_lane_mask(lanes);
    for (uint32_t first_rail = four->fence.count; lanes != 0; lanes &= lanes - 1) {
        uint32_t lane = cai_lowest_bit(lanes);
        const cai_stance *self = &bodies->before[four->rows[lane]];
        const cai_walls *walls = &bodies->walls[four->rows[lane]];
        for (uint32_t i = 0; i < walls->count; i++) {
            cai_touch touch = cai_touch_wall(&walls->items[i], self->at);
            float gap = touch.distance - self->radius * (1 + WALL_BERTH);
            // Some slack is left, or it could not enter a gap that it barely fits.
            cai_set_rail(
                &four->fence, first_rail + i, lane, touch.normal,
                cai_max(gap / WALL_HEADWAY, touch.distance > 1.04F * self->radius ? self->radius : 0));
        }
    }
}

static inline cai_f4 score(cai_v4 velocity, cai_v4 favoured, cai_f4 speed) {
    return cai_f4_add(cai_v4_dot(velocity, favoured),
                      cai_f4_mul(cai_v4_length(velocity), cai_f4_times(speed, 0.5F)));
}

// Any movement beats standing nose to nose. Its present heading settles a near tie, else its right.
static void try_sidesteps(const cai_bodies *bodies, group *four) {
    const cai_v4 wish = four->wish;
    cai_f4 squared_speed = cai_v4_dot(wish, wish);
    // The notch where two remembered walls meet at a corner can hold a body that heads straight on.
    cai_mask4 caught =
        cai_both(cai_both(four->insistent, four->near_walls),
                 cai_f4_less(cai_v4_dot(four->best, four->best), cai_f4_times(squared_speed, 0.05F)));
    cai_mask4 swerves =
        cai_unless(cai_either(four->obstructed, caught),
                   cai_f4_less(cai_f4_times(squared_speed, 0.7F), cai_v4_dot(four->best, wish)));
    if (cai_lane_bits(swerves) == 0) {
        return;
    }
    cai_f4 speed = cai_f4_sqrt(squared_speed);
    cai_v4 favoured =
        cai_v4_advance(wish, cai_load_headings(bodies->before, four->rows), cai_f4_times(speed, 0.3F));
    favoured = cai_v4_sidestep(favoured, wish, cai_f4_all(-0.25F));
    cai_f4 best_score = score(four->best, favoured, speed);
    for (int side = -1; side <= 1; side += 2) {
        cai_v4 aside = cai_v4_sidestep(cai_v4_scale(wish, cai_f4_all(SIDESTEP_COSINE)), wish,
                                       cai_f4_all(SIDESTEP_SINE * (float)side));
        cai_fence_in(&four->fence, &aside);
        cai_f4 its_score = score(aside, favoured, speed);
        four->best = cai_v4_select(cai_both(swerves, cai_f4_less(best_score, its_score)), aside, four->best);
        best_score = cai_f4_max(best_score, its_score);
    }
}

// Short loops run faster than one long one, whose steps wait for each other.
static void avoid_groups(const cai_bodies *bodies, group *groups, uint32_t bodies_in_all) {
    const uint32_t count = (bodies_in_all + 3) / 4;
    for (uint32_t i = 0; i < count; i++) {
        fence_neighbours(bodies, &groups[i]);
        fence_walls(bodies, &groups[i], bodies_in_all - 4 * i);
    }
    for (uint32_t i = 0; i < count; i++) {
        groups[i].best = groups[i].wish;
        cai_fence_in(&groups[i].fence, &groups[i].best);
    }
    for (uint32_t i = 0; i < count; i++) {
        try_sidesteps(bodies, &groups[i]);
    }
}

cai_vec2 cai_avoid(const cai_bodies *bodies, uint32_t row, cai_vec2 wish, bool insistent) {
    if (!cai_has_flag(bodies, row, CAI_HAS_NEIGHBOURS | CAI_HAS_WALLS)) {
        return wish;
    }
    group alone;
    alone.rows = (const uint32_t[]){row, row, row, row};
    alone.wish = cai_v4_all(wish);
    alone.insistent = cai_lane_mask(insistent ? 15 : 0);
    avoid_groups(bodies, &alone, 1);
    return cai_v4_lane(alone.best, 0);
}

void cai_avoid_together(const cai_bodies *bodies, cai_wishes *wishes) {
    uint32_t rows[CAI_CHUNK_ROWS];
    cai_group_by_crowding(bodies, &wishes->list, rows);
    for (uint32_t first = 0; first < wishes->list.count; first += 4 * BATCH_GROUPS) {
        uint32_t count = cai_min_u32(wishes->list.count - first, 4 * BATCH_GROUPS);
        group groups[BATCH_GROUPS];
        for (uint32_t i = 0; i < count; i += 4) {
            cai_vec2 velocities[4];
            uint32_t insistent = 0;
            CAI_UNROLLED
            for (uint32_t lane = 0; lane < 4; lane++) {
                velocities[lane] = wishes->velocities[rows[first + i + lane] % CAI_CHUNK_ROWS];
                insistent |= (uint32_t)wishes->insistent[rows[first + i + lane] % CAI_CHUNK_ROWS] << lane;
            }
            groups[i / 4].rows = rows + first + i;
            groups[i / 4].wish = cai_v4_of(velocities);
            groups[i / 4].insistent = cai_lane_mask(insistent);
        }
        avoid_groups(bodies, groups, count);
        for (uint32_t i = 0; i < count; i++) {
            wishes->velocities[rows[first + i] % CAI_CHUNK_ROWS] = cai_v4_lane(groups[i / 4].best, i % 4);
        }
    }
}

cai_vec2 cai_skirt_wall(cai_vec2 normal, cai_vec2 direction, float *side) {
    cai_vec2 left = cai_negate(cai_left(normal));
    if (*side == 0) {
        *side = cai_sign(cai_dot(left, direction));
    }
    return cai_unit_or(cai_advance(cai_scale(left, *side), normal, -0.3F), direction);
}
