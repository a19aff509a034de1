#include "travel/way.h"

#include "body/walls.h"
#include "route/upkeep.h"
#include "travel/link.h"
#include "travel/steering.h"

#include <stdlib.h>

// A way is planned anew when its goal has moved by this share of its length, and at least by some radii.
#define DRIFT_SHARE 0.2F
#define LEAST_DRIFT 3.0F
#define NEW_GOAL 7.0F     // radii that a goal moves between two thoughts, which make it another
#define FAR_SIGHT 100.0F  // radii that it goes towards a goal beyond the horizon, before it looks again
#define CHANGE_REACH 6.0F // radii by which a way past a change may be longer, and still be affected

#define CRAWLING 2.0F // radii a second

// Seconds.
#define REPLAN_PAUSE 0.2F
#define RETRY_PAUSE 1.5F // before it asks whether a way has opened
#define LOOK_PAUSE 0.5F  // between looks along its way while it hardly moves
#define FIRST_STALL 0.4F // before its first inspection
#define NEXT_STALL 0.8F
#define CROWD_PATIENCE 4.0F // times those
#define QUEUE_STALL                                                                                          \
    1.8F // the most that waiting at a link counts for: enough to be inspected once, not to give up
#define STALE_ANSWER 1.0F // after which an answer that it has not fetched was to another question

static void ask(const cai_traveller *who, enum cai_task task) {
    cai_wayfarer *wayfarer = &who->routes->wayfarers[who->row];
    if (wayfarer->task == CAI_TASK_NONE) {
        wayfarer->task = (uint8_t)task;
        wayfarer->asked = wayfarer->goal;
        wayfarer->step = cai_step_now(who->bodies);
        // An inspection may end with no new plan.
        wayfarer->changes = task == CAI_TASK_INSPECT ? wayfarer->changes : who->routes->changes;
        who->routes->asks[who->row] = 1;
    } else if (wayfarer->task == CAI_TASK_PURSUE && task == CAI_TASK_SEARCH) {
        wayfarer->task = CAI_TASK_SEARCH; // its way is no good after all
    }
}

static float distance_to_extent(cai_point point, const cai_extent *extent) {
    return cai_point_distance(point, (cai_point){cai_clamp(point.x, extent->low.x, extent->high.x),
                                                 cai_clamp(point.y, extent->low.y, extent->high.y),
                                                 cai_clamp(point.z, extent->low.z, extent->high.z)});
}

// Whether the level has changed where this way, or a shorter one, could pass.
static bool is_outdated(const cai_traveller *who, cai_wayfarer *wayfarer, const cai_way *way) {
    const cai_routes *routes = who->routes;
    const cai_stance *self = &who->bodies->before[who->row];
    uint32_t missed = routes->changes - wayfarer->changes;
    if (missed > CAI_CHANGES_KEPT || (missed > 0 && wayfarer->answer == CAI_ANSWER_PARTIAL)) {
        return true;
    }
    float longest = way->length + fabsf(way->end.z - self->z) + CHANGE_REACH * self->radius;
    for (; wayfarer->changes != routes->changes; wayfarer->changes++) {
        const cai_extent *change = &routes->recent[wayfarer->changes % CAI_CHANGES_KEPT];
        if (distance_to_extent(cai_feet(self), change) + distance_to_extent(way->end, change) <= longest) {
            return true;
        }
    }
    return false;
}

// Among bodies, which explain most stalls, it is quick to look only if it feels a wall straight ahead.
static bool is_time_to_inspect(const cai_traveller *who, const cai_wayfarer *wayfarer, const cai_way *way) {
    const cai_bodies *bodies = who->bodies;
    const cai_stance *self = &bodies->before[who->row];
    float due = FIRST_STALL + NEXT_STALL * (float)wayfarer->stalls;
    if (who->trip->stall_time <= due || wayfarer->stalls == UINT8_MAX) {
        return false;
    }
    cai_vec2 ahead = cai_add(self->at, cai_limit(cai_sub(way->waypoint, self->at), 2 * self->radius));
    if (cai_wall_between(bodies, who->row, self->at, ahead)) {
        return true;
    }
    if (cai_has_flag(bodies, who->row, CAI_HAS_NEIGHBOURS)) {
        return cai_has_flag(bodies, who->row, CAI_HAS_WALLS) && who->trip->stall_time > CROWD_PATIENCE * due;
    }
    // A swerve round those who are still far off can hold it back too.
    return cai_equal(cai_traffic_of(who)->swerve, (cai_vec2){0, 0}) ||
           who->trip->stall_time > CAI_LONGEST_SWERVE + due;
}

// Its corridor holds only the start of its way, or one stage of it, and is nearly used up.
static bool needs_more(const cai_corridor *corridor, const cai_way *way, float radius) {
    return corridor && corridor->beyond > 0 && corridor->next + CAI_CORNERS_LEFT >= corridor->count &&
           (corridor->count + 1 >= CAI_FEW_CORNERS || way->length - corridor->beyond < FAR_SIGHT * radius);
}

static enum cai_task task_due(const cai_traveller *who, cai_wayfarer *wayfarer, const cai_way *way) {
    const cai_corridor *corridor = cai_corridor_of(who->routes, who->row);
    const cai_stance *self = &who->bodies->before[who->row];
    const float age = cai_seconds_since(who->bodies, wayfarer->step);
    const float drift = cai_point_distance(wayfarer->goal, wayfarer->planned);
    const bool in_sight = wayfarer->answer == CAI_ANSWER_IN_SIGHT;
    if (is_time_to_inspect(who, wayfarer, way)) {
        return CAI_TASK_INSPECT;
    }
    if (age < REPLAN_PAUSE && drift == 0) {
        return CAI_TASK_NONE;
    }
    if (age > REPLAN_PAUSE && needs_more(corridor, way, self->radius)) {
        return CAI_TASK_SIGHT;
    }
    if (is_outdated(who, wayfarer, way)) {
        return in_sight ? CAI_TASK_SIGHT : CAI_TASK_SEARCH;
    }
    if (drift > cai_max(LEAST_DRIFT * self->radius, DRIFT_SHARE * way->length) ||
        (in_sight && age * self->speed > FAR_SIGHT * self->radius)) {
        return in_sight || (corridor && corridor->count - corridor->next <= 1) ? CAI_TASK_GLANCE
                                                                               : CAI_TASK_PURSUE;
    }
    // A door may have opened unannounced.
    if (wayfarer->answer == CAI_ANSWER_PARTIAL && age > RETRY_PAUSE) {
        return CAI_TASK_SEARCH;
    }
    return corridor && age > CAI_TRUSTED_SECONDS ? CAI_TASK_SIGHT : CAI_TASK_NONE;
}

static void reconsider(const cai_traveller *who, cai_wayfarer *wayfarer, const cai_way *way) {
    wayfarer->stalls = who->trip->stall_time < FIRST_STALL || cai_is_left_alone(who) ? 0 : wayfarer->stalls;
    enum cai_task task = wayfarer->task == CAI_TASK_NONE ? task_due(who, wayfarer, way) : CAI_TASK_NONE;
    if (task != CAI_TASK_NONE) {
        wayfarer->stalls = (uint8_t)(wayfarer->stalls + (task == CAI_TASK_INSPECT));
        ask(who, task);
    }
}

// Among others who round its corner it keeps its lane, and one that is held up tries further out.
static uint32_t wanted_lane(const cai_traveller *who, const cai_corridor *corridor) {
    const cai_stance *self = cai_stance_of(who);
    uint32_t own = cai_traffic_of(who)->lane > 0 ? (uint32_t)abs(corridor->lane) : 0;
    bool held = own > 0 && self->speed < CRAWLING * self->radius;
    return cai_max_u32(cai_traffic_of(who)->lane, held ? own + 2 : own);
}

static void look(const cai_traveller *who, cai_corridor *corridor) {
    const cai_routes *routes = who->routes;
    if (corridor->crossing || corridor->map >= CAI_COUNT(routes->atlas.maps)) {
        return;
    }
    const cai_point feet = cai_feet(cai_stance_of(who));
    cai_lattice lattice = cai_lattice_of(&routes->atlas, corridor->map);
    cai_tolls tolls = cai_tolls_at(who->zones, who->bodies->traits[who->row].layers, &lattice.limits, feet);
    corridor->looked_step = cai_step_now(who->bodies);
    if (!cai_look_along(corridor, &lattice, &tolls, feet)) {
        ask(who, CAI_TASK_SEARCH);
    }
    cai_choose_lane(corridor, &lattice, &tolls, feet, wanted_lane(who, corridor));
}

static void follow(const cai_traveller *who, cai_corridor *corridor, cai_way *way) {
    const cai_bodies *bodies = who->bodies;
    const cai_stance *self = &bodies->before[who->row];
    if (way->status == CAI_WAY_COMPLETE && corridor->beyond == 0 &&
        corridor->corners[corridor->count - 1].move == CAI_MOVE_WALK) {
        corridor->corners[corridor->count - 1].point = way->end;
    }
    if (cai_is_time_to_look(corridor, self->radius, self->at) ||
        cai_seconds_since(bodies, corridor->looked_step) > LOOK_PAUSE) {
        look(who, corridor);
    }
    const bool was_flying = corridor->crossing == CAI_STAGE_FLYING;
    enum cai_crossing crossing = cai_cross_links(who, corridor);
    if (was_flying && crossing == CAI_CROSSING_NONE) {
        // The landing point may lie just behind it, and the jump would then count as a setback.
        who->trip->mark = self->at;
        who->trip->gain = who->trip->stall_time = 0;
        look(who, corridor);
    }
    if (crossing == CAI_CROSSING_FAILED) {
        bool alone = !cai_has_flag(bodies, who->row, CAI_HAS_NEIGHBOURS);
        ask(who, alone ? CAI_TASK_BAR_HOP : CAI_TASK_SEARCH);
    }
    if (who->trip->stall_time > QUEUE_STALL && cai_is_behind_queue(who, corridor)) {
        who->trip->stall_time = QUEUE_STALL;
    }
    way->status = crossing == CAI_CROSSING_NONE ? way->status : CAI_WAY_PENDING;
    way->waypoint = cai_corridor_waypoint(corridor, self->radius, self->at, &way->length);
}

cai_way cai_find_way(const cai_traveller *who, cai_point goal) {
    const cai_stance *self = &who->bodies->before[who->row];
    cai_way way = {CAI_WAY_PRESUMED, cai_plan(goal), goal, cai_distance(cai_plan(goal), self->at)};
    if (!who->routes->wayfarers) {
        who->routes->asks[who->row] = 1;
        return way;
    }
    cai_wayfarer *wayfarer = &who->routes->wayfarers[who->row];
    cai_corridor *corridor = cai_corridor_of(who->routes, who->row);
    bool crossing = corridor && corridor->crossing;
    if (wayfarer->answer == CAI_ANSWER_NONE ||
        (!crossing && cai_point_distance(goal, wayfarer->goal) > NEW_GOAL * self->radius)) {
        *wayfarer = (cai_wayfarer){.goal = goal, .answer = CAI_ANSWER_PRESUMED, .refuge = wayfarer->refuge};
        ask(who, CAI_TASK_SIGHT);
        return way;
    }
    wayfarer->goal = goal;
    if (wayfarer->answer == CAI_ANSWER_PRESUMED || wayfarer->answer == CAI_ANSWER_PENDING) {
        way.status = wayfarer->answer == CAI_ANSWER_PRESUMED ? CAI_WAY_PRESUMED : CAI_WAY_PENDING;
        ask(who, CAI_TASK_SIGHT);
        return way;
    }
    way.status = wayfarer->answer == CAI_ANSWER_PARTIAL ? CAI_WAY_PARTIAL : CAI_WAY_COMPLETE;
    way.end = cai_way_end(wayfarer);
    if (corridor) {
        follow(who, corridor, &way);
    } else {
        way.waypoint = cai_plan(way.end);
        way.length = cai_distance(way.waypoint, self->at);
    }
    if (corridor && corridor->crossing) {
        wayfarer->task = CAI_TASK_NONE;
        return way;
    }
    reconsider(who, wayfarer, &way);
    if (way.status == CAI_WAY_COMPLETE &&
        fabsf(goal.z - wayfarer->planned.z) > who->bodies->traits[who->row].height) {
        way.status = CAI_WAY_PRESUMED; // the goal may have left the storey
    }
    return way;
}

int8_t cai_lane_of(const cai_traveller *who) {
    const cai_corridor *corridor = who->routes->wayfarers ? cai_corridor_of(who->routes, who->row) : NULL;
    return (int8_t)(corridor ? corridor->lane : 0);
}

void cai_drop_way(const cai_traveller *who) {
    // The host may teleport one that it is taking over a link.
    if (who->routes->wayfarers && !cai_link_ridden(who->routes, who->row)) {
        cai_wayfarer *wayfarer = &who->routes->wayfarers[who->row];
        *wayfarer = (cai_wayfarer){.link = wayfarer->link, .refuge = wayfarer->refuge};
    }
}

cai_way cai_find_refuge(const cai_traveller *who, cai_point threat, float range) {
    cai_point feet = cai_feet(&who->bodies->before[who->row]);
    cai_way way = {CAI_WAY_PENDING, cai_plan(feet), feet, 0};
    cai_inquiry *inquiry = who->routes->wayfarers ? &who->routes->wayfarers[who->row].refuge : NULL;
    if (inquiry && inquiry->answer > CAI_ANSWER_PENDING &&
        cai_seconds_since(who->bodies, inquiry->step) < STALE_ANSWER) {
        way = (cai_way){inquiry->answer == CAI_ANSWER_PARTIAL ? CAI_WAY_PARTIAL : CAI_WAY_COMPLETE,
                        cai_plan(inquiry->point), inquiry->point, inquiry->range};
        *inquiry = (cai_inquiry){0};
        return way;
    }
    if (inquiry && inquiry->answer != CAI_ANSWER_PENDING) {
        *inquiry =
            (cai_inquiry){threat, range, cai_step_now(who->bodies), who->routes->changes, CAI_ANSWER_PENDING};
    }
    who->routes->asks[who->row] = 1;
    return way;
}
