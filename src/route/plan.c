#include "route/plan.h"

#include "route/charting.h"
#include "route/lines.h"
#include "route/locating.h"
#include "route/pursuit.h"
#include "route/sweep.h"
#include "route/upkeep.h"
#include "route/vouching.h"

// In pitches. The level may not be loaded beyond the horizon, so a goal there is approached in stages.
#define HORIZON 800.0F
#define STAGE 200.0F
#define SAME_GOAL 2.0F

#define SHARED_GOAL 0.1F    // of a way's length: how far off the goal of a search that it shares may be
#define DEEPEST_FLOOR 50.0F // metres under a goal in the air
#define END_ROOM 1.05F      // radii from a barrier, for a way's end that has to be moved
#define AUDIT_SECONDS 1.5F

// In visits.
#define SLICE 32U
#define HEAD_START 800U // of the search from the goal, before a scout checks that the creature is not shut in
#define SCOUT_DIVISOR 8U // the scout's share of the work from then on

// The cells for which a scout goes on without coming nearer to a goal that is out of reach. The further off
// it is, the longer a way to a better point may be.
#define LEAST_PATIENCE 4000.0F
#define MOST_PATIENCE 40000.0F
#define PATIENCE_PER_AREA 4.0F // for each cell in the square of that distance

#define MOST_RESTARTS 64 // in one turn

static const cai_route_plan pending = {.answer = CAI_ANSWER_PENDING};

static bool is_beyond_horizon(const cai_planner *planner, cai_point goal) {
    return cai_distance(cai_plan(planner->from), cai_plan(goal)) > HORIZON * planner->surveyor.lattice.pitch;
}

// A goal in the air cannot be reached, but the floor under it may.
static cai_plumb floor_of_goal(cai_surveyor *surveyor, cai_point goal, bool *aloft) {
    cai_plumb floor = cai_floor_of(surveyor, goal);
    *aloft = !floor.found && !floor.buried;
    return *aloft ? cai_plumb_floor(surveyor, goal, 0, DEEPEST_FLOOR) : floor;
}

cai_route_plan cai_plan_by_sight(cai_planner *planner, cai_point goal, bool thorough) {
    cai_surveyor *surveyor = &planner->surveyor;
    const cai_lattice *lattice = &surveyor->lattice;
    const cai_searcher *searcher = &planner->searcher;
    bool far = is_beyond_horizon(planner, goal);
    cai_vec2 direction = cai_unit_or(cai_plan(cai_point_sub(goal, planner->from)), (cai_vec2){1, 0});
    cai_point stage =
        cai_lift(cai_advance(cai_plan(planner->from), direction, STAGE * lattice->pitch), planner->from.z);
    bool aloft = false;
    cai_plumb floor = far ? cai_floor_of(surveyor, stage) : floor_of_goal(surveyor, goal, &aloft);
    if (!floor.walkable || cai_toll(&searcher->tolls, &lattice->limits, planner->from, floor.point) > 0 ||
        cai_cost_by_link(searcher->links, searcher->layers, planner->from, goal) <
            cai_point_distance(planner->from, goal)) {
        return pending;
    }
    enum cai_line_result known = cai_walk_line(
        lattice, planner->from, floor.point, (cai_line_walk){.clearance = CAI_FIT * lattice->limits.radius});
    bool seen = false;
    if (known == CAI_LINE_CLEAR) {
        seen = !thorough ||
               !cai_sweep_leg(surveyor, planner->from, floor.point, &planner->routes->scratch.nodes);
    } else if (known == CAI_LINE_BROKEN) {
        seen = cai_is_in_sight(surveyor, planner->from, floor.point, thorough);
    }
    if (!seen || surveyor->halt) {
        return pending;
    }
    cai_array_set_count(planner->routes->scratch.corners, 0);
    return (cai_route_plan){aloft ? CAI_ANSWER_PARTIAL : CAI_ANSWER_IN_SIGHT, far ? goal : floor.point, 0, 0};
}

typedef struct journey {
    cai_planner *planner;
    cai_point goal;
    uint32_t start, finish; // nodes; the second may be none
    float tolerance;
    uint32_t most_corners;
    const cai_corridor *former;
    bool borrows; // the scouts of others
    bool restart; // a search turned out to be stale, and is gone
} journey;

static uint32_t visit_of(const journey *job, const cai_route_search *search, uint32_t node) {
    return node == CAI_NO_NODE ? CAI_NO_VISIT : cai_closed_visit(job->planner->surveyor.atlas, search, node);
}

static bool has_reached(const journey *job, const cai_route_search *search, uint32_t node) {
    return visit_of(job, search, node) != CAI_NO_VISIT;
}

// It may have missed a region that has been split since it began.
static bool drop_if_stale(const journey *job, cai_route_search *search, uint32_t wanted) {
    bool stale =
        search->renamings != job->planner->surveyor.atlas->renamings && !has_reached(job, search, wanted);
    if (stale) {
        cai_end_search(search);
    }
    return stale;
}

static bool is_same_place(const journey *job, cai_point a, cai_point b) {
    const cai_lattice *lattice = &job->planner->surveyor.lattice;
    cai_line_walk walk = {.clearance = CAI_FIT * lattice->limits.radius};
    return cai_point_distance(a, b) <= job->tolerance &&
           cai_walk_line(lattice, a, b, walk) == CAI_LINE_CLEAR &&
           cai_toll(&job->planner->searcher.tolls, &lattice->limits, a, b) < job->tolerance;
}

// One that has already reached the start, or else the largest.
static cai_route_search *search_back_from(const journey *job, uint32_t node, cai_point point) {
    cai_planner *planner = job->planner;
    cai_route_search *best = NULL;
    for (uint32_t i = 0; i < CAI_COUNT(planner->routes->searches); i++) {
        cai_route_search *search = &planner->routes->searches[i];
        if (!cai_can_share(planner, search, CAI_SEARCH_BACK) || drop_if_stale(job, search, job->start)) {
            continue;
        }
        bool shut_in = search->outcome == CAI_SEARCH_EXHAUSTED && !has_reached(job, search, job->start) &&
                       has_reached(job, search, node);
        if (shut_in || search->visits[0].node == node ||
            is_same_place(job, cai_node_point(&planner->surveyor.lattice, search->visits[0].node), point)) {
            if (shut_in || has_reached(job, search, job->start)) {
                return cai_use_search(planner, search);
            }
            best = best && CAI_COUNT(best->visits) >= CAI_COUNT(search->visits) ? best : search;
        }
    }
    return best ? cai_use_search(planner, best)
                : cai_new_search(planner, CAI_SEARCH_BACK, node, point, planner->from);
}

static bool has_ended(const journey *job, const cai_route_search *scout) {
    const cai_lattice *lattice = &job->planner->surveyor.lattice;
    float left = cai_distance(cai_plan(cai_node_point(lattice, scout->nearest)), cai_plan(scout->aim));
    if (is_beyond_horizon(job->planner, job->goal)) {
        return scout->outcome != CAI_SEARCH_OPEN ||
               left < cai_distance(cai_plan(scout->source), cai_plan(scout->aim)) - STAGE * lattice->pitch;
    }
    float patience =
        cai_min(LEAST_PATIENCE + PATIENCE_PER_AREA * cai_square(left / lattice->pitch), MOST_PATIENCE);
    return scout->outcome != CAI_SEARCH_OPEN || (float)(scout->cells - scout->nearest_cells) > patience ||
           has_reached(job, scout, job->finish);
}

// Its own, or if it may borrow, any for this goal that has passed its start.
static cai_route_search *scout_for(const journey *job) {
    cai_planner *planner = job->planner;
    float pitch = planner->surveyor.lattice.pitch;
    cai_route_search *borrowed = NULL;
    for (uint32_t i = 0; i < CAI_COUNT(planner->routes->searches); i++) {
        cai_route_search *search = &planner->routes->searches[i];
        if (!cai_can_share(planner, search, CAI_SEARCH_SCOUT) ||
            cai_point_distance(search->aim, job->goal) > SAME_GOAL * pitch ||
            drop_if_stale(job, search, job->finish)) {
            continue;
        }
        if (search->visits[0].node == job->start) {
            return cai_use_search(planner, search);
        }
        borrowed = job->borrows && has_reached(job, search, job->start) ? search : borrowed;
    }
    return borrowed ? cai_use_search(planner, borrowed)
                    : cai_new_search(planner, CAI_SEARCH_SCOUT, job->start, planner->from, job->goal);
}

// The point nearest to a goal at which the body has room, beside it or else on the way from a node.
static cai_point approach(const cai_lattice *lattice, uint32_t node, cai_point goal) {
    enum {
        HALVINGS = 6
    };
    cai_point best = cai_node_point(lattice, node);
    cai_barriers nearby;
    cai_gather_barriers(lattice, goal, 2 * lattice->pitch + lattice->limits.radius, &nearby);
    cai_vec2 eased = cai_ease_from_barriers(&nearby, cai_plan(goal), END_ROOM * lattice->limits.radius);
    const float fit = CAI_FIT * lattice->limits.radius;
    if (cai_clearance(&nearby, cai_plan(goal), fit) < fit && cai_clearance(&nearby, eased, fit) >= fit &&
        !cai_is_barred(&nearby, cai_plan(best), eased, fit)) {
        return cai_lift(eased, goal.z);
    }
    cai_point bad = goal;
    for (int i = 0; i <= HALVINGS; i++) {
        cai_point tried = i == 0 ? goal : cai_point_lerp(best, bad, 0.5F);
        float room = i == 0 ? fit : END_ROOM * lattice->limits.radius;
        if (cai_clearance(&nearby, cai_plan(tried), room) < room) {
            bad = tried;
        } else if (i == 0) {
            return goal;
        } else {
            best = tried;
        }
    }
    return best;
}

static cai_route_plan smooth(journey *job, cai_route_search *search, uint32_t node, cai_route_plan plan) {
    cai_planner *planner = job->planner;
    cai_way_ends ends = {planner->from, plan.end, node, visit_of(job, search, node), job->most_corners};
    if (ends.visit != CAI_NO_VISIT &&
        cai_smooth_way(&planner->searcher, search, ends, &planner->routes->scratch, &plan.beyond)) {
        return plan;
    }
    if (!planner->surveyor.halt) {
        cai_end_search(search);
        job->restart = true;
    }
    return pending;
}

// Whether the search has reached the start, or never will. A scout goes along, as either end may be shut in.
static bool run_back(const journey *job, cai_route_search *back, bool scouts) {
    cai_planner *planner = job->planner;
    cai_surveyor *surveyor = &planner->surveyor;
    cai_point aim = cai_lattice_point(&surveyor->lattice, job->start);
    uint32_t first = cai_search_effort(back);
    for (bool aimed = false; !surveyor->halt; aimed = true) {
        if (back->outcome != CAI_SEARCH_OPEN || has_reached(job, back, job->start)) {
            return true;
        }
        if (!aimed && cai_point_distance(back->aim, aim) > SAME_GOAL * surveyor->lattice.pitch) {
            cai_aim_search(&planner->searcher, back, aim);
            back->aimed_effort = first;
        }
        uint32_t done = cai_search_effort(back) - back->aimed_effort;
        cai_route_search *scout = scouts && done > HEAD_START ? scout_for(job) : NULL;
        if (scout && scout->outcome == CAI_SEARCH_EXHAUSTED && !has_reached(job, scout, job->finish)) {
            return true;
        }
        if (scout && scout->outcome == CAI_SEARCH_OPEN && !has_reached(job, scout, job->finish) &&
            cai_search_effort(scout) < (done - HEAD_START) / SCOUT_DIVISOR) {
            cai_advance_search(&planner->searcher, scout, job->finish, SLICE / SCOUT_DIVISOR);
        } else {
            cai_advance_search(&planner->searcher, cai_use_search(planner, back), job->start, SLICE);
        }
    }
    return false;
}

// A failure or a detour counts only if the barriers that caused it are still there.
static bool vouch(journey *job, cai_route_search *search, bool found) {
    cai_planner *planner = job->planner;
    bool trusted = false;
    if (found) {
        trusted = cai_vouch_for_way(&planner->searcher, search, visit_of(job, search, job->start));
    } else {
        trusted = search ? cai_vouch_for_search(&planner->searcher, search)
                         : !cai_audit_near(&planner->surveyor, job->goal, AUDIT_SECONDS);
    }
    if (!trusted && !planner->surveyor.halt) {
        cai_end_turn(planner);
        planner->changes = planner->routes->changes;
        job->former = NULL;
        job->restart = true;
    }
    return trusted && !planner->surveyor.halt;
}

// For a goal that the search from it has not reached, or that is on no floor, or too far.
static cai_route_plan go_near(journey *job, cai_route_search *failed) {
    cai_planner *planner = job->planner;
    const cai_lattice *lattice = &planner->surveyor.lattice;
    cai_route_search *scout = scout_for(job);
    while (scout && !has_ended(job, scout) && !planner->surveyor.halt) {
        cai_advance_search(&planner->searcher, scout, job->finish, SLICE / SCOUT_DIVISOR);
    }
    if (!scout || planner->surveyor.halt) {
        return pending;
    }
    if (drop_if_stale(job, scout, job->finish)) {
        job->restart = true;
        return pending;
    }
    bool arrives = has_reached(job, scout, job->finish);
    bool staged = is_beyond_horizon(planner, job->goal) && scout->outcome == CAI_SEARCH_OPEN;
    bool shut_in =
        scout->outcome == CAI_SEARCH_EXHAUSTED && (!failed || failed->outcome != CAI_SEARCH_EXHAUSTED);
    if (!arrives && !staged && !vouch(job, shut_in ? scout : failed, false)) {
        return pending;
    }
    uint32_t node = arrives ? job->finish : scout->nearest;
    cai_route_plan plan = {arrives || staged ? CAI_ANSWER_COMPLETE : CAI_ANSWER_PARTIAL,
                           arrives ? approach(lattice, node, job->goal) : cai_node_point(lattice, node), 0,
                           0};
    cai_route_search *search = scout;
    if (scout->visits[0].node != job->start) {
        search = search_back_from(job, node, plan.end);
        if (!search || !run_back(job, search, false)) {
            return pending;
        }
        node = job->start;
        if (!has_reached(job, search, node)) {
            job->borrows = false;
            job->restart = true;
            return pending;
        }
    }
    plan = smooth(job, search, node, plan);
    if (staged) {
        plan.beyond += cai_point_distance(plan.end, job->goal);
        plan.end = job->goal;
    }
    return plan;
}

static cai_route_plan attempt(journey *job, cai_point goal) {
    cai_planner *planner = job->planner;
    cai_surveyor *surveyor = &planner->surveyor;
    bool aloft = false;
    cai_plumb floor =
        is_beyond_horizon(planner, goal) ? (cai_plumb){0} : floor_of_goal(surveyor, goal, &aloft);
    job->goal = floor.found ? floor.point : goal;
    job->start = cai_locate(surveyor, planner->from);
    job->finish = floor.found ? cai_locate(surveyor, floor.point) : CAI_NO_NODE;
    if (job->start != CAI_NO_NODE) {
        cai_chart_region(surveyor, job->start);
    }
    if (surveyor->halt) {
        return pending;
    }
    if (job->start == CAI_NO_NODE) {
        job->restart = cai_audit_near(surveyor, planner->from, AUDIT_SECONDS);
        cai_array_set_count(planner->routes->scratch.corners, 0);
        return job->restart || surveyor->halt ? pending
                                              : (cai_route_plan){CAI_ANSWER_PARTIAL, planner->from, 0, 0};
    }
    cai_route_search *back = NULL;
    if (job->finish != CAI_NO_NODE) {
        back = search_back_from(job, job->finish, job->goal);
        if (!back || !run_back(job, back, true)) {
            return pending;
        }
        if (has_reached(job, back, job->start)) {
            if (!vouch(job, back, true)) {
                return pending;
            }
            cai_route_plan plan = {.answer = aloft ? CAI_ANSWER_PARTIAL : CAI_ANSWER_COMPLETE,
                                   .end = approach(&surveyor->lattice, job->finish, job->goal)};
            if (job->former && !aloft) {
                plan.kept = cai_corners_to_keep(&planner->searcher, back, visit_of(job, back, job->start),
                                                job->former, planner->from, &plan.beyond);
            }
            return plan.kept ? plan : smooth(job, back, job->start, plan);
        }
        if (drop_if_stale(job, back, job->start)) {
            job->restart = true;
            return pending;
        }
    }
    if (aloft) {
        job->goal = goal;
        job->finish = CAI_NO_NODE;
    }
    return go_near(job, back);
}

cai_route_plan cai_plan_by_search(cai_planner *planner, cai_route_request request) {
    const float length = cai_max(request.length, cai_point_distance(planner->from, request.goal));
    journey job = {.planner = planner,
                   .tolerance = cai_max(SAME_GOAL * planner->surveyor.lattice.pitch, SHARED_GOAL * length),
                   .most_corners = request.most_corners,
                   .former = request.former,
                   .borrows = true,
                   .restart = true};
    cai_route_plan plan = pending;
    for (int i = 0; i < MOST_RESTARTS && job.restart && cai_may_work(&planner->surveyor); i++) {
        job.restart = false;
        plan = attempt(&job, request.goal);
    }
    return plan;
}
