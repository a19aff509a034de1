// Cuts a path's links into stretches. That depends on neither positions nor level events.
#include "level/paths.h"

#define MOST_LEGS 16 // in a stretch, so that its bounds stay tight

// Scratch. A link's end is twice its index, plus 1 for `to`.
typedef struct meeting {
    uint32_t ends[2]; // of the first two links that meet at a node
    uint32_t links;
    uint32_t free_links; // those without conditions
} meeting;

typedef struct charting {
    cai_memory *memory;
    cai_path_state *path;
    meeting *meetings; // by node
    uint8_t *taken;    // by link
} charting;

static uint32_t node_at(const cai_path_state *path, uint32_t end) {
    return end % 2 ? path->links[end / 2].to : path->links[end / 2].from;
}

static bool is_free(const cai_link *link) {
    return !(link->needs_on | link->needs_off);
}

static bool runs_through(const meeting *at) {
    return at->links == 2 && at->free_links == 2;
}

static bool add_leg(charting *work, uint32_t from, uint32_t to, uint32_t link, bool goes_on) {
    cai_chart *chart = &work->path->chart;
    if (!goes_on || arrlast(chart->stretches).leg_count == MOST_LEGS) {
        if (!CAI_EXTEND(work->memory, chart->stretches, CAI_COUNT(chart->stretches) + 1)) {
            return false;
        }
        arrlast(chart->stretches) = (cai_stretch){.first_leg = CAI_COUNT(chart->legs), .ends = {from, to}};
    }
    if (link == CAI_NO_INDEX || is_free(&work->path->links[link])) {
        chart->junctions[from].leg = chart->junctions[to].leg = CAI_COUNT(chart->legs);
    }
    arrlast(chart->stretches).leg_count++;
    arrlast(chart->stretches).ends[1] = to;
    cai_leg leg = {.nodes = {from, to}, .link = link, .stretch = CAI_COUNT(chart->stretches) - 1};
    arrput(chart->legs, leg);
    return true;
}

// From a link's end to the next fork, dead end or condition, or once round a ring.
static bool add_run(charting *work, uint32_t end) {
    for (bool goes_on = false; !work->taken[end / 2]; goes_on = true) {
        uint32_t to = node_at(work->path, end ^ 1);
        work->taken[end / 2] = 1;
        if (!add_leg(work, node_at(work->path, end), to, end / 2, goes_on)) {
            return false;
        }
        const meeting *at = &work->meetings[to];
        end = runs_through(at) ? at->ends[at->ends[0] == (end ^ 1)] : end;
    }
    return true;
}

// Returns how many nodes need a leg of their own.
static uint32_t count_meetings(charting *work) {
    const cai_path_state *path = work->path;
    uint32_t lonely = CAI_COUNT(path->nodes);
    for (uint32_t end = 0; end < 2 * CAI_COUNT(path->links); end++) {
        meeting *at = &work->meetings[node_at(path, end)];
        at->ends[at->links++ % 2] = end;
        if (is_free(&path->links[end / 2])) {
            lonely -= at->free_links++ == 0;
        }
    }
    return lonely;
}

static bool add_stretches(charting *work) {
    cai_path_state *path = work->path;
    uint32_t links = CAI_COUNT(path->links);
    uint32_t legs = links + count_meetings(work);
    bool added = CAI_RESERVE(work->memory, path->chart.legs, legs);
    for (uint32_t end = 0; added && end < 2 * links; end++) {
        added = runs_through(&work->meetings[node_at(path, end)]) || add_run(work, end);
    }
    for (uint32_t link = 0; added && link < links; link++) {
        added = add_run(work, 2 * link); // only rings are left
    }
    for (uint32_t node = 0; added && node < CAI_COUNT(path->nodes); node++) {
        added = work->meetings[node].free_links > 0 || add_leg(work, node, node, CAI_NO_INDEX, false);
    }
    return added;
}

static void list_ways(cai_chart *chart) {
    for (uint32_t node = 0; node < CAI_COUNT(chart->junctions); node++) {
        chart->junctions[node].first_way = CAI_NO_INDEX;
        chart->junctions[node].distance = INFINITY;
    }
    for (uint32_t way = 2 * CAI_COUNT(chart->stretches); way-- > 0;) {
        cai_junction *junction = &chart->junctions[cai_way_start(chart, way)];
        chart->stretches[way / 2].next[way % 2] = junction->first_way;
        junction->first_way = way;
    }
}

bool cai_chart_path(cai_memory *memory, cai_path_state *path) {
    cai_chart *chart = &path->chart;
    uint32_t nodes = CAI_COUNT(path->nodes);
    charting work = {.memory = memory, .path = path};
    bool made = CAI_EXTEND(memory, work.meetings, nodes) &&
                CAI_EXTEND(memory, work.taken, CAI_COUNT(path->links) + 1) &&
                CAI_EXTEND(memory, chart->junctions, nodes) && add_stretches(&work);
    arrfree(work.meetings);
    arrfree(work.taken);
    uint32_t ways = 2 * CAI_COUNT(chart->stretches);
    if (!made || !CAI_EXTEND(memory, chart->tree, ways) ||
        !CAI_RESERVE(memory, chart->spread.frontier, ways + 2) ||
        !CAI_RESERVE(memory, chart->spread.reached, cai_min_u32(ways, nodes))) {
        return false;
    }
    list_ways(chart);
    return true;
}

void cai_free_graph(cai_path_state *path) {
    arrfree(path->nodes);
    arrfree(path->links);
    arrfree(path->chart.legs);
    arrfree(path->chart.stretches);
    arrfree(path->chart.junctions);
    arrfree(path->chart.tree);
    arrfree(path->chart.spread.frontier);
    arrfree(path->chart.spread.reached);
}

void cai_free_path(cai_path_state *path) {
    cai_free_graph(path);
    arrfree(path->rows);
    arrfree(path->by_part);
    arrfree(path->queue);
    *path = (cai_path_state){0};
}
