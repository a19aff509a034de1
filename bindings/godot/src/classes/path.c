/* CreaturePath3D. */
#include "classes/path_graph.h"

#include <stb_ds.h>

typedef struct path_node {
    member member;
    cai_path_desc desc;
    gd_id target, herd, start_point, exit_point;
    gd_value level_events;
    uint32_t chain;
    path_graph graph;
    bool graph_unsent;
    bool indices_stale;
    cai_vec3 *sent_positions;
} path_node;

/* The graph as the children are now. */
static const path_graph *graph_of(path_node *path) {
    if (update_graph(&path->graph, &path->member.instance, path->chain)) {
        path->graph_unsent = path->indices_stale = true;
    }
    if (path->indices_stale) {
        const uint32_t start = point_index(&path->graph, path->start_point);
        const uint32_t exit = point_index(&path->graph, path->exit_point);
        path->indices_stale = false;
        path->desc.level_events = event_bits(&path->graph, path->level_events);
        path->desc.start_node = start == CAI_NO_INDEX ? 0 : start;
        path->desc.exit_node = exit == CAI_NO_INDEX ? path->graph.last_of_trunk : exit;
    }
    return &path->graph;
}

static cai_result send_links(path_node *path, cai_path handle) {
    cai_world *world = path->member.simulation->world;
    const path_graph *graph = &path->graph;
    const uint32_t points = (uint32_t)arrlenu(graph->points);
    const uint32_t links = (uint32_t)arrlenu(graph->links);
    uint32_t held_points = 0;
    uint32_t held_links = 0;
    cai_link *held = gd_scratch(links * sizeof *held);
    cai_path_get_nodes(world, handle, path->sent_positions, points, &held_points);
    cai_path_get_links(world, handle, held, links, &held_links);
    if (held_points == points && held_links == links && !differ(held, graph->links, links * sizeof *held)) {
        return CAI_OK;
    }
    /* The former start and exit may be gone. */
    cai_path_desc desc = {.struct_size = sizeof desc};
    cai_path_get_desc(world, handle, &desc);
    desc.start_node = desc.exit_node = 0;
    cai_path_set_desc(world, handle, &desc);
    return cai_path_set_graph(world, handle, graph->positions, points, graph->links, links);
}

static cai_result send_graph(path_node *path, cai_path handle) {
    const uint32_t points = (uint32_t)arrlenu(path->graph.points);
    cai_result result = CAI_OK;
    if (path->graph_unsent) {
        path->graph_unsent = false;
        arrsetlen(path->sent_positions, points);
        memset(path->sent_positions, 0xFF, points * sizeof(cai_vec3));
        result = send_links(path, handle);
        if (path->graph.problem) {
            gd_report_warning(path, gd_spell(space_of(path), path->graph.problem));
        }
    }
    if (result == CAI_OK && differ(path->sent_positions, path->graph.positions, points * sizeof(cai_vec3))) {
        memcpy(path->sent_positions, path->graph.positions, points * sizeof(cai_vec3));
        result =
            cai_path_move_nodes(path->member.simulation->world, handle, 0, path->graph.positions, points);
    }
    return result;
}

static cai_result sync(member *self) {
    path_node *path = (path_node *)self;
    simulation *sim = self->simulation;
    const path_graph *graph = graph_of(path);
    if (arrlenu(graph->points) == 0 || (arrlenu(graph->points) > 1 && arrlenu(graph->links) == 0)) {
        member_keep_objects(self, 0);
        return CAI_OK;
    }
    cai_path_desc desc = path->desc;
    desc.user_data = user_data_of(self, 0);
    desc.target = actor_of(sim, path->target);
    desc.herd.id = member_id(member_of_node(sim, gd_find(path->herd)));
    cai_path handle = {arrlenu(self->ids) > 0 ? self->ids[0] : 0};
    if (!handle.id) {
        cai_result result =
            cai_path_create(sim->world, &desc, graph->positions, (uint32_t)arrlenu(graph->points),
                            graph->links, (uint32_t)arrlenu(graph->links), &handle);
        if (result != CAI_OK) {
            return result;
        }
        arrput(self->ids, handle.id);
        sim->leaders_changed = path->graph_unsent = true;
    }
    cai_result result = send_graph(path, handle);
    cai_path_desc held = {.struct_size = sizeof held};
    cai_path_get_desc(sim->world, handle, &held);
    return result == CAI_OK && differ(&held, &desc, sizeof desc)
               ? cai_path_set_desc(sim->world, handle, &desc)
               : result;
}

static void adopt(member *self) {
    cai_path_desc saved = {.struct_size = sizeof saved};
    cai_path_get_desc(self->simulation->world, (cai_path){self->ids[0]}, &saved);
    adopt_target(self->simulation, ((path_node *)self)->target, saved.target);
    ((path_node *)self)->graph_unsent = true;
}

void path_link_changed(gd_object link) {
    path_node *path = gd_instance_of(gd_parent(link), &path_class);
    if (path) {
        path->graph.is_current = false;
        gd_announce_change(path);
    }
}

static const char *changed(void *self, const gd_property *property) {
    path_node *path = self;
    path->indices_stale = true;
    path->graph.is_current &= property->offset != offsetof(path_node, chain);
    return member_changed(self, property);
}

static void notify(void *self, int32_t notification) {
    member_notify(self, notification);
    if (notification == GD_CHILD_ORDER_CHANGED || notification == GD_ENTER_TREE) {
        ((path_node *)self)->graph.is_current = false;
        gd_announce_change(self);
    }
}

static gd_value is_level_event_on(void *self, const gd_value *arguments) {
    const gd_value events = ((path_node *)self)->level_events;
    return gd_bool(gd_to_bool(GD_CALL(events, "has", arguments[0])));
}

static gd_value set_level_event(void *self, const gd_value *arguments) {
    path_node *path = self;
    const gd_value name = arguments[0];
    if (path->member.present && !gd_to_bool(GD_CALL(graph_of(path)->event_names, "has", name))) {
        gd_report_warning(self,
                          gd_format("none of its links needs the level event \"%s\"", gd_to_text(name)));
    }
    for (int64_t at; (at = gd_to_int(GD_CALL(path->level_events, "find", name))) >= 0;) {
        GD_CALL(path->level_events, "remove_at", gd_int(at));
    }
    if (gd_to_bool(arguments[1])) {
        GD_CALL(path->level_events, "append", name);
    }
    path->indices_stale = path->member.stale = true;
    return GD_NIL;
}

static gd_value get_points(void *self, const gd_value *arguments) {
    (void)arguments;
    const path_graph *graph = graph_of(self);
    gd_value markers = gd_array_of(gd_spell(space_of(self), "Marker3D"));
    for (size_t i = 0; i < arrlenu(graph->points); i++) {
        GD_CALL(markers, "append", gd_ref(gd_find(graph->points[i].marker)));
    }
    return markers;
}

static gd_value get_links(void *self, const gd_value *arguments) {
    (void)arguments;
    const path_graph *graph = graph_of(self);
    const uint64_t events = ((path_node *)self)->desc.level_events;
    gd_value links = gd_array_of("Dictionary");
    for (size_t i = 0; i < arrlenu(graph->links); i++) {
        const cai_link *link = &graph->links[i];
        gd_value record = gd_empty(GD_TYPE(DICTIONARY));
        gd_set(record, "from", gd_ref(gd_find(graph->points[link->from].marker)));
        gd_set(record, "to", gd_ref(gd_find(graph->points[link->to].marker)));
        gd_set(record, "gated", gd_bool(link->needs_on || link->needs_off));
        gd_set(record, "open", gd_bool(!(link->needs_on & ~events) && !(link->needs_off & events)));
        GD_CALL(links, "append", record);
    }
    return links;
}

static gd_value project(void *self, const gd_value *arguments) {
    member *path = self;
    const cai_vec3 point = gd_to_vector3(arguments[0]);
    cai_projection projection = {.struct_size = sizeof projection};
    gd_value record = gd_empty(GD_TYPE(DICTIONARY));
    path->stale = true;
    if (member_is_running(path) && member_id(path) &&
        member_check(
            path, cai_path_project(path->simulation->world, (cai_path){path->ids[0]}, &point, &projection))) {
        gd_set(record, "link", gd_int((int32_t)projection.link));
        gd_set(record, "fraction", gd_float(projection.fraction));
        gd_set(record, "distance", gd_float(projection.distance));
        gd_set(record, "point", gd_vector(space_of(self), projection.point));
    }
    return record;
}

static const char *warning(void *self) {
    path_node *path = self;
    const path_graph *graph = graph_of(path);
    if (arrlenu(graph->points) == 0) {
        return "A path needs points. Add Marker3D children{, on the floor|}.";
    }
    if ((gd_find(path->start_point) && point_index(graph, path->start_point) == CAI_NO_INDEX) ||
        (gd_find(path->exit_point) && point_index(graph, path->exit_point) == CAI_NO_INDEX)) {
        return "Start Point and Exit Point must be points of this path.";
    }
    return gd_find(path->target)
               ? graph->problem
               : "Its followers will stand still. Set Target to the node that they should follow.";
}

static void create(void *self) {
    path_node *path = self;
    path->desc = defaults_of(self)->path;
    path->chain = 1;
    gd_keep(&path->level_events, gd_empty(GD_TYPE(PACKED_STRING_ARRAY)));
}

static void destroy(void *self) {
    path_node *path = self;
    member_destroy(self);
    free_graph(&path->graph);
    arrfree(path->sent_positions);
}

#define FIELD(name, field) #name, field, offsetof(path_node, name)
#define SETTING(name, field) #name, field, offsetof(path_node, desc.name)

static const gd_property properties[] = {
    {FIELD(target, GD_NODE),
     "Whom followers keep company. Without one, they stand. See also [CreatureActor3D].",
     .class_name = "Node3D"},
    {FIELD(herd, GD_NODE), "The herd that followers join at the exit. Without one, they stop there.",
     .class_name = "CreatureHerd3D"},
    {SETTING(solved, GD_SWITCH), .help = "Whether followers whose target is out of reach leave by the exit, "
                                         "rather than go back to the start."},
    {FIELD(level_events, GD_NAMES),
     .help = "Names of the level events that are on. See [CreaturePathLink] and [method set_level_event]."},
    {FIELD(chain, GD_SWITCH),
     "Whether each point is linked to the one before it. Turn it off to make every link a "
     "[CreaturePathLink].",
     .group = "Points"},
    {FIELD(start_point, GD_NODE), "The followers' home. If empty, the first point.",
     .class_name = "Marker3D"},
    {FIELD(exit_point, GD_NODE), "The way out. If empty, the last point that is a direct child.",
     .class_name = "Marker3D"},
    {SETTING(safe_offset, GD_NUMBER), "How far along the path a follower keeps from the target.", 0, 1000,
     .unit = "m", .group = "Following"},
    {SETTING(queue_gap, GD_NUMBER), "Between the bodies of followers that queue.", 0, 100, .unit = "m"},
    {SETTING(reach, GD_NUMBER), "A target further than this from the usable path is out of reach.", 0.1,
     CAI_MAX_COORDINATE, .unit = "m"},
    {SETTING(end_margin, GD_NUMBER), "A target this far past an end of the usable path is out of reach.", 0,
     CAI_MAX_COORDINATE, .unit = "m"},
    {SETTING(hysteresis, GD_NUMBER), "How far inside those two limits the target must come back.", 0, 1000,
     .unit = "m"},
    {0},
};

static const gd_method methods[] = {
    {"set_level_event", set_level_event,
     "Switches a level event, which opens or closes the links that name it.",
     .arguments = {PLAIN("name", STRING), OPTIONAL("on", BOOL, 1)}},
    {"is_level_event_on", is_level_event_on, "Whether this name is among the [member level_events].",
     PLAIN(NULL, BOOL), .arguments = {PLAIN("name", STRING)}},
    {"get_points", get_points, "The path's points, in the order of the scene tree.",
     .result = {.type = GD_TYPE(ARRAY), .class_name = "Marker3D"}},
    {"get_links", get_links,
     "Each link, with the keys [code]from[/code] and [code]to[/code] (points), [code]gated[/code] and "
     "[code]open[/code]. Elsewhere a link is named by its index in this array.",
     .result = {.type = GD_TYPE(ARRAY), .class_name = "Dictionary"}},
    {"project", project,
     "The nearest place to a global point on the links that are open from the start. The keys are "
     "[code]point[/code], [code]distance[/code], [code]link[/code] (-1 if none is open) and "
     "[code]fraction[/code] along that link. It is empty if the path has no points.",
     PLAIN(NULL, DICTIONARY), .arguments = {PLAIN("point", VECTOR3)}},
    {0},
};

static const gd_method signals[] = {
    {"creature_released",
     .help = "A follower left by the exit. It is a [Creature3D], or a creature of a [CreatureSwarm3D].",
     .arguments = {NODE("creature", "Node3D")}},
    {0},
};

static const member_traits traits = {
    .kind = CAI_KIND_PATH, .sync = sync, .before_tick = sync_always, .adopt = adopt};

const gd_class path_class = {
    .name = "CreaturePath3D",
    .parent = "Node3D",
    .brief = "The ways along which followers keep a target company.",
    .help = "Its points are its [Marker3D] children, each linked to the one before. Markers under a marker "
            "are a branch from that point. A [CreaturePathLink] child adds a link, or makes one depend on "
            "level events. Points may move while the game runs.\nName this node in the [member "
            "Creature3D.path] of each follower.",
    .size = sizeof(path_node),
    .properties = {properties},
    .methods = {methods},
    .signals = signals,
    .traits = &traits,
    .create = create,
    .destroy = destroy,
    .notify = notify,
    .changed = changed,
    .warning = warning,
};
