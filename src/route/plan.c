#include "route/plan.h"

#include "route/lines.h"
#include "route/survey.h"
#include "route/sweep.h"
#include "route/upkeep.h"

// In pitches. The level may not be loaded beyond the horizon, so a goal there is approached in stages.
#define HORIZON 800.0F
#define STAGE 200.0F
#define SAME_GOAL 2.0F

#define SHARED_GOAL 0.1F // of a way's length: how far off the goal of a search that it shares may be
#define AUDIT_SECONDS 1.5F

// In visits.
#define SLICE 256U
#define HEAD_START                                                                                           \
    2048U // of the search from the goal, before a scout checks that the creature is not shut in
#define SCOUT_DIVISOR 8U // the scout's share of the work from then on
#define PATIENCE 5000U   // of a scout that comes no nearer to a goal which is known to be out of reach
#define MOST_RESTARTS 64 // in one turn

static const cai_route_plan pending = {.answer = CAI_ANSWER_PENDING};

static bool is_beyond_horizon(const cai_planner *planner, cai_point goal) {
    return cai_distance(cai_plan(planner->from), cai_plan(goal)) > HORIZON * planner->surveyor.lattice.pitch;
}

cai_route_plan cai_plan_by_sight(cai_planner *planner, cai_point goal, bool thorough) {
    cai_surveyor *surveyor = &planner->surveyor;
    const cai_lattice *lattice = &surveyor->lattice;
    const cai_searcher *searcher = &planner->searcher;
    bool far = is_beyond_horizon(planner, goal);
    cai_vec2 direction = cai_unit_or(cai_plan(cai_point_sub(goal, planner->from)), (cai_vec2){1, 0});
    cai_point stage =
        cai_lift(cai_advance(cai_plan(planner->from), direction, STAGE * lattice->pitch), planner->from.z);
    cai_plumb floor = cai_floor_of(surveyor, far ? stage : goal);
    if (!floor.walkable || cai_toll(&searcher->tolls, &lattice->limits, planner->from, floor.point) > 0 ||
        cai_cost_by_link(searcher->links, searcher->layers, planner->from, goal) <
            cai_point_distance(planner->from, goal)) {
        return pending;
    }
    enum cai_line_result known = cai_walk_line(
        lattice, planner->from, floor.point, (cai_line_walk){.clearance = CAI_FIT * lattice->limits.radius});
    bool seen = known == CAI_LINE_CLEAR && !thorough;
    if (known != CAI_LINE_BARRED && !seen) {
        seen = cai_is_in_sight(surveyor, planner->from, floor.point, thorough);
    }
    return seen && !surveyor->halt ? (cai_route_plan){CAI_ANSWER_IN_SIGHT, far ? goal : floor.point, 0}
                                   : pending;
}

typedef struct journey {
    cai_planner *planner;
    cai_point goal;
    uint32_t start, finish; // nodes; the second may be none
    float tolerance;
    uint32_t most_corners;
    bool borrows; // the scouts of others
    bool restart; // a search turned out to be stale, and is gone
} journey;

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
        if (!cai_can_share(planner, search, CAI_SEARCH_BACK)) {
            continue;
        }
        bool reached = cai_closed_visit(search, job->start) != CAI_NO_VISIT;
        bool shut_in = !reached && search->outcome == CAI_SEARCH_EXHAUSTED &&
                       cai_closed_visit(search, node) != CAI_NO_VISIT;
        if (shut_in || search->visits[0].node == node ||
            is_same_place(job, cai_node_point(&planner->surveyor.lattice, search->visits[0].node), point)) {
            if (reached || shut_in) {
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
    float left = cai_point_distance(cai_node_point(lattice, scout->visits[scout->nearest].node), scout->aim);
    if (is_beyond_horizon(job->planner, job->goal)) {
        return scout->outcome != CAI_SEARCH_OPEN ||
               left < cai_point_distance(scout->source, scout->aim) - STAGE * lattice->pitch;
    }
    return scout->outcome != CAI_SEARCH_OPEN || scout->patience > PATIENCE ||
           (job->finish != CAI_NO_NODE && cai_closed_visit(scout, job->finish) != CAI_NO_VISIT);
}

// Its own, or if it may borrow, any for this goal that has passed its start.
static cai_route_search *scout_for(const journey *job) {
    cai_planner *planner = job->planner;
    float pitch = planner->surveyor.lattice.pitch;
    cai_route_search *borrowed = NULL;
    for (uint32_t i = 0; i < CAI_COUNT(planner->routes->searches); i++) {
        cai_route_search *search = &planner->routes->searches[i];
        if (!cai_can_share(planner, search, CAI_SEARCH_SCOUT) ||
            cai_point_distance(search->aim, job->goal) > SAME_GOAL * pitch) {
            continue;
        }
        if (search->visits[0].node == job->start) {
            return cai_use_search(planner, search);
        }
        borrowed = job->borrows && cai_closed_visit(search, job->start) != CAI_NO_VISIT ? search : borrowed;
    }
    return borrowed ? cai_use_search(planner, borrowed)
                    : cai_new_search(planner, CAI_SEARCH_SCOUT, job->start, planner->from, job->goal);
}

// The point nearest to a goal at which the body has room, on the way from a node.
static cai_point approach(const cai_lattice *lattice, uint32_t node, cai_point goal) {
    enum {
        HALVINGS = 6
    };
    cai_point best = cai_node_point(lattice, node);
    cai_nearby nearby;
    cai_gather_barriers(lattice, goal, 2 * lattice->pitch + lattice->limits.radius, &nearby);
    cai_point bad = goal;
    for (int i = 0; i <= HALVINGS; i++) {
        cai_point tried = i == 0 ? goal : cai_point_lerp(best, bad, 0.5F);
        float room = (i == 0 ? CAI_FIT : 1.05F) * lattice->limits.radius;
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

static cai_route_plan smooth(journey *job, cai_route_search *search, uint32_t visit, cai_route_plan plan) {
    cai_planner *planner = job->planner;
    cai_way_ends ends = {planner->from, plan.end, visit, job->most_corners};
    if (cai_smooth_way(&planner->searcher, search, ends, &planner->routes->scratch, &plan.beyond)) {
        return plan;
    }
    if (!planner->surveyor.halt) {
        cai_free_search(search);
        job->restart = true;
    }
    return pending;
}

// Whether the search has reached the start, or never will. A scout goes along, as either end may be shut in.
static bool run_back(const journey *job, cai_route_search *back, bool scouts) {
    cai_planner *planner = job->planner;
    cai_surveyor *surveyor = &planner->surveyor;
    cai_point aim = cai_lattice_point(&surveyor->lattice, job->start);
    uint32_t first = CAI_COUNT(back->visits);
    for (bool aimed = false; !surveyor->halt; aimed = true) {
        if (back->outcome != CAI_SEARCH_OPEN || cai_closed_visit(back, job->start) != CAI_NO_VISIT) {
            return true;
        }
        if (!aimed && cai_point_distance(back->aim, aim) > SAME_GOAL * surveyor->lattice.pitch) {
            cai_aim_search(&planner->searcher, back, aim);
            back->aimed_visits = first;
        }
        uint32_t done = CAI_COUNT(back->visits) - back->aimed_visits;
        cai_route_search *scout = scouts && done > HEAD_START ? scout_for(job) : NULL;
        if (scout && scout->outcome == CAI_SEARCH_EXHAUSTED &&
            cai_closed_visit(scout, job->finish) == CAI_NO_VISIT) {
            return true;
        }
        if (scout && scout->outcome == CAI_SEARCH_OPEN &&
            cai_closed_visit(scout, job->finish) == CAI_NO_VISIT &&
            CAI_COUNT(scout->visits) < (done - HEAD_START) / SCOUT_DIVISOR) {
            cai_advance_search(&planner->searcher, scout, job->finish, SLICE);
        } else {
            cai_advance_search(&planner->searcher, cai_use_search(planner, back), job->start, SLICE);
        }
    }
    return false;
}

// A failure counts only if the barriers that caused it are still there.
static bool vouch(journey *job, cai_route_search *search) {
    cai_planner *planner = job->planner;
    bool trusted = search ? cai_vouch_for_search(&planner->searcher, search)
                          : !cai_audit_near(&planner->surveyor, job->goal, AUDIT_SECONDS);
    if (!trusted && !planner->surveyor.halt) {
        cai_end_turn(planner);
        planner->changes = planner->routes->changes;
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
        cai_advance_search(&planner->searcher, scout, job->finish, SLICE);
    }
    if (!scout || planner->surveyor.halt) {
        return pending;
    }
    uint32_t visit = job->finish == CAI_NO_NODE ? CAI_NO_VISIT : cai_closed_visit(scout, job->finish);
    bool arrives = visit != CAI_NO_VISIT;
    bool staged = is_beyond_horizon(planner, job->goal) && scout->outcome == CAI_SEARCH_OPEN;
    bool shut_in =
        scout->outcome == CAI_SEARCH_EXHAUSTED && (!failed || failed->outcome != CAI_SEARCH_EXHAUSTED);
    if (!arrives && !staged && !vouch(job, shut_in ? scout : failed)) {
        return pending;
    }
    visit = arrives ? visit : scout->nearest;
    uint32_t node = scout->visits[visit].node;
    cai_route_plan plan = {arrives || staged ? CAI_ANSWER_COMPLETE : CAI_ANSWER_PARTIAL,
                           arrives ? approach(lattice, node, job->goal) : cai_node_point(lattice, node), 0};
    cai_route_search *search = scout;
    if (scout->visits[0].node != job->start) {
        search = search_back_from(job, node, plan.end);
        if (!search || !run_back(job, search, false)) {
            return pending;
        }
        visit = cai_closed_visit(search, job->start);
        if (visit == CAI_NO_VISIT) {
            job->borrows = false;
            job->restart = true;
            return pending;
        }
    }
    plan = smooth(job, search, visit, plan);
    if (staged) {
        plan.beyond += cai_point_distance(plan.end, job->goal);
        plan.end = job->goal;
    }
    return plan;
}

static cai_route_plan attempt(journey *job, cai_point goal) {
    cai_planner *planner = job->planner;
    cai_surveyor *surveyor = &planner->surveyor;
    cai_plumb floor = is_beyond_horizon(planner, goal) ? (cai_plumb){0} : cai_floor_of(surveyor, goal);
    job->goal = floor.found ? floor.point : goal;
    job->start = cai_locate(surveyor, planner->from);
    job->finish = floor.found ? cai_locate(surveyor, floor.point) : CAI_NO_NODE;
    if (surveyor->halt) {
        return pending;
    }
    if (job->start == CAI_NO_NODE) {
        job->restart = cai_audit_near(surveyor, planner->from, AUDIT_SECONDS);
        cai_array_set_count(planner->routes->scratch.corners, 0);
        return job->restart || surveyor->halt ? pending
                                              : (cai_route_plan){CAI_ANSWER_PARTIAL, planner->from, 0};
    }
    cai_route_search *back = NULL;
    if (job->finish != CAI_NO_NODE) {
        back = search_back_from(job, job->finish, job->goal);
        if (!back || !run_back(job, back, true)) {
            return pending;
        }
        uint32_t visit = cai_closed_visit(back, job->start);
        if (visit != CAI_NO_VISIT) {
            cai_point end = approach(&surveyor->lattice, job->finish, job->goal);
            return smooth(job, back, visit, (cai_route_plan){CAI_ANSWER_COMPLETE, end, 0});
        }
    }
    return go_near(job, back);
}

cai_route_plan cai_plan_by_search(cai_planner *planner, cai_point goal, float length, uint32_t most_corners) {
    length = cai_max(length, cai_point_distance(planner->from, goal));
    journey job = {.planner = planner,
                   .tolerance = cai_max(SAME_GOAL * planner->surveyor.lattice.pitch, SHARED_GOAL * length),
                   .most_corners = most_corners,
                   .borrows = true,
                   .restart = true};
    cai_route_plan plan = pending;
    for (int i = 0; i < MOST_RESTARTS && job.restart && cai_may_work(&planner->surveyor); i++) {
        job.restart = false;
        plan = attempt(&job, goal);
    }
    return plan;
}
