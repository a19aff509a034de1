#include "behaviour/herd/settling.h"

#include "body/neighbours.h"

// In seconds.
#define QUEUEING_TIME 0.7F // with no place to go to, it settles behind one at rest after this long
#define FUSS_TIME 9.0F     // of jostling near a herd that stands, after which any spot will do

#define IN_PLACE 0.15F // radii

static bool settle(const cai_thought *now, uint16_t how) {
    now->member->bits |= (uint16_t)(CAI_SETTLED | how);
    cai_vec2 to_target = cai_sub(cai_plan(now->target->feet), now->self->at);
    cai_vec2 facing = now->self->speed < now->self->radius ? cai_unit_or(to_target, now->self->heading)
                                                           : now->self->heading;
    cai_want(&now->sim->bodies, now->row, facing, 0);
    return true;
}

void cai_unsettle(cai_member *member) {
    if (member->bits & CAI_SETTLED) {
        member->bits &= (uint16_t) ~(CAI_SETTLED | CAI_IN_PLACE | CAI_QUEUED);
        cai_member_restart(member);
    }
}

static const cai_neighbours *neighbours_of(const cai_thought *now) {
    return &now->sim->bodies.neighbours[now->row];
}

static uint32_t row_ahead(const cai_thought *now, cai_vec2 direction) {
    return cai_body_ahead(&now->sim->bodies, now->row, direction, now->self->radius).row;
}

static bool is_behind_one_at_rest(const cai_thought *now, cai_vec2 direction) {
    const cai_neighbours *neighbours = neighbours_of(now);
    uint32_t ahead = row_ahead(now, direction);
    uint32_t at_rest = neighbours->listed & ~(uint32_t)(neighbours->superiors | neighbours->inferiors);
    for (; at_rest != 0; at_rest &= at_rest - 1) {
        if (neighbours->rows[cai_lowest_bit(at_rest)] == ahead) {
            return true;
        }
    }
    return false;
}

static bool has_just_moved(const cai_thought *now) {
    return now->herd->still_time < 1.5F * now->seconds;
}

bool cai_settles_at_place(const cai_thought *now, cai_vec2 offset, float distance) {
    if (distance < IN_PLACE * now->self->radius) {
        return settle(now, CAI_IN_PLACE);
    }
    // Where the level has squeezed others in beside it, a radius off is as near as it will get.
    if (!now->herd->open && distance < now->self->radius && now->member->stalled_time > QUEUEING_TIME) {
        return settle(now, 0);
    }
    return now->member->stalled_time > CAI_PATIENCE &&
           settle(now, row_ahead(now, cai_scale(offset, 1 / distance)) != CAI_NO_INDEX ? CAI_QUEUED : 0);
}

bool cai_settles_at_trails_end(const cai_thought *now) {
    return cai_herd_stands(now->herd) && (now->member->bits & CAI_PLACE_TESTED) &&
           now->member->thoughts % 4 == 0 && settle(now, 0);
}

bool cai_settles_in_queue(const cai_thought *now, cai_trail_way way) {
    const cai_herd_state *herd = now->herd;
    const cai_member *member = now->member;
    bool has_no_place =
        (member->bits & CAI_PLACE_TESTED) && (herd->tight || !(member->bits & CAI_PLACE_FITS));
    return cai_herd_stands(herd) && member->stalled_time > QUEUEING_TIME && has_no_place &&
           (way.distance < herd->spacing || is_behind_one_at_rest(now, way.direction)) &&
           settle(now, CAI_QUEUED);
}

bool cai_settles_on_the_way(const cai_thought *now, cai_trail_way way) {
    float stalled_time = now->member->stalled_time;
    if (!cai_herd_stands(now->herd) || stalled_time <= CAI_PATIENCE + 0.5F ||
        neighbours_of(now)->superiors != 0) {
        return false;
    }
    bool crowded = neighbours_of(now)->listed != 0;
    // Far behind, it would strand all who queue after it, and a knot at a door mostly opens in the end.
    bool may_stop = way.distance <= CAI_FAR_BEHIND * now->herd->spacing ||
                    is_behind_one_at_rest(now, way.direction) || (crowded && stalled_time > FUSS_TIME);
    return may_stop && settle(now, crowded ? CAI_QUEUED : 0);
}

bool cai_settles_after_fuss(const cai_thought *now) {
    const cai_herd_state *herd = now->herd;
    cai_member *member = now->member;
    if (has_just_moved(now)) {
        member->bits &= (uint16_t)~CAI_PLACE_TESTED;
        member->fuss_time = 0;
        return false;
    }
    float range = cai_herd_extent(herd) + CAI_FAR_BEHIND * herd->spacing;
    if (cai_has_flag(&now->sim->bodies, now->row, CAI_HAS_NEIGHBOURS | CAI_HAS_WALLS) &&
        cai_point_distance(cai_feet(now->self), herd->centre) < range) {
        member->fuss_time += now->seconds;
    }
    return member->fuss_time > FUSS_TIME && settle(now, 0);
}

static bool has_reason_to_stay(const cai_thought *now) {
    const cai_herd_state *herd = now->herd;
    const cai_member *member = now->member;
    bool crowded = neighbours_of(now)->listed != 0;
    bool lets_pass = neighbours_of(now)->superiors != 0;
    if (lets_pass || member->fuss_time > FUSS_TIME || (crowded && herd->still_time > FUSS_TIME)) {
        return true;
    }
    if (member->bits & CAI_IN_PLACE) {
        return cai_distance_squared(now->self->at, cai_plan(cai_open_place(herd, member))) <
               cai_square(CAI_OUT_OF_PLACE * now->self->radius);
    }
    return !(member->bits & CAI_QUEUED) || crowded || herd->still_time > FUSS_TIME;
}

bool cai_stays_settled(const cai_thought *now) {
    bool stays = (now->member->bits & CAI_SETTLED) && !has_just_moved(now) && has_reason_to_stay(now);
    cai_set_flag(&now->sim->bodies, now->row, CAI_RESTLESS,
                 !stays || now->herd->roused || neighbours_of(now)->listed != 0);
    if (!stays) {
        cai_unsettle(now->member);
    }
    return stays;
}
