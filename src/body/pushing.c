#include "body/pushing.h"

#include "base/fence.h"
#include "body/ground.h"
#include "body/lane.h"
#include "body/neighbours.h"
#include "body/placing.h"
#include "body/surfaces.h"
#include "body/touch.h"
#include "body/walls.h"

// In radii.
#define TOUCHING 1.1F
#define WATCHED 8.0F     // a wall that may move is measured on every step within this
#define DRIFT_RANGE 7.0F // of the rays along the way that it is carried or pushed
#define DRIFT_PER_RAY 0.15F
#define LONG_CARRY 0.9F
#define ROUNDING 0.01F
#define FREE_DEPTH 0.2F
#define SQUEEZE_DEPTH 0.3F
#define EASING_SPEED 3.0F // per second, out of a wall that is not said to move

#define EASING_RATE 12.0F // per second: the share of its depth by which it goes faster than that
#define MOST_DRIFT_RAYS 12
#define MOST_TESTS 3         // of one wall in one step
#define LEAST_PROGRESS 0.25F // of a push, short of which the body is held

static bool is_ledge(const cai_walls *walls, uint32_t index) {
    return walls->ledges >> index & 1;
}

static void note_bump(cai_bodies *bodies, uint32_t row, cai_ride *ride, uint64_t collider) {
    if (collider == 0 || !bodies->level_moves) {
        return;
    }
    if (collider != ride->bumped || ride->touching == 0) {
        ride->bumped = collider;
        cai_notify(bodies, row, CAI_NOTICE_BUMPED);
    }
    ride->touching = CAI_TOUCHING_DOUBTS;
}

typedef struct pushes {
    cai_vec2 sum;
    cai_vec2 normal; // of the deepest
    float depth, amount;
    uint64_t bumped;
    bool known, moving;
} pushes;

// Until it is known whether the wall is where it would touch the body. False if the wall is gone.
static bool measure_wall(cai_bodies *bodies, uint32_t row, uint32_t index, cai_surface *surface,
                         pushes *all) {
    const cai_walls *walls = &bodies->walls[row];
    const cai_stance *now = &bodies->now[row];
    const uint32_t count = walls->count;
    for (int test = 0; test < MOST_TESTS; test++) {
        all->known = all->known && cai_track_wall(bodies, row, index, surface);
        if (!all->known || walls->count < count) {
            return false;
        }
        cai_touch touch = cai_touch_wall(&walls->items[index], now->at);
        if (touch.distance > TOUCHING * now->radius || cai_was_seen(bodies, row, index, touch.fraction)) {
            return true;
        }
    }
    return false;
}

static void add_push(cai_bodies *bodies, uint32_t row, uint32_t index, const cai_ride *ride, pushes *all) {
    cai_walls *walls = &bodies->walls[row];
    const cai_stance *now = &bodies->now[row];
    const float dt = bodies->step_seconds;
    cai_touch touch = cai_touch_wall(&walls->items[index], now->at);
    bool may_move = (walls->movable >> index & 1) || cai_dot(cai_plan(ride->drift), touch.normal) < 0;
    if (touch.distance > (may_move ? WATCHED : TOUCHING) * now->radius) {
        return;
    }
    cai_surface surface = {0};
    if (!measure_wall(bodies, row, index, &surface, all)) {
        return;
    }
    all->moving = all->moving || surface.movable;
    touch = cai_touch_wall(&walls->items[index], now->at);
    float depth = CAI_WALL_CLEARANCE * now->radius - touch.distance;
    if (depth > -2 * ROUNDING * now->radius && surface.collider != 0) {
        bool fresh = (walls->named >> index & 1) || depth > ROUNDING * now->radius;
        walls->named &= (uint8_t) ~(1U << index);
        // Between two, it keeps to the one that it has reported.
        if (fresh && (all->bumped == 0 || surface.collider == ride->bumped)) {
            all->bumped = surface.collider;
        }
    }
    if (depth <= ROUNDING * now->radius) {
        return;
    }
    float approach =
        cai_dot(cai_sub(cai_scale(cai_plan(surface.velocity), dt), cai_plan(ride->drift)), touch.normal);
    float amount =
        cai_min(depth, cai_max(approach, 0) + (EASING_SPEED * now->radius + EASING_RATE * depth) * dt);
    all->sum = cai_advance(all->sum, touch.normal, amount);
    if (depth > all->depth) {
        all->depth = depth;
        all->amount = amount;
        all->normal = touch.normal;
    }
}

// A belt must not heap bodies into each other, where a wall holds the first.
static cai_vec2 hold_back(const cai_bodies *bodies, uint32_t row, cai_vec2 drift) {
    const cai_stance *self = &bodies->before[row];
    const cai_neighbours *neighbours = &bodies->neighbours[row];
    cai_vec2 rest = drift;
    for (uint32_t listed = neighbours->listed; listed != 0; listed &= listed - 1) {
        const cai_stance *other = &bodies->before[neighbours->rows[cai_lowest_bit(listed)]];
        cai_vec2 offset = cai_sub(other->at, self->at);
        if (cai_length(offset) < (1 - ROUNDING) * (self->radius + other->radius)) {
            cai_vec2 towards = cai_unit_or(offset, (cai_vec2){0, 0});
            rest = cai_advance(rest, towards, -cai_max(cai_dot(rest, towards), 0));
        }
    }
    return cai_sub(rest, drift);
}

// Its lane rides along with it, so it needs other rays for what stays behind. They go round the pattern's
// rim.
static bool feel_drift(cai_bodies *bodies, uint32_t row, cai_vec2 move) {
    const cai_stance *now = &bodies->now[row];
    const cai_breed *breed = cai_breed_of(bodies, row);
    float length = cai_length(move);
    if (length < ROUNDING * now->radius * bodies->step_seconds) {
        return true;
    }
    cai_beam centre = cai_beam_from(bodies, row, now->at, cai_scale(move, 1 / length),
                                    DRIFT_RANGE * now->radius + length, 0);
    uint32_t count = (uint32_t)cai_min(ceilf(length / (DRIFT_PER_RAY * now->radius)), MOST_DRIFT_RAYS);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t n = (uint32_t)((bodies->step * count + i) % breed->rim);
        cai_beam beam = cai_lane_beam(breed, n, centre.feet, centre.direction, centre.rise, centre.range);
        if (!cai_feel_beam(bodies, row, &beam).known) {
            return false;
        }
    }
    return true;
}

// Ledges do not hold it: a wall can push a body over one.
static cai_vec2 within_walls(const cai_bodies *bodies, uint32_t row, cai_vec2 push) {
    const cai_walls *walls = &bodies->walls[row];
    const cai_stance *now = &bodies->now[row];
    cai_fence fence;
    fence.count = 0;
    for (uint32_t i = 0; i < walls->count; i++) {
        cai_touch touch = cai_touch_wall(&walls->items[i], now->at);
        if (!is_ledge(walls, i)) {
            cai_add_rail(&fence, touch.normal, touch.distance - CAI_WALL_CLEARANCE * now->radius);
        }
    }
    cai_v4 allowed = cai_v4_all(push);
    cai_fence_in(&fence, &allowed);
    return cai_v4_lane(allowed, 0);
}

cai_pressure cai_yield_to_walls(cai_bodies *bodies, uint32_t row, cai_ride *ride) {
    const cai_walls *walls = &bodies->walls[row];
    cai_stance *now = &bodies->now[row];
    pushes all = {.known = true};
    for (uint32_t i = walls->count; i-- > 0 && all.known;) {
        if (!is_ledge(walls, i)) {
            add_push(bodies, row, i, ride, &all);
        }
    }
    note_bump(bodies, row, ride, all.bumped);
    cai_vec2 drift = cai_plan(ride->drift);
    bool drifts = !cai_equal(drift, (cai_vec2){0, 0});
    cai_vec2 push = drifts ? cai_add(all.sum, hold_back(bodies, row, drift)) : all.sum;
    if (drifts || all.depth > 0) {
        cai_vec2 stride = cai_scale(now->heading, now->speed * bodies->step_seconds);
        all.known = all.known && feel_drift(bodies, row, cai_add(cai_add(drift, stride), push));
        push = within_walls(bodies, row, push);
    }
    if (cai_length(push) > ROUNDING * now->radius * bodies->step_seconds) {
        cai_nudge_body(bodies, row, push);
    }
    bool wedged = !bodies->flat && (bodies->footings[row].bits & (CAI_FOOTING_WEDGED | CAI_FOOTING_SLIDING));
    bool held = cai_dot(push, all.normal) < LEAST_PROGRESS * all.amount;
    return (cai_pressure){.lasts = !all.known || all.moving || (all.depth > 0 && !held),
                          .free = all.known && all.depth < FREE_DEPTH * now->radius,
                          .squeezed = all.known && all.depth > SQUEEZE_DEPTH * now->radius && held && !wedged,
                          .normal = all.normal};
}

bool cai_check_long_carry(cai_bodies *bodies, uint32_t row, cai_ride *ride) {
    const cai_stance *start = &bodies->before[row];
    float length = cai_length(cai_plan(ride->drift));
    if (length < LONG_CARRY * start->radius || (bodies->traits[row].presence & CAI_IS_STEER_ONLY)) {
        return true;
    }
    cai_vec2 direction = cai_scale(cai_plan(ride->drift), 1 / length);
    cai_beam beam = cai_beam_from(bodies, row, cai_advance(start->at, direction, -length), direction, length,
                                  cai_breed_of(bodies, row)->lowest);
    beam.feet.z = start->z;
    beam.rise = 0;
    cai_echo echo;
    cai_view view = cai_cast_beam(bodies, row, CAI_RAY_WALL, &beam, &echo);
    // A wall behind it that it knew before, or that moves, has come along.
    if (!view.blocked || view.distance == 0 || cai_is_walkable(cai_breed_of(bodies, row), echo.normal) ||
        cai_dot(cai_plan(echo.surface.velocity), direction) > 0 ||
        cai_wall_between(bodies, row, start->at, cai_plan(beam.feet))) {
        return view.known;
    }
    cai_vec2 back =
        cai_scale(direction, cai_max(view.distance - CAI_WALL_CLEARANCE * start->radius, 0) - length);
    bodies->now[row].at = start->at;
    cai_nudge_body(bodies, row, back);
    cai_feel_anew(bodies, row);
    ride->drift = cai_lift((cai_vec2){0, 0}, ride->drift.z);
    return true;
}
