#include "behaviour/reaction/reaction.h"

#include "behaviour/facing.h"
#include "behaviour/reaction/flee.h"
#include "behaviour/reaction/pursuit.h"
#include "behaviour/target.h"
#include "behaviour/whim.h"
#include "perception/percepts.h"

#define LOYALTY 0.6F       // it turns to another subject only when that is at this share of the distance
#define OLDEST_CAUSE 60.0F // seconds
#define SAME_SPOT 3.0F     // radii
#define LAST_LOOK 0.5F     // seconds of a search, in which such a cause begins it anew

// Mean seconds for which it is startled, by cai_reaction.
static const float startle_seconds[] = {0, 0.7F, 0.3F, 0.2F};

static cai_reactor reactor_of(cai_sim *sim, uint32_t row, const cai_stance *self, float seconds) {
    return (cai_reactor){cai_traveller_of(sim, row, seconds), sim,
                         &sim->life.responses[row],           &sim->life.facings[row],
                         cai_tuning(&sim->bodies, row),       self};
}

static void begin(const cai_reactor *it, uint32_t reaction) {
    cai_response *response = it->response;
    bool was_calm = response->reaction == CAI_REACTION_NONE;
    if (was_calm) {
        response->post = cai_feet(it->self);
        response->post_heading = it->self->heading;
    }
    response->reaction = (uint8_t)reaction;
    response->bits &= CAI_RESPONSE_TELL_CALMED;
    cai_tell(it, CAI_RESPONSE_TELL_REACTED);
    float quirk = cai_quirk(it->who.bodies, it->who.row, CAI_QUIRK_REACTION);
    float whim = (2 * cai_whim(it->who.bodies, it->who.row, CAI_WHIM_DELAY) - 1) * it->species->personality;
    cai_enter_state(it, CAI_STATE_ALERT,
                    was_calm ? startle_seconds[reaction] * (1 + 0.4F * (quirk + whim)) : 0);
    cai_mark_response(response, CAI_RESPONSE_STARTLED, true);
}

static bool is_in_sight(const cai_trace *trace) {
    return (trace->bits & CAI_TRACE_IN_SIGHT) != 0;
}

static bool is_pursuing(const cai_response *response) {
    return response->state == CAI_STATE_CHASING || response->state == CAI_STATE_INVESTIGATING ||
           response->state == CAI_STATE_ALERT;
}

// The cai_reaction that a trace calls for now.
static uint32_t call_of(const cai_reactor *it, const cai_trace *trace, float distance) {
    const cai_response *response = it->response;
    bool is_news = (trace->bits & CAI_TRACE_IS_NEWS) != 0;
    if (!is_in_sight(trace)) {
        bool only_suspects = trace->reaction == CAI_REACTION_CHASE && !(trace->bits & CAI_TRACE_IS_ALARM);
        return !is_news ? CAI_REACTION_NONE : only_suspects ? CAI_REACTION_INVESTIGATE : trace->reaction;
    }
    switch (trace->reaction) {
    case CAI_REACTION_FLEE:
        return distance < it->species->flee_distance ? CAI_REACTION_FLEE : CAI_REACTION_NONE;
    case CAI_REACTION_INVESTIGATE:
        // Once it has had its look, the subject has to turn up elsewhere to matter again.
        return is_news || (trace->subject == response->subject && is_pursuing(response))
                   ? CAI_REACTION_INVESTIGATE
                   : CAI_REACTION_NONE;
    default:
        return trace->reaction;
    }
}

typedef struct cause {
    const cai_trace *trace;
    uint32_t reaction;
    float distance;
} cause;

// The strongest reaction comes first, then what it sees, and then the nearest.
static bool outweighs(const cause *a, const cause *b) {
    if (a->reaction != b->reaction || !b->trace) {
        return a->reaction > b->reaction;
    }
    return is_in_sight(a->trace) != is_in_sight(b->trace) ? is_in_sight(a->trace) : a->distance < b->distance;
}

static cause find_cause(const cai_reactor *it, cai_awareness *awareness) {
    cause best = {0};
    for (cai_trace *trace = awareness->traces; trace < awareness->traces + CAI_MAX_PERCEPTS; trace++) {
        if (trace->bits & (CAI_TRACE_IN_SIGHT | CAI_TRACE_IS_NEWS)) {
            float distance = cai_point_distance(trace->place, cai_feet(it->self));
            cause next = {trace, call_of(it, trace, distance),
                          trace->subject == it->response->subject ? LOYALTY * distance : distance};
            best = outweighs(&next, &best) ? next : best;
            trace->bits &= ~(uint32_t)CAI_TRACE_IS_NEWS;
        }
    }
    return best;
}

// A noise or an alarm that goes on at one place keeps it searching, rather than sets it off again and again.
static bool is_searching_there(const cai_reactor *it, const cai_trace *trace) {
    return it->response->state == CAI_STATE_SEARCHING && !is_in_sight(trace) &&
           cai_point_distance(trace->place, it->response->goal) < SAME_SPOT * it->self->radius;
}

static void take_up(const cai_reactor *it, const cause *found) {
    cai_response *response = it->response;
    const cai_trace *trace = found->trace;
    bool winds_down = response->state == CAI_STATE_SEARCHING || response->state == CAI_STATE_RETURNING;
    bool hunts_by_ear = response->reaction == CAI_REACTION_CHASE && response->state != CAI_STATE_CHASING;
    if (found->reaction < response->reaction && !hunts_by_ear) {
        return;
    }
    if (found->reaction > response->reaction) {
        begin(it, found->reaction);
    } else if (is_searching_there(it, trace)) {
        response->timer = response->timer < LAST_LOOK ? it->species->search_time : response->timer;
    } else if (winds_down) {
        cai_enter_state(it, CAI_STATE_INVESTIGATING, 0);
    }
    if (trace->subject != response->subject) {
        cai_mark_response(response, CAI_RESPONSE_HAS_CAUGHT | CAI_RESPONSE_ORDERED, false);
    }
    response->subject = trace->subject;
    response->place = trace->place;
    // A noise is no cause to raise the alarm for a chase.
    response->age = found->reaction < response->reaction ? response->age : trace->age;
    cai_mark_response(response, CAI_RESPONSE_RUNS,
                      !(trace->bits & (CAI_TRACE_IN_SIGHT | CAI_TRACE_IS_ALARM)));
}

// A trace is a little behind, so it takes the present place of what it saw at its last look.
static void track_subject(const cai_reactor *it, const cai_awareness *awareness) {
    cai_response *response = it->response;
    bool sees = cai_response_is(response, CAI_RESPONSE_ORDERED);
    bool exactly = sees;
    for (const cai_trace *trace = awareness->traces; trace < awareness->traces + CAI_HEARD; trace++) {
        if (trace->subject == response->subject && is_in_sight(trace)) {
            sees = true;
            exactly |= trace->misses == 0;
        }
    }
    cai_target target;
    sees = sees && cai_find_target(it->sim, response->subject, &target);
    response->place = sees && exactly ? target.feet : response->place;
    cai_mark_response(response, CAI_RESPONSE_SEES, sees);
}

void cai_react(cai_sim *sim, uint32_t row, float seconds) {
    cai_reactor it = reactor_of(sim, row, &sim->bodies.before[row], seconds);
    cai_response *response = it.response;
    cai_awareness *awareness = &sim->life.awareness[row];
    if (response->reaction != CAI_REACTION_NONE) {
        response->age = cai_min(response->age + seconds, OLDEST_CAUSE);
        response->timer = cai_max(response->timer - seconds, 0);
    }
    cause found = find_cause(&it, awareness);
    if (found.trace) {
        take_up(&it, &found);
    }
    if (response->reaction == CAI_REACTION_NONE) {
        return;
    }
    track_subject(&it, awareness);
    cai_drop_focus(it.facing);
    if (cai_response_is(response, CAI_RESPONSE_STARTLED) && response->timer > 0) {
        cai_focus_on(it.facing, cai_plan(response->place));
        cai_rest(&it.who);
    } else if (!(response->reaction == CAI_REACTION_FLEE ? cai_flee(&it) : cai_pursue(&it))) {
        cai_rest(&it.who);
        cai_tell(&it, CAI_RESPONSE_IS_OVER);
    }
}

void cai_order_reaction(cai_sim *sim, uint32_t row, uint32_t reaction, uint64_t subject, cai_point place) {
    cai_reactor it = reactor_of(sim, row, &sim->bodies.now[row], 0);
    cai_response *response = it.response;
    // It may be told anew on every frame.
    if (response->reaction != reaction || !(reaction == CAI_REACTION_FLEE || is_pursuing(response))) {
        begin(&it, reaction);
    }
    response->subject = subject;
    response->place = place;
    response->age = 0;
    cai_mark_response(response, CAI_RESPONSE_ORDERED, true);
}

void cai_end_reaction(cai_sim *sim, uint32_t row) {
    cai_response *response = &sim->life.responses[row];
    // One that the host has not heard of ends without a word.
    uint16_t tell = cai_response_is(response, CAI_RESPONSE_TELL_REACTED)
                        ? response->bits & CAI_RESPONSE_TELL_CALMED
                        : CAI_RESPONSE_TELL_CALMED;
    *response = (cai_response){.bits = tell};
    cai_notify(&sim->bodies, row, CAI_NOTICE_LIFE);
    cai_drop_focus(&sim->life.facings[row]);
}

cai_point cai_reaction_destination(const cai_sim *sim, uint32_t row) {
    const cai_response *response = &sim->life.responses[row];
    if (response->state == CAI_STATE_CHASING || response->state == CAI_STATE_INVESTIGATING) {
        return response->place;
    }
    if (response->state == CAI_STATE_RETURNING) {
        return response->post;
    }
    return cai_response_is(response, CAI_RESPONSE_HAS_GOAL) ? response->goal
                                                            : cai_feet(&sim->bodies.now[row]);
}
