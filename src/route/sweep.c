#include "route/sweep.h"

#include "route/lines.h"
#include "route/tracing.h"

// In radii.
#define RAY_SPACING 0.25F
#define HALF_WIDTH 0.88F
#define SNAG_HALF_WIDTH 1.0F

#define RAYS_ACROSS 8 // that span the width at that spacing
#define MOST_RAYS 12
#define QUICK_RAYS 3
#define MOST_FLOOR_SAMPLES 16
#define FEWEST_UNSWEPT 3 // cells that are worth a sweep

// Of the height.
#define LEVEL 0.03F // a floor that strays from a line by less is swept from knee to head
#define EVEN 0.12F  // and one that strays by less than this, round the waist

typedef struct beam {
    cai_point from, to; // on the floor
    uint32_t rays;
    float low, high; // above it
} beam;

static beam beam_of(const cai_surveyor *surveyor, cai_point from, cai_point to, bool level) {
    const cai_lattice *lattice = &surveyor->lattice;
    float span = lattice->head - lattice->knee;
    if (surveyor->bodies->frame.planar || !level) {
        return (beam){from, to, RAYS_ACROSS, lattice->knee + 0.3F * span, lattice->head - 0.3F * span};
    }
    float rays = cai_clamp(span / (RAY_SPACING * lattice->limits.radius) + 2, RAYS_ACROSS, MOST_RAYS);
    return (beam){from, to, (uint32_t)rays, lattice->knee, lattice->head};
}

// No two rays share a height or a side, so that a few find both rails and posts. The lowest is in the middle.
static cai_strike cast_one(cai_surveyor *surveyor, const beam *rays, uint32_t index, float *floor_z) {
    float last = (float)(rays->rays - 1);
    float aside = 2 * (float)((index + rays->rays / 2) % rays->rays) / last - 1;
    float height = rays->low + (rays->high - rays->low) * (float)index / last;
    cai_vec2 left = cai_left(cai_unit_or(cai_plan(cai_point_sub(rays->to, rays->from)), (cai_vec2){1, 0}));
    cai_point offset =
        cai_lift(cai_scale(left, aside * HALF_WIDTH * surveyor->lattice.limits.radius), height);
    cai_strike strike =
        cai_survey_wall(surveyor, cai_point_add(rays->from, offset), cai_point_add(rays->to, offset));
    strike.hit = strike.hit && (strike.distance > 0 || index == 0); // a shoulder may start in a wall
    *floor_z = strike.point.z - height;
    return strike;
}

static enum cai_finding sweep(cai_surveyor *surveyor, beam rays) {
    enum cai_finding finding = CAI_FOUND_NOTHING;
    for (uint32_t i = 0; i < rays.rays; i++) {
        float floor_z = 0;
        cai_strike strike = cast_one(surveyor, &rays, i, &floor_z);
        strike.hit = strike.hit && !cai_is_riser(surveyor, &strike);
        if (strike.hit && strike.distance > 0 && cai_trace_wall(surveyor, &strike, floor_z)) {
            finding = CAI_FOUND_NEW;
            cai_may_work(surveyor);
        } else if (strike.hit && finding == CAI_FOUND_NOTHING) {
            finding = CAI_FOUND_KNOWN;
        }
    }
    return finding;
}

bool cai_is_in_sight(cai_surveyor *surveyor, cai_point from, cai_point to, bool thorough) {
    const cai_lattice *lattice = &surveyor->lattice;
    if (!cai_may_work(surveyor)) {
        return false;
    }
    beam rays = beam_of(surveyor, from, to, true);
    rays.rays = thorough ? rays.rays : QUICK_RAYS;
    for (uint32_t i = 0; i < rays.rays; i++) {
        float floor_z = 0;
        if (cast_one(surveyor, &rays, i, &floor_z).hit) {
            return false;
        }
    }
    float spacing = (thorough ? 1.5F : 3) * lattice->pitch;
    uint32_t samples = (uint32_t)cai_min(cai_point_distance(from, to) / spacing + 1, MOST_FLOOR_SAMPLES);
    float tolerance = cai_max(cai_min(lattice->limits.step, lattice->limits.drop) / 2, LEVEL * lattice->head);
    if (fabsf(to.z - from.z) >
            cai_distance(cai_plan(from), cai_plan(to)) * lattice->limits.max_rise + tolerance ||
        (samples < 3 && fabsf(to.z - from.z) > 2 * tolerance)) {
        return false;
    }
    for (uint32_t i = 1; i < samples; i++) {
        cai_point at = cai_point_lerp(from, to, (float)i / (float)samples);
        cai_plumb floor = cai_plumb_footing(surveyor, at, lattice->knee, tolerance);
        if (!floor.walkable || floor.point.z > at.z + tolerance) {
            return false;
        }
    }
    return !surveyor->halt;
}

typedef struct leg {
    cai_surveyor *surveyor;
    cai_point from, to;
    const uint32_t *nodes;
    uint32_t count;
} leg;

// The point of the line that is beside one of its nodes, at that node's height.
static cai_point point_of(const leg *line, uint32_t index) {
    if (index == 0 || index + 1 == line->count) {
        return index == 0 ? line->from : line->to;
    }
    cai_point node = cai_lattice_point(&line->surveyor->lattice, line->nodes[index]);
    cai_barrier whole = {.from = cai_plan(line->from), .to = cai_plan(line->to)};
    return cai_lift(cai_nearest_on_barrier(&whole, cai_plan(node)), node.z);
}

// How far the floor strays from a straight line between two nodes.
static float unevenness(const leg *line, uint32_t first, uint32_t last) {
    cai_point from = point_of(line, first);
    cai_point to = point_of(line, last);
    float rise = (to.z - from.z) / cai_max(cai_distance(cai_plan(from), cai_plan(to)), 1e-6F);
    float most = 0;
    for (uint32_t i = first + 1; i < last; i++) {
        cai_point at = point_of(line, i);
        most = cai_max(most, fabsf(from.z + rise * cai_distance(cai_plan(from), cai_plan(at)) - at.z));
    }
    return most;
}

// Sweeps as far from `first` towards `last` as the floor is even, and returns where that ends.
static uint32_t sweep_piece(const leg *line, uint32_t first, uint32_t last, enum cai_finding *finding) {
    cai_surveyor *surveyor = line->surveyor;
    float height = surveyor->lattice.limits.height;
    float stray = unevenness(line, first, last);
    while (stray > EVEN * height) {
        last = first + (last - first + 1) / 2;
        stray = unevenness(line, first, last);
    }
    cai_point from = point_of(line, first);
    cai_point to = point_of(line, last);
    *finding = sweep(surveyor, beam_of(surveyor, from, to, stray + fabsf(to.z - from.z) < LEVEL * height));
    for (uint32_t i = first; i <= last && *finding != CAI_FOUND_NEW && !surveyor->halt; i++) {
        cai_cell_of(surveyor->atlas, line->nodes[i])->flags |= CAI_CELL_SWEPT;
    }
    return last;
}

bool cai_sweep_leg(cai_surveyor *surveyor, cai_point from, cai_point to, uint32_t **scratch) {
    cai_list_line(surveyor, from, to, scratch);
    leg line = {surveyor, from, to, *scratch, CAI_COUNT(*scratch)};
    uint32_t unswept = 0;
    uint32_t first = 0;
    uint32_t last = 0;
    for (uint32_t i = 0; i < line.count; i++) {
        if (!cai_node_is(surveyor->atlas, line.nodes[i], CAI_CELL_SWEPT)) {
            first = unswept++ == 0 && i > 0 ? i - 1 : first;
            last = cai_min_u32(i + 1, line.count - 1);
        }
    }
    enum cai_finding finding = CAI_FOUND_NOTHING;
    bool worth_it = unswept >= cai_min_u32(FEWEST_UNSWEPT, line.count);
    while (worth_it && first < last && finding != CAI_FOUND_NEW && cai_may_work(surveyor)) {
        first = sweep_piece(&line, first, last, &finding);
    }
    return finding == CAI_FOUND_NEW;
}

void cai_add_snag(cai_surveyor *surveyor, cai_point from, cai_vec2 direction, float distance) {
    cai_vec2 at = cai_advance(cai_plan(from), direction, distance);
    cai_vec2 aside = cai_scale(cai_left(direction), SNAG_HALF_WIDTH * surveyor->lattice.limits.radius);
    cai_add_barrier(surveyor,
                    (cai_barrier){cai_sub(at, aside), cai_add(at, aside), from.z, CAI_BARRIER_SNAG});
}

enum cai_finding cai_inspect(cai_surveyor *surveyor, cai_point from, cai_vec2 direction, float length) {
    enum {
        SAMPLES = 4
    };
    const cai_lattice *lattice = &surveyor->lattice;
    cai_point at = from;
    bool walked = true;
    for (int i = 1; i <= SAMPLES && walked; i++) {
        cai_vec2 next = cai_advance(cai_plan(from), direction, length * (float)i / SAMPLES);
        walked = cai_follow_floor(surveyor, &at, cai_plumb_from(surveyor, at, next));
    }
    // The rays reach a little beyond where the floor ends, as it may end at a wall.
    cai_point to = cai_lift(cai_advance(cai_plan(at), direction, walked ? 0 : lattice->pitch / 2), at.z);
    enum cai_finding finding =
        sweep(surveyor, beam_of(surveyor, from, to, fabsf(to.z - from.z) < LEVEL * lattice->limits.height));
    if (walked || finding != CAI_FOUND_NOTHING || surveyor->halt) {
        return finding;
    }
    cai_barriers nearby;
    cai_gather_barriers(lattice, at, lattice->pitch, &nearby); // a ledge is known at points that far apart
    if (nearby.count > 0) {
        return CAI_FOUND_KNOWN;
    }
    // The floor has gone, and so have the edges that led to it.
    const cai_extent brink = {at, at};
    cai_outdate_cells(lattice, cai_block_of(lattice, brink, CAI_TILE_SIDE * lattice->pitch, lattice->head),
                      CAI_CELL_FLOOR, false);
    cai_outdate_cells(lattice,
                      cai_block_of(lattice, brink, (CAI_TILE_SIDE + 2) * lattice->pitch, lattice->head),
                      CAI_CELL_EXITS, true);
    cai_add_snag(surveyor, at, direction, 0);
    return CAI_FOUND_NEW;
}
