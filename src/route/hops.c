#include "route/hops.h"

#include "route/locating.h"
#include "route/vicinity.h"

#include <stdlib.h>

// In radii.
#define RIM 2.4F      // a node this near to a barrier may be the last before it
#define FOOTHOLD 1.5F // from a brink to where a hop lands
#define SLACK 0.15F   // by which a measured gap may exceed the limit

#define HEIGHT_TOLERANCE 0.005F // metres
#define MOST_LOOKS 3            // directions from one node
#define SAME_LOOK 0.7F          // cosine
#define MOST_STRIDES 12
#define HALVINGS 3
#define FULL_TURN 28 // rays left of the least budget, when nothing but locating has gone before

typedef struct look {
    cai_surveyor *surveyor;
    uint32_t node;
    cai_point from;
    cai_vec2 brink, direction;
    float span; // the most that a hop rises or falls
} look;

bool cai_can_jump(const cai_limits *limits) {
    return limits->jump_distance > 0 || limits->jump_height > limits->step ||
           limits->jump_drop > limits->drop;
}

float cai_arc_height(float radius, cai_point from, cai_point to) {
    float length = cai_max(cai_distance(cai_plan(from), cai_plan(to)), radius);
    float before_brink = cai_max(1 - (RIM + 1) * radius / length, 0.25F);
    return cai_max(0.2F * length, fabsf(to.z - from.z) / (4 * before_brink));
}

static enum cai_move move_over(const cai_limits *limits, float gap, float rise) {
    if (gap == 0 && rise <= limits->step + HEIGHT_TOLERANCE && -rise <= limits->drop + HEIGHT_TOLERANCE) {
        return CAI_MOVE_STEP;
    }
    bool jumps = cai_can_jump(limits) && gap <= limits->jump_distance + SLACK * limits->radius &&
                 rise <= cai_max(limits->jump_height, limits->step) + HEIGHT_TOLERANCE &&
                 -rise <= cai_max(limits->jump_drop, limits->drop) + HEIGHT_TOLERANCE;
    return jumps ? CAI_MOVE_JUMP : CAI_MOVE_WALK;
}

// At the knee and the head: straight up from the lower end, and over the top of the arc.
static bool has_room(cai_surveyor *surveyor, cai_point from, cai_point to, bool jumps) {
    const cai_lattice *lattice = &surveyor->lattice;
    cai_point low = from.z < to.z ? from : to;
    cai_point high = from.z < to.z ? to : from;
    cai_point above = cai_lift(cai_plan(low), high.z);
    cai_point top = cai_point_lerp(above, high, 0.5F);
    top.z += jumps ? 0.2F * cai_distance(cai_plan(low), cai_plan(high)) + 0.1F * (high.z - low.z) : 0;
    bool hit = cai_survey_ray(surveyor, cai_raise(low, lattice->knee), cai_raise(above, lattice->head)).hit;
    for (int i = 0; i < 2 && !hit; i++) {
        float lift = i == 0 ? lattice->knee : lattice->head;
        hit = cai_survey_ray(surveyor, cai_raise(above, lift), cai_raise(top, lift)).hit ||
              cai_survey_ray(surveyor, cai_raise(top, lift), cai_raise(high, lift)).hit;
    }
    return !hit;
}

static void keep_hop(const look *over, uint32_t end, enum cai_move out, enum cai_move in) {
    cai_atlas *atlas = over->surveyor->atlas;
    cai_tile *tile = cai_tile_of(atlas, over->node);
    cai_key a = cai_node_key(atlas, over->node);
    cai_key b = cai_node_key(atlas, end);
    if (tile->hop_count < CAI_TILE_HOPS && !over->surveyor->halt && end != over->node &&
        (abs(b.x - a.x) | abs(b.y - a.y) | abs(b.band - a.band)) <= INT8_MAX) {
        tile->hops[tile->hop_count++] =
            (cai_hop){(uint8_t)(over->node % CAI_TILE_CELLS),
                      {(int8_t)(b.x - a.x), (int8_t)(b.y - a.y), (int8_t)(b.band - a.band)},
                      (uint8_t)out,
                      (uint8_t)in};
    }
}

// The floor `gap` metres beyond the brink: under the head if there is one, else above it.
static cai_plumb plumb_beyond(const look *over, float gap) {
    cai_surveyor *surveyor = over->surveyor;
    cai_point at = cai_lift(cai_advance(over->brink, over->direction, gap), over->from.z);
    float reach = over->span + surveyor->lattice.knee;
    cai_plumb floor = cai_plumb_floor(surveyor, at, cai_min(surveyor->lattice.head, reach), reach);
    return floor.walkable || reach <= surveyor->lattice.head ? floor
                                                             : cai_plumb_floor(surveyor, at, reach, 0);
}

// `floor` was found `beyond` metres past the brink, and was not there at `before`.
static void try_landing(const look *over, cai_point floor, float before, float beyond) {
    cai_surveyor *surveyor = over->surveyor;
    const cai_lattice *lattice = &surveyor->lattice;
    for (int i = 0; i < HALVINGS && before > 0; i++) {
        float middle = (before + beyond) / 2;
        cai_point at = cai_lift(cai_advance(over->brink, over->direction, middle), floor.z);
        *(cai_plumb_floor(surveyor, at, lattice->knee, lattice->knee).walkable ? &beyond : &before) = middle;
    }
    float gap = before > 0 ? (before + beyond) / 2 : 0;
    // The floor may slope on its way to the brink.
    cai_vec2 rim = cai_advance(over->brink, over->direction, -lattice->pitch / 4);
    cai_plumb edge = cai_plumb_floor(surveyor, cai_lift(rim, over->from.z), lattice->head, lattice->head);
    float rise = floor.z - (edge.walkable ? edge.point.z : over->from.z);
    if (move_over(&lattice->limits, gap, rise) == CAI_MOVE_WALK &&
        move_over(&lattice->limits, gap, -rise) == CAI_MOVE_WALK) {
        return;
    }
    cai_vec2 foothold = cai_advance(over->brink, over->direction, gap + FOOTHOLD * lattice->limits.radius);
    cai_plumb landing = cai_plumb_from(surveyor, floor, foothold);
    uint32_t end =
        cai_is_one_step(lattice, floor, &landing) ? cai_locate(surveyor, landing.point) : CAI_NO_NODE;
    if (end == CAI_NO_NODE) {
        return;
    }
    cai_point to = cai_node_point(lattice, end);
    enum cai_move out = move_over(&lattice->limits, gap, rise);
    enum cai_move in = move_over(&lattice->limits, gap, -rise);
    if (fabsf(to.z - landing.point.z) <= lattice->knee &&
        has_room(surveyor, over->from, to, out != CAI_MOVE_STEP && in != CAI_MOVE_STEP)) {
        keep_hop(over, end, out, in);
    }
}

// Tries the first floor beyond a barrier, and if that is the bottom of a trench, its far side too.
static void look_over(const look *over, enum cai_barrier_kind kind) {
    cai_surveyor *surveyor = over->surveyor;
    const cai_lattice *lattice = &surveyor->lattice;
    float first = lattice->pitch / 2;
    cai_point top = cai_raise(over->from, over->span + lattice->knee);
    if (kind == CAI_BARRIER_WALL &&
        cai_survey_ray(surveyor, top, cai_lift(cai_advance(over->brink, over->direction, first), top.z))
            .hit &&
        !plumb_beyond(over, first).walkable) {
        return;
    }
    float widest = kind == CAI_BARRIER_WALL ? 0 : lattice->limits.jump_distance;
    uint32_t strides = widest > 0 ? (uint32_t)cai_min(widest / lattice->pitch + 1, MOST_STRIDES) : 0;
    float lowest = -INFINITY;
    float before = 0;
    for (uint32_t i = 0; i <= strides && !surveyor->halt; i++) {
        float beyond = first + (i > 0 ? widest * (float)i / (float)strides : 0);
        cai_plumb floor = plumb_beyond(over, beyond);
        bool level = cai_is_one_step(lattice, over->from, &floor);
        if (floor.walkable && floor.point.z > lowest && (i > 0 || !level)) {
            try_landing(over, floor.point, before, beyond);
            lowest = floor.point.z + lattice->knee;
        }
        if (floor.walkable && (level || floor.point.z > over->from.z)) {
            return;
        }
        before = beyond;
    }
}

static bool has_exit_towards(const cai_map_cell *cell, cai_vec2 direction) {
    for (uint32_t i = 0; i < CAI_COMPASS; i++) {
        cai_vec2 way = cai_unit_or((cai_vec2){cai_compass[i][0], cai_compass[i][1]}, direction);
        if (cell->exits >> i & 1 && cai_dot(way, direction) > 0.9F) {
            return true;
        }
    }
    return false;
}

static void drop_hops(cai_tile *tile, uint32_t cell) {
    uint8_t kept = 0;
    for (uint32_t i = 0; i < tile->hop_count; i++) {
        tile->hops[kept] = tile->hops[i];
        kept = (uint8_t)(kept + (tile->hops[i].cell != cell));
    }
    tile->hop_count = kept;
}

static float span_of(const cai_limits *limits) {
    return cai_max(cai_max(limits->step, limits->drop), cai_max(limits->jump_height, limits->jump_drop));
}

static bool ever_hops(const cai_limits *limits) {
    return !limits->flat && (limits->step != limits->drop || cai_can_jump(limits));
}

// A wall is known to reach the height at which a ray met it.
static bool may_be_hopped(const cai_lattice *lattice, const cai_barrier *barrier, float z) {
    const float height = barrier->level + cai_waist(lattice) - z;
    return barrier->kind == CAI_BARRIER_LEDGE ||
           (barrier->kind == CAI_BARRIER_WALL &&
            height <= span_of(&lattice->limits) + cai_waist(lattice) / 8);
}

bool cai_may_have_hops(const cai_surveyor *surveyor, uint32_t node) {
    const cai_lattice *lattice = &surveyor->lattice;
    if (!ever_hops(&lattice->limits)) {
        return false;
    }
    cai_barriers nearby;
    cai_recall_round_tile(surveyor, node, RIM * lattice->limits.radius + lattice->pitch / 2, &nearby);
    bool any = nearby.count == CAI_NEARBY_BARRIERS;
    for (uint32_t i = 0; i < nearby.count && !any; i++) {
        any = may_be_hopped(lattice, &nearby.items[i], cai_node_z(lattice, node));
    }
    return any;
}

// Takes the nearest barrier that lies in no direction looked in yet.
static bool choose_look(const cai_barriers *nearby, const cai_vec2 *looked, uint32_t looks, look *over,
                        enum cai_barrier_kind *kind) {
    const float range = RIM * over->surveyor->lattice.limits.radius;
    float least = range;
    for (const cai_barrier *barrier = nearby->items; barrier < nearby->items + nearby->count; barrier++) {
        if (!may_be_hopped(&over->surveyor->lattice, barrier, over->from.z)) {
            continue;
        }
        cai_vec2 brink = cai_nearest_on_barrier(barrier, cai_plan(over->from));
        cai_vec2 direction = cai_unit_or(cai_sub(brink, cai_plan(over->from)), (cai_vec2){1, 0});
        float distance = cai_distance(brink, cai_plan(over->from));
        bool fresh = distance < least;
        for (uint32_t i = 0; i < looks; i++) {
            fresh = fresh && cai_dot(looked[i], direction) < SAME_LOOK;
        }
        if (fresh) {
            least = distance;
            over->brink = brink;
            over->direction = direction;
            *kind = barrier->kind;
        }
    }
    return least < range;
}

bool cai_find_hops(cai_surveyor *surveyor, uint32_t node) {
    const cai_lattice *lattice = &surveyor->lattice;
    const cai_limits *limits = &lattice->limits;
    cai_map_cell cell = *cai_cell_of(surveyor->atlas, node);
    if ((cell.flags & CAI_CELL_HOPS) || cell.exits == UINT8_MAX || !ever_hops(limits)) {
        return true;
    }
    if (!cai_may_work(surveyor)) {
        return false;
    }
    const cai_caster *caster = &surveyor->bodies->caster;
    bool had_turn = caster->rationed && caster->rays_left >= FULL_TURN;
    uint32_t edition = surveyor->atlas->edition;
    drop_hops(cai_tile_of(surveyor->atlas, node), node % CAI_TILE_CELLS);
    look over = {surveyor, node, cai_node_point(lattice, node), .span = span_of(limits)};
    cai_barriers nearby;
    cai_recall_barriers(surveyor, over.from, RIM * limits->radius, &nearby);
    cai_vec2 looked[MOST_LOOKS];
    enum cai_barrier_kind kind = CAI_BARRIER_WALL;
    for (uint32_t looks = 0; looks < MOST_LOOKS && choose_look(&nearby, looked, looks, &over, &kind);
         looks++) {
        looked[looks] = over.direction;
        if (!has_exit_towards(&cell, over.direction)) {
            look_over(&over, kind);
        }
    }
    // Under a small ray budget all looks may never fit into one step, so it keeps the hops that did.
    if (!surveyor->halt || (had_turn && caster->rays_left == 0 && surveyor->atlas->edition == edition)) {
        cai_cell_of(surveyor->atlas, node)->flags |= CAI_CELL_HOPS;
    }
    return !surveyor->halt;
}

uint32_t cai_hop_end(const cai_lattice *lattice, uint32_t node, const cai_hop *hop) {
    cai_key key = cai_node_key(lattice->atlas, node);
    return cai_node_at(lattice,
                       (cai_key){key.x + hop->offset[0], key.y + hop->offset[1], key.band + hop->offset[2]});
}

typedef struct barring {
    const cai_lattice *lattice;
    cai_point from, to;
    float reach;
} barring;

static void bar_in_tile(void *context, cai_tile *tile) {
    const barring *job = context;
    for (cai_hop *hop = tile->hops; hop < tile->hops + tile->hop_count; hop++) {
        uint32_t node =
            (uint32_t)(tile - job->lattice->atlas->tiles) * CAI_TILE_CELLS + hop->cell % CAI_TILE_CELLS;
        uint32_t end = cai_hop_end(job->lattice, node, hop);
        cai_point a = cai_node_point(job->lattice, node);
        cai_point b = end == CAI_NO_NODE ? a : cai_node_point(job->lattice, end);
        if (cai_point_distance(a, job->from) + cai_point_distance(b, job->to) < job->reach) {
            hop->out = CAI_MOVE_WALK;
        }
        if (cai_point_distance(b, job->from) + cai_point_distance(a, job->to) < job->reach) {
            hop->in = CAI_MOVE_WALK;
        }
    }
}

void cai_bar_hops(cai_surveyor *surveyor, cai_point from, cai_point to) {
    const cai_lattice *lattice = &surveyor->lattice;
    barring job = {lattice, from, to, lattice->pitch + cai_run_up(from, to)};
    cai_extent extent = cai_join_extents((cai_extent){from, from}, (cai_extent){to, to});
    cai_visit_tiles(lattice, cai_block_of(lattice, extent, job.reach, lattice->knee), bar_in_tile, &job);
    cai_report_change(surveyor, extent);
}
