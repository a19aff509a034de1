#include "level/path_search.h"

#include "level/path_route.h"

#define DEEPEST_TREE 32
#define LEG_HANDICAP 0.001F // metres by which a closed link or a bare node must be nearer to win
#define DRAG 0.02F          // of the distance along the path, so that a tie keeps the present spot
#define LEAST_GAIN 0.5F     // radii that a short cut must save
#define LEAP_COST 1.6F      // for each metre off the path, so that a right angle is not cut

typedef struct search search;

struct search {
    void (*weigh)(search *job, cai_fix fix);
    cai_path_state *path;
    uint32_t part;
    cai_point point;
    float radius; // nothing further away is of interest
    float window, margin;
    float cost;
    cai_fix best;
};

cai_fix cai_project_on_leg(const cai_path_state *path, uint32_t leg, cai_point point) {
    const uint32_t *nodes = path->chart.legs[leg].nodes;
    cai_point along = cai_point_sub(path->nodes[nodes[1]], path->nodes[nodes[0]]);
    cai_point offset = cai_point_sub(point, path->nodes[nodes[0]]);
    float squared = cai_point_dot(along, along);
    float fraction = squared > 1e-18F ? cai_clamp(cai_point_dot(offset, along) / squared, 0, 1) : 0;
    return (cai_fix){{leg, fraction}, cai_point_distance(offset, cai_point_scale(along, fraction))};
}

// Squared, and infinite if the part is not in there.
static float distance_to_bounds(const search *job, uint32_t node) {
    const cai_bounds *bounds = &job->path->chart.tree[node];
    if (job->part != CAI_NO_INDEX && (job->part < bounds->low_part || job->part > bounds->high_part)) {
        return INFINITY;
    }
    cai_point p = job->point;
    cai_point gap = {p.x - cai_clamp(p.x, bounds->low.x, bounds->high.x),
                     p.y - cai_clamp(p.y, bounds->low.y, bounds->high.y),
                     p.z - cai_clamp(p.z, bounds->low.z, bounds->high.z)};
    return cai_point_dot(gap, gap);
}

static void search_stretch(search *job, const cai_stretch *stretch) {
    for (uint32_t i = 0; (stretch->open || job->part == CAI_NO_INDEX) && i < stretch->leg_count; i++) {
        cai_fix fix = cai_project_on_leg(job->path, stretch->first_leg + i, job->point);
        if (fix.distance < job->radius) {
            job->weigh(job, fix);
        }
    }
}

static void run(search *job) {
    const cai_chart *chart = &job->path->chart;
    uint32_t leaves = CAI_COUNT(chart->stretches);
    cai_ranked pending[DEEPEST_TREE] = {{0, distance_to_bounds(job, 1), 1}};
    for (uint32_t count = 1; count > 0;) {
        cai_ranked next = pending[--count];
        if (!(next.rank < cai_square(job->radius))) {
            continue;
        }
        if (next.item >= leaves) {
            search_stretch(job, &chart->stretches[next.item - leaves]);
            continue;
        }
        cai_ranked left = {0, distance_to_bounds(job, 2 * next.item), 2 * next.item};
        cai_ranked right = {0, distance_to_bounds(job, 2 * next.item + 1), 2 * next.item + 1};
        bool left_first = cai_ranks_before(left, right);
        pending[count++] = left_first ? right : left;
        pending[count++] = left_first ? left : right;
    }
}

static void offer(search *job, cai_fix fix, float cost) {
    if (cost < job->cost || (cost == job->cost && fix.spot.leg < job->best.spot.leg)) {
        job->cost = cost;
        job->best = fix;
    }
}

static float handicap(const cai_chart *chart, cai_spot spot) {
    return chart->legs[spot.leg].link == CAI_NO_INDEX || !cai_stretch_of(chart, spot)->open ? LEG_HANDICAP
                                                                                            : 0;
}

static void weigh_nearness(search *job, cai_fix fix) {
    offer(job, fix, fix.distance + handicap(&job->path->chart, fix.spot));
    job->radius = job->cost + LEG_HANDICAP + 1e-6F * job->cost; // so that ties are seen
}

cai_fix cai_nearest_spot(cai_path_state *path, uint32_t part, cai_point point) {
    search job = {.weigh = weigh_nearness,
                  .path = path,
                  .part = part,
                  .point = point,
                  .radius = INFINITY,
                  .cost = INFINITY};
    run(&job);
    return job.best;
}

static void weigh_continuity(search *job, cai_fix fix) {
    cai_chart *chart = &job->path->chart;
    bool same_leg = fix.spot.leg == chart->spread.source.leg;
    float along = same_leg ? 0 : cai_bearing_at(chart, fix.spot, job->window).distance;
    offer(job, fix,
          fix.distance + handicap(chart, fix.spot) + (along > job->window ? job->margin : DRAG * along));
    job->radius = job->cost;
}

cai_fix cai_track_spot(cai_path_state *path, cai_spot from, cai_point point, float window, float margin) {
    search job = {.weigh = weigh_continuity,
                  .path = path,
                  .part = cai_part_of(&path->chart, from),
                  .point = point,
                  .window = window,
                  .margin = margin,
                  .cost = INFINITY};
    cai_start_spread(&path->chart, from, 0);
    weigh_continuity(&job, cai_project_on_leg(path, from.leg, point));
    run(&job);
    return job.best;
}

static void weigh_route(search *job, cai_fix fix) {
    offer(job, fix,
          cai_bearing_at(&job->path->chart, fix.spot, job->cost).distance + LEAP_COST * fix.distance);
}

cai_spot cai_short_cut(cai_path_state *path, cai_spot from, float radius) {
    search job = {.weigh = weigh_route,
                  .path = path,
                  .part = cai_part_of(&path->chart, from),
                  .point = cai_spot_point(path, from),
                  .radius = radius,
                  .cost = cai_bearing_at(&path->chart, from, INFINITY).distance - LEAST_GAIN * radius,
                  .best = {from, 0}};
    run(&job);
    return job.best.spot;
}
