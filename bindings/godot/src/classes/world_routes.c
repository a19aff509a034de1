/* What scripts can ask a CreatureWorld3D about routes, and its learned map. */
#include "classes/crowd.h"
#include "simulation/saving.h"

enum {
    FIRST_CAPACITY = 64 /* Corners. A longer route is asked for twice. */
};

/* With a creature or swarm, the question is asked for its size, mask and layers. */
static bool prepare_query(member *self, gd_value asker, gd_value max_rays, cai_route_query *query) {
    simulation *sim = running_simulation(self);
    if (!sim) {
        return false;
    }
    const member *own = gd_instance_of(gd_to_object(asker), NULL);
    if (gd_to_id(asker) &&
        !(own && own->instance.class->traits && traits_of(own)->kind == CAI_KIND_CREATURE)) {
        gd_report_error(self,
                        gd_spell(sim->space, "creature must be a Creature3D, a CreatureSwarm3D or null"));
        return false;
    }
    if (!can_reach_physics(sim->space)) {
        gd_report_error(self, "with physics on a separate thread, ask about routes in _physics_process()");
        return false;
    }
    *query = cai_default_route_query(sim->world);
    query->max_rays = gd_to_int(max_rays) < 0 ? 1 : to_small(max_rays); /* The library refuses 1. */
    if (own) {
        const crowd *like = (const crowd *)own;
        query->species = species_of(sim, like->species);
        query->ray_mask = like->desc.ray_mask;
        query->layers = like->desc.layers;
    }
    prepare_rays(sim);
    return true;
}

static gd_value describe_route(simulation *sim, const cai_route_info *info, const cai_route_point *points,
                               uint32_t count) {
    const gd_value moves = gd_packed(GD_TYPE(PACKED_INT32_ARRAY), count);
    const gd_value links = gd_array_of(gd_spell(sim->space, route_link_class.name));
    int32_t *move = gd_elements(moves);
    for (uint32_t i = 0; i < count; i++) {
        const member *link = points[i].move == CAI_ROUTE_LINK ? member_of_link(sim, points[i].link) : NULL;
        move[i] = (int32_t)points[i].move;
        GD_CALL(links, "append", gd_ref(link ? link->instance.object : NULL));
    }
    const gd_value route = gd_empty(GD_TYPE(DICTIONARY));
    gd_set(route, "status", gd_int(info->status));
    gd_set(route, "length", gd_float(info->length));
    gd_set(route, "end", gd_vector(sim->space, info->end));
    gd_set(route, "points", gd_lower(sim->space, positions_of(points, count)));
    gd_set(route, "moves", moves);
    gd_set(route, "links", links);
    return route;
}

static gd_value find_route(void *self, const gd_value *arguments) {
    const cai_vec3 from = gd_to_vector3(arguments[0]);
    const cai_vec3 to = gd_to_vector3(arguments[1]);
    cai_route_query query;
    if (!prepare_query(self, arguments[2], arguments[3], &query)) {
        return GD_NIL;
    }
    cai_route_info info = {.struct_size = sizeof info};
    cai_route_point *points = NULL;
    uint32_t capacity = 0;
    uint32_t count = FIRST_CAPACITY;
    while (count > capacity) {
        capacity = count;
        points = gd_scratch(capacity * sizeof *points);
        if (!member_check(self, cai_route_find(library_of(self), &query, &from, &to, &info, points,
                                               sizeof *points, capacity, &count))) {
            return GD_NIL;
        }
    }
    return describe_route(((member *)self)->simulation, &info, points, count);
}

static gd_value get_random_point(void *self, const gd_value *arguments) {
    const cai_vec3 from = gd_to_vector3(arguments[0]);
    cai_route_query query;
    cai_route_info info = {.struct_size = sizeof info};
    if (prepare_query(self, arguments[3], gd_int(0), &query)) {
        member_check(self,
                     cai_route_random_point(library_of(self), &query, &from, (float)gd_to_float(arguments[1]),
                                            (uint32_t)gd_to_int(arguments[2]), &info));
    }
    return gd_vector3(info.status == CAI_ROUTE_COMPLETE ? info.end : from);
}

static gd_value learn_routes(void *self, const gd_value *arguments) {
    const cai_vec3 from = gd_to_vector3(arguments[0]);
    cai_route_query query;
    uint32_t status = CAI_ROUTE_NONE;
    if (prepare_query(self, arguments[2], arguments[3], &query)) {
        member_check(self, cai_route_learn(library_of(self), &query, &from, (float)gd_to_float(arguments[1]),
                                           &status));
    }
    return gd_int(status);
}

static gd_value save_route_map(void *self, const gd_value *arguments) {
    (void)arguments;
    uint64_t size = 0;
    if (!running_simulation(self) ||
        !member_check(self, cai_route_map_save(library_of(self), NULL, 0, &size))) {
        return GD_NIL;
    }
    const gd_value bytes = gd_packed(GD_TYPE(PACKED_BYTE_ARRAY), size);
    member_check(self, cai_route_map_save(library_of(self), gd_elements(bytes), size, &size));
    return bytes;
}

static gd_value load_route_map(void *self, const gd_value *arguments) {
    if (!running_simulation(self)) {
        return gd_int(ERR_UNCONFIGURED);
    }
    return gd_int(error_of_load(
        self, cai_route_map_load(library_of(self), gd_elements(arguments[0]), gd_size(arguments[0]))));
}

static gd_value clear_route_map(void *self, const gd_value *arguments) {
    (void)arguments;
    if (running_simulation(self)) {
        member_check(self, cai_route_map_clear(library_of(self)));
    }
    return GD_NIL;
}

#define ASKER                                                                                                \
    { "creature", GD_TYPE(OBJECT), "Node3D", .optional = true }

const gd_method route_methods[] = {
    {"find_route", find_route,
     "The way between two global points, for the size, mask and layers of a [param creature] or swarm, or "
     "else "
     "the defaults. Creatures need no such call.\nThe keys are [code]status[/code] (an [enum RouteStatus]), "
     "[code]length[/code], [code]end[/code] (the nearest point to [param to] that can be reached) and "
     "[code]points[/code]. For each point, [code]moves[/code] has the [enum Move] that reaches it, and "
     "[code]links[/code] that move's [CreatureRouteLink3D] or [code]null[/code].\nThe status is [constant "
     "ROUTE_PENDING] in a scene's first two physics frames, and once about [param max_rays] are cast: 0 for "
     "no "
     "limit, or at least 64.",
     PLAIN(NULL, DICTIONARY),
     .arguments = {PLAIN("from", VECTOR3), PLAIN("to", VECTOR3), ASKER, OPTIONAL("max_rays", INT, 0)}},
    {"get_random_point", get_random_point,
     "A point within [param reach] of walking from a global point, chosen by [param seed]. If none is known, "
     "[param from]. See [method find_route].",
     PLAIN(NULL, VECTOR3),
     .arguments = {PLAIN("from", VECTOR3), PLAIN("reach", FLOAT), PLAIN("seed", INT), ASKER}},
    {"learn_routes", learn_routes,
     "Learns all within [param reach] of walking from a global point ahead of need, as behind a loading "
     "screen. "
     "Call it again while it is [constant ROUTE_PENDING]. See [method find_route].",
     CHOICE(NULL, route_status_enum),
     .arguments = {PLAIN("from", VECTOR3), PLAIN("reach", FLOAT), ASKER, OPTIONAL("max_rays", INT, 0)}},
    {"save_route_map", save_route_map, "All that has been learned of the level, for [method load_route_map].",
     .result = PLAIN(NULL, PACKED_BYTE_ARRAY)},
    {"load_route_map", load_route_map,
     "Replaces all that has been learned. A damaged map is refused with the cause, and changes nothing.",
     CHOICE(NULL, error_enum), .arguments = {PLAIN("map", PACKED_BYTE_ARRAY)}},
    {"clear_route_map", clear_route_map, .help = "Forgets all that has been learned, and frees its memory."},
    {0},
};
