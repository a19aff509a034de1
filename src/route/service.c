#include "route/service.h"

#include "route/plan.h"
#include "route/quests.h"
#include "route/sweep.h"
#include "route/upkeep.h"

#include <string.h>

#define SEARCH_SECONDS 4.0F  // for which a search that nobody uses is kept
#define CORRIDORS_CHECKED 32 // in a step, for an owner that has gone
#define BUDGET_CREATURES 500 // on routes or waiting for one, beyond which the budget grows with them
#define LEARNING_WORK 1      // for each ray
#define TURN_WORK 4          // that even the least turn counts for
#define SNAG_STALLS 3        // inspections that find nothing, before it takes the body's word
#define INSPECTED 3.0F       // radii ahead

// The queue is in order of distance, less this for each second of waiting, so that nobody waits for ever.
#define METRES_PER_SECOND_WAITED 20.0F
#define FURTHEST_METRES 150.0F
#define RETRY_METRES 40.0F // added for one that only asks whether a way has opened

static void drop_idle_searches(cai_routes *routes, const cai_bodies *bodies) {
    for (uint32_t i = 0; i < CAI_COUNT(routes->searches); i++) {
        if (cai_is_searching(&routes->searches[i]) &&
            cai_seconds_since(bodies, routes->searches[i].used_step) > SEARCH_SECONDS) {
            cai_end_search(&routes->searches[i]);
        }
    }
}

static void drop_idle_corridors(cai_routes *routes, const cai_bodies *bodies) {
    for (uint32_t i = cai_min_u32(CORRIDORS_CHECKED, CAI_COUNT(routes->corridors)); i > 0; i--) {
        uint32_t last = CAI_COUNT(routes->corridors) - 1;
        uint32_t index = routes->next_corridor++ % (last + 1);
        if (cai_corridor_owner(routes, bodies, index) == CAI_NO_INDEX) {
            uint32_t mover = cai_corridor_owner(routes, bodies, last);
            if (mover != CAI_NO_INDEX) {
                routes->wayfarers[mover].corridor = index + 1;
            }
            routes->corridors[index] = routes->corridors[last];
            cai_array_set_count(routes->corridors, last);
        }
    }
}

static float place_in_queue(const cai_wayfarer *wayfarer, const cai_bodies *bodies, uint32_t row) {
    bool inquires = wayfarer->task == CAI_TASK_NONE;
    float metres =
        inquires ? wayfarer->refuge.range : cai_point_distance(cai_feet(&bodies->now[row]), wayfarer->asked);
    metres = cai_min(metres, FURTHEST_METRES);
    if (!inquires && wayfarer->answer == CAI_ANSWER_PRESUMED) {
        metres -= FURTHEST_METRES; // looking is quick, and until then it walks on trust
    } else if (!inquires && wayfarer->answer == CAI_ANSWER_PARTIAL) {
        metres += RETRY_METRES;
    }
    return metres - METRES_PER_SECOND_WAITED *
                        cai_seconds_since(bodies, inquires ? wayfarer->refuge.step : wayfarer->step);
}

static bool fill_queue(cai_routes *routes, cai_memory *memory, const cai_bodies *bodies) {
    uint32_t rows = cai_row_count(bodies);
    cai_array_set_count(routes->queue, 0);
    for (uint8_t *ask = rows ? memchr(routes->asks, 1, rows) : NULL; ask;
         ask = memchr(ask + 1, 1, rows - (size_t)(ask + 1 - routes->asks))) {
        uint32_t row = (uint32_t)(ask - routes->asks);
        if (!CAI_EXTEND(memory, routes->wayfarers, CAI_COUNT(routes->asks)) ||
            !CAI_RESERVE(memory, routes->queue, CAI_COUNT(routes->queue) + 1)) {
            return false;
        }
        const cai_wayfarer *wayfarer = &routes->wayfarers[row];
        *ask = wayfarer->task != CAI_TASK_NONE || wayfarer->refuge.answer == CAI_ANSWER_PENDING;
        if (*ask && cai_is_creature(bodies, row) && cai_can_act(bodies, row)) {
            cai_heap_push(routes->queue, (cai_ranked){0, place_in_queue(wayfarer, bodies, row), row});
        }
    }
    return true;
}

static bool keep_corridor(cai_planner *planner, uint32_t row, float beyond) {
    cai_routes *routes = planner->routes;
    const cai_bodies *bodies = planner->surveyor.bodies;
    if (!routes->wayfarers[row].corridor) {
        if (!CAI_EXTEND(planner->surveyor.memory, routes->corridors, CAI_COUNT(routes->corridors) + 1)) {
            planner->surveyor.halt = CAI_HALT_MEMORY;
            return false;
        }
        routes->wayfarers[row].corridor = CAI_COUNT(routes->corridors);
    }
    cai_corridor *corridor = cai_corridor_of(routes, row);
    *corridor = (cai_corridor){.creature = bodies->pool.ids[row],
                               .map = planner->surveyor.lattice.map,
                               .count = CAI_COUNT(routes->scratch.corners),
                               .beyond = beyond,
                               .looked_step = cai_step_now(bodies)};
    memcpy(corridor->corners, routes->scratch.corners, corridor->count * sizeof(cai_corner));
    cai_head_for_corner(corridor, 1);
    cai_look_along(corridor, &planner->surveyor.lattice, &planner->searcher.tolls, planner->from);
    return true;
}

static void answer(cai_planner *planner, uint32_t row, cai_route_plan plan) {
    cai_routes *routes = planner->routes;
    cai_wayfarer *wayfarer = &routes->wayfarers[row];
    if (plan.kept > 0) {
        cai_shorten_corridor(cai_corridor_of(routes, row), plan.kept, plan.beyond);
    } else if (CAI_COUNT(routes->scratch.corners) < 2) {
        wayfarer->corridor = 0;
    } else if (!keep_corridor(planner, row, plan.beyond)) {
        return;
    }
    wayfarer->answer = (uint8_t)plan.answer;
    wayfarer->task = CAI_TASK_NONE;
    wayfarer->planned = wayfarer->asked;
    wayfarer->end = plan.end;
    wayfarer->step = cai_step_now(planner->surveyor.bodies);
}

// Returns the task that follows.
static enum cai_task inspect(cai_planner *planner, uint32_t row) {
    cai_surveyor *surveyor = &planner->surveyor;
    const cai_bodies *bodies = surveyor->bodies;
    const cai_wayfarer *wayfarer = &planner->routes->wayfarers[row];
    const cai_corridor *corridor = cai_corridor_of(planner->routes, row);
    float radius = surveyor->lattice.limits.radius;
    cai_vec2 offset = cai_plan(cai_point_sub(
        corridor ? cai_corridor_beyond(corridor, planner->from, 1.1F * radius) : wayfarer->asked,
        planner->from));
    cai_vec2 direction = cai_unit_or(offset, bodies->now[row].heading);
    enum cai_finding finding = cai_inspect(surveyor, planner->from, direction,
                                           cai_min(INSPECTED * radius, cai_length(offset) + radius));
    bool alone = !cai_has_flag(bodies, row, CAI_HAS_NEIGHBOURS);
    if (finding != CAI_FOUND_NEW && wayfarer->stalls >= SNAG_STALLS && alone &&
        cai_length(offset) > radius / 2) {
        cai_add_snag(surveyor, planner->from, direction, radius);
        finding = CAI_FOUND_NEW;
    }
    if (finding == CAI_FOUND_NEW) {
        cai_point ahead = cai_lift(cai_advance(cai_plan(planner->from), direction, radius), planner->from.z);
        cai_suspect_point(&surveyor->lattice, ahead);
        cai_report_change(surveyor, (cai_extent){ahead, ahead});
    }
    return finding == CAI_FOUND_NOTHING && !(corridor && alone) ? CAI_TASK_NONE : CAI_TASK_SEARCH;
}

static void do_task(cai_planner *planner, uint32_t row) {
    cai_routes *routes = planner->routes;
    cai_wayfarer *wayfarer = &routes->wayfarers[row];
    const cai_corridor *corridor = cai_corridor_of(routes, row);
    if (wayfarer->task == CAI_TASK_BAR_HOP) {
        if (corridor) {
            cai_bar_hops(&planner->surveyor, corridor->corners[corridor->next - 1].point,
                         corridor->corners[corridor->next].point);
            cai_end_turn(planner);
        }
        wayfarer->task = CAI_TASK_SEARCH;
        wayfarer->changes = routes->changes;
    } else if (wayfarer->task == CAI_TASK_INSPECT) {
        enum cai_task next = inspect(planner, row);
        cai_end_turn(planner);
        if (planner->surveyor.halt || next == CAI_TASK_NONE) {
            wayfarer->task = (uint8_t)(planner->surveyor.halt ? CAI_TASK_INSPECT : next);
            return;
        }
        wayfarer->task = (uint8_t)next;
        wayfarer->changes = routes->changes;
    }
    planner->changes = wayfarer->changes;
    cai_route_plan plan = {.answer = CAI_ANSWER_PENDING};
    if (wayfarer->task < CAI_TASK_SEARCH) {
        plan = cai_plan_by_sight(planner, wayfarer->asked, wayfarer->task == CAI_TASK_SIGHT);
    }
    if (plan.answer == CAI_ANSWER_PENDING && !planner->surveyor.halt) {
        const bool pursues = wayfarer->task == CAI_TASK_PURSUE;
        wayfarer->task = pursues ? CAI_TASK_PURSUE : CAI_TASK_SEARCH;
        if (wayfarer->answer == CAI_ANSWER_PRESUMED) {
            wayfarer->answer = CAI_ANSWER_PENDING;
            wayfarer->step = cai_step_now(planner->surveyor.bodies);
            return; // it takes its place in the queue for searches
        }
        bool moves = corridor && cai_point_distance(wayfarer->asked, wayfarer->planned) > 0;
        const bool keeps = pursues && wayfarer->answer == CAI_ANSWER_COMPLETE;
        plan = cai_plan_by_search(
            planner,
            (cai_route_request){wayfarer->asked, corridor ? cai_corridor_left(corridor, planner->from) : 0,
                                moves ? CAI_FEW_CORNERS : CAI_CORRIDOR_CORNERS, keeps ? corridor : NULL});
    }
    if (wayfarer->task == CAI_TASK_PURSUE && wayfarer->changes != planner->changes) {
        wayfarer->task = CAI_TASK_SEARCH; // it has found a change
    }
    wayfarer->changes = planner->changes;
    if (plan.answer != CAI_ANSWER_PENDING) {
        answer(planner, row, plan);
    }
}

static void do_inquiry(cai_planner *planner, cai_inquiry *inquiry) {
    planner->changes = inquiry->changes;
    cai_route_plan plan = cai_plan_refuge(planner, inquiry->point, inquiry->range);
    if (plan.answer != CAI_ANSWER_PENDING) {
        inquiry->answer = plan.answer == CAI_ANSWER_PARTIAL ? CAI_ANSWER_PARTIAL : CAI_ANSWER_COMPLETE;
        inquiry->step = cai_step_now(planner->surveyor.bodies);
        inquiry->point = plan.end;
        inquiry->range = cai_max(plan.beyond, cai_point_distance(planner->from, plan.end));
    }
}

static void serve(cai_planner *planner, uint32_t row) {
    const cai_bodies *bodies = planner->surveyor.bodies;
    const cai_traits *traits = &bodies->traits[row];
    cai_wayfarer *wayfarer = &planner->routes->wayfarers[row];
    cai_limits limits = cai_limits_of(cai_breed_of(bodies, row), traits->ray_mask, bodies->flat);
    if (traits->presence & CAI_IS_STEER_ONLY) {
        limits.jump_distance = limits.jump_height = limits.jump_drop = 0; // the host moves it
    }
    if (cai_begin_turn(planner, &limits, row, traits->layers, cai_feet(&bodies->now[row]))) {
        if (wayfarer->task != CAI_TASK_NONE) {
            do_task(planner, row);
        }
        if (wayfarer->refuge.answer == CAI_ANSWER_PENDING && cai_may_work(&planner->surveyor)) {
            do_inquiry(planner, &wayfarer->refuge);
        }
        cai_end_turn(planner);
    }
    planner->surveyor.work_left -= TURN_WORK;
    if (planner->surveyor.halt == CAI_HALT_UNANSWERED) {
        wayfarer->step = wayfarer->refuge.step = cai_step_now(bodies); // to the back of the queue
    }
}

void cai_serve_routes(cai_planner *planner, cai_memory *memory, cai_bodies *bodies, uint32_t rays,
                      uint32_t kilobytes) {
    cai_routes *routes = planner->routes;
    drop_idle_searches(routes, bodies);
    drop_idle_corridors(routes, bodies);
    if (!fill_queue(routes, memory, bodies) || CAI_COUNT(routes->queue) == 0) {
        return;
    }
    uint32_t users =
        cai_min_u32(CAI_COUNT(routes->queue) + CAI_COUNT(routes->corridors), cai_row_count(bodies));
    uint64_t share = (uint64_t)rays * cai_max_u32(users, BUDGET_CREATURES) / BUDGET_CREATURES;
    cai_open_planner(planner, memory, bodies, (uint32_t)share, kilobytes);
    // The extra is for learning. More searching in one step would only make that step long.
    planner->surveyor.work_left -= (int64_t)(share - rays) * (CAI_WORK_PER_RAY - LEARNING_WORK);
    const cai_surveyor *surveyor = &planner->surveyor;
    while (CAI_COUNT(routes->queue) > 0 && (!surveyor->halt || surveyor->halt == CAI_HALT_UNANSWERED)) {
        serve(planner, cai_heap_pop(routes->queue).item);
    }
}
