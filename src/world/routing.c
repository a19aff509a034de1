#include "world/routing.h"

#include "route/service.h"
#include "travel/link.h"
#include "world/creatures.h"
#include "world/passes.h"

static void serve(cai_sim *sim, uint32_t first, uint32_t end) {
    (void)first, (void)end;
    const cai_world *world = (const cai_world *)sim;
    _Static_assert(offsetof(cai_world, sim) == 0, "a pass is given only the simulation");
    cai_planner planner = {.routes = &sim->routes, .zones = &sim->zones};
    cai_serve_routes(&planner, sim->memory, &sim->bodies, world->desc.route_ray_budget,
                     world->desc.route_kilobytes);
}

void cai_end_ride(cai_sim *sim, uint32_t row) {
    cai_point exit = cai_leave_link(&sim->routes, &sim->bodies, row);
    cai_teleport_creature(sim, row, exit, sim->bodies.now[row].heading);
}

void cai_route_creatures(cai_world *world) {
    cai_sim *sim = &world->sim;
    cai_run_single_pass(world, CAI_PASS_ROUTES, serve);
    cai_admit_to_jumps(&sim->routes, &sim->bodies);
    uint32_t cursor = 0;
    for (uint32_t row; (row = cai_admit_to_links(&sim->routes, &sim->bodies, &cursor)) != CAI_NO_INDEX;) {
        cai_end_ride(sim, row);
    }
}
