// The links that the host declares for routes, and its part in taking creatures over them.
#include "api/desc.h"
#include "travel/link.h"
#include "world/routing.h"

#include <string.h>

#define FIELD(...) CAI_FIELD(cai_route_link_desc, __VA_ARGS__)
static const cai_field fields[] = {
    FIELD(from, POINT, 0, 0, 0),      FIELD(to, POINT, 0, 0, 0),
    FIELD(two_way, WHOLE, 0, 1, 0),   FIELD(cost, LENGTH, 0, CAI_MAX_COORDINATE, 0),
    FIELD(teleports, WHOLE, 0, 1, 0), FIELD(layers, WHOLE, 0, CAI_ANY_BITS, CAI_ANY_BITS),
};
static const cai_layout layout = CAI_LAYOUT(cai_route_link_desc, 44, fields);

cai_result cai_route_link_desc_init(cai_world *world, cai_route_link_desc *desc, uint32_t size) {
    return cai_init_desc(world, &layout, desc, size);
}

cai_result cai_route_link_set(cai_world *world, uint32_t id, const cai_route_link_desc *desc) {
    CAI_ENTER(world);
    CAI_TRY(cai_check_range(world, "id", id, 0, CAI_MAX_ROUTE_LINK_ID));
    cai_route_link_desc read;
    CAI_TRY(cai_read_desc(world, &layout, desc, &read));
    cai_routes *routes = &world->sim.routes;
    const cai_frame *frame = &world->sim.bodies.frame;
    cai_route_link link = {0,
                           id,
                           {cai_point_from_host(frame, read.from), cai_point_from_host(frame, read.to)},
                           read.cost / frame->units_per_metre,
                           read.layers,
                           read.two_way,
                           read.teleports,
                           0,
                           0};
    cai_route_link *old = cai_find_link(routes->links, id);
    uint32_t count = CAI_COUNT(routes->links);
    uint32_t place = cai_link_place(routes->links, id);
    if (old) {
        link.rider = old->rider;
        link.left_step = old->left_step;
    } else {
        if (count == CAI_MAX_ROUTE_LINKS) {
            return cai_fail(world, CAI_ERROR_LIMIT, "a world holds at most %d route links",
                            CAI_MAX_ROUTE_LINKS);
        }
        CAI_TRY(cai_check_memory(world, CAI_EXTEND(&world->memory, routes->links, count + 1)));
        memmove(routes->links + place + 1, routes->links + place, (count - place) * sizeof link);
    }
    // A host may declare its links anew on every frame.
    bool same =
        old &&
        cai_point_distance(old->ends[0], link.ends[0]) + cai_point_distance(old->ends[1], link.ends[1]) ==
            0 &&
        old->cost == link.cost && old->layers == link.layers && old->two_way == link.two_way;
    routes->links[place] = link;
    if (!same) {
        cai_outdate_ways(routes);
    }
    return CAI_OK;
}

static cai_result find(cai_world *world, uint32_t id, cai_route_link **link) {
    *link = cai_find_link(world->sim.routes.links, id);
    if (!*link) {
        cai_fail(world, CAI_ERROR_ARGUMENT, "id is %u, and no route link has it", id);
        return CAI_ERROR_ARGUMENT;
    }
    return CAI_OK;
}

cai_result cai_route_link_get(cai_world *world, uint32_t id, cai_route_link_desc *desc) {
    CAI_ENTER(world);
    cai_route_link *link = NULL;
    CAI_TRY(find(world, id, &link));
    const cai_frame *frame = &world->sim.bodies.frame;
    cai_route_link_desc ours = {
        sizeof ours,   cai_point_to_host(frame, link->ends[0]), cai_point_to_host(frame, link->ends[1]),
        link->two_way, link->cost * frame->units_per_metre,     link->teleports,
        link->layers};
    return cai_give_desc(world, &layout, &ours, desc);
}

cai_result cai_route_link_remove(cai_world *world, uint32_t id) {
    CAI_ENTER(world);
    cai_route_link *link = NULL;
    CAI_TRY(find(world, id, &link));
    cai_routes *routes = &world->sim.routes;
    arrdel(routes->links, (size_t)(link - routes->links));
    cai_outdate_ways(routes);
    return CAI_OK;
}

cai_result cai_creature_finish_link(cai_world *world, cai_creature creature) {
    CAI_ENTER_CREATURE(world, creature);
    uint32_t row = cai_slot_of(world, creature.id);
    if (!cai_link_ridden(&world->sim.routes, row)) {
        return cai_fail(world, CAI_ERROR_ARGUMENT, "creature is not on a route link");
    }
    cai_end_ride(&world->sim, row);
    return CAI_OK;
}
