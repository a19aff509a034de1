// The part of a chart that depends on where the nodes are, and on which links are open.
#include "level/path_route.h"

static cai_bounds joined(cai_bounds a, cai_bounds b) {
    return (cai_bounds){
        {cai_min(a.low.x, b.low.x), cai_min(a.low.y, b.low.y), cai_min(a.low.z, b.low.z)},
        {cai_max(a.high.x, b.high.x), cai_max(a.high.y, b.high.y), cai_max(a.high.z, b.high.z)},
        cai_min_u32(a.low_part, b.low_part),
        cai_max_u32(a.high_part, b.high_part),
    };
}

static void open_stretches(cai_path_state *path) {
    cai_chart *chart = &path->chart;
    for (uint32_t i = 0; i < CAI_COUNT(chart->stretches); i++) {
        cai_stretch *stretch = &chart->stretches[i];
        uint32_t link = chart->legs[stretch->first_leg].link;
        stretch->open =
            link == CAI_NO_INDEX || cai_link_is_open(&path->links[link], path->settings.level_events);
        for (int end = 0; end < 2; end++) {
            cai_junction *junction = &chart->junctions[stretch->ends[end]];
            junction->part = junction->gates[0] = junction->gates[1] = CAI_NO_INDEX;
        }
    }
}

static void flood_part(cai_chart *chart, uint32_t part) {
    uint32_t *pending = chart->spread.reached;
    uint32_t count = 1;
    pending[0] = chart->junctions[part].part = part;
    while (count > 0) {
        uint32_t node = pending[--count];
        for (uint32_t way = chart->junctions[node].first_way; way != CAI_NO_INDEX;
             way = cai_next_way(chart, way)) {
            uint32_t far = cai_way_start(chart, way ^ 1);
            if (chart->stretches[way / 2].open && chart->junctions[far].part == CAI_NO_INDEX) {
                chart->junctions[far].part = part;
                pending[count++] = far;
            }
        }
    }
}

// Returns how many there are.
static uint32_t name_parts(cai_chart *chart) {
    uint32_t parts = 0;
    cai_clear_spread(chart);
    for (uint32_t way = 0; way < 2 * CAI_COUNT(chart->stretches); way++) {
        if (chart->junctions[cai_way_start(chart, way)].part == CAI_NO_INDEX) {
            flood_part(chart, cai_way_start(chart, way));
            parts++;
        }
    }
    return parts;
}

static cai_bounds measure(cai_path_state *path, cai_stretch *stretch) {
    cai_point from = path->nodes[stretch->ends[0]];
    uint32_t first_part = path->chart.junctions[stretch->ends[0]].part;
    uint32_t last_part = path->chart.junctions[stretch->ends[1]].part;
    cai_bounds bounds = {from, from, first_part, first_part};
    stretch->length = 0;
    for (uint32_t i = 0; i < stretch->leg_count; i++) {
        cai_leg *leg = &path->chart.legs[stretch->first_leg + i];
        cai_point to = path->nodes[leg->nodes[1]];
        leg->start = stretch->length;
        leg->length = cai_point_distance(from, to);
        stretch->length += leg->length;
        bounds = joined(bounds, (cai_bounds){to, to, last_part, last_part});
        from = to;
    }
    return bounds;
}

// A spread first enters each part by the gate that is best for leaving it.
static void find_gates(cai_path_state *path, enum cai_aim aim) {
    cai_chart *chart = &path->chart;
    cai_spot source = cai_node_spot(chart, cai_aim_node(path, aim));
    cai_start_spread(chart, source, 0);
    chart->spread.through_closed = true;
    while (CAI_COUNT(chart->spread.frontier) > 0) {
        const cai_junction *junction = &chart->junctions[cai_widen_spread(chart)];
        uint32_t *gate = &chart->junctions[junction->part].gates[aim];
        if (*gate == CAI_NO_INDEX && junction->part != cai_part_of(chart, source)) {
            *gate = junction->way_back;
        }
    }
}

void cai_refresh_path(cai_path_state *path) {
    cai_chart *chart = &path->chart;
    if (chart->fresh) {
        return;
    }
    chart->fresh = true;
    open_stretches(path);
    uint32_t parts = name_parts(chart);
    size_t count = CAI_COUNT(chart->stretches);
    for (size_t i = 0; i < count; i++) {
        chart->tree[count + i] = measure(path, &chart->stretches[i]);
    }
    for (size_t node = count - 1; node > 0; node--) {
        chart->tree[node] = joined(chart->tree[2 * node], chart->tree[2 * node + 1]);
    }
    if (parts > 1) {
        find_gates(path, CAI_AIM_HOME);
        find_gates(path, CAI_AIM_EXIT);
    }
}
