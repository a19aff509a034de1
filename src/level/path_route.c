#include "level/path_route.h"

#define CLOSED_COST 1000.0F // metres of detour that are better than one more closed link
#define MOST_HOPS 256       // of a walk away, which a tiny ring would never end

void cai_clear_spread(cai_chart *chart) {
    for (uint32_t i = 0; i < CAI_COUNT(chart->spread.reached); i++) {
        chart->junctions[chart->spread.reached[i]].distance = INFINITY;
    }
    cai_array_set_count(chart->spread.reached, 0);
    cai_array_set_count(chart->spread.frontier, 0);
}

// Offers a route to the far end of a way.
static void reach(cai_chart *chart, uint32_t way, float distance, uint32_t branch) {
    uint32_t node = cai_way_start(chart, way ^ 1);
    cai_junction *junction = &chart->junctions[node];
    if (distance < junction->distance) {
        if (junction->distance == INFINITY) {
            arrput(chart->spread.reached, node);
        }
        junction->distance = distance;
        junction->way_back = way ^ 1;
        junction->branch = branch;
        cai_heap_push(chart->spread.frontier, (cai_ranked){0, distance, node});
    }
}

// Metres from the start of a way to a spot on it.
static float gone_to(const cai_chart *chart, uint32_t way, cai_spot spot) {
    float along = cai_spot_along(chart, spot);
    return way % 2 ? cai_max(chart->stretches[way / 2].length - along, 0) : along;
}

void cai_start_spread(cai_chart *chart, cai_spot source, float horizon) {
    cai_clear_spread(chart);
    chart->spread.source = source;
    chart->spread.horizon = horizon;
    chart->spread.through_closed = false;
    for (uint32_t end = 0; end < 2; end++) {
        uint32_t way = 2 * chart->legs[source.leg].stretch + end;
        reach(chart, way, gone_to(chart, way ^ 1, source), way);
    }
}

uint32_t cai_widen_spread(cai_chart *chart) {
    cai_ranked nearest = cai_heap_pop(chart->spread.frontier);
    const cai_junction *junction = &chart->junctions[nearest.item];
    bool outdated = nearest.rank > junction->distance;
    for (uint32_t way = junction->first_way; !outdated && way != CAI_NO_INDEX;
         way = cai_next_way(chart, way)) {
        const cai_stretch *stretch = &chart->stretches[way / 2];
        if (stretch->open || chart->spread.through_closed) {
            reach(chart, way, nearest.rank + stretch->length + (stretch->open ? 0 : CLOSED_COST),
                  nearest.rank > chart->spread.horizon ? junction->branch : way);
        }
    }
    return nearest.item;
}

static cai_bearing bearing_so_far(const cai_chart *chart, cai_spot spot) {
    uint32_t index = chart->legs[spot.leg].stretch;
    const cai_stretch *stretch = &chart->stretches[index];
    cai_bearing best = {INFINITY, {2 * index, cai_spot_along(chart, spot)}};
    for (uint32_t end = 0; end < 2; end++) {
        uint32_t way = 2 * index + end;
        float gone = gone_to(chart, way, spot);
        float distance = chart->junctions[stretch->ends[!end]].distance + gone_to(chart, way ^ 1, spot);
        if (index == chart->legs[chart->spread.source.leg].stretch) {
            float direct = gone_to(chart, way, chart->spread.source) - gone;
            distance = direct >= 0 ? direct : distance;
        }
        bool may_go = stretch->open || end == (spot.fraction <= 0.5F);
        if (may_go && distance < best.distance) {
            best = (cai_bearing){distance, {way, gone}};
        }
    }
    return best;
}

cai_bearing cai_bearing_at(cai_chart *chart, cai_spot spot, float limit) {
    const cai_ranked *frontier = chart->spread.frontier;
    cai_bearing bearing = bearing_so_far(chart, spot);
    while (CAI_COUNT(frontier) > 0 && frontier[0].rank <= cai_min(bearing.distance, limit)) {
        uint32_t node = cai_widen_spread(chart);
        const uint32_t *ends = cai_stretch_of(chart, spot)->ends;
        bearing = node == ends[0] || node == ends[1] ? bearing_so_far(chart, spot) : bearing;
    }
    return bearing;
}

// Metres to the source, if that lies ahead on the same stretch; else negative.
static float to_source(const cai_chart *chart, cai_cursor cursor) {
    return cursor.way / 2 == chart->legs[chart->spread.source.leg].stretch
               ? gone_to(chart, cursor.way, chart->spread.source) - cursor.gone
               : -1;
}

uint32_t cai_branch_of(const cai_chart *chart, cai_bearing bearing) {
    const cai_junction *ahead = &chart->junctions[cai_way_start(chart, bearing.back.way ^ 1)];
    if (to_source(chart, bearing.back) < 0 && ahead->distance > chart->spread.horizon) {
        return ahead->branch;
    }
    cai_cursor cursor = cai_turned_round(chart, bearing.back);
    cai_walk_away(chart, &cursor, cai_max(chart->spread.horizon - bearing.distance, 0));
    return cursor.way;
}

cai_cursor cai_turned_round(const cai_chart *chart, cai_cursor cursor) {
    return (cai_cursor){cursor.way ^ 1, cai_max(chart->stretches[cursor.way / 2].length - cursor.gone, 0)};
}

cai_point cai_cursor_point(const cai_path_state *path, cai_cursor cursor) {
    const cai_stretch *stretch = &path->chart.stretches[cursor.way / 2];
    const cai_leg *legs = path->chart.legs;
    float along = cursor.way % 2 ? stretch->length - cursor.gone : cursor.gone;
    uint32_t leg = stretch->first_leg + stretch->leg_count - 1;
    while (leg > stretch->first_leg && legs[leg].start > along) {
        leg--;
    }
    float fraction = cai_clamp((along - legs[leg].start) / cai_max(legs[leg].length, 1e-9F), 0, 1);
    return cai_spot_point(path, (cai_spot){leg, fraction});
}

bool cai_faces_closed_link(const cai_chart *chart, cai_cursor cursor) {
    uint32_t way = chart->junctions[cai_way_start(chart, cursor.way ^ 1)].first_way;
    while (way != CAI_NO_INDEX && chart->stretches[way / 2].open) {
        way = cai_next_way(chart, way);
    }
    return way != CAI_NO_INDEX;
}

float cai_walk_back(const cai_chart *chart, cai_cursor *cursor, float distance) {
    float left = distance;
    for (;;) {
        bool last = to_source(chart, *cursor) >= 0;
        float room = last ? to_source(chart, *cursor) : cai_turned_round(chart, *cursor).gone;
        const cai_junction *ahead = &chart->junctions[cai_way_start(chart, cursor->way ^ 1)];
        if (last || left <= room || ahead->distance == INFINITY) {
            float stride = cai_min(left, room);
            // Rounding must not carry it past the source.
            cursor->gone =
                last ? cai_min(cursor->gone + stride, gone_to(chart, cursor->way, chart->spread.source))
                     : cursor->gone + stride;
            return distance - (left - stride);
        }
        left -= room;
        *cursor = (cai_cursor){ahead->way_back, 0};
    }
}

// The open way on from the end of another. It prefers one that leads further, and then a long one.
static uint32_t way_on(const cai_chart *chart, uint32_t from) {
    uint32_t best = CAI_NO_INDEX;
    float best_room = -1;
    for (uint32_t way = chart->junctions[cai_way_start(chart, from ^ 1)].first_way; way != CAI_NO_INDEX;
         way = cai_next_way(chart, way)) {
        const cai_stretch *stretch = &chart->stretches[way / 2];
        bool dead_end =
            cai_next_way(chart, chart->junctions[cai_way_start(chart, way ^ 1)].first_way) == CAI_NO_INDEX;
        float room = stretch->length + (dead_end ? 0 : chart->spread.horizon);
        if (way != (from ^ 1) && stretch->open && chart->legs[stretch->first_leg].link != CAI_NO_INDEX &&
            room > best_room) {
            best = way;
            best_room = room;
        }
    }
    return best;
}

float cai_walk_away(const cai_chart *chart, cai_cursor *cursor, float distance) {
    float left = distance;
    for (int hops = 0; hops < MOST_HOPS; hops++) {
        float stride = cai_min(left, cai_turned_round(chart, *cursor).gone);
        cursor->gone += stride;
        left -= stride;
        uint32_t way = left > 0 ? way_on(chart, cursor->way) : CAI_NO_INDEX;
        if (way == CAI_NO_INDEX) {
            break;
        }
        *cursor = (cai_cursor){way, 0};
    }
    return distance - left;
}
