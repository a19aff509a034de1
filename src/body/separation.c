#include "body/separation.h"

#include "body/contacts.h"
#include "body/walls.h"

#define FORESIGHT 0.3F // radii before it is touched at which a wall is confirmed

#define KNOCK_SECONDS 0.25F
#define FORGETTING_DISTANCE 9.0F // radii

static cai_doubt mind_walls(cai_bodies *bodies, uint32_t row, cai_move *out) {
    cai_vec2 wish = cai_add(out->own, out->shove);
    const cai_stance *self = &bodies->before[row];
    const cai_walls *walls = &bodies->walls[row];
    cai_doubt doubt = {CAI_NO_INDEX, 0};
    float length = cai_length(wish);
    cai_vec2 easing = {0, 0};
    float clearance = CAI_WALL_CLEARANCE * self->radius;
    cai_wall_distances distances = cai_measure_walls(walls, self->at);
    uint32_t far =
        distances.in_use & ~cai_walls_within(&distances, FORGETTING_DISTANCE * self->radius + 2 * length);
    uint32_t near = cai_walls_within(&distances, clearance + length + FORESIGHT * self->radius +
                                                     CAI_EASING_SPEED * out->pace);
    if (far != 0 && near == 0) {
        cai_forget_wall(bodies, row, cai_lowest_bit(far));
    }
    for (; near != 0; near &= near - 1) {
        uint32_t i = cai_lowest_bit(near);
        cai_touch touch = cai_touch_wall(&walls->items[i], self->at);
        float gap = touch.distance - clearance;
        float approach = -cai_dot(wish, touch.normal);
        bool clipped = touch.distance < 0.99F * self->radius;
        bool in_the_way =
            clipped || (approach > 0 && gap * length < approach * (length + FORESIGHT * self->radius));
        if (in_the_way && !cai_is_confirmed(bodies, row, i, touch.fraction)) {
            doubt = (cai_doubt){i, touch.fraction};
        } else if (clipped) {
            easing = cai_advance(easing, touch.normal, -gap);
        }
        cai_add_rail(&out->fence, touch.normal, gap);
    }
    out->shove = cai_add(out->shove, cai_limit(easing, CAI_EASING_SPEED * out->pace));
    return doubt;
}

cai_doubt cai_resolve_move(cai_bodies *bodies, uint32_t row) {
    const cai_stance *before = &bodies->before[row];
    cai_stance *now = &bodies->now[row];
    float dt = bodies->step_seconds;
    float stride = bodies->motion.drive[row] * dt;
    cai_move move;
    move.own = cai_scale(now->heading, stride);
    move.shove = cai_has_flag(bodies, row, CAI_KNOCKED) ? cai_scale(bodies->handling[row].knock, dt)
                                                        : (cai_vec2){0, 0};
    move.pace = dt * cai_min(before->radius * (1 / 0.3F), 1.5F);
    move.fence.count = 0;
    if (cai_has_flag(bodies, row, CAI_HAS_NEIGHBOURS)) {
        cai_mind_neighbours(bodies, row, cai_has_flag(bodies, row, CAI_HAS_WALLS), &move);
    }
    cai_doubt doubt = {CAI_NO_INDEX, 0};
    if (cai_has_flag(bodies, row, CAI_HAS_WALLS)) {
        doubt = mind_walls(bodies, row, &move);
    }
    cai_vec2 allowed = cai_add(move.own, move.shove);
    allowed = move.fence.count > 0 ? cai_fence_in(&move.fence, allowed) : allowed;
    if (cai_equal(allowed, move.own)) {
        now->at = cai_add(before->at, allowed);
        now->speed = bodies->motion.drive[row];
        cai_set_flag(bodies, row, CAI_HELD, false);
        return doubt;
    }
    // Anything less is rounding, and would keep a crowd from ever resting.
    float length = cai_length(allowed);
    now->speed = length > 0.02F * move.pace ? length / dt : 0;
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

void cai_separate_bodies(cai_bodies *bodies, uint32_t first, uint32_t end) {
    cai_row_list list;
    cai_list_rows(bodies, first, end, CAI_HAS_NEIGHBOURS | CAI_HAS_WALLS | CAI_KNOCKED | CAI_HELD, &list);
    for (uint32_t i = 0; i < list.count; i++) {
        uint32_t row = list.rows[i];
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

        cai_doubt doubt = cai_resolve_move(bodies, row);
        const cai_stance *now = &bodies->now[row];
        if (doubt.wall != CAI_NO_INDEX || (now->speed > 0 && !cai_has_felt(&bodies->motion, row, now->at))) {
            cai_set_flag(bodies, row, CAI_MUST_FEEL, true);
        }
    }
}
