#include "behaviour/reaction/pursuit.h"

#include "base/trig.h"
#include "behaviour/facing.h"
#include "behaviour/reaction/alarm.h"
#include "behaviour/target.h"
#include "body/motion.h"

// Gaps between bodies, in its own radii.
#define STOPPING_GAP 0.5F
#define ESCAPING_GAP 4.0F // beyond which it can catch the subject anew
#define CURIOUS_GAP 5.0F  // from what it sees and does not chase

#define LOOK_RANGE 30.0F // radii, to the point that it looks at while it searches

// Radians from the way it came, each for an equal part of its search.
static const float search_turns[] = {0, 1.7F, -1.7F, 3.1F};
enum {
    SEARCH_TURNS = sizeof search_turns / sizeof *search_turns
};

static bool chases(const cai_response *response) {
    return response->reaction == CAI_REACTION_CHASE;
}

static void note_catch(const cai_reactor *it, const cai_target *target) {
    const cai_bodies *bodies = it->who.bodies;
    float gap = cai_distance(it->self->at, cai_plan(target->feet)) - it->self->radius -
                bodies->before[target->row].radius;
    float rise = target->feet.z - it->self->z;
    bool level = rise < it->species->height && -rise < bodies->traits[target->row].height;
    if (level && gap < CAI_CATCHING_GAP * it->self->radius &&
        !cai_response_is(it->response, CAI_RESPONSE_HAS_CAUGHT)) {
        cai_tell(it, CAI_RESPONSE_HAS_CAUGHT | CAI_RESPONSE_TELL_CAUGHT);
    } else if (gap > ESCAPING_GAP * it->self->radius) {
        cai_mark_response(it->response, CAI_RESPONSE_HAS_CAUGHT, false);
    }
}

static void chase(const cai_reactor *it) {
    cai_response *response = it->response;
    cai_target target;
    cai_goal goal = {.point = response->place, .speed = cai_run_speed(it->who.bodies, it->who.row)};
    if (cai_find_target(it->sim, response->subject, &target) &&
        cai_equal(cai_plan(target.feet), cai_plan(response->place))) {
        goal.tolerance = (1 + STOPPING_GAP) * it->self->radius + it->who.bodies->before[target.row].radius;
        goal.velocity = target.velocity;
        note_catch(it, &target);
    }
    bool no_way = cai_travel_to(&it->who, &goal) == CAI_NO_WAY;
    if (no_way && !cai_response_is(response, CAI_RESPONSE_SAID_STUCK)) {
        cai_notify(it->who.bodies, it->who.row, CAI_NOTICE_STUCK);
    }
    cai_mark_response(response, CAI_RESPONSE_SAID_STUCK, no_way);
    cai_focus_on(it->facing, cai_plan(response->place));
}

static void investigate(const cai_reactor *it) {
    cai_response *response = it->response;
    bool sees = cai_response_is(response, CAI_RESPONSE_SEES);
    cai_goal goal = {
        .point = response->place,
        .speed = cai_gait_speed(it->who.bodies, it->who.row, chases(response) ? CAI_GAIT_RUN : CAI_GAIT_WALK),
        .tolerance = it->self->radius * (sees ? 2 + CURIOUS_GAP : 1)};
    // One that others have called stops where they do, or it would shove its way through them.
    if (chases(response) && response->age < CAI_ALARM_SECONDS) {
        goal.tolerance = (2 + STOPPING_GAP) * it->self->radius;
    }
    if (cai_travel_to(&it->who, &goal) != CAI_UNDER_WAY) {
        cai_enter_state(it, CAI_STATE_SEARCHING, it->species->search_time);
        response->goal = response->place;
        response->bearing = it->self->heading;
        cai_rest(&it->who);
    } else if (sees) {
        cai_focus_on(it->facing, cai_plan(response->place));
    }
}

// It stares at what it has found, or else looks to each side and behind.
static void search(const cai_reactor *it) {
    const cai_response *response = it->response;
    float done = 1 - response->timer / cai_max(it->species->search_time, response->timer);
    uint32_t turn = cai_min_u32((uint32_t)(done * (float)SEARCH_TURNS), SEARCH_TURNS - 1);
    float side = it->who.bodies->traits[it->who.row].seed & 1 ? 1 : -1;
    cai_vec2 direction = cai_rotate(response->bearing, cai_direction(side * search_turns[turn]));
    cai_focus_on(it->facing, cai_response_is(response, CAI_RESPONSE_SEES)
                                 ? cai_plan(response->place)
                                 : cai_advance(it->self->at, direction, LOOK_RANGE * it->self->radius));
    cai_rest(&it->who);
}

// False once it stands as it stood.
static bool return_to_post(const cai_reactor *it) {
    const cai_response *response = it->response;
    cai_goal goal = {.point = response->post, .speed = cai_walk_speed(it->who.bodies, it->who.row)};
    enum cai_progress progress = cai_travel_to(&it->who, &goal);
    if (progress == CAI_ARRIVED && it->self->speed == 0) {
        cai_turn_if_standing(it->who.bodies, it->who.row, response->post_heading);
        return false;
    }
    return progress == CAI_ARRIVED || progress == CAI_UNDER_WAY;
}

// Any other behaviour finds its own way back.
static bool has_post(const cai_reactor *it) {
    return it->sim->behaviours[it->who.row] == CAI_BEHAVIOUR_DIRECTED &&
           it->sim->states[it->who.row] == CAI_STATE_IDLE;
}

bool cai_pursue(const cai_reactor *it) {
    cai_response *response = it->response;
    if (chases(response) && cai_response_is(response, CAI_RESPONSE_SEES)) {
        if (response->state != CAI_STATE_CHASING && response->state != CAI_STATE_INVESTIGATING) {
            cai_enter_state(it, CAI_STATE_CHASING, 0);
        }
        response->state = CAI_STATE_CHASING;
    } else if (response->state == CAI_STATE_ALERT) {
        cai_enter_state(it, CAI_STATE_INVESTIGATING, 0);
    } else if (response->state == CAI_STATE_CHASING) {
        response->state = CAI_STATE_INVESTIGATING; // on the same trip
    } else if (response->state == CAI_STATE_SEARCHING && response->timer == 0) {
        cai_enter_state(it, CAI_STATE_RETURNING, 0);
    }
    switch (response->state) {
    case CAI_STATE_CHASING:
        chase(it);
        return true;
    case CAI_STATE_INVESTIGATING:
        investigate(it);
        return true;
    case CAI_STATE_SEARCHING:
        search(it);
        return true;
    default:
        return has_post(it) && return_to_post(it);
    }
}
