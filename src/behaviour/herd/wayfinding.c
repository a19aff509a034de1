#include "behaviour/herd/wayfinding.h"

#include "body/senses.h"
#include "body/walls.h"

#define WALL_BERTH 1.5F    // radii between a wall and the centre of a member beside the trail
#define LEAD_SECONDS 0.25F // it aims at the trail as far ahead as it goes in this time
#define DETOUR_CRUMBS 32   // searched each way for a way round a wall
#define SHORTEST_LOOP 3    // crumbs
#define TWO_ABREAST 5.5F   // radii of width
#define HAVEN_RANGE 5.0F   // spacings that it goes back to where it last knew its way
#define FUNNEL 3.0F        // strides ahead in which a narrowing draws it in

static cai_view view_between(cai_bodies *bodies, uint32_t row, cai_point from, cai_point to, float beyond) {
    cai_vec2 offset = cai_plan(cai_point_sub(to, from));
    return cai_probe(bodies, row, CAI_RAY_HERD, from, cai_unit_or(offset, (cai_vec2){1, 0}),
                     cai_length(offset) + beyond);
}

// Blocked also if it would come out on another storey.
static cai_view view_of(cai_bodies *bodies, uint32_t row, cai_point to, float leeway) {
    cai_view view = view_between(bodies, row, cai_feet(&bodies->before[row]), to, 0);
    view.blocked =
        view.blocked || (!bodies->flat && fabsf(view.z - to.z) > bodies->traits[row].height + leeway);
    return view;
}

static bool is_clear(cai_view view) {
    return view.known && !view.blocked;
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

cai_point cai_column_place(const cai_herd_state *herd, const cai_member *member) {
    // A column that is longer than the trail goes on straight behind it.
    float where = herd->progress + member->offset.x * herd->spacing;
    cai_vec2 overhang = cai_scale(cai_trail_direction(&herd->trail, 0, herd->heading), cai_min(where, 0));
    return cai_point_add(cai_trail_point(&herd->trail, where), cai_lift(overhang, 0));
}

static void set_bit(cai_member *member, uint32_t bit, bool on) {
    member->bits = (uint16_t)(on ? member->bits | bit : member->bits & ~bit);
}

static void mark_haven(cai_member *member, cai_vec2 at) {
    member->haven = at;
    set_bit(member, CAI_HAS_HAVEN, true);
}

bool cai_place_fits(cai_sim *sim, uint32_t row, const cai_herd_state *herd) {
    const cai_member *member = cai_member_of(sim, row);
    cai_point place = cai_open_place(herd, member);
    bool column = herd->settings.pattern == CAI_PATTERN_COLUMN;
    cai_point from = column ? cai_trail_point(&herd->trail, goal_on_trail(herd, member)) : herd->centre;
    return cai_distance_squared(cai_plan(from), cai_plan(place)) < 1e-4F ||
           is_clear(view_between(&sim->bodies, row, from, place, 1.1F * sim->bodies.before[row].radius));
}

// Once the herd stands, one test will do.
static bool recall_if_place_fits(cai_sim *sim, uint32_t row, const cai_herd_state *herd) {
    cai_member *member = cai_member_of(sim, row);
    if (!(member->bits & CAI_PLACE_TESTED)) {
        set_bit(member, CAI_PLACE_FITS, cai_place_fits(sim, row, herd));
        set_bit(member, CAI_PLACE_TESTED, cai_herd_stands(herd) && !cai_rays_refused(&sim->bodies));
    }
    return member->bits & CAI_PLACE_FITS;
}

void cai_look_for_place(cai_sim *sim, uint32_t row, const cai_herd_state *herd) {
    cai_member *member = cai_member_of(sim, row);
    if (herd->moving && !herd->open) {
        if (member->bits & CAI_SEES_PLACE) {
            set_bit(member, CAI_SEES_PLACE, false);
            cai_member_restart(member);
        }
        return;
    }
    cai_point place = cai_open_place(herd, member);
    float distance = cai_distance(sim->bodies.before[row].at, cai_plan(place));
    if (!cai_is_due_to_look(herd, member, distance)) {
        return;
    }
    float slope_leeway = 0.5F * cai_distance(cai_plan(place), cai_plan(herd->centre));
    bool sees = distance < herd->settings.lost_distance + herd->front + herd->back &&
                (herd->moving || (recall_if_place_fits(sim, row, herd) && !herd->tight)) &&
                is_clear(view_of(&sim->bodies, row, place, slope_leeway));
    if (sees != ((member->bits & CAI_SEES_PLACE) != 0)) {
        set_bit(member, CAI_SEES_PLACE, sees);
        cai_member_restart(member);
    }
    if (sees) {
        mark_haven(member, sim->bodies.before[row].at);
        set_bit(member, CAI_ON_TRAIL | CAI_CUT_OFF, false);
    }
}

static cai_view try_crumb(cai_sim *sim, uint32_t row, const cai_trail *trail, uint32_t index) {
    cai_member *member = cai_member_of(sim, row);
    cai_view view = view_of(&sim->bodies, row, trail->crumbs[index].point, 0);
    if (is_clear(view)) {
        member->crumb = trail->dropped + index;
        mark_haven(member, sim->bodies.before[row].at);
        set_bit(member, CAI_ON_TRAIL, true);
        set_bit(member, CAI_CUT_OFF, false);
    }
    return view;
}

// The way round a wall is where the trail comes out from behind it, or else comes nearest to that.
static uint32_t crumb_round_wall(const cai_trail *trail, uint32_t first, uint32_t hidden, cai_vec2 wall,
                                 cai_vec2 normal) {
    uint32_t best = hidden;
    float most = -INFINITY;
    for (uint32_t i = 1; i < 2 * DETOUR_CRUMBS && most < trail->stride; i++) {
        uint32_t index = i % 2 ? hidden - (i + 1) / 2 : hidden + i / 2;
        if (index >= first && index < CAI_COUNT(trail->crumbs)) {
            float in_front = cai_dot(cai_sub(cai_plan(trail->crumbs[index].point), wall), normal);
            best = in_front > most ? index : best;
            most = cai_max(in_front, most);
        }
    }
    return best;
}

// The way to another level is where the trail last was on this one. Else it is `hidden` itself.
static uint32_t crumb_on_level(const cai_trail *trail, uint32_t first, uint32_t hidden, float z, float step) {
    for (uint32_t index = hidden, searched = 0; searched < 2 * DETOUR_CRUMBS; index--, searched++) {
        if (fabsf(trail->crumbs[index].point.z - z) <= step) {
            return index;
        }
        if (index == first) {
            break;
        }
    }
    return hidden;
}

static cai_trail_way way_to(const cai_stance *self, cai_point point) {
    cai_vec2 offset = cai_sub(cai_plan(point), self->at);
    return (cai_trail_way){cai_unit_or(offset, self->heading), cai_length(offset), false};
}

cai_trail_way cai_look_for_trail(cai_sim *sim, uint32_t row, const cai_herd_state *herd) {
    // In crumbs from the best guess, which is tried every other time.
    static const float guesses[] = {0, -2, 0, 3, 0, -6, 0, -12};
    cai_member *member = cai_member_of(sim, row);
    const cai_stance *self = &sim->bodies.before[row];
    const cai_trail *trail = &herd->trail;
    uint32_t last = CAI_COUNT(trail->crumbs) - 1;
    uint32_t barrier = member->crumb - trail->dropped;
    uint32_t first = (member->bits & CAI_CUT_OFF) && barrier <= last ? cai_min_u32(barrier + 3, last) : 0;
    uint32_t nearest = cai_nearest_crumb(trail, first, cai_feet(self));
    cai_trail_way way = way_to(self, trail->crumbs[nearest].point);
    if (way.distance > herd->settings.lost_distance + herd->side + herd->back) {
        return way;
    }
    cai_view view = try_crumb(sim, row, trail, nearest);
    if (!view.known || !view.blocked) {
        return way;
    }
    float step =
        sim->bodies.flat ? INFINITY : 0.5F * cai_tuning(&sim->bodies, row)->step_height + 0.1F * self->radius;
    uint32_t round = crumb_on_level(trail, first, nearest, self->z, step);
    set_bit(member, CAI_CHANGES_LEVEL, round != nearest);
    if (round == nearest) {
        round = crumb_round_wall(trail, first, nearest, cai_advance(self->at, way.direction, view.distance),
                                 view.normal);
    }
    try_crumb(sim, row, trail,
              (uint32_t)cai_clamp((float)round + guesses[member->thoughts % 8], (float)first, (float)last));
    member->crumb = (member->bits & (CAI_ON_TRAIL | CAI_CUT_OFF)) ? member->crumb : trail->dropped + round;
    cai_trail_way back = way_to(self, cai_lift(member->haven, 0));
    if ((member->bits & CAI_HAS_HAVEN) && back.distance > 0.5F * self->radius &&
        back.distance < HAVEN_RANGE * herd->spacing) {
        return back;
    }
    if (member->bits & CAI_HAS_HAVEN) {
        set_bit(member, CAI_HAS_HAVEN, false);
        cai_member_restart(member);
    }
    return way_to(self, trail->crumbs[round].point);
}

bool cai_trail_is_barred(cai_sim *sim, uint32_t row, const cai_herd_state *herd) {
    const cai_trail *trail = &herd->trail;
    uint32_t index = cai_member_of(sim, row)->crumb - trail->dropped;
    for (uint32_t i = index; i < index + 3 && i + 1 < CAI_COUNT(trail->crumbs); i++) {
        cai_view view =
            view_between(&sim->bodies, row, trail->crumbs[i].point, trail->crumbs[i + 1].point, 0);
        if (view.known && view.blocked) {
            return true;
        }
    }
    return false;
}

// Where the trail has folded back, a later part of it may run right past the member.
static void hop_over_fold(cai_sim *sim, uint32_t row, const cai_herd_state *herd) {
    const cai_member *member = cai_member_of(sim, row);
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

// Where the target went to and fro through a narrow place, members on different passes would meet head on.
static void skip_loop(cai_sim *sim, uint32_t row, const cai_herd_state *herd) {
    const cai_member *member = cai_member_of(sim, row);
    const cai_trail *trail = &herd->trail;
    if (member->thoughts % 4 != 1) {
        return;
    }
    cai_point here = trail->crumbs[member->crumb - trail->dropped].point;
    uint32_t first = member->crumb - trail->dropped + SHORTEST_LOOP;
    uint32_t last = cai_min_u32(cai_crumb_at(trail, goal_on_trail(herd, member)), first + 2 * DETOUR_CRUMBS);
    for (uint32_t later = last; later >= first; later--) {
        cai_point offset = cai_point_sub(trail->crumbs[later].point, here);
        if (cai_point_dot(offset, offset) < cai_square(trail->stride)) {
            try_crumb(sim, row, trail, later);
            return;
        }
    }
}

// A crumb well above or below may be up a slope, or on a ledge beside it. Every few, rays tell which.
static bool is_on_another_level(cai_bodies *bodies, uint32_t row, uint32_t number, cai_point crumb) {
    return !bodies->flat && number % 4 == 0 &&
           fabsf(crumb.z - bodies->before[row].z) > cai_tuning(bodies, row)->step_height &&
           !is_clear(view_of(bodies, row, crumb, 0));
}

// Moves on while the next crumb is nearer, and within its reach. Returns how far along the trail it is.
static float advance_crumb(cai_sim *sim, uint32_t row, const cai_herd_state *herd) {
    cai_member *member = cai_member_of(sim, row);
    const cai_trail *trail = &herd->trail;
    cai_vec2 at = sim->bodies.before[row].at;
    uint32_t index = member->crumb - trail->dropped;
    for (uint32_t last = CAI_COUNT(trail->crumbs) - 1; index < last;) {
        cai_vec2 next = cai_plan(trail->crumbs[index + 1].point);
        float distance = cai_distance_squared(next, at);
        if (distance > cai_distance_squared(cai_plan(trail->crumbs[index].point), at) ||
            (distance > cai_square(trail->stride) && cai_wall_between(&sim->bodies, row, at, next)) ||
            is_on_another_level(&sim->bodies, row, member->crumb, trail->crumbs[index + 1].point)) {
            break;
        }
        index++;
        member->crumb++;
        if (distance < cai_square(trail->stride) && member->crumb % 4 == 1) {
            mark_haven(member, at);
        }
        member->stalled_time = 0;
        member->bits &= member->crumb % 6 == 0 ? (uint16_t)~CAI_HUGS_TRAIL : UINT16_MAX;
    }
    float where = (float)index * trail->stride;
    return where + cai_dot(cai_sub(at, cai_plan(trail->crumbs[index].point)),
                           cai_trail_direction(trail, where, herd->heading));
}

cai_trail_way cai_follow_trail(cai_sim *sim, uint32_t row, const cai_herd_state *herd) {
    cai_bodies *bodies = &sim->bodies;
    cai_member *member = cai_member_of(sim, row);
    const cai_stance *self = &bodies->before[row];
    const cai_trail *trail = &herd->trail;
    hop_over_fold(sim, row, herd);
    skip_loop(sim, row, herd);
    // Having found the foot of a ramp again, it goes there, and not to the nearer part above it.
    uint32_t index = member->crumb - trail->dropped;
    cai_trail_way to_crumb = way_to(self, trail->crumbs[index].point);
    if ((member->bits & CAI_CHANGES_LEVEL) && to_crumb.distance > trail->stride && member->stalled_time < 1) {
        member->stalled_time = self->speed > self->radius ? 0 : member->stalled_time;
        to_crumb.distance += goal_on_trail(herd, member) - (float)index * trail->stride;
        return to_crumb;
    }
    set_bit(member, CAI_CHANGES_LEVEL, false);
    float reached = advance_crumb(sim, row, herd);
    float here = (float)(member->crumb - trail->dropped) * trail->stride;
    float lead = cai_max(cai_max(1.5F * trail->stride, 2 * self->radius), LEAD_SECONDS * self->speed);
    float left = member->bits & CAI_HUGS_TRAIL ? 0 : offset_on_trail(herd, member).y;
    float ahead = cai_clamp(reached, here - trail->stride, here + trail->stride) + lead;
    cai_point aim =
        beside_trail(herd, ahead, here - trail->stride, ahead + FUNNEL * trail->stride, left, self->radius);
    bool stalled = member->stalled_time > 0.5F && member->thoughts % 4 == 1;
    if (cai_wall_between(bodies, row, self->at, cai_plan(aim)) || stalled) {
        set_bit(member, CAI_HUGS_TRAIL, true);
        aim = cai_trail_point(trail, here + trail->stride);
        aim = cai_wall_between(bodies, row, self->at, cai_plan(aim))
                  ? cai_trail_point(trail, here + 0.3F * trail->stride)
                  : aim;
    }
    cai_view view = stalled ? view_of(bodies, row, cai_trail_point(trail, here), 0) : (cai_view){0};
    if (is_clear(view)) {
        mark_haven(member, self->at);
    } else if (view.known) {
        set_bit(member, CAI_ON_TRAIL, false);
        cai_member_restart(member);
    }
    float room[2];
    cai_trail_room(trail, here, ahead + 2 * FUNNEL * trail->stride, room);
    return (cai_trail_way){way_to(self, aim).direction, goal_on_trail(herd, member) - reached,
                           room[0] + room[1] < TWO_ABREAST * self->radius};
}
