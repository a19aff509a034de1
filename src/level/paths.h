// A path as the host gave it, and the chart that is derived from it.
#ifndef CAI_LEVEL_PATHS_H
#define CAI_LEVEL_PATHS_H

#include "base/heap.h"
#include "base/pool.h"
#include "base/vector.h"
#include <creatureai/path.h>

// A link, turned the way that its stretch runs. A node that has no link free of conditions gets a
// leg of no length and no link, so that there is always somewhere to stand.
typedef struct cai_leg {
    uint32_t nodes[2];
    uint32_t link; // or CAI_NO_INDEX
    uint32_t stretch;
    float start, length; // along its stretch
} cai_leg;

// A few legs in a row with no fork between them. A link with conditions is a stretch by itself.
// Its ends are called junctions. Routes are found over stretches, so dense nodes cost little.
typedef struct cai_stretch {
    uint32_t first_leg, leg_count;
    uint32_t ends[2];
    uint32_t next[2]; // the next way out of each end
    float length;
    bool open;
} cai_stretch;

// A way is a stretch and the end by which it is entered: twice the stretch's index, plus the end.

typedef struct cai_spot {
    uint32_t leg;
    float fraction;
} cai_spot;

// Where a follower may be bound. The first two are nodes.
enum cai_aim {
    CAI_AIM_HOME,
    CAI_AIM_EXIT,
    CAI_AIM_TARGET,
    CAI_AIMS
};

// What is known of a node. All but `leg` are for junctions only.
typedef struct cai_junction {
    uint32_t leg;       // one that touches it and is always open
    uint32_t first_way; // out of it, or CAI_NO_INDEX
    uint32_t part;      // the same for all that open links join: the index of one of them
    // In the junction that names a part: the closed way out of that part towards home and the exit.
    uint32_t gates[2];

    // Scratch of the latest spread.
    float distance;
    uint32_t way_back; // towards the source
    uint32_t branch;   // the way on which its route from the source passes the spread's horizon
} cai_junction;

// Of all that is below a node of the search tree.
typedef struct cai_bounds {
    cai_point low, high;
    uint32_t low_part, high_part;
} cai_bounds;

// Shortest routes from one spot, worked out only as far as they are asked for.
typedef struct cai_spread {
    cai_ranked *frontier;
    uint32_t *reached; // junctions
    cai_spot source;
    float horizon;
    bool through_closed;
} cai_spread;

// Derived, and never saved: cai_chart_path() and cai_refresh_path() make it again to the bit.
typedef struct cai_chart {
    cai_leg *legs;
    cai_stretch *stretches;
    cai_junction *junctions; // by node
    cai_bounds *tree;        // node n has the children 2n and 2n + 1; the second half are the stretches
    cai_spread spread;
    bool fresh; // it reflects the nodes' positions and the settings
} cai_chart;

typedef struct cai_path_state {
    cai_path_desc desc;     // as the host gave it
    cai_path_desc settings; // in metres
    cai_point *nodes;
    cai_link *links;
    uint32_t *rows; // its followers

    cai_point target_at; // at the latest survey
    cai_point mark;      // where the target has lately stayed
    float mark_time;     // and for how long
    bool surveyed;       // since the host last changed it
    bool calm;           // the latest survey found nothing left to do

    cai_chart chart;
    cai_ranked *by_part, *queue; // scratch of the survey, with room for all of `rows`
} cai_path_state;

typedef struct cai_paths {
    cai_pool pool;
    cai_path_state *items;
} cai_paths;

// Makes the chart, which must be zero, from valid nodes and links. Free the path if memory runs out.
bool cai_chart_path(cai_memory *memory, cai_path_state *path);

// Call before the chart is read. It does not allocate.
void cai_refresh_path(cai_path_state *path);

// Call when its nodes have moved, or its level events, start or exit have changed.
static inline void cai_path_changed(cai_path_state *path) {
    path->chart.fresh = false;
    path->surveyed = false;
}

// Frees its nodes, links and chart.
void cai_free_graph(cai_path_state *path);
void cai_free_path(cai_path_state *path);

static inline bool cai_link_is_open(const cai_link *link, uint64_t level_events) {
    return !(link->needs_on & ~level_events) && !(link->needs_off & level_events);
}

static inline uint32_t cai_way_start(const cai_chart *chart, uint32_t way) {
    return chart->stretches[way / 2].ends[way % 2];
}

static inline uint32_t cai_next_way(const cai_chart *chart, uint32_t way) {
    return chart->stretches[way / 2].next[way % 2];
}

static inline const cai_stretch *cai_stretch_of(const cai_chart *chart, cai_spot spot) {
    return &chart->stretches[chart->legs[spot.leg].stretch];
}

// Metres from the first end of its stretch.
static inline float cai_spot_along(const cai_chart *chart, cai_spot spot) {
    return chart->legs[spot.leg].start + spot.fraction * chart->legs[spot.leg].length;
}

static inline cai_point cai_spot_point(const cai_path_state *path, cai_spot spot) {
    const uint32_t *nodes = path->chart.legs[spot.leg].nodes;
    return cai_point_lerp(path->nodes[nodes[0]], path->nodes[nodes[1]], spot.fraction);
}

static inline cai_spot cai_node_spot(const cai_chart *chart, uint32_t node) {
    uint32_t leg = chart->junctions[node].leg;
    return (cai_spot){leg, chart->legs[leg].nodes[0] == node ? 0.0F : 1.0F};
}

// A spot on a closed link belongs to the nearer end.
static inline uint32_t cai_part_of(const cai_chart *chart, cai_spot spot) {
    return chart->junctions[cai_stretch_of(chart, spot)->ends[spot.fraction > 0.5F]].part;
}

static inline uint32_t cai_aim_node(const cai_path_state *path, enum cai_aim aim) {
    return aim == CAI_AIM_HOME ? path->settings.start_node
                               : cai_min_u32(path->settings.exit_node, CAI_COUNT(path->nodes) - 1);
}

#endif
