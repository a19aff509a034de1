#include "route/quests.h"

#include "base/random.h"
#include "route/locating.h"

#define SLICE 1024U
#define SAME_START 0.15F // of its range: how far from the start of a flood a creature may be, and share it

// A refuge is worth going to if it is this many radii further from the threat.
#define REFUGE_GAIN 4.0F
// The way to it stays this share of the present distance from the threat.
#define THREAT_BERTH 0.6F
#define LEAST_BERTH 2.2F  // radii, so that its body fits past
#define WALK_PENALTY 0.2F // metres from the threat that a metre of walking is worth

cai_route_search *cai_flood(cai_planner *planner, enum cai_search_kind kind, float range) {
    cai_surveyor *surveyor = &planner->surveyor;
    uint32_t start = cai_locate(surveyor, planner->from);
    if (start == CAI_NO_NODE) {
        return NULL;
    }
    cai_route_search *flood = NULL;
    for (uint32_t i = 0; i < CAI_COUNT(planner->routes->searches); i++) {
        cai_route_search *search = &planner->routes->searches[i];
        if (cai_can_share(planner, search, kind) && search->range == range) {
            uint32_t visit = cai_closed_visit(surveyor->atlas, search, start);
            bool near = visit != CAI_NO_VISIT && search->visits[visit].cost <= SAME_START * range;
            flood =
                search->visits[0].node == start || (near && surveyor->row != CAI_NO_INDEX) ? search : flood;
        }
    }
    flood = flood ? cai_use_search(planner, flood)
                  : cai_new_search(planner, kind, start, planner->from, planner->from);
    if (flood) {
        flood->range = range;
    }
    while (flood && flood->outcome == CAI_SEARCH_OPEN && !surveyor->halt) {
        cai_advance_search(&planner->searcher, flood, CAI_NO_NODE, SLICE);
    }
    if (flood && !surveyor->halt) {
        surveyor->work_left -= CAI_COUNT(flood->visits) / CAI_COMPASS; // for choosing among them
    }
    return surveyor->halt ? NULL : flood;
}

static cai_route_plan end_at(cai_planner *planner, const cai_route_search *flood, uint32_t visit) {
    cai_array_set_count(planner->routes->scratch.corners, 0);
    if (planner->surveyor.halt) {
        return (cai_route_plan){.answer = CAI_ANSWER_PENDING};
    }
    if (visit == CAI_NO_VISIT) {
        return (cai_route_plan){CAI_ANSWER_PARTIAL, planner->from, 0, 0};
    }
    return (cai_route_plan){CAI_ANSWER_COMPLETE,
                            cai_node_point(&planner->surveyor.lattice, flood->visits[visit].node),
                            flood->visits[visit].cost, 0};
}

cai_route_plan cai_plan_random(cai_planner *planner, float range, uint32_t draw) {
    const cai_route_search *flood = cai_flood(planner, CAI_SEARCH_FLOOD, range);
    uint64_t lot = cai_scramble(draw + CAI_GOLDEN);
    return end_at(planner, flood, flood ? (uint32_t)(lot * CAI_COUNT(flood->visits) >> 32) : CAI_NO_VISIT);
}

// Whether a body could stand a little beyond a point too, so that it does not end up against a wall.
static cai_route_plan sight_with_room(cai_planner *planner, cai_point point) {
    cai_vec2 direction = cai_unit_or(cai_plan(cai_point_sub(point, planner->from)), (cai_vec2){1, 0});
    cai_vec2 further = cai_advance(cai_plan(point), direction, 2 * planner->surveyor.lattice.limits.radius);
    cai_route_plan plan = cai_plan_by_sight(planner, cai_lift(further, planner->from.z), false);
    plan.end = cai_lift(cai_plan(point), plan.end.z);
    return plan;
}

static bool is_flooding(const cai_planner *planner, float range) {
    const cai_routes *routes = planner->routes;
    for (uint32_t i = 0; i < CAI_COUNT(routes->searches); i++) {
        const cai_route_search *search = &routes->searches[i];
        if (cai_can_share(planner, search, CAI_SEARCH_FLOOD) && search->outcome == CAI_SEARCH_OPEN &&
            cai_point_distance(search->source, planner->from) < SAME_START * range) {
            return true;
        }
    }
    return false;
}

static bool passes_threat(const cai_lattice *lattice, const cai_route_search *flood, uint32_t visit,
                          cai_point threat, float berth) {
    for (uint32_t left = CAI_COUNT(flood->visits); visit != 0 && left > 0; left--) {
        if (cai_point_distance(cai_lattice_point(lattice, flood->visits[visit].node), threat) < berth) {
            return true;
        }
        visit = flood->visits[visit].parent;
    }
    return false;
}

cai_route_plan cai_plan_refuge(cai_planner *planner, cai_point threat, float range) {
    const cai_lattice *lattice = &planner->surveyor.lattice;
    cai_vec2 away = cai_unit_or(cai_plan(cai_point_sub(planner->from, threat)), (cai_vec2){1, 0});
    if (!is_flooding(planner, range)) {
        cai_route_plan plan = sight_with_room(
            planner, cai_lift(cai_advance(cai_plan(planner->from), away, range), planner->from.z));
        if (plan.answer == CAI_ANSWER_IN_SIGHT) {
            return plan;
        }
    }
    const cai_route_search *flood = cai_flood(planner, CAI_SEARCH_FLOOD, range);
    float present = cai_point_distance(planner->from, threat);
    float berth = cai_max(THREAT_BERTH * present, cai_min(present, LEAST_BERTH * lattice->limits.radius));
    float best = present;
    float furthest = present;
    uint32_t chosen = CAI_NO_VISIT;
    // From the last, which are the furthest, so that few ways need tracing.
    for (uint32_t i = flood ? CAI_COUNT(flood->visits) : 0; i-- > 0;) {
        float distance = cai_point_distance(cai_lattice_point(lattice, flood->visits[i].node), threat);
        float worth = distance - WALK_PENALTY * flood->visits[i].cost;
        if (worth > best && !passes_threat(lattice, flood, i, threat, berth)) {
            best = worth;
            furthest = distance;
            chosen = i;
        }
    }
    cai_route_plan plan = end_at(planner, flood, chosen);
    if (plan.answer == CAI_ANSWER_COMPLETE && furthest < present + REFUGE_GAIN * lattice->limits.radius) {
        plan.answer = CAI_ANSWER_PARTIAL;
    }
    return plan;
}
