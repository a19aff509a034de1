#include "body/avoidance.h"

#include "base/fence.h"
#include "body/neighbours.h"
#include "body/walls.h"

// It goes no faster towards a thing than would close the gap in this many seconds.
#define WALL_HEADWAY 0.22F
#define BODY_HEADWAY 0.25F
#define WALL_BERTH 0.15F // radii that it likes to leave
#define BODY_BERTH (CAI_PERSONAL_SPACE + 0.1F)
#define SHOULDERING 2.5F // radii a second at which it walks into one who must give way

static const cai_vec2 sidestep_angle = {0.5735764F, 0.8191520F}; // cosine and sine of 55 degrees

// True if one is in the way that will not clear it by going on.
static bool fence_neighbours(const cai_bodies *bodies, uint32_t row, cai_vec2 wish, bool insistent,
                             cai_fence *fence) {
    const cai_stance *self = &bodies->before[row];
    const cai_neighbours *neighbours = &bodies->neighbours[row];
    bool obstructed = false;
    for (uint32_t i = 0; i < neighbours->count; i++) {
        uint32_t other_row = neighbours->rows[i];
        const cai_stance *other = &bodies->before[other_row];
        bool yields = (bodies->traits[other_row].presence & CAI_IS_YIELDING) &&
                      bodies->traits[other_row].speed_scale > 0;
        cai_vec2 offset = cai_sub(self->at, other->at);
        float distance = cai_length(offset);
        cai_vec2 normal = cai_scale(offset, 1 / (distance + 1e-6F));
        bool superior = neighbours->superiors >> i & 1;
        bool inferior = yields && (neighbours->inferiors >> i & 1);
        bool same_way = cai_dot(other->heading, wish) > 0;
        if (!cai_is_solid(bodies, other_row) ||
            (inferior && same_way && cai_dot(normal, other->heading) > -0.3F)) {
            continue;
        }
        cai_vec2 closing = cai_advance(wish, other->heading, -other->speed);
        float passing = self->radius * (1 + 0.5F * CAI_PERSONAL_SPACE) + other->radius;
        if (cai_square(cai_cross(offset, closing)) > passing * passing * cai_dot(closing, closing)) {
            continue; // they will pass each other
        }
        float gap = distance - self->radius * (1 + BODY_BERTH) - other->radius;
        float slack = gap / BODY_HEADWAY - cai_dot(other->heading, normal) * other->speed;
        bool shoulders = inferior || (insistent && yields && !superior);
        if (shoulders) {
            slack = cai_max(slack, SHOULDERING * self->radius);
        }
        cai_add_rail(fence, normal, slack);
        bool clears_by_itself = (superior && same_way) ||
                                (shoulders && insistent && -cai_dot(wish, normal) < 0.85F * cai_length(wish));
        obstructed = obstructed || (!clears_by_itself && -cai_dot(wish, normal) > slack);
    }
    return obstructed;
}

cai_vec2 cai_avoid(const cai_bodies *bodies, uint32_t row, cai_vec2 wish, bool insistent) {
    const cai_stance *self = &bodies->before[row];
    cai_fence fence;
    fence.count = 0;
    bool obstructed = cai_has_flag(bodies, row, CAI_HAS_NEIGHBOURS) &&
                      fence_neighbours(bodies, row, wish, insistent, &fence);
    for (uint32_t i = 0; cai_has_flag(bodies, row, CAI_HAS_WALLS) && i < bodies->walls[row].count; i++) {
        cai_touch touch = cai_touch_wall(&bodies->walls[row].items[i], self->at);
        float gap = touch.distance - self->radius * (1 + WALL_BERTH);
        // Some slack is left, or it could not enter a gap that it barely fits.
        cai_add_rail(&fence, touch.normal,
                     cai_max(gap / WALL_HEADWAY, touch.distance > 1.04F * self->radius ? self->radius : 0));
    }
    cai_vec2 best = cai_fence_in(&fence, wish);
    float squared_speed = cai_dot(wish, wish);
    // The notch where two remembered walls meet at a corner can hold a body that heads straight on.
    bool caught =
        insistent && cai_has_flag(bodies, row, CAI_HAS_WALLS) && cai_dot(best, best) < 0.05F * squared_speed;
    if (!(obstructed || caught) || cai_dot(best, wish) > 0.7F * squared_speed) {
        return best;
    }

    // Any movement beats standing nose to nose. Its present heading settles a near tie, else its right.
    cai_vec2 favoured = cai_advance(wish, self->heading, 0.3F * sqrtf(squared_speed));
    favoured = cai_advance(favoured, cai_left(wish), -0.25F);
    float best_score = cai_dot(best, favoured) + 0.5F * cai_length(best) * sqrtf(squared_speed);
    for (int side = -1; side <= 1; side += 2) {
        cai_vec2 aside = cai_fence_in(
            &fence, cai_rotate(wish, (cai_vec2){sidestep_angle.x, sidestep_angle.y * (float)side}));
        float score = cai_dot(aside, favoured) + 0.5F * cai_length(aside) * sqrtf(squared_speed);
        if (score > best_score) {
            best_score = score;
            best = aside;
        }
    }
    return best;
}

cai_vec2 cai_skirt_wall(cai_vec2 normal, cai_vec2 direction, float *side) {
    cai_vec2 left = cai_negate(cai_left(normal));
    if (*side == 0) {
        *side = cai_sign(cai_dot(left, direction));
    }
    return cai_unit_or(cai_advance(cai_scale(left, *side), normal, -0.3F), direction);
}
