/* CreatureWorld3D. */
#include "classes/classes.h"
#include "classes/debug_lines.h"
#include "simulation/saving.h"
#include "simulation/tick.h"

enum {
    LEAST_RAY_BUDGET = 32,
    MAX_TIME_SCALE = 10000
};

/* After the game's own nodes, so that creatures see where targets have moved in the same frame. */
enum {
    PHYSICS_PRIORITY = 100
};

enum shape_casts {
    SHAPE_CASTS_AUTO,
    SHAPE_CASTS_ALWAYS,
    SHAPE_CASTS_NEVER
};

typedef struct world_node {
    member member;
    cai_world_desc desc;
    uint32_t collision_mask;
    uint32_t shape_casts;
    uint32_t debug_draw;
    gd_value debug_mesh;
} world_node;

static bool is_driver(const member *self) {
    return self->simulation && self->simulation->driver == self;
}

static cai_result sync(member *self) {
    const world_node *node = (world_node *)self;
    cai_world_desc desc = node->desc;
    desc.raycast_user = desc.shape_cast_user = self->simulation;
    const bool sweeps = node->shape_casts == SHAPE_CASTS_AUTO ? self->simulation->level.has_thin_parts
                                                              : node->shape_casts == SHAPE_CASTS_ALWAYS;
    desc.shape_cast = sweeps ? cast_shape : NULL;
    if (!is_driver(self)) {
        return CAI_OK;
    }
    const uint32_t steps = desc.max_steps_per_tick * self->simulation->step_factor;
    desc.max_steps_per_tick = steps < CAI_MAX_STEPS_PER_TICK ? steps : CAI_MAX_STEPS_PER_TICK;
    self->simulation->rays.world_mask = node->collision_mask;
    desc.record_rays = (node->debug_draw & CAI_DEBUG_RAYS) != 0;
    return cai_world_set_desc(self->simulation->world, &desc);
}

static void adopt(member *self) {
    cai_world_get_desc(self->simulation->world, &((world_node *)self)->desc);
    self->stale = true;
}

static const char *changed(void *self, const gd_property *property) {
    (void)property;
    const uint32_t budget = ((world_node *)self)->desc.ray_budget;
    if (budget > 0 && budget < LEAST_RAY_BUDGET) {
        return "it must be 0, or at least 32";
    }
    if (is_driver(self)) {
        member_check(self, sync(self));
    }
    return NULL;
}

static void tick(world_node *world) {
    member *self = &world->member;
    const double seconds =
        gd_to_float(gd_ask(gd_ref(self->instance.object), "get_physics_process_delta_time"));
    const float time_scale = (float)gd_to_float(gd_ask(gd_singleton("Engine"), "get_time_scale"));
    simulation_set_step_factor(self->simulation, (uint32_t)ceilf(clamp(time_scale, 1, MAX_TIME_SCALE)));
    prepare_rays(self->simulation);
    simulation_tick(self->simulation, (float)seconds);
    if (world->debug_draw && !gd_to_id(world->debug_mesh)) {
        gd_keep(&world->debug_mesh, add_debug_mesh(space_of(self), self->instance.object));
    }
    if (gd_to_id(world->debug_mesh)) {
        fill_debug_mesh(world->debug_mesh, self->simulation->world, world->debug_draw);
    }
}

/* The internal notification leaves _physics_process() to the user's script. */
static void notify(void *self, int32_t notification) {
    member *node = self;
    member_notify(self, notification);
    if (notification == GD_ENTER_TREE && node->present) {
        simulation_offer_driver(node);
        GD_CALL(gd_ref(node->instance.object), "set_physics_process_internal", gd_bool(true));
    } else if (notification == GD_INTERNAL_PHYSICS_PROCESS && node->present) {
        simulation_offer_driver(node);
        if (is_driver(node)) {
            tick(self);
        }
    }
}

static gd_value announce_change(void *self, const gd_value *arguments) {
    simulation *sim = running_simulation(self);
    const gd_box box = gd_to_box(arguments[0]);
    if (sim && member_check(self, cai_world_announce_change(sim->world, &box.low, &box.high))) {
        level_announce(sim, box);
    }
    return GD_NIL;
}

static gd_value shift_origin(void *self, const gd_value *arguments) {
    simulation *sim = running_simulation(self);
    const cai_vec3 offset = gd_to_vector3(arguments[0]);
    if (sim) {
        simulation_set_step_factor(sim, 1);
    }
    if (sim && member_check(self, cai_world_shift_origin(sim->world, &offset))) {
        simulation_displace(sim);
        adopt(sim->driver); /* The kill height has moved too. */
    }
    return GD_NIL;
}

static gd_value save_state(void *self, const gd_value *arguments) {
    (void)arguments;
    simulation *sim = running_simulation(self);
    return sim ? simulation_save(sim) : GD_NIL;
}

static gd_value load_state(void *self, const gd_value *arguments) {
    simulation *sim = running_simulation(self);
    return gd_int(sim ? simulation_load(sim, arguments[0]) : ERR_UNCONFIGURED);
}

static gd_value make_any_noise(void *self, const gd_value *arguments) {
    cai_noise_desc noise = defaults_of(self)->noise;
    noise.position = gd_to_vector3(arguments[0]);
    noise.layers = (uint32_t)gd_to_int(arguments[2]);
    if (running_simulation(self)) {
        make_noise(self, noise, arguments[1]);
    }
    return GD_NIL;
}

static gd_value find_creatures(void *self, const gd_value *arguments) {
    simulation *sim = running_simulation(self);
    const gd_value records = gd_array_of("Dictionary");
    const cai_vec3 point = gd_to_vector3(arguments[0]);
    const float radius = (float)gd_to_float(arguments[1]);
    const uint32_t layers = (uint32_t)gd_to_int(arguments[2]);
    uint32_t count = 0;
    if (!sim ||
        !member_check(self, cai_world_find_creatures(sim->world, &point, radius, layers, NULL, 0, &count))) {
        return records;
    }
    cai_creature *found = gd_scratch(count * sizeof *found);
    cai_world_find_creatures(sim->world, &point, radius, layers, found, count, NULL);
    for (uint32_t i = 0; i < count; i++) {
        cai_pose pose = {0};
        cai_creature_get_pose(sim->world, found[i], &pose);
        const member *owner = member_of_object(sim, found[i].id, pose.user_data);
        if (owner) {
            const gd_value record = gd_empty(GD_TYPE(DICTIONARY));
            gd_set(record, "creature", gd_ref(owner->instance.object));
            gd_set(record, "index", gd_int(index_in(pose.user_data)));
            gd_set(record, "position", gd_vector(sim->space, pose.position));
            GD_CALL(records, "append", record);
        }
    }
    return records;
}

static gd_value get_state_hash(void *self, const gd_value *arguments) {
    (void)arguments;
    const simulation *sim = running_simulation(self);
    uint64_t hash = 0;
    if (sim) {
        cai_world_get_hash(sim->world, &hash);
    }
    return gd_int((int64_t)hash);
}

static gd_value get_stats(void *self, const gd_value *arguments) {
    (void)arguments;
    const simulation *sim = running_simulation(self);
    cai_stats stats = {.struct_size = sizeof stats};
    if (sim) {
        cai_world_get_stats(sim->world, &stats);
    }
#define COUNTER(name)                                                                                        \
    { #name, (int64_t)stats.name }
    const struct {
        const char *name;
        int64_t value;
    } counters[] = {COUNTER(creatures),
                    COUNTER(resting_creatures),
                    COUNTER(bytes),
                    COUNTER(steps),
                    COUNTER(dropped_steps),
                    COUNTER(wall_rays),
                    COUNTER(ground_rays),
                    COUNTER(steer_rays),
                    COUNTER(herd_rays),
                    COUNTER(route_rays),
                    COUNTER(sight_rays),
                    COUNTER(deferred_rays),
                    COUNTER(unavailable_answers),
                    COUNTER(invalid_answers),
                    COUNTER(neighbour_overflows),
                    COUNTER(zone_overflows)};
    gd_value record = gd_empty(GD_TYPE(DICTIONARY));
    for (size_t i = 0; i < GD_COUNT(counters); i++) {
        gd_set(record, counters[i].name, gd_int(counters[i].value));
    }
    return record;
}

static const char *warning(void *self) {
    return ((world_node *)self)->collision_mask
               ? NULL
               : "With an empty Collision Mask, creatures see no walls{ and no floor|}.";
}

static void create(void *self) {
    world_node *world = self;
    world->desc = world_desc_in(space_of(self));
    world->collision_mask = 1;
    gd_set(gd_ref(world->member.instance.object), "process_physics_priority", gd_int(PHYSICS_PRIORITY));
}

static void destroy(void *self) {
    member_destroy(self);
    gd_keep(&((world_node *)self)->debug_mesh, GD_NIL);
}

static const gd_constant debug_layers[] = {
    {"BODIES", CAI_DEBUG_BODIES, "Outlines and headings of creatures and actors."},
    {"RAYS", CAI_DEBUG_RAYS, "The rays of the last physics frame."},
    {"WALLS", CAI_DEBUG_WALLS, "The walls and ledges that each creature remembers."},
    {"LINKS", CAI_DEBUG_LINKS, "The points of paths, and their open and closed links."},
    {"SAFE_SPOTS", CAI_DEBUG_SAFE_SPOTS, "The spots beside the target that followers make for."},
    {"PLACES", CAI_DEBUG_PLACES, "The centres, trails and places of herds."},
    {"ZONES", CAI_DEBUG_ZONES, "Outlines of zones."},
    {"ROUTE_MAP", CAI_DEBUG_ROUTE_MAP, "What has been learned of where creatures can go."},
    {"ROUTES", CAI_DEBUG_ROUTES, "The route that each creature follows."},
    {"SENSES", CAI_DEBUG_SENSES, "Cones of sight, and last known places."},
    {0},
};
static const gd_enum debug_enum = {"CreatureWorld3D", "DebugDraw", "DEBUG_", true, .constants = debug_layers};

static const gd_constant shape_cast_modes[] = {
    {"AUTO", SHAPE_CASTS_AUTO,
     "While the level has a {post, wire or rail of under 10 cm|post of under a third of the default radius} "
     "as a shape of its own."},
    {"ALWAYS", SHAPE_CASTS_ALWAYS,
     "For thin parts that are within {meshes or a [GridMap]|polygons or tiles}."},
    {"NEVER", SHAPE_CASTS_NEVER, "Rays alone."},
    {0},
};
static const gd_enum shape_cast_enum = {"CreatureWorld3D", "ShapeCasts", "SHAPE_CASTS_", false,
                                        .constants = shape_cast_modes};

#define FIELD(name, field) #name, field, offsetof(world_node, name)
#define SETTING(name, field) #name, field, offsetof(world_node, desc.name)

static const gd_property properties[] = {
    {SETTING(seed, GD_LONG),
     .help = "Seeds the creatures that start from now on. The same seed and scene give the same run."},
    {FIELD(collision_mask, GD_MASK),
     .help = "The physics layers that are the level. Keep traps off them, and creatures walk in."},
    {SETTING(flat, GD_SWITCH),
     .help = "While on, creatures do not look for the floor, and each keeps its "
             "height. That saves rays in a level without slopes or ledges.",
     .only = GD_3D},
    {FIELD(shape_casts, GD_CHOICE),
     "When bodies sweep their shape ahead, so that nothing is too thin to stop them. That costs more than "
     "rays.",
     .choices = &shape_cast_enum},
    {FIELD(debug_draw, GD_CHOICE), "What to draw over the running game.", .choices = &debug_enum},
    {SETTING(has_kill_height, GD_SWITCH), .help = "Whether [member kill_height] applies.", .only = GD_3D},
    {SETTING(kill_height, GD_NUMBER),
     "A creature that falls below this emits [signal Creature3D.fell_out_of_world].", -CAI_MAX_COORDINATE,
     CAI_MAX_COORDINATE, .unit = "m", .only = GD_3D},
    {SETTING(ray_budget, GD_INTEGER),
     "Most rays in one step: 0 for no limit, or at least 32. Creatures take turns, and one that gets no ray "
     "slows down.",
     .max = INT32_MAX, .group = "Cost"},
    {SETTING(route_ray_budget, GD_INTEGER),
     "Most rays in one step for learning routes, for each 500 creatures that use them.", 64, .max = 1000000},
    {SETTING(route_kilobytes, GD_INTEGER), "Most memory for what is learned of routes.", 1024,
     .max = 4000000},
    {SETTING(step_rate, GD_NUMBER),
     "Fixed steps per second. At any other physics rate, poses are interpolated.", 10, 240, .unit = "Hz"},
    {SETTING(max_steps_per_tick, GD_INTEGER),
     "A physics frame that needs more steps drops the rest of its time. It grows with [member "
     "Engine.time_scale].",
     1, .max = CAI_MAX_STEPS_PER_TICK},
    {0},
};

static const gd_method methods[] = {
    {"announce_change", announce_change,
     "Says that the level changed inside a global {box|rectangle}, so that creatures near it look again at "
     "once. Changes to nodes are noticed without it. It is for colliders made through [PhysicsServer3D], and "
     "for edits to the points of a shape.",
     .arguments = {PLAIN("region", AABB)}},
    {"shift_origin", shift_origin,
     "Adds [param offset] to all that creatures know. Call it in the frame in which you move the level, its "
     "targets, paths and zones by as much.",
     .arguments = {PLAIN("offset", VECTOR3)}},
    {"save_state", save_state,
     "The state of all creatures, paths, herds and zones, for [method FileAccess.store_var] or [method "
     "@GlobalScope.var_to_bytes]. The keys of its [code]nodes[/code] entry are the paths of the nodes in it.",
     .result = PLAIN(NULL, DICTIONARY)},
    {"load_state", load_state,
     "Goes back to a state from [method save_state], also after the scene was reloaded. Nodes are matched by "
     "their paths: saved ones that are missing are dropped, and those that were not saved start afresh. Put "
     "targets and moved zones back first.\nA damaged or newer state is refused with the cause, and changes "
     "nothing.",
     CHOICE(NULL, error_enum), .arguments = {PLAIN("state", DICTIONARY)}},
    {"make_noise", make_any_noise,
     "Makes a noise at a global point, for species that attend to any of [param layers]. It carries [param "
     "reach] through any wall, or with 0, a default distance.",
     .arguments = {PLAIN("point", VECTOR3), OPTIONAL("reach", FLOAT, 0),
                   OPTIONAL("layers", INT, UINT32_MAX)}},
    {"find_creatures",
     find_creatures,
     "The creatures on any of [param layers] near a global point, nearest first. The keys are "
     "[code]creature[/code] (a node), its [code]index[/code] in a swarm, and [code]position[/code].",
     {.type = GD_TYPE(ARRAY), .class_name = "Dictionary"},
     .arguments = {PLAIN("point", VECTOR3), PLAIN("radius", FLOAT), OPTIONAL("layers", INT, UINT32_MAX)}},
    {"get_state_hash", get_state_hash,
     "A hash of all that decides the creatures' future, to compare two runs.", .result = PLAIN(NULL, INT)},
    {"get_stats", get_stats,
     "Counters by name: creatures, memory, steps, rays by purpose, and limits that were hit.",
     .result = PLAIN(NULL, DICTIONARY)},
    {0},
};

static const gd_method signals[] = {
    {"creature_event",
     .help = "Something happened to any creature. The keys are [code]type[/code] (an [enum Event]), "
             "[code]value[/code] (the number that the creature's own signal carries), [code]step[/code], "
             "[code]position[/code], [code]creature[/code], its [code]index[/code] in a swarm, and the nodes "
             "[code]zone[/code], [code]path[/code], [code]herd[/code], [code]link[/code], "
             "[code]collider[/code] and "
             "[code]subject[/code]. A node that is gone or not "
             "concerned is [code]null[/code].",
     .arguments = {PLAIN("event", DICTIONARY)}},
    {0},
};

static const member_traits traits = {.kind = CAI_KIND_NONE, .sync = sync, .adopt = adopt};

const gd_class world_class = {
    .name = "CreatureWorld3D",
    .parent = "Node3D",
    .brief = "Moves all creatures of a scene, once in each physics frame.",
    .help = "A scene without one gets one by itself: see [method Creature3D.get_creature_world]. Place one "
            "anywhere to choose its settings. It serves all creatures in its [World3D], and if there are "
            "several, the first does.\nA creature pauses when it or this node does. All follow [member "
            "Engine.time_scale].",
    .size = sizeof(world_node),
    .properties = {properties},
    .methods = {methods, route_methods},
    .signals = signals,
    .enums = (const gd_enum *const[]){&shape_cast_enum, &debug_enum, &event_enum, &route_status_enum,
                                      &move_enum, NULL},
    .traits = &traits,
    .create = create,
    .destroy = destroy,
    .notify = notify,
    .changed = changed,
    .warning = warning,
};
