#include "api/path.h"

#include "behaviour/follower/follower.h"
#include "level/path_search.h"
#include "world/creatures.h"
#include "world/targets.h"

#include <stdio.h>

#define FIRST_PROJECTION_SIZE 28

#define FIELD(...) CAI_FIELD(cai_path_desc, __VA_ARGS__)
static const cai_field fields[] = {
    FIELD(solved, WHOLE, 0, 1, 0),
    FIELD(user_data, WIDE, 0, 0, 0),
    FIELD(target, HANDLE, 0, CAI_KIND_ACTOR, 0),
    FIELD(herd, HANDLE, 0, CAI_KIND_HERD, 0),
    FIELD(level_events, WIDE, 0, 0, 0),
    FIELD(start_node, WHOLE, 0, CAI_MAX_PATH_NODES - 1, 0),
    FIELD(exit_node, WHOLE, 0, CAI_ANY_BITS, CAI_ANY_BITS),
    FIELD(safe_offset, LENGTH, 0, 1000, 2),
    FIELD(queue_gap, LENGTH, 0, 100, 0.4),
    FIELD(reach, LENGTH, 0.1, 100000, 8),
    FIELD(end_margin, LENGTH, 0, 100000, 3),
    FIELD(hysteresis, LENGTH, 0, 1000, 1),
    FIELD(reserved, WHOLE, 0, 0, 0),
};
const cai_layout cai_path_layout = CAI_LAYOUT(cai_path_desc, 72, fields);

#define ENTER_PATH(world, path)                                                                              \
    CAI_ENTER(world);                                                                                        \
    CAI_TRY(cai_check_handle(world, "path", (path).id, CAI_KIND_PATH))

typedef struct given_graph {
    const cai_vec3 *nodes;
    uint32_t node_count;
    const cai_link *links;
    uint32_t link_count;
} given_graph;

static cai_path_state *state_of(cai_world *world, cai_path path) {
    return &world->sim.paths.items[cai_slot_of(world, path.id)];
}

cai_result cai_path_desc_init(cai_world *world, cai_path_desc *desc, uint32_t size) {
    return cai_init_desc(world, &cai_path_layout, desc, size);
}

static cai_result check_ends(cai_world *world, const cai_path_desc *desc, uint32_t node_count) {
    CAI_TRY(cai_check_range(world, "cai_path_desc.start_node", desc->start_node, 0, node_count - 1));
    return desc->exit_node == CAI_NO_INDEX
               ? CAI_OK
               : cai_check_range(world, "cai_path_desc.exit_node", desc->exit_node, 0, node_count - 1);
}

static cai_result check_points(cai_world *world, const char *name, const cai_vec3 *points, uint32_t count) {
    CAI_TRY(cai_check_list(world, name, points, sizeof *points, sizeof *points, count));
    for (uint32_t i = 0; i < count; i++) {
        cai_point point = cai_point_from_host(&world->sim.bodies.frame, points[i]);
        if (!cai_is_within_world(point)) {
            char element[32];
            (void)snprintf(element, sizeof element, "%s[%u]", name, i);
            CAI_TRY(cai_read_point(world, element, &points[i], &point));
        }
    }
    return CAI_OK;
}

cai_result cai_check_wiring(cai_world *world, const cai_path_desc *desc, uint32_t node_count,
                            const cai_link *links, uint32_t link_count) {
    CAI_TRY(cai_check_list(world, "links", links, sizeof(cai_link), sizeof(cai_link), link_count));
    for (uint32_t i = 0; i < link_count; i++) {
        const cai_link *link = &links[i];
        if (link->from == link->to || cai_max_u32(link->from, link->to) >= node_count) {
            return cai_fail(world, CAI_ERROR_ARGUMENT,
                            "links[%u] is from %u to %u, and must join two different nodes below %u", i,
                            link->from, link->to, node_count);
        }
        if (link->needs_on & link->needs_off) {
            return cai_fail(
                world, CAI_ERROR_ARGUMENT,
                "links[%u] has a level event in both needs_on and needs_off, so it can never open", i);
        }
    }
    return check_ends(world, desc, node_count);
}

static cai_result check_graph(cai_world *world, const given_graph *graph, const cai_path_desc *desc) {
    if (graph->node_count > CAI_MAX_PATH_NODES || graph->link_count > CAI_MAX_PATH_LINKS) {
        return cai_fail(world, CAI_ERROR_LIMIT,
                        "node_count is %u and link_count %u, and must be at most %d and %d",
                        graph->node_count, graph->link_count, CAI_MAX_PATH_NODES, CAI_MAX_PATH_LINKS);
    }
    CAI_TRY(cai_check_range(world, "node_count", graph->node_count, 1, CAI_MAX_PATH_NODES));
    CAI_TRY(check_points(world, "nodes", graph->nodes, graph->node_count));
    return cai_check_wiring(world, desc, graph->node_count, graph->links, graph->link_count);
}

static void store_nodes(cai_world *world, cai_point *nodes, const cai_vec3 *given, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        nodes[i] = cai_point_from_host(&world->sim.bodies.frame, given[i]);
    }
}

// Gives a path that has none its nodes, links and chart.
static cai_result make_graph(cai_world *world, const given_graph *graph, cai_path_state *path) {
    uint32_t link_count = graph->links ? graph->link_count : graph->node_count - 1;
    bool made = CAI_EXTEND(&world->memory, path->nodes, graph->node_count) &&
                CAI_EXTEND(&world->memory, path->links, link_count);
    if (made) {
        store_nodes(world, path->nodes, graph->nodes, graph->node_count);
        for (uint32_t i = 0; i < link_count; i++) {
            path->links[i] = graph->links ? graph->links[i] : (cai_link){.from = i, .to = i + 1};
        }
        made = cai_chart_path(&world->memory, path);
    }
    if (!made) {
        cai_free_graph(path);
    }
    return cai_check_memory(world, made);
}

static void apply_desc(cai_world *world, cai_path_state *path, cai_path_desc desc) {
    if (desc.level_events != path->desc.level_events || desc.start_node != path->desc.start_node ||
        desc.exit_node != path->desc.exit_node) {
        cai_path_changed(path);
    }
    path->calm = false;
    path->desc = path->settings = desc;
    cai_convert_desc(&cai_path_layout, world->desc.units_per_metre, &path->settings);
}

cai_result cai_path_create(cai_world *world, const cai_path_desc *desc, const cai_vec3 *nodes,
                           uint32_t node_count, const cai_link *links, uint32_t link_count, cai_path *path) {
    CAI_ENTER(world);
    CAI_NEED(world, path);
    cai_paths *paths = &world->sim.paths;
    given_graph graph = {nodes, node_count, links, link_count};
    cai_path_desc read;
    CAI_TRY(cai_read_desc(world, &cai_path_layout, desc, &read));
    CAI_TRY(check_graph(world, &graph, &read));
    CAI_TRY(cai_check_count(world, &paths->pool, CAI_MAX_OBJECTS, "paths"));
    CAI_TRY(cai_check_memory(world,
                             cai_pool_reserve(&world->memory, &paths->pool) &&
                                 CAI_EXTEND(&world->memory, paths->items, cai_pool_next(&paths->pool) + 1)));
    cai_path_state made = {0};
    CAI_TRY(make_graph(world, &graph, &made));
    apply_desc(world, &made, read);
    path->id = cai_pool_add(&paths->pool, CAI_KIND_PATH);
    *state_of(world, *path) = made;
    cai_note_path_target(&world->sim, cai_slot_of(world, path->id));
    return CAI_OK;
}

cai_result cai_path_destroy(cai_world *world, cai_path path) {
    ENTER_PATH(world, path);
    cai_path_state *state = state_of(world, path);
    while (CAI_COUNT(state->rows) > 0) {
        cai_orphan_creature(&world->sim, arrlast(state->rows), CAI_NOTICE_PATH_GONE);
    }
    cai_free_path(state);
    cai_pool_remove(&world->sim.paths.pool, cai_slot_of(world, path.id));
    return CAI_OK;
}

cai_result cai_path_get_desc(cai_world *world, cai_path path, cai_path_desc *desc) {
    ENTER_PATH(world, path);
    cai_path_desc present = state_of(world, path)->desc;
    return cai_give_desc(world, &cai_path_layout, &present, desc);
}

cai_result cai_path_set_desc(cai_world *world, cai_path path, const cai_path_desc *desc) {
    ENTER_PATH(world, path);
    cai_path_state *state = state_of(world, path);
    cai_path_desc read;
    CAI_TRY(cai_read_desc(world, &cai_path_layout, desc, &read));
    CAI_TRY(check_ends(world, &read, CAI_COUNT(state->nodes)));
    apply_desc(world, state, read);
    cai_note_path_target(&world->sim, cai_slot_of(world, path.id));
    return CAI_OK;
}

cai_result cai_path_set_level_event(cai_world *world, cai_path path, uint32_t level_event, uint32_t on) {
    ENTER_PATH(world, path);
    CAI_TRY(cai_check_range(world, "level_event", level_event, 0, CAI_MAX_LEVEL_EVENTS - 1));
    CAI_TRY(cai_check_range(world, "on", on, 0, 1));
    cai_path_desc desc = state_of(world, path)->desc;
    desc.level_events = (desc.level_events & ~((uint64_t)1 << level_event)) | (uint64_t)on << level_event;
    apply_desc(world, state_of(world, path), desc);
    return CAI_OK;
}

cai_result cai_path_set_solved(cai_world *world, cai_path path, uint32_t solved) {
    ENTER_PATH(world, path);
    CAI_TRY(cai_check_range(world, "solved", solved, 0, 1));
    cai_path_desc desc = state_of(world, path)->desc;
    desc.solved = solved;
    apply_desc(world, state_of(world, path), desc);
    return CAI_OK;
}

cai_result cai_path_set_graph(cai_world *world, cai_path path, const cai_vec3 *nodes, uint32_t node_count,
                              const cai_link *links, uint32_t link_count) {
    ENTER_PATH(world, path);
    cai_path_state *state = state_of(world, path);
    given_graph graph = {nodes, node_count, links, link_count};
    CAI_TRY(check_graph(world, &graph, &state->desc));
    cai_path_state made = {0};
    CAI_TRY(make_graph(world, &graph, &made));
    cai_free_graph(state);
    state->nodes = made.nodes;
    state->links = made.links;
    state->chart = made.chart;
    cai_path_changed(state);
    for (uint32_t i = 0; i < CAI_COUNT(state->rows); i++) {
        cai_follower_displaced(&world->sim, state->rows[i]);
    }
    return CAI_OK;
}

cai_result cai_path_move_nodes(cai_world *world, cai_path path, uint32_t first, const cai_vec3 *positions,
                               uint32_t count) {
    ENTER_PATH(world, path);
    cai_path_state *state = state_of(world, path);
    CAI_TRY(cai_check_range(world, "first", first, 0, CAI_COUNT(state->nodes)));
    CAI_TRY(cai_check_range(world, "count", count, 0, CAI_COUNT(state->nodes) - first));
    CAI_TRY(check_points(world, "positions", positions, count));
    store_nodes(world, state->nodes + first, positions, count);
    cai_path_changed(state);
    return CAI_OK;
}

cai_result cai_path_get_nodes(cai_world *world, cai_path path, cai_vec3 *nodes, uint32_t capacity,
                              uint32_t *total) {
    ENTER_PATH(world, path);
    CAI_TRY(cai_check_list(world, "nodes", nodes, sizeof *nodes, sizeof *nodes, capacity));
    const cai_point *kept = state_of(world, path)->nodes;
    for (uint32_t i = 0; i < cai_min_u32(CAI_COUNT(kept), capacity); i++) {
        nodes[i] = cai_point_to_host(&world->sim.bodies.frame, kept[i]);
    }
    return cai_give_total(total, CAI_COUNT(kept));
}

cai_result cai_path_get_links(cai_world *world, cai_path path, cai_link *links, uint32_t capacity,
                              uint32_t *total) {
    ENTER_PATH(world, path);
    CAI_TRY(cai_check_list(world, "links", links, sizeof *links, sizeof *links, capacity));
    const cai_link *kept = state_of(world, path)->links;
    for (uint32_t i = 0; i < cai_min_u32(CAI_COUNT(kept), capacity); i++) {
        links[i] = kept[i];
    }
    return cai_give_total(total, CAI_COUNT(kept));
}

cai_result cai_path_project(cai_world *world, cai_path path, const cai_vec3 *point,
                            cai_projection *projection) {
    ENTER_PATH(world, path);
    cai_path_state *state = state_of(world, path);
    const cai_frame *frame = &world->sim.bodies.frame;
    cai_point read;
    CAI_TRY(cai_read_point(world, "point", point, &read));
    CAI_NEED(world, projection);
    cai_refresh_path(state);
    uint32_t part = cai_part_of(&state->chart, cai_node_spot(&state->chart, state->settings.start_node));
    cai_fix fix = cai_nearest_spot(state, part, read);
    const cai_leg *leg = &state->chart.legs[fix.spot.leg];
    bool reversed = leg->link != CAI_NO_INDEX && state->links[leg->link].from != leg->nodes[0];
    cai_projection found = {
        .struct_size = sizeof found,
        .link = leg->link,
        .fraction = reversed && leg->length > 0 ? 1 - fix.spot.fraction : fix.spot.fraction,
        .distance = fix.distance * frame->units_per_metre,
        .point = cai_point_to_host(frame, cai_spot_point(state, fix.spot)),
    };
    return cai_give_struct(world, "cai_projection", FIRST_PROJECTION_SIZE, &found, projection);
}
