#include "behaviour/wayfinding.h"

#include "body/senses.h"
#include "body/walls.h"

#define WALL_BERTH 1.5F    // radii between a wall and the centre of a member beside the trail
#define LEAD_SECONDS 0.25F // it aims at the trail as far ahead as it goes in this time
#define FUNNEL 3.0F        // strides ahead in which a narrowing draws it in

static bool can_walk(cai_bodies *bodies, uint32_t row, cai_point from, cai_point to, float beyond) {
    cai_vec2 offset = cai_plan(cai_point_sub(to, from));
    float distance = cai_length(offset);
    cai_view view =
        cai_probe(bodies, row, CAI_RAY_HERD, from, cai_unit_or(offset, (cai_vec2){1, 0}), distance + beyond);
    return view.known && !view.blocked;
}

// As can_walk(), and it must come out on the same storey.
static bool can_get_to(cai_bodies *bodies, uint32_t row, cai_point to, float leeway) {
    const cai_stance *self = &bodies->before[row];
    cai_vec2 offset = cai_sub(cai_plan(to), self->at);
    cai_view view = cai_probe(bodies, row, CAI_RAY_HERD, cai_feet(self), cai_unit_or(offset, self->heading),
                              cai_length(offset));
    return view.known && !view.blocked &&
           (bodies->flat || fabsf(view.z - to.z) < bodies->traits[row].height + leeway);
}

// Forward and left of the centre, by the way that the herd is going.
static cai_vec2 offset_on_trail(const cai_herd_state *herd, const cai_member *member) {
    if (herd->settings.pattern != CAI_PATTERN_RINGS) {
        return cai_scale(member->offset, herd->spacing);
    }
    cai_vec2 offset = cai_place_offset(herd, member);
    return (cai_vec2){cai_dot(herd->course, offset), cai_cross(herd->course, offset)};
}

// In a tight spot all close up to the front, in the order in which they come.
static float goal_on_trail(const cai_herd_state *herd, const cai_member *member) {
    return herd->progress + (herd->tight ? herd->front : offset_on_trail(herd, member).x);
}

static cai_point beside_trail(const cai_herd_state *herd, float where, float from, float to, float left,
                              float radius) {
    float room[2];
    cai_trail_room(&herd->trail, from, to, room);
    left = cai_clamp(left, -cai_max(room[1] - WALL_BERTH * radius, 0),
                     cai_max(room[0] - WALL_BERTH * radius, 0));
    cai_vec2 across = cai_left(cai_trail_direction(&herd->trail, where, herd->heading));
    return cai_point_add(cai_trail_point(&herd->trail, where), cai_lift(cai_scale(across, left), 0));
}

cai_point cai_trail_place(const cai_herd_state *herd, const cai_member *member, float radius) {
    float where = goal_on_trail(herd, member);
    float stride = herd->trail.stride;
    return beside_trail(herd, where, where - stride, where + stride, offset_on_trail(herd, member).y, radius);
}

cai_point cai_open_place(const cai_herd_state *herd, const cai_member *member) {
    if (herd->settings.pattern != CAI_PATTERN_COLUMN) {
        return cai_point_add(herd->centre, cai_lift(cai_place_offset(herd, member), 0));
    }
    // A column that is longer than the trail goes on straight behind it.
    float where = herd->progress + member->offset.x * herd->spacing;
    cai_vec2 overhang = cai_scale(cai_trail_direction(&herd->trail, 0, herd->heading), cai_min(where, 0));
    return cai_point_add(cai_trail_point(&herd->trail, where), cai_lift(overhang, 0));
}

static void set_bit(cai_member *member, uint32_t bit, bool on) {
    member->bits = (uint16_t)(on ? member->bits | bit : member->bits & ~bit);
}

static bool place_fits(cai_sim *sim, uint32_t row, const cai_herd_state *herd, cai_point place) {
    cai_member *member = &sim->members[row];
    if (!(member->bits & CAI_PLACE_TESTED)) {
        bool column = herd->settings.pattern == CAI_PATTERN_COLUMN;
        cai_point from = column ? cai_trail_point(&herd->trail, goal_on_trail(herd, member)) : herd->centre;
        bool on_trail = cai_distance_squared(cai_plan(from), cai_plan(place)) < 1e-4F;
        set_bit(member, CAI_PLACE_FITS,
                on_trail || can_walk(&sim->bodies, row, from, place, 1.1F * sim->bodies.before[row].radius));
        set_bit(member, CAI_PLACE_TESTED, cai_herd_stands(herd) && !cai_rays_refused(&sim->bodies));
    }
    return member->bits & CAI_PLACE_FITS;
}

void cai_look_for_place(cai_sim *sim, uint32_t row, const cai_herd_state *herd) {
    cai_member *member = &sim->members[row];
    if (herd->moving && !herd->open) {
        set_bit(member, CAI_SEES_PLACE, false);
        return;
    }
    cai_point place = cai_open_place(herd, member);
    float distance = cai_distance(sim->bodies.before[row].at, cai_plan(place));
    bool sure = (member->bits & CAI_SEES_PLACE) && distance < 2 * herd->spacing &&
                member->stalled_time < 0.5F && (herd->moving || (member->bits & CAI_PLACE_TESTED));
    // The further off, the more rays a look takes, and the less it changes.
    uint32_t period = distance < 4 * herd->spacing ? 4 : 8;
    bool due = member->thoughts % period == 0 || !(member->bits & (CAI_SEES_PLACE | CAI_ON_TRAIL));
    if (sure || !due) {
        return;
    }
    float slope_leeway = 0.5F * cai_distance(cai_plan(place), cai_plan(herd->centre));
    bool sees = distance < herd->settings.lost_distance + herd->front + herd->back &&
                (herd->moving || place_fits(sim, row, herd, place)) &&
                can_get_to(&sim->bodies, row, place, slope_leeway);
    if (sees != ((member->bits & CAI_SEES_PLACE) != 0)) {
        set_bit(member, CAI_SEES_PLACE, sees);
        member->nearest = 4.0F * CAI_MAX_COORDINATE;
    }
    if (sees) {
        set_bit(member, CAI_ON_TRAIL | CAI_CUT_OFF, false);
    }
}

static bool try_crumb(cai_sim *sim, uint32_t row, const cai_trail *trail, uint32_t index) {
    cai_member *member = &sim->members[row];
    if (!can_get_to(&sim->bodies, row, trail->crumbs[index].point, 0)) {
        return false;
    }
    member->crumb = trail->dropped + index;
    set_bit(member, CAI_ON_TRAIL, true);
    set_bit(member, CAI_CUT_OFF, false);
    return true;
}

cai_way cai_look_for_trail(cai_sim *sim, uint32_t row, const cai_herd_state *herd) {
    // In crumbs from the nearest, which may be just behind a wall.
    static const float tries[] = {0, -3, 3, -6, 0, -12, 8, -24};
    const cai_member *member = &sim->members[row];
    const cai_stance *self = &sim->bodies.before[row];
    const cai_trail *trail = &herd->trail;
    uint32_t last = CAI_COUNT(trail->crumbs) - 1;
    uint32_t barrier = member->crumb - trail->dropped;
    uint32_t first = (member->bits & CAI_CUT_OFF) && barrier <= last ? cai_min_u32(barrier + 3, last) : 0;
    uint32_t nearest = cai_nearest_crumb(trail, first, cai_feet(self));
    cai_vec2 offset = cai_sub(cai_plan(trail->crumbs[nearest].point), self->at);
    cai_way way = {cai_unit_or(offset, self->heading), cai_length(offset)};
    if (way.distance < herd->settings.lost_distance + herd->side + herd->back &&
        !try_crumb(sim, row, trail, nearest)) {
        float aside = tries[member->thoughts % 8];
        try_crumb(sim, row, trail,
                  (uint32_t)cai_clamp((float)nearest + (aside == 0 ? -1 : aside), (float)first, (float)last));
    }
    return way;
}

// Where the trail has folded back, a later part of it may run right past the member.
static void hop_over_fold(cai_sim *sim, uint32_t row, const cai_herd_state *herd) {
    const cai_member *member = &sim->members[row];
    const cai_trail *trail = &herd->trail;
    uint32_t index = member->crumb - trail->dropped;
    if ((int32_t)(herd->fold - member->crumb) < 0 || member->thoughts % 2 != 0 ||
        index + 4 >= CAI_COUNT(trail->crumbs)) {
        return;
    }
    cai_point feet = cai_feet(&sim->bodies.before[row]);
    uint32_t later = cai_nearest_crumb(
        trail, cai_min_u32(herd->fold - trail->dropped, CAI_COUNT(trail->crumbs) - 1), feet);
    float straight = cai_point_distance(trail->crumbs[later].point, feet);
    if (straight < 3 * herd->spacing &&
        (float)(later - index) * trail->stride > 1.5F * straight + 2 * trail->stride) {
        try_crumb(sim, row, trail, later);
    }
}

// Moves on while the next crumb is nearer. Returns how far along the trail it is.
static float advance_crumb(cai_member *member, const cai_trail *trail, cai_vec2 at, cai_vec2 fallback) {
    uint32_t index = member->crumb - trail->dropped;
    uint32_t last = CAI_COUNT(trail->crumbs) - 1;
    while (index < last && cai_distance_squared(cai_plan(trail->crumbs[index + 1].point), at) <=
                               cai_distance_squared(cai_plan(trail->crumbs[index].point), at)) {
        index++;
        member->crumb++;
        member->stalled_time = 0;
        member->bits &= member->crumb % 6 == 0 ? (uint16_t)~CAI_HUGS_TRAIL : UINT16_MAX;
    }
    float where = (float)index * trail->stride;
    return where + cai_dot(cai_sub(at, cai_plan(trail->crumbs[index].point)),
                           cai_trail_direction(trail, where, fallback));
}

cai_way cai_follow_trail(cai_sim *sim, uint32_t row, const cai_herd_state *herd) {
    cai_bodies *bodies = &sim->bodies;
    cai_member *member = &sim->members[row];
    const cai_stance *self = &bodies->before[row];
    const cai_trail *trail = &herd->trail;
    hop_over_fold(sim, row, herd);
    float reached = advance_crumb(member, trail, self->at, herd->heading);
    float here = (float)(member->crumb - trail->dropped) * trail->stride;
    float lead = cai_max(cai_max(1.5F * trail->stride, 2 * self->radius), LEAD_SECONDS * self->speed);
    float left = member->bits & CAI_HUGS_TRAIL ? 0 : offset_on_trail(herd, member).y;
    float ahead = cai_clamp(reached, here - trail->stride, here + trail->stride) + lead;
    cai_point aim =
        beside_trail(herd, ahead, here - trail->stride, ahead + FUNNEL * trail->stride, left, self->radius);
    bool stalled = member->stalled_time > 0.5F && member->thoughts % 4 == 1;
    if (cai_wall_between(&bodies->walls[row], self->at, cai_plan(aim)) || stalled) {
        set_bit(member, CAI_HUGS_TRAIL, true);
        aim = cai_trail_point(trail, here + trail->stride);
    }
    if (stalled && !can_get_to(bodies, row, cai_trail_point(trail, here), 0) && !cai_rays_refused(bodies)) {
        set_bit(member, CAI_ON_TRAIL, false);
    }
    return (cai_way){cai_unit_or(cai_sub(cai_plan(aim), self->at), self->heading),
                     goal_on_trail(herd, member) - reached};
}
