#include "behaviour/herd/tracking.h"

#include "body/senses.h"
#include "body/walls.h"

#define LEAD_SECONDS 0.28F // it aims at the trail as far ahead as it goes in this time

#define HOPPING_RANGE 3.0F // spacings

// In radii.
#define CUTTING_BERTH 2.5F
#define FILE_OFFSET 1.3F // from the trail to each of two files
#define TWO_FILES 4.0F   // the least width for those

#define FEWEST_IN_TWO_FILES 6 // members

// Times as long as a short cut that the trail must be.
#define CUTTING_GAIN 1.1F
#define HOPPING_GAIN 1.5F

#define CUT_LENGTHS 3 // each half as long as the last
#define JOINING_TRIES 6

// In thoughts.
#define HOP_PERIOD 2
#define CHECK_PERIOD 4

// In crumbs.
#define SHORTEST_LEAD 1.5F
#define CREEPING_LEAD 0.3F // when a wall hides the next
#define FUNNEL 3.0F        // ahead, in which a narrowing draws it in
#define LONGEST_CUT 24U
#define JOINING_STEP 2
#define SHORTEST_HOP 4
#define HUGGING_PERIOD 6 // after which it tries again to walk beside the trail
#define LEVEL_PERIOD 4
#define SHORTEST_LOOP 3
#define LONGEST_LOOP 64
#define BARRIER_DEPTH 3

static cai_view view_between(const cai_thought *now, cai_point from, cai_point to) {
    cai_vec2 offset = cai_plan(cai_point_sub(to, from));
    return cai_probe(&now->sim->bodies, now->who.row, CAI_RAY_HERD, from,
                     cai_unit_or(offset, (cai_vec2){1, 0}), cai_length(offset));
}

bool cai_sees(const cai_thought *now, cai_point point, float leeway) {
    const cai_bodies *bodies = &now->sim->bodies;
    cai_view view = view_between(now, cai_feet(now->self), point);
    return view.known && !view.blocked &&
           (bodies->flat || fabsf(view.z - point.z) <= bodies->traits[now->who.row].height + leeway);
}

static uint32_t crumb_index(const cai_thought *now) {
    return now->member->crumb - now->herd->trail.dropped;
}

static void try_crumb(const cai_thought *now, uint32_t index) {
    const cai_trail *trail = &now->herd->trail;
    if (cai_sees(now, trail->crumbs[index].point, 0)) {
        now->member->crumb = trail->dropped + index;
        cai_mark_member(now->member, CAI_ON_TRAIL, true);
        cai_mark_member(now->member, CAI_TRAIL_BARRED, false);
    }
}

void cai_look_for_trail(const cai_thought *now, float range) {
    const cai_trail *trail = &now->herd->trail;
    uint32_t last = CAI_COUNT(trail->crumbs) - 1;
    bool barred = (now->member->bits & CAI_TRAIL_BARRED) && crumb_index(now) <= last;
    uint32_t nearest = cai_nearest_crumb(
        trail, barred ? cai_min_u32(crumb_index(now) + BARRIER_DEPTH + 1, last) : 0, cai_feet(now->self));
    if (cai_point_distance(trail->crumbs[nearest].point, cai_feet(now->self)) >= range) {
        return;
    }
    try_crumb(now, nearest);
    // Before it asks for a route, which costs far more rays, it looks round the corner that hides that crumb.
    for (uint32_t i = 1;
         i <= JOINING_TRIES && !(now->member->bits & (CAI_ON_TRAIL | CAI_ON_ROUTE | CAI_TRAIL_BARRED)); i++) {
        uint32_t aside = (i + 1) / 2 * JOINING_STEP;
        uint32_t index = i % 2 ? nearest + aside : nearest - aside;
        if (index <= last) {
            try_crumb(now, index);
        }
    }
}

// Whether something stands across the trail just after its crumb, such as a shut door or a crate that the
// target jumped.
static bool is_barred(const cai_thought *now) {
    const cai_trail *trail = &now->herd->trail;
    uint32_t last = cai_min_u32(crumb_index(now) + BARRIER_DEPTH, CAI_COUNT(trail->crumbs) - 1);
    for (uint32_t i = crumb_index(now); i < last; i++) {
        cai_view view = view_between(now, trail->crumbs[i].point, trail->crumbs[i + 1].point);
        if (view.known && view.blocked) {
            return true;
        }
    }
    return false;
}

// Where the trail has folded back, a later part of it may run right past the member.
static void hop_over_fold(const cai_thought *now) {
    const cai_herd_state *herd = now->herd;
    const cai_trail *trail = &herd->trail;
    uint32_t index = crumb_index(now);
    if ((int32_t)(herd->fold - now->member->crumb) < 0 || now->member->thoughts % HOP_PERIOD != 0 ||
        index + SHORTEST_HOP >= CAI_COUNT(trail->crumbs)) {
        return;
    }
    cai_point feet = cai_feet(now->self);
    uint32_t later = cai_nearest_crumb(
        trail, cai_min_u32(herd->fold - trail->dropped, CAI_COUNT(trail->crumbs) - 1), feet);
    float straight = cai_point_distance(trail->crumbs[later].point, feet);
    if (straight < HOPPING_RANGE * herd->spacing &&
        (float)(later - index) * trail->stride > HOPPING_GAIN * straight + 2 * trail->stride) {
        try_crumb(now, later);
    }
}

// Where the target went to and fro through a narrow place, members on different passes would meet head on.
static void skip_loop(const cai_thought *now) {
    const cai_trail *trail = &now->herd->trail;
    if (now->member->thoughts % CHECK_PERIOD != 1) {
        return;
    }
    cai_point here = trail->crumbs[crumb_index(now)].point;
    uint32_t first = crumb_index(now) + SHORTEST_LOOP;
    uint32_t last =
        cai_min_u32(cai_crumb_at(trail, cai_station(now->herd, now->member)), first + LONGEST_LOOP);
    for (uint32_t later = last; later >= first; later--) {
        cai_point offset = cai_point_sub(trail->crumbs[later].point, here);
        if (cai_point_dot(offset, offset) < cai_square(trail->stride)) {
            try_crumb(now, later);
            return;
        }
    }
}

// A straggler cuts across a bend, where the herd has measured room for that. Long and short cuts take turns.
static void cut_corner(const cai_thought *now) {
    const cai_trail *trail = &now->herd->trail;
    uint32_t first = crumb_index(now);
    uint32_t station = cai_crumb_at(trail, cai_station(now->herd, now->member));
    uint32_t last = cai_min_u32(station, first + (LONGEST_CUT >> now->member->thoughts % CUT_LENGTHS));
    if (last < first + SHORTEST_HOP ||
        cai_distance(now->self->at, cai_plan(trail->crumbs[first].point)) > now->herd->spacing) {
        return;
    }
    float along = cai_distance(now->self->at, cai_plan(trail->crumbs[first + 1].point)) +
                  (float)(last - first - 1) * trail->stride;
    float straight = cai_distance(now->self->at, cai_plan(trail->crumbs[last].point));
    if (along > CUTTING_GAIN * straight &&
        cai_line_has_room(trail, now->self->at, first, last, CUTTING_BERTH * now->self->radius)) {
        now->member->crumb = trail->dropped + last - 1;
    }
}

// A crumb well above or below may be up a slope, or on a ledge beside it. Rays tell which: every few crumbs,
// and wherever the trail is steeper than it can walk.
static bool is_on_another_level(const cai_thought *now, const cai_crumb *next) {
    const cai_bodies *bodies = &now->sim->bodies;
    const cai_breed *breed = cai_breed_of(bodies, now->who.row);
    if (bodies->flat || fabsf(next->point.z - now->self->z) <= breed->tuning.step_height) {
        return false;
    }
    float steepest = breed->tuning.step_height + breed->max_rise * now->herd->trail.stride;
    return (now->member->crumb % LEVEL_PERIOD == 0 || fabsf(next->point.z - next[-1].point.z) > steepest) &&
           !cai_sees(now, next->point, 0);
}

// Moves on while the next crumb is nearer, and within its reach. Returns how far along the trail it is.
static float advance_crumb(const cai_thought *now) {
    cai_member *member = now->member;
    const cai_trail *trail = &now->herd->trail;
    cai_vec2 at = now->self->at;
    uint32_t index = crumb_index(now);
    for (uint32_t last = CAI_COUNT(trail->crumbs) - 1; index < last; index++) {
        cai_vec2 next = cai_plan(trail->crumbs[index + 1].point);
        float distance = cai_distance_squared(next, at);
        if (distance > cai_distance_squared(cai_plan(trail->crumbs[index].point), at) ||
            (distance > cai_square(trail->stride) &&
             cai_wall_between(&now->sim->bodies, now->who.row, at, next)) ||
            is_on_another_level(now, &trail->crumbs[index + 1])) {
            break;
        }
        if (++member->crumb % HUGGING_PERIOD == 0) {
            cai_mark_member(member, CAI_HUGS_TRAIL, false);
        }
    }
    float where = (float)index * trail->stride;
    return where + cai_dot(cai_sub(at, cai_plan(trail->crumbs[index].point)),
                           cai_trail_direction(trail, where, now->herd->heading));
}

// It has been pushed off its line, to where a wall hides its crumb.
static void fall_back(const cai_thought *now) {
    const cai_trail *trail = &now->herd->trail;
    uint32_t index = crumb_index(now);
    for (uint32_t back = 0; back <= cai_min_u32(index, LONGEST_CUT); back++) {
        if (!cai_wall_between(&now->sim->bodies, now->who.row, now->self->at,
                              cai_plan(trail->crumbs[index - back].point))) {
            now->member->crumb -= back;
            return;
        }
    }
}

static bool is_time_to_check(const cai_thought *now) {
    return now->who.trip->stall_time > CAI_HESITATION && now->member->thoughts % CHECK_PERIOD == 1;
}

bool cai_trail_fails(const cai_thought *now) {
    return is_time_to_check(now) &&
           (is_barred(now) || (!cai_sees(now, now->herd->trail.crumbs[crumb_index(now)].point, 0) &&
                               !cai_rays_refused(&now->sim->bodies)));
}

static bool goes_in_two_files(const cai_thought *now, float from, float to) {
    const cai_herd_state *herd = now->herd;
    if (CAI_COUNT(herd->rows) < FEWEST_IN_TWO_FILES || !herd->moving) {
        return false;
    }
    float room[2];
    cai_trail_room(&herd->trail, from, to, room);
    return room[0] + room[1] >= TWO_FILES * now->self->radius;
}

// How far to the left it walks, on a stretch of the trail. Stragglers, and all in a tight spot, go in file.
static float lane_of(const cai_thought *now, float behind, float from, float to) {
    const cai_herd_state *herd = now->herd;
    if ((now->member->bits & CAI_HUGS_TRAIL) || herd->side == 0) {
        return 0;
    }
    if (!herd->tight && behind <= herd->spacing + herd->side) {
        return cai_offset_on_trail(herd, now->member).y;
    }
    const float side = now->member->place % 2 ? 1 : -1;
    return goes_in_two_files(now, from, to) ? side * FILE_OFFSET * now->self->radius : 0;
}

cai_way cai_follow_trail(const cai_thought *now) {
    const cai_bodies *bodies = &now->sim->bodies;
    cai_member *member = now->member;
    const cai_herd_state *herd = now->herd;
    const cai_stance *self = now->self;
    const cai_trail *trail = &herd->trail;
    hop_over_fold(now);
    skip_loop(now);
    cut_corner(now);
    fall_back(now);
    float reached = advance_crumb(now);
    float here = (float)crumb_index(now) * trail->stride;
    float lead =
        cai_max(cai_max(SHORTEST_LEAD * trail->stride, 2 * self->radius), LEAD_SECONDS * self->speed);
    float behind = cai_station(herd, member) - reached;
    float ahead = cai_clamp(reached, here - trail->stride, here + trail->stride) + lead;
    const float from = here - trail->stride;
    const float to = ahead + FUNNEL * trail->stride;
    cai_point aim = cai_beside_trail(trail, ahead, from, to, lane_of(now, behind, from, to), self->radius);
    if (is_time_to_check(now) || cai_wall_between(bodies, now->who.row, self->at, cai_plan(aim))) {
        cai_mark_member(member, CAI_HUGS_TRAIL, true);
        aim = cai_trail_point(trail, here + trail->stride);
        if (cai_wall_between(bodies, now->who.row, self->at, cai_plan(aim))) {
            aim = cai_trail_point(trail, here + CREEPING_LEAD * trail->stride);
        }
    }
    // One that came by a route may be past its station, and still far from the trail.
    float astray = cai_distance(self->at, cai_plan(aim)) - lead - herd->spacing;
    return (cai_way){.status = CAI_WAY_COMPLETE,
                     .waypoint = cai_plan(aim),
                     .end = cai_trail_place(herd, member, self->radius),
                     .length = astray > 0 ? cai_max(behind, astray) : behind};
}
