#include "behaviour/chase/chase.h"

#include "base/field_tables.h"
#include "behaviour/behaviour.h"
#include "behaviour/target.h"
#include "body/actors.h"
#include "body/motion.h"
#include "body/walls.h"
#include "travel/dodge.h"

#define LEAPING_SPEED 1.0F // metres a second, up or down
#define LANDING_TIME 0.5F
#define WARNING_TIME 1.0F // before a target that walks at it comes within the stopping distance
#define PASSING_GAP 2.2F  // radii: the widest between it and a target that it lets by
#define UNDER_WAY 0.3F    // metres a second

static void tell_once(cai_sim *sim, uint32_t row, uint32_t notice) {
    cai_chase *chase = cai_chase_of(sim, row);
    if (chase->told != notice) {
        cai_notify(&sim->bodies, row, notice);
    }
    chase->told = notice;
}

// It steps aside for a target that walks at it, but never flees.
static bool lets_target_by(const cai_traveller *who, const cai_chase *chase, float distance) {
    const cai_actor_state *actor = cai_find_actor(who->bodies, (cai_actor){chase->target});
    if (!actor || distance > chase->stopping_distance + WARNING_TIME * cai_length(actor->velocity)) {
        cai_end_dodge(who->trip);
        return false;
    }
    cai_vec2 velocity;
    if (!cai_dodge(who, actor, &velocity) ||
        !(cai_steps_aside(who->trip) || cai_equal(velocity, (cai_vec2){0, 0}))) {
        return false;
    }
    cai_travel_at(who, velocity);
    return true;
}

// Nobody can stop right against a body that is under way, so to come within some radii of it is to arrive.
static bool has_caught_up(const cai_traveller *who, const cai_chase *chase, const cai_target *target,
                          float distance, float radii) {
    const cai_bodies *bodies = who->bodies;
    const cai_stance *self = cai_stance_of(who);
    const float touching = self->radius + bodies->before[target->row].radius;
    return distance < touching + radii * self->radius &&
           chase->stopping_distance < touching + CAI_CATCHING_GAP * self->radius &&
           cai_collides_with(bodies, who->row, target->row) && cai_length(target->velocity) > UNDER_WAY &&
           !cai_wall_between(bodies, who->row, self->at, cai_plan(target->feet));
}

static uint8_t run_after(cai_sim *sim, const cai_traveller *who, const cai_target *target, float distance) {
    const uint32_t row = who->row;
    cai_chase *chase = cai_chase_of(sim, row);
    cai_goal goal = {.point = target->feet,
                     .speed = cai_gait_speed(&sim->bodies, row, chase->gait),
                     .tolerance = chase->stopping_distance};
    switch (cai_travel_to(who, &goal)) {
    case CAI_UNDER_WAY:
        if (has_caught_up(who, chase, target, distance,
                          chase->told == CAI_NOTICE_ARRIVED ? PASSING_GAP : CAI_CATCHING_GAP)) {
            tell_once(sim, row, CAI_NOTICE_ARRIVED);
        } else {
            chase->told = 0;
        }
        return CAI_STATE_CHASING;
    case CAI_ARRIVED:
        tell_once(sim, row, CAI_NOTICE_ARRIVED);
        return CAI_STATE_IDLE;
    default:
        if (chase->landing_time > 0 && chase->told != CAI_NOTICE_STUCK) {
            return CAI_STATE_CHASING;
        }
        tell_once(sim, row, CAI_NOTICE_STUCK);
        return CAI_STATE_LOST;
    }
}

static uint8_t think(cai_sim *sim, uint32_t row, float seconds) {
    cai_traveller who = cai_traveller_of(sim, row, seconds);
    cai_chase *chase = cai_chase_of(sim, row);
    cai_target target;
    if (!cai_find_target(sim, chase->target, &target)) {
        tell_once(sim, row,
                  cai_id_is(chase->target, CAI_KIND_ACTOR) ? CAI_NOTICE_TARGET_GONE
                                                           : CAI_NOTICE_CREATURE_GONE);
        chase->goal = cai_feet(&sim->bodies.before[row]);
        cai_rest(&who);
        cai_doze(&who);
        return CAI_STATE_IDLE;
    }
    bool leaps = fabsf(target.feet.z - chase->goal.z) > LEAPING_SPEED * seconds;
    chase->landing_time = leaps ? LANDING_TIME : cai_max(chase->landing_time - seconds, 0);
    chase->goal = target.feet;
    const float distance = cai_point_distance(cai_feet(cai_stance_of(&who)), target.feet);
    if (sim->states[row] == CAI_STATE_LOST || !lets_target_by(&who, chase, distance)) {
        return run_after(sim, &who, &target, distance);
    }
    if (distance > chase->stopping_distance && !has_caught_up(&who, chase, &target, distance, PASSING_GAP)) {
        return sim->states[row];
    }
    tell_once(sim, row, CAI_NOTICE_ARRIVED);
    return CAI_STATE_IDLE;
}

static void shift(cai_sim *sim, uint32_t row, cai_point offset) {
    cai_chase_of(sim, row)->goal = cai_point_add(cai_chase_of(sim, row)->goal, offset);
}

static cai_point destination(const cai_sim *sim, uint32_t row) {
    return cai_chase_of(sim, row)->goal;
}

#define ITEM cai_chase
FIELDS_OF(cai_chase, 40);
static const cai_stored_field saved[] = {
    ANY(1, target), WHOLE(2, gait, U32, CAI_GAIT_RUN), FLOATS(3, stopping_distance, 0, EDGE), FINITE(4, goal),
    ANY(5, told),   FLOATS(6, landing_time, 0, EDGE),
};

const cai_behaviour_type cai_chase_type = {
    .name = "chasers",
    .colour = 0xE04040,
    .states = CAI_STATE_BIT(IDLE) | CAI_STATE_BIT(CHASING) | CAI_STATE_BIT(LOST),
    .mind_size = sizeof(cai_chase),
    .tag = 115,
    .saved = {TABLE(saved)},
    .think = think,
    .shift = shift,
    .destination = destination,
};
