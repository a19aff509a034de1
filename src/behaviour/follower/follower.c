#include "behaviour/follower/follower.h"

#include "base/field_tables.h"
#include "behaviour/behaviour.h"
#include "body/actors.h"
#include "body/motion.h"
#include "body/senses.h"
#include "level/path_search.h"
#include "travel/dodge.h"

#define WARNING_SECONDS 0.8F

bool cai_follower_reserve(cai_sim *sim, uint32_t path) {
    cai_path_state *state = &sim->paths.items[path];
    uint32_t count = CAI_COUNT(state->rows) + 1;
    return CAI_RESERVE(sim->memory, state->rows, count) && CAI_RESERVE(sim->memory, state->by_part, count) &&
           CAI_RESERVE(sim->memory, state->queue, count);
}

static void start(cai_sim *sim, uint32_t row, uint32_t path) {
    cai_path_state *state = &sim->paths.items[path];
    *cai_follower_of(sim, row) =
        (cai_follower){.path = path, .slot = CAI_COUNT(state->rows), .bits = CAI_FOLLOWER_RESTS};
    arrput(state->rows, row);
    sim->states[row] = CAI_STATE_IDLE;
    cai_follower_displaced(sim, row);
}

static void leave(cai_sim *sim, uint32_t row) {
    const cai_follower *follower = cai_follower_of(sim, row);
    cai_path_state *path = &sim->paths.items[follower->path];
    uint32_t last = arrpop(path->rows);
    path->rows[follower->slot] = last;
    cai_follower_of(sim, last)->slot = follower->slot;
    path->calm = false;
    sim->bodies.notices[row] &= ~(uint32_t)(CAI_NOTICE_BLOCKED | CAI_NOTICE_RELEASED);
}

void cai_follower_displaced(cai_sim *sim, uint32_t row) {
    cai_follower *follower = cai_follower_of(sim, row);
    cai_path_state *path = &sim->paths.items[follower->path];
    cai_refresh_path(path);
    path->calm = false;
    follower->located_at = follower->destination = cai_feet(&sim->bodies.now[row]);
    follower->spot = cai_nearest_spot(path, CAI_NO_INDEX, follower->located_at).spot;
    follower->seen = follower->last_spot = follower->spot;
    follower->link = path->chart.legs[follower->spot.leg].link;
    follower->speed = 0;
    cai_follower_mark(follower, CAI_FOLLOWER_HAS_SEEN | CAI_FOLLOWER_HAS_PLAN, false);
}

static cai_point destination(const cai_sim *sim, uint32_t row) {
    return cai_follower_of(sim, row)->destination;
}

// Whether keeping to the path would soon bring it up against the target, as where a route folds back.
static bool is_in_the_way(cai_bodies *bodies, uint32_t row, const cai_actor_state *target, cai_vec2 wish) {
    const cai_stance *self = &bodies->before[row];
    const cai_stance *other = &bodies->before[target->row];
    cai_vec2 closing = cai_sub(wish, target->velocity);
    float range = WARNING_SECONDS * cai_length(closing);
    cai_vec2 offset = cai_sub(other->at, self->at);
    float berth = 2 * self->radius + other->radius;
    return cai_travel_to_point(offset, cai_unit_or(closing, self->heading), berth, range) < range &&
           !cai_look(bodies, row, CAI_RAY_STEER, cai_feet(self), cai_unit_or(offset, self->heading),
                     cai_length(offset))
                .blocked;
}

// Returns whether it steps out of the target's way.
static bool gives_way(cai_sim *sim, const cai_traveller *who) {
    cai_bodies *bodies = &sim->bodies;
    const cai_follower *follower = cai_follower_of(sim, who->row);
    const cai_actor_state *target = cai_find_actor(bodies, sim->paths.items[follower->path].settings.target);
    bool hemmed_in = cai_follower_is(follower, CAI_FOLLOWER_HEMMED_IN);
    cai_vec2 direction =
        cai_unit_or(cai_sub(follower->waypoint, bodies->before[who->row].at), (cai_vec2){0, 0});
    cai_vec2 velocity;
    if ((follower->speed == 0 && !hemmed_in) || !target || cai_is_bodiless(bodies, target->row) ||
        !is_in_the_way(bodies, who->row, target, cai_scale(direction, follower->speed)) ||
        !cai_dodge(who, target, &velocity) || (hemmed_in && !cai_steps_aside(who->trip))) {
        cai_end_dodge(who->trip);
        return false;
    }
    // At an end of the usable path it may step aside, but not run on.
    cai_vec2 left = cai_left(bodies->before[target->row].heading);
    cai_travel_at(who, hemmed_in ? cai_scale(left, cai_dot(velocity, left)) : velocity);
    return true;
}

// Whoever is in front, the way that they go, comes first.
static float priority_of(const cai_follower *follower) {
    float nearness = 0.5F / (1 + follower->distance);
    return cai_follower_is(follower, CAI_FOLLOWER_RETREATS) ? 1 - nearness : nearness;
}

// The survey has planned its way along the path.
static uint8_t think(cai_sim *sim, uint32_t row, float seconds) {
    cai_traveller who = cai_traveller_of(sim, row, seconds);
    cai_follower *follower = cai_follower_of(sim, row);
    cai_follower_mark(follower, CAI_FOLLOWER_ARRIVED, false);
    if (gives_way(sim, &who)) {
        return sim->states[row];
    }
    if (follower->speed == 0) {
        cai_rest(&who);
        return sim->states[row];
    }
    cai_way way = {.status = CAI_WAY_COMPLETE,
                   .waypoint = follower->waypoint,
                   .end = follower->destination,
                   .length = follower->error};
    cai_goal goal = {.point = way.end,
                     .speed = follower->speed,
                     .priority = priority_of(follower),
                     .queues = true,
                     .way = &way};
    if (fabsf(follower->pace) > CAI_SLOWEST_PACE && !cai_follower_is(follower, CAI_FOLLOWER_HEMMED_IN)) {
        const cai_stance *self = &sim->bodies.before[row];
        cai_vec2 offset = cai_sub(way.waypoint, self->at);
        goal.speed = cai_min(goal.speed, cai_curving_speed(&sim->bodies, row, offset));
        goal.velocity = cai_scale(cai_unit_or(offset, self->heading), goal.speed);
    }
    enum cai_progress progress = cai_travel_to(&who, &goal);
    cai_follower_mark(follower, CAI_FOLLOWER_ARRIVED, progress == CAI_ARRIVED);
    if (progress == CAI_STALLED && !cai_follower_is(follower, CAI_FOLLOWER_TOLD_STUCK)) {
        cai_notify(&sim->bodies, row, CAI_NOTICE_STUCK);
    }
    cai_follower_mark(follower, CAI_FOLLOWER_TOLD_STUCK, progress == CAI_STALLED);
    return sim->states[row];
}

static void shift_follower(cai_follower *follower, cai_point offset) {
    follower->located_at = cai_point_add(follower->located_at, offset);
    follower->destination = cai_point_add(follower->destination, offset);
    follower->waypoint = cai_add(follower->waypoint, cai_plan(offset));
}

void cai_shift_paths(cai_sim *sim, cai_point offset) {
    for (uint32_t index = 0; index < cai_pool_size(&sim->paths.pool); index++) {
        cai_path_state *path = &sim->paths.items[index];
        if (!cai_pool_is_live(&sim->paths.pool, index)) {
            continue;
        }
        for (uint32_t i = 0; i < CAI_COUNT(path->nodes); i++) {
            path->nodes[i] = cai_point_add(path->nodes[i], offset);
        }
        for (uint32_t i = 0; i < CAI_COUNT(path->rows); i++) {
            shift_follower(cai_follower_of(sim, path->rows[i]), offset);
        }
        path->target_at = cai_point_add(path->target_at, offset);
        path->mark = cai_point_add(path->mark, offset);
        cai_path_changed(path);
    }
}

void cai_free_paths(cai_paths *paths) {
    for (uint32_t i = 0; i < CAI_COUNT(paths->items); i++) {
        cai_free_path(&paths->items[i]);
    }
    arrfree(paths->items);
    cai_pool_free(&paths->pool);
}

// clang-format off
#define ITEM cai_follower
FIELDS_OF(cai_follower, 100);
static const cai_stored_field saved[] = {
    ANY(1, path),
    ANY(2, slot),
    ANY(3, blocking_link),
    ANY(4, bits),
    WHOLE(5, aim, U32, CAI_AIMS - 1),
};
static const cai_stored_field cached[] = {
    ANY(1, link),
    ANY(2, spot.leg),
    FLOATS(3, spot.fraction, 0, 1),
    ANY(4, last_spot.leg),
    FLOATS(5, last_spot.fraction, 0, 1),
    ANY(6, seen.leg),
    FLOATS(7, seen.fraction, 0, 1),
    FINITE(8, located_at),
    FINITE(9, destination),
    FLOATS(10, distance, 0, 1e12),
    FLOATS(11, pace, -203, 203),
    FLOATS(12, rest_error, -1e12, 1e12),
    FINITE(15, waypoint),
    FLOATS(16, speed, 0, 1e4),
    FLOATS(19, error, 0, 1e12),
};
#undef ITEM
// clang-format on

const cai_behaviour_type cai_follower_type = {
    .name = "followers",
    .colour = 0x40C8D8,
    .states = CAI_STATE_BIT(IDLE) | CAI_STATE_BIT(FOLLOWING) | CAI_STATE_BIT(GOING_HOME) |
              CAI_STATE_BIT(LEAVING) | CAI_STATE_BIT(BLOCKED),
    .every_step = true,
    .mind_size = sizeof(cai_follower),
    .tag = 111,
    .saved = {TABLE(saved)},
    .cached = {TABLE(cached)},
    .think = think,
    .reserve = cai_follower_reserve,
    .start = start,
    .leave = leave,
    .displace = cai_follower_displaced,
    .destination = destination,
};
