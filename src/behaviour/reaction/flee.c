#include "behaviour/reaction/flee.h"

#include "behaviour/facing.h"
#include "behaviour/flock.h"
#include "behaviour/reaction/alarm.h"
#include "behaviour/whim.h"
#include "body/senses.h"
#include "perception/percepts.h"

// In flee distances.
#define PANIC 0.45F       // from the threat, within which it runs flat out
#define SAFE 1.25F        // from the threat
#define FORESIGHT 2.5F    // how far it plans
#define FLOCK_SIGHT 0.6F  // open ground that will do for one that runs with a flock
#define FLOCK_NEARBY 1.5F // to the centre of a flock that it runs with

#define LEAST_RANGE 10.0F // radii, in place of a shorter flee distance

// In radii.
#define AT_REFUGE 1.5F
#define FULL_REFUGE 40.0F // from a refuge that others may have filled
#define JUST_AHEAD 3.5F   // between centres

// Beside a weight of 1 for getting away.
#define COHESION 0.9F
#define ALIGNMENT 0.4F
#define HUDDLE 8.0F // radii from the flock's centre, within which cohesion fades

#define STRUGGLE 0.5F // seconds for which it tries to squeeze past the threat

// Seconds between plans.
#define STRAIGHT_PLAN 0.25F
#define REFUGE_PLAN 1.0F

static bool any_fellow(const cai_sim *sim, uint32_t row, uint32_t other) {
    (void)sim, (void)row, (void)other;
    return true;
}

void cai_sense_in_flight(cai_sim *sim, uint32_t row) {
    const cai_stance *self = &sim->bodies.before[row];
    cai_vec2 threat = cai_plan(sim->life.responses[row].place);
    cai_nearest fellows = cai_sense_flock(sim, row, any_fellow);
    cai_flock *flock = &sim->life.flocks[row];
    for (uint32_t i = 0; i < fellows.count; i++) {
        uint32_t other = fellows.bodies[i]->row;
        cai_vec2 at = sim->bodies.before[other].at;
        if (fellows.distances[i] < JUST_AHEAD * self->radius &&
            sim->life.responses[other].state == CAI_STATE_CORNERED &&
            cai_distance(at, threat) > cai_distance(self->at, threat)) {
            flock->huddle = cai_add(flock->huddle, cai_sub(at, self->at));
        }
    }
}

static float range_of(const cai_reactor *it) {
    return cai_max(it->species->flee_distance, LEAST_RANGE * it->self->radius);
}

// From all the threats that it sees, the nearer the more.
static cai_vec2 away_from_threats(const cai_reactor *it) {
    cai_vec2 offset = cai_sub(it->self->at, cai_plan(it->response->place));
    cai_vec2 away = cai_unit_or(offset, it->self->heading);
    cai_vec2 sum = away;
    const cai_trace *traces = it->sim->life.awareness[it->who.row].traces;
    for (const cai_trace *trace = traces; trace < traces + CAI_HEARD; trace++) {
        if ((trace->bits & CAI_TRACE_IN_SIGHT) && trace->reaction == CAI_REACTION_FLEE &&
            trace->subject != it->response->subject) {
            cai_vec2 other = cai_sub(it->self->at, cai_plan(trace->place));
            float weight =
                cai_dot(offset, offset) / cai_max(cai_dot(other, other), cai_square(it->self->radius));
            sum = cai_advance(sum, cai_unit_or(other, away), cai_min(weight, 1));
        }
    }
    return cai_unit_or(sum, cai_left(away));
}

// NULL if it runs alone.
static const cai_flock *flock_of(const cai_reactor *it) {
    const cai_flock *flock = &it->sim->life.flocks[it->who.row];
    float distance = cai_length(flock->cohesion);
    return distance > 0 && distance < FLOCK_NEARBY * range_of(it) ? flock : NULL;
}

// The flock may bend its course, but never towards the threat.
static cai_vec2 escape_direction(const cai_reactor *it) {
    cai_vec2 away = away_from_threats(it);
    const cai_flock *flock = flock_of(it);
    if (!flock) {
        return away;
    }
    cai_vec2 pull =
        cai_scale(cai_limit(cai_scale(flock->cohesion, 1 / (HUDDLE * it->self->radius)), 1), COHESION);
    pull = cai_advance(pull, flock->alignment, ALIGNMENT);
    return cai_unit_or(cai_advance(pull, away, 1 - cai_min(cai_dot(pull, away), 0) * 0.5F), away);
}

static float speed_of(const cai_reactor *it, float distance) {
    float walk = cai_walk_speed(it->who.bodies, it->who.row);
    float run = cai_run_speed(it->who.bodies, it->who.row);
    float urgency = cai_clamp((SAFE - distance / range_of(it)) / (SAFE - PANIC), 0, 1);
    return cai_response_is(it->response, CAI_RESPONSE_RUNS) ? run : walk + (run - walk) * urgency;
}

// It goes straight where that is open, and otherwise seeks a refuge.
static void plan(const cai_reactor *it) {
    cai_response *response = it->response;
    cai_vec2 direction = escape_direction(it);
    float wanted = range_of(it) * (flock_of(it) ? FLOCK_SIGHT : FORESIGHT);
    cai_view view =
        cai_probe(it->who.bodies, it->who.row, CAI_RAY_STEER, cai_feet(it->self), direction, wanted);
    bool has_refuge = cai_response_is(response, CAI_RESPONSE_HAS_GOAL) &&
                      !cai_response_is(response, CAI_RESPONSE_GOES_STRAIGHT);
    if (view.known && view.blocked && has_refuge) {
        cai_mark_response(response, CAI_RESPONSE_SEEKS, true); // it runs on while it waits for the answer
    } else if (view.known) {
        float length = cai_max(view.distance - 2 * it->self->radius, 0);
        response->goal = cai_lift(cai_advance(it->self->at, direction, length), view.z);
        response->timer = STRAIGHT_PLAN;
        cai_mark_response(response, CAI_RESPONSE_HAS_GOAL | CAI_RESPONSE_GOES_STRAIGHT, true);
        cai_mark_response(response, CAI_RESPONSE_SEEKS, view.blocked);
        response->state = view.blocked ? response->state : CAI_STATE_FLEEING;
    }
}

static void seek_refuge(const cai_reactor *it) {
    cai_response *response = it->response;
    cai_way way = cai_find_refuge(&it->who, response->place, FORESIGHT * range_of(it));
    if (way.status != CAI_WAY_PENDING) {
        response->goal = way.end;
        response->timer = REFUGE_PLAN;
        cai_mark_response(response, CAI_RESPONSE_SEEKS | CAI_RESPONSE_GOES_STRAIGHT, false);
        response->state = way.status == CAI_WAY_COMPLETE ? CAI_STATE_FLEEING : CAI_STATE_CORNERED;
    }
}

// Where others have filled its refuge it stays behind them, rather than shoves.
static bool is_refuge_full(const cai_reactor *it) {
    cai_vec2 offset = cai_sub(cai_plan(it->response->goal), it->self->at);
    return cai_response_is(it->response, CAI_RESPONSE_HAS_GOAL) &&
           cai_length(offset) < FULL_REFUGE * it->self->radius &&
           cai_dot(it->sim->life.flocks[it->who.row].huddle, offset) > 0;
}

static void run(const cai_reactor *it, float distance) {
    cai_response *response = it->response;
    if (response->timer == 0 && !cai_response_is(response, CAI_RESPONSE_SEEKS)) {
        plan(it);
    }
    if (cai_response_is(response, CAI_RESPONSE_SEEKS)) {
        seek_refuge(it);
    }
    if (is_refuge_full(it)) {
        response->state = CAI_STATE_CORNERED;
    }
    if (response->state == CAI_STATE_CORNERED || !cai_response_is(response, CAI_RESPONSE_HAS_GOAL)) {
        cai_focus_on(it->facing, cai_plan(response->place));
        cai_rest(&it->who);
        return;
    }
    cai_way straight = {CAI_WAY_COMPLETE, cai_plan(response->goal), response->goal,
                        cai_distance(it->self->at, cai_plan(response->goal))};
    cai_goal goal = {.point = response->goal,
                     .speed = speed_of(it, distance),
                     .way = cai_response_is(response, CAI_RESPONSE_GOES_STRAIGHT) ? &straight : NULL};
    enum cai_progress progress = cai_travel_to(&it->who, &goal);
    bool is_pinned = distance < JUST_AHEAD * it->self->radius && it->who.trip->stall_time > STRUGGLE;
    if (progress == CAI_ARRIVED && straight.length < AT_REFUGE * it->self->radius) {
        response->timer = 0;
    } else if (progress != CAI_UNDER_WAY || is_pinned) {
        response->state = CAI_STATE_CORNERED;
    }
}

static float calm_seconds(const cai_reactor *it) {
    float whim = cai_whim(it->who.bodies, it->who.row, CAI_WHIM_CALM);
    return it->species->calm_time * (1 + (1.5F * whim - 0.75F) * it->species->personality);
}

bool cai_flee(const cai_reactor *it) {
    cai_response *response = it->response;
    float distance = cai_point_distance(cai_feet(it->self), response->place);
    bool sees = cai_response_is(response, CAI_RESPONSE_SEES);
    if (sees && distance < it->species->flee_distance) {
        response->age = 0;
    }
    bool alarmed = response->age < CAI_ALARM_SECONDS;
    if (response->state == CAI_STATE_ALERT) {
        if (alarmed || cai_response_is(response, CAI_RESPONSE_STARTLED)) {
            cai_enter_state(it, CAI_STATE_FLEEING, 0);
        }
    } else if (!alarmed &&
               (distance > SAFE * it->species->flee_distance || response->state == CAI_STATE_CORNERED)) {
        cai_enter_state(it, CAI_STATE_ALERT, calm_seconds(it));
    }
    if (response->state == CAI_STATE_ALERT) {
        cai_mark_response(response, CAI_RESPONSE_SAID_STUCK, false);
        cai_focus_on(it->facing, cai_plan(response->place));
        cai_rest(&it->who);
        return response->timer > 0;
    }
    run(it, distance);
    if (response->state == CAI_STATE_CORNERED && distance < it->species->flee_distance &&
        !cai_response_is(response, CAI_RESPONSE_SAID_STUCK)) {
        cai_mark_response(response, CAI_RESPONSE_SAID_STUCK, true);
        cai_notify(it->who.bodies, it->who.row, CAI_NOTICE_CORNERED);
    }
    return true;
}
