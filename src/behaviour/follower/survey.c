// What the followers of a path share: where the target is on it, and their order in each queue.
#include "behaviour/follower/plan.h"

#include "body/actors.h"
#include "level/path_route.h"
#include "level/path_search.h"

#define CLEARLY 1.7F      // radii by which a far part of the path must be nearer to take over
#define LOYALTY 6.0F      // the same for a follower's own spot
#define OVERLAP 1.9F      // radii: links nearer each other than a body is wide have no wall between them
#define WINDOW 4.0F       // radii along the path within which a spot slides freely
#define FIDGETING 0.7F    // radii within which a target counts as staying put
#define LEAVING_LINK 0.4F // radii by which an open link may be further than the closed one that it walks off
#define GATE_BERTH 1.5F   // radii from a closed link at which it waits
#define STILL_BLOCKED 0.01F // radii by which a closed link must lead nearer, once it has reported that link
#define LEAST_FIDGET 0.02F  // metres
#define LEAST_PACE 1e-4F    // m/s
#define STILL_TIME 0.6F     // seconds after which it then stands
#define STRANDED_TIME 2.5F  // seconds without progress
#define PACE_EASING 0.15F   // seconds

// The followers in one part of a path.
typedef struct party {
    cai_sim *sim;
    cai_path_state *path;
    const cai_actor_state *target;
    uint32_t part;
    const cai_ranked *members; // `item` is the row
    uint32_t count;
    float radius; // of the first member, which sets the scale
    cai_fix seen;
} party;

static bool is_at(cai_point a, cai_point b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static cai_spot locate(cai_path_state *path, const cai_follower *follower, const cai_trip *trip,
                       const cai_stance *self) {
    cai_spot from = follower->spot;
    const cai_stretch *stretch = cai_stretch_of(&path->chart, from);
    cai_point feet = cai_feet(self);
    if (stretch->open) {
        float window = cai_look_ahead_distance(self) + 2 * self->radius;
        // One that has stepped aside returns to its own link, unless it finds that it cannot.
        float margin = trip->stall_time > STRANDED_TIME ? CLEARLY : LOYALTY;
        return cai_track_spot(path, from, feet, window, margin * self->radius).spot;
    }
    // The link closed under it. It stays on that until it has walked off.
    cai_fix on = cai_project_on_leg(path, from.leg, feet);
    cai_fix off = cai_nearest_spot(path, cai_part_of(&path->chart, on.spot), feet);
    return off.distance < on.distance + LEAVING_LINK * self->radius ? off.spot : on.spot;
}

static bool has_moved(const cai_sim *sim, uint32_t row) {
    return !is_at(cai_feet(&sim->bodies.before[row]), cai_follower_of(sim, row)->located_at);
}

static void sight_target(party *group) {
    cai_path_state *path = group->path;
    for (uint32_t i = 0; i < group->count; i++) {
        const cai_follower *follower = cai_follower_of(group->sim, group->members[i].item);
        if (cai_follower_is(follower, CAI_FOLLOWER_HAS_SEEN) &&
            cai_stretch_of(&path->chart, follower->seen)->open &&
            cai_part_of(&path->chart, follower->seen) == group->part) {
            group->seen = cai_track_spot(path, follower->seen, path->target_at, WINDOW * group->radius,
                                         CLEARLY * group->radius);
            return;
        }
    }
    group->seen = cai_nearest_spot(path, group->part, path->target_at);
}

// How far the target is beyond an end of the usable path, in the direction in which that runs out.
static float overshoot(const party *group) {
    const cai_path_state *path = group->path;
    const cai_chart *chart = &path->chart;
    cai_cursor forward = {2 * chart->legs[group->seen.spot.leg].stretch,
                          cai_spot_along(chart, group->seen.spot)};
    cai_cursor ends[2] = {forward, cai_turned_round(chart, forward)};
    float room[2];
    for (int i = 0; i < 2; i++) {
        room[i] = cai_walk_away(chart, &ends[i], WINDOW * group->radius);
    }
    int end = room[1] < room[0];
    if (room[end] > group->radius) {
        return 0;
    }
    cai_vec2 tip = cai_plan(cai_cursor_point(path, ends[end]));
    cai_vec2 offset = cai_sub(cai_plan(path->target_at), tip);
    cai_vec2 outward = cai_sub(tip, cai_plan(cai_cursor_point(path, ends[!end])));
    return cai_dot(offset, cai_unit_or(outward, cai_unit_or(offset, offset)));
}

static void judge_reach(const party *group, uint32_t row, float beyond) {
    const cai_path_desc *settings = &group->path->settings;
    cai_follower *follower = cai_follower_of(group->sim, row);
    bool was_out = cai_follower_is(follower, CAI_FOLLOWER_OUT_OF_REACH);
    float inset = was_out ? settings->hysteresis : 0;
    bool out = group->seen.distance > cai_max(settings->reach - inset, 0.5F * settings->reach) ||
               beyond > cai_max(settings->end_margin - inset, 0);
    if (out != was_out) {
        cai_follower_mark(follower, CAI_FOLLOWER_OUT_OF_REACH, out);
        cai_notify(&group->sim->bodies, row, out ? CAI_NOTICE_OUT_OF_REACH : CAI_NOTICE_IN_REACH);
    }
    uint32_t aim = CAI_AIM_TARGET;
    if (out) {
        aim = settings->solved ? CAI_AIM_EXIT : CAI_AIM_HOME;
    }
    if (aim != follower->aim) {
        cai_follower_mark(follower, CAI_FOLLOWER_HAS_PLAN, false);
    }
    follower->aim = aim;
    follower->seen = group->seen.spot;
    cai_follower_mark(follower, CAI_FOLLOWER_HAS_SEEN, true);
}

// A closed link that starts where the target is seen, and leads on towards it and out of this part.
static uint32_t barrier_to_target(const party *group) {
    const cai_chart *chart = &group->path->chart;
    const cai_follower *first = cai_follower_of(group->sim, group->members[0].item);
    float margin = (cai_follower_is(first, CAI_FOLLOWER_TOLD_BLOCKED) ? STILL_BLOCKED : 1) * group->radius;
    cai_spot spot = group->seen.spot;
    const cai_stretch *stretch = cai_stretch_of(chart, spot);
    uint32_t node = stretch->ends[cai_spot_along(chart, spot) > 0.5F * stretch->length];
    for (uint32_t way = chart->junctions[node].first_way; way != CAI_NO_INDEX;
         way = cai_next_way(chart, way)) {
        uint32_t leg = chart->stretches[way / 2].first_leg;
        if (chart->junctions[cai_way_start(chart, way ^ 1)].part != group->part &&
            cai_project_on_leg(group->path, leg, group->path->target_at).distance <
                group->seen.distance - margin) {
            return chart->legs[leg].link;
        }
    }
    return CAI_NO_INDEX;
}

// Starts the spread from where an aim leads, and gives the orders for the head of each queue.
// False if no links lead there, open or closed.
static bool spread_from_aim(const party *group, cai_orders *orders) {
    cai_path_state *path = group->path;
    cai_chart *chart = &path->chart;
    cai_spot source = group->seen.spot;
    if (orders->aim == CAI_AIM_TARGET) {
        orders->keep = path->settings.safe_offset;
        orders->barrier = barrier_to_target(group);
    } else {
        source = cai_node_spot(chart, cai_aim_node(path, orders->aim));
    }
    if (cai_part_of(chart, source) != group->part) {
        uint32_t gate = chart->junctions[group->part].gates[orders->aim];
        if (gate == CAI_NO_INDEX) {
            return false;
        }
        source = cai_node_spot(chart, cai_way_start(chart, gate));
        orders->keep = GATE_BERTH * group->radius;
        orders->barrier = chart->legs[chart->stretches[gate / 2].first_leg].link;
    }
    cai_start_spread(chart, source, orders->keep);
    return true;
}

// From how the distance of its last spot has changed. The target's own speed bounds the jumps in that.
static void measure_pace(const party *group, cai_follower *follower) {
    cai_path_state *path = group->path;
    float seconds = group->sim->bodies.step_seconds;
    if (follower->aim != CAI_AIM_TARGET || !cai_follower_is(follower, CAI_FOLLOWER_HAS_PLAN) ||
        path->mark_time >= STILL_TIME || cai_part_of(&path->chart, follower->last_spot) != group->part) {
        follower->pace = 0;
        return;
    }
    float most = 2 * cai_length(group->target->velocity);
    float gained = cai_bearing_at(&path->chart, follower->last_spot, INFINITY).distance - follower->distance;
    float pace = cai_clamp(gained / seconds, -most, most);
    pace = follower->pace + (pace - follower->pace) * seconds / (PACE_EASING + seconds);
    follower->pace = fabsf(pace) < LEAST_PACE ? 0 : pace;
}

static void line_up(const party *group, const cai_ranked *member) {
    cai_path_state *path = group->path;
    cai_follower *follower = cai_follower_of(group->sim, member->item);
    measure_pace(group, follower);
    if (cai_stretch_of(&path->chart, follower->spot)->open) {
        float radius = group->sim->bodies.before[member->item].radius;
        follower->spot = cai_short_cut(path, follower->spot, OVERLAP * radius);
    }
    cai_bearing bearing = cai_bearing_at(&path->chart, follower->spot, INFINITY);
    follower->distance = bearing.distance;
    follower->link = path->chart.legs[follower->spot.leg].link;
    uint32_t branch = follower->aim == CAI_AIM_TARGET ? cai_branch_of(&path->chart, bearing) : 0;
    cai_heap_push(path->queue, (cai_ranked){branch, bearing.distance, member->item});
}

static void plan_queues(const party *group, cai_orders orders) {
    cai_path_state *path = group->path;
    bool queues = orders.aim != CAI_AIM_EXIT || orders.barrier != CAI_NO_INDEX;
    float head = orders.keep;
    uint32_t branch = CAI_NO_INDEX;
    while (CAI_COUNT(path->queue) > 0) {
        cai_ranked next = cai_heap_pop(path->queue);
        float radius = group->sim->bodies.before[next.item].radius;
        orders.keep = queues && next.group == branch ? orders.keep + radius : head;
        branch = next.group;
        cai_plan_follower(group->sim, next.item, &orders);
        orders.keep += radius + path->settings.queue_gap;
    }
}

static void survey_party(party *group) {
    cai_sim *sim = group->sim;
    sight_target(group);
    float beyond = overshoot(group);
    uint32_t aims = 0;
    for (uint32_t i = 0; i < group->count; i++) {
        judge_reach(group, group->members[i].item, beyond);
        aims |= 1U << cai_follower_of(sim, group->members[i].item)->aim;
    }
    for (uint32_t aim = 0; aim < CAI_AIMS; aim++) {
        if (!(aims >> aim & 1)) {
            continue;
        }
        cai_orders orders = {.aim = (enum cai_aim)aim, .barrier = CAI_NO_INDEX};
        bool has_way = spread_from_aim(group, &orders);
        for (uint32_t i = 0; i < group->count; i++) {
            if (cai_follower_of(sim, group->members[i].item)->aim != aim) {
                continue;
            }
            if (has_way) {
                line_up(group, &group->members[i]);
            } else {
                cai_stand_follower(sim, group->members[i].item);
            }
        }
        plan_queues(group, orders);
    }
}

// Fills `by_part` with those who can act. Returns how many those are.
static uint32_t sort_by_part(cai_sim *sim, cai_path_state *path) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < CAI_COUNT(path->rows); i++) {
        uint32_t row = path->rows[i];
        cai_follower *follower = cai_follower_of(sim, row);
        if (!cai_can_act(&sim->bodies, row)) {
            cai_follower_mark(follower, CAI_FOLLOWER_HAS_PLAN, false);
            continue;
        }
        follower->last_spot = follower->spot;
        if (!path->surveyed || has_moved(sim, row) || !cai_follower_is(follower, CAI_FOLLOWER_HAS_PLAN)) {
            follower->spot = locate(path, follower, &sim->travel.trips[row], &sim->bodies.before[row]);
            follower->located_at = cai_feet(&sim->bodies.before[row]);
            follower->link = path->chart.legs[follower->spot.leg].link;
        }
        cai_heap_push(path->queue, (cai_ranked){cai_part_of(&path->chart, follower->spot), 0, row});
    }
    while (CAI_COUNT(path->queue) > 0) {
        path->by_part[count++] = cai_heap_pop(path->queue);
    }
    return count;
}

static void watch_target(cai_path_state *path, cai_point feet, float radius, float seconds) {
    path->target_at = feet;
    path->mark_time = cai_min(path->mark_time + seconds, STILL_TIME);
    if (cai_point_distance(path->mark, path->target_at) > cai_max(FIDGETING * radius, LEAST_FIDGET)) {
        path->mark = path->target_at;
        path->mark_time = 0;
    }
}

static bool all_rest(const cai_sim *sim, const cai_path_state *path) {
    for (uint32_t i = 0; i < CAI_COUNT(path->rows); i++) {
        uint32_t row = path->rows[i];
        uint32_t bits = cai_follower_of(sim, row)->bits & (CAI_FOLLOWER_RESTS | CAI_FOLLOWER_GAVE_UP);
        if (bits != CAI_FOLLOWER_RESTS || has_moved(sim, row) || sim->bodies.before[row].speed > 0 ||
            !cai_can_act(&sim->bodies, row)) {
            return false;
        }
    }
    return true;
}

static void survey(cai_sim *sim, cai_path_state *path, const cai_actor_state *target) {
    if (path->calm && path->surveyed && is_at(target->feet, path->target_at) && all_rest(sim, path)) {
        return;
    }
    cai_refresh_path(path);
    watch_target(path, target->feet, sim->bodies.before[target->row].radius, sim->bodies.step_seconds);
    uint32_t count = sort_by_part(sim, path);
    for (uint32_t first = 0, end = 0; first < count; first = end) {
        const cai_ranked *members = &path->by_part[first];
        while (end < count && path->by_part[end].group == members->group) {
            end++;
        }
        survey_party(&(party){.sim = sim,
                              .path = path,
                              .target = target,
                              .part = members->group,
                              .members = members,
                              .count = end - first,
                              .radius = sim->bodies.before[members->item].radius});
    }
    path->surveyed = true;
    path->calm = path->mark_time >= STILL_TIME && all_rest(sim, path);
}

void cai_survey_paths(cai_sim *sim) {
    for (uint32_t index = 0;
         sim->population[CAI_BEHAVIOUR_FOLLOWER] > 0 && index < cai_pool_size(&sim->paths.pool); index++) {
        cai_path_state *path = &sim->paths.items[index];
        const cai_actor_state *target = cai_find_actor(&sim->bodies, path->settings.target);
        if (target && CAI_COUNT(path->rows) > 0) {
            survey(sim, path, target);
        }
        for (uint32_t i = 0; !target && i < CAI_COUNT(path->rows); i++) {
            cai_stand_follower(sim, path->rows[i]);
        }
    }
}
