// Questions about routes: with no creature, and about a creature's own.
#include "api/desc.h"
#include "route/quests.h"

#define FIRST_INFO_SIZE 24
#define FIRST_POINT_SIZE 20
#define LEAST_RAYS 64
#define SLICE_RAYS 8192U // between which the map makes room
#define MOST_SLICES 4096

#define FIELD(...) CAI_FIELD(cai_route_query, __VA_ARGS__)
static const cai_field fields[] = {
    FIELD(max_rays, WHOLE, 0, CAI_ANY_BITS, 0),
    FIELD(species, HANDLE, 0, CAI_KIND_SPECIES, 0),
    FIELD(ray_mask, WHOLE, 0, CAI_ANY_BITS, CAI_ANY_BITS),
    FIELD(layers, WHOLE, 0, CAI_ANY_BITS, 1),
};
static const cai_layout layout = CAI_LAYOUT(cai_route_query, 24, fields);

cai_result cai_route_query_init(cai_world *world, cai_route_query *query, uint32_t size) {
    return cai_init_desc(world, &layout, query, size);
}

typedef struct question {
    cai_route_plan (*plan)(cai_planner *planner, const struct question *asked);
    cai_point from, to;
    float range;
    uint32_t seed;
} question;

static cai_result read_query(cai_world *world, const cai_route_query *given, cai_route_query *query) {
    cai_fill_defaults(&layout, world->desc.units_per_metre, query);
    CAI_TRY(given ? cai_read_desc(world, &layout, given, query) : CAI_OK);
    return query->max_rays == 0
               ? CAI_OK
               : cai_check_range(world, "max_rays, unless 0,", query->max_rays, LEAST_RAYS, CAI_ANY_BITS);
}

// `asked->from` becomes the floor there.
static cai_result answer(cai_world *world, const cai_route_query *given, question *asked,
                         cai_route_plan *plan) {
    cai_route_query query;
    CAI_TRY(read_query(world, given, &query));
    cai_bodies *bodies = &world->sim.bodies;
    const cai_breed *breed =
        &bodies->breeds[query.species.id ? cai_slot_of(world, query.species.id) : CAI_DEFAULT_SPECIES];
    cai_limits limits = cai_limits_of(breed, query.ray_mask, bodies->flat);
    cai_planner planner = {.routes = &world->sim.routes, .zones = &world->sim.zones, .from = asked->from};
    uint32_t rays = query.max_rays ? query.max_rays : SLICE_RAYS;
    *plan = (cai_route_plan){.answer = CAI_ANSWER_PENDING};
    world->ticking = true;
    for (int slice = 0; slice < (query.max_rays ? 1 : MOST_SLICES) && plan->answer == CAI_ANSWER_PENDING &&
                        planner.surveyor.halt <= CAI_HALT_BUDGET;
         slice++) {
        cai_open_planner(&planner, &world->memory, bodies, rays, world->desc.route_kilobytes);
        if (cai_begin_turn(&planner, &limits, CAI_NO_INDEX, query.layers, asked->from)) {
            *plan = asked->plan(&planner, asked);
            cai_end_turn(&planner);
        }
    }
    world->ticking = false;
    asked->from = planner.from;
    return planner.surveyor.halt == CAI_HALT_MEMORY
               ? cai_fail(world, CAI_ERROR_OUT_OF_MEMORY, "out of memory for learning the level")
               : CAI_OK;
}

static uint32_t status_of(enum cai_answer given) {
    switch (given) {
    case CAI_ANSWER_NONE:
        return CAI_ROUTE_NONE;
    case CAI_ANSWER_PRESUMED:
    case CAI_ANSWER_PENDING:
        return CAI_ROUTE_PENDING;
    case CAI_ANSWER_PARTIAL:
        return CAI_ROUTE_PARTIAL;
    default:
        return CAI_ROUTE_COMPLETE;
    }
}

static cai_result give_info(cai_world *world, cai_route_plan plan, float metres, cai_route_info *info) {
    cai_route_info ours = {sizeof ours, status_of(plan.answer), 0, {0, 0, 0}};
    if (ours.status >= CAI_ROUTE_COMPLETE) {
        ours.length = metres * world->desc.units_per_metre;
        ours.end = cai_point_to_host(&world->sim.bodies.frame, plan.end);
    }
    return cai_give_struct(world, "info", FIRST_INFO_SIZE, &ours, info);
}

// Before any work, as a call that fails must change nothing.
static cai_result check_info(cai_world *world, const cai_route_info *info) {
    CAI_NEED(world, info);
    return cai_check_range(world, "info->struct_size", info->struct_size, FIRST_INFO_SIZE, CAI_ANY_BITS);
}

typedef struct point_list {
    const cai_frame *frame;
    char *points;
    uint32_t stride, capacity, count;
    cai_point last;
    float metres;
} point_list;

static void list_point(point_list *list, cai_corner corner) {
    cai_route_point point = {cai_point_to_host(list->frame, corner.point), CAI_ROUTE_WALK, 0};
    if (corner.move >= CAI_MOVE_LINK) {
        point.move = CAI_ROUTE_LINK;
        point.link = corner.move - CAI_MOVE_LINK;
    } else if (corner.move == CAI_MOVE_JUMP) {
        point.move = CAI_ROUTE_JUMP;
    }
    if (list->count < list->capacity) {
        cai_copy_out(list->points + (size_t)list->count * list->stride, list->stride, &point, sizeof point);
    }
    list->metres += list->count++ > 0 ? cai_point_distance(list->last, corner.point) : 0;
    list->last = corner.point;
}

static cai_route_plan plan_way(cai_planner *planner, const question *asked) {
    cai_route_plan plan = cai_plan_by_sight(planner, asked->to, true);
    if (plan.answer != CAI_ANSWER_PENDING || planner->surveyor.halt) {
        return plan;
    }
    planner->surveyor.rays_left += LEAST_RAYS / 2; // so that looking again never takes a whole call
    return cai_plan_by_search(planner, (cai_route_request){.goal = asked->to, .most_corners = UINT32_MAX});
}

cai_result cai_route_find(cai_world *world, const cai_route_query *query, const cai_vec3 *from,
                          const cai_vec3 *to, cai_route_info *info, cai_route_point *points, uint32_t stride,
                          uint32_t capacity, uint32_t *total) {
    CAI_ENTER(world);
    question asked = {.plan = plan_way};
    CAI_TRY(cai_read_point(world, "from", from, &asked.from));
    CAI_TRY(cai_read_point(world, "to", to, &asked.to));
    CAI_TRY(check_info(world, info));
    CAI_TRY(cai_check_list(world, "points", points, stride, FIRST_POINT_SIZE, capacity));
    cai_route_plan plan;
    CAI_TRY(answer(world, query, &asked, &plan));
    point_list list = {&world->sim.bodies.frame, (char *)points, stride, capacity, .count = 0};
    const cai_corner *corners = world->sim.routes.scratch.corners;
    if (plan.answer != CAI_ANSWER_PENDING) {
        list_point(&list, (cai_corner){asked.from, CAI_MOVE_WALK});
        for (uint32_t i = 1; i < CAI_COUNT(corners); i++) {
            list_point(&list, corners[i]);
        }
        if (cai_point_distance(list.last, plan.end) > 0) {
            list_point(&list, (cai_corner){plan.end, CAI_MOVE_WALK});
        }
    }
    CAI_TRY(give_info(world, plan, list.metres, info));
    return cai_give_total(total, list.count);
}

static cai_result read_area(cai_world *world, const cai_vec3 *from, float range, question *asked) {
    float units = world->desc.units_per_metre;
    asked->range = range / units;
    CAI_TRY(cai_read_point(world, "from", from, &asked->from));
    return cai_check_range(world, "range", (double)range, 0, CAI_MAX_COORDINATE * (double)units);
}

static cai_route_plan plan_random(cai_planner *planner, const question *asked) {
    return cai_plan_random(planner, asked->range, asked->seed);
}

cai_result cai_route_random_point(cai_world *world, const cai_route_query *query, const cai_vec3 *from,
                                  float range, uint32_t seed, cai_route_info *info) {
    CAI_ENTER(world);
    question asked = {.plan = plan_random, .seed = seed};
    CAI_TRY(read_area(world, from, range, &asked));
    CAI_TRY(check_info(world, info));
    cai_route_plan plan;
    CAI_TRY(answer(world, query, &asked, &plan));
    return give_info(world, plan, plan.beyond, info);
}

static cai_route_plan plan_learning(cai_planner *planner, const question *asked) {
    // Ways from gate to gate are a little longer than straight ones.
    float range = 1.1F * asked->range + CAI_TILE_SIDE * planner->surveyor.lattice.pitch;
    const cai_route_search *flood = cai_flood(planner, CAI_SEARCH_LEARN, range);
    if (planner->surveyor.halt) {
        return (cai_route_plan){.answer = CAI_ANSWER_PENDING};
    }
    return (cai_route_plan){.answer = flood && flood->outcome == CAI_SEARCH_EXHAUSTED ? CAI_ANSWER_COMPLETE
                                                                                      : CAI_ANSWER_PARTIAL};
}

cai_result cai_route_learn(cai_world *world, const cai_route_query *query, const cai_vec3 *from, float range,
                           uint32_t *status) {
    CAI_ENTER(world);
    question asked = {.plan = plan_learning};
    CAI_TRY(read_area(world, from, range, &asked));
    CAI_NEED(world, status);
    cai_route_plan plan;
    CAI_TRY(answer(world, query, &asked, &plan));
    *status = status_of(plan.answer);
    return CAI_OK;
}

cai_result cai_creature_get_route(cai_world *world, cai_creature creature, cai_route_info *info,
                                  cai_route_point *points, uint32_t stride, uint32_t capacity,
                                  uint32_t *total) {
    CAI_ENTER_CREATURE(world, creature);
    CAI_TRY(check_info(world, info));
    CAI_TRY(cai_check_list(world, "points", points, stride, FIRST_POINT_SIZE, capacity));
    const cai_routes *routes = &world->sim.routes;
    uint32_t row = cai_slot_of(world, creature.id);
    cai_corner corners[CAI_CORRIDOR_CORNERS + 1];
    uint32_t count = cai_read_way(routes, row, cai_feet(&world->sim.bodies.now[row]), corners);
    point_list list = {&world->sim.bodies.frame, (char *)points, stride, capacity, .count = 0};
    for (uint32_t i = 0; i < count; i++) {
        list_point(&list, corners[i]);
    }
    cai_route_plan plan = {.answer = routes->wayfarers ? routes->wayfarers[row].answer : CAI_ANSWER_NONE};
    const cai_corridor *corridor = cai_corridor_of(routes, row);
    plan.beyond = corridor ? corridor->beyond : 0;
    plan.end = routes->wayfarers && plan.beyond > 0 ? routes->wayfarers[row].end : list.last;
    CAI_TRY(give_info(world, plan, list.metres + plan.beyond, info));
    return cai_give_total(total, list.count);
}
